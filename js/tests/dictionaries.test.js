import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Dictionary, languages } from "wordladder";
import { fixture, native, root } from "./native.js";

const lines = (text) => text.split("\n").slice(0, -1);

/** What a program prints in a process of its own, where `loaded` has the files read so far. */
function afresh(program) {
  const start = `
    import fs from "node:fs/promises";
    import { syncBuiltinESMExports } from "node:module";
    const [loaded, read] = [[], fs.readFile];
    let tamper = (bytes) => bytes;
    fs.readFile = async (file, ...rest) => {
      const name = String(file).split("/files/")[1]?.replace(".bin", "");
      if (!name) return read(file, ...rest);
      loaded.push(name);
      return tamper(await read(file));
    };
    syncBuiltinESMExports();
    const { Dictionary, } = await import("wordladder");`;
  return lines(
    execFileSync(process.execPath, ["--input-type=module"], { input: start + program, cwd: root }).toString(),
  );
}

test("every ready list is the command line's", async () => {
  const folders = readdirSync(join(root, "data")).filter((name) =>
    existsSync(join(root, "data", name, "recipe.cmake")),
  );
  assert.deepEqual(languages(), folders.sort());
  for (const language of languages()) {
    const dictionary = await Dictionary.load({ language, vocabulary: "everyday", clean: true });
    const flags = [`--language=${language}`, "--vocabulary=everyday", "--clean"];
    assert.deepEqual([...dictionary], lines(native(["words", ...flags])));
    assert.equal(dictionary.language, language);
  }
  await assert.rejects(Dictionary.load({ language: "xx" }), {
    code: "no-such-language",
    message: RegExp(`There are ${folders.join(", ")}`),
  });
});

test("a file is loaded only when it is needed, and once", () => {
  const printed = afresh(`
    const since = () => console.log(loaded.splice(0).join());
    const own = new Dictionary(["hot", "dot", "dog"]);
    own.play(own.puzzle("hit", "dog")).play("hut");
    since();
    const [english] = await Promise.all([Dictionary.load(), Dictionary.load({ vocabulary: "large" })]);
    english.solve("cold", "warm");
    await english.generate({ date: "2027-03-01" });
    since();
    await english.generate({ clues: true, seed: 1 });
    since();
    await english.define("geese");
    since();
    await Dictionary.load({ language: "es" });
    since();`);
  assert.deepEqual(printed, ["wordladder.wasm", "en.words", "en.clues", "en.meanings", "es.words"]);
});

test("a file that fails to load is named, and is tried again", () => {
  const printed = afresh(`
    const attempt = (work) => work().then(() => console.log("loaded"), (error) => console.log(error.message));
    for (const fault of [() => { throw Error("offline"); }, () => Buffer.from("<html>\\n\\n"), (b) => b.subarray(0, 9000), (b) => b]) {
      tamper = fault;
      await attempt(() => Dictionary.load());
    }
    const english = await Dictionary.load();
    for (const fault of [() => Buffer.from("<!doctype html>\\n\\n<p>Not found"), (b) => b]) {
      tamper = fault;
      await attempt(() => english.define("cat"));
    }`);
  assert.match(
    printed.join("\n"),
    /^could not load .*en.words.bin \(offline\).\n(en.words is damaged.*\n){2}loaded\nen.meanings is damaged.*\nloaded$/,
  );
});

test("a loop that never yields stays within bounds, and what it began with still works", () => {
  const [answers, megabytes] = afresh(`
    const first = new Dictionary(["hot", "dot", "dog"]);
    const [ladders, game] = [first.solve("hit", "dog"), first.play(first.puzzle("hit", "dog"))];
    game.play("hot");
    for (let i = 0; i < 30_000; i++) new Dictionary(["hot", "dot"]).solve("hit", "dog");
    console.log(first.length("hit", "dog"), ladders.mostFamiliar().join(), game.play("dot"), game.ladder.join());
    console.log(process.memoryUsage().external / 2 ** 20);`);
  assert.equal(answers, "4 hit,hot,dot,dog null hit,hot,dot");
  assert.ok(Number(megabytes) < 100, `${megabytes} MB`);
});

test("words have their meanings, clues, bases and marks", async () => {
  const english = await Dictionary.load();
  const meanings = await english.define("Geese");
  assert.deepEqual(
    meanings.map((each) => each.text),
    lines(native(["define", "geese"])).map((row) => row.split("\t")[3]),
  );
  assert.deepEqual(
    [meanings[0].word, await english.baseOf("swum"), await english.clue("cat")],
    ["goose", "swim", "Pet that purrs"],
  );
  assert.deepEqual(
    [english.markOf("slave"), english.markOf("cat"), english.has("Cat"), english.has(7)],
    ["unsuitable", null, true, false],
  );
  assert.equal((await english.details("dies")).vocabulary, "children");
  assert.deepEqual(
    ["haed", "haedx"].map((word) => english.explainUnlisted(word).vocabulary),
    ["large", null],
  );
  assert.deepEqual(
    [english.explainUnlisted("haed").meant[0], english.explainUnlisted("head")],
    ["head", null],
  );
  assert.deepEqual(english.neighbors("ladder"), lines(native(["neighbors", "ladder"])));
  assert.deepEqual(english.explore("ladder")[1], english.neighbors("ladder"));
  assert.equal(await (await Dictionary.load({ language: "fr" })).hasMeanings(), true);
  assert.equal(await new Dictionary(["cat"]).hasMeanings(), false);
});

