// The Solve page.
import assert from "node:assert/strict";
import { native } from "../../js/tests/native.js";
import { ONCE, PHONE, scenario } from "./scenario.js";
import { eventually } from "./tab.js";

const solved = (words) => native(["solve", ...words.split(" ")]).trim();
const inPicture = async (tab, word) => (
  await tab.shows("#graph", word),
  tab.page.$(`#graph [data-word=${word}]`)
);

async function clickOn(tab, node, options) {
  const { x, y } = await node.evaluate((word) => {
    if (word.getBoundingClientRect().bottom > innerHeight) word.scrollIntoView({ block: "nearest" });
    return word.getBoundingClientRect().toJSON();
  });
  await tab.page.mouse.click(x + 15, y + 8, options);
}

scenario("answers follow typing, and the back button undoes it", "", async (tab) => {
  await tab.shows("#solve-status", "4 steps (5 words). 6 shortest ladders.");
  await tab.hasWords("#route", solved("cold warm"));
  await tab.fill("To", "");
  await tab.shows("#solve-status", "Type two words");
  await tab.type("bolt");
  await tab.shows("#solve-status", "2 steps");
  assert.equal(await tab.address, "#solve?from=cold&to=bolt");
  await tab.back();
  await tab.shows("#solve-status", "4 steps");
  assert.equal(await tab.valueOf("To"), "warm");
});

scenario(
  "a ladder with a rare word comes with one of everyday words",
  "#solve?from=love&to=hate",
  async (tab) => {
    await tab.hasWords("#route", "love hove have hate");
    await tab.hasWords("#everyday", "love live hive have hate");
    await tab.fill("To", "live");
    await tab.hasWords("#route", "love live");
    assert.doesNotMatch(await tab.shows("#answer"), /everyday/);
  },
  ONCE,
);

scenario(
  "a word's meaning is a tap away, in the ladder and in the picture",
  "#solve",
  async (tab) => {
    await tab.click("card");
    await tab.shows("dialog", native(["define", "card"]).split("\t")[3].split("\n")[0]);
    await tab.click("Close");
    await tab.click("see its meaning");
    await (await inPicture(tab, "corm")).click();
    await tab.shows("dialog", /^corm[^]*bulb/);
  },
  ONCE,
);

scenario(
  "the easiest and the next-best ladders are the command line's",
  "#solve?from=black&to=white",
  async (tab) => {
    await tab.click("Easiest");
    await tab.hasWords("#easiest", solved("black white --easiest --clean"));
    await tab.click("Next best");
    await tab.hasWords("#next-best", solved("black white --best=10 --clean").replaceAll("\n", " "));
    await tab.click("Show more");
    await tab.hasWords("#next-best", solved("black white --best=20 --clean").replaceAll("\n", " "));
  },
  ONCE,
);

scenario(
  "marked words are left out unless the user asks",
  "#solve?from=slate&to=shave",
  async (tab) => {
    await tab.hasWords("#route", solved("slate shave --clean"));
    await tab.click("Include words marked unsuitable: 2 steps");
    await tab.hasWords("#route", "slate slave shave");
    assert.ok(await tab.valueOf("include words marked unsuitable"));
    await tab.follow("#solve?from=slate&to=shave&via=slave");
    await tab.shows("#constraints", "slave");
    await tab.shows("#solve-status", "2 steps");
  },
  ONCE,
);

scenario(
  "the search can be stepped through",
  "#solve",
  async (tab) => {
    const { levels, met } = JSON.parse(solved("cold warm --trace --clean --format=json")).trace;
    await tab.click("Watch the search");
    await tab.shows("#scene", "starts at both ends");
    for (const [grown, { words, side }] of levels.entries()) {
      await tab.click("Next");
      await tab.shows(
        "#scene",
        new RegExp(`^${words.length} new words .* from “${side === "from" ? "cold" : "warm"}”`),
      );
      assert.equal((await tab.all(".level")).length, grown + 1);
    }
    await tab.click("Next");
    await tab.shows("#scene", "2 + 2 = 4 steps");
    assert.deepEqual(await tab.all("mark"), [...met, ...met]);
    await (await tab.control("Step of the search")).press("End");
    await tab.shows("#scene", "6 shortest ladders");
    await tab.click("Run");
    await tab.shows("#scene", "1 step from “cold”");
  },
  ONCE,
);

scenario(
  "a pasted exercise is solved by its judge's rule, and an answer is graded",
  "#solve",
  async (tab) => {
    await tab.click("Paste a coding exercise");
    await tab.fill(
      "The exercise…",
      'Input: beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","lot","log"]',
    );
    await tab.shows("#solve-status", /^No ladder.*cog/);
    await tab.shows("#judge", "as pasted is 0");
    await tab.fill("The exercise…", 'start = "hit", end = "cog", dict = ["hot","dot","dog","lot","log"]');
    await tab.shows("#solve-status", "4 steps (5 words). 2 shortest ladders.");
    await tab.fill("Check your own…", '[["hit","hot","dot","dog","cog"]]');
    await tab.shows("#judge", /Wrong[^]*Missing: hit → hot → lot → log → cog/);
    await tab.click("Back to the word list");
    await tab.hasWords("#route", solved("cold warm"));
  },
  ONCE,
);

const exercise = (text) => `exercise=${encodeURIComponent(text)}`;

scenario(
  "the judge's answer is that of the exercise as pasted, whose link needs no list",
  `#solve?${exercise('beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","cog"]')}&avoid=dot`,
  async (tab) => {
    await tab.shows("#solve-status", "No ladder");
    await tab.shows("#judge b", /^5$/);
    await tab.follow(
      `#solve?list=0123456789abcdef&${exercise('beginWord = "cat", endWord = "coats", wordList = ["coat","coats"]')}`,
    );
    await tab.click("Allow change, add…");
    await tab.shows("#solve-status", "2 steps");
    await tab.shows("#judge b", /^0$/);
  },
  ONCE,
);

