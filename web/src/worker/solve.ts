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
import type { List } from "../lists/list.js";
import type { Query } from "../solve/query.js";
import { vocabularyName } from "../translation/names.js";
import { t } from "../translation/translate.js";
import { translated } from "./known-sentences.js";
import { hasMeanings, open } from "./lists.js";

export interface UnlistedEnd {
  end: "from" | "to";
  word: string;
  note: string;
  meant: string[];
  /** This larger vocabulary has the word. */
  vocabulary: string | null;
}

export interface Solved {
  from: string;
  to: string;
  length: number;
  count: bigint;
  complete: boolean;
  route: Tile[][];
  /** If `route` has a rare word, this is the shortest ladder of everyday words. */
  everyday: Tile[][];
  svg: string;
  unlistedEnds: UnlistedEnd[];
  advice: Advice | null;
  /** If marked words would give a better answer, this is its length. */
  lengthWithMarked: number | null;
  hasMeanings: boolean;
  knowsFamiliarity: boolean;
  /** An exercise's judge expects this answer. */
  judged?: { answer: number; countsSteps: boolean };
}

interface Question {
  dictionary: Dictionary;
  from: string;
  to: string;
  rules: Rules;
  problem?: Problem;
  /** If `dictionary` lacks its marked words, this one has them. */
  withMarked?: Dictionary;
}

async function questionOf(list: List, query: Query): Promise<Question> {
  if (query.moves.length === 0) throw new Error(t("Choose at least one move."));
  const rules = { moves: query.moves as Move[], via: query.via, avoid: query.avoid };
  if (query.exercise) {
    const problem = await Problem.parse(query.exercise);
    const { dictionary, from, to, requireListed } = problem;
    return { dictionary, from, to, rules: { ...rules, requireListed }, problem };
  }
  const { from, to, vocabulary } = query;
  if (!from.trim() || !to.trim()) throw new Error(t("Type two words."));
  const withMarked = await open(list, { vocabulary });
  // To route through a marked word is to ask for it.
  if (query.marked || query.via.some((word) => withMarked.markOf(word)))
    return { dictionary: withMarked, from, to, rules };
  return { dictionary: await open(list, { vocabulary, clean: true }), from, to, rules, withMarked };
}

function unlistedEndsOf({ dictionary, withMarked, problem, ...ends }: Question): UnlistedEnd[] {
  return (["from", "to"] as const).flatMap((end) => {
    const unlisted = problem ? null : (withMarked ?? dictionary).explainUnlisted(ends[end]);
    // An offensive word is left out only until it is named.
    if (!unlisted || unlisted.leftOutAs) return [];
    const { word, meant, vocabulary } = unlisted;
    const note = vocabulary
      ? t("“{word}” is not in the word list. It is in the {vocabulary} vocabulary.", {
          word,
          vocabulary: vocabularyName(vocabulary),
        })
      : t("“{word}” is not in the word list.", { word });
    // In a short list an unlisted end is no surprise, unless only its accents are wrong.
    const isLikely = (other: string): boolean =>
      dictionary.expectsListedWords || other.localeCompare(word, "en", { sensitivity: "base" }) === 0;
    return { end, word, note, meant: meant.filter(isLikely), vocabulary };
  });
}

export async function solve(list: List, query: Query): Promise<Solved> {
  const question = await questionOf(list, query);
  const { dictionary, rules, problem, withMarked } = question;
  const ladders = dictionary.solve(question.from, question.to, rules);
  const { from, to, length, count, complete } = ladders;
  const wider =
    withMarked && withMarked !== dictionary && complete ? withMarked.solve(from, to, rules).length : 0;
  const advice = length === 0 && complete ? dictionary.whyNoLadder(from, to, rules) : null;
  return {
    ...{ from, to, length, count, complete },
    route: dictionary.tiles(ladders.mostFamiliar() ?? []),
    everyday: dictionary.tiles((query.via.length === 0 && dictionary.everydayInstead(from, to, rules)) || []),
    svg: ladders.drawable ? ladders.toSvg() : "",
    unlistedEnds: unlistedEndsOf(question),
    advice: advice && { ...advice, reason: translated(advice.reason) },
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

/** Finds the easiest ladder, or so many of the best. */
export async function otherLadders(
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
  if (query.via.length > 0) throw new Error(t("The search can be watched only without words to go through."));
  const { dictionary, from, to, rules } = await questionOf(list, query);
  const { ladders, ...trace } = dictionary.trace(from, to, rules);
  return { ...trace, from: ladders.from, to: ladders.to, length: ladders.length, count: ladders.count };
}

export async function grade(exercise: string, given: string): Promise<Grade> {
  return (await Problem.parse(exercise)).grade(given);
}
