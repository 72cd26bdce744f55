// Sets the puzzle that an address names, and plays a turn of a saved game.
import {
  type Dictionary,
  type Game,
  type GameState,
  type Hint,
  type Puzzle,
  type Tile,
  WordLadderError,
} from "wordladder";
import type { List } from "../lists/list.js";
import { sentence } from "../text.js";
import { hasMeanings, open } from "./lists.js";
import { puzzlesFor } from "./requests.js";

export interface Setup {
  puzzle: Puzzle;
  /** Every letter that a word of the puzzle's length may need. Only the user's own list has it. */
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
  par: number;
  hints: number;
  state: GameState;
  result: string | null;
  /** Once the game is over, where each step took the player. */
  progress: ("nearer" | "level" | "further")[];
  /** The next rung of a clued puzzle. */
  clue: Hint | null;
  refusal?: string;
  /** The last that was told at this word. Null where one was just asked for, at a dead end. */
  hint?: Hint | null;
}

async function puzzleIn(
  dictionary: Dictionary,
  isReady: boolean,
  query: URLSearchParams,
): Promise<Puzzle | undefined> {
  const [from, to] = [query.get("from"), query.get("to") ?? ""];
  // Only a calendar tells a day's theme. On the user's own list, it would be another puzzle.
  const days = isReady && query.get("date") ? 1 : undefined;
  if (!from) return (await puzzlesFor(dictionary, query, days))?.puzzles[0];
  const plain = dictionary.puzzle(from, to);
  return query.has("clues")
    ? ((await dictionary.generate({ from, to, clues: true, seed: 0 })).puzzles[0] ?? plain)
    : plain;
}

function alphabetOf(dictionary: Dictionary, { from, to }: Puzzle): string[] {
  const ends = [...dictionary.letters(from), ...dictionary.letters(to)];
  const words = dictionary.words(dictionary.letters(from).length).join("");
  // A letter of several code points has no key, so such a list is typed on the device's keyboard.
  if (ends.some((letter) => [...letter].length > 1) || /\p{Mark}/u.test(words)) return [];
  return [...new Set(words + from + to)].sort();
}

function puzzleOf(dictionary: Dictionary, saved: string | null): Puzzle | undefined {
  try {
    return saved === null ? undefined : dictionary.restoreGame(saved).puzzle;
  } catch (error) {
    if (error instanceof WordLadderError) return undefined;
    throw error;
  }
}

/** That of the `saved` game, if it opens. Null if the list has none of that size. */
export async function puzzle(list: List, address: string, saved: string | null): Promise<Setup | null> {
  const dictionary = await open(list);
  const found =
    puzzleOf(dictionary, saved) ?? (await puzzleIn(dictionary, !list.own, new URLSearchParams(address)));
  if (!found) return null;
  const alphabet = list.own ? alphabetOf(dictionary, found) : [];
  return { puzzle: found, alphabet, hasMeanings: await hasMeanings(list, dictionary) };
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

async function progressOf(list: List, game: Game): Promise<Board["progress"]> {
  if (game.state === "playing") return [];
  const playable = await open(list, list.own ? {} : { vocabulary: "large" });
  const { ladder, puzzle } = game;
  const away = ladder.map((word) => playable.length(word, puzzle.to) || Infinity);
  return ladder.slice(1).map((word, step) => {
    const [before = 0, after = 0] = away.slice(step);
    // The game's own solution may be longer than the shortest, and following it is no fault.
    const followsSolution = puzzle.solution[puzzle.solution.indexOf(word) - 1] === ladder[step];
    return after < before || followsSolution ? "nearer" : after === before ? "level" : "further";
  });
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
  const { ladder, par, hints, state, result, clue } = game;
  const { to, solution } = game.puzzle;
  return {
    ...{ saved: game.save(), ladder, solution, par, hints, state, result, clue, hint },
    progress: await progressOf(list, game),
    rungs: dictionary.tiles(ladder, to),
    goal: dictionary.tiles([to], to).flat(),
    solutionRungs: dictionary.tiles(solution, to),
    refusal: refusal ? sentence(refusal) : undefined,
  };
}

/** Of English. */
export async function calendar(date: string, days: number): Promise<Puzzle[]> {
  return [...(await (await open({ id: "en" })).generate({ date, days }))];
}
