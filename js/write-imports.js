// Writes the modules that give the addresses of dist/files. A bundler copies a file only if it sees
// its address written out, so a program ships only the languages that it imports.
import { readdirSync, writeFileSync } from "node:fs";

const dist = new URL("dist/", import.meta.url);
const files = readdirSync(new URL("files", dist)).sort();
const nameOf = (file) => file.replace(/\.bin$/, "");
const languages = files.filter((file) => file.endsWith(".words.bin")).map((file) => file.split(".")[0]);
const SOURCE = "lists-source.tar.gz";

function filesOf(language) {
  const own = files.filter((file) => file.startsWith(`${language}.`) && !file.includes(".meanings."));
  // A list with a notice of its own is under the GPL, and goes with its source.
  return own.includes(`${language}.NOTICE.txt`) ? [...own, SOURCE] : own;
}

const parts = new Map(languages.map((language) => [language, filesOf(language)]));
parts.set(
  "meanings",
  files.filter((file) => file.includes(".meanings.")),
);
const imports = Object.fromEntries(
  [...parts].flatMap(([part, own]) => own.map((file) => [nameOf(file), part])),
);

function addressesOf(some) {
  const rows = some.map((file) => `  "${nameOf(file)}": new URL("./files/${file}", import.meta.url),\n`);
  return `{\n${rows.join("")}}`;
}

function writeImport(name, code) {
  writeFileSync(new URL(`with-${name}.js`, dist), code);
  writeFileSync(new URL(`with-${name}.d.ts`, dist), "export {};\n");
}

writeFileSync(
  new URL("addresses.js", dist),
  `export const addresses = ${addressesOf(files.filter((file) => !(nameOf(file) in imports)))};\n` +
    `export const imports = ${JSON.stringify(imports)};\n`,
);
for (const [part, own] of parts)
  writeImport(
    part,
    `import { addresses } from "./addresses.js";\nObject.assign(addresses, ${addressesOf(own)});\n`,
  );
writeImport("all", [...parts.keys()].map((part) => `import "./with-${part}.js";\n`).join(""));
