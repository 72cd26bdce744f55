// Draws the pictures in the docs, from the built page and the command line.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { native, root } from "../../js/tests/native.js";
import { launch, serve, site } from "./browser.js";
import { Tab } from "./tab.js";

const [browser, server] = [await launch(), await serve(site)];
const tab = new Tab(await browser.newPage(), server.origin);
await tab.page.setViewport({ width: 390, height: 700 });
await tab.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);

await tab.load("#play?from=cold&to=warm");
await tab.shows("dialog");
await tab.click("Play");
await tab.play("cord card");
await tab.click("Hint");
await tab.click("Tell me more");
await tab.shows("#play-status", "first letter");
await tab.click("Tell me more");
await tab.shows("#play-status", ":");
await tab.type("wa");
await tab.page.screenshot({ path: join(root, "docs/game.png") });

/** Draws some pages of a PDF side by side, each with a line around it. */
async function draw(name, flags, numbers) {
  const input = Buffer.from(
    native(["generate", ...flags, "--seed=1", "--format=pdf"], "", "latin1"),
    "latin1",
  );
  const pages = numbers.map((number) => {
    const picture = execFileSync(
      "pdftoppm",
      ["-png", "-gray", "-r", "80", "-f", number, "-singlefile", "-"],
      { input },
    );
    return `<img style="border: 1px solid #bbb" src="data:image/png;base64,${picture.toString("base64")}">`;
  });
  const page = await browser.newPage();
  await page.setContent(`<div style="display: flex; width: max-content">${pages.join("")}</div>`);
  await (await page.$("div")).screenshot({ path: join(root, "docs", name) });
}

await draw(
  "worksheet.png",
  ["--from=cold", "--to=warm", "--steps=9", "--clues", "--word-bank", "--title=Class 3"],
  [1],
);
const book = "--number=200 --letters=3-5 --steps=3-7 --rising --clues --book --paper=6x9".split(" ");
await draw("book.png", [...book, "--title=Up the Ladder"], [2, 3]);

await browser.close();
server.close();
