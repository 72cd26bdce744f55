// The Set page.
import { go, puzzleRequest, rewrite, seeded } from "./address.js";
import { byId, plural, sentence } from "./dom.js";
import { ask } from "./engine.js";

const form = byId<HTMLFormElement>("set-form");
const frame = byId<HTMLIFrameElement>("worksheet");
const download = byId<HTMLAnchorElement>("download");

form.addEventListener("submit", (event) => {
  event.preventDefault();
  go("set", seeded(form));
});
byId("print").addEventListener("click", () => frame.contentWindow?.print());

export async function showWorksheet(address: URLSearchParams): Promise<void> {
  if (!address.has("seed")) {
    for (const [name, value] of seeded(form)) {
      if (!address.has(name)) address.set(name, value);
    }
    rewrite("set", address);
  }
  document.title = "Worksheet · Word ladders";
  try {
    const request = puzzleRequest(address, form);
    const { html, json, count } = await ask("worksheet", request);
    // Loading the frame instead would add an entry to the history.
    const sheet = new DOMParser().parseFromString(html, "text/html");
    frame.contentDocument?.documentElement.replaceWith(sheet.documentElement);
    URL.revokeObjectURL(download.href);
    download.href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
    byId("sheet").hidden = false;
    byId("set-status").textContent =
      count < request.number
        ? `This list has only ${plural(count, "such fair puzzle")}.`
        : `${plural(count, "puzzle")}, with the answers on their own page.`;
  } catch (error) {
    byId("sheet").hidden = true;
    byId("set-status").textContent = sentence(error);
  }
}
