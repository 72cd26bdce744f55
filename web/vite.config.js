import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import languages from "./languages-plugin.js";

const path = (name) => fileURLToPath(new URL(name, import.meta.url));
const site = path("../build/web/site");

// Games and worksheets in English do without these files, until a PDF is wanted.
const ON_DEMAND = /\.(meanings|countries|page|ttf)-|\/pdf\.|\/(?!en\.)\w+\.(words|clues|bases)-/;
const PLAIN_FILES = [...readdirSync(path("public")), "NOTICE.txt"];

// The source of the lists keeps the name that the notice gives.
const assetFileNames = ({ names }) =>
  names.includes("lists-source.tar.gz") ? "[name][extname]" : "assets/[name]-[hash][extname]";

function writeNotices() {
  const texts = [
    ["Preact, in this page", "../node_modules/preact/LICENSE"],
    ["idb-keyval, in this page", "../node_modules/idb-keyval/LICENCE"],
    ["Apache-2.0", "/usr/share/common-licenses/Apache-2.0"],
  ].map(([title, file]) => `######## ${title}\n\n${readFileSync(path(file))}\n`);
  writeFileSync(`${site}/NOTICE.txt`, [readFileSync(path("../js/dist/NOTICE.txt")), ...texts].join(""));
}

// The list is inside the page, so that the two cannot be of different versions.
function listFilesInPage() {
  // The site's own NOTICE.txt has all that the package's notices say.
  const assets = readdirSync(`${site}/assets`).filter((name) => !name.includes("NOTICE"));
  const all = [...PLAIN_FILES, ...assets.map((name) => `assets/${name}`)];
  const files = { essential: all.filter((file) => !ON_DEMAND.test(file)), all };
  const list = `<script type="application/json" id="files">${JSON.stringify(files)}</script>`;
  const page = `${site}/index.html`;
  writeFileSync(page, readFileSync(page, "utf8").replace("</head>", `  ${list}\n  </head>`));
}

function writeServiceWorker() {
  const lib = {
    entry: path("service-worker.ts"),
    formats: ["iife"],
    name: "worker",
    fileName: () => "service-worker.js",
  };
  return build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    define: { PLAIN_FILES: JSON.stringify(PLAIN_FILES) },
    build: { outDir: site, emptyOutDir: false, target: "es2022", lib },
  });
}

export default {
  base: "./",
  build: { outDir: site, emptyOutDir: true, target: "es2022", modulePreload: { polyfill: false } },
  worker: { format: "es", rollupOptions: { output: { assetFileNames } } },
  plugins: [
    languages,
    {
      name: "finish-site",
      async writeBundle() {
        writeNotices();
        listFilesInPage();
        await writeServiceWorker();
      },
    },
  ],
};
