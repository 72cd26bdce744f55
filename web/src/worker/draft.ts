// Sets the puzzles that a worksheet's form asks for.
import {
  type Dictionary,
  type Puzzle,
  type PuzzleSet,
  type TypedWord,
  typedWords,
  WordLadderError,
} from "wordladder";
import type { PuzzleQuery } from "../puzzle-query.js";
import { t } from "../translation/translate.js";
import { generate, type Generated, isShortfall, requestOf } from "./generate.js";
import { wordedForTyping } from "./wording.js";

/** A slip is an end of a pair that looks misspelt. */
export interface Slip {
  word: string;
  isLeftOut: boolean;
  meant?: string;
}

export interface Draft extends Generated {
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

/** A text without words is an error, of which the worksheet tells. */
export function wordsTyped(text: string): Promise<TypedWord[]> {
  return typedWords(text).catch(() => []);
}

/** Gives clues to each puzzle that has none. Those typed in a spelling list come first, and any may be empty. */
export async function withClues(
  dictionary: Dictionary,
  puzzles: readonly Puzzle[],
  practice = "",
): Promise<Puzzle[]> {
  const own = new Map((await wordsTyped(practice)).map(({ word, clue }) => [word, clue]));
  const clueOf = async (word: string): Promise<string> =>
    own.get(dictionary.written(word).toLowerCase()) ?? own.get(word) ?? (await dictionary.clue(word)) ?? "";
  const clued = async (puzzle: Puzzle): Promise<Puzzle> => ({
    ...puzzle,
    clues: puzzle.clues ?? (await Promise.all(puzzle.solution.map(clueOf))),
  });
  return Promise.all(puzzles.map(clued));
}

/** Where too few words have clues, the puzzles are set without them. The teacher then fills the gaps. */
export async function generateWithGaps(dictionary: Dictionary, query: PuzzleQuery): Promise<Generated> {
  const request = requestOf(query);
  const clued = await generate(dictionary, request).catch((error: unknown) => {
    if (error instanceof WordLadderError && error.code === "no-clue") return undefined;
    throw error;
  });
  if (clued && (!request.clues || !(clued.shortfall || clued.set?.leftOut.length))) return clued;
  const plain = await generate(dictionary, { ...request, clues: false, scramble: false });
  const measure = ({ set }: Generated): number => (set?.puzzles.length ?? 0) - (set?.leftOut.length ?? 0);
  return clued && (!plain.set || measure(clued) >= measure(plain)) ? clued : plain;
}

/** The editor shows which clues are missing, and the status says if there are too few puzzles. */
export function notesOn(set?: PuzzleSet): string[] {
  return (
    set?.notes.filter((note) => !isShortfall(note) && note.code !== "no-clue").map(wordedForTyping) ?? []
  );
}

export async function draftOf(
  dictionary: Dictionary,
  query: PuzzleQuery,
  isForChildren: boolean,
): Promise<Draft> {
  const { set, shortfall } = await generateWithGaps(dictionary, query);
  const notes = notesOn(set);
  if (isForChildren && set?.notes.some(({ code }) => code === "no-ladder"))
    notes.push(t("Without “children’s words”, more pairs can be joined."));
  return { set, shortfall, notes, slips: set && query.pairs ? slipsIn(dictionary, set) : [] };
}

/** Each of `titles` is a ladder's number, from 1, and its new title. */
export function withTitles(set: PuzzleSet, titles: [string, string][]): Puzzle[] {
  const byNumber = new Map(titles);
  return set.puzzles.map((puzzle, place) => ({
    ...puzzle,
    title: byNumber.get(String(place + 1)) ?? puzzle.title,
  }));
}
