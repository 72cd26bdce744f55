// Answers the query that an address names.
import {
  type Advice,
  type Dictionary,
  type Grade,
  type Move,
  Problem,
  type Rules,
  type Tile,
  type Trace,
} from "wordladder";
import type { List } from "../lists/choice.js";
import type { Query } from "../solve/query.js";
import { hasMeanings, open } from "./lists.js";
import { worded } from "./wording.js";

export interface Doubt {
  end: "from" | "to";
  word: string;
  note: string;
  meant: string[];
  /** A larger vocabulary that has it. */
  vocabulary: string | null;
}

export interface Solved {
  from: string;
  to: string;
  length: number;
  count: bigint;
  complete: boolean;
  route: Tile[][];
  /** The shortest ladder of everyday words, if `route` has a rarer one. */
  everyday: Tile[][];
  svg: string;
  /** The ends that are not listed, where that is a surprise. */
  doubts: Doubt[];
  advice: Advice | null;
  /** The length with marked words, if they would give a better answer. */
  lengthWithMarked: number | null;
  hasMeanings: boolean;
  knowsFamiliarity: boolean;
  /** What an exercise's judge wants to hear. */
  judged?: { answer: number; countsSteps: boolean };
}

interface Question {
  dictionary: Dictionary;
  from: string;
  to: string;
  rules: Rules;
  problem?: Problem;
  /** The same dictionary with its marked words, if it lacks them. */
  whole?: Dictionary;
}

async function questionOf(list: List, query: Query): Promise<Question> {
  if (query.moves.length === 0) throw new Error("Choose at least one move.");
  const rules = { moves: query.moves as Move[], via: query.via, avoid: query.avoid };
  if (query.exercise) {
    const problem = await Problem.parse(query.exercise);
    const { dictionary, from, to, requireListed } = problem;
    return { dictionary, from, to, rules: { ...rules, requireListed }, problem };
  }
  const { from, to, vocabulary } = query;
  if (!from.trim() || !to.trim()) throw new Error("Type two words.");
  const whole = await open(list, { vocabulary });
  // To route through a marked word is to ask for it.
  if (query.marked || query.via.some((word) => whole.markOf(word)))
    return { dictionary: whole, from, to, rules };
  return { dictionary: await open(list, { vocabulary, clean: true }), from, to, rules, whole };
}

function doubtsOf({ dictionary, whole, problem, ...ends }: Question): Doubt[] {
  return (["from", "to"] as const).flatMap((end) => {
    const unlisted = problem ? null : (whole ?? dictionary).explainUnlisted(ends[end]);
    // An offensive word is left out only until it is named.
    if (!unlisted || unlisted.leftOutAs) return [];
    const { word, reason, meant, vocabulary } = unlisted;
    // In a short list an unlisted end is no surprise, unless only its accents are wrong.
    const isLikely = (other: string): boolean =>
      dictionary.expectsListedWords || other.localeCompare(word, "en", { sensitivity: "base" }) === 0;
    return { end, word, note: worded(reason), meant: meant.filter(isLikely), vocabulary };
  });
}

export async function answer(list: List, query: Query): Promise<Solved> {
  const question = await questionOf(list, query);
  const { dictionary, rules, problem, whole } = question;
  const ladders = dictionary.solve(question.from, question.to, rules);
  const { from, to, length, count, complete } = ladders;
  const wider = whole && whole !== dictionary && complete ? whole.solve(from, to, rules).length : 0;
  return {
    ...{ from, to, length, count, complete },
    route: dictionary.tiles(ladders.mostFamiliar() ?? []),
    everyday: dictionary.tiles((query.via.length === 0 && dictionary.everydayInstead(from, to, rules)) || []),
    svg: ladders.drawable ? ladders.toSvg() : "",
    doubts: doubtsOf(question),
    advice: length === 0 && complete ? dictionary.whyNoLadder(from, to, rules) : null,
    lengthWithMarked: wider > 0 && (length === 0 || wider < length) ? wider : null,
    hasMeanings: !problem && (await hasMeanings(list, dictionary)),
    knowsFamiliarity: dictionary.knowsFamiliarity,
    judged: problem && {
      // The judge knows nothing of the moves and words that were chosen on the page.
      answer: problem.solve().length - (problem.countsSteps ? 1 : 0),
      countsSteps: problem.countsSteps,
    },
  };
}

/** The easiest ladder, or so many of the best. */
export async function others(
  list: List,
  query: Query,
  wanted: "easiest" | number,
): Promise<{ ladders: Tile[][][]; complete: boolean }> {
  const { dictionary, from, to, rules } = await questionOf(list, query);
  const found = dictionary.solve(from, to, {
    ...rules,
    ...(wanted === "easiest" ? { easiest: true } : { best: wanted }),
  });
  const ladders = wanted === "easiest" && found.length > 0 ? [found.mostFamiliar() ?? []] : [...found];
  return { ladders: ladders.map((ladder) => dictionary.tiles(ladder)), complete: found.complete };
}

export type Search = Omit<Trace, "ladders"> & Pick<Solved, "from" | "to" | "length" | "count">;

export async function search(list: List, query: Query): Promise<Search> {
  if (query.via.length > 0) throw new Error("The search can be watched only without words to go through.");
  const { dictionary, from, to, rules } = await questionOf(list, query);
  const { ladders, ...trace } = dictionary.trace(from, to, rules);
  return { ...trace, from: ladders.from, to: ladders.to, length: ladders.length, count: ladders.count };
}

export async function grade(exercise: string, given: string): Promise<Grade> {
  return (await Problem.parse(exercise)).grade(given);
}
