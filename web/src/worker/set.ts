// Sets the worksheet that an address names.
import {
  type Dictionary,
  type PuzzleSet,
  type PuzzleSize,
  type Theme,
  themes,
  type TypedWord,
  typedWords,
} from "wordladder";
import type { List } from "../lists/list.js";
import type { PuzzleQuery } from "../puzzle-query.js";
import { spoken, t } from "../translation/translate.js";
import { generate, type Generated, isShortfall, requestOf } from "./generate.js";
import { open, type WordChoice } from "./lists.js";
import { wordedForTyping } from "./wording.js";

/** These change how a sheet looks, and not its puzzles. */
export interface SheetStyle {
  title: string;
  wordBank: boolean;
  /** Each is a word and the clue that the teacher wrote for it. */
  clues: [string, string][];
}

/** A slip is an end of a pair that looks misspelt. */
export interface Slip {
  word: string;
  isLeftOut: boolean;
  meant?: string;
}

export interface Worksheet {
  html: string;
  saved: string;
  /** These have their own clues, and not the teacher's. */
  puzzles: { solution: string[]; clues?: string[] }[];
  shortfall?: string;
  notes: string[];
  slips: Slip[];
}

/** Finds the ends that no vocabulary has. */
function slipsIn(dictionary: Dictionary, set: PuzzleSet): Slip[] {
  if (!dictionary.expectsListedWords) return [];
  const used = set.puzzles.flatMap(({ from, to }) => [from, to]);
  return [...new Set([...used, ...set.leftOut.flatMap((pair) => pair.split(" "))])].flatMap((word) => {
    const unlisted = dictionary.explainUnlisted(word);
    if (!unlisted || unlisted.vocabulary || unlisted.leftOutAs) return [];
    const slip = { word, meant: unlisted.meant[0], isLeftOut: !used.includes(word) };
    return slip.meant || slip.isLeftOut ? slip : [];
  });
}

type Draft = Generated & Pick<Worksheet, "notes" | "slips">;

async function draftOf(list: List, words: WordChoice, query: PuzzleQuery): Promise<Draft> {
  const dictionary = await open(list, words);
  const { set, shortfall } = await generate(dictionary, requestOf(query));
  const notes = set?.notes.filter((note) => !isShortfall(note)).map(wordedForTyping) ?? [];
  if (words.vocabulary && set?.notes.some(({ code }) => code === "no-ladder"))
    notes.push(t("Without “children’s words”, more pairs can be joined."));
  return { set, shortfall, notes, slips: set && query.pairs ? slipsIn(dictionary, set) : [] };
}

// The last draft is kept, so that editing a clue does not set the puzzles again.
let last: { question: string; draft: Draft } | undefined;

export async function worksheet(
  list: List,
  words: WordChoice,
  query: PuzzleQuery,
  style: SheetStyle,
): Promise<Worksheet> {
  const question = JSON.stringify([list, words, query, spoken().language]);
  if (last?.question !== question) last = { question, draft: await draftOf(list, words, query) };
  const { set, ...remarks } = last.draft;
  if (!set) return { html: "", saved: "", puzzles: [], ...remarks };
  const written = new Map(style.clues);
  const puzzles = set.puzzles.map((puzzle) => ({
    ...puzzle,
    clues: puzzle.clues?.map((clue, place) => written.get(puzzle.solution[place] ?? "") ?? clue),
  }));
  const edited = set.with({ puzzles, title: style.title || undefined });
  const html = edited.toHtml({ wordBank: style.wordBank });
  return { html, saved: edited.save(), puzzles: [...set], ...remarks };
}

export async function sizes(list: List, words: WordChoice, query: PuzzleQuery): Promise<PuzzleSize[]> {
  return (await open(list, words)).sizesThatFit(requestOf(query));
}

export async function themesOf({ id, own }: List): Promise<Theme[]> {
  return themes(own ? own.options.language : id);
}

/** A text without words is an error, of which the worksheet tells. */
export function wordsTyped(text: string): Promise<TypedWord[]> {
  return typedWords(text).catch(() => []);
}
