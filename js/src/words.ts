// What is known of one word, and what to tell someone whose query fails.
import type { Message } from "./messages.js";
import type { Choice } from "./options.js";

/** From `children` to `large`, each holds the ones before it. Only English has `children`. */
export type Vocabulary = Choice<"vocabulary">;

export type Mark = "unsuitable" | "offensive";

export interface Meaning {
  /** The word that is defined: "goose", where "geese" was asked for. */
  word: string;
  partOfSpeech: string | null;
  text: string;
  /** The mark of this sense alone. */
  mark: Mark | null;
  /** The name of your own list that gave it, if one did. */
  list: string | null;
}

/** Each field is null where it is not known, and `mark` also for a clean word. */
export interface WordDetails {
  word: string;
  /** The smallest vocabulary that holds the word. */
  vocabulary: Vocabulary | null;
  /** How well the word is known, from 0 to 1. */
  familiarity: number | null;
  mark: Mark | null;
  base: string | null;
  /** The number in its list's column of frequencies. */
  frequency: number | null;
}

export interface Unlisted {
  word: string;
  reason: Message;
  /** Listed words one slip of typing away, the likeliest first. */
  meant: string[];
  /** The smallest larger vocabulary that has it. */
  vocabulary: Vocabulary | null;
  /** Its mark, if that is why it was left out. */
  leftOutAs: Mark | null;
}

/** A change to a query that has been tried, and gives a ladder of `length` words. */
export type Remedy = { length: number } & (
  | { option: "vocabulary"; value: Vocabulary }
  | { option: "moves"; value: `${Choice<"moves">},${string}` }
  // The caller is to drop one of these options.
  | { option: "steps" | "pattern" | "avoid" | "via" | "require-listed"; value: null }
);

export interface Advice {
  /** Why there is no ladder, in one sentence. */
  reason: string;
  slips: { word: string; meant: string[] }[];
  remedies: Remedy[];
}

/** One letter of a ladder, as a game shows it. */
export interface Tile {
  letter: string;
  /** It differs from the word before. */
  changed: boolean;
  /** The goal has the same letter in this place. */
  placed: boolean;
  /** The letter as the word is written, with any accent or capital. */
  written: string;
}

/** What `wordladder words --report --format json` gives. */
export interface Report {
  words: number;
  lists: {
    name: string;
    format: string;
    encoding: string;
    accepted: number;
    skipped: { reason: string; count: number; example: string; line: number }[];
    notes: string[];
  }[];
}
