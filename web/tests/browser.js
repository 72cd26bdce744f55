// Serves a folder on this machine, and starts the system's Chromium, or its Firefox.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import puppeteer from "puppeteer-core";
import { root } from "../../js/tests/native.js";

export const site = join(root, "build/web/site");
export const isFirefox = process.env.WORDLADDER_BROWSER === "firefox";

/** Firefox lets a service worker run so long after an event. Outside these tests it is a minute. */
export const WORKER_LIFE = 5000;

/** Each of these endings is in the default MIME map of IIS 10, which refuses any that is not. */
export const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".bin": "application/octet-stream",
  ".gz": "application/x-gzip",
};

const usedPorts = new Set();

/** The system may offer a closed port again, and the browser would still hold that origin's storage. */
async function listenOnNewPort(server) {
  for (;;) {
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = server.address();
    if (!usedPorts.has(port)) {
      usedPorts.add(port);
      return port;
    }
    await once(server.close(), "close");
  }
}

/**
 * Each server is an origin of its own, and so has storage of its own. `served` has the files asked for.
 * `faults` maps a part of a file's name to a function that answers in the server's place.
 */
export async function serve(folder, headers = {}) {
  const served = [];
  const faults = new Map();
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://site").pathname.replace(/\/$/, "/index.html").slice(1);
    served.push(name);
    const body = await readFile(join(folder, name)).catch(() => null);
    const fault = [...faults].find(([part]) => name.includes(part))?.[1];
    if (fault) return fault(response, body);
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[extname(name)] ?? "application/octet-stream",
      "cache-control": "no-store",
      ...headers,
    });
    response.end(body);
  });
  const port = await listenOnNewPort(server);
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin: `http://127.0.0.1:${port}`, served, faults, close };
}

function onPath(...names) {
  return execFileSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")])
    .toString()
    .trim();
}

export function launch() {
  if (isFirefox) {
    const executablePath = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");
    const extraPrefsFirefox = {
      "dom.serviceWorkers.idle_timeout": 1000,
      "dom.serviceWorkers.idle_extended_timeout": WORKER_LIFE - 1000,
      // Starting a process for each tab, and drawing often, would take a fifth of the tests' time.
      "fission.autostart": false,
      "dom.ipc.processCount": 1,
      "dom.ipc.keepProcessesAlive.web": 1,
      "dom.ipc.processPrelaunch.enabled": false,
      "layout.frame_rate": 20,
    };
    return puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  }
  const args = ["--disable-quic", "--disable-gpu", "--disable-component-update"];
  // Each of these starts a process that no test uses.
  args.push(
    "--disable-features=SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton",
  );
  if (process.getuid?.() === 0) args.push("--no-sandbox"); // It will not start as root otherwise.
  return puppeteer.launch({
    // The shell has no window to draw, which spares a quarter of the work.
    executablePath: process.env.CHROMIUM ?? onPath("chromium-headless-shell", "chromium", "chromium-browser"),
    args,
  });
}

/** Adds up the sizes of these files of the site, each gzipped as a server would send it. */
export function gzippedSize(served) {
  return [...new Set(served)].reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0);
}

/** The service worker starts a second after the first answer, and then loads files that most tests have no use for. */
export function holdServiceWorker(page) {
  return page.evaluateOnNewDocument(() => {
    if (navigator.serviceWorker) navigator.serviceWorker.register = () => new Promise(() => {});
  });
}
