// Keeps the page for use offline. What a daily game needs is kept at once, and any other file when it
// is first used or the page asks for it.
declare const self: ServiceWorkerGlobalScope;

/** Every file of the site; see vite.config.js. Each in assets/ has a digest in its name. */
declare const FILES: string[];

const ON_DEMAND = /\.(meanings|bases)$|\/(?!en-)[a-z]+-[^/]*\.words$|^NOTICE/;
const PATIENCE = 3000;

const addressOf = (file: string): string => new URL(file, self.registration.scope).href;
const addresses = new Set(FILES.map(addressOf));
const openCache = (): Promise<Cache> => caches.open(`wordladder ${self.registration.scope}`);

async function fetchAndKeep(address: string, cache: Cache): Promise<Response> {
  const response = await fetch(address, address.includes("/assets/") ? {} : { cache: "no-cache" });
  // Some hosts answer for a missing file with their front page.
  const isPage = response.headers.get("content-type")?.includes("html") ?? false;
  if (response.ok && !response.redirected && isPage === address.endsWith("/")) {
    await cache.put(address, response.clone()).catch(() => {}); // The disk may be full.
  }
  return response;
}

async function keep(wanted: string[], afresh: (address: string) => boolean = () => false): Promise<void> {
  const cache = await openCache();
  for (const address of wanted) {
    if (afresh(address) || !(await cache.match(address))) await fetchAndKeep(address, cache);
    if (!(await cache.match(address))) throw new Error(`${address} could not be kept`);
  }
}

async function fromCache(address: string): Promise<Response> {
  const cache = await openCache();
  return (await cache.match(address)) ?? fetchAndKeep(address, cache);
}

/** The newest page if the network has it soon enough; else the one whose files are kept. */
async function page(request: Request): Promise<Response> {
  const late = new Promise<undefined>((give) => setTimeout(give, PATIENCE));
  const fresh = await Promise.race([fetch(request).catch(() => undefined), late]);
  return fresh && fresh.status < 500 ? fresh : fromCache(addressOf(""));
}

self.addEventListener("install", (event) => {
  // The page is last, so that it is never kept without its files.
  const files = [...FILES.filter((file) => !ON_DEMAND.test(file) && file !== "index.html"), ""];
  event.waitUntil(
    keep(files.map(addressOf), (address) => !address.includes("/assets/")).then(() => self.skipWaiting()),
  );
});

self.addEventListener("activate", (event) => {
  const tidy = async (): Promise<void> => {
    const cache = await openCache();
    for (const { url } of await cache.keys()) {
      if (!addresses.has(url) && url !== addressOf("")) await cache.delete(url);
    }
    await self.clients.claim();
  };
  event.waitUntil(tidy());
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (address === addressOf("") || address === addressOf("index.html"))
    event.respondWith(page(event.request));
  else if (addresses.has(address)) event.respondWith(fromCache(address));
});

// The page sends a pattern of names, and hears whether those files are now kept.
self.addEventListener("message", (event) => {
  const files = FILES.filter((file) => file.startsWith("assets/") && (event.data as RegExp).test(file));
  const reply = (kept: boolean) => () => event.ports[0]?.postMessage(kept);
  event.waitUntil(keep(files.map(addressOf)).then(reply(true), reply(false)));
});

export {};
