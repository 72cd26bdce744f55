// Shows the worksheet of an address, with its notes, its actions and its editors.
import { useLayoutEffect, useRef } from "preact/hooks";
import { currentAddress, go } from "../address.js";
import { useAnswer } from "../ask.js";
import type { List } from "../lists/list.js";
import { SizesThatFit } from "../parts/sizes.js";
import { Status } from "../parts/status.js";
import { puzzleQueryIn } from "../puzzle-query.js";
import type { ScreenProps } from "../screen.js";
import { Said } from "../translation/rich.js";
import { t } from "../translation/translate.js";
import type { SheetSource, SheetStyle, Shown, Worksheet } from "../worker/set.js";
import { SheetActions, Slips } from "./actions.js";
import { ClassLink } from "./class-link.js";
import { CLUE, ClueEditor, LADDER_TITLE, TitleEditor, valuesAfter } from "./editors.js";
import { heldIn, holding } from "./held.js";
import { askedIn, kindIn } from "./kinds.js";
import { tick } from "./more.js";
import { Preview } from "./preview.js";
import { PuzzleEditor } from "./puzzle-editor.js";
import { useUndo } from "./undo.js";

function styleIn(query: URLSearchParams): SheetStyle {
  return {
    title: query.get("title") ?? "",
    titles: valuesAfter(LADDER_TITLE, query),
    clues: valuesAfter(CLUE, query),
    layout: {
      wordBank: tick(query, "bank"),
      instructions: tick(query, "instructions"),
      firstLetter: tick(query, "first-letter"),
      hideLast: tick(query, "hide-last"),
      bottomUp: tick(query, "bottom-up"),
      book: tick(query, "book"),
      paper: query.get("paper") || undefined,
    },
  };
}

function sourceIn(query: URLSearchParams, list: List): SheetSource {
  // A day's sheet is that day's one puzzle.
  const isOfDay = !!query.get("date");
  const asked = isOfDay ? puzzleQueryIn(query, ["date"]) : askedIn(query);
  const words =
    isOfDay || asked.taught
      ? {}
      : { vocabulary: query.get("vocabulary"), add: asked.pairs ? query.getAll("add") : [] };
  const isScrambled = !!asked.clues && !asked.taught && query.has("scramble");
  // Only chains need choosing for it. A shortest ladder has one order.
  if (isScrambled && asked.chain && !asked.pairs) asked.scramble = "1";
  return { list, words, asked, held: heldIn(query, list.id), isScrambled };
}

function summaryOf({ puzzles }: Worksheet): string {
  const count = puzzles.length;
  if (count === 0) return t("No puzzle could be made.");
  return puzzles.every(({ graphemes }) => graphemes)
    ? t("{count:# chain|# chains}, with your script and the letter cards.", { count })
    : t("{count:# puzzle|# puzzles}, with the answers on their own page.", { count });
}

export function Sheet({ query, list, onShown }: ScreenProps & { onShown: (shown: Shown) => void }) {
  const source = sourceIn(query, list);
  const style = styleIn(query);
  // When the address comes to hold the puzzles of an answer, the question stays as it was. So the sheet is
  // not made twice, and keeps its notes.
  const answered = useRef<{ link: string; choices: string | null; from?: string } | null>(null);
  const last = answered.current;
  const held =
    last && last.link === source.held && last.choices === query.get("for") ? last.from : source.held;
  const { value: sheet, error, busy } = useAnswer("worksheet", { ...source, held }, style);
  useLayoutEffect(() => sheet && onShown(sheet.shown), [sheet]);

  const count = sheet?.puzzles.length ?? 0;
  const isHeld = !busy && !!sheet && source.held === sheet.link;
  useLayoutEffect(() => {
    if (busy || !sheet || count === 0 || isHeld || query !== currentAddress().query) return;
    const next = holding(sheet.link, query, list.id);
    answered.current = { link: sheet.link, choices: next.get("for"), from: held };
    go("set", next, true);
  });
  const ladders = JSON.stringify(sheet?.puzzles.map(({ solution }) => solution));
  const { undo, hasReplacedWork } = useUndo(isHeld ? { ladders, query, isDrawn: !held } : undefined);

  const { asked, words } = source;
  const hasSize = !asked.date && !asked.chain && kindIn(query).options.includes("letters");
  return (
    <>
      <div class="screen-only">
        <Status id="set-status" busy={busy}>
          {error ?? (sheet && (sheet.shortfall ?? summaryOf(sheet)))}
        </Status>
        {hasReplacedWork && (
          <p id="replaced" class="card warning">
            {t("These are new puzzles. Undo brings back those that you had.")}
          </p>
        )}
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
          class={isHeld ? "" : "stale"}
        >
          <div class="screen-only">
            <SheetActions list={list} saved={sheet.saved} style={style} stale={!isHeld} onUndo={undo} />
            <PuzzleEditor source={source} puzzles={sheet.puzzles} stale={!isHeld} />
            {query.has("clues") && <ClueEditor puzzles={sheet.puzzles} query={query} />}
            <TitleEditor puzzles={sheet.puzzles} query={query} />
            <ClassLink sheet={sheet} stale={!isHeld} />
          </div>
          <Preview html={sheet.html} />
        </div>
      )}
    </>
  );
}
