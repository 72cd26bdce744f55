// Shows the page that the address names.
import { currentAddress } from "./address.js";
import { byId } from "./dom.js";
import { watchLists } from "./lists.js";
import { showPlay } from "./play.js";
import { showSolve } from "./solve.js";
import { showWorksheet } from "./worksheet.js";

type Show = (query: URLSearchParams, stale: () => boolean) => Promise<void>;
const pages = new Map<string, Show>([
  ["solve", showSolve],
  ["play", showPlay],
  ["set", showWorksheet],
]);

let busy = false;
let stale = false;

// One address at a time: those that come and go meanwhile, as in fast typing, are never asked.
async function show(): Promise<void> {
  stale = true;
  if (busy) return;
  busy = true;
  while (stale) {
    stale = false;
    const { page, query } = currentAddress();
    const shown = pages.has(page) ? page : "solve";
    for (const name of pages.keys()) {
      byId(`${name}-page`).hidden = name !== shown;
      const link = document.querySelector(`nav [href="#${name}"]`);
      if (link) link.ariaCurrent = name === shown ? "page" : null;
    }
    await pages.get(shown)?.(query, () => stale);
  }
  busy = false;
}

for (const slot of document.querySelectorAll("slot")) {
  slot.replaceWith(byId<HTMLTemplateElement>(slot.name).content.cloneNode(true));
}
for (const input of document.querySelectorAll<HTMLInputElement>("input.word")) {
  Object.assign(input, { autocomplete: "off", autocapitalize: "none", spellcheck: false, dir: "auto" });
}
addEventListener("hashchange", () => void show());
watchLists(() => void show());
void show();
