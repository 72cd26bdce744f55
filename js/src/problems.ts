// The exercise of the coding judges, from its two functions to grading an answer.
import { Dictionary } from "./dictionary.js";
import { call, loading } from "./engine.js";
import type { Ladder, Ladders } from "./ladders.js";
import type { Choice, Content, Rules, WordFile } from "./options.js";
import { isIterable, named, requestOf, wrongType } from "./values.js";

/** The ends that must be in the dictionary. The words between them always must. */
export type RequireListed = Choice<"requireListed">;

function plainList(words: Iterable<string>): Dictionary {
  if (!isIterable(words)) throw wrongType("words", "an array or another iterable", words);
  // They go as an array, so that nothing is taken for a file.
  return new Dictionary([...words], { keepPunctuation: true });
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
