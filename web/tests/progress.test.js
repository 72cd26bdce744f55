// What the player comes back to: saved games, streaks and the archive.
import assert from "node:assert/strict";
import { fixture } from "../../js/tests/native.js";
import { ONCE, scenario } from "./scenario.js";

const COLD = "#play?from=cold&to=warm";

scenario(
  "an older tab does not overwrite newer progress",
  COLD,
  async (older, { otherTab }) => {
    await older.play("bold");
    await older.shows("#play-status", "after 1 step");
    const newer = await otherTab(COLD);
    await newer.play("bald bard ward warm");
    await newer.shows("#play-status", "Solved in 5 steps");
    await older.page.bringToFront();
    await older.play("bolt");
    await older.shows("#play-status", "Solved in 5 steps");
    await older.reload();
    await older.hasWords("#rungs", "cold bold bald bard ward warm");
  },
  {
    // As if each tab slept, and missed the news.
    before: (page) =>
      page.evaluateOnNewDocument(() =>
        addEventListener("storage", (event) => event.stopImmediatePropagation()),
      ),
  },
);

scenario("two tabs follow each other", COLD, async (first, { otherTab }) => {
  await first.hasWords("#rungs", "cold");
  await (await otherTab(COLD)).play("cord");
  await first.page.bringToFront();
  await first.hasWords("#rungs", "cold cord");
  await first.shows("#play-status", "another tab");
});

scenario(
  "an open archive follows another tab",
  "#archive",
  async (archive, { otherTab }) => {
    await archive.shows("#record", "Played0");
    const game = await otherTab("#play");
    await game.play("leak");
    await archive.shows("#unfinished", "leek to bean");
    await game.play("beak bean");
    await archive.shows("#record", "Streak1");
    await archive.shows(".day.par", "1★");
  },
  ONCE,
);

scenario(
  "changing the list in mid-game keeps the game of each list",
  COLD,
  async (tab) => {
    await tab.play("bold bolt");
    await tab.shows("#play-status", "after 2 steps");
    await tab.chooseFile("few.txt", "cord\nword\nward\n");
    await tab.hasWords("#rungs", "cold");
    await (await tab.control("Next word")).focus();
    await tab.play("cord");
    await tab.hasWords("#rungs", "cold cord");
    await tab.click("Use built-in English");
    await tab.hasWords("#rungs", "cold bold bolt");
    await tab.select("Language of the words", "few.txt");
    await tab.hasWords("#rungs", "cold cord");
  },
  ONCE,
);

scenario(
  "each page's tab leads back to the same game, worksheet or query",
  "#play?letters=5&steps=4&seed=3",
  async (tab) => {
    const title = await tab.shows("#puzzle-title");
    await tab.click("Set");
    await tab.shows("#set-status", "12 puzzles");
    const sheet = await tab.address;
    await tab.click("Solve");
    await tab.fill("To", "bolt");
    await tab.click("Play");
    await tab.shows("#puzzle-title", title);
    await tab.reload();
    await tab.click("Set");
    await tab.shows("#set-status", "12 puzzles");
    assert.equal(await tab.address, sheet);
    await tab.click("Solve");
    await tab.hasWords("#route", "cold bold bolt");
  },
  ONCE,
);

scenario(
  "a streak grows by the day, and the archive and unfinished games lead back",
  "#play",
  async (tab) => {
    const record = async () => (await tab.shows("#record"), (await tab.all("#record dd")).join(" "));
    const moveTo = async (day, ends) => {
      await tab.run((time) => globalThis.setClock(time), `${day}T09:00`);
      await tab.load("#play");
      await tab.shows("#puzzle-title", ends);
    };
    await tab.play("leak beak bean");
    assert.equal(await record(), "1 1 1 1");
    await moveTo("2027-03-02", "neck");
    await tab.play("nick nice nine line");
    assert.equal(await record(), "2 2 2 2");
    await moveTo("2027-03-04", "Today");
    await tab.click("Archive");
    assert.equal(await record(), "2 2 0 2");
    await tab.control("2 Mar 2027, at par");
    await tab.click("3 Mar 2027, not played");
    await tab.shows("#puzzle-title", "3 Mar: cake to wish");
    await tab.play("case");
    await tab.shows("#play-status", "after 1 step");
    await tab.click("Today’s puzzle");
    await tab.shows("#unfinished", "cake to wish 1 step so far · 3 Mar 2027");
    await tab.click("cake to wish");
    await tab.hasWords("#rungs", "cake case");
    await tab.play("cash wash wish");
    assert.equal(await record(), "3 3 0 2", "a day that was missed stays missed");
    await tab.lacks("#unfinished");
  },
  ONCE,
);

