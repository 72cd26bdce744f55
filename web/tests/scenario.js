// Each scenario has a new visitor, and a site that sends the page's security policy as a header. It
// must pass with no error on the page, and nothing that the policy refuses.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { holdServiceWorker, isFirefox, launch, serve, site } from "./browser.js";
import { Tab } from "./tab.js";

export const policy = /Content-Security-Policy"\s+content="([^"]+)"/.exec(
  readFileSync(join(site, "index.html"), "utf8"),
)[1];
export const PHONE = { width: 390, height: 740 };
/** A test of the page's own logic, or of files alone, is not worth the time of a second browser. */
export const ONCE = { skip: isFirefox && "it is the same in every browser" };

/** With this stored, the controls stay in English beside the words of any language. */
export const ENGLISH_CONTROLS = { "wordladder-controls": "en" };

const browser = await launch();
after(() => browser.close());

// The clock runs on from `now`, and a test may move it. The daily puzzle of that day is leek to bean.
function prepare(now, stored) {
  if (location.protocol !== "http:") return;
  if (!sessionStorage.prepared) {
    for (const [key, value] of Object.entries(stored)) if (!(key in localStorage)) localStorage[key] = value;
    sessionStorage.prepared = true;
  }
  const RealDate = Date;
  const shift = () => Number((sessionStorage.shift ??= RealDate.parse(now) - RealDate.now()));
  globalThis.setClock = (time) => (sessionStorage.shift = RealDate.parse(time) - RealDate.now());
  globalThis.Date = class extends RealDate {
    constructor(time = Date.now()) {
      super(time);
    }
    static now() {
      return RealDate.now() + shift();
    }
  };
}

// With LAG set, each request to the worker waits up to so many milliseconds. That brings out a test, or
// a part of the page, that counts on when an answer comes.
const LAG = Number(process.env.LAG ?? 0);

function delayWorker(lag) {
  const send = Worker.prototype.postMessage;
  let queue = Promise.resolve();
  Worker.prototype.postMessage = function (message) {
    const due = new Promise((go) => setTimeout(go, Math.random() * lag));
    queue = queue.then(() => due).then(() => send.call(this, message));
  };
}

export function scenario(name, address, steps, options = {}) {
  const {
    now = "2027-03-01T12:00",
    viewport = { width: 1100, height: 800 },
    isNewcomer,
    goesOffline,
    before,
    skip,
  } = options;
  const stored = { ...(isNewcomer ? {} : { "wordladder-rules-seen": "1" }), ...options.stored };
  test(name, { skip }, async (context) => {
    const faults = [];
    const visit = async (server, address) => {
      const page = await browser.newPage();
      context.after(() => page.close());
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (line) => /Content.Security/i.test(line.text()) && faults.push(line.text()));
      await page.setViewport(viewport);
      await page.evaluateOnNewDocument(prepare, now, stored);
      if (LAG > 0) await page.evaluateOnNewDocument(delayWorker, LAG);
      if (!goesOffline) await holdServiceWorker(page);
      await before?.(page);
      await page.goto(`${server.origin}/${address}`);
      return new Tab(page, server.origin);
    };
    const newSite = async () => {
      const server = await serve(site, { "content-security-policy": policy });
      context.after(server.close);
      return server;
    };
    const server = await newSite();
    await steps(await visit(server, address), {
      server,
      otherTab: (address) => visit(server, address),
      otherVisitor: async (address) => visit(await newSite(), address),
    });
    assert.deepEqual(faults, []);
  });
}
