// Words a game's hints and its result, from the facts that the engine gives.
import type { Hint } from "wordladder";
import { written } from "../parts/tiles.js";
import { t } from "../translation/translate.js";
import type { Board } from "../worker/play.js";

/** The letter to change is at `position`, from 1, in a word of `letters` letters. */
function instruction(position: number, letters: number): string {
  if (position > 1 && position === letters) return t("Change the last letter");
  const byPlace = [
    t("Change the first letter"),
    t("Change the second letter"),
    t("Change the third letter"),
    t("Change the fourth letter"),
    t("Change the fifth letter"),
    t("Change the sixth letter"),
    t("Change the seventh letter"),
    t("Change the eighth letter"),
  ];
  return byPlace[position - 1] ?? t("Change letter {position}", { position });
}

/** A hint of null means a dead end. */
export function hintLine(hint: Hint | null, { goal, hasOtherMoves }: Board): string {
  if (!hint) return t("This is a dead end. Undo a step.");
  const { stepsLeft: count, extraSteps, position, clue, word } = hint;
  if (word) return t("Try “{word}”.", { word });
  if (position) {
    const change = (hasOtherMoves && hint.instruction) || instruction(position, goal.length);
    const line = clue ? t("{change}: {clue}", { change, clue }) : change;
    return /[.?!]$/.test(line) ? line : `${line}.`;
  }
  return extraSteps > 0
    ? t("{count:# step|# steps} to go in everyday words, or fewer in rare ones.", { count })
    : t("{count:# step|# steps} to go.", { count });
}

export function progressLine({ rungs, hints, hasOtherMoves }: Board, isClued: boolean): string {
  const word = written(rungs.at(-1) ?? []);
  const steps = rungs.length - 1;
  if (steps === 0) return isClued || hasOtherMoves ? "" : t("Change one letter of “{word}”.", { word });
  return hints > 0
    ? t("At “{word}”, after {steps:# step|# steps} and {hints:# hint|# hints}.", { word, steps, hints })
    : t("At “{word}”, after {steps:# step|# steps}.", { word, steps });
}

function scoreOf({ ladder, solution, par }: Board): string {
  const steps = ladder.length - 1;
  const by = Math.abs(steps - par);
  if (solution.length === 0) return t("Solved in {steps:# step|# steps}", { steps });
  if (by === 0) return t("Solved in {steps:# step|# steps}: par", { steps });
  return steps > par
    ? t("Solved in {steps:# step|# steps}: {by} over par", { steps, by })
    : t("Solved in {steps:# step|# steps}: {by} under par", { steps, by });
}

export function resultLine(board: Board): string {
  const { state, solution, par, hints, gaveUpBefore } = board;
  if (state === "given-up")
    return solution.length > 0 ? t("Given up. Par was {par:# step|# steps}.", { par }) : t("Given up.");
  const score = scoreOf(board);
  if (hints === 0) return gaveUpBefore ? t("{score}, after giving up.", { score }) : `${score}.`;
  return gaveUpBefore
    ? t("{score}, with {hints:# hint|# hints}, after giving up.", { score, hints })
    : t("{score}, with {hints:# hint|# hints}.", { score, hints });
}
