// Takes in the games of release 1.0.0, which kept each under its pair alone, whatever its list, and
// without a note. They stay where they are, unchanged.
import { ask } from "../ask.js";
import { choiceIn } from "../lists/choice.js";
import { today } from "../text.js";
import { copyForItsList, readNote, storedGame, storedIds, writeNote } from "./saved.js";

const FIRST_DAY = "2026-12-25";
// Games did not name English while the ready list had these fingerprints.
const UNNAMED_ENGLISH = ["04025d608c656295", "a439aee329e3573a"];

async function takeIn(): Promise<void> {
  const older = storedIds().flatMap((id) => {
    const game = storedGame(id);
    if (!game || id !== `${game.puzzle.from} ${game.puzzle.to}`) return [];
    return readNote(id) || readNote(`${id} ${game.list.fingerprint}`) ? [] : { id, game };
  });
  if (older.length === 0) return;
  const days = Math.max(1, (Date.parse(today()) - Date.parse(FIRST_DAY)) / 86_400_000 + 1);
  const english = await ask("calendar", FIRST_DAY, days);
  for (const { id, game } of older) {
    const { puzzle, ladder, hints } = game;
    const { fingerprint, language } = game.list;
    const isEnglish = language === "en" || UNNAMED_ENGLISH.includes(fingerprint);
    const daily = english.find(({ from, to }) => from === puzzle.from && to === puzzle.to);
    const day = isEnglish ? daily?.date : undefined;
    const won = ladder.at(-1) === puzzle.to;
    writeNote(isEnglish ? id : copyForItsList(id), {
      list: choiceIn(new URLSearchParams(isEnglish ? {} : { list: fingerprint })),
      day,
      begun: day ?? FIRST_DAY, // A daily puzzle has the benefit of the doubt.
      playedAt: 0,
      outcome:
        won || game.given_up ? { won, steps: ladder.length - 1, par: puzzle.par, hints, at: 0 } : undefined,
    });
  }
}

let done: Promise<void> | undefined;

/** Offline, it may have to be left for another visit. */
export function carryOver(): Promise<void> {
  return (done ??= takeIn().catch(() => {}));
}
