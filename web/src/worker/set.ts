// Makes the worksheet that an address names.
import {
  type Puzzle,
  type PuzzleSize,
  type Stage,
  stages,
  type Theme,
  themes,
  WordLadderError,
  type WorksheetOptions,
} from "wordladder";
import type { List } from "../lists/list.js";
import type { PuzzleQuery } from "../puzzle-query.js";
import { spoken, t } from "../translation/translate.js";
import { type Draft, draftOf, notesOn, withClues, withTitles } from "./draft.js";
import { requestOf, requireFewEnough } from "./generate.js";
import { open, type WordChoice } from "./lists.js";
import { packed, unpacked } from "./sheet-link.js";

export { worksheetFonts } from "wordladder";
export { wordsTyped } from "./draft.js";

/** These say where a sheet's puzzles come from. */
export interface SheetSource {
  list: List;
  words: WordChoice;
  /** What the form asks for. */
  asked: PuzzleQuery;
  /** The puzzles that the link holds. If there are any, none are set. */
  held?: string;
  isScrambled: boolean;
}

/** These change how a sheet looks, and not its puzzles. */
export interface SheetStyle {
  title: string;
  /** Each is a ladder's number, from 1, and its title. */
  titles: [string, string][];
  layout: WorksheetOptions;
  /** Each is a word and the clue that the teacher wrote for it. */
  clues: [string, string][];
}

/** The engine chooses these unless the teacher has, so the form learns of them from the sheet. */
export type Shown = Pick<WorksheetOptions, "wordBank" | "instructions">;

export interface Worksheet extends Omit<Draft, "set"> {
  html: string;
  saved: string;
  /** These have their own clues and titles, and not the teacher's. `link` holds them. */
  puzzles: readonly Puzzle[];
  link: string;
  /** This holds the puzzles as they are shown. */
  linkToPlay: string;
  shown: Shown;
}

async function finished({ list, words, asked, held, isScrambled }: SheetSource): Promise<Draft> {
  const dictionary = await open(list, words);
  const opened = held === undefined ? undefined : await unpacked(dictionary, held);
  const draft: Draft = opened
    ? { set: opened, notes: notesOn(opened), slips: [] }
    : await draftOf(dictionary, asked, !!words.vocabulary);
  if (!draft.set || !asked.clues) return draft;
  const clued = draft.set.with({ puzzles: await withClues(dictionary, draft.set.puzzles, asked.practice) });
  if (!isScrambled) return { ...draft, set: clued };
  const set = await dictionary.openPuzzles(clued.save(), { scramble: true });
  const notes = set.notes.some(({ code }) => code === "not-scrambled")
    ? [t("A puzzle is not scrambled if it has under three steps, or if its words fit in several orders.")]
    : [];
  return { ...draft, set, notes: [...draft.notes, ...notes] };
}

// The last puzzles are kept, so that editing a clue does not set or pack them again.
let last: { question: string; draft: Draft; link: string } | undefined;

export async function worksheet(source: SheetSource, style: SheetStyle): Promise<Worksheet> {
  const question = JSON.stringify([source, spoken().language]);
  if (last?.question !== question) {
    const draft = await finished(source);
    last = { question, draft, link: draft.set ? await packed(draft.set) : "" };
  }
  const { link } = last;
  const { set, ...remarks } = last.draft;
  if (!set) return { html: "", saved: "", puzzles: [], link, linkToPlay: "", shown: {}, ...remarks };
  const clues = new Map(style.clues);
  const puzzles = withTitles(set, style.titles).map((puzzle) => ({
    ...puzzle,
    clues: source.asked.clues
      ? puzzle.clues?.map((clue, place) => clues.get(puzzle.solution[place] ?? "") ?? clue)
      : undefined,
    scramble: source.isScrambled ? puzzle.scramble : undefined,
  }));
  const edited = set.with({ puzzles, title: style.title || undefined });
  const html = edited.toHtml(style.layout);
  const shown = {
    wordBank: html.includes('class="bank"'),
    instructions: html.includes('class="instruction"'),
  };
  const linkToPlay = await packed(edited);
  return { html, saved: edited.save(), puzzles: set.puzzles, link, linkToPlay, shown, ...remarks };
}

export async function pdfOf(
  list: List,
  saved: string,
  layout: WorksheetOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return await (await (await open(list)).openPuzzles(saved)).toPdf(layout);
  } catch (error) {
    if (!(error instanceof WordLadderError) || error.code !== "not-in-font") throw error;
    const letter = /"(.+?)"/u.exec(error.message)?.[1] ?? "";
    throw new Error(
      t("The PDF’s font has no “{letter}”. Use Print instead, which can save a PDF too.", { letter }),
      { cause: error },
    );
  }
}

export interface OpenedSet {
  link: string;
  /** The set needs this ready list, in place of the one in use. */
  language?: string;
  vocabulary?: string;
  hasClues: boolean;
  isScrambled: boolean;
}

export async function openSet(list: List, file: File): Promise<OpenedSet> {
  const saved = { name: file.name, content: await file.arrayBuffer() };
  const dictionary = await open(list);
  const set = await dictionary.openPuzzles(saved).catch(async (error: unknown) => {
    if (!(error instanceof WordLadderError) || error.code !== "other-language") throw error;
    let language = "";
    error.text(({ value }) => (language = value));
    return (await open({ id: language })).openPuzzles(saved);
  });
  requireFewEnough(set.puzzles.length);
  const { fingerprint, language, vocabulary } = (JSON.parse(set.save()) as { list: Record<string, string> })
    .list;
  return {
    link: await packed(set),
    language: list.own && fingerprint === dictionary.fingerprint ? undefined : language,
    vocabulary: vocabulary === "children" ? vocabulary : undefined,
    hasClues: set.puzzles.some(({ clues }) => clues),
    isScrambled: set.puzzles.some(({ scramble }) => scramble),
  };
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
