// Playing one game.
import assert from "node:assert/strict";
import { native } from "../../js/tests/native.js";
import { isFirefox } from "./browser.js";
import { ONCE, PHONE, scenario } from "./scenario.js";
import { eventually } from "./tab.js";

const COLD = "#play?from=cold&to=warm";
const titleOf = (flags) =>
  native(["generate", ...flags.split(" ")])
    .split("\t", 2)
    .join(" to ");
const focused = (tab) => tab.run(() => document.activeElement.ariaLabel ?? document.activeElement.id);

const holdWorker = (page) =>
  page.evaluateOnNewDocument(() => {
    const send = Worker.prototype.postMessage;
    const released = new Promise((release) => (globalThis.releaseWorker = release));
    Worker.prototype.postMessage = function (message) {
      released.then(() => send.call(this, message));
    };
  });

scenario(
  "the rules and colours are explained once",
  "#play",
  async (tab) => {
    await tab.shows("dialog", /Green[^]*underlined[^]*Par/);
    await tab.hasWords("#rungs", "leek");
    await tab.click("Play");
    await eventually(async () => assert.equal(await focused(tab), "Next word"));
    await tab.play("leak");
    await tab.shows("#play-status", "after 1 step");
    await tab.reload();
    await tab.shows("#play-status", "after 1 step");
    assert.deepEqual(await tab.all("dialog"), []);
    await tab.click("How to play");
    await tab.shows("dialog", "Green");
    await tab.press("Escape");
    await eventually(async () => assert.equal(await focused(tab), "Next word"));
  },
  { ...ONCE, isNewcomer: true },
);

scenario("typing goes straight into the tiles, wherever the focus is", COLD, async (tab) => {
  await tab.hasWords("#rungs", "cold");
  await (await tab.control("Today")).focus();
  await tab.type("CORDS");
  await tab.shows("#entry", /^cords$/);
  await tab.press("Enter");
  await tab.shows("#play-status", "“cords” has 5 letters");
  await tab.press("Backspace");
  await tab.press("Enter");
  await tab.play("cxrd");
  await tab.shows("#play-status", "“cxrd” is not in the word list.");
  await tab.shows("#entry.refused", "cxrd");
  await tab.play("card");
  await tab.hasWords("#rungs", "cold cord card");
  await tab.click("Undo");
  await tab.play("word");
  await tab.hasWords("#rungs", "cold cord word");
});

scenario(
  "a board that comes late leaves the focus in a box that is in use",
  COLD,
  async (tab) => {
    await tab.fill("Letters", "5");
    await tab.run(() => globalThis.releaseWorker());
    await tab.hasWords("#rungs", "cold");
    assert.ok(await tab.run(() => !!document.activeElement.closest("#new-form")));
    await tab.press("Enter");
    await tab.shows("#rungs .spoken", /^\w{5}$/);
    assert.equal(await focused(tab), "Next word");
  },
  { before: holdWorker },
);

scenario(
  "what is typed before the tiles appear goes into them",
  COLD,
  async (tab) => {
    await (await tab.control("Solve")).focus();
    await tab.type("cord\ncx");
    await tab.press("Backspace");
    await tab.type("a");
    await tab.run(() => globalThis.releaseWorker());
    await tab.hasWords("#rungs", "cold cord");
    await tab.shows("#entry", /^ca$/);
  },
  { before: holdWorker },
);

scenario(
  "a phone has a keyboard on the screen, in the list's language",
  COLD,
  async (tab) => {
    for (const key of ["c", "o", "r", "e", "Delete", "d", "Enter"]) await tab.click(key);
    await tab.hasWords("#rungs", "cold cord");
    assert.equal(await tab.page.$eval("#entry input", (box) => box.inputMode), "none");
    await tab.follow("#play?language=es&from=nino&to=niño");
    for (const key of [..."niño", "Enviar"]) await tab.click(key);
    await tab.shows("#play-status", "Resuelto en 1 paso");
  },
  { viewport: PHONE },
);

scenario(
  "a phone is told not to correct any box for words",
  COLD,
  async (tab) => {
    const isLeftAlone = async (name) =>
      assert.deepEqual(
        await (
          await tab.control(name)
        ).evaluate((box) =>
          ["autocorrect", "autocapitalize", "autocomplete", "spellcheck"].map((it) => box.getAttribute(it)),
        ),
        ["off", "none", "off", "false"],
        name,
      );
    await isLeftAlone("Next word");
    await tab.follow("#set?kind=pairs");
    await isLeftAlone("A pair, or…");
    await tab.follow("#solve");
    await tab.chooseFile("two.txt", "cord\ncard\n");
    for (const name of ["From", "Column"]) await isLeftAlone(name);
  },
  ONCE,
);

