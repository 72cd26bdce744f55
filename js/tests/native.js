// The command line, whose answers the package and the page must give too.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export const fixture = (name) => readFileSync(join(root, "tests/fixtures", name));

/** Its output, also where it finds nothing. */
export function native(words, input, encoding = "utf8") {
  try {
    return execFileSync(join(root, "build/release/wordladder"), words, { input, stdio: "pipe" }).toString(
      encoding,
    );
  } catch (error) {
    if (error.status !== 1) throw error;
    return error.stdout.toString();
  }
}
