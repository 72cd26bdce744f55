// Every screen, on a phone and a desktop, light and dark. With SCREENSHOTS set to a folder, each is
// also saved there to be looked at.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { transformWithEsbuild } from "vite";
import { isFirefox, site } from "./browser.js";
import { ONCE, PHONE, scenario } from "./scenario.js";
import { eventually } from "./tab.js";

const exercise = encodeURIComponent(
  'beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","lot","log","cog"]',
);

const opens = (address, selector, text) => async (tab) => {
  await tab.follow(address);
  await tab.shows(selector, text);
};

const SCREENS = {
  rules: (tab) => tab.shows("dialog", "How to play"),
  async clued(tab) {
    await tab.click("Play");
    await opens("#play?date=2027-02-27&clues=1", "#clue", "Change")(tab);
  },
  async game(tab) {
    await opens("#play?from=love&to=hate", "#puzzle-facts", "rarer words")(tab);
    await tab.play("live");
    await tab.click("Hint");
    await tab.click("Tell me more");
    await tab.type("hi");
    await tab.shows("#play-status", "first letter");
  },
  async question(tab) {
    await tab.click("Give up");
    await tab.shows("dialog", "Give up?");
  },
  async result(tab) {
    await tab.click("Keep playing");
    await opens("#play", "#puzzle-title", "leek")(tab);
    await tab.play("leak lead bead bean");
    await tab.shows("#glossary", "bead");
  },
  async archive(tab) {
    await opens("#archive", "#unfinished", "love")(tab);
    await tab.click("Save or restore your record");
  },
  "no-puzzle": opens("#play?letters=2&steps=9&seed=1", "#sizes", "2 letters"),
  worksheet: opens(
    "#set?number=12&letters=3-5&steps=auto&difficulty=easy,hard&seed=1",
    "#set-status",
    "12 puzzles",
  ),
  async clues(tab) {
    await opens(
      "#set?kind=pairs&pairs=cold+warm%0Acat+dog%0Acat+horse&clues=1&bank=1&seed=1",
      "#set-status",
      "2 puzzles",
    )(tab);
    await tab.click("Edit the clues");
    await tab.fill("cord", "String");
    await eventually(async () => assert.ok((await tab.all("#worksheet >>> .clue")).includes("String")));
  },
  async edit(tab) {
    await tab.click("Change the puzzles");
    await tab.click("Let a class play it");
    await tab.click("cold");
    await tab.shows("#swaps", "These words fit");
  },
  async "sheet-in-play"(tab) {
    await tab.click("Try it");
    await tab.shows("#clue", "String");
  },
  solve: opens("#solve", "#graph", "cord"),
  async meaning(tab) {
    await tab.click("card");
    await tab.shows("dialog .senses", "noun");
  },
  async slip(tab) {
    await tab.click("Close");
    await opens("#solve?from=haed&to=tail", "#solve-status", "Did you mean")(tab);
  },
  easiest: opens("#solve?from=black&to=white&view=easiest", "#easiest .route"),
  "next-best": opens("#solve?view=best", "#next-best", "5 steps"),
  async search(tab) {
    await opens("#solve?view=search", "#scene")(tab);
    for (let scene = 0; scene < 6; scene++) await tab.click("Next");
  },
  exercise: opens(`#solve?exercise=${exercise}`, "#judge"),
  "missing-list": opens("#play?list=0123456789abcdef&file=class-3.txt", "#missing-list"),
  async "own-list"(tab) {
    await tab.chooseFile("russian.txt", "коза\nпоза\nпола\nполк\nволк\nёлка\nit's\n");
    await opens(
      `${(await tab.shows("#list-status", "6 words"), await tab.address)}&from=коза&to=волк`,
      "#play-status",
      "коза",
    )(tab);
  },
};

const folder = process.env.SCREENSHOTS;

for (const [device, viewport] of Object.entries({
  phone: { ...PHONE, width: folder ? 390 : 360 },
  desktop: { width: 1200, height: 800 },
})) {
  for (const scheme of ["light", "dark"]) {
    // Firefox's scheme cannot be set for one page. Two of the four are enough to check.
    const isWanted =
      (folder || (scheme === "light") === (device === "phone")) && !(isFirefox && scheme === "dark");
    if (!isWanted) continue;
    const before = isFirefox
      ? undefined
      : (page) => page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
    scenario(
      `every screen fits a ${device} and passes axe in ${scheme} mode`,
      "#play",
      async (tab) => {
        await tab.run(axe.source);
        const faults = [];
        for (const [name, reach] of Object.entries(SCREENS)) {
          await reach(tab);
          await tab.idle();
          await tab.run(() => document.getAnimations().forEach((animation) => animation.cancel()));
          const { violations } = await tab.run(() =>
            globalThis.axe.run({ resultTypes: ["violations"], preload: false }),
          );
          faults.push(...violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`));
          if (await tab.run(() => document.documentElement.scrollWidth > innerWidth))
            faults.push(`${name} is too wide`);
          const path =
            folder && join(folder, `${name}-${device}-${scheme}${isFirefox ? "-firefox" : ""}.png`);
          if (path)
            await tab.page.screenshot({
              path,
              fullPage: true,
              captureBeyondViewport: !isFirefox || undefined,
            });
        }
        assert.deepEqual(faults, []);
      },
      { viewport, before, isNewcomer: true },
    );
  }
}

test("the styles have every prefix that Safari needs", ONCE, async () => {
  const prefixed = (css) => css.match(/-webkit-[\w-]+/g) ?? [];
  for (const name of readdirSync(join(site, "assets")).filter((file) => file.endsWith(".css"))) {
    const built = readFileSync(join(site, "assets", name), "utf8");
    const { code } = await transformWithEsbuild(built, name, {
      loader: "css",
      target: ["safari16", "ios16"],
    });
    assert.deepEqual(prefixed(built), prefixed(code));
  }
});
