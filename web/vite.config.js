import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { transformWithEsbuild } from "vite";

const path = (name) => fileURLToPath(new URL(name, import.meta.url));
const site = path("../build/web/site");

function writeNotices() {
  const ofLanguages = readdirSync(path("../js/dist")).filter((name) => /\.NOTICE$|^[GM]PL-/.test(name));
  const notices = [
    ["wordladder", "../LICENSE"],
    ["What it contains", "../NOTICE"],
    ["Preact", "../node_modules/preact/LICENSE"],
    ["idb-keyval", "../node_modules/idb-keyval/LICENCE"],
    ...ofLanguages.map((name) => [name, `../js/dist/${name}`]),
  ];
  const texts = notices.map(([title, file]) => `######## ${title}\n\n${readFileSync(path(file))}`);
  writeFileSync(`${site}/NOTICE.txt`, texts.join("\n"));
}

// It is told every file's name. The digest changes it whenever a file changes, which is how a
// browser learns of a new version.
async function writeServiceWorker() {
  const assets = readdirSync(`${site}/assets`).map((name) => `assets/${name}`);
  const files = [...readdirSync(site).filter((name) => name !== "assets"), ...assets];
  const digest = files.reduce(
    (hash, name) => hash.update(readFileSync(`${site}/${name}`)),
    createHash("sha256"),
  );
  const source = path("service-worker.ts");
  const { code } = await transformWithEsbuild(readFileSync(source, "utf8"), source, {
    format: "iife",
    define: { FILES: JSON.stringify(files) },
  });
  writeFileSync(`${site}/service-worker.js`, `${code}// ${digest.digest("hex")}\n`);
}

export default {
  base: "./",
  build: { outDir: site, emptyOutDir: true, target: "es2022", modulePreload: false },
  worker: { format: "es" },
  plugins: [
    {
      name: "finish-site",
      async writeBundle() {
        writeNotices();
        await writeServiceWorker();
      },
    },
  ],
};
