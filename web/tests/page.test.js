import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { root, site, start } from "./browser.js";

let session;
before(async () => (session = await start()));
after(() => session.stop());

const native = (...words) => execFileSync(join(root, "build/release/wordladder"), words).toString();
const shows = (page, id, text) => page.locator(id).filter({ hasText: text }).waitFor();
const words = (page, id) => page.locator(`${id} .spoken`).allTextContents();

/** Every scenario must also pass without a page error or an outside request. */
function scenario(name, address, steps, options = {}) {
  test(name, async () => {
    const context = await session.browser.newContext(options);
    const page = await context.newPage();
    page.setDefaultTimeout(15_000);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    context.on("request", (request) => {
      if (!request.url().startsWith(session.origin) || request.method() !== "GET") faults.push(request.url());
    });
    await page.goto(`${session.origin}/${address}`);
    await steps(page);
    assert.deepEqual(faults, []);
    await context.close();
  });
}

// The first line of each page of a worksheet, which must be the same on both sizes of paper.
async function printedTitles(page, ...options) {
  const sheet = await page.context().newPage();
  await sheet.setContent(native("generate", ...options, "--format=html"));
  const titles = [];
  for (const format of ["A4", "Letter"]) {
    const text = execFileSync("pdftotext", ["-", "-"], { input: await sheet.pdf({ format }) });
    titles.push(text.toString().split("\f").slice(0, -1).map((side) => side.split("\n")[0]));
  }
  assert.deepEqual(titles[0], titles[1]);
  return titles[0];
}

test("the whole page is under 1 MB gzipped", () => {
  const sizes = readdirSync(site).map((name) => gzipSync(readFileSync(join(site, name))).length);
  assert.ok(sizes.reduce((a, b) => a + b) < 1_000_000);
});

scenario("answers follow typing, and the back button undoes it", "", async (page) => {
  await shows(page, "#solve-status", "4 steps (5 words). 6 shortest ladders.");
  assert.equal((await words(page, "#route")).join(" "), native("solve", "cold", "warm").trim());
  await page.getByLabel("To", { exact: true }).clear();
  await page.keyboard.type("bolt");
  await shows(page, "#solve-status", "2 steps");
  assert.ok(page.url().endsWith("#solve?from=cold&to=bolt"));
  await page.goBack();
  await shows(page, "#solve-status", "4 steps");
  assert.equal(await page.getByLabel("To", { exact: true }).inputValue(), "warm");
});

scenario("the keyboard alone routes through a word or avoids it", "#solve", async (page) => {
  await page.getByRole("button", { name: "corm", exact: true }).press("Enter");
  await shows(page, "#solve-status", "1 shortest ladder.");
  assert.ok((await words(page, "#route")).includes("corm"));
  await page.getByRole("button", { name: "Stop going through corm" }).press("Enter");
  await shows(page, "#solve-status", "6 shortest ladders");
  await page.getByLabel("route through it").press("ArrowRight");
  await page.getByRole("button", { name: "cord", exact: true }).press("Space");
  await shows(page, "#solve-status", "2 shortest ladders");
  assert.ok(!(await words(page, "#route")).includes("cord"));
});

scenario("no ladder gives the reason and a remedy that works", "#solve?from=cat&to=coats", async (page) => {
  await shows(page, "#solve-status", "different lengths");
  await page.getByRole("button", { name: /^Allow change, add, remove/ }).click();
  await shows(page, "#solve-status", "2 steps");
  assert.ok(await page.getByLabel("add", { exact: true }).isChecked());
});

scenario("the daily puzzle is the command line's, and survives a reload", "#set", async (page) => {
  // Still February in Greenwich, and already March in Tokyo.
  await page.evaluate(() => {
    globalThis.Date = class extends Date {
      constructor(time = "2027-02-28T23:00:00Z") {
        super(time);
      }
    };
  });
  await page.getByRole("link", { name: "Play" }).click();
  const solution = native("generate", "--date", "2027-03-01").trim().split("\t").at(-1).split(" ");
  await shows(page, "#puzzle-title", `Today’s puzzle: ${solution[0]} to ${solution.at(-1)}`);
  const play = async (word, reply) => {
    await page.getByLabel("Next word").fill(word);
    await page.keyboard.press("Enter");
    await shows(page, "#play-status", reply);
  };
  await play("zzzz", "not one");
  await play(solution[1], "after 1 step");
  await play(solution[2], "after 2 steps");
  await page.getByRole("button", { name: "Undo" }).click();
  await page.getByRole("button", { name: "Hint" }).click();
  await shows(page, "#play-status", "Try");
  await page.reload();
  await shows(page, "#play-status", "after 1 step");
  await page.getByRole("button", { name: "Hint" }).click();
  await shows(page, "#play-status", "Try");
  for (const word of solution.slice(2, -1)) await play(word, `At ${word}`);
  await play(solution.at(-1), `Solved in ${solution.length - 1} steps: par, with 1 hint.`);
  assert.deepEqual(await words(page, "#rungs"), solution);
}, { timezoneId: "Asia/Tokyo" });

scenario("a released link keeps its pair, and giving up is remembered", "#play?date=2026-12-27", async (page) => {
  await shows(page, "#puzzle-title", "dare to beat");
  await page.getByRole("button", { name: "Give up" }).click();
  await page.getByRole("button", { name: "Start again" }).click();
  for (const word of ["dart", "part", "pert", "peat", "beat"]) {
    await page.getByLabel("Next word").fill(word);
    await page.keyboard.press("Enter");
  }
  await shows(page, "#play-status", "par, after giving up.");
});

