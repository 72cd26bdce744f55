// A set of words, and every question that can be asked of it.
import { between, checked, commaSeparated, flag, natural, text, texts, wordList } from "./arguments.js";
import { call, loading } from "./engine.js";
import { Game, type Hint, type HintLevel, type Verdict } from "./games.js";
import { Held } from "./held.js";
import { type Ladder, Ladders, type Trace } from "./ladders.js";
import { failure, Message, type MessageFields, WordLadderError } from "./messages.js";
import { type MadeSet, type Puzzle, puzzle, PuzzleSet } from "./puzzles.js";
import { type PuzzleRequest, puzzleRequest, type PuzzleSize } from "./requests.js";
import { type Moves, moves, query, type RequireListed, requireListed, type Rules } from "./rules.js";
import { type Content, documentNamed, source, type WordFile, type Words } from "./sources.js";
import type { Advice, Mark, Meaning, Report, Tile, Unlisted, Vocabulary, WordDetails } from "./words.js";

/** The command line's options of the same names. */
export interface DictionaryOptions {
  /** Your own list. Without it, the ready list of `language`. */
  words?: Words;
  /** The language of the ready list, English by default; or that of `words`. */
  language?: string;
  vocabulary?: Vocabulary;
  /** Leave out every word that is marked unsuitable or offensive. */
  clean?: boolean;
  /** Keep a ready list's offensive words, and offensive senses. Else such a word counts only if you name it. */
  allowOffensive?: boolean;
  add?: Words;
  exclude?: Words;
  /** Keep one word length, which is quicker to load. */
  letters?: number;
  /** The words run from the commonest to the rarest. */
  ranked?: boolean;
  keepCase?: boolean;
  ignoreAccents?: boolean;
  keepPunctuation?: boolean;
  noNames?: boolean;
  turkishCase?: boolean;
  keepLetters?: string | readonly string[];
  digraphs?: string | readonly string[];
}

export interface HintOptions {
  /** By default 4, the word. */
  level?: HintLevel;
  moves?: Moves;
  avoid?: string | readonly string[];
  easiest?: boolean;
}

const OPTIONS = {
  words: source,
  language: text,
  vocabulary: text,
  clean: flag,
  allowOffensive: flag,
  add: source,
  exclude: source,
  letters: natural,
  ranked: flag,
  keepCase: flag,
  ignoreAccents: flag,
  keepPunctuation: flag,
  noNames: flag,
  turkishCase: flag,
  keepLetters: commaSeparated,
  digraphs: commaSeparated,
};

// With its indexes, and the larger vocabulary that puzzles use.
const BYTES_PER_WORD = 100;

/** Options in the form that the engine takes. Checking them uses up any iterator, so it is done once. */
class Reading {
  readonly request: object;
  /** Of its files, which the engine keeps. */
  readonly bytes: number;

  constructor(options: DictionaryOptions) {
    const { words, add, exclude, ...rest } = checked(options, OPTIONS);
    const lists = [words, add].filter((list) => list);
    this.request = { ...rest, ready: !words, lists, exclude: exclude && [exclude] };
    this.bytes = [...lists, exclude].reduce((sum, list) => sum + (list?.content?.length ?? 0), 0);
  }
}

function ladderRequest(ladder: string | Iterable<string>): object {
  return typeof ladder === "string"
    ? { pasted: text(ladder, "the ladder") }
    : { ladder: texts(ladder, "the ladder") };
}

/** An immutable set of words. A method is asynchronous just where it may have a file to load. */
export class Dictionary implements Iterable<string> {
  /** The number of words. */
  readonly size: number;
  /** The code of their language, if it is known. */
  readonly language: string | null;
  /** Whether any list said how familiar its words are. */
  readonly knowsFamiliarity: boolean;
  /** Whether an unlisted end is likely to be a slip. In the short list of an exercise it is not. */
  readonly expectsListedWords: boolean;
  /** Guesses about a file's format, which its user should hear of. */
  readonly notes: readonly Message[];
  readonly #held: Held;

  /** A ready list, or any list of your own. */
  static async load(options: DictionaryOptions = {}): Promise<Dictionary> {
    const reading = new Reading(options) as unknown as Words;
    return loading(() => new Dictionary(reading));
  }

