// Changes one puzzle of a worksheet, and leaves the rest as they are.
import { type Dictionary, type Move, type Puzzle, WordLadderError } from "wordladder";
import type { PuzzleQuery } from "../puzzle-query.js";
import { t } from "../translation/translate.js";
import { generateWithGaps, withClues, withTitles } from "./draft.js";
import { requireFewEnough } from "./generate.js";
import { open } from "./lists.js";
import { type SheetSource, themesOf } from "./set.js";
import { packed, unpacked } from "./sheet-link.js";

/** `at` is a puzzle's place on the sheet, from 0. An added puzzle is like that one. */
export type Edit =
  | { kind: "sort" }
  | { kind: "add"; at: number; seed: number }
  | { kind: "drop"; at: number }
  | { kind: "move"; at: number; to: number }
  | { kind: "replace"; at: number; seed: number }
  | { kind: "swap"; at: number; puzzle: Puzzle };

const usualMovesOf = ({ moves }: Puzzle): Move[] => {
  const usual = moves.filter((move) => move !== "any");
  return usual.length > 0 ? usual : ["change"];
};

/** A saved set does not say what was taught, but its chains show some of that. */
function taughtFor(puzzles: readonly Puzzle[], asked: PuzzleQuery): string {
  return asked.taught ?? [...new Set(puzzles.flatMap(({ graphemes = [] }) => graphemes.flat()))].join();
}

/** Each request is for puzzles that are less like the old one than those of the request before. */
function requestsLike(
  old: Puzzle,
  all: readonly Puzzle[],
  asked: PuzzleQuery,
  letters: number,
): PuzzleQuery[] {
  const steps = String(old.solution.length - 1);
  const { theme, focus, shape } = asked;
  if (old.graphemes) return [{ taught: taughtFor(all, asked), focus, shape, steps, number: "8" }];
  const chain = asked.chain ?? (old.solution.length - 1 > old.par + 2 ? "1" : undefined);
  if (old.practice)
    return [steps, undefined].map((each) => ({ practice: old.practice?.join(), chain, steps: each }));
  if (chain) return [{ chain, theme, steps, letters: asked.letters, number: "8" }];
  const size = { theme, letters: String(letters), steps, number: "24" };
  const difficulty = old.difficulty === "unsolvable" ? undefined : old.difficulty;
  return [
    { ...size, difficulty },
    size,
    { theme, letters: theme ? undefined : size.letters, steps: "auto", number: "24" },
  ];
}

/** Of the puzzles that would do, it takes the one that has least in common with the sheet. */
async function replacementFor(
  dictionary: Dictionary,
  old: Puzzle,
  all: readonly Puzzle[],
  asked: PuzzleQuery,
): Promise<Puzzle> {
  const ends = new Set(all.flatMap(({ from, to }) => [from, to]));
  const words = new Set(all.flatMap(({ solution }) => solution));
  const likeness = ({ from, to, solution }: Puzzle): number =>
    100 * [from, to].filter((end) => ends.has(end)).length +
    solution.filter((word) => words.has(word)).length;
  const willDo = ({ from, to, solution }: Puzzle): boolean =>
    !all.some((other) => [from, to].every((end) => end === other.from || end === other.to)) &&
    (old.practice ?? []).every((word) => solution.includes(word));
  const { seed, clues, spelling } = asked;
  for (const request of requestsLike(old, all, asked, dictionary.letters(old.from).length)) {
    const query = { ...request, seed, clues, spelling, moves: usualMovesOf(old).join() };
    const { set } = await generateWithGaps(dictionary, query);
    const [best] = (set?.puzzles ?? []).filter(willDo).sort((a, b) => likeness(a) - likeness(b));
    if (best) return { ...best, moves: old.moves };
  }
  throw new Error(t("No other puzzle like this one was found."));
}

