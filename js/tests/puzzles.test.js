import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Dictionary, stages, themes } from "wordladder";
import { choices } from "wordladder/options";
import { fixture, native, root } from "./native.js";

const english = await Dictionary.load();

test("each kind of request gives the command line's puzzles", async () => {
  const pairs = "love hate\ncat bat bag bog dog";
  for (const [request, flags, input] of [
    [
      { number: 5, letters: 5, steps: 4, difficulty: "easy", seed: 1 },
      "--number=5 --letters=5 --steps=4 --difficulty=easy --seed=1",
    ],
    [
      { seed: 2n ** 64n - 1n, unique: true, moves: ["change", "add"] },
      `--seed=${2n ** 64n - 1n} --unique --moves=change,add`,
    ],
    [
      { number: 6, letters: [3, 5], steps: "4-6", difficulty: ["easy", "hard"], seed: 2 },
      "--number=6 --letters=3-5 --steps=4-6 --difficulty=easy,hard --seed=2",
    ],
    [{ letters: 3, steps: "auto", seed: 2 }, "--letters=3 --steps=auto --seed=2"],
    [{ date: new Date(2027, 2, 1, 23, 59), days: 9 }, "--date=2027-03-01 --days=9"],
    [
      { theme: "animals", number: 4, clues: true, seed: 3, title: "Zoo" },
      "--theme=animals --number=4 --clues --seed=3 --title=Zoo",
    ],
    [
      { letters: 7, steps: 3, number: 6, clues: true, seed: 4 },
      "--letters=7 --steps=3 --number=6 --clues --seed=4",
    ],
    [{ pairs, seed: 1 }, "--pairs=- --seed=1", pairs],
    [{ pairs: [["love", "hate"], "cat bat bag bog dog"], seed: 1 }, "--pairs=- --seed=1", pairs],
    [{ pairs: [["love", "hate"]], seed: 1 }, "--pairs=- --seed=1", "love hate"],
    [{ pairs: new Map([["love", "hate"]]), seed: 1 }, "--pairs=- --seed=1", "love hate"],
    [{ practice: ["cake", "lake", "bike"], seed: 1 }, "--practice=- --seed=1", "cake\nlake\nbike"],
  ]) {
    const set = await english.generate(request);
    const generate = (...more) => native(["generate", ...flags.split(" "), ...more], input);
    assert.equal(set.save(), generate("--format=json"));
    assert.equal(set.toHtml({ wordBank: true }), generate("--format=html", "--word-bank"));
  }
  const spanish = await Dictionary.load({ language: "es" });
  assert.equal(
    (await spanish.generate({ date: "2027-01-05" })).toHtml(),
    native(["generate", "--language=es", "--date=2027-01-05", "--format=html"]),
  );
  assert.equal((await themes()).find((theme) => theme.name === "body").title, "The body");
});

test("a book, a picture and a level pack are those of the command line", async () => {
  const flags = ["generate", "--number=9", "--steps=3-6", "--rising", "--scramble", "--seed=1"];
  const request = { number: 9, steps: [3, 6], rising: true, scramble: true, seed: 1 };
  const set = await english.generate({ ...request, withWords: true });
  assert.deepEqual(set.words, JSON.parse(native([...flags, "--with-words", "--format=json"])).words);
  assert.equal(
    Buffer.from(await set.toPdf({ book: true, paper: "6x9" })).toString("latin1"),
    native([...flags, "--book", "--paper=6x9", "--format=pdf"], "", "latin1"),
  );
  assert.equal(
    set.with({ puzzles: [set.puzzles[1]] }).toSvg(),
    native([...flags, "--format=svg", "--puzzle=2"]),
  );
  await assert.rejects(set.with({ title: "梯子" }).toPdf(), { code: "not-in-font" });
  const plain = await english.generate({ seed: 1 });
  assert.equal((await english.openPuzzles(plain.save(), { scramble: true })).puzzles[0].scramble.length, 4);
});

test("a set is spread over ranges and difficulties", async () => {
  const request = { number: 18, letters: [3, 5], steps: "4-6", difficulty: ["easy", "hard"], seed: 1 };
  const { puzzles } = await english.generate(request);
  const kinds = (kindOf) => [...new Set(puzzles.map(kindOf))].sort();
  assert.equal(puzzles.length, 18);
  assert.deepEqual(
    kinds(({ from }) => from.length),
    [3, 4, 5],
  );
  assert.deepEqual(
    kinds(({ solution }) => solution.length - 1),
    [4, 5, 6],
  );
  assert.deepEqual(
    kinds(({ difficulty }) => difficulty),
    ["easy", "hard"],
  );
  assert.deepEqual(choices.difficulty, ["easy", "medium", "hard"]);
});

test("automatic steps suit the letters, and then the list", async () => {
  const stepsOf = async (letters) => (await english.generate({ letters, steps: "auto" })).puzzles[0].par;
  assert.deepEqual([await stepsOf(3), await stepsOf(6), await stepsOf(2)], [4, 5, 3]);
  const own = new Dictionary(["cat", "cot", "cog", "dog"]);
  assert.equal((await own.generate({ letters: 3, steps: "auto" })).puzzles[0].par, 3);
});

