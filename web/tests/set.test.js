// Worksheets.
import assert from "node:assert/strict";
import { native } from "../../js/tests/native.js";
import { ENGLISH_CONTROLS, ONCE, scenario } from "./scenario.js";
import { eventually } from "./tab.js";

const onSheet = (tab, selector) => tab.all(`#worksheet >>> ${selector}`);
const firstLines = (pages) => pages.map((text) => text.trim().split(/\n| {2,}/)[0]);

/** Waits until the answers are those that the command line gives for the address's seed. */
async function hasAnswersOf(tab, flags, input) {
  const seed = await eventually(async () => /[?&]seed=(\d+)/.exec(await tab.address)[1]);
  const spelling = /spelling=\w+/.exec(await tab.address)?.map((option) => `--${option}`) ?? [];
  const { puzzles } = JSON.parse(
    native(["generate", ...flags.split(" "), ...spelling, `--seed=${seed}`, "--format=json"], input),
  );
  const expected = puzzles.map(({ solution, written = solution }) => written.join(" → "));
  assert.ok(expected.length > 0);
  const answers = async () => (await onSheet(tab, ".answer")).map((text) => text.split(" (")[0]);
  await eventually(async () => assert.deepEqual(await answers(), expected));
}

scenario(
  "the browser's own Print gives the worksheet and its answers, and nothing else",
  "#set?number=12&seed=7",
  async (tab) => {
    await hasAnswersOf(tab, "--number=12");
    await tab.shows("#set-status", "12 puzzles");
    for (const format of ["A4", "Letter"]) {
      const pages = await tab.printed(format);
      assert.deepEqual(firstLines(pages), ["Word ladders", "Word ladders", "Answers"]);
      assert.match(pages[2], /12\. \w+ →/);
      assert.doesNotMatch(pages.join(), /Print|Solve|Licences|Difficulty/);
    }
  },
  { viewport: { width: 390, height: 740 } },
);

scenario(
  "printing, exporting and copying the link take in what was just typed",
  "#set?kind=pairs&pairs=cold+warm&seed=1",
  async (tab) => {
    await tab.shows("#set-status", "1 puzzle");
    await tab.run(() => {
      const results = (globalThis.results = []);
      globalThis.print = () => results.push(document.querySelector("#worksheet").shadowRoot.textContent);
      navigator.clipboard.writeText = async (link) => results.push(link);
      URL.createObjectURL = (file) => (file.text().then((text) => results.push(text)), "#");
      HTMLAnchorElement.prototype.click = () => {};
    });
    const click = (name) => async () => (await tab.control(name)).click();
    for (const [pair, act] of [
      ["cat dog", click("Print")],
      ["head tail", click("Export as JSON")],
      ["love hate", click("Copy its link")],
      ["less more", () => tab.pressWithControl("p")],
    ]) {
      await tab.fill("A pair, or…", pair);
      await act();
      await eventually(async () => assert.equal(await tab.run(() => globalThis.results.length), 1));
      assert.match(await tab.run(() => globalThis.results.pop()), new RegExp(pair.replace(" ", "[^]+")));
      await tab.idle();
    }

    await tab.run(() => void (Worker.prototype.postMessage = () => {}));
    await tab.follow("#set?kind=pairs&pairs=cat+dog&seed=1");
    assert.deepEqual(firstLines(await tab.printed()), ["The worksheet was not ready. Print it again."]);
  },
);

scenario(
  "8 to 12 clued rungs fit on one page, with a word bank",
  "#set",
  async (tab) => {
    for (const steps of [7, 11]) {
      await tab.follow(`#set?kind=pairs&pairs=cold+warm&steps=${steps}&clues=1&bank=1&title=Class+3&seed=1`);
      await eventually(async () => assert.equal((await onSheet(tab, ".clue")).length, steps + 1));
      for (const format of ["A4", "Letter"])
        assert.deepEqual(firstLines(await tab.printed(format)), ["Class 3", "Answers"]);
    }
  },
  ONCE,
);

scenario(
  "a teacher's pairs, spelling list and theme give the command line's puzzles",
  "#set",
  async (tab) => {
    await tab.click("My own pairs");
    await tab.shows("#set-status", "Type your pairs");
    const pairs = "Love -> Hate\ncat bat bag bog dog\ncat horse";
    await tab.fill("A pair, or…", pairs);
    await hasAnswersOf(tab, "--pairs=-", pairs);
    await tab.shows(
      "#set-notes",
      /line 1: love to hate takes 4 steps[^]*line 3: no puzzle from cat to horse/,
    );

    await tab.click("A spelling list");
    await tab.click("children’s words");
    await tab.fill("The words to practise", "cake, lake, make, because");
    await hasAnswersOf(tab, "--practice=- --vocabulary=children", "cake, lake, make, because");
    await tab.shows("#set-notes", /^Could not use because: on no ladder of familiar words. Ticking “add a/);
    assert.equal(await tab.valueOf("word bank"), true);

    await tab.click("A theme");
    await tab.select("Theme", "The body");
    await hasAnswersOf(tab, "--theme=body --number=6 --vocabulary=children");
    await tab.click("My own pairs");
    assert.equal(await tab.valueOf("A pair, or…"), pairs);
  },
  ONCE,
);