  /** Your own words, at once. A language, or a file that is not UTF-8, needs `Dictionary.load`. */
  constructor(words: Words, options: Omit<DictionaryOptions, "words" | "language" | "clean"> = {}) {
    if (words === undefined || words === null)
      throw new TypeError("for a ready list, use await Dictionary.load()");
    const { request, bytes } = words instanceof Reading ? words : new Reading({ ...options, words });
    const read = () => call<number>("read", request);
    let handle: number;
    try {
      handle = read();
    } catch (error) {
      if (words instanceof Reading || !(error instanceof WordLadderError) || error.code !== "not-loaded")
        throw error;
      throw failure(
        `this dictionary needs ${error.file}. Use await Dictionary.load().`,
        error.code,
        error.file,
      );
    }
    const facts = call<Omit<Dictionary, "notes"> & { notes: MessageFields[] }>("describe", {
      dictionary: handle,
    });
    this.size = facts.size;
    this.language = facts.language;
    this.knowsFamiliarity = facts.knowsFamiliarity;
    this.expectsListedWords = facts.expectsListedWords;
    this.notes = facts.notes.map((note) => new Message(note));
    this.#held = new Held(handle, read, bytes + this.size * BYTES_PER_WORD);
  }

  /** @internal */
  ask<Result>(name: string, more?: object): Result {
    return call(name, { ...more, dictionary: this.#held.handle });
  }

  /** @internal */
  release(): void {
    this.#held.release();
  }

  #about<Result>(word: string, name: string): Result {
    return this.ask(name, { word: text(word, "word") });
  }

  /** Sixteen hexadecimal digits that depend only on the words with which puzzles are played. */
  get fingerprint(): string {
    return this.ask("fingerprint");
  }

  has(word: string): boolean {
    return typeof word === "string" && this.#about(word, "contains");
  }

  /** The words, or those of one length: shortest first, then in code-point order. */
  words(letters = 0): string[] {
    return this.ask<string>("words", { letters: natural(letters, "letters") })
      .split("\n")
      .slice(0, -1);
  }

  [Symbol.iterator](): IterableIterator<string> {
    return this.words().values();
  }

  /** How each list was read. */
  report(): Report {
    return JSON.parse(this.ask("report")) as Report;
  }

  /** All the shortest ladders, or all that `rules` ask for. The ends need not be listed. */
  solve(from: string, to: string, rules?: Rules): Ladders {
    return new Ladders(this.#held, query(from, to, rules));
  }

  /** The number of words in such a ladder; 0 if there is none. */
  length(from: string, to: string, rules?: Rules): number {
    return this.ask("length", query(from, to, rules));
  }

  /** The classic search as it ran. */
  trace(from: string, to: string, rules?: Pick<Rules, "moves" | "avoid" | "requireListed">): Trace {
    const asked = query(from, to, rules);
    const found = this.ask<Omit<Trace, "ladders"> & { ladders: number }>("trace", asked);
    return { ...found, ladders: new Ladders(this.#held, asked, found.ladders) };
  }

  /** Why there is no ladder, and what would give one; null if there is a ladder. */
  whyNoLadder(from: string, to: string, rules?: Rules): Advice | null {
    return this.length(from, to, rules) > 0 ? null : this.ask("advice", query(from, to, rules));
  }

  /** Where the most familiar shortest ladder has a rare word, the shortest that has none; else null. */
  everydayInstead(from: string, to: string, rules?: Rules): Ladder | null {
    const ladder = this.ask<Ladder>("everyday", query(from, to, rules));
    return ladder.length > 0 ? ladder : null;
  }

  /** The listed words one move away. */
  neighbors(word: string, options: { moves?: Moves } = {}): string[] {
    return this.ask("neighbors", { word: text(word, "word"), ...checked(options, { moves }) });
  }

  /** The words at each number of steps from `word`, which stands alone at 0. */
  explore(word: string, options: { moves?: Moves } = {}): string[][] {
    return this.ask("explore", { word: text(word, "word"), ...checked(options, { moves }) });
  }

  /** The letters of any word, folded as this dictionary folds them. */
  letters(word: string): string[] {
    return word === "" ? [] : this.#about(word, "letters");
  }

  /** A row of tiles for each word of a ladder. */
  tiles(ladder: Iterable<string>, goal = ""): Tile[][] {
    return this.ask("tiles", { ladder: texts(ladder, "the ladder"), goal: text(goal, "goal") });
  }

  /** What to tell someone who typed `word`; null if it is listed. */
  explainUnlisted(word: string): Unlisted | null {
    const found = this.#about<(Unlisted & { reason: MessageFields }) | null>(word, "unlisted");
    return found && { ...found, reason: new Message(found.reason) };
  }

  /** Of any word of the language, listed or not; null for a clean one. */
  markOf(word: string): Mark | null {
    return this.#about(word, "mark");
  }

  /** "die" for "dies". Any word that is no known inflection is its own base. */
  baseOf(word: string): Promise<string> {
    return loading(() => this.#about(word, "base"));
  }

  /** All that is known of a word but its meanings; null if it is not listed. */
  details(word: string): Promise<WordDetails | null> {
    return loading(() => this.#about(word, "details"));
  }

  /** Commonest first. A definition in one of your own lists wins, and only a list in English has others. */
  define(word: string): Promise<Meaning[]> {
    return loading(() => this.#about(word, "meanings"));
  }

  /** A short clue that holds no form of `word`; null if there is none. */
  clue(word: string): Promise<string | null> {
    return loading(() => this.#about(word, "clue"));
  }

  /** Whether any word has a meaning or a clue. */
  hasMeanings(): Promise<boolean> {
    return loading(() => this.ask("hasMeanings"));
  }

  /**
   * Fair puzzles: as many as are asked for, or all that exist. Par in a ready list is set over its
   * large vocabulary, unless the dictionary was given another. `check`, `hint` and `play` accept the
   * same words.
   */
  async generate(request: PuzzleRequest = {}): Promise<PuzzleSet> {
    const asked = puzzleRequest(request);
    const made = await loading(() => this.ask<MadeSet & { size: number }>("generate", asked));
    if (!request.pairs && made.leftOut.length === 0 && made.size < (request.number ?? 1)) {
      const parts = ["the list has too few such fair puzzles. sizesThatFit() names sizes that have enough."];
      made.notes.push({ code: "too-few", file: null, line: null, parts });
    }
    return new PuzzleSet(made);
  }

  /** For a request that gave too few puzzles, up to three sizes that give enough. */
  async sizesThatFit(request: PuzzleRequest): Promise<PuzzleSize[]> {
    const asked = puzzleRequest(request);
    return loading(() => this.ask("sizes", asked));
  }

  /** The puzzle for any pair, fair or not, with a shortest solution. Throws if there is no ladder. */
  puzzle(from: string, to: string, options: { moves?: Moves } = {}): Puzzle {
    const made = this.ask<MadeSet>("pair", { ...query(from, to, undefined), ...checked(options, { moves }) });
    return new PuzzleSet(made).puzzles[0] as Puzzle;
  }

  /** Opens what `PuzzleSet.save` gave, as it was. A solution that this list does not allow gets a note. */
  async openPuzzles(saved: Content | WordFile): Promise<PuzzleSet> {
    const file = documentNamed("the saved set", saved);
    return loading(() => new PuzzleSet(this.ask("openSet", file)));
  }

  /** Checks an array of words, or a ladder as people paste it: "cold -> cord -> card". */
  check(
    ladder: string | Iterable<string>,
    options: { moves?: Moves; requireListed?: RequireListed } = {},
  ): Verdict {
    return this.ask("check", { ...ladderRequest(ladder), ...checked(options, { moves, requireListed }) });
  }

  /** Points to a familiar next word that is not yet used; null at a dead end. */
  async hint(
    soFar: string | Iterable<string>,
    target: string,
    options: HintOptions = {},
  ): Promise<Hint | null> {
    const how = checked(options, { level: between(1, 4), moves, avoid: wordList, easiest: flag });
    const asked = { ...ladderRequest(soFar), target: text(target, "target"), ...how };
    return loading(() => this.ask("hint", asked));
  }

  play(given: Puzzle): Game {
    return new Game(this.#held, this.ask("newGame", { puzzle: puzzle(given, "puzzle") }));
  }

  /** Opens what `Game.save` gave, with its own solution, par and vocabulary. */
  restoreGame(saved: string): Game {
    return new Game(this.#held, this.ask("restoreGame", { saved: text(saved, "saved") }));
  }
}
