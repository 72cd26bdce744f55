// What the page loads, under what policy, and what it does without the network.
import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzippedSize, isFirefox, serve, site } from "./browser.js";
import { policy, scenario } from "./scenario.js";
import { eventually, scratch } from "./tab.js";

for (const [address, answer] of [
  ["", "#route li"],
  ["#play", "#rungs li"],
  ["#set", "#print"],
]) {
  scenario(`"${address}" answers after under 1 MB, gzipped`, address, async (tab, { server }) => {
    await tab.shows(answer);
    const size = gzippedSize(server.served);
    assert.ok(size > 800_000 && size < 1_000_000, `${size} bytes`);
  });
}

scenario("the engine starts when the security policy is a header", "", async (tab) => {
  assert.doesNotMatch(policy, /'unsafe-eval'/);
  assert.equal(await tab.run(async () => (await fetch("")).headers.get("content-security-policy")), policy);
  await tab.shows("#solve-status", "4 steps");
});

const offline = (name, address, steps, options) =>
  scenario(name, address, steps, { ...options, goesOffline: true });

offline(
  "a game, its clues and its language work offline after one visit",
  "#play?language=es",
  async (tab, { server }) => {
    const title = await tab.shows("#puzzle-title", "Today");
    await tab.shows("#offline", "now works offline");
    await eventually(async () => assert.ok(await tab.run(() => !!navigator.serviceWorker.controller)));
    assert.ok(!server.served.some((name) => /meanings|\/fr-/.test(name)));
    server.close();
    await tab.load("#play?language=es");
    await tab.shows("#puzzle-title", title);
    await tab.load("#play?clues=1");
    await tab.shows("#clue", "Change the third letter");
    await tab.play("leak beak bean");
    await tab.shows("#result", /Solved in 3 steps[^]*Check the connection/);
    await tab.select("Language of the words", "Français");
    await tab.shows("#play-status", "Check the connection");
  },
);

offline("everything can be kept for use offline", "#solve", async (tab, { server }) => {
  await tab.click("Use it offline");
  await tab.click("Keep everything now…");
  await tab.shows("#offline", "Everything is kept");
  server.close();
  await tab.reload();
  await tab.click("cold");
  await tab.shows("dialog .senses", "temperature");
  await tab.load("index.html#solve?language=de");
  await tab.shows("#route", "maus");
});

offline(
  "the browser can install it",
  "#play",
  async (tab) => {
    await tab.shows("#offline");
    const session = await tab.page.createCDPSession();
    assert.deepEqual(await session.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
  },
  { skip: isFirefox && "only Chromium can be asked" },
);

offline(
  "in a folder of its host, a new version takes the place of the one that is kept",
  "icon.svg",
  async (tab) => {
    const folder = join(scratch, "host/ladders");
    cpSync(site, folder, { recursive: true });
    const host = await serve(join(scratch, "host"));
    const isKept = (name) => tab.run(async (address) => !!(await caches.match(address)), `assets/${name}`);
    const style = readdirSync(join(folder, "assets")).find((name) => name.endsWith(".css"));
    try {
      await tab.page.goto(`${host.origin}/ladders/#solve`);
      await tab.shows("#offline");
      assert.ok(await isKept(style));

      renameSync(join(folder, "assets", style), join(folder, "assets/new.css"));
      for (const path of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
        writeFileSync(path, readFileSync(path, "utf8").replace(style, "new.css"));
      }
      await tab.reload();
      await eventually(async () => assert.ok(!(await isKept(style))));
    } finally {
      host.close();
    }
    await tab.reload();
    await tab.shows("#route", "warm");
    assert.ok(await tab.run(() => document.querySelector('[href$="new.css"]').sheet.cssRules.length > 10));
  },
);
