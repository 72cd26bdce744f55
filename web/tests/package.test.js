// The packed package, installed outside the checkout, runs the manual's examples in Node.js and in a
// bundled page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "vite";
import { root } from "../../js/tests/native.js";
import { serve } from "./browser.js";
import { ONCE, scenario } from "./scenario.js";
import { scratch } from "./tab.js";

const project = join(scratch, "project");
const run = (program, ...words) => execFileSync(program, words, { cwd: project, stdio: "pipe" }).toString();
const write = (name, text) => writeFileSync(join(project, name), text);

function blocks(page, language) {
  const fenced = new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm");
  return [...readFileSync(join(root, page), "utf8").matchAll(fenced)].map(([, code]) => code);
}

mkdirSync(project);
write("package.json", '{"type": "module"}');
const packed = run("npm", "pack", "--silent", join(root, "js")).trim();
run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${packed}`);

for (const page of ["README.md", "docs/javascript.md", "js/README.md"]) {
  test(`the examples of ${page} print what their comments say`, ONCE, () => {
    const program = blocks(page, "js").join("");
    const promised = [...program.matchAll(/console\.log.*\); \/\/ (.*)/g)].map(([, output]) => `${output}\n`);
    assert.ok(promised.length > 0);
    write("example.js", program);
    assert.equal(run(process.execPath, "example.js"), promised.join(""));
  });
}

test("the package has its types and notices, and the project's version", ONCE, () => {
  write(
    "typed.ts",
    `import { Dictionary, ladderLength, type Puzzle } from "wordladder";
    import "wordladder/es";
    export const length: number = ladderLength("hit", "cog", new Set(["hot"]));
    export const puzzles: Puzzle[] = [...(await (await Dictionary.load()).generate({ clues: true }))];
    // @ts-expect-error There is no such move.
    new Dictionary([]).solve("a", "b", { moves: "jump" });`,
  );
  run(
    join(root, "node_modules/.bin/tsc"),
    "--strict",
    "--noEmit",
    "--noUncheckedSideEffectImports",
    "--module",
    "nodenext",
    "--lib",
    "es2022",
    "typed.ts",
  );
  const installed = join(project, "node_modules/wordladder");
  assert.ok(readdirSync(join(installed, "dist/files")).includes("lists-source.tar.gz"));
  const { version, license } = JSON.parse(readFileSync(join(installed, "package.json")));
  const notice = readFileSync(join(installed, "dist/NOTICE.txt"), "utf8");
  const ofLists = notice.match(/(?<=SPDX-License-Identifier: ).+/g).flatMap((each) => each.split(" AND "));
  assert.deepEqual(new Set(license.split(" AND ")), new Set(["MIT", ...ofLists]));
  assert.ok(readFileSync(join(root, "CMakeLists.txt"), "utf8").includes(`wordladder VERSION ${version} `));
});

const shipped = () => readdirSync(join(project, "dist/assets"));
const shippedSize = () =>
  shipped().reduce((sum, name) => sum + statSync(join(project, "dist/assets", name)).size, 0);

async function bundled(html) {
  write("index.html", html);
  await build({ root: project, configFile: false, logLevel: "error", build: { target: "es2022" } });
  return serve(join(project, "dist"));
}

scenario(
  "a bundled page runs the founding example, and loads no word list for it",
  "icon.svg",
  async (tab) => {
    const site = await bundled(`<!doctype html><meta charset="utf-8"><p></p><script type="module">
    import { findLadders, ladderLength } from "wordladder";
    const words = ["hot", "dot", "dog", "lot", "log"];
    document.querySelector("p").append(ladderLength("hit", "cog", words), ": ", [...findLadders("hit", "cog", words)].join(" "));
  </script>`);
    await tab.page.goto(site.origin);
    await tab.shows("p", "5: hit,hot,dot,dog,cog hit,hot,lot,log,cog").finally(site.close);
    assert.ok(!site.served.some((name) => name.includes(".words")));
  },
);

scenario("the manual's daily game has at most thirty lines, and can be played", "icon.svg", async (tab) => {
  const [html] = blocks("docs/javascript.md", "html");
  assert.ok(html.trim().split("\n").length <= 30);
  const site = await bundled(html);
  try {
    assert.ok(shippedSize() < 3_000_000, `${shippedSize()} bytes`);
    assert.deepEqual(
      shipped().filter((name) => /^(?!en)\w\w\.|meanings|source/.test(name)),
      [],
    );
    await tab.page.goto(site.origin);
    await tab.shows("h1", "leek to bean in 3 steps");
    await tab.click("Hint");
    await tab.shows("p", "3 steps to go.");
    await tab.click("Next word");
    await tab.play("leak");
    await tab.reload();
    await tab.shows("pre", "leek\nleak");
    await tab.click("Next word");
    await tab.play("beak bean");
    await tab.shows("p", "Solved in 3 steps: par, with 1 hint.");
  } finally {
    site.close();
  }
});

scenario(
  "a bundle has what it imports, with the notices, and says what else to import",
  "icon.svg",
  async (tab) => {
    const site = await bundled(`<!doctype html><meta charset="utf-8"><p></p><script type="module">
    import { Dictionary, languages, notices } from "wordladder";
    import "wordladder/es";
    const failure = (work) => work.catch(({ code, message }) => code + ": " + message);
    const english = await Dictionary.load();
    const before = await failure(english.define("geese"));
    await import("wordladder/meanings");
    window.found = {
      languages: languages(),
      spanish: (await Dictionary.load({ language: "es" })).length("gato", "pato"),
      french: await failure(Dictionary.load({ language: "fr" })),
      meanings: [before, (await english.define("geese"))[0].word],
      notices: await Promise.all(notices().map(async (address) => (await fetch(address)).text())),
    };
    document.querySelector("p").append("done");
  </script>`);
    await tab.page.goto(site.origin);
    await tab.shows("p", "done").finally(site.close);
    const { notices, ...found } = await tab.run(() => window.found);
    const absent = (file, part) =>
      `not-imported: ${file} is not in this bundle. Add this to your program: import "wordladder/${part}";`;
    assert.deepEqual(found, {
      languages: ["en", "es"],
      spanish: 2,
      french: absent("fr.words", "fr"),
      meanings: [absent("en.meanings", "meanings"), "goose"],
    });
    assert.equal(notices.length, 3);
    assert.match(notices[0], /Kevin Atkinson/);
    assert.match(notices[1], /Santiago Bosio[^]*libreoffice-dictionaries=\d[^]*GNU GENERAL PUBLIC LICENSE/);
    const source = shipped().find((name) => name.startsWith("lists-source"));
    assert.match(run("tar", "-tzf", join("dist/assets", source)), /data\/es\/levels.txt/);
    assert.deepEqual(
      shipped().filter((name) => /^(fr|de)\./.test(name)),
      [],
    );
  },
  ONCE,
);
