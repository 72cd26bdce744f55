// Keeps games in local storage, in the engine's stored form. A key is "wordladder-game cold warm", or
// "wordladder-game gato pino es clued" for a clued game in another list. A note beside each game has
// what only the page knows.
import type { Puzzle } from "wordladder";
import { partsOf } from "../lists/file-options.js";
import type { List, ListChoice } from "../lists/list.js";
import { keysAfter, read, readJson, write } from "../storage.js";
import { digest } from "../text.js";

export const GAME = "wordladder-game ";
const NOTE = "wordladder-note ";

export interface Outcome {
  won: boolean;
  steps: number;
  par: number;
  hints: number;
  at: number;
}

export interface Note {
  format: "wordladder-note";
  version: 1;
  list: Omit<ListChoice, "options">;
  /** Only a daily puzzle has a day. */
  day?: string;
  clued?: boolean;
  /** On this day the player opened the game to make the first move. */
  begun: string;
  playedAt: number;
  /** This is how the game first ended. Starting again does not change that. */
  outcome?: Outcome;
  restarted?: boolean;
}

/** The page looks at these fields of the stored form, and no others. */
export interface StoredGame {
  list: { fingerprint: string; language?: string };
  puzzle: Puzzle;
  ladder: string[];
  hints: number;
  given_up: boolean;
}

const OF_SHEET = "sheet-";

/** A teacher's puzzle is told from any other between the same ends by its own ladder, clues and moves. */
export function gameId(
  {
    from,
    to,
    clues,
    solution,
    moves,
  }: { from: string; to: string; clues?: unknown; solution?: unknown; moves?: unknown },
  list: List,
  isOfSheet = false,
): string {
  const listName = list.own ? partsOf(list.id).fingerprint : list.id !== "en" && list.id;
  const own = isOfSheet && OF_SHEET + digest(JSON.stringify([solution, clues, moves]));
  return [from, to, listName, clues && "clued", own].filter(Boolean).join(" ");
}

export function storedGame(id: string): StoredGame | null {
  const game = readJson<StoredGame>(GAME + id);
  return game?.puzzle?.from && game.list && Array.isArray(game.ladder) ? game : null;
}

export function storedIds(): string[] {
  return keysAfter(GAME);
}

export function readNote(id: string): Note | null {
  const note = readJson<Note>(NOTE + id);
  return note?.version === 1 && note.list ? note : null;
}

/** Returns false if the note will not outlast the page. */
export function writeNote(id: string, note: Omit<Note, "format" | "version">): boolean {
  const list = { ...note.list, options: undefined }; // The library keeps the options.
  return write(NOTE + id, JSON.stringify({ format: "wordladder-note", version: 1, ...note, list }));
}

export function notedIds(): string[] {
  return keysAfter(NOTE);
}

export function allNotes(): Note[] {
  return notedIds().flatMap((id) => readNote(id) ?? []);
}

/** Finds the game that was begun at an address, for which a later release may set another puzzle. */
export function savedAt(query: URLSearchParams, day: string | undefined, list: List): string | null {
  const [from, to, clues] = [query.get("from"), query.get("to"), query.has("clues")];
  const isOfDay = (id: string): boolean => {
    const note = readNote(id);
    return !!note && note.day === day && note.list.id === list.id && !!note.clued === clues;
  };
  const id = from && to ? gameId({ from, to, clues }, list) : day && storedIds().find(isOfDay);
  return id ? read(GAME + id) : null;
}

/** Copies a game to where the list that it was saved with will find it. Returns its id there. */
export function copyForItsList(id: string): string {
  const own = `${id} ${storedGame(id)?.list.fingerprint ?? "unread"}`;
  if (read(GAME + own) === null) write(GAME + own, read(GAME + id) ?? "");
  return own;
}

export interface Unfinished {
  game: StoredGame;
  list: ListChoice;
  day?: string;
}

/** The game that was played last comes first. Only its own link leads back to a worksheet's game. */
export function unfinishedGames(): Unfinished[] {
  const found = storedIds().flatMap((id) => {
    if (id.includes(` ${OF_SHEET}`)) return [];
    const [game, note] = [storedGame(id), readNote(id)];
    const isOpen = game && !game.given_up && game.ladder.length > 1 && game.ladder.at(-1) !== game.puzzle.to;
    return isOpen && note ? { ...note, game } : [];
  });
  return found.sort((a, b) => b.playedAt - a.playedAt);
}
