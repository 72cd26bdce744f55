// Tells from a Play address which puzzle it names.
import { changed, fragment } from "../address.js";
import { choiceIn } from "../lists/choice.js";
import type { ListChoice } from "../lists/list.js";
import { type PuzzleQuery, puzzleQueryIn, SIZE_OPTIONS } from "../puzzle-query.js";

export interface PuzzleOrigin {
  list: ListChoice;
  /** Only a daily puzzle has a day. One of a chosen size is not the daily puzzle. */
  day?: string;
  /** This address gives the same puzzle on any day. */
  link: string;
  /** The puzzle is on a worksheet, and `next` is the address of the one after it. */
  sheet?: { hasBank: boolean; next?: string };
}

/** An address with no date, seed or pair stands for today. It is not rewritten, so it suits a bookmark. */
export function withToday(query: URLSearchParams, today: string): URLSearchParams {
  if (["date", "seed", "from"].some((name) => query.get(name))) return query;
  return changed(query, { date: today, steps: query.get("steps") ?? (query.has("letters") ? "auto" : null) });
}

/** A pair comes before a date, and a date before a seed. */
export function puzzleQueryOf(query: URLSearchParams): PuzzleQuery {
  if (query.get("from")) return puzzleQueryIn(query, ["from", "to"]);
  return puzzleQueryIn(query, [query.get("date") ? "date" : "seed", ...SIZE_OPTIONS]);
}

export function originOf(query: URLSearchParams): PuzzleOrigin {
  const isChosen = [...SIZE_OPTIONS, "from"].some((name) => query.get(name));
  return {
    list: choiceIn(query),
    day: (!isChosen && query.get("date")) || undefined,
    link: fragment("play", query),
  };
}