scenario(
  "a daily that is begun early, or opened just before midnight, keeps the streak",
  "#play",
  async (tab) => {
    const setClock = (time) => tab.run((to) => globalThis.setClock(to), time);
    await tab.play("leak beak bean");
    await tab.shows("#record", "Streak1");
    await tab.follow("#play?date=2027-03-02");
    await tab.hasWords("#rungs", "neck");
    await tab.play("nick nice nine line");
    await tab.shows("#record", "Solved2Streak1Best streak1");

    await setClock("2027-03-03T23:58");
    await tab.follow("#play");
    await tab.hasWords("#rungs", "cake");
    await setClock("2027-03-04T00:01");
    await tab.play("case");
    await tab.hasWords("#rungs", "cake case");
    await setClock("2027-03-04T08:00");
    await tab.play("cash wash wish");
    await tab.shows("#record", "Streak3");
  },
  ONCE,
);

scenario(
  "a day's first result counts, and a second try is called practice",
  "#play",
  async (tab) => {
    await tab.play("leak lead bead bean");
    await tab.click("Start again");
    await tab.shows("dialog");
    await tab.click("Start again");
    await tab.shows("#puzzle-facts", "practice");
    await tab.play("leak beak bean");
    await tab.shows("#result", "first result for this day");
    await tab.click("Today’s, with clues");
    await tab.shows("#puzzle-facts", /with clues.*practice/);
    await tab.click("Give up");
    assert.doesNotMatch(await tab.shows("dialog"), /streak/);
    await tab.click("Give up");
    await tab.shows("#record", "Streak1");
    await tab.click("Archive");
    await tab.control("1 Mar 2027, solved");
  },
  ONCE,
);

const released = fixture("game-v1-built-in.json").toString();
const wonDaily = (solution) => {
  const game = JSON.parse(released);
  const puzzle = { ...game.puzzle, from: solution[0], to: solution.at(-1), solution };
  return {
    [`wordladder-game ${puzzle.from} ${puzzle.to}`]: JSON.stringify({ ...game, puzzle, ladder: solution }),
  };
};

scenario(
  "games of release 1.0.0 are carried over, and make a streak",
  "#archive",
  async (tab) => {
    await tab.shows("#record", "Streak2");
    await tab.click("shift to sworn");
    await tab.hasWords("#rungs", "shift shirt");
    await tab.play("short shore swore sworn");
    await tab.shows("#play-status", /Solved in 5 steps.*with 1 hint/);

    // This one was played on the user's own list.
    await tab.click("hit to cog");
    await tab.shows("#missing-list");
    await tab.chooseFile("seven.txt", "hit\nhot\ndot\ndog\nlot\nlog\ncog\n");
    await tab.hasWords("#rungs", "hit hot lot");
  },
  {
    ...ONCE,
    now: "2026-12-29T10:00",
    stored: {
      "wordladder-game shift sworn": released,
      "wordladder-game hit cog": fixture("game-v1.json").toString(),
      ...wonDaily(["dare", "dart", "part", "pert", "peat", "beat"]),
      ...wonDaily(["pump", "dump", "damp", "dams", "days", "says"]),
    },
  },
);

scenario(
  "a stored note of version 1 opens",
  "#archive?month=2027-02",
  async (tab) => {
    await tab.shows("#record", "Streak1");
    await tab.control("28 Feb 2027, solved");
  },
  { stored: { "wordladder-note soft silk": fixture("page-note-v1.json").toString() } },
);

scenario(
  "a saved game that does not open is not lost",
  COLD,
  async (tab) => {
    await tab.shows("#play-status", "Starting afresh");
    await tab.play("cord");
    await tab.hasWords("#rungs", "cold cord");
    assert.ok((await tab.run(() => Object.values(localStorage))).includes("{damaged"));
  },
  { ...ONCE, stored: { "wordladder-game cold warm": "{damaged" } },
);

scenario(
  "a game goes on where the browser refuses storage",
  COLD,
  async (tab) => {
    await tab.play("cord");
    await tab.shows("#play-status", "will not keep the game");
    await tab.click("Hint");
    await tab.shows("#play-status", "3 steps to go");
    await tab.follow("#solve");
    await tab.shows("#route");
    await tab.follow(COLD);
    await tab.hasWords("#rungs", "cold cord");
  },
  {
    before: (page) =>
      page.evaluateOnNewDocument(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("full", "QuotaExceededError");
        };
      }),
  },
);