scenario("a new puzzle has the size and difficulty asked for", "#play?from=cold&to=warm", async (page) => {
  await shows(page, "#puzzle-title", "cold to warm");
  await page.locator("#new-form [name=letters]").fill("5");
  await page.locator("#new-form [name=difficulty]").selectOption("hard");
  await page.getByRole("button", { name: "New puzzle" }).click();
  await shows(page, "#puzzle-facts", "(hard)");
  assert.equal((await words(page, "#rungs"))[0].length, 5);
  await page.getByRole("button", { name: "Give up" }).click();
  await shows(page, "#play-status", "One solution");
});

scenario("a worksheet is the command line's, and prints its answers apart", "#set?number=12&seed=7", async (page) => {
  await shows(page, "#set-status", "12 puzzles");
  const answers = await page.frameLocator("#worksheet").locator("li").allTextContents();
  const set = JSON.parse(native("generate", "--number=12", "--seed=7", "--format=json"));
  assert.deepEqual(answers.map((text) => text.split(" (")[0]), set.puzzles.map((p) => p.solution.join(" → ")));
  assert.deepEqual(await printedTitles(page, "--number=12", "--seed=7"), ["Word ladders", "Word ladders", "Answers"]);
});

scenario("8 to 12 clued rungs fit on one page, with a word bank", "", async (page) => {
  for (const steps of [7, 9, 11]) {
    const options = ["--from=cold", "--to=warm", `--steps=${steps}`, "--clues", "--word-bank", "--title=Class 3"];
    assert.deepEqual(await printedTitles(page, ...options), ["Class 3", "Answers"]);
  }
});

scenario("a user's own list is read by the same reader", "#solve?from=hït&to=cog", async (page) => {
  const buffer = gzipSync(Buffer.from("name;latin\nhot;a\ndot;b\ndog;c\n", "utf16le"));
  await page.getByText("Word list:").click();
  await page.getByLabel("File").setInputFiles({ name: "mine.csv.gz", mimeType: "application/gzip", buffer });
  await shows(page, "#list-status", "Choose one with “name” in the column box");
  await page.getByLabel("Column").fill("name");
  await page.keyboard.press("Tab");
  await shows(page, "#solve-status", "4 steps (5 words). 1 shortest ladder.");
  assert.deepEqual(await words(page, "#route"), ["hït", "hot", "dot", "dog", "cog"]);
  await page.getByRole("button", { name: "Use built-in English" }).click();
  await shows(page, "#solve-status", "3 steps");

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.of(0x63, 0xef, 0x74, 10, 0x63, 0xef, 0x67)], "<b>.txt"));
    return transfer;
  });
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await shows(page, "#list-status", "Windows-1252");
  await shows(page, "#route", "cïg");
  assert.equal(await page.locator("#list-name").textContent(), "<b>.txt");
});

scenario("notes and errors name controls that work", "#solve?from=name&to=gate", async (page) => {
  const open = (name, text) =>
    page.getByLabel("File").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.getByText("Word list:").click();
  await open("--column.csv", "name\ngame\ncord\n");
  await shows(page, "#list-status", /2 words[^]*--column.csv, line 1.* use “a word” under First row/);
  await page.getByLabel("First row").selectOption("a word");
  await shows(page, "#list-status", "3 words");
  await open("b.txt", "it's\nhe's\n");
  await shows(page, "#list-status", "“keep punctuation” keeps them");
  await page.getByLabel("keep punctuation").check();
  await shows(page, "#list-status", "2 words");
  await page.getByLabel("keep punctuation").uncheck();
  await open("c.txt", "Animals\n\ncat\ndog\nbat\nrat\nemu\nsea lion\n");
  await shows(page, "#list-status", /5 words[^]*“0” in the skip box[^]*“words” under Read as/);
  await page.getByLabel("Read as").selectOption("words");
  await shows(page, "#list-status", "7 words");
  await page.getByLabel("Skip lines").fill("0");
  await page.keyboard.press("Tab");
  await shows(page, "#list-status", "8 words");
});

scenario("a slip of typing is offered its word", "#solve?from=wrold&to=peace&vocabulary=everyday", async (page) => {
  await page.getByRole("button", { name: "world", exact: true }).click();
  assert.equal(await page.getByLabel("From").inputValue(), "world");
});

scenario("swap is a move", "#solve?from=form&to=from", async (page) => {
  await shows(page, "#solve-status", "steps");
  await page.getByLabel("swap").check();
  await shows(page, "#solve-status", "1 step (2 words)");
});

const markup = "<img src=x onerror=alert(1)>";
scenario("words from the address stay text", `#solve?from=${markup}a&to=${markup}b&avoid=${markup}`, async (page) => {
  await shows(page, "#solve-status", "1 step");
  assert.deepEqual(await page.locator("#graph text").allTextContents(), [`${markup}a`, `${markup}b`]);
  await page.goto(`${session.origin}/#play?date=${markup}`);
  await shows(page, "#play-status", "is not a date");
  assert.equal(await page.locator("img").count(), 0);
});

for (const colorScheme of ["light", "dark"]) {
  scenario(`every page fits a phone and passes axe in ${colorScheme} mode`, "", async (page) => {
    await page.getByText("Word list:").click();
    for (const [name, ready] of [["solve", "#graph svg"], ["play", "#rungs li"], ["set", "#print"]]) {
      await page.goto(`${session.origin}/#${name}`);
      await page.locator(ready).waitFor();
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => globalThis.axe.run({ iframes: false }));
      assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    }
  }, { colorScheme, viewport: { width: 360, height: 740 } });
}
