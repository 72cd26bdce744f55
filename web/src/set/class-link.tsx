// Gives the link by which a class plays the sheet, and the code that puts it on another site.
import { useState } from "preact/hooks";
import { linkTo } from "../lists/choice.js";
import { t } from "../translation/translate.js";
import type { Worksheet } from "../worker/set.js";

export function ClassLink({ sheet, stale }: { sheet: Worksheet; stale: boolean }) {
  const [copied, setCopied] = useState("");

  const link = new URL(
    linkTo("play", { bank: sheet.shown.wordBank ? 1 : null, puzzles: sheet.linkToPlay }),
    location.href,
  ).href;
  const code = `<iframe src="${link.replaceAll("&", "&amp;")}" title="${t("Word ladders")}" width="100%" height="640" style="border: 0"></iframe>`;
  const box = (label: string, text: string, copy: string) => (
    <div class="row">
      <label class="grows">
        <span>{label}</span>
        <input readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <button
        aria-disabled={stale}
        onClick={() =>
          stale ||
          navigator.clipboard?.writeText(text).then(
            () => setCopied(text),
            () => {},
          )
        }
      >
        {copy}
      </button>
    </div>
  );
  return (
    <details id="class-link" class="card">
      <summary>{t("Let a class play it")}</summary>
      <p class="quiet">
        {t("Pupils play these puzzles in order, with your clues.")} <a href={link}>{t("Try it")}</a>
      </p>
      {box(t("Link for pupils"), link, t("Copy the link"))}
      {box(t("Code for your own site"), code, t("Copy the code"))}
      <p role="status" class="status">
        {(copied === link || copied === code) && t("Copied. Paste it anywhere.")}
      </p>
    </details>
  );
}