scenario(
  "a slip of typing is asked about, not answered",
  "#solve?from=haed&to=tail",
  async (tab) => {
    await tab.shows("#solve-status", "Did you mean “head”?");
    assert.deepEqual(await tab.all("#route"), []);
    await tab.click("Keep “haed”: 4 steps");
    await tab.shows("#route", "haed");
    await tab.click("head");
    await tab.hasWords("#route", solved("head tail --clean"));
  },
  ONCE,
);

scenario(
  "no ladder gives the reason and a remedy that works",
  "#solve?from=cat&to=coats",
  async (tab) => {
    await tab.shows("#solve-status", "different lengths");
    await tab.click("Allow change, add, remove…");
    await tab.shows("#solve-status", "2 steps");
    assert.ok(await tab.valueOf("add"));
    await tab.follow("#solve?from=form&to=from");
    await tab.click("swap");
    await tab.shows("#solve-status", "1 step (2 words)");
  },
  ONCE,
);

scenario(
  "a double click in the picture is one choice",
  "#solve?from=black&to=white&marked=1",
  async (tab) => {
    await tab.click("avoid it");
    for (const delay of [0, 120]) {
      await clickOn(tab, await inPicture(tab, "blank"), { count: 2, delay });
      await tab.shows("#solve-status", "shortest");
      assert.equal(await tab.address, "#solve?from=black&to=white&marked=1&avoid=blank");
      await tab.click("Stop avoiding blank");
    }
  },
);

scenario(
  "a choice far down a long picture shows its result, and one Tab passes the picture",
  "#solve?from=atlases&to=cabaret&vocabulary=large",
  async (tab) => {
    await tab.shows("#graph", "atlases");
    const words = await tab.page.$$("#graph [role=button]");
    assert.ok(words.length > 30);
    await (await tab.control("route through it")).focus();
    await tab.press("Tab");
    assert.ok(await tab.run(() => !!document.activeElement.closest("#graph [role=button]")));
    for (let layer = 0; layer < 30; layer++) await tab.press("ArrowDown");
    const last = await tab.run(() => document.activeElement.dataset.word);
    await tab.press("Tab");
    assert.ok(await tab.run(() => !!document.activeElement.closest("footer")));

    assert.ok(await tab.inView(`#graph [data-word=${last}]`));
    assert.ok(!(await tab.inView("#solve-status")));
    await clickOn(tab, await inPicture(tab, last));
    await tab.shows("#constraints", "going through");
    await eventually(async () =>
      assert.ok((await tab.inView("#solve-status")) && (await tab.inView("#route li"))),
    );
  },
  { viewport: { ...PHONE, height: 560 } },
);

scenario(
  "on a phone, the picture runs down and is seen whole",
  "#solve",
  async (tab) => {
    for (const [from, to] of [
      ["cold", "warm"],
      ["black", "white"],
    ]) {
      await tab.follow(`#solve?from=${from}&to=${to}`);
      await tab.shows("#graph", to);
      await tab.page.$eval("#graph", (frame) => frame.scrollIntoView());
      assert.ok(await tab.page.$eval("#graph", (frame) => frame.scrollWidth <= frame.clientWidth));
      for (const word of [from, to]) assert.ok(await tab.inView(`#graph [data-word=${word}]`), word);
    }
  },
  { viewport: PHONE },
);

scenario("the keyboard alone routes through a word or avoids it", "#solve", async (tab) => {
  const focus = async (word) => (await inPicture(tab, word)).evaluate((node) => node.focus());
  await focus("cord");
  for (const key of ["ArrowRight", "ArrowDown", "ArrowDown", "ArrowUp", "Enter"]) await tab.press(key);
  await tab.shows("#solve-status", "1 shortest ladder.");
  await (await tab.control("Stop going through corm")).press("Enter");
  await tab.shows("#solve-status", "6 shortest ladders");
  await (await tab.control("route through it")).press("ArrowRight");
  await focus("cord");
  await tab.press(" ");
  await tab.shows("#solve-status", "2 shortest ladders");
});

const markup = "<img src=x onerror=alert(1)>";
scenario(
  "words from the address stay text",
  `#solve?from=${markup}a&to=${markup}b&avoid=${markup}`,
  async (tab) => {
    await tab.shows("#solve-status", "1 step");
    assert.deepEqual(await tab.all("#graph text"), [`${markup}a`, `${markup}b`]);
    await tab.follow(`#play?list=1&file=${markup}`);
    await tab.shows("#missing-list", markup);
    assert.deepEqual(await tab.all("main img, footer img"), []);
  },
);

scenario("a ladder is copied as its words", "#solve?from=cat&to=cog", async (tab) => {
  const copied = async (selector) => {
    await tab.shows(selector);
    await tab.page.$eval(selector, (ladder) => {
      document.activeElement.blur();
      getSelection().selectAllChildren(ladder);
      addEventListener("paste", (event) => (globalThis.pasted = event.clipboardData.getData("text")), {
        once: true,
      });
    });
    await tab.pressWithControl("c");
    await (await tab.page.$("main input:not([type])")).focus();
    await tab.run(() => (globalThis.pasted = undefined));
    await tab.pressWithControl("v");
    return eventually(async () => (await tab.run(() => globalThis.pasted)).trim().split(/\s+/).join(" "));
  };
  assert.equal(await copied("#route"), "cat cot cog");
  await tab.follow("#play?from=cold&to=warm");
  await tab.play("cord");
  await tab.hasWords("#rungs", "cold cord");
  assert.equal(await copied("#rungs"), "cold cord");
});
