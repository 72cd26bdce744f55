// Works out from the notes how each daily puzzle went, and what streaks the days make.
import { dayAt, daysAfter, today } from "../text.js";
import { allNotes, type Note } from "./saved.js";

/** A day that was played both with clues and without has the earlier start and the first result. */
export function daysOf(listId: string): Map<string, Note> {
  const endedAt = (note: Note): number => note.outcome?.at ?? Number.MAX_SAFE_INTEGER;
  const days = new Map<string, Note>();
  for (const note of allNotes().sort((a, b) => endedAt(a) - endedAt(b))) {
    if (!note.day || note.list.id !== listId) continue;
    const first = days.get(note.day) ?? note;
    days.set(note.day, { ...first, begun: note.begun < first.begun ? note.begun : first.begun });
  }
  return days;
}

export interface Statistics {
  played: number;
  won: number;
  streak: number;
  best: number;
}

// A puzzle that is solved within an hour of its day's end counts, since a reload at midnight makes it
// look begun on the next day.
const GRACE = 60 * 60_000;

/** A link from a later time zone lets a player begin early, and that day counts once it has come. */
function addsToStreak(day: string, { begun, outcome }: Note): boolean {
  return !!outcome?.won && day <= today() && (begun <= day || dayAt(outcome.at - GRACE) <= day);
}

export function statisticsOf(days: Map<string, Note>): Statistics {
  const ended = [...days.values()].filter((note) => note.outcome);
  const won = ended.filter((note) => note.outcome?.won);
  const runTo = new Map<string, number>();
  for (const day of [...days].flatMap(([day, note]) => (addsToStreak(day, note) ? day : [])).sort()) {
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
