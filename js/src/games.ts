// Hints, and the state of a game.
import { loading } from "./engine.js";
import type { Held } from "./held.js";
import type { Ladder } from "./ladders.js";
import { type Puzzle, puzzleIn } from "./stored.js";
import { type Fields, requestOf } from "./values.js";

export type HintLevel = 1 | 2 | 3 | 4;

/** Level 1 has the steps left, 2 the letter to change, 3 a clue, and 4 the word. The rest is null. */
export interface Hint {
  level: HintLevel;
  /** The steps left after `word`, or after the ladder so far if the word is not told. */
  stepsLeft: number;
  /** The steps that it costs to keep to known words. */
  extraSteps: number;
  /** The place of the letter to change, from 1. */
  position: number | null;
  instruction: string | null;
  clue: string | null;
  word: string | null;
  /** The whole hint, for a player: "Change the first letter: Opposite of new." */
  text: string;
}

export interface Verdict {
  /** The words that were checked, normalised. */
  ladder: Ladder;
  valid: boolean;
  /** The fewest steps between its ends, if it is valid. */
  par: number | null;
  /** The step to the first bad word, from 1; 0 for the first word. */
  badStep: number | null;
  reason: string | null;
}

export type GameState = "playing" | "won" | "given-up";

/** Where a step took the player, in steps from the target. */
export type Heading = "nearer" | "level" | "further";

interface Turn<Outcome> {
  outcome: Outcome;
  saved: string;
  ladder: Ladder;
  par: number;
  hints: number;
  state: GameState;
  wonCleanly: boolean;
  result: string | null;
  clue: Hint | null;
  warning: string | null;
  headings: Heading[];
}

/** One puzzle being played. `Dictionary.play` and `Dictionary.restoreGame` make one. */
export class Game {
  /** A sentence, if the game was restored with a list that lacks some of its words. */
  readonly warning: string | null;
  readonly #dictionary: Held;
  #now: Turn<unknown>;

  /** @internal `start` has a saved `game`, or a `set` whose first puzzle is to be played. */
  constructor(dictionary: Held, start: Fields) {
    this.#dictionary = dictionary;
    this.#now = dictionary.ask("turn", start);
    this.warning = this.#now.warning;
  }

  /** The engine keeps nothing of a game, so each turn starts from the saved one. */
  #take<Outcome>(action: string, operands?: Record<string, unknown>): Outcome {
    const turn = this.#dictionary.ask<Turn<Outcome>>(
      "turn",
      requestOf({ game: this.save(), action }, operands),
    );
    this.#now = turn;
    return turn.outcome;
  }

  get puzzle(): Puzzle {
    return puzzleIn(this.save());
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

  /** The number of words at which a hint was taken. */
  get hints(): number {
    return this.#now.hints;
  }

  get state(): GameState {
    return this.#now.state;
  }

  /** Whether the player won with no hint, and without having given up first. */
  get wonCleanly(): boolean {
    return this.#now.wonCleanly;
  }

  /** A sentence on how the game ended; null while it goes on. */
  get result(): string | null {
    return this.#now.result;
  }

  /** One heading for each step, once the game is over. Until then there are none, since they would be hints. */
  get headings(): Heading[] {
    return [...this.#now.headings];
  }

  /** A clued puzzle's next rung, which is free. Null if the player has left its solution. */
  get clue(): Hint | null {
    return this.#now.clue;
  }

  /** Adds a word to the ladder, or returns why it cannot be added. */
  play(word: string): string | null {
    return this.#take("play", { word });
  }

  /** Takes back the last word. False if there is none, or the game is over. */
  undo(): boolean {
    return this.#take("undo");
  }

  /** Each request at one word tells more. Null at a dead end, or if the game is over. */
  hint(): Promise<Hint | null> {
    return loading(() => this.#take("hint"));
  }

  /** The last hint that was given at this word, again. It is free. Null if there was none. */
  told(): Promise<Hint | null> {
    return loading(() => this.#take("told"));
  }

  /** The last of those hints at once: the next word. */
  reveal(): Hint | null {
    return this.#take("reveal");
  }

  giveUp(): void {
    this.#take("give-up");
  }

  /** Goes back to the first word. Hints, and having given up, are remembered. */
  restart(): void {
    this.#take("restart");
  }

  /** The stored form, which every later release can open. */
  save(): string {
    return this.#now.saved;
  }
}
