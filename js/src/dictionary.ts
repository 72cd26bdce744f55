// A set of words, and every question that can be asked of it.
import { call, load, loading } from "./engine.js";
import { Game, type Hint, type Verdict } from "./games.js";
import { Held } from "./held.js";
import { type Ladder, Ladders, query, type Trace } from "./ladders.js";
import { errorOf, failure, Message, type MessageFields, WordLadderError } from "./messages.js";
import type {
  CheckOptions,
  Content,
  HintOptions,
  ListOptions,
  MoveOptions,
  OpeningOptions,
  PuzzleRequest,
  Rules,
  WordFile,
  Words,
} from "./options.js";
import { type MadeSet, PuzzleSet, type PuzzleSize } from "./puzzles.js";
import { type Puzzle, storedAlone, type StoredSet } from "./stored.js";
import { type Fields, lengthOf, named, requestOf, text } from "./values.js";
import type { Advice, Mark, Meaning, Report, Tile, Unlisted, WordDetails } from "./words.js";

/** The command line's options of the same names, but for `words`, which is its `--dict`. */
export interface DictionaryOptions extends Omit<ListOptions, "dict"> {
  /** Your own list. Without it, the words are the ready list of `language`. */
  words?: Words;
}

// This includes the indexes, and the larger vocabulary that puzzles use.
const BYTES_PER_WORD = 100;

/** A dictionary's options, copied once however often `load` has to start again. */
class Reading {
  readonly request: Fields;

  constructor(options: DictionaryOptions) {
    const { words = null, ...rest } = requestOf(options);
    if ("dict" in rest) throw new TypeError('there is no option "dict" here. Your own list is "words".');
    this.request = { ...rest, dict: words };
  }
}

/** Only `Dictionary.load` can wait for a file, so the constructor's error points there. */
function readLists(request: Fields): number {
  try {
    return call("read", request);
  } catch (error) {
    if (!(error instanceof WordLadderError) || error.code !== "not-loaded") throw error;
    throw failure(
      `this dictionary needs ${error.file}. Use await Dictionary.load().`,
      error.code,
      error.file,
    );
  }
}

/** An immutable set of words. A method is asynchronous only if it may have a file to load. */
export class Dictionary implements Iterable<string> {
  /** The number of words. */
  readonly size: number;
  /** The code of their language, if it is known. */
  readonly language: string | null;
  /** Whether any list said how familiar its words are. */
  readonly knowsFamiliarity: boolean;
  /** Whether an unlisted end is likely to be a slip. In the short list of an exercise it is not. */
  readonly expectsListedWords: boolean;
  /** What was left out of a file, which its user should hear of. */
  readonly notes: readonly Message[];
  readonly #held: Held;

  /** A ready list, or any list of your own. */
  static async load(options: DictionaryOptions = {}): Promise<Dictionary> {
    const reading = new Reading(options) as unknown as Words;
    return loading(() => new Dictionary(reading));
  }

  /** Your own words, at once. A language, another encoding, Markdown, XML or YAML needs `Dictionary.load`. */
  constructor(words: Words, options: Omit<DictionaryOptions, "words" | "language" | "clean"> = {}) {
    if (words === undefined || words === null)
      throw new TypeError("for a ready list, use await Dictionary.load()");
    const { request } = words instanceof Reading ? words : new Reading({ ...options, words });
    const handle = readLists(request);
    const facts = call<Omit<Dictionary, "notes"> & { notes: MessageFields[] }>("describe", null, handle);
    this.size = facts.size;
    this.language = facts.language;
    this.knowsFamiliarity = facts.knowsFamiliarity;
    this.expectsListedWords = facts.expectsListedWords;
    this.notes = facts.notes.map((note) => new Message(note));
    this.#held = new Held(handle, () => readLists(request), lengthOf(request) + this.size * BYTES_PER_WORD);
  }

  /** @internal */
  ask<Result>(name: string, request?: Fields): Result {
    return this.#held.ask(name, request);
  }

