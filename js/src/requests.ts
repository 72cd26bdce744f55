// What puzzles a caller asks for.
import {
  type Check,
  checked,
  effort,
  flag,
  isIterable,
  listOf,
  natural,
  randomSeed,
  seed,
  text,
  texts,
} from "./arguments.js";
import { failure } from "./messages.js";
import type { Difficulty } from "./puzzles.js";
import { type Moves, moves } from "./rules.js";
import { type Content, documentNamed, source, type WordFile, type Words } from "./sources.js";

/** By default, one puzzle of 4 letters and 5 steps. A theme, a date or your own words choose their own sizes. */
export interface PuzzleRequest {
  number?: number;
  letters?: number;
  steps?: number;
  /** The first word of every puzzle. With `to`, they are a pair. */
  from?: string;
  to?: string;
  /** Exactly one shortest ladder. */
  unique?: boolean;
  difficulty?: Difficulty;
  /** The same seed gives the same puzzles in every front end. By default it is random. */
  seed?: number | bigint;
  moves?: Moves;
  allowOffensive?: boolean;
  /** How many tries the search for each puzzle may make: 20,000,000 by default; 0 is no limit. */
  effort?: number;
  /** Your own pairs or whole ladders: as arrays of words, as lines, or as a file's content. */
  pairs?: Iterable<readonly string[] | string> | Content | WordFile;
  /** The name of one of `themes()`, or words that belong together. */
  theme?: string | Words;
  /** Words to work into the ladders. */
  practice?: Words;
  /** The daily puzzle of "2027-01-31", or of the local day of a `Date`. */
  date?: string | Date;
  /** With `date`, a calendar of so many days. */
  days?: number;
  clues?: boolean;
  /** Of the worksheet. */
  title?: string;
}

export interface PuzzleSize {
  letters: number;
  steps: number;
}

const date: Check<string> = (value, name) => {
  if (!(value instanceof Date)) return text(value, name);
  if (Number.isNaN(value.getTime())) throw failure(`${name} is not a valid Date.`);
  return new Date(value.getTime() - value.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
};

const pairs: Check<object> = (value, name) => {
  if (!isIterable(value) || value instanceof Uint8Array) return { pairs: documentNamed("the pairs", value) };
  const rows = [...value];
  if (!rows.some((row) => typeof row === "string")) return { pairList: listOf(texts)(rows, name) };
  const lines = rows.map((row) => (typeof row === "string" ? row : texts(row, name).join(" ")));
  return { pairs: documentNamed("the pairs", lines.join("\n")) };
};

const theme: Check<object> = (value, name) =>
  typeof value === "string" ? { themeName: text(value, name) } : { theme: source(value, name) };

const REQUEST = {
  number: natural,
  letters: natural,
  steps: natural,
  from: text,
  to: text,
  unique: flag,
  difficulty: text,
  seed,
  moves,
  allowOffensive: flag,
  effort,
  pairs,
  theme,
  practice: source,
  date,
  days: natural,
  clues: flag,
  title: text,
};

/** @internal */
export function puzzleRequest(given: PuzzleRequest): object {
  const { pairs, theme, ...rest } = checked(given, REQUEST);
  if (rest.date !== undefined && rest.seed !== undefined) throw failure("date and seed do not go together.");
  return { seed: randomSeed(), ...rest, ...pairs, ...theme };
}
