// What counts as a ladder.
import {
  type Check,
  checked,
  commaSeparated,
  effort,
  flag,
  natural,
  oneOf,
  text,
  texts,
  wordList,
} from "./arguments.js";

export type Move = "change" | "add" | "remove" | "anagram" | "swap";
export type Moves = Move | `${Move},${string}` | readonly Move[];

/** The ends that must be in the dictionary. The words between them always must. */
export type RequireListed = "none" | "to" | "both";

/** By default, the shortest ladders that change one letter at a time. No ladder repeats a word. */
export interface Rules {
  moves?: Moves;
  requireListed?: RequireListed;
  /** Words that must not appear, in an array or with commas. */
  avoid?: string | readonly string[];
  /** Words that must appear between the ends, in order. */
  via?: string | readonly string[];
  /** Make the rarest word as familiar as possible, and only then the ladder short. */
  easiest?: boolean;
  /** Ladders of exactly this many steps, or of the fewest to the most. */
  steps?: number | readonly [number, number];
  /** The words between the ends, as in "? c?rd ?". */
  pattern?: string | readonly string[];
  /** How many moves a search for steps, a pattern or via words may try: 20,000,000 by default; 0 is no limit. */
  effort?: number;
  /** The cheapest ladders, by how far letters move or by how rare words are. */
  cost?: "alphabet" | "rarity";
  /** This many ladders, of any lengths: shorter first, then more familiar. */
  best?: number;
}

/** @internal */
export const moves = commaSeparated;

/** @internal */
export const requireListed = oneOf("none", "to", "both");

const bounds: Check<number[]> = (value, name) => {
  if (!Array.isArray(value)) return [natural(value, name)];
  if (value.length !== 2) throw new TypeError(`${name} must be a number, or the fewest and the most`);
  return value.map((bound) => natural(bound, name));
};

const pattern: Check<string[]> = (value, name) =>
  typeof value === "string" ? (text(value, name).match(/\S+/g) ?? []) : texts(value, name);

const RULES = {
  moves,
  requireListed,
  avoid: wordList,
  via: wordList,
  easiest: flag,
  steps: bounds,
  pattern,
  effort,
  cost: text,
  best: natural,
};

/** @internal */
export interface Query {
  from: string;
  to: string;
  rules: object | undefined;
}

/** @internal */
export function query(from: string, to: string, given: Rules | undefined): Query {
  const rules = given === undefined ? undefined : checked(given, RULES);
  const [steps, mostSteps] = rules?.steps ?? [];
  return { from: text(from, "from"), to: text(to, "to"), rules: rules && { ...rules, steps, mostSteps } };
}