/** Gives the link of the edited puzzles. The `titles` go into them, so that each moves with its ladder. */
export async function editSheet(
  source: SheetSource,
  titles: [string, string][],
  edit: Edit,
): Promise<string> {
  const dictionary = await open(source.list, source.words);
  const set = await unpacked(dictionary, source.held ?? "");
  const puzzles = withTitles(set, titles);
  if (edit.kind === "sort") {
    const all = set.with({ puzzles }).save();
    return packed(await dictionary.openPuzzles(all, { rising: true }));
  }
  const old = puzzles[edit.at] as Puzzle;
  if (edit.kind === "swap") puzzles[edit.at] = { ...edit.puzzle, title: old.title };
  if (edit.kind === "replace" || edit.kind === "add") {
    // A day of a calendar has its own theme, and keeps its date.
    const theme = (await themesOf(source.list)).find(({ title }) => title === old.theme);
    const asked = { ...source.asked, theme: theme?.name ?? source.asked.theme, seed: String(edit.seed) };
    const model = edit.kind === "add" ? { ...old, practice: undefined } : old;
    const fresh = { ...(await replacementFor(dictionary, model, puzzles, asked)), theme: theme?.title };
    if (edit.kind === "add") puzzles.push(fresh);
    else puzzles[edit.at] = { ...fresh, date: old.date };
  }
  if (edit.kind === "drop" || edit.kind === "move") puzzles.splice(edit.at, 1);
  if (edit.kind === "move") puzzles.splice(edit.to, 0, old);
  requireFewEnough(puzzles.length);
  return packed(set.with({ puzzles }));
}

/** The clean words that stand near both neighbours of a rung, the everyday ones first. */
async function wordsNear({ list, words }: SheetSource, old: Puzzle, place: number): Promise<string[]> {
  const offered = await open(list, {
    vocabulary: words.vocabulary ?? (list.own ? null : "standard"),
    clean: true,
  });
  const moves = [...new Set<Move>([...usualMovesOf(old), "change", "add", "remove"])];
  const near = (word: string): string[] => offered.neighbors(word, { moves });
  // One sound may be two letters.
  const around = (word: string): Set<string> =>
    new Set(old.graphemes ? [word, ...near(word)].flatMap(near) : near(word));
  const [first, second = first] = [old.solution[place - 1], old.solution[place + 1]].flatMap((word) =>
    word ? around(word) : [],
  );
  const found = [...(first ?? [])].filter((word) => second?.has(word) && !old.solution.includes(word));
  if (list.own || words.vocabulary) return found;
  const everyday = await open(list, { vocabulary: "everyday", clean: true });
  return found.sort((a, b) => Number(everyday.has(b)) - Number(everyday.has(a)));
}

/** Gives the puzzles that differ from one of the sheet's in the word at `place`. The engine says which are valid. */
export async function swapsFor(source: SheetSource, at: number, place: number): Promise<Puzzle[]> {
  const MOST = 16;
  const dictionary = await open(source.list, source.words);
  const { puzzles } = await unpacked(dictionary, source.held ?? "");
  const old = puzzles[at] as Puzzle;
  if (old.practice?.includes(old.solution[place] ?? ""))
    throw new Error(t("This is one of your spelling words."));
  const pairs = (await wordsNear(source, old, place)).map((word) => old.solution.with(place, word));
  if (pairs.length === 0) return [];
  const taught = old.graphemes && taughtFor(puzzles, source.asked);
  const valid = await dictionary
    .generate({ pairs, moves: old.moves, taught, number: MOST, skipBadLines: true })
    .catch((error: unknown) => {
      if (error instanceof WordLadderError && error.code !== "cannot-load") return [];
      throw error;
    });
  const isInside = place > 0 && place < old.solution.length - 1;
  const fitting = [...valid].filter(({ solution }) => solution.length === old.solution.length);
  const swaps = old.clues ? await withClues(dictionary, fitting, source.asked.practice) : fitting;
  return swaps.map(({ clues, written, ...made }) => ({
    ...made,
    ...{ date: old.date, theme: isInside ? old.theme : undefined, practice: old.practice },
    clues: old.clues?.with(place, clues?.[place] ?? ""),
    written: written && (old.written ?? written).with(place, written[place] ?? ""),
  }));
}
