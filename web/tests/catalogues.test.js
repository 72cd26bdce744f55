// Each data/CODE/page.json has the sentences that the page's source uses. This needs no build or browser.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { sentencesInSource } from "./sentences.js";

const data = new URL("../../data/", import.meta.url);
const fileOf = (code) => new URL(`${code}/page.json`, data);
const skip = process.env.WORDLADDER_BROWSER === "firefox" && "it is the same in every browser";

/** A language may have plural forms where English has none, or the reverse, so only the names count. */
function placeholdersOf(sentence) {
  const names = [...sentence.matchAll(/\{(\w+)(?::[^{}]+)?\}|<\/?b>|[{}]/g)].map(
    ([all, name]) => name ?? all,
  );
  return [...new Set(names)].sort().join();
}

let source;

for (const code of readdirSync(data).filter((name) => existsSync(fileOf(name)))) {
  test(`data/${code}/page.json has the page's sentences, with their placeholders`, { skip }, () => {
    const { sentences } = JSON.parse(readFileSync(fileOf(code), "utf8"));
    if (!sentences) return; // It gives only a keyboard or examples.
    source ??= sentencesInSource();
    const faults = {
      lacks: source.filter((english) => !sentences[english]),
      "has no more use for": Object.keys(sentences).filter((english) => !source.includes(english)),
      "has other placeholders in": source.filter(
        (english) => sentences[english] && placeholdersOf(sentences[english]) !== placeholdersOf(english),
      ),
    };
    const report = Object.entries(faults)
      .filter(([, found]) => found.length > 0)
      .map(([fault, found]) =>
        [`data/${code}/page.json ${fault}:`, ...found.map((each) => JSON.stringify(each))].join("\n  "),
      );
    assert.ok(report.length === 0, report.join("\n"));
  });
}
