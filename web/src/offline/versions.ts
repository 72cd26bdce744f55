// Keeps the host's newest version of the site for use offline.
//
// A page lists the files of its version, and replaces the kept page only when they are in the cache.
// So an update that fails at any point leaves the earlier version whole. The page does this itself,
// because a browser stops a service worker whose task takes long.
import { DIGEST, DIRECT, isFile, openCache } from "./cache.js";
import { newestWorker, registered } from "./register.js";

/** ../../vite.config.js writes this list of a version's files into its page. */
interface Files {
  essential: string[];
  all: string[];
}

/** Chooses files by the names that the package has for them, such as `es.words`. */
export type Wanted = (name: string) => boolean;

export type Kept = "nothing" | "some" | "all";

const folder = new URL(".", location.href).href;
const nameOf = (file: string): string => file.replace(DIGEST, "").replace(/^.*\/|\.bin$/g, "");
const listIn = (page: Document): string | undefined => page.getElementById("files")?.textContent;

function filesOf(page: Document): Files | undefined {
  const list = listIn(page);
  return list ? (JSON.parse(list) as Files) : undefined;
}

const parse = (html: string): Document => new DOMParser().parseFromString(html, "text/html");
const download = (address: string): Promise<Response> =>
  fetch(address, { cache: "no-cache", headers: { [DIRECT]: "1" } });

async function contentsOf(cache: Cache) {
  const html = (await (await cache.match(folder))?.text()) ?? "";
  const page = parse(html);
  const files = filesOf(page);
  const held = (await cache.keys()).map(({ url }) => url.slice(folder.length));
  const has = (some?: string[]) => some?.every((file) => held.includes(file));
  const kept: Kept = has(files?.all) ? "all" : has(files?.essential) ? "some" : "nothing";
  return { html, held, kept, isThisVersion: listIn(page) === listIn(document) };
}

/** Returns the files of the version that is now kept. */
async function renew(cache: Cache, wanted: Wanted): Promise<string[]> {
  const response = await download(location.href);
  const html = await response.text();
  const files = filesOf(parse(html));
  if (!response.ok || !files) throw new Error("The host did not send the page.");

  // What was kept in any version is kept in this one.
  const before = await contentsOf(cache);
  const names = before.held.map(nameOf);
  const isWanted: Wanted = (name) => before.kept === "all" || names.includes(name) || wanted(name);
  for (const file of files.all) {
    if (!files.essential.includes(file) && !isWanted(nameOf(file))) continue;
    const isUnchanged = DIGEST.test(file) || html === before.html;
    if (isUnchanged && (await cache.match(folder + file))) continue;
    const content = await download(folder + file);
    if (!isFile(content)) throw new Error(`The host did not send ${file}.`);
    await cache.put(folder + file, content);
  }
  // It is made anew, since a response that was redirected cannot answer a navigation.
  await cache.put(folder, new Response(html, { headers: response.headers }));
  return files.all;
}

/** Tells how much now works offline. It counts another version only if that is the host's newest. */
export async function keep(wanted: Wanted): Promise<Kept> {
  const registration = await registered;
  if (!registration) return "nothing";
  const keepAlone = async (): Promise<Kept> => {
    const cache = await openCache(folder);
    try {
      const worker = await newestWorker(registration);
      const needed = ["", ...(await renew(cache, wanted)), ...(filesOf(document)?.all ?? [])];
      worker.postMessage({ needed: needed.map((file) => folder + file) });
      return (await contentsOf(cache)).kept;
    } catch {
      const { kept, isThisVersion } = await contentsOf(cache);
      return isThisVersion && registration.active ? kept : "nothing";
    }
  };
  // The browser may refuse the cache.
  return navigator.locks.request(`wordladder ${folder}`, keepAlone).catch(() => "nothing");
}
