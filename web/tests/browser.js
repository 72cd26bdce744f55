// Serves the built page on this machine, and opens it in the system's Chromium.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const site = join(root, "build/web/site");
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

export async function start() {
  const server = createServer(async (request, response) => {
    const name = basename(request.url) || "index.html";
    const body = await readFile(join(site, name)).catch(() => null);
    response.writeHead(body ? 200 : 404, { "content-type": types[extname(name)] ?? "text/plain" });
    response.end(body);
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  const find = "command -v chromium || command -v chromium-browser";
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", find]).toString().trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  const stop = async () => {
    await browser.close();
    server.close();
  };
  return { browser, origin: `http://127.0.0.1:${server.address().port}`, stop };
}
