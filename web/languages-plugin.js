// Tells the page which languages the package was built with, and splits each one's data/CODE/page.json.
// The sentences become a file that is fetched when the controls speak that language. The keyboard and the
// examples go with the words, whatever the controls speak, and are small enough to go in the page.
import { existsSync, readFileSync } from "node:fs";
import { languages } from "wordladder";

const NAME = "virtual:languages";

function entryOf(code, bundler) {
  const file = new URL(`../data/${code}/page.json`, import.meta.url);
  const { sentences, keyboard, examples } = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  const fields = [`keyboard: ${JSON.stringify(keyboard)}`, `examples: ${JSON.stringify(examples)}`];
  if (sentences) {
    const source = JSON.stringify(sentences);
    const asset = bundler.emitFile({ type: "asset", name: `${code}.page.json`, source });
    fields.push(`sentences: import.meta.ROLLUP_FILE_URL_${asset}`);
  }
  return `${JSON.stringify(code)}: { ${fields.join(", ")} }`;
}

export default {
  name: "languages",
  resolveId: (id) => (id === NAME ? `\0${NAME}` : null),
  load(id) {
    if (id !== `\0${NAME}`) return null;
    return `export default { ${languages()
      .map((code) => entryOf(code, this))
      .join(", ")} };`;
  },
};
