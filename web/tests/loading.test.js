// What the page loads, under what policy, and in what browsers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { test } from "node:test";
import { root } from "../../js/tests/native.js";
import { gzippedSize, site, TYPES } from "./browser.js";
import { ONCE, policy, scenario } from "./scenario.js";

for (const [address, answer] of [
  ["", "#route li"],
  ["#play", "#rungs li"],
  ["#set", "#print"],
]) {
  scenario(
    `"${address}" answers after under 1 MB, gzipped`,
    "icon.svg",
    async (tab, { server }) => {
      // The worksheet's font is asked for once the sheet is shown. Here it never comes.
      server.faults.set("Andika", () => {});
      await tab.load(address);
      await tab.shows(answer);
      const size = gzippedSize(server.served.filter((name) => !/Andika|favicon/.test(name)));
      assert.ok(size > 800_000 && size < 1_000_000, `${size} bytes`);
    },
    ONCE,
  );
}

scenario("the engine starts when the security policy is a header", "", async (tab) => {
  assert.doesNotMatch(policy, /'unsafe-eval'/);
  assert.equal(await tab.run(async () => (await fetch("")).headers.get("content-security-policy")), policy);
  await tab.shows("#solve-status", "4 steps");
});

test("every file of the site and the package has an ending that IIS serves", ONCE, () => {
  const files = [site, join(root, "js/dist")]
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile());
  // Type declarations end in .ts, which IIS serves as a video.
  const refused = files.filter(({ name }) => !TYPES[extname(name)] && !name.endsWith(".d.ts"));
  assert.deepEqual(
    refused.map(({ name }) => name),
    [],
  );
});

test("the site credits what it contains, and has the source of its lists", ONCE, () => {
  const notice = readFileSync(join(site, "NOTICE.txt"), "utf8");
  for (const wanted of [
    /Copyright .* The Emscripten Authors/,
    /Copyright .* Rich Felker/,
    /Apache License\s+Version 2.0, January 2004/,
    /Reserved Font Names "Andika"[^]*SIL OPEN FONT LICENSE/,
    /GNU GENERAL PUBLIC LICENSE/,
    /Björn Jacke\s+GPL, version 2 or 3/,
    ...["igerman98", "libreoffice-dictionaries", "hunspell-fr", "onboard"].map((name) =>
      RegExp(` ${name}=\\d`),
    ),
  ]) {
    assert.match(notice, wanted);
  }
  const packed = execFileSync("tar", ["-tf", join(site, "lists-source.tar.gz")]).toString();
  for (const name of ["data/de/levels.txt", "tools/language/main.cpp", "cmake/Languages.cmake"]) {
    assert.ok(packed.includes(name), name);
  }
});

const OLD_BROWSERS = {
  "no WebAssembly": () => delete globalThis.WebAssembly,
  "no exceptions in it": () => (WebAssembly.validate = () => false),
  "no module workers": () => (globalThis.Worker = function () {}),
  "no Intl.Segmenter": () => delete Intl.Segmenter,
  "no dialogs": () => delete globalThis.HTMLDialogElement,
};

scenario("a browser that cannot run the page is told so", "", async (tab, { server }) => {
  const shown = () => tab.run(() => document.body.innerText.trim());
  const isTold = async (why) => {
    await tab.load("");
    assert.match(await shown(), /^This page could not start/, why);
  };
  await tab.shows("#route", "warm");
  assert.doesNotMatch(await shown(), /could not start/);
  tab.page.removeAllListeners("pageerror");

  for (const [why, age] of Object.entries(OLD_BROWSERS)) {
    const { identifier } = await tab.page.evaluateOnNewDocument(age);
    await isTold(why);
    await tab.page.removeScriptToEvaluateOnNewDocument(identifier);
  }
  const send = (type, text) => (response, body) =>
    response.setHeader("content-type", type).end(text(`${body}`));
  server.faults.set(
    "assets/index",
    send("text/javascript", (code) => `${code} @@`),
  );
  await isTold("unknown syntax");
  server.faults.clear();
  server.faults.set(
    "index.html",
    send("text/html", (html) => html.replace('"module"', '"unknown"')),
  );
  await isTold("no modules");
});
