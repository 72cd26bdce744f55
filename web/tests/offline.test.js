// What the page does without the network, and when its host gets a new version.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { isFirefox, serve, site, WORKER_LIFE } from "./browser.js";
import { scenario } from "./scenario.js";
import { eventually, scratch } from "./tab.js";

// The page's heartbeat is hurried in Firefox, where the service worker's life is short here. In
// Chromium it would keep an old worker busy, and so hold up the next.
function hurryIntervals() {
  const repeat = setInterval;
  globalThis.setInterval = (work, delay) => repeat(work, Math.min(delay, 250));
}

const offline = (name, address, steps, options) =>
  scenario(name, address, steps, {
    ...options,
    goesOffline: true,
    before: (page) => isFirefox && page.evaluateOnNewDocument(hurryIntervals),
  });

const keptFiles = (tab) =>
  tab.run(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url).join("\n");
  });

async function worksOffline(tab, notice = "now works offline") {
  await tab.shows("#offline", notice);
  await eventually(async () => assert.ok(await tab.run(() => !!navigator.serviceWorker.controller)));
}

// The page holds a lock for as long as it is keeping files.
const stopsKeeping = (tab) =>
  eventually(async () => assert.deepEqual((await tab.run(() => navigator.locks.query())).held, []));

async function keepEverything(tab) {
  await tab.click("Use it offline");
  await tab.click("Keep everything now…");
}

async function showsMeaning(tab) {
  await tab.click("cold");
  await tab.shows("dialog .senses", "temperature");
}

offline(
  "a game, its clues and its language work offline after one visit",
  "#play?language=es",
  async (tab, { server }) => {
    const title = await tab.shows("#puzzle-title", "Hoy");
    await worksOffline(tab, "ya funciona sin conexión");
    assert.ok(!server.served.some((name) => /meanings|\/fr\./.test(name)));
    server.close();
    await tab.load("#play?language=es");
    await tab.shows("#puzzle-title", title);
    await tab.shows("#offline", "ya funciona sin conexión");
    await tab.click("Fichas");
    await tab.shows("#set-status", "12 retos");
    await tab.load("#play?clues=1");
    await tab.shows("#clue", "Change the third letter");
    await tab.play("leak beak bean");
    await tab.shows("#result", /Solved in 3 steps[^]*Check the connection/);
    await tab.select("Language of the words", "Français");
    await tab.shows("#play-status", "Check the connection");
  },
);

offline(
  "everything can be kept, and used meanwhile, on a slow connection",
  "#solve",
  async (tab, { server }) => {
    await worksOffline(tab);
    const stalled = [];
    const stall = (response, body) => {
      response.setHeader("content-type", "application/octet-stream").write(body.subarray(0, 10_000));
      stalled.push(() => response.end(body.subarray(10_000)));
    };
    server.faults.set("de.bases", stall).set("meanings", stall);
    await keepEverything(tab);
    await (await tab.control("cold")).click();
    await eventually(() => assert.equal(stalled.length, 2));
    if (isFirefox) await pause(WORKER_LIFE + 1500);
    server.faults.clear();
    for (const finish of stalled) finish();
    await tab.shows("dialog .senses", "temperature");
    await tab.shows("#offline", "Everything is kept");
    server.close();
    await tab.reload();
    await showsMeaning(tab);
    await tab.load("index.html#solve?language=de");
    await tab.shows("#route", "Maus");
  },
);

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

/** Replaces `folder` with the built site, in which every asset has the digest `version1` or the like. */
function deploy(folder, version) {
  rmSync(folder, { recursive: true, force: true });
  cpSync(site, folder, { recursive: true });
  const assets = readdirSync(join(folder, "assets"));
  // Only its digest tells some code from other code, so that stays as part of the name.
  const renamed = (name) =>
    name.replace(/(-[\w-]{8})\./, `${/\.(js|css)$/.test(name) ? "$1" : ""}-version${version}.`);
  for (const name of readdirSync(folder, { recursive: true }).filter((each) => /\.(js|html)$/.test(each))) {
    const text = readFileSync(join(folder, name), "utf8");
    const changed = assets.reduce((result, asset) => result.replaceAll(asset, renamed(asset)), text);
    writeFileSync(join(folder, name), name.endsWith(".js") ? `${changed}\n// ${version}` : changed);
  }
  for (const name of assets) renameSync(join(folder, "assets", name), join(folder, "assets", renamed(name)));
}

/** Its host has version 1, in a folder with the same name as one of the site's own. */
function hosted(name, steps) {
  offline(name, "icon.svg", async (tab, { otherTab }) => {
    const top = mkdtempSync(join(scratch, "host"));
    const release = (version) => deploy(join(top, "assets"), version);
    release(1);
    const host = await serve(top);
    const atHost = (each) => Object.assign(each, { origin: `${host.origin}/assets` });
    const newTab = async () => atHost(await otherTab("icon.svg"));
    await steps(atHost(tab), { host, release, newTab }).finally(host.close);
  });
}

const versionOf = (tab) =>
  tab.run(() => Number(/version(\d)/.exec(document.querySelector("[type=module]").src)[1]));

hosted(
  "a new version keeps what was kept, and spares the files of an open tab",
  async (old, { host, release, newTab }) => {
    await old.load("#solve?language=es");
    await worksOffline(old, "ya funciona sin conexión");
    await old.follow("#solve");
    await showsMeaning(old);
    await eventually(async () => assert.match(await keptFiles(old), /meanings/));
    await stopsKeeping(old);

    release(2);
    const tab = await newTab();
    await tab.load("#solve");
    await worksOffline(tab);
    await old.page.bringToFront();
    await old.follow("#play?clues=1");
    await old.shows("#clue", "Change the third letter");

    await old.page.goto("about:blank");
    await tab.page.bringToFront();
    await tab.reload();
    await eventually(async () => assert.doesNotMatch(await keptFiles(tab), /version1|\/fr\./));
    host.close();
    await tab.reload();
    assert.equal(await versionOf(tab), 2);
    await showsMeaning(tab);
    await tab.load("#solve?language=es");
    await tab.shows("#route", "gato");
  },
);

hosted(
  "an update that fails claims nothing, and leaves the kept version whole",
  async (tab, { host, release }) => {
    await tab.load("#solve");
    await keepEverything(tab);
    await tab.shows("#offline", "Everything is kept");
    release(2);

    const givesUp = async (file, fault, visit) => {
      let wasRefused = false;
      host.faults.set(file, (response, body) => {
        const isVisit = response.req.headers.accept.includes("text/html");
        if (isVisit) return response.setHeader("content-type", "text/html").end(body);
        wasRefused = true;
        fault(response);
      });
      await visit();
      await eventually(() => assert.ok(wasRefused, `${file} was not asked for`));
      await stopsKeeping(tab);
      await tab.lacks("#offline");
      host.faults.clear();
    };
    const unavailable = (response) => response.writeHead(503).end();
    const frontPage = (response) => response.setHeader("content-type", "text/html").end("<p>Welcome");
    await givesUp("index.html", unavailable, () => tab.load("#solve"));
    await givesUp("de.bases", frontPage, () => tab.follow("#solve?language=es"));

    host.faults.set("", unavailable);
    await tab.load("#solve?language=de");
    await tab.shows("#route", "Maus");
    assert.equal(await versionOf(tab), 1);
    host.faults.clear();

    await tab.load("#solve");
    await tab.shows("#offline", "Everything is kept");
    host.close();
    await tab.load("#solve?language=fr");
    await tab.shows("#route", "chat");
    assert.equal(await versionOf(tab), 2);
  },
);
