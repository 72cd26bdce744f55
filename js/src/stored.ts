// A puzzle as plain data, and its way into and out of the stored forms, in which sets and games cross.
import { failure } from "./messages.js";
import type { Choice, Several } from "./options.js";
import { wrongType } from "./values.js";

export type Difficulty = Choice<"difficulty">;
export type Move = Choice<"moves">;
export type Moves = Several<Move>;

/** A puzzle is plain data: it can be stored as JSON, posted to a worker, and copied with other clues. */
export interface Puzzle {
  from: string;
  to: string;
  /** The fewest steps. */
  par: number;
  difficulty: Difficulty | "unsolvable";
  /** Higher is harder, whatever the size. */
  score: number;
  /** The steps of the solution that take it no nearer to the spelling of `to`. */
  detours: number;
  /** How many ladders have `par` steps, in digits, since that can pass what a number holds. */
  solutions: string;
  solution: string[];
  moves: (Move | "any")[];
  /** The solution was given, made to order, or goes round rare words. It may be longer than par. */
  kept?: boolean;
  /** One clue for each word of the solution. */
  clues?: string[];
  /** With clues, graphemes or the move "any", what to do to make each word: "Change the first letter". */
  instructions?: string[];
  /** Its day in a calendar. */
  date?: string;
  /** The title of what joins its ends. */
  theme?: string;
  /** Your own, for this ladder. */
  title?: string;
  /** Each word of the solution with its accents and capital, outside English. */
  written?: string[];
  /** The spelling words that the solution holds. */
  practice?: string[];
  /** In a phonics chain, those of each word of the solution. */
  graphemes?: string[][];
  /** The sound of each of those graphemes, as a teacher writes it. */
  sounds?: string[][];
  /** If the clues between the ends are shown out of order, these are their places in the solution. */
  scramble?: number[];
}

/** What a game needs to run a set's puzzles without this package. */
export interface LevelWords {
  /** Every word that a player may use, offensive ones too. */
  accepted: string[];
  /** Those that are fit to show her. */
  hints: string[];
}

/** @internal The fields of a stored set that the package reads. It passes the others on as they are. */
export interface StoredSet {
  rules: Pick<Puzzle, "moves">;
  list: { fingerprint: string; language?: string };
  title?: string;
  puzzles: Puzzle[];
  words?: LevelWords;
}

/** @internal */
export function puzzlesIn({ rules, puzzles }: Pick<StoredSet, "rules" | "puzzles">): Puzzle[] {
  return puzzles.map((puzzle) => ({ ...structuredClone(puzzle), moves: [...rules.moves] }));
}

/** @internal */
export function puzzleIn(savedGame: string): Puzzle {
  const { rules, puzzle } = JSON.parse(savedGame) as Pick<StoredSet, "rules"> & { puzzle: Puzzle };
  return { ...puzzle, moves: rules.moves };
}

// A puzzle that was made by hand needs only its ends and its par.
const USUAL_FIELDS = { solution: [], solutions: "0", detours: 0, score: 0, moves: ["change"] };

function completed(puzzle: Partial<Puzzle> | undefined): Partial<Puzzle> {
  if (puzzle?.from === undefined || puzzle.to === undefined || puzzle.par === undefined)
    throw wrongType("puzzle", "a Puzzle, as generate() and puzzle(from, to) give", puzzle);
  const given = Object.entries(puzzle).filter(([, field]) => field !== undefined && field !== null);
  return Object.fromEntries([...Object.entries(USUAL_FIELDS), ...given]);
}

/** @internal The stored form of `set`, with other puzzles. */
export function storedWith(set: StoredSet, given: Iterable<Puzzle>): string {
  const puzzles = [...given].map(completed);
  const [moves = set.rules.moves.join(), other] = new Set(puzzles.map((each) => String(each.moves)));
  if (other) throw failure("the puzzles were set with different moves.");
  // The list vouches only for the solutions that were set with it.
  const own = new Set(set.puzzles.map(({ solution }) => JSON.stringify(solution)));
  const isVouchedFor = puzzles.every(({ solution }) => own.has(JSON.stringify(solution)));
  const list = { ...set.list, fingerprint: isVouchedFor ? set.list.fingerprint : "" };
  const stored = { ...set, rules: { ...set.rules, moves: moves.split(",") }, list, puzzles };
  if (!isVouchedFor) delete stored.words;
  return JSON.stringify(stored, (_, field) => (typeof field === "bigint" ? String(field) : field));
}

/** @internal The stored form of a set of one puzzle. It keeps case, which the game's dictionary may then fold. */
export function storedAlone(puzzle: Puzzle): string {
  const rules = { moves: [], keep_case: true };
  const empty = { format: "wordladder-puzzles", version: 3, rules, list: { fingerprint: "" }, puzzles: [] };
  return storedWith(empty, [puzzle]);
}
