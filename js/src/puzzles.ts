// Sets of puzzles.
import { call, loading } from "./engine.js";
import { Message, type MessageFields } from "./messages.js";
import type { Content, WordFile, WorksheetOptions } from "./options.js";
import { type LevelWords, type Puzzle, puzzlesIn, type StoredSet, storedWith } from "./stored.js";
import { named, requestOf, text } from "./values.js";

export interface TypedWord {
  word: string;
  /** The phrase that was typed after it. */
  clue: string | null;
}

/** The words that `practice` or `theme` would find in a text, each once and in its order. */
export async function typedWords(typed: Content | WordFile): Promise<TypedWord[]> {
  const asked = requestOf({}, { text: named("the typed words", typed) });
  return loading(() => call("typed-words", asked));
}

export interface PuzzleSize {
  letters: number;
  steps: number;
}

export interface Theme {
  name: string;
  title: string;
}

/** @internal */
export interface MadeSet {
  stored: string;
  complete: boolean;
  notes: MessageFields[];
  leftOut: string[];
}

/** The ready themes of a language. */
export async function themes(language = "en"): Promise<Theme[]> {
  return loading(() => call("themes", requestOf({ language })));
}

export interface Stage {
  name: string;
  /** Those that it adds to the stages before it. */
  graphemes: string[];
}

/** The stages of English phonics, in their order of teaching. */
export async function stages(): Promise<Stage[]> {
  return loading(() => call("stages", null));
}

/** Puzzles, with the rules and the word list in which their pars hold. */
export class PuzzleSet implements Iterable<Puzzle> {
  readonly puzzles: readonly Puzzle[];
  /** The worksheet's title; empty if it has the plain one. */
  readonly title: string;
  /** False if the search ran out of effort. */
  readonly complete: boolean;
  /** What the setter should hear of. */
  readonly notes: readonly Message[];
  /** The practice words, or the given pairs, that could not be used. */
  readonly leftOut: readonly string[];
  /** `withWords` asks for these. */
  readonly words: LevelWords | null;
  readonly #stored: StoredSet;

  /** @internal */
  constructor(made: MadeSet) {
    this.#stored = JSON.parse(made.stored) as StoredSet;
    this.puzzles = puzzlesIn(this.#stored);
    this.title = this.#stored.title ?? "";
    this.complete = made.complete;
    this.notes = made.notes.map((note) => new Message(note));
    this.leftOut = made.leftOut;
    this.words = structuredClone(this.#stored.words ?? null);
  }

  [Symbol.iterator](): IterableIterator<Puzzle> {
    return this.puzzles.values();
  }

  /** A set with other puzzles, such as some of these or ones with your own clues, or another title. */
  with(changes: { puzzles?: Iterable<Puzzle>; title?: string }): PuzzleSet {
    const { puzzles, title, ...unknown } = changes;
    const stored = this.#write("json", unknown, puzzles ?? this.puzzles, text(title ?? this.title, "title"));
    return new PuzzleSet({ stored, complete: this.complete, notes: [], leftOut: [] });
  }

  /** The stored form, which `Dictionary.openPuzzles`, Python and the command line open. */
  save(): string {
    return this.#write("json");
  }

  /** A worksheet to print, with the answers on their own page. */
  toHtml(options?: WorksheetOptions): string {
    return this.#write("html", options);
  }

  /** The same pages as a PDF. The first call loads the PDF library and the font. */
  async toPdf(options?: WorksheetOptions): Promise<Uint8Array<ArrayBuffer>> {
    const bytes = atob(await loading(() => this.#write("pdf", options)));
    return Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  }

  /** A picture of a set of one puzzle, without its answer. */
  toSvg(options?: Omit<WorksheetOptions, "paper" | "book">): string {
    return this.#write("svg", options);
  }

  #write(
    format: string,
    options?: object,
    puzzles: Iterable<Puzzle> = this.puzzles,
    title = this.title,
  ): string {
    return call(
      "write-set",
      requestOf(options, { format, set: storedWith({ ...this.#stored, title }, puzzles) }),
    );
  }
}
