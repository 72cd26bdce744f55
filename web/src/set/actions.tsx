// What a teacher can do with a worksheet.
import { useState } from "preact/hooks";
import { change } from "../address.js";
import type { Slip } from "../worker/material.js";

function save(json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "puzzles.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function SheetActions({ saved }: { saved: string }) {
  const [told, setTold] = useState({ of: "", text: "" });

  async function copyLink(): Promise<void> {
    let text = "Copied. The link opens this very worksheet.";
    try {
      await navigator.clipboard.writeText(location.href);
    } catch {
      text = "Copy the address from your browser’s address bar. It opens this very worksheet.";
    }
    setTold({ of: saved, text });
  }

  return (
    <>
      <div class="row">
        <button id="print" class="primary" onClick={() => print()}>
          Print
        </button>
        <button onClick={copyLink}>Copy its link</button>
        <button title="For the command line, Python and JavaScript" onClick={() => save(saved)}>
          Export as JSON
        </button>
      </div>
      <p role="status" class="status">
        {told.of === saved && told.text}
      </p>
    </>
  );
}

export function Slips({ slips, pairs }: { slips: Slip[]; pairs: string }) {
  const mended = ({ word, meant }: Slip): string =>
    pairs.replace(/[\p{L}\p{M}]+/gu, (typed) =>
      typed.localeCompare(word, "en", { sensitivity: "base" }) ? typed : meant,
    );
  return (
    <div id="slips">
      {slips.map((slip) => (
        <div class="card warning row">
          <b>“{slip.word}” may be misspelt.</b>
          <button onClick={() => change({ pairs: mended(slip) })}>Change it to “{slip.meant}”</button>
        </div>
      ))}
    </div>
  );
}
