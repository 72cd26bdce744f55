// Sets the worksheet that an address names.
import {
  type Dictionary,
  type Puzzle,
  type PuzzleSet,
  type PuzzleSize,
  type Stage,
  stages,
  type Theme,
  themes,
  type TypedWord,
  typedWords,
  WordLadderError,
  type WorksheetOptions,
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
  /** Each is a ladder's number, from 1, and its title. */
  titles: [string, string][];
  support: WorksheetOptions;
  /** Each is a word and the clue that the teacher wrote for it. */
  clues: [string, string][];
}

/** A slip is an end of a pair that looks misspelt. */
export interface Slip {
  word: string;
  isLeftOut: boolean;
  meant?: string;
}

/** The engine chooses these unless the teacher has, so the form learns of them from the sheet. */
export type Shown = Pick<WorksheetOptions, "wordBank" | "instructions">;

export interface Worksheet {
  html: string;
  saved: string;
  /** These have their own clues, and not the teacher's. */
  puzzles: Puzzle[];
  shown: Shown;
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

/** These puzzles, if there are any, take the place of those in the set. */
type Filled = Generated & { puzzles?: Puzzle[] };
type Draft = Filled & Pick<Worksheet, "notes" | "slips">;

/** Where too few words have clues, the puzzles are set without them. The teacher then fills the gaps. */
async function generateWithGaps(dictionary: Dictionary, query: PuzzleQuery): Promise<Filled> {
  const request = requestOf(query);
  const clued = await generate(dictionary, request).catch((error: unknown) => {
    if (error instanceof WordLadderError && error.code === "no-clue") return undefined;
    throw error;
  });
  if (clued && (!request.clues || !(clued.shortfall || clued.set?.leftOut.length))) return clued;
  const plain = await generate(dictionary, { ...request, clues: false });
  const measure = ({ set }: Generated): number => (set?.puzzles.length ?? 0) - (set?.leftOut.length ?? 0);
  if (!plain.set || (clued && measure(clued) >= measure(plain))) return clued ?? plain;

  const own = new Map((await wordsTyped(query.practice ?? "")).map(({ word, clue }) => [word, clue]));
  const clueOf = async (word: string): Promise<string> =>
    own.get(dictionary.written(word).toLowerCase()) ?? own.get(word) ?? (await dictionary.clue(word)) ?? "";
  const puzzles = plain.set.puzzles.map(async (puzzle) => ({
    ...puzzle,
    clues: await Promise.all(puzzle.solution.map(clueOf)),
  }));
  return { ...plain, puzzles: await Promise.all(puzzles) };
}

async function draftOf(list: List, words: WordChoice, query: PuzzleQuery): Promise<Draft> {
  const dictionary = await open(list, words);
  const { set, shortfall, puzzles } = await generateWithGaps(dictionary, query);
  // The editor shows which clues are missing.
  const notes =
    set?.notes.filter((note) => !isShortfall(note) && note.code !== "no-clue").map(wordedForTyping) ?? [];
  if (words.vocabulary && set?.notes.some(({ code }) => code === "no-ladder"))
    notes.push(t("Without “children’s words”, more pairs can be joined."));
  return { set, shortfall, puzzles, notes, slips: set && query.pairs ? slipsIn(dictionary, set) : [] };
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
  const { set, puzzles: made = [...(set ?? [])], ...remarks } = last.draft;
  if (!set) return { html: "", saved: "", puzzles: [], shown: {}, ...remarks };
  const [clues, titles] = [new Map(style.clues), new Map(style.titles)];
  const puzzles = made.map((puzzle, number) => ({
    ...puzzle,
    title: titles.get(String(number + 1)) ?? puzzle.title,
    clues: puzzle.clues?.map((clue, place) => clues.get(puzzle.solution[place] ?? "") ?? clue),
  }));
  const edited = set.with({ puzzles, title: style.title || undefined });
  const html = edited.toHtml(style.support);
  const shown = {
    wordBank: html.includes('class="bank"'),
    instructions: html.includes('class="clue"><small>'),
  };
  return { html, saved: edited.save(), puzzles: made, shown, ...remarks };
}

export async function sizes(list: List, words: WordChoice, query: PuzzleQuery): Promise<PuzzleSize[]> {
  return (await open(list, words)).sizesThatFit(requestOf(query));
}

export async function themesOf({ id, own }: List): Promise<Theme[]> {
  return themes(own ? own.options.language : id);
}

export function phonicsStages(): Promise<Stage[]> {
  return stages();
}

/** A text without words is an error, of which the worksheet tells. */
export function wordsTyped(text: string): Promise<TypedWord[]> {
  return typedWords(text).catch(() => []);
}
