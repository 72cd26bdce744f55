// Sets the puzzle that an address names, and plays a turn of a saved game.
import {
  type Dictionary,
  type Game,
  type GameState,
  type Heading,
  type Hint,
  type Puzzle,
  type Tile,
  WordLadderError,
} from "wordladder";
import type { List } from "../lists/list.js";
import type { PuzzleQuery } from "../puzzle-query.js";
import { sentence } from "../text.js";
import { generate, type Generated, requestOf } from "./generate.js";
import { translated } from "./known-sentences.js";
import { hasMeanings, open } from "./lists.js";
import { worded } from "./wording.js";

export interface Setup {
  puzzle: Puzzle;
  /** For the user's own list, these are all the letters that a word of the puzzle's length may need. */
  alphabet: string[];
  hasMeanings: boolean;
}

export type Action = { word: string } | "undo" | "hint" | "give-up" | "restart";

export interface Board {
  saved: string;
  ladder: string[];
  rungs: Tile[][];
  goal: Tile[];
  solution: string[];
  solutionRungs: Tile[][];
  /** The par is the number of steps in `solution`. */
  par: number;
  /** Words that are rarer than those of `solution` make a shorter ladder. */
  canBeBeaten: boolean;
  /** The next word is likely to have so many letters. */
  nextLength: number;
  /** A step may do more than change one letter. */
  hasOtherMoves: boolean;
  hints: number;
  state: GameState;
  /** The player gave up, and then started again. */
  gaveUpBefore: boolean;
  headings: Heading[];
  /** In a clued puzzle, this describes the next rung. */
  clue: Hint | null;
  refusal?: string;
  /** This is the last hint at this word. It is null if the player has just asked at a dead end. */
  hint?: Hint | null;
}

/** A player cannot mend a link, so an end that the list lacks is added to it, as `--add` would. */
async function puzzlesIn(list: List, query: PuzzleQuery): Promise<Generated> {
  const request = requestOf(query);
  try {
    return await generate(await open(list), request);
  } catch (error) {
    if (!(error instanceof WordLadderError) || error.code !== "unlisted") throw error;
    return generate(await open(list, { add: [query.from ?? [], query.to ?? []].flat() }), request);
  }
}

function alphabetOf(dictionary: Dictionary, { from, to, solution }: Puzzle): string[] {
  const ends = [...dictionary.letters(from), ...dictionary.letters(to)];
  const words = dictionary.words(dictionary.letters(from).length).join("");
  // A letter of several code points has no key, so such a list is typed on the device's keyboard.
  if (ends.some((letter) => [...letter].length > 1) || /\p{Mark}/u.test(words)) return [];
  return [...new Set(words + from + to + solution.join(""))].sort();
}

function puzzleOf(dictionary: Dictionary, saved: string | null): Puzzle | undefined {
  try {
    return saved === null ? undefined : dictionary.restoreGame(saved).puzzle;
  } catch (error) {
    if (error instanceof WordLadderError) return undefined;
    throw error;
  }
}

/** Gives the puzzle of the `saved` game if that opens, and otherwise sets one. */
export async function puzzle(
  list: List,
  query: PuzzleQuery,
  saved: string | null,
): Promise<{ setup?: Setup; shortfall?: string }> {
  const dictionary = await open(list);
  let found = puzzleOf(dictionary, saved);
  if (!found) {
    const { set, shortfall } = await puzzlesIn(list, query);
    if (shortfall) return { shortfall };
    found = set?.puzzles[0];
    if (!found) throw new Error(set?.notes.map(worded).join("\n"));
  }
  return { setup: await setupOf(list, found) };
}

export async function setupOf(list: List, puzzle: Puzzle): Promise<Setup> {
  const dictionary = await open(list);
  const alphabet = list.own ? alphabetOf(dictionary, puzzle) : [];
  return { puzzle, alphabet, hasMeanings: await hasMeanings(list, dictionary) };
}

async function hintFor(game: Game, isAsked: boolean): Promise<Board["hint"]> {
  try {
    return isAsked ? await game.hint() : ((await game.told()) ?? undefined);
  } catch (error) {
    if (!(error instanceof WordLadderError) || error.code !== "cannot-load") throw error;
    // Offline, the clue may be out of reach. The word is not.
    return isAsked ? game.reveal() : undefined;
  }
}

/** `start` is a saved game, or a puzzle to begin. */
export async function turn(list: List, start: Puzzle | string, action?: Action): Promise<Board> {
  const dictionary = await open(list);
  const game = typeof start === "string" ? dictionary.restoreGame(start) : dictionary.play(start);
  const refusal = typeof action === "object" ? game.play(action.word) : null;
  if (action === "undo") game.undo();
  if (action === "give-up") game.giveUp();
  if (action === "restart") game.restart();
  const hint = await hintFor(game, action === "hint");
  if (hint?.word) hint.word = dictionary.written(hint.word);
  const { ladder, par, hints, state, clue, headings } = game;
  const { to, solution, moves, instructions } = game.puzzle;
  // The puzzle's own instructions are in its language, and speak of sounds in phonics.
  for (const told of clue ? [clue, hint] : []) {
    if (told?.instruction) told.instruction = instructions?.[ladder.length] ?? told.instruction;
  }
  const next = (clue && solution[ladder.length]) ?? ladder.at(-1) ?? to;
  const saved = game.save();
  return {
    ...{ saved, ladder, solution, par, hints, state, clue, hint, headings },
    nextLength: dictionary.letters(next).length,
    hasOtherMoves: moves.join() !== "change",
    gaveUpBefore: !!(JSON.parse(saved) as { gave_up_before?: boolean }).gave_up_before,
    canBeBeaten: game.puzzle.par < par,
    rungs: dictionary.tiles(ladder, to),
    goal: dictionary.tiles([to], to).flat(),
    solutionRungs: dictionary.tiles(solution, to),
    refusal: refusal ? sentence(translated(refusal)) : undefined,
  };
}

export async function englishCalendar(date: string, days: number): Promise<Puzzle[]> {
  return [...(await (await open({ id: "en" })).generate({ date, days }))];
}