scenario(
  "at 390 by 400, the box, the target and a refusal stay in view",
  "#play?from=cold&to=fish",
  async (tab) => {
    await tab.play("cord card ward");
    for (const key of [..."wxrd", "Enter"]) await tab.click(key);
    await tab.shows("#play-status", "not in the word list");
    for (const part of ["#entry", "#goal", "#play-status", "#rungs li:last-child", "#keyboard"]) {
      await eventually(async () => assert.ok(await tab.inView(part), part));
    }
    assert.equal(await focused(tab), "Next word");
    await tab.follow("#play?from=starring&to=stirring");
    await tab.hasWords("#rungs", "starring");
    const tops = await tab.page.$$eval("#rungs .tiles > span", (tiles) =>
      tiles.map((tile) => tile.offsetTop),
    );
    assert.equal(new Set(tops).size, 1);
    assert.ok((await tab.inView("#entry")) && (await tab.inView("#goal .tiles > :last-child")));
  },
  { viewport: { width: 390, height: 400 } },
);

scenario(
  "at 375 by 553, a clue, a hint and a refusal leave the whole keyboard in view",
  "#play?date=2027-03-09&clues=1",
  async (tab) => {
    await tab.click("Hint");
    await tab.play("zzzz");
    await tab.shows("#play-status", "not one");
    for (const part of ["#keyboard", "#clue", "#play-status", "#rungs li"])
      await eventually(async () => assert.ok(await tab.inView(part), part));
  },
  { viewport: { width: 375, height: 553 } },
);

scenario(
  "a tap on a letter and one key make a step",
  COLD,
  async (tab) => {
    const tap = async (place) =>
      (await tab.page.$(`#rungs li:last-child .tiles > :nth-child(${place})`)).click();
    await tab.hasWords("#rungs", "cold");
    await tap(3);
    await tab.shows("#entry", /^cod$/);
    await tab.click("r");
    await tab.hasWords("#rungs", "cold cord");
    await tap(1);
    await tab.press("Backspace");
    await tab.shows("#entry", /^$/);
    await tap(2);
    await tab.type("a");
    await tab.hasWords("#rungs", "cold cord card");
  },
  { viewport: PHONE },
);

scenario(
  "on a phone, the result and then the next board are in view",
  "#play",
  async (tab) => {
    await tab.play("leak lead load road read bead bean");
    await tab.shows("#glossary", "bead");
    assert.ok((await tab.inView(".share button")) && (await tab.inView("#record")));
    await tab.click("Play another");
    await tab.shows("#play-status", "Change one letter");
    assert.ok((await tab.inView("#rungs")) && (await tab.inView("#keyboard")));
    await tab.click("Play");
    await tab.shows("#puzzle-title", "Today");
  },
  { viewport: PHONE },
);

scenario(
  "a second tap on Enter does nothing to the result that has taken its place",
  "#play",
  async (tab) => {
    await tab.play("leak beak");
    await tab.type("bean");
    await tab.hasWords("#rungs", "leek leak beak");
    // The second tap comes as soon as the result does, and lands on a link whatever the layout.
    const enter = await tab.control("Enter");
    await enter.evaluate((key) => {
      const { x, y, width, height } = key.getBoundingClientRect();
      const tap = {
        clientX: x + width / 2 + 9,
        clientY: y + height / 2,
        detail: 1,
        bubbles: true,
        cancelable: true,
      };
      new MutationObserver((_, watch) => {
        const link = document.querySelector("#result a");
        if (!link) return;
        watch.disconnect();
        link.dispatchEvent(new MouseEvent("click", tap));
      }).observe(document.body, { subtree: true, childList: true });
    });
    await enter.click();
    await tab.shows("#glossary", "beak");
    assert.equal(await tab.address, "#play");
  },
  { viewport: PHONE },
);

scenario(
  "each hint tells more, and they count as one",
  COLD,
  async (tab) => {
    await tab.play("cord");
    await tab.shows("#play-status", "after 1 step");
    await tab.click("Hint");
    await tab.shows("#play-status", "3 steps to go.");
    for (const told of [/^Change the second letter.$/, "Birthday greeting", "Try “card”."]) {
      await tab.click("Tell me more");
      await tab.shows("#play-status", told);
    }
    await tab.play("card ward warm");
    await tab.shows("#play-status", "Solved in 4 steps: par, with 1 hint.");
  },
  ONCE,
);