test("a worksheet in the saved set's own language is written at once", () => {
  const printed = afresh(`
    const list = { fingerprint: "", language: "es" };
    const puzzles = [{ from: "gato", to: "pato", par: 1, score: 0, detours: 0, solutions: "1", solution: ["gato", "pato"] }];
    const saved = { format: "wordladder-puzzles", version: 3, rules: { moves: ["change"] }, list, puzzles };
    const set = await new Dictionary(["gato", "pato"]).openPuzzles(JSON.stringify(saved));
    console.log(set.toHtml().match(/lang="(..)"/)[1]);`);
  assert.deepEqual(printed, ["es"]);
});

test("a word's own underscore is not taken for a name's", () => {
  const own = new Dictionary(["a_b", "a_c"], { keepPunctuation: true });
  assert.deepEqual([own.words(3), own.check(["a_b", "a_c"]).badStep], [["a_b", "a_c"], null]);
});

test("a map gives words their definitions", async () => {
  const own = new Dictionary(
    new Map([
      ["cat", 'Says "miaow", often'],
      ["cot", "A bed\nfor a baby"],
    ]),
  );
  assert.deepEqual([...own], ["cat", "cot"]);
  assert.equal((await own.define("cat"))[0].text, 'Says "miaow", often');
});

test("each file that is hard to read gives the command line's words", async () => {
  const folder = join(root, "tests/fixtures/lists");
  const names = JSON.parse(fixture("lists/cases.json"))
    .filter(({ run, asks }) => run[0] === "words" && run.length === 3 && !asks)
    .map(({ run }) => run[2]);
  assert.ok(names.length > 10);
  for (const name of names) {
    const affixes = name.endsWith(".dic") ? fixture(`lists/${name.replace(".dic", ".aff")}`) : undefined;
    const own = await Dictionary.load({
      words: { name, content: readFileSync(join(folder, name)), affixes },
    });
    assert.deepEqual([...own], lines(native(["words", "-d", join(folder, name)])), name);
  }
});

test("Markdown, XML and YAML are read by a module of their own, however long", async () => {
  const words = [...new Set(Array.from({ length: 50_000 }, (_, n) => `w${n}é`))];
  for (const [name, content] of [
    ["a.md", words.map((word) => `- ${word}\n`).join("")],
    ["a.yml", words.map((word) => `- "${word}"\n`).join("")],
    ["a.xml", `<a>${words.map((word) => `<w>${word}</w>`).join("")}</a>`],
  ]) {
    assert.deepEqual([...(await Dictionary.load({ words: { name, content } }))], words, name);
  }
  await assert.rejects(
    Dictionary.load({ words: { name: "a.xml", content: "<a>\n</b>" } }),
    /line 2: the XML/,
  );
});

test("long files in other encodings are read whole", async () => {
  const kana = [..."あいうえおかきくけこさしすせそたちつてとなにぬねの"];
  const words = kana.flatMap((a) => kana.flatMap((b) => kana.map((c) => a + b + c)));
  for (const encoding of ["UTF-16LE", "UTF-32BE", "SHIFT_JIS", "EUC-JP", "GB18030"]) {
    const content = execFileSync("iconv", ["-f", "UTF-8", "-t", encoding], { input: words.join("\n") });
    assert.deepEqual([...(await Dictionary.load({ words: { content, encoding } }))], words, encoding);
    await assert.rejects(
      Dictionary.load({ words: { content: content.subarray(0, -1), encoding } }),
      /line 15625: .* cut short/,
    );
  }
  await assert.rejects(
    Dictionary.load({ words: { content: "cat", encoding: "klingon" } }),
    /"klingon" is unknown/,
  );
  const content = gzipSync(Buffer.from("cït\n", "latin1"));
  await assert.rejects(Dictionary.load({ words: content }), { code: "unknown-encoding", line: 1 });
  assert.deepEqual([...(await Dictionary.load({ words: { content, encoding: "latin1" } }))], ["cït"]);
});

test("a message names an option as JavaScript spells it, or as the caller does", () => {
  const table = { name: "animals.csv", content: "name;latin\ncat;felis\ndog;canis\n" };
  assert.throws(
    () => new Dictionary(table),
    (error) => {
      assert.deepEqual([error.code, error.file], ["ambiguous-column", "animals.csv"]);
      assert.match(error.message, /column: "name"/);
      assert.match(
        error.text(({ option, value }) => `<${option} ${value}>`),
        /<column name>/,
      );
      return true;
    },
  );
  assert.deepEqual([...new Dictionary({ ...table, column: 2 })], ["canis", "felis"]);
  assert.throws(() => new Dictionary({ content: "it's\nhe's\n" }), /keepPunctuation: true/);
  assert.match(String(new Dictionary({ content: "name\ngame\n", name: "a.csv" }).notes[0]), /header: false/);
  assert.throws(() => new Dictionary("words.txt"), /or \{content\} with the text or bytes of a file/);
  assert.throws(() => new Dictionary(), /Dictionary.load/);
});

test("a dictionary keeps its words though the caller's change", async () => {
  function* words() {
    yield* ["gato", "pato"];
  }
  assert.equal(
    (await Dictionary.load({ words: words(), language: "de", exclude: ["pato"], add: ["mato"] }))
      .words()
      .join(),
    "gato,mato",
  );
  const bytes = Buffer.from("gato\npato\n");
  const pending = Dictionary.load({ words: bytes, language: "fr" });
  bytes.fill(0);
  assert.deepEqual([...(await pending)], ["gato", "pato"]);
  assert.deepEqual(new Dictionary(["llan"], { digraphs: ["ll"] }).letters("LLAN"), ["ll", "a", "n"]);
});
