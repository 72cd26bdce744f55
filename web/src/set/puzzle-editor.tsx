// Lets the teacher add, drop, replace or move one puzzle, or swap one of its words.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Puzzle } from "wordladder";
import { currentAddress, freshSeed, revise } from "../address.js";
import { ask, useAnswer } from "../ask.js";
import { Status } from "../parts/status.js";
import { t } from "../translation/translate.js";
import type { SheetSource } from "../worker/set.js";
import type { Edit } from "../worker/sheet-edits.js";
import { LADDER_TITLE, valuesAfter } from "./editors.js";
import { heldIn, holding } from "./held.js";
import { kindIn, numberNameOf } from "./kinds.js";

interface Rung {
  at: number;
  place: number;
}

function Swaps({
  source,
  rung,
  onChoose,
}: {
  source: SheetSource;
  rung: Rung;
  onChoose: (puzzle: Puzzle) => void;
}) {
  const { value: swaps = [], error, busy } = useAnswer("swapsFor", source, rung.at, rung.place);
  return (
    <div id="swaps">
      <Status plain busy={busy}>
        {error ?? (swaps.length > 0 ? t("These words fit here:") : t("No other word fits here."))}
      </Status>
      <div class="row">
        {!busy &&
          swaps.map((puzzle) => (
            <button class="small" onClick={() => onChoose(puzzle)}>
              <bdi>{(puzzle.written ?? puzzle.solution)[rung.place]}</bdi>
            </button>
          ))}
      </div>
    </div>
  );
}

interface Props {
  /** It holds `puzzles`. */
  source: SheetSource;
  puzzles: readonly Puzzle[];
  stale: boolean;
}

export function PuzzleEditor({ source, puzzles, stale }: Props) {
  const [rung, setRung] = useState<Rung>();
  const [work, setWork] = useState<{ at?: number; error?: string }>();
  const isBusy = stale || (!!work && !work.error);
  useLayoutEffect(() => setRung(undefined), [source.held]);

  // The keyboard follows the puzzle, or else stays with the one that takes its place.
  const focus = useRef("");
  useLayoutEffect(() => {
    if (isBusy || !focus.current) return;
    document.getElementById(focus.current)?.focus();
    focus.current = "";
  }, [isBusy]);

  async function apply(edit: Edit, nextFocus: string): Promise<void> {
    if (isBusy) return;
    const at = edit.kind === "sort" ? undefined : edit.at;
    setWork({ at });
    try {
      const link = await ask("editSheet", source, valuesAfter(LADDER_TITLE, currentAddress().query), edit);
      const { screen, query } = currentAddress();
      if (screen === "set" && heldIn(query, source.list.id) === source.held) {
        const untitled = new URLSearchParams([...query].filter(([name]) => !name.startsWith(LADDER_TITLE)));
        const added = Number(edit.kind === "add") - Number(edit.kind === "drop");
        if (added !== 0 && source.asked.number)
          untitled.set(numberNameOf(kindIn(query).name), String(puzzles.length + added));
        focus.current = nextFocus;
        revise(holding(link, untitled, source.list.id));
      }
      setWork(undefined);
    } catch (error) {
      setWork({ at, error: (error as Error).message });
    }
  }

  const last = puzzles.length - 1;
  function actionsFor(at: number) {
    const number = at + 1;
    const action = (name: string, text: string, label: string, edit: Edit | false, next = at) => (
      <button
        id={`${name}-${at}`}
        class="small"
        aria-label={label}
        aria-disabled={!edit}
        onClick={() => edit && apply(edit, `${name}-${next}`)}
      >
        {text}
      </button>
    );
    const move = (to: number): Edit | false => to >= 0 && to <= last && { kind: "move", at, to };
    return [
      action("up", "↑", t("Move puzzle {number} up", { number }), move(at - 1), at - 1),
      action("down", "↓", t("Move puzzle {number} down", { number }), move(at + 1), at + 1),
      action("replace", t("Replace"), t("Replace puzzle {number}", { number }), {
        kind: "replace",
        at,
        seed: freshSeed(),
      }),
      action(
        "drop",
        t("Drop"),
        t("Drop puzzle {number}", { number }),
        last > 0 && { kind: "drop", at },
        Math.min(at, last - 1),
      ),
    ];
  }

  return (
    <details id="puzzles" class={isBusy && !stale ? "card busy" : "card"}>
      <summary>{t("Change the puzzles")}</summary>
      <p class="quiet">{t("Choose a word to swap it for another. The other puzzles stay as they are.")}</p>
      <ol>
        {puzzles.map(({ solution, written = solution }, at) => (
          <li>
            <div class="puzzle-row">
              <span class="words">
                {written.map((word, place) => {
                  const isOpen = rung?.at === at && rung.place === place;
                  return (
                    <button
                      id={`word-${at}-${place}`}
                      aria-expanded={isOpen}
                      onClick={() => setRung(isOpen || isBusy ? undefined : { at, place })}
                    >
                      <bdi>{word}</bdi>
                    </button>
                  );
                })}
              </span>
              <span>{actionsFor(at)}</span>
            </div>
            {rung?.at === at && (
              <Swaps
                source={source}
                rung={rung}
                onChoose={(puzzle) => apply({ kind: "swap", at, puzzle }, `word-${at}-${rung.place}`)}
              />
            )}
            {work?.error && work.at === at && <Status>{work.error}</Status>}
          </li>
        ))}
      </ol>
      <div class="row">
        <button id="add" onClick={() => apply({ kind: "add", at: last, seed: freshSeed() }, "add")}>
          {t("Add a puzzle")}
        </button>
        <button id="sort" onClick={() => apply({ kind: "sort" }, "sort")}>
          {t("Order from easy to hard")}
        </button>
      </div>
    </details>
  );
}