test("a bad line of the pairs is an error, unless it is to be skipped", async () => {
  const pairs = "love hate\ncat dog cot\ncold warm";
  await assert.rejects(english.generate({ pairs }), { line: 2 });
  const set = await english.generate({ pairs, skipBadLines: true });
  assert.deepEqual(
    set.puzzles.map(({ from }) => from),
    ["love", "cold"],
  );
  assert.ok(set.notes.some(({ line }) => line === 2));
});

test("without a seed, each set is another", async () => {
  const fresh = async () => (await english.generate({ number: 3 })).save();
  assert.notEqual(await fresh(), await fresh());
});

test("an option that would be ignored is refused", async () => {
  await assert.rejects(english.generate({ from: "cat", to: "dog", unique: true }), {
    code: "conflicting-options",
    message: "a given pair and the unique option do not go together.",
  });
  await assert.rejects(Dictionary.load({ keepCase: true }), /keepCase option goes with the words option/);
  for (const name of ["from", "to", "date"])
    await assert.rejects(english.generate({ [name]: "" }), {
      message: `the ${name} option cannot be empty.`,
    });
  assert.throws(() => english.puzzle("", "cat"), { code: "bad-option" });
  const set = await english.generate();
  assert.throws(() => set.with({ heading: "Class 3" }), /^TypeError: there is no option "heading"/);
});

test("a pair is one puzzle, however it is given", async () => {
  const [generated] = await english.generate({ from: "poor", to: "rich" });
  assert.deepEqual(english.puzzle("poor", "rich"), generated);
});

test("what could not be set is told, with sizes that would do", async () => {
  const set = await english.generate({ practice: ["cake", "because"] });
  assert.deepEqual(set.leftOut, ["because"]);
  assert.match(String(set.notes[0]), /could not use because.*moves: "change,add,remove"/);
  const request = { letters: 2, steps: 4, number: 3 };
  const none = await english.generate(request);
  assert.deepEqual([none.puzzles, none.notes[0].code], [[], "too-few"]);
  assert.deepEqual((await english.sizesThatFit(request))[0], { letters: 2, steps: 3 });
  await assert.rejects(english.generate({ date: "2027-01-01", seed: 1 }), /do not go together/);
  assert.throws(() => english.puzzle("cat", "horse"), { code: "no-ladder" });
});

