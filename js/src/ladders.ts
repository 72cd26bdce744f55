// The answer to one query.
import { Held } from "./held.js";
import type { Rules } from "./options.js";
import { type Fields, requestOf, text } from "./values.js";

/** Words in order, both ends included. */
export type Ladder = string[];

/** What `wordladder solve --format json` gives. */
export interface Answer {
  from: string;
  to: string;
  length: number;
  steps: number | null;
  count: string;
  /** This holds the most familiar ladder, if there is any. */
  ladders: Ladder[];
  cost?: number;
  complete?: false;
}

/** A search as it ran. It grows from both ends until they meet, and then reads the ladders back. */
export interface Trace {
  ladders: Ladders;
  /** The levels, in the order in which they were grown. There are none if no search was needed. */
  levels: { side: "from" | "to"; depth: number; words: string[] }[];
  /** The words on both sides. */
  met: string[];
  /** For each place between the ends, the words that reading back kept. */
  kept: string[][];
}

/** @internal */
export type Query = [from: string, to: string, rules: Fields | null];

/** @internal */
export function query(from: string, to: string, rules: Rules | undefined): Query {
  return [text(from, "from"), text(to, "to"), rules === undefined ? null : requestOf(rules)];
}

interface Facts {
  from: string;
  to: string;
  length: number;
  complete: boolean;
  cost: number | null;
}

/** A set of ladders, in order. Each is made only when it is asked for. */
export class Ladders implements Iterable<Ladder> {
  readonly #held: Held;
  #facts: Facts | undefined;

  /** @internal `found` is their handle, if the engine has them already. */
  constructor(dictionary: Held, asked: Query, found?: number) {
    const solve = () => dictionary.ask<number>("solve", asked);
    this.#held = new Held(found ?? solve(), solve);
  }

  get #known(): Facts {
    return (this.#facts ??= this.#held.ask<Facts>("facts"));
  }

  /** The first word, normalised. */
  get from(): string {
    return this.#known.from;
  }

  get to(): string {
    return this.#known.to;
  }

  /** The words in the first ladder, ends included; 0 if there is none. For how many ladders, see `count`. */
  get length(): number {
    return this.#known.length;
  }

  /** The moves in the first ladder; null if there is none. */
  get steps(): number | null {
    return this.length > 0 ? this.length - 1 : null;
  }

  /** Exactly how many ladders there are. */
  get count(): bigint {
    return BigInt(this.#held.ask<string>("count"));
  }

  /** False if the search ran out of effort, so that there may be more ladders. */
  get complete(): boolean {
    return this.#known.complete;
  }

  /** What the first ladder costs; null without `Rules.cost`, or without a ladder. */
  get cost(): number | null {
    return this.#known.cost;
  }

  /** Whether there is a ladder, and they have few enough words for a picture: 2,000. */
  get drawable(): boolean {
    return this.#held.ask("drawable");
  }

  /** The ladder at `index`. A negative index counts from the end, as in an array. */
  at(index: number | bigint): Ladder | undefined {
    const [wanted, count] = [BigInt(index), this.count];
    if (wanted < -count || wanted >= count) return undefined;
    return this.#held.ask("ladder-at", String((wanted + count) % count));
  }

  *[Symbol.iterator](): IterableIterator<Ladder> {
    for (let index = 0n, count = this.count; index < count; index++) {
      yield this.#held.ask("ladder-at", String(index));
    }
  }

  /** The ladder whose rarest word is most familiar; null if there is no ladder. */
  mostFamiliar(): Ladder | null {
    return this.length > 0 ? this.#held.ask("most-familiar") : null;
  }

  /** One ladder, each with the same probability; null if there is none. */
  sample(random: () => number = Math.random): Ladder | null {
    return this.length > 0 ? this.#held.ask("sample", BigInt(Math.floor(random() * 2 ** 53))) : null;
  }

  /** A picture of all the ladders. Each word is a `<g class="wl-word" data-word="…">`. */
  toSvg(): string {
    return this.#held.ask("picture", "svg");
  }

  /** The same picture, for Graphviz. */
  toDot(): string {
    return this.#held.ask("picture", "dot");
  }

  toJSON(): Answer {
    return this.#held.ask("answer");
  }

  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `Ladders { ${this.from} to ${this.to}: ${this.count}${this.complete ? "" : " or more"} of length ${this.length} }`;
  }
}
