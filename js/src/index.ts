// The package with every language and the meanings. Node.js gets this, and so does a page without
// a bundler, since neither ships a file that it does not use.
import "./with-all.js";

export * from "./core.js";
