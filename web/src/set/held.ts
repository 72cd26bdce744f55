// An address holds a sheet's puzzles as `puzzles`. Its `for` says which choices on the form they answer, so
// other choices set new ones.
import { changed } from "../address.js";
import { digest } from "../text.js";
import { LADDER_TITLE } from "./editors.js";
import { kindIn } from "./kinds.js";

/** Links depend on this list. A name may be added, but none may move or go. */
const CHOICES = [
  ...["kind", "seed", "date", "number", "ladders", "letters", "steps", "difficulty", "chain", "moves"],
  ...["theme", "pairs", "add", "practice", "taught", "focus", "shape", "vocabulary", "spelling"],
];

function digestOfChoices(query: URLSearchParams, listId: string): string {
  const given = CHOICES.flatMap((name) => query.getAll(name).map((value) => `${name}=${value}`));
  return digest([listId, ...given].join("&"));
}

/** The puzzles of a saved set answer no choices, and so always hold. */
export function heldIn(query: URLSearchParams, listId: string): string | undefined {
  const holds = kindIn(query).name === "saved" || query.get("for") === digestOfChoices(query, listId);
  return (holds && query.get("puzzles")) || undefined;
}

export function holding(puzzles: string, query: URLSearchParams, listId: string): URLSearchParams {
  // The long value goes last, so that the rest of the address can be read.
  return changed(changed(query, { puzzles: null }), { for: digestOfChoices(query, listId), puzzles });
}

/** Takes the puzzles, their choices and their titles from `earlier`, and the rest from `query`. */
export function withPuzzlesOf(earlier: URLSearchParams, query: URLSearchParams): URLSearchParams {
  const isOfPuzzles = ([name]: [string, string]): boolean =>
    [...CHOICES, "for", "puzzles"].includes(name) || name.startsWith(LADDER_TITLE);
  return new URLSearchParams([
    ...[...query].filter((entry) => !isOfPuzzles(entry)),
    ...[...earlier].filter(isOfPuzzles),
  ]);
}
