// Prints, downloads, exports or links to a worksheet. Each action takes in what the teacher has just typed, and
// waits for the sheet that it gives.
import { useLayoutEffect, useState } from "preact/hooks";
import { change } from "../address.js";
import { ask } from "../ask.js";
import type { List } from "../lists/list.js";
import { download } from "../parts/download.js";
import { commitTyping } from "../parts/fields.js";
import { Status } from "../parts/status.js";
import { t } from "../translation/translate.js";
import type { Slip } from "../worker/draft.js";
import type { SheetStyle } from "../worker/set.js";

interface Props {
  list: List;
  /** While `stale` is true, this is the sheet before. If no new sheet follows, the action is dropped. */
  saved: string;
  style: SheetStyle;
  stale: boolean;
  onUndo: (() => void) | null;
}

export function SheetActions({ list, saved, style, stale, onUndo }: Props) {
  const [wanted, setWanted] = useState<keyof typeof actions>();
  const [told, setTold] = useState<{ of?: string; text?: string; isBusy?: boolean }>({});
  const tell = (text?: string): void => setTold({ of: location.href, text });

  async function downloadPdf(): Promise<void> {
    setTold({ isBusy: true });
    const { title = "" } = JSON.parse(saved) as { title?: string };
    const name =
      title
        .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
        .trim()
        .slice(0, 60) || t("Word ladders");
    try {
      download(
        `${name}.pdf`,
        new Blob([await ask("pdfOf", list, saved, style.layout)], { type: "application/pdf" }),
      );
      tell();
    } catch (error) {
      tell((error as Error).message);
    }
  }

  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(location.href);
      tell(t("Copied. The link opens this very worksheet."));
    } catch {
      tell(t("Copy the address from your browser’s address bar. It opens this very worksheet."));
    }
  }

  const actions = {
    print: () => setTimeout(print), // By then the sheet has been drawn.
    export: () => download("puzzles.json", new Blob([saved], { type: "application/json" })),
    downloadPdf,
    copyLink,
  };

  function request(action: keyof typeof actions): void {
    commitTyping();
    setWanted(action);
  }

  // If the sheet is ready, this runs during the click. Safari lets a page copy only then.
  useLayoutEffect(() => {
    if (!wanted || stale) return;
    setWanted(undefined);
    void actions[wanted]();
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

  return (
    <>
      {/* Leaving a box would start the new sheet, whose notes could move the button in mid-click. */}
      <div class="row" onMouseDown={(event) => event.preventDefault()}>
        <button id="print" class="primary" onClick={() => request("print")}>
          {t("Print")}
        </button>
        <button onClick={() => request("downloadPdf")}>{t("Download PDF")}</button>
        <button onClick={() => request("copyLink")}>{t("Copy its link")}</button>
        <button title={t("For the command line, Python and JavaScript")} onClick={() => request("export")}>
          {t("Export as JSON")}
        </button>
        <button aria-disabled={!onUndo} onClick={() => stale || onUndo?.()}>
          {t("Undo")}
        </button>
      </div>
      <Status id="action-status" plain busy={told.isBusy} busyText={t("Making the PDF…")}>
        {told.of === location.href && told.text}
      </Status>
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
