// The exercise of the coding judges, from its two functions to grading an answer.
import { listOf, texts } from "./arguments.js";
import { Dictionary } from "./dictionary.js";
import { call, loading } from "./engine.js";
import type { Ladder, Ladders } from "./ladders.js";
import { query, type RequireListed, type Rules } from "./rules.js";
import { type Content, documentNamed, type WordFile } from "./sources.js";

function plainList(words: Iterable<string>): Dictionary {
  // As an array, so that nothing is taken for a file. The dictionary checks each word.
  const list = listOf((word) => word as string)(words, "words");
  return new Dictionary(list, { keepPunctuation: true });
}

/** The number of words in a shortest ladder, ends included; 0 if there is none. The ends need not be among `words`. */
export function ladderLength(from: string, to: string, words: Iterable<string>, rules?: Rules): number {
  const dictionary = plainList(words);
  const length = dictionary.length(from, to, rules);
  dictionary.release();
  return length;
}

/** All the shortest ladders, on the same terms. */
export function findLadders(from: string, to: string, words: Iterable<string>, rules?: Rules): Ladders {
  return plainList(words).solve(from, to, rules);
}

/** Whether an answer is right. `length` and `count` are the right answer's. */
export interface Grade {
  correct: boolean;
  summary: string;
  length: number;
  count: bigint;
  /** Ladders that should not be in the answer. `number` is the place there, from 1. */
  faults: { kind: "invalid" | "too long" | "repeated"; number: number; ladder: Ladder; reason: string }[];
  /** The first hundred of the `missingCount` ladders that a set lacks. */
  missing: Ladder[];
  missingCount: bigint;
}

/** An exercise, with its judge's rule on unlisted ends. */
export class Problem {
  declare readonly from: string;
  declare readonly to: string;
  declare readonly words: readonly string[];
  declare readonly requireListed: RequireListed;
  /** Whether the judge wants steps rather than words, and -1 for no ladder. */
  declare readonly countsSteps: boolean;
  readonly dictionary: Dictionary;

  private constructor(fields: Pick<Problem, "words">) {
    Object.assign(this, fields);
    this.dictionary = plainList(fields.words);
  }

  /** An exercise as it is pasted: `beginWord = "hit", endWord = "cog", wordList = […]`. */
  static async parse(pasted: Content | WordFile): Promise<Problem> {
    const file = documentNamed("the exercise", pasted);
    return loading(() => new Problem(call("problem", file)));
  }

  /** As `Dictionary.solve`, under the judge's rule unless `rules` have another. */
  solve(rules?: Rules): Ladders {
    return this.dictionary.solve(this.from, this.to, { requireListed: this.requireListed, ...rules });
  }

  /** Grades a length, a set of ladders, or either as it is pasted. */
  grade(answer: number | string | Iterable<Iterable<string>>): Grade {
    const given =
      typeof answer === "number" || typeof answer === "string"
        ? documentNamed("the answer", String(answer))
        : { ladders: listOf(texts)(answer, "the answer") };
    const { requireListed, countsSteps } = this;
    const asked = { ...given, ...query(this.from, this.to, undefined), requireListed, countsSteps };
    const { count, missing_count, ...rest } = JSON.parse(this.dictionary.ask("grade", asked));
    return { ...rest, count: BigInt(count), missingCount: BigInt(missing_count) };
  }
}
