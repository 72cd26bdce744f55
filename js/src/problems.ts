// The exercise of the coding judges, from its two functions to grading an answer.
import { Dictionary } from "./dictionary.js";
import { call, loading, release } from "./engine.js";
import { type Ladder, type Ladders, query } from "./ladders.js";
import type { Choice, Content, Rules, WordFile } from "./options.js";
import { isIterable, named, requestOf, wrongType } from "./values.js";

/** The ends that must be in the dictionary. The words between them always must. */
export type RequireListed = Choice<"requireListed">;

// The words of an exercise count as they are.
const AS_GIVEN = { keepPunctuation: true };

/** Only an array is sure not to be taken for a file. */
function arrayOf(words: Iterable<string>): string[] {
  if (!isIterable(words)) throw wrongType("words", "an array or another iterable", words);
  return [...words];
}

/** The number of words in a shortest ladder, ends included; 0 if there is none. The ends need not be among `words`. */
export function ladderLength(from: string, to: string, words: Iterable<string>, rules?: Rules): number {
  const asked = query(from, to, rules);
  const dictionary = call<number>("read", requestOf(AS_GIVEN, { dict: arrayOf(words) }));
  try {
    return call("length", asked, dictionary);
  } finally {
    release(dictionary);
  }
}

/** All the shortest ladders, on the same terms. */
export function findLadders(from: string, to: string, words: Iterable<string>, rules?: Rules): Ladders {
  return new Dictionary(arrayOf(words), AS_GIVEN).solve(from, to, rules);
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
    this.dictionary = new Dictionary(fields.words, AS_GIVEN);
  }

  /** An exercise as it is pasted: `beginWord = "hit", endWord = "cog", wordList = […]`. */
  static async parse(pasted: Content | WordFile): Promise<Problem> {
    const asked = requestOf({}, { text: named("the exercise", pasted) });
    return loading(() => new Problem(call("problem", asked)));
  }

  /** All the shortest ladders, under the judge's rule unless `rules` have another. */
  solve(rules?: Rules): Ladders {
    return this.dictionary.solve(this.from, this.to, { requireListed: this.requireListed, ...rules });
  }

  /** Grades a length, a set of ladders, or either as it is pasted. */
  grade(answer: number | string | Iterable<Iterable<string>>): Grade {
    const { from, to, requireListed, countsSteps } = this;
    const given = typeof answer === "number" ? String(answer) : answer;
    const asked = requestOf({ from, to, requireListed, countsSteps }, { answer: given });
    const grade = this.dictionary.ask<Grade>("grade", asked);
    // The counts come as digits.
    return { ...grade, count: BigInt(grade.count), missingCount: BigInt(grade.missingCount) };
  }
}