  #about<Result>(word: string, name: string, options?: object): Result {
    return this.ask(name, requestOf(options, { word }));
  }

  /** Sixteen hexadecimal digits that depend only on the words with which puzzles are played. */
  get fingerprint(): string {
    return this.ask("fingerprint");
  }

  has(word: string): boolean {
    return typeof word === "string" && this.#held.ask("contains", text(word, "word"));
  }

  /** The words, or those of one length: shortest first, then in code-point order. */
  words(letters?: number): string[] {
    return this.ask("words", requestOf({ letters }));
  }

  [Symbol.iterator](): IterableIterator<string> {
    return this.words().values();
  }

  /** How each list was read. */
  report(): Report {
    return this.ask("report");
  }

  /** All the shortest ladders, or all that `rules` ask for. The ends need not be listed. */
  solve(from: string, to: string, rules?: Rules): Ladders {
    return new Ladders(this.#held, query(from, to, rules));
  }

  /** The number of words in such a ladder; 0 if there is none. */
  length(from: string, to: string, rules?: Rules): number {
    return this.#held.ask("length", query(from, to, rules));
  }

  /** The classic search as it ran. */
  trace(from: string, to: string, rules?: Pick<Rules, "moves" | "avoid" | "requireListed">): Trace {
    const asked = query(from, to, rules);
    const found = this.#held.ask<Omit<Trace, "ladders"> & { ladders: number }>("trace", asked);
    return { ...found, ladders: new Ladders(this.#held, asked, found.ladders) };
  }

  /** Why there is no ladder, and what would give one; null if there is a ladder. */
  whyNoLadder(from: string, to: string, rules?: Rules): Advice | null {
    return this.ask("advice", requestOf(rules, { from, to }));
  }

  /** Where the most familiar shortest ladder has a rare word, the shortest that has none; else null. */
  everydayInstead(from: string, to: string, rules?: Rules): Ladder | null {
    return this.ask("everyday", requestOf(rules, { from, to }));
  }

  /** The listed words one move away. */
  neighbors(word: string, options?: MoveOptions): string[] {
    return this.#about(word, "neighbors", options);
  }

  /** The words at each number of steps from `word`, which stands alone at 0. */
  explore(word: string, options?: MoveOptions): string[][] {
    return this.#about(word, "explore", options);
  }

  /** The letters of any word, folded as this dictionary folds them. */
  letters(word: string): string[] {
    return word === "" ? [] : this.#about(word, "letters");
  }

  /** Any word as it is usually written, with its accents and capital: "Haus" for "haus". */
  written(word: string): string {
    return this.#about(word, "written");
  }

  /** A row of tiles for each word of a ladder. */
  tiles(ladder: Iterable<string>, goal = ""): Tile[][] {
    return this.ask("tiles", requestOf({}, { ladder, to: goal }));
  }

  /** What to tell someone who typed `word`; null if it is listed. */
  explainUnlisted(word: string): Unlisted | null {
    const found = this.#about<(Unlisted & { reason: MessageFields }) | null>(word, "unlisted");
    return found && { ...found, reason: new Message(found.reason) };
  }

  /** The mark of any word of the language, listed or not; null for a clean one. */
  markOf(word: string): Mark | null {
    return this.#about(word, "mark");
  }

  /** The base form: "die" for "dies". Any word that is no known inflection is its own base. */
  baseOf(word: string): Promise<string> {
    return loading(() => this.#about(word, "base"));
  }

  /** All that is known of a word but its meanings; null if it is not listed. */
  details(word: string): Promise<WordDetails | null> {
    return loading(() => this.#about(word, "details"));
  }

  /** A word's senses, commonest first. A definition in one of your own lists wins, and only a list in English has others. */
  define(word: string): Promise<Meaning[]> {
    return loading(() => this.#about(word, "define"));
  }

  /** A short clue that holds no form of `word`; null if there is none. */
  clue(word: string): Promise<string | null> {
    return loading(() => this.#about(word, "clue"));
  }

  /** Whether any word has a meaning or a clue. */
  hasMeanings(): Promise<boolean> {
    return loading(() => this.ask("has-meanings"));
  }

  /**
   * Fair puzzles: as many as are asked for, or all that exist. Par in a ready list is set over its
   * large vocabulary, unless the dictionary was given another. `check`, `hint` and `play` accept the
   * same words.
   */
  async generate(request?: PuzzleRequest): Promise<PuzzleSet> {
    const asked = requestOf(request);
    return loading(() => new PuzzleSet(this.ask("generate", asked)));
  }

  /** For a request that gave too few puzzles, up to three sizes that give enough. */
  async sizesThatFit(request: PuzzleRequest): Promise<PuzzleSize[]> {
    const asked = requestOf(request);
    return loading(() => this.ask("sizes", asked));
  }

  /** The puzzle that `generate({ from, to })` sets, at once. Throws where that has a note and no puzzle. */
  puzzle(from: string, to: string, options?: MoveOptions): Puzzle {
    const made = this.ask<MadeSet>("generate", requestOf(options, { from, to }));
    const [puzzle] = new PuzzleSet(made);
    if (!puzzle) throw errorOf(made.notes[0] as MessageFields);
    return puzzle;
  }

  /** Opens what `PuzzleSet.save` gave, as it was. A solution that this list does not allow gets a note. */
  async openPuzzles(saved: Content | WordFile, options?: OpeningOptions): Promise<PuzzleSet> {
    const asked = requestOf(options, { set: named("the saved set", saved) });
    const made = await loading(() => this.ask<MadeSet>("open-set", asked));
    // A worksheet is written at once, in the set's own language, so that is fetched now.
    const { language } = (JSON.parse(made.stored) as StoredSet).list;
    if (language) await load(`${language}.words`);
    return new PuzzleSet(made);
  }

  /** Checks an array of words, or a ladder as people paste it: "cold -> cord -> card". */
  check(ladder: string | Iterable<string>, options?: CheckOptions): Verdict {
    return this.ask("check", requestOf(options, { ladder }));
  }

  /** Points to a familiar next word that is not yet used; null at a dead end. */
  async hint(soFar: string | Iterable<string>, target: string, options?: HintOptions): Promise<Hint | null> {
    const asked = requestOf(options, { ladder: soFar, to: target });
    return loading(() => this.ask("hint", asked));
  }

  /** Starts a game. The words of the puzzle's solution can be played, whether or not they are listed. */
  play(puzzle: Puzzle): Game {
    return new Game(this.#held, { set: { name: "the puzzle", content: storedAlone(puzzle) } });
  }

  /** Opens what `Game.save` gave, with its own solution, par and vocabulary. */
  restoreGame(saved: string): Game {
    return new Game(this.#held, { game: text(saved, "saved") });
  }
}
