// Editing a worksheet, keeping it in a link or a file, and playing it.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fixture, native } from "../../js/tests/native.js";
import { serve } from "./browser.js";
import { ENGLISH_CONTROLS, ONCE, scenario } from "./scenario.js";
import { eventually, scratch } from "./tab.js";

async function laddersOn(tab) {
  await tab.control("Print");
  await tab.idle();
  const answers = await tab.all("#worksheet >>> .answer");
  return answers.map((text) => text.replace(/^.*: | \(.*/g, "").replaceAll(" → ", " "));
}
const hasLadders = (tab, wanted) => eventually(async () => assert.deepEqual(await laddersOn(tab), wanted));
const dropOn = (tab, name, text) =>
  tab.run(
    (name, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      dispatchEvent(Object.defineProperty(new Event("drop"), "dataTransfer", { value: dataTransfer }));
    },
    name,
    text,
  );

scenario(
  "one puzzle is dropped, moved, replaced or given another word, and Undo takes each back",
  "#set?number=4&letters=4&steps=auto&clues=1&seed=1&title.3=Mine",
  async (tab, { otherVisitor }) => {
    const [a, b, c, d] = await laddersOn(tab);
    assert.equal(a, "cork cook coop chop shop stop");
    await tab.click("Change the puzzles");
    await tab.click("Drop puzzle 2");
    await hasLadders(tab, [a, c, d]);
    await tab.click("Move puzzle 2 up");
    await hasLadders(tab, [c, a, d]);
    await tab.shows("#worksheet >>> .caption", /^1. Mine/);
    assert.equal(await tab.run(() => document.activeElement.ariaLabel), "Move puzzle 1 up");

    await tab.click("Replace puzzle 3");
    const [, , other] = await eventually(async () => {
      const ladders = await laddersOn(tab);
      assert.notEqual(ladders[2], d);
      return ladders;
    });
    await hasLadders(tab, [c, a, other]);
    assert.match(native(["check", ...other.split(" ")]), /5 steps/);

    await tab.page.click("#word-1-0");
    await tab.click("book");
    const edited = [c, a.replace("cork", "book"), other];
    await hasLadders(tab, edited);
    assert.ok(
      (await tab.all("#worksheet >>> .clue")).every((clue) => clue && !clue.includes("Bottle stopper")),
    );
    await hasLadders(await otherVisitor(await tab.address), edited);
    await tab.page.bringToFront();

    await tab.click("Add a puzzle");
    await tab.shows("#set-status", "4 puzzles");
    const longer = await laddersOn(tab);
    assert.deepEqual(longer.slice(0, 3), edited);
    await tab.click("New worksheet");
    await tab.shows("#replaced", "Undo brings back");
    for (const earlier of [longer, edited, [c, a, other], [c, a, d], [a, c, d], [a, b, c, d]]) {
      await tab.click("Undo");
      await hasLadders(tab, earlier);
    }
    await tab.shows("[aria-disabled=true]", "Undo");
  },
  ONCE,
);

scenario(
  "a phonics chain and a spelling ladder are changed within their own rules",
  "#set?kind=phonics&taught=digraphs&number=1&steps=4&seed=1",
  async (tab) => {
    const script = () => tab.shows("#worksheet >>> .script ~ .script", "Make the word");
    const before = await script();
    await tab.click("Change the puzzles");
    await tab.page.click("#word-0-0");
    await tab.shows("#swaps", "These words fit");
    await tab.page.click("#swaps button");
    await eventually(async () => assert.notEqual(await script(), before));
    await tab.idle();
    const swapped = await script();
    await tab.click("Replace puzzle 1");
    await eventually(async () => assert.notEqual(await script(), swapped));

    await tab.follow("#set?kind=practice&practice=cake,lake&seed=1");
    await tab.shows("#worksheet >>> .answer", "cake");
    const [first] = await laddersOn(tab);
    await tab.click("Replace puzzle 1");
    await eventually(async () => assert.notEqual((await laddersOn(tab))[0], first));
    assert.match((await laddersOn(tab))[0], /cake.*lake|lake.*cake/);
  },
  ONCE,
);

scenario("a link gives the puzzles that it holds, whatever its seed would", "", async (tab) => {
  const link = fixture("page-link-v1.txt").toString().trim();
  await tab.follow(link);
  await hasLadders(tab, ["book cook coop chop shop stop", "tart tact tack tuck muck much"]);
  await tab.follow(link.slice(0, -20));
  await tab.shows("#set-status", "may have been cut short");
});

scenario("Download gives the PDF of the command line", "#set?number=3&seed=1&paper=letter", async (tab) => {
  await tab.click("More options");
  await tab.click("as a book");
  await tab.run(() => {
    URL.createObjectURL = (file) => (file.bytes().then((bytes) => (globalThis.pdf = [...bytes])), "#");
    HTMLAnchorElement.prototype.click = () => {};
  });
  await tab.click("Download PDF");
  assert.equal(
    await eventually(async () => Buffer.from(await tab.run(() => globalThis.pdf)).toString("latin1")),
    native("generate --number=3 --seed=1 --paper=letter --book --format=pdf".split(" "), "", "latin1"),
  );
  await tab.fill("Title", "梯子");
  await tab.click("Download PDF");
  await tab.shows("#action-status", "has no “梯”. Use Print");
});

scenario(
  "a saved set opens as a worksheet, and leaves the word list alone",
  "#solve",
  async (tab) => {
    await tab.shows("#solve-status", "4 steps");
    const saved = native(
      "generate --pairs=- --scramble --title=Pets --format=json".split(" "),
      "cat cot dot dog",
    );
    await dropOn(tab, "puzzles.json", saved);
    await hasLadders(tab, ["cat cot dot dog"]);
    await tab.shows("#worksheet >>> .task", "out of order");
    await tab.shows("#list-name", "built-in English");

    // These are the very puzzles that the form has just set.
    await tab.follow("#set?kind=pairs&pairs=cat+dog&seed=1");
    await hasLadders(tab, ["cat cot cog dog"]);
    await dropOn(tab, "same.json", native(["generate", "--pairs=-", "--format=json"], "cat dog"));
    await tab.shows("#saved-set");
    await hasLadders(tab, ["cat cot cog dog"]);

    await tab.chooseFile("bad.json", saved.replace('"par"', "par"), "#saved-set");
    await tab.shows("#saved-set", "bad.json, line 2");
    await tab.chooseFile("game.json", fixture("game-v3.json"));
    await tab.shows("#list-status", /game.json.*\n.*still built-in English/);

    const spanish = fixture("puzzles-v1-spanish.json").toString();
    await tab.chooseFile("old.json", Buffer.from(`\ufeff${spanish}`, "utf16le"));
    await tab.shows("#worksheet >>> .heading", "Escaleras de palabras");
    assert.equal((await laddersOn(tab)).length, JSON.parse(spanish).puzzles.length);
  },
  { ...ONCE, stored: ENGLISH_CONTROLS },
);

scenario(
  "neither someone's link nor a look at another kind costs a teacher her own sheet",
  "#set",
  async (tab, { otherTab }) => {
    await tab.fill("Puzzles", "3");
    await tab.fill("Letters", "5");
    await tab.click("easy");
    await tab.shows("#set-status", "3 puzzles");
    await tab.click("Change the puzzles");
    await tab.click("Drop puzzle 1");
    await tab.shows("#set-status", "2 puzzles");
    const own = await laddersOn(tab);
    await tab.click("A theme");
    await tab.shows("#set-status", "6 puzzles");
    await tab.click("Any words");
    await hasLadders(tab, own);
    assert.deepEqual(await Promise.all(["Puzzles", "Letters", "easy"].map((it) => tab.valueOf(it))), [
      "2",
      "5",
      true,
    ]);

    const other = await otherTab("#set?kind=pairs&pairs=cat+dog&seed=9");
    await hasLadders(other, ["cat cot cog dog"]);
    await other.click("Back to my own worksheet");
    await hasLadders(other, own);
  },
  ONCE,
);

scenario(
  "a class plays a sheet in order, with the teacher's clues and moves",
  "#set?kind=pairs&pairs=cat+cot+dot%0Acat+coat+boat&moves=change,add&clues=1&clue.cot=My+bed&title=Class+3&seed=1",
  async (tab, { otherVisitor }) => {
    await tab.click("Let a class play it");
    const address = new URL(await tab.valueOf("Link for pupils")).hash;
    const pupil = await otherVisitor(address);
    await pupil.shows("#sheet-puzzles", "Class 3");
    await pupil.shows("#clue", "Change the second letter: My bed");
    await pupil.play("cot dot");
    await pupil.control("Puzzle 1, solved");
    await pupil.click("Next puzzle");
    await pupil.shows("#clue", "Add a letter: ");
    await pupil.play("coat");
    await pupil.hasWords("#rungs", "cat coat");

    await pupil.load(address);
    await pupil.hasWords("#rungs", "cat coat");
    await pupil.play("boat");
    await pupil.shows("#result", "That was the last puzzle.");
    await pupil.follow("#play?from=cat&to=dot&clues=1");
    await pupil.shows("#clue", "Small bed");

    await pupil.follow("#set?number=40&seed=1&bank=1");
    await pupil.shows("#set-status", "40 puzzles");
    await pupil.click("Let a class play it");
    await pupil.click("Try it");
    await pupil.shows("#bank", "chop · cook · coop · shop");
    assert.ok(await pupil.inView("#sheet-puzzles [aria-current]"));
  },
  ONCE,
);

scenario(
  "a sheet and the daily puzzle play in a frame on another site, without the page's own navigation",
  "#set?kind=pairs&pairs=cat+cot+dot&seed=1",
  async (tab, { server }) => {
    await tab.click("Let a class play it");
    const daily = `<iframe sandbox="allow-scripts allow-same-origin allow-forms" src="${server.origin}/#play" height="640"></iframe>`;
    writeFileSync(
      join(scratch, "school.html"),
      `<input autofocus>${await tab.valueOf("Code for your own site")}${daily}`,
    );
    const school = await serve(scratch);
    try {
      await tab.page.goto(`${school.origin}/school.html`);
      const frames = await Promise.all((await tab.page.$$("iframe")).map((frame) => frame.contentFrame()));
      for (const frame of frames) await frame.waitForSelector("#entry input");
      assert.equal(await tab.run(() => document.activeElement.tagName), "INPUT");
      for (const [frame, words] of [
        [frames[0], "cot\ndot\n"],
        [frames[1], "leak\nbeak\nbean\n"],
      ]) {
        await frame.click("#entry input");
        await tab.type(words);
        await frame.waitForSelector("#result.won");
        const ways = await frame.$$eval(
          "header, footer, a:not([target], #sheet-puzzles a)",
          (all) => all.length,
        );
        assert.equal(ways, 0);
      }
    } finally {
      school.close();
    }
  },
);
