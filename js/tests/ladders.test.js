import assert from "node:assert/strict";
import { test } from "node:test";
import { Dictionary, findLadders, ladderLength, Problem, WordLadderError } from "wordladder";
import { native } from "./native.js";

const english = await Dictionary.load();

function seeded(state) {
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

// Every ladder of the least length, by growing all paths a word at a time.
function plainLadders(from, to, words) {
  const adjacent = (a, b) => [...a].filter((letter, place) => letter !== [...b][place]).length === 1;
  const unseen = new Set([...words, to].filter((word) => word !== from));
  for (let paths = [[from]]; paths.length > 0;) {
    const done = paths.filter((path) => path.at(-1) === to);
    if (done.length > 0) return done;
    paths = paths.flatMap((path) =>
      [...unseen].filter((word) => adjacent(path.at(-1), word)).map((word) => [...path, word]),
    );
    for (const path of paths) unseen.delete(path.at(-1));
  }
  return [];
}

test("both functions agree with a plain search, in any alphabet", () => {
  const below = seeded(1);
  let joined = 0;
  for (let round = 0; round < 300; round++) {
    const letters = [...["abcd", "жёлт", "𐐨𐐩𐐪é"][round % 3]];
    const word = () => Array.from({ length: 3 }, () => letters[below(4)]).join("");
    const [from, to, words] = [word(), word(), Array.from({ length: below(40) }, word)];
    const expected = plainLadders(from, to, words);
    assert.equal(ladderLength(from, to, words), expected[0]?.length ?? 0);
    assert.deepEqual([...findLadders(from, to, new Set(words))].sort(), expected.sort());
    joined += expected.length > 1;
  }
  assert.ok(joined > 50);
});

test("each rule gives the command line's ladders", () => {
  for (const [rules, flags] of [
    [undefined, []],
    [{ avoid: "card", via: ["word"] }, ["--avoid=card", "--via=word"]],
    [{ moves: ["change", "anagram"] }, ["--moves=change,anagram"]],
    [{ easiest: true }, ["--easiest"]],
    [{ steps: [4, 5] }, ["--steps=4-5"]],
    [{ pattern: "? c?rd ?" }, ["--pattern=? c?rd ?"]],
    [{ cost: "alphabet" }, ["--cost=alphabet"]],
    [{ best: 9 }, ["--best=9"]],
  ]) {
    const ladders = english.solve("cold", "warm", rules);
    const all = JSON.parse(
      native(["solve", "cold", "warm", "--format=json", ...(rules?.best ? [] : ["--all"]), ...flags]),
    );
    assert.deepEqual(
      [[...ladders], ladders.count, ladders.cost],
      [all.ladders, BigInt(all.count), all.cost ?? null],
    );
    assert.equal(english.length("cold", "warm", rules), all.length);
  }
  const ladders = english.solve("COLD", "warm");
  assert.equal(`${JSON.stringify(ladders)}\n`, native(["solve", "cold", "warm", "--format=json"]));
  assert.equal(ladders.toSvg(), native(["solve", "cold", "warm", "--format=svg"]));
  assert.equal(ladders.toDot(), native(["solve", "cold", "warm", "--format=dot"]));
  const { ladders: traced, ...trace } = english.trace("cold", "warm");
  assert.deepEqual(trace, JSON.parse(native(["solve", "cold", "warm", "--trace", "--format=json"])).trace);
  assert.equal(traced.count, 6n);
});

test("a count passes what a number holds, and any ladder can be had", () => {
  // Each of the diamonds in a chain doubles the count.
  const rung = (ones, extra = "") => ("b".repeat(ones) + extra).padEnd(140, "a");
  const words = Array.from({ length: 70 }, (_, i) => [
    rung(2 * i),
    rung(2 * i + 1),
    rung(2 * i, "ab"),
  ]).flat();
  const ladders = findLadders(rung(0), rung(140), words);
  assert.equal(ladders.count, 2n ** 70n);
  assert.deepEqual(ladders.at(-1), ladders.at(2n ** 70n - 1n));
  assert.equal(ladders.at(2n ** 70n), undefined);
  assert.notDeepEqual(
    ladders.sample(() => 0.25),
    ladders.sample(() => 0.5),
  );
});

test("no ladder is empty, and has a reason and a remedy", () => {
  const none = english.solve("cat", "coats");
  assert.deepEqual(
    [none.length, none.steps, none.count, none.mostFamiliar(), none.sample(), [...none]],
    [0, null, 0n, null, null, []],
  );
  const { reason, remedies } = english.whyNoLadder("cat", "coats");
  assert.match(reason, /different lengths/);
  assert.deepEqual(remedies, [{ option: "moves", value: "change,add,remove", length: 3 }]);
  assert.equal(english.whyNoLadder("cat", "dog"), null);
  assert.equal(ladderLength("hit", "cog", ["hot", "dot", "dog"], { requireListed: "to" }), 0);
});

test("a pasted exercise is solved and graded", async () => {
  const problem = await Problem.parse(
    'beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","lot","log","cog"]',
  );
  assert.deepEqual([problem.from, problem.requireListed, problem.solve().count], ["hit", "to", 2n]);
  assert.deepEqual([problem.grade(5).correct, problem.grade("4").correct], [true, false]);
  const grade = problem.grade([["hit", "hot", "dot", "dog", "cog"]]);
  assert.deepEqual([grade.missing, grade.missingCount], [[["hit", "hot", "lot", "log", "cog"]], 1n]);
});

test("a wrong type or an unknown option is a TypeError that names it", () => {
  for (const [mistake, message] of [
    [() => ladderLength("hit", "cog", "hot dot"), /^words must be an array/],
    [() => ladderLength("hit", 5, []), /^to must be a string, not number/],
    [() => ladderLength("hit", "cog", ["hot", null]), /^the words option .* hold a missing value/],
    [() => english.solve("a", "b", { avoiding: [] }), /no option "avoiding" here/],
    [() => english.solve("a", "b", { easiest: "yes" }), /^the easiest option must be true or false/],
    [() => english.solve("a", "b", { avoid: () => "card" }), /^avoid must be data, not function/],
    [() => english.solve("a", "b", "change"), /^the options must be an object/],
    [() => english.neighbors(), /^the word must be a string/],
    [() => english.neighbors("cat", { word: "dog" }), /no option "word" here/],
    [() => new Dictionary({ content: "cat", colum: 2 }), /no option "colum" here/],
  ]) {
    assert.throws(mistake, { name: "TypeError", message });
  }
});

test("a bad value is a WordLadderError that names it", () => {
  for (const [rules, message] of [
    [{ steps: 1.5 }, /^the steps option needs a whole number/],
    [{ steps: [5, 4] }, /has its smaller number first/],
    [{ best: NaN }, /^the best option needs a whole number/],
    [{ effort: -1n }, /^the effort option needs a whole number/],
    [{ effort: 2n ** 64n }, /^the effort option needs a whole number/],
    [{ moves: "jump" }, /^the moves option cannot be "jump". Choose from change, add/],
  ]) {
    assert.throws(() => english.solve("a", "b", rules), {
      name: "WordLadderError",
      code: "bad-option",
      message,
    });
  }
  assert.throws(() => english.solve("co\ud83d", "b"), /half of a character/);
});

test("an iterator may use the package while it is read, and is read once", () => {
  function* listed(...words) {
    for (const word of words) if (english.has(word)) yield word;
  }
  const rules = { avoid: listed("card", "cxrd", "cord") };
  assert.equal(english.solve("cold", "warm", rules).mostFamiliar()[1], "wold");
  const advice = new Dictionary(["cot"]).whyNoLadder("cat", "cog", { avoid: listed("cot") });
  assert.deepEqual(advice.remedies, [{ option: "avoid", value: null, length: 3 }]);
});

test("errors do not wear the engine out", () => {
  for (let i = 0; i < 20_000; i++) assert.throws(() => english.solve("", "warm"), WordLadderError);
  assert.equal(english.length("cold", "warm"), 5);
});
