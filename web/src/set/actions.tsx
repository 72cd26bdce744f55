// Prints, exports or links to a worksheet. Each action takes in what the teacher has just typed, and
// waits for the sheet that it gives.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { change } from "../address.js";
import { download } from "../parts/download.js";
import { commitTyping } from "../parts/fields.js";
import { t } from "../translation/translate.js";
import type { Slip } from "../worker/set.js";

const ACTIONS = {
  print: () => print(),
  export: (saved: string) => download("puzzles.json", new Blob([saved], { type: "application/json" })),
};

/** While `stale` is true, `saved` is the sheet before. If no new sheet follows, the action is dropped. */
export function SheetActions({ saved, stale }: { saved: string; stale: boolean }) {
  const [wanted, setWanted] = useState<keyof typeof ACTIONS>();
  const [told, setTold] = useState({ of: "", text: "" });

  function request(action: keyof typeof ACTIONS): void {
    commitTyping();
    setWanted(action);
  }

  useEffect(() => {
    if (!wanted || stale) return;
    setWanted(undefined);
    ACTIONS[wanted](saved);
  }, [wanted, stale]);

  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const command = /Mac|iP/.test(navigator.platform) ? event.metaKey : event.ctrlKey;
      if (event.key !== "p" || !command || event.altKey || event.shiftKey) return;
      event.preventDefault();
      request("print");
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  // The address is ready before its sheet, and Safari lets a page copy only during the click.
  async function copyLink(): Promise<void> {
    commitTyping();
    const link = location.href;
    let text = t("Copied. The link opens this very worksheet.");
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      text = t("Copy the address from your browser’s address bar. It opens this very worksheet.");
    }
    setTold({ of: link, text });
  }

  return (
    <>
      {/* Leaving a box would start the new sheet, whose notes could move the button in mid-click. */}
      <div class="row" onMouseDown={(event) => event.preventDefault()}>
        <button id="print" class="primary" onClick={() => request("print")}>
          {t("Print")}
        </button>
        <button onClick={copyLink}>{t("Copy its link")}</button>
        <button title={t("For the command line, Python and JavaScript")} onClick={() => request("export")}>
          {t("Export as JSON")}
        </button>
      </div>
      <p role="status" class="status">
        {told.of === location.href && told.text}
      </p>
    </>
  );
}

export function Slips({ slips, query }: { slips: Slip[]; query: URLSearchParams }) {
  const mended = (word: string, meant: string): string =>
    (query.get("pairs") ?? "").replace(/[\p{L}\p{M}]+/gu, (typed) =>
      typed.localeCompare(word, "en", { sensitivity: "base" }) ? typed : meant,
    );
  return (
    <div id="slips">
      {slips.map(({ word, meant, isLeftOut }) => (
        <div class="card warning row">
          <b>{t("“{word}” may be misspelt.", { word })}</b>
          {meant && (
            <button onClick={() => change({ pairs: mended(word, meant) })}>
              {t("Change it to “{word}”", { word: meant })}
            </button>
          )}
          {isLeftOut && (
            <button onClick={() => change({ add: [...query.getAll("add"), word] })}>
              {t("Keep “{word}”", { word })}
            </button>
          )}
        </div>
      ))}
    </div>
  );
}
