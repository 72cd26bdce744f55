// How each daily puzzle went, and the streaks that those make.
import { daysAfter, today } from "../text.js";
import { allNotes, type Note } from "./saved.js";

/** Of a day that was played both with clues and without, the game that ended first. */
export function daysOf(listId: string): Map<string, Note> {
  const endedAt = (note: Note): number => note.outcome?.at ?? Number.MAX_SAFE_INTEGER;
  const notes = allNotes().filter((note) => note.day && note.list.id === listId);
  return new Map(notes.sort((a, b) => endedAt(b) - endedAt(a)).map((note) => [note.day ?? "", note]));
}

export interface PlayerRecord {
  played: number;
  won: number;
  streak: number;
  best: number;
}

/** A day counts towards a streak if its puzzle was begun on that day, and solved. */
export function recordOf(days: Map<string, Note>): PlayerRecord {
  const ended = [...days.values()].filter((note) => note.outcome);
  const won = ended.filter((note) => note.outcome?.won);
  const runTo = new Map<string, number>();
  for (const day of won.flatMap((note) => (note.day === note.begun ? note.begun : [])).sort()) {
    runTo.set(day, 1 + (runTo.get(daysAfter(day, -1)) ?? 0));
  }
  const lastDay = days.get(today())?.outcome ? today() : daysAfter(today(), -1);
  return {
    played: ended.length,
    won: won.length,
    streak: runTo.get(lastDay) ?? 0,
    best: Math.max(0, ...runTo.values()),
  };
}
