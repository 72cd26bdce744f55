// The Set screen makes a worksheet. The address holds all of it, even edited clues, so a link gives it back.
import { useLayoutEffect, useState } from "preact/hooks";
import { changed, freshSeed, go } from "../address.js";
import { useAnswer } from "../ask.js";
import { lastQuery } from "../last-address.js";
import { withoutList } from "../lists/choice.js";
import { SizesThatFit } from "../parts/sizes.js";
import { Status } from "../parts/status.js";
import { useTitle } from "../parts/title.js";
import { puzzleQueryIn } from "../puzzle-query.js";
import type { ScreenProps } from "../screen.js";
import { Said } from "../translation/rich.js";
import { t } from "../translation/translate.js";
import type { SheetStyle, Shown } from "../worker/set.js";
import { SheetActions, Slips } from "./actions.js";
import { CLUE, ClueEditor, LADDER_TITLE, TitleEditor, valuesAfter } from "./editors.js";
import { SetForm } from "./form.js";
import { askedIn, kindIn } from "./kinds.js";
import { browsersSpelling, tick } from "./more.js";
import { Preview } from "./preview.js";
import "../styles/set.css";

function styleIn(query: URLSearchParams): SheetStyle {
  return {
    title: query.get("title") ?? "",
    titles: valuesAfter(LADDER_TITLE, query),
    clues: valuesAfter(CLUE, query),
    support: {
      wordBank: tick(query, "bank"),
      instructions: tick(query, "instructions"),
      firstLetter: tick(query, "first-letter"),
      hideLast: tick(query, "hide-last"),
      bottomUp: tick(query, "bottom-up"),
    },
  };
}

function Sheet({ query, list, onShown }: ScreenProps & { onShown: (shown: Shown) => void }) {
  // A day's sheet is that day's one puzzle.
  const isOfDay = !!query.get("date");
  const asked = isOfDay ? puzzleQueryIn(query, ["date"]) : askedIn(query);
  const hasSize = !isOfDay && !asked.chain && kindIn(query).options.includes("letters");
  const words =
    isOfDay || asked.taught
      ? {}
      : { vocabulary: query.get("vocabulary"), add: asked.pairs ? query.getAll("add") : [] };
  const { value: sheet, error, busy } = useAnswer("worksheet", list, words, asked, styleIn(query));
  useLayoutEffect(() => sheet && onShown(sheet.shown), [sheet]);

  const count = sheet?.puzzles.length ?? 0;
  const summary =
    count === 0
      ? t("No puzzle could be made.")
      : asked.taught
        ? t("{count:# chain|# chains}, with your script and the letter cards.", { count })
        : t("{count:# puzzle|# puzzles}, with the answers on their own page.", { count });
  return (
    <>
      <div class="screen-only">
        <Status id="set-status" busy={busy}>
          {error ?? (sheet && (sheet.shortfall ?? summary))}
        </Status>
        {sheet && <Slips slips={sheet.slips} query={query} />}
        <ul id="set-notes" class="notes">
          {sheet?.notes.map((note) => (
            <li>
              <Said text={note} />
            </li>
          ))}
        </ul>
        {sheet?.shortfall && hasSize && !busy && <SizesThatFit list={list} words={words} query={asked} />}
      </div>
      {sheet && count > 0 && (
        <div
          id="sheet"
          data-not-ready={t("The worksheet was not ready. Print it again.")}
          class={busy ? "stale" : ""}
        >
          <div class="screen-only">
            <SheetActions saved={sheet.saved} stale={busy} />
            {query.has("clues") && <ClueEditor puzzles={sheet.puzzles} query={query} />}
            <TitleEditor puzzles={sheet.puzzles} query={query} />
          </div>
          <Preview html={sheet.html} />
        </div>
      )}
    </>
  );
}

export function SetScreen({ query, list }: ScreenProps) {
  useTitle(query.get("title") || t("Worksheet"));
  const [shown, setShown] = useState<Shown>({});
  const isNew = !query.has("seed");
  useLayoutEffect(() => {
    if (!isNew) return;
    const usual = {
      ...{ number: 12, letters: query.has("chain") ? null : 4, steps: "auto" },
      ...(query.has("kind") && { letters: null, ...kindIn(query).start }),
      seed: freshSeed(),
      spelling: list.id === "en" ? browsersSpelling() : null,
    };
    const last = String(withoutList(query)) === "" ? lastQuery("set", list.id) : null;
    go("set", changed(last ?? usual, Object.fromEntries(query)), true);
  });
  if (isNew) return null;

  const kind = kindIn(query);
  const prompt = !query.get(kind.options[0] ?? "")?.trim() && kind.prompt?.();
  return (
    <section id="set-screen" aria-label={t("Set")}>
      <SetForm query={query} list={list} shown={shown} />
      <div>
        {prompt ? (
          <Status id="set-status">{prompt}</Status>
        ) : (
          <Sheet query={query} list={list} onShown={setShown} />
        )}
      </div>
    </section>
  );
}