scenario(
  "a hint stays through a wrong word and a reload, and comes back with Undo",
  COLD,
  async (tab) => {
    await tab.play("cord");
    await tab.shows("#play-status", "after 1 step");
    await tab.click("Hint");
    await tab.shows("#play-status", "3 steps to go.");
    await tab.play("cxrd");
    await tab.shows("#play-status", /not in the word list.\n3 steps to go/);
    for (const told of ["second letter", "Birthday greeting"]) {
      await tab.click("Tell me more");
      await tab.shows("#play-status", told);
    }
    await tab.play("curt");
    await tab.shows("#play-status", /2 letters[^]*Birthday greeting/);
    await tab.reload();
    await tab.shows("#play-status", "Birthday greeting");
    await tab.play("word");
    await tab.shows("#play-status", /^At “word”, after 2 steps and 1 hint.$/);
    await tab.click("Undo");
    await tab.shows("#play-status", "Birthday greeting");
    await tab.control("Tell me more");
  },
  ONCE,
);

scenario(
  "a pair's par is that of its familiar ladder, and rarer words can beat it",
  "#play?from=love&to=hate",
  async (tab) => {
    await tab.shows("#puzzle-facts", "Par 4 steps (rarer words can beat it)");
    await tab.play("hove have hate");
    await tab.shows("#play-status", "Solved in 3 steps: 1 under par.");
    await tab.hasWords("#best", native(["generate", "--from=love", "--to=hate"]).trim().split("\t")[4]);
    assert.deepEqual(await tab.all(".side-by-side h3"), ["Yours 3 steps", "Ours 4 steps"]);
    await tab.follow(COLD);
    await tab.shows("#puzzle-title", "cold");
    await tab.shows("#puzzle-facts", /^Par 4 steps · \w+$/);
  },
  ONCE,
);

scenario(
  "a clued puzzle shows each rung's clue",
  "#play?from=cat&to=dog&clues=1",
  async (tab) => {
    await tab.shows("#clue", "Change the second letter: Small bed");
    await tab.play("cot");
    await tab.shows("#clue", "Wheel with teeth");
    await tab.play("dot");
    await tab.shows("#clue", "You have left the clued ladder");
  },
  ONCE,
);

scenario(
  "the end shows both ladders with meanings, and a result that spoils nothing",
  "#play",
  async (tab) => {
    await tab.shows("#puzzle-facts", "Par 3 steps · easy · Theme: Fruit and vegetables");
    await tab.play("leak lead bead bean");
    await tab.hasWords("#best", "leek leak beak bean");
    await tab.hasWords("#rungs", "leek leak lead bead bean");
    await tab.shows("#glossary", /beakthe hard, pointed mouth[^]*bead/);
    await tab.click("beak");
    await tab.shows("dialog .senses", "noun");
    await tab.click("Close");
    await tab.run(() => void (navigator.clipboard.writeText = async (text) => (globalThis.copied = text)));
    await tab.click("Share");
    await tab.shows(".share", "Copied");
    assert.deepEqual((await tab.run(() => globalThis.copied)).split("\n"), [
      "Word ladder · 1 Mar 2027",
      "🟩🟨🟩🟩",
      "Solved in 4 steps: 1 over par.",
      `${tab.origin}/#play?date=2027-03-01`,
    ]);
  },
  ONCE,
);

scenario(
  "a second Enter leaves the result, and giving up or starting again asks first",
  COLD,
  async (tab) => {
    await tab.click("Give up", { count: 2 });
    await tab.shows("dialog", "Give up?");
    await tab.press("Enter");
    await tab.lacks("dialog");
    await tab.play("cord card ward warm");
    await tab.press("Enter");
    await tab.shows("#play-status", "Solved");
    await tab.press("Enter");
    await tab.click("Start again");
    await tab.press("Escape");
    await tab.lacks("dialog");
    await tab.reload();
    await tab.shows("#play-status", "Solved in 4 steps: par.");
    await tab.click("Start again");
    await tab.shows("dialog", "Start again?");
    await tab.click("Start again");
    await tab.hasWords("#rungs", "cold");
    await tab.click("Give up");
    await tab.shows("dialog", "Give up?");
    await tab.click("Give up");
    await tab.shows("#play-status", "Given up. Par was 4 steps.");
    await tab.hasWords("#best", "cold cord card ward warm");
  },
  ONCE,
);

scenario(
  "a slow request shows a busy sign over an inert board, and then sizes that fit",
  COLD,
  async (tab) => {
    await tab.hasWords("#rungs", "cold");
    await tab.fill("Letters", "5");
    await tab.fill("Steps", "18");
    await tab.run(() =>
      new MutationObserver((_, watch) => {
        const sign = document.querySelector("#play-busy.busy");
        if (!sign) return;
        globalThis.whileBusy = [sign.textContent, !!document.querySelector("[inert] #entry")];
        watch.disconnect();
      }).observe(document.body, { subtree: true, childList: true }),
    );
    await tab.click("New puzzle");
    await tab.shows("#play-status", /^(No such fair puzzle|The search was cut short)/);
    assert.deepEqual(await tab.run(() => globalThis.whileBusy), ["Setting the puzzle…", true]);
    assert.deepEqual(await tab.all("#rungs"), []);
    const [, steps] = /5 letters, (1\d steps)/.exec(await tab.shows("#sizes", "5 letters"));
    await tab.click("5 letters, …");
    await tab.shows("#puzzle-facts", `Par ${steps}`);
  },
  ONCE,
);

