// Draws the README's two pictures from the built page.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../../js/tests/native.js";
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

await tab.follow("#set?kind=pairs&pairs=cold+warm&steps=9&clues=1&bank=1&title=Class+3&seed=1");
await tab.shows("#set-status", "1 puzzle");
const input = await tab.page.pdf({ format: "A4" });
execFileSync("pdftoppm", ["-png", "-gray", "-r", "70", "-singlefile", "-", join(root, "docs/worksheet")], {
  input,
});

await browser.close();
server.close();
