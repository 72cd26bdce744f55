// Gathers the record on this device, and merges another into it.
import { isInLibrary, readLibrary, addToLibrary } from "../lists/library.js";
import { migrateGames, withStatedOptions } from "../migrations.js";
import { GAME, type Note, notedIds, readNote, storedGame, storedIds, writeNote } from "../play/saved.js";
import { askToPersist, read, write } from "../storage.js";
import type { RecordContents, RecordedGame } from "./file.js";

export async function gather(): Promise<RecordContents> {
  await migrateGames();
  const ids = [...new Set([...storedIds(), ...notedIds()])].sort();
  // In this order, files of one name get the same labels again.
  const lists = (await readLibrary()).sort((a, b) => a.label.localeCompare(b.label, "en", { numeric: true }));
  return { games: ids.map((id) => ({ id, game: storedGame(id), note: readNote(id) })), lists };
}

/** `ofBoard` is the note of the ladder that stays. A result on the device is never given up. */
function mergedNote(ofBoard: Note, other: Note): Note {
  return {
    ...ofBoard,
    day: ofBoard.day ?? other.day,
    begun: other.begun < ofBoard.begun ? other.begun : ofBoard.begun,
    ...(!ofBoard.outcome && other.outcome && { outcome: other.outcome, restarted: true }),
  };
}

/** Returns whether each write that it needed was kept. */
function mergeGame({ id, game, note }: RecordedGame): boolean[] {
  const here = readNote(id);
  const isFurther = !!here && !!note && !here.outcome && note.playedAt > here.playedAt;
  const takesBoard = !!game && (isFurther || read(GAME + id) === null);
  const writes = takesBoard ? [write(GAME + id, JSON.stringify(game))] : [];
  if (!note) return writes;
  const merged = !here ? note : isFurther ? mergedNote(note, here) : mergedNote(here, note);
  if (JSON.stringify(merged) !== JSON.stringify(here)) writes.push(writeNote(id, merged));
  return writes;
}

/** Counts what was added or changed. `isKept` is false if the browser refused any of it. */
export async function merge({
  games,
  lists: given,
  isEarlier,
}: RecordContents): Promise<{ games: number; lists: number; isKept: boolean }> {
  await migrateGames();
  const lists = isEarlier ? await Promise.all(given.map(withStatedOptions)) : given;
  const ofGames = games.map(mergeGame).filter((writes) => writes.length > 0);
  const ofLists: boolean[] = [];
  for (const list of lists) if (!(await isInLibrary(list))) ofLists.push((await addToLibrary(list)).isKept);
  askToPersist();
  return {
    games: ofGames.length,
    lists: ofLists.length,
    isKept: [...ofGames.flat(), ...ofLists].every(Boolean),
  };
}
