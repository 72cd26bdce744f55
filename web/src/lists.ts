// Opens the user's own word list, by the file chooser or by dropping it.
import { byId, field, plural, sentence } from "./dom.js";
import { ask } from "./engine.js";
import type { Report } from "./protocol.js";

const form = byId<HTMLFormElement>("list-form");
const status = byId("list-status");

function describe({ words, lists: [list] }: Report, notes: string[]): string {
  const skips = list?.skipped.map(({ reason, count }) => `${count.toLocaleString("en")} (${reason})`);
  const lines = [`${plural(words, "word")}; ${list?.format}.`, ...notes];
  if (skips?.length) lines.push(`Skipped ${skips.join(", ")}.`);
  return lines.join("\n");
}

export function watchLists(onChange: () => void): void {
  let files: File[] = [];

  async function open(): Promise<void> {
    const affixes = files.find((file) => /\.aff$/i.test(file.name));
    const [list, ...others] = files.filter((file) => file !== affixes);
    if (!list && !affixes) return;
    byId<HTMLDetailsElement>("lists").open = true;
    status.textContent = "Reading…";
    try {
      if (!list || others.length) throw new Error("Give one list, or a .dic file with its .aff file.");
      const { report, notes } = await ask("openList", {
        name: list.name,
        content: await list.arrayBuffer(),
        affixes: (await affixes?.arrayBuffer()) ?? new ArrayBuffer(0),
        readAs: field(form, "read-as").value,
        separator: field(form, "separator").value,
        skip: field(form, "skip").value,
        column: field(form, "column").value.trim(),
        encoding: field(form, "encoding").value.trim(),
        firstRow: field(form, "first-row").value,
        ranked: field(form, "ranked").checked,
        keepPunctuation: field(form, "keep-punctuation").checked,
      });
      byId("list-name").textContent = list.name;
      status.textContent = describe(JSON.parse(report) as Report, notes);
      onChange();
    } catch (error) {
      status.textContent = sentence(error);
      status.scrollIntoView({ block: "nearest" });
    }
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", (event) => {
    const chosen = (event.target as HTMLInputElement).files;
    if (chosen?.length) files = [...chosen];
    void open();
  });
  form.addEventListener("reset", () => {
    files = [];
    byId("list-name").textContent = "built-in English";
    status.textContent = "";
    void ask("useEnglish", null).finally(onChange);
  });
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type !== "drop") return;
      files = [...event.dataTransfer.files];
      void open();
    });
  }
}