test("clues can be edited, stay text, and are saved", async () => {
  const set = await english.generate({ from: "cat", to: "dog", clues: true });
  const [puzzle] = set;
  const edited = set.with({
    puzzles: [{ ...puzzle, clues: puzzle.clues.with(1, "<b>A crib") }],
    title: "Class 3",
  });
  assert.match(edited.toHtml(), /Class 3[^]*&#60;b&#62;A crib/);
  assert.equal((await english.openPuzzles(edited.save())).puzzles[0].clues[1], "<b>A crib");
  assert.throws(() => set.with({ puzzles: [{ ...puzzle, clues: ["one"] }] }), /one clue for each word/);
  assert.throws(() => english.play({ ...english.puzzle("cold", "warm"), to: "cord" }), /does not run from/);
  assert.throws(() => english.play(set), /puzzle must be a Puzzle/);
});

test("a game is played, hinted, saved and restored", async () => {
  const game = english.play(JSON.parse(JSON.stringify(english.puzzle("cold", "warm"))));
  assert.deepEqual(
    [game.play("warm"), game.play("cord")],
    ['"cold" to "warm" changes 4 letters, not one.', null],
  );
  const hints = [await game.hint(), await game.hint(), await game.hint(), await game.hint()];
  assert.deepEqual(
    hints.map((hint) => hint.text),
    [
      "3 steps to go.",
      "Change the second letter.",
      "Change the second letter: Birthday greeting in an envelope.",
      "Try card.",
    ],
  );
  const again = english.restoreGame(game.save());
  assert.deepEqual([again.undo(), again.steps, game.steps], [true, 0, 1]);
  for (const word of game.puzzle.solution.slice(2)) game.play(word);
  assert.deepEqual(
    [game.state, game.wonCleanly, game.result],
    ["won", false, "Solved in 4 steps: par, with 1 hint."],
  );
  again.giveUp();
  assert.equal(again.state, "given-up");
  again.restart();
  assert.equal(again.reveal().word, "cord");
  assert.equal((await english.hint("cold -> cord", "warm", { level: 2 })).position, 2);
  assert.deepEqual([english.check("cold cord card").par, english.check(["cold", "card"]).badStep], [2, 1]);
  assert.deepEqual(english.tiles(["cold", "cord"], "warm")[1][2], {
    letter: "r",
    written: "r",
    changed: true,
    placed: true,
  });
});

test("a game tells where each step led, once it is over", () => {
  const game = english.play(english.puzzle("cat", "dog"));
  for (const word of ["cut", "hut", "hot", "dot"]) game.play(word);
  assert.deepEqual(game.headings, []);
  game.play("dog");
  assert.deepEqual(game.headings, ["level", "level", "nearer", "nearer", "nearer"]);
  assert.deepEqual(english.restoreGame(game.save()).headings, game.headings);
});

test("a puzzle made by hand is played in the dictionary's own case", () => {
  const puzzle = { from: "Cat", to: "Cog", par: 2, id: 7n };
  const own = new Dictionary(["Cat", "Cot", "Cog"], { keepCase: true });
  assert.deepEqual(own.play(puzzle).puzzle.solution, ["Cat", "Cot", "Cog"]);
  assert.deepEqual(english.play(puzzle).puzzle.solution, ["cat", "cot", "cog"]);
});

test("a puzzle remembers its moves, and a clued one shows its rungs", async () => {
  assert.equal(english.play(english.puzzle("cat", "coats", { moves: ["add"] })).play("coat"), null);
  const [puzzle] = await english.generate({ from: "cat", to: "dog", clues: true });
  assert.equal(english.play(puzzle).clue.clue, puzzle.clues[1]);
});

test("every stored set and game opens as it was saved", async () => {
  const listOf = ({ list }) => (list.language ? Dictionary.load({ language: list.language }) : english);
  for (const name of readdirSync(join(root, "tests/fixtures")).filter((name) =>
    /^(puzzles|game)-/.test(name),
  )) {
    const saved = fixture(name).toString();
    const stored = JSON.parse(saved);
    const dictionary = await listOf(stored);
    const opened = stored.puzzles ? await dictionary.openPuzzles(saved) : dictionary.restoreGame(saved);
    const { version, rules, list } = stored;
    // An older puzzle gains only its written words.
    const again = JSON.parse(opened.save(), (key, value) =>
      key === "written" && version < 3 ? undefined : value,
    );
    assert.deepEqual({ ...again, version, rules, list }, stored, name);
    if (version === 3) assert.equal(opened.save(), saved, name);
  }
});

test("a set keeps its vocabulary, and vouches only for its own solutions", async () => {
  const set = await english.openPuzzles(fixture("puzzles-v3.json"));
  const { list } = JSON.parse(set.save());
  assert.deepEqual(JSON.parse(set.with({ puzzles: set.puzzles.slice(1) }).save()).list, list);
  const own = { from: "path", to: "kate", par: 2, solution: ["path", "kath", "kate"] };
  const opened = await english.openPuzzles(set.with({ puzzles: [own] }).save());
  assert.deepEqual(opened.puzzles[0].solution, own.solution);
  assert.match(String(opened.notes[0]), /"kath" is not in the word list/);
});

test("a hint that was told can be had again, for nothing", async () => {
  const game = english.play(english.puzzle("cold", "warm"));
  assert.equal(await game.told(), null);
  await game.hint();
  const second = await game.hint();
  const restored = english.restoreGame(game.save());
  assert.deepEqual([await restored.told(), restored.hints], [second, 1]);
});

test("an offensive word counts only where it is named or allowed", async () => {
  assert.equal(english.solve("rock", "cook").count, 1n);
  assert.equal(english.length("rock", "cook", { via: "cock" }), 3);
  assert.equal((await Dictionary.load({ allowOffensive: true })).solve("rock", "cook").count, 2n);
});

test("a slip is refused as an end, and a ladder of everyday words is offered", async () => {
  await assert.rejects(english.generate({ from: "colf", to: "warm" }), { code: "unlisted" });
  assert.equal(english.everydayInstead("love", "hate").join(" "), "love live hive have hate");
  assert.equal(english.everydayInstead("cold", "warm"), null);
  assert.deepEqual(english.solve("cold", "warm", { avoid: "card,cord" }).mostFamiliar()[1], "wold");
});

test("chains, phonics and spellings are the command line's", async () => {
  const request = { number: 20, seed: 1, clues: true };
  const flags = ["generate", "--number=20", "--seed=1", "--clues", "--format=json"];
  for (const [more, options] of [
    [{ taught: "digraphs", shape: ["CVC"] }, ["--taught=digraphs", "--shape=CVC"]],
    [{ chain: true, spelling: "uk", letters: "4-5" }, ["--chain", "--spelling=uk", "--letters=4-5"]],
  ]) {
    assert.equal((await english.generate({ ...request, ...more })).save(), native([...flags, ...options]));
  }
  assert.deepEqual((await stages())[0], { name: "satpin", graphemes: [..."satpin"] });
});

test("words are written with their accents and capitals, at once", async () => {
  const german = await Dictionary.load({ language: "de" });
  const puzzle = german.puzzle("haus", "maut");
  assert.deepEqual([german.written("KÄSE"), puzzle.written.at(-1)], ["Käse", "Maut"]);
  assert.deepEqual(german.restoreGame(german.play(puzzle).save()).puzzle.written, puzzle.written);
  assert.deepEqual(german.tiles(["haus"])[0][0], {
    letter: "h",
    changed: false,
    placed: false,
    written: "H",
  });
});
