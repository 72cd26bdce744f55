// Puzzles, and sets of them.
import { between, type Check, checked, flag, listOf, natural, text, texts, wrongType } from "./arguments.js";
import { call, loading } from "./engine.js";
import { failure, Message, type MessageFields } from "./messages.js";
import { type Move, moves } from "./rules.js";

export type Difficulty = "easy" | "medium" | "hard";

/** Plain data: it can be stored as JSON, posted to a worker, and copied with other clues. */
export interface Puzzle {
  from: string;
  to: string;
  /** The fewest steps. */
  par: number;
  difficulty: Difficulty | "unsolvable";
  score: number;
  detours: number;
  /** How many ladders have `par` steps, in digits, since that can pass what a number holds. */
  solutions: string;
  solution: string[];
  moves: Move[];
  /** The solution was given or made to order, and may be longer than par. */
  kept?: boolean;
  /** One for each word of the solution. */
  clues?: string[];
  /** With the clues, what to do to make each word: "Change the first letter". */
  instructions?: string[];
  /** Its day in a calendar, and the title of what joins its ends. */
  date?: string;
  theme?: string;
}

export interface Theme {
  name: string;
  title: string;
}

/** @internal The stored form of a set or a game. */
export interface Stored {
  rules: { moves: Move[] };
  list: { fingerprint: string };
  title?: string;
  puzzles: Puzzle[];
  puzzle: Puzzle;
}

/** @internal */
export interface MadeSet {
  stored: string;
  complete: boolean;
  notes: MessageFields[];
  leftOut: string[];
}

const PUZZLE = {
  from: text,
  to: text,
  par: between(0, 1000),
  score: natural,
  detours: natural,
  solutions: text,
  solution: texts,
  moves,
  kept: flag,
  clues: texts,
  date: text,
  theme: text,
};

/** @internal Fields that the engine does not read, such as a caller's own, are passed over. */
export const puzzle: Check<{ moves?: string; solution?: string[] }> = (value, name) => {
  if (typeof value !== "object" || value === null || !("from" in value && "to" in value && "par" in value)) {
    throw wrongType(name, "a Puzzle, as generate() and puzzle(from, to) give", value);
  }
  const known = Object.entries(value).filter(([field]) => Object.hasOwn(PUZZLE, field));
  const fields = checked(Object.fromEntries(known), PUZZLE);
  const { from, to, solution = [] } = fields;
  if (solution.length > 0 && (solution[0] !== from || solution.at(-1) !== to)) {
    throw failure(
      `the solution does not run from "${from}" to "${to}". For other ends, use puzzle(from, to).`,
    );
  }
  return { solutions: "0", ...fields };
};

/** The ready themes of a language. Only English has any. */
export async function themes(language = "en"): Promise<Theme[]> {
  return loading(() => call("themes", { language: text(language, "language") }));
}

/** Puzzles, with the rules and the word list in which their pars hold. */
export class PuzzleSet implements Iterable<Puzzle> {
  readonly puzzles: readonly Puzzle[];
  /** Of the worksheet; empty if it has the plain one. */
  readonly title: string;
  /** False if the search ran out of effort. */
  readonly complete: boolean;
  /** What the setter should hear of. */
  readonly notes: readonly Message[];
  /** The practice words, or the given pairs, that could not be used. */
  readonly leftOut: readonly string[];
  readonly #stored: Stored;

  /** @internal */
  constructor(made: MadeSet) {
    const stored = JSON.parse(made.stored) as Stored;
    this.puzzles = stored.puzzles.map((each) => ({ ...each, moves: [...stored.rules.moves] }));
    this.title = stored.title ?? "";
    this.complete = made.complete;
    this.notes = made.notes.map((note) => new Message(note));
    this.leftOut = made.leftOut;
    this.#stored = stored;
  }

  [Symbol.iterator](): IterableIterator<Puzzle> {
    return this.puzzles.values();
  }

  /** A set with other puzzles, such as some of these or ones with your own clues, or another title. */
  with(changes: { puzzles?: Iterable<Puzzle>; title?: string }): PuzzleSet {
    const stored = this.#write(checked(changes, { puzzles: listOf(puzzle), title: text }));
    return new PuzzleSet({ stored, complete: this.complete, notes: [], leftOut: [] });
  }

  /** The stored form, which `Dictionary.openPuzzles`, Python and the command line open. */
  save(): string {
    return this.#write({});
  }

  /** A worksheet to print, with the answers on their own page. */
  toHtml(options: { wordBank?: boolean } = {}): string {
    return this.#write({ html: true, ...checked(options, { wordBank: flag }) });
  }

  #write(request: { puzzles?: ReturnType<typeof puzzle>[]; title?: string; html?: boolean }): string {
    const puzzles = request.puzzles ?? listOf(puzzle)(this.puzzles, "puzzles");
    const [shared, other] = new Set(puzzles.map((each) => each.moves ?? "change"));
    if (other) throw failure("the puzzles were set with different moves.");
    // The list vouches only for the solutions that were set with it.
    const own = new Set(this.#stored.puzzles.map(({ solution }) => JSON.stringify(solution)));
    const isVouchedFor = puzzles.every(({ solution = [] }) => own.has(JSON.stringify(solution)));
    const list = { ...this.#stored.list, ...(isVouchedFor ? {} : { fingerprint: "" }) };
    return call("writeSet", {
      title: this.title,
      ...request,
      puzzles,
      moves: shared,
      preamble: JSON.stringify({ ...this.#stored, list, puzzles: [] }),
    });
  }
}