scenario(
  "a request that is no longer wanted does not hold up the next",
  COLD,
  async (tab) => {
    await tab.play("cord");
    await tab.shows("#play-status", "after 1 step");
    // This worker never answers, as if its search went on for ever.
    await tab.run(() => {
      const send = Worker.prototype.postMessage;
      const workers = [];
      Worker.prototype.postMessage = function (message) {
        workers.push(this);
        if (this !== workers[0]) send.call(this, message);
      };
    });
    await tab.follow("#play?letters=5&steps=18&seed=1");
    await eventually(async () => assert.deepEqual(await tab.all("#play-busy"), ["Setting the puzzle…"]));
    await tab.back();
    await tab.shows("#puzzle-title", "cold to warm");
    await tab.click("Next word");
    await tab.play("card");
    await tab.hasWords("#rungs", "cold cord card");
  },
  ONCE,
);

scenario(
  "a new puzzle has the size and difficulty asked for",
  COLD,
  async (tab) => {
    await tab.fill("Letters", "5");
    await tab.click("hard");
    await tab.click("New puzzle");
    await tab.shows("#puzzle-facts", "Par 5 steps · hard");
    await tab.shows("#rungs .spoken", /^\w{5}$/);
  },
  ONCE,
);

scenario(
  "a bookmark of #play is today's puzzle each day, and a size is that size",
  "#play",
  async (tab) => {
    await tab.shows("#puzzle-title", "Today: leek to bean");
    assert.equal(await tab.address, "#play");
    await tab.run(
      () => (globalThis.setClock("2027-03-02T08:00"), document.dispatchEvent(new Event("visibilitychange"))),
    );
    await tab.shows("#puzzle-title", "Today: neck to line");
    await tab.follow("#play?letters=5&steps=3");
    await tab.shows("#puzzle-title", titleOf("--date=2027-03-02 --letters=5 --steps=3"));
    await tab.shows("#puzzle-facts", "Par 3 steps");
  },
  ONCE,
);

scenario(
  "after midnight, each link to today's puzzle leads to the new one",
  "#play",
  async (tab) => {
    const setClock = (time) => tab.run((to) => globalThis.setClock(to), time);
    await tab.hasWords("#rungs", "leek");
    await setClock("2027-03-02T00:01");
    await tab.play("leak");
    await tab.click("Today");
    await tab.shows("#puzzle-title", "Today: neck to line");
    await setClock("2027-03-03T00:01");
    await tab.click("Play");
    await tab.shows("#puzzle-title", "Today: cake to wish");
  },
  ONCE,
);

// It is still February in Greenwich.
scenario(
  "today is the player's own day",
  "#play",
  (tab) => tab.shows("#puzzle-title", "Today: leek to bean"),
  {
    now: "2027-02-28T23:00:00Z",
    before: (page) => page.emulateTimezone("Asia/Tokyo"),
    skip: isFirefox && "its time zone cannot be set for one page",
  },
);

scenario(
  "released addresses still open",
  "#play?date=2026-12-27",
  async (tab) => {
    await tab.shows("#puzzle-title", "27 Dec 2026: dare to beat");
    await tab.play("dart part pert peat beat");
    await tab.shows("#play-status", "Solved in 5 steps: par.");
    await tab.follow("#play?letters=5&steps=4&difficulty=easy&seed=1");
    await tab.shows("#puzzle-title", titleOf("--letters=5 --steps=4 --difficulty=easy --seed=1"));
    await tab.follow("#play?seed=9");
    await tab.shows("#puzzle-title", titleOf("--seed=9"));
    await tab.follow("#play?date=2027-03-01&seed=9&number=3");
    await tab.shows("#puzzle-title", "leek to bean");
    await tab.follow("#play?from=kath&to=bats&letters=5&seed=9");
    await tab.play("bath bats");
    await tab.shows("#play-status", "Solved in 2 steps: par.");
    for (const [query, told] of [
      ["date=<img src=x>", "is not a date"],
      ["letters=many", "needs a whole number"],
      ["from=cat&to=horse", "different lengths"],
    ]) {
      await tab.follow(`#play?${query}`);
      await tab.shows("#play-status", told);
    }
    assert.deepEqual(await tab.all("main img"), []);
  },
  ONCE,
);