scenario(
  "edited clues are printed, stay text, and go with the link",
  "#set?kind=pairs&pairs=cat+dog&clues=1",
  async (tab, { otherVisitor }) => {
    await tab.click("Edit the clues");
    await tab.fill("cot", "<b>Baby's bed & crib");
    await tab.fill("cog", "");
    const edited = ["Pet that purrs", "<b>Baby's bed & crib", "", "Pet that barks"];
    const hasClues = (reader, clues) =>
      eventually(async () => assert.deepEqual(await onSheet(reader, ".clue"), clues));
    await hasClues(tab, edited);
    assert.match((await tab.printed())[0], /<b>Baby's bed & crib/);
    await hasClues(await otherVisitor(await tab.address), edited);
    await tab.page.bringToFront();
    await tab.click("Restore the clue for cog");
    await hasClues(tab, edited.with(2, "Wheel with teeth"));
    assert.equal(await tab.valueOf("cog"), "Wheel with teeth");
  },
  ONCE,
);

scenario(
  "each size has steps that fit, and one that does not fit names those that do",
  "#set?seed=1&number=12&steps=auto",
  async (tab) => {
    for (const [letters, vocabulary] of [
      [2, ""],
      [3, ""],
      [8, ""],
      [10, ""],
      [6, "children"],
    ]) {
      await tab.follow(`#set?seed=1&number=12&steps=auto&letters=${letters}&vocabulary=${vocabulary}`);
      await eventually(async () => assert.equal((await onSheet(tab, ".given"))[0]?.length, letters));
      await tab.shows("#set-status", /^12 puzzles/);
    }
    await tab.fill("Steps", "9");
    await tab.shows("#set-status", /^Only \d+ such fair puzzles exist in this list.$/);
    await tab.click("6 letters, …");
    await tab.shows("#set-status", /^12 puzzles/);
  },
  ONCE,
);

scenario(
  "ranges and several difficulties give a mixed sheet, from the form and from the address",
  "#set?number=12&letters=4&steps=auto&seed=1",
  async (tab) => {
    await tab.fill("Letters", "3 to 5");
    await tab.fill("Steps", "4-6");
    await tab.click("hard");
    await tab.click("easy");
    await hasAnswersOf(tab, "--number=12 --letters=3-5 --steps=4-6 --difficulty=easy,hard");
    assert.deepEqual(new Set((await onSheet(tab, ".given")).map((word) => word.length)), new Set([3, 4, 5]));

    await tab.follow("#set?number=4&letters=4-5&steps=3-4&difficulty=easy,medium&seed=2");
    await hasAnswersOf(tab, "--number=4 --letters=4-5 --steps=3-4 --difficulty=easy,medium");
    const shown = await Promise.all(
      ["Letters", "Steps", "easy", "medium", "hard"].map((it) => tab.valueOf(it)),
    );
    assert.deepEqual(shown, ["4-5", "3-4", true, true, false]);
  },
  ONCE,
);

scenario(
  "a bad value is refused in the words of the form",
  "#set",
  async (tab) => {
    for (const [query, told] of [
      ["letters=5-3", "A range for the letters box has its smaller number first."],
      ["steps=3-", /^The steps box needs a whole number.*a range such as 4-6, not “3-”.$/],
      ["difficulty=easy,cruel", /“cruel”.*easy, medium, hard/],
      ["number=0", /^The Puzzles box needs a whole number from 1/],
      ["number=many", /^The Puzzles box .* whole number/],
      ["number=201", "at most 200 puzzles"],
    ]) {
      await tab.follow(`#set?seed=1&${query}`);
      await tab.shows("#set-status", told);
    }
  },
  ONCE,
);

scenario(
  "released addresses still open",
  "#set?number=3&letters=5&steps=4&difficulty=easy&seed=1",
  async (tab) => {
    await hasAnswersOf(tab, "--number=3 --letters=5 --steps=4 --difficulty=easy");
    await tab.follow("#set?seed=4");
    await hasAnswersOf(tab, "--number=1");
    // An address keeps the options of the kinds that were tried before.
    const unused = "number=12&letters=5&difficulty=hard&theme=body&steps=auto&seed=1";
    await tab.follow(`#set?kind=pairs&pairs=cat+dog&practice=cake+lake&${unused}`);
    await hasAnswersOf(tab, "--pairs=-", "cat dog");
    await tab.follow(`#set?kind=practice&pairs=cat+dog&practice=cake,lake&${unused}`);
    await hasAnswersOf(tab, "--practice=-", "cake,lake");
    await tab.follow("#set?date=2027-03-01");
    await eventually(async () => assert.deepEqual(await onSheet(tab, ".given"), ["leek", "bean"]));
  },
  ONCE,
);

scenario(
  "a bad line costs only itself, and a slip is mended in one click",
  "#set?kind=pairs",
  async (tab) => {
    await tab.fill("A pair, or…", "Week 3 pairs\n\nhead\nCat DGO\nblack & white\ncold warm");
    await tab.shows("#set-notes", /taken for a title[^]*line 3: .*left out[^]*line 5: .*left out/);
    assert.doesNotMatch(await tab.shows("#set-notes"), /skip box/);
    await tab.click("Change it to “dog”");
    await hasAnswersOf(tab, "--pairs=-", "cat dog\ncold warm");
    assert.match(await tab.valueOf("A pair, or…"), /Cat dog\nblack/);

    await tab.fill("A pair, or…", "Kath bats\ncold warm");
    await tab.shows("#set-notes", /no puzzle from kath to bats.*Did you mean/);
    await hasAnswersOf(tab, "--pairs=-", "cold warm");
    await tab.click("Keep “kath”");
    await tab.shows("#set-status", "2 puzzles");

    await tab.click("A spelling list");
    await tab.fill("The words to practise", "rain train\nnight light\nboat\ncoat\nsaid");
    await hasAnswersOf(tab, "--practice=-", "rain\ntrain\nnight\nlight\nboat\ncoat\nsaid");

    await tab.fill("The words to practise", "ai: rain, pain and main.\n1. day - not night");
    await tab.shows("#typed-words", "4 words understood:rain×pain×main×daynot night×");
    await tab.click("Remove pain");
    await tab.shows("#typed-words", "3 words understood:rain×main×daynot night×");
    await hasAnswersOf(tab, "--practice=-", "rain main day");
  },
  ONCE,
);

scenario(
  "a worksheet outlasts its tab, and a look at another language",
  "#set?kind=theme&theme=body&clues=1&vocabulary=children",
  async (tab, { otherTab }) => {
    await tab.shows("#sheet");
    const sheet = await tab.address;
    await tab.select("Language of the words", "Deutsch");
    await tab.shows("#worksheet >>> .heading", "Wortleitern");
    await tab.select("Sprache der Wörter", "English");
    await tab.shows("#worksheet >>> .heading", "The body");
    assert.equal(await tab.address, sheet);
    const later = await otherTab("#set");
    await later.shows("#worksheet >>> .heading", "The body");
    assert.equal(await later.address, sheet);
  },
  ONCE,
);

scenario(
  "chains, their help and phonics are on the form, in the browser's spelling",
  "#set",
  async (tab) => {
    await tab.click("long chains");
    await tab.click("More options");
    assert.equal(await tab.valueOf("Spelling"), "uk");
    await tab.click("add a letter");
    await hasAnswersOf(tab, "--chain --number=4 --clues --moves=change,add");
    await tab.click("say what to change");
    await tab.click("hide the last word");
    await eventually(async () => assert.equal((await onSheet(tab, ".given")).length, 4));
    assert.deepEqual(await onSheet(tab, ".instruction"), []);
    await tab.click("Give each ladder a title");
    await tab.fill("2. …", "<b>Pets");
    await tab.shows("#worksheet >>> body", "2. <b>Pets");

    await tab.click("Phonics");
    await tab.select("Sound to practise", "sh");
    await tab.shows("#worksheet >>> body", /Letter cards: [^]*sh[^]*What is the word\?/);
    await tab.select("Sounds taught so far", "My own list…");
    await tab.fill("Letters and letter groups", "s a t ing");
    await tab.shows("#set-status", "“ing” is not a grapheme");
  },
  {
    ...ONCE,
    before: (page) =>
      page.evaluateOnNewDocument(() => Object.defineProperty(navigator, "languages", { value: ["en-NZ"] })),
  },
);

scenario(
  "missing clues are left to fill in, and take no puzzle away",
  "#set?language=es&seed=1&number=3&letters=7&steps=3",
  async (tab) => {
    await hasAnswersOf(tab, "--language=es --number=3 --letters=7 --steps=3");
    await tab.click("clues");
    await tab.shows("#clues summary", /\(\d+ still to write\)/);
    await hasAnswersOf(tab, "--language=es --number=3 --letters=7 --steps=3");
    await tab.follow("#set?language=es&seed=1&kind=pairs&pairs=guia+gula%0Ahielo+otoño&clues=1");
    await tab.shows("#worksheet >>> .answer", "guía → gula");
    assert.doesNotMatch(await tab.shows("#set-notes", "no puzzle from hielo"), /island|neighbour/);
  },
  { ...ONCE, stored: ENGLISH_CONTROLS },
);
