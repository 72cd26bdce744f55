// Answers from the cache, and adds to it each asset that is used. It knows nothing of versions, so it
// serves an open tab of any age. The page does the keeping: see src/offline/versions.ts.
import { DIGEST, DIRECT, isFile, openCache } from "./src/offline/cache.js";

declare const self: ServiceWorkerGlobalScope;

/** vite.config.js lists here the files, besides the page, that have no digest in their names. */
declare const PLAIN_FILES: string[];

const NETWORK_TIMEOUT = 3000;
const folder = self.registration.scope;

async function asset(event: FetchEvent, address: string): Promise<Response> {
  const cache = await openCache(folder);
  const kept = await cache.match(address);
  if (kept) return kept;
  // Firefox reports a refusal as an error of the page, even where the page can do without the file.
  const response = await fetch(address).catch(() => new Response(null, { status: 503 }));
  // The disk may be full.
  if (isFile(response)) event.waitUntil(cache.put(address, response.clone()).catch(() => {}));
  return response;
}

/** Answers from the network if it answers soon enough, and otherwise from the cache. */
async function newest(request: Request, address: string): Promise<Response> {
  const asked = fetch(request);
  const late = new Promise<undefined>((give) => setTimeout(give, NETWORK_TIMEOUT));
  const fresh = await Promise.race([asked.catch(() => undefined), late]);
  if (fresh && fresh.status < 500) return fresh;
  return (await (await openCache(folder)).match(address)) ?? asked;
}

/** Another tab may be of another version, whose files the host no longer has. So only a lone tab tidies. */
async function deleteAllBut(needed: string[]): Promise<void> {
  const cache = await openCache(folder);
  const unneeded = (await cache.keys()).filter(({ url }) => !needed.includes(url));
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => isPage(nameOf(url))).length > 1) return;
  await Promise.all(unneeded.map((request) => cache.delete(request)));
}

/** An address outside the site is left whole, and so is not the name of any file. */
const nameOf = (address: string): string => address.replace(/[?#].*/, "").replace(folder, "");
const isPage = (name: string): boolean => name === "" || name === "index.html";

self.addEventListener("install", () => void self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || request.headers.has(DIRECT)) return;
  const name = nameOf(request.url);
  if (isPage(name)) event.respondWith(newest(request, folder));
  else if (PLAIN_FILES.includes(name)) event.respondWith(newest(request, folder + name));
  else if (/^assets\/[^/]+$/.test(name) && DIGEST.test(name)) event.respondWith(asset(event, folder + name));
});

// A tab that was loaded without this worker is taken over at its first message.
self.addEventListener("message", (event) => {
  const { needed } = event.data as { needed?: string[] };
  event.waitUntil(needed ? deleteAllBut(needed) : self.clients.claim());
});
