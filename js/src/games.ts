// Hints, and the state of a game.
import { text } from "./arguments.js";
import { call, loading } from "./engine.js";
import { Held } from "./held.js";
import type { Ladder } from "./ladders.js";
import type { Puzzle, Stored } from "./puzzles.js";

export type HintLevel = 1 | 2 | 3 | 4;

/** Level 1 has the steps left, 2 the letter to change, 3 a clue, and 4 the word. The rest is null. */
export interface Hint {
  level: HintLevel;
  /** After `word`, or after the ladder so far if that is not told. */
  stepsLeft: number;
  /** What it costs to keep to known words. */
  extraSteps: number;
  /** Of the letter to change, from 1. */
  position: number | null;
  instruction: string | null;
  clue: string | null;
  word: string | null;
  /** All of it, for a player: "Change the first letter: Opposite of new." */
  text: string;
}

export interface Verdict {
  /** Normalised. */
  ladder: Ladder;
  valid: boolean;
  /** The fewest steps between its ends, if it is valid. */
  par: number | null;
  /** The step to the first bad word, from 1; 0 for the first word. */
  badStep: number | null;
  reason: string | null;
}

export type GameState = "playing" | "won" | "given-up";

interface Position {
  saved: string;
  ladder: Ladder;
  par: number;
  hints: number;
  state: GameState;
  wonCleanly: boolean;
  result: string | null;
  clue: Hint | null;
  warning: string | null;
}

/** One puzzle being played. `Dictionary.play` and `Dictionary.restoreGame` make one. */
export class Game {
  /** A sentence, if the game was restored with a list that lacks some of its words. */
  readonly warning: string | null;
  readonly #dictionary: Held;
  readonly #held: Held;
  #now: Position;

  /** @internal */
  constructor(dictionary: Held, handle: number) {
    this.#dictionary = dictionary;
    this.#held = new Held(handle, () =>
      call("restoreGame", { dictionary: dictionary.handle, saved: this.save() }),
    );
    this.#now = call("position", { game: handle });
    this.warning = this.#now.warning;
  }

  #act<Result>(name: string, more?: object): Result {
    const dictionary = this.#dictionary.handle;
    const game = this.#held.handle;
    const result = call<Result>(name, { dictionary, game, ...more });
    this.#now = call("position", { game });
    return result;
  }

  get puzzle(): Puzzle {
    const stored = JSON.parse(this.save()) as Stored;
    return { ...stored.puzzle, moves: stored.rules.moves };
  }

  /** The words so far. */
  get ladder(): Ladder {
    return [...this.#now.ladder];
  }

  get steps(): number {
    return this.#now.ladder.length - 1;
  }

  /** The steps of the solution that the player is scored against; 0 if there is none to show. */
  get par(): number {
    return this.#now.par;
  }

  /** At how many words a hint was taken. */
  get hints(): number {
    return this.#now.hints;
  }

  get state(): GameState {
    return this.#now.state;
  }

  /** With no hint, and without having given up first. */
  get wonCleanly(): boolean {
    return this.#now.wonCleanly;
  }

  /** A sentence on how the game ended; null while it goes on. */
  get result(): string | null {
    return this.#now.result;
  }

  /** A clued puzzle's next rung, which is free. Null if the player has left its solution. */
  get clue(): Hint | null {
    return this.#now.clue;
  }

  /** Adds a word to the ladder, or returns why it cannot be added. */
  play(word: string): string | null {
    return this.#act("play", { word: text(word, "word") });
  }

  /** Takes back the last word. False if there is none, or the game is over. */
  undo(): boolean {
    return this.#act("undo");
  }

  /** Each request at one word tells more. Null at a dead end, or if the game is over. */
  hint(): Promise<Hint | null> {
    return loading(() => this.#act("nextHint"));
  }

  /** The last hint that was given at this word, again. It is free. Null if there was none. */
  told(): Promise<Hint | null> {
    return loading(() => this.#act("told"));
  }

  /** The last of those hints at once: the next word. */
  reveal(): Hint | null {
    return this.#act("reveal");
  }

  giveUp(): void {
    this.#act("giveUp");
  }

  /** Goes back to the first word. Hints, and having given up, are remembered. */
  restart(): void {
    this.#act("restart");
  }

  /** The stored form, which every later release can open. */
  save(): string {
    return this.#now.saved;
  }
}
