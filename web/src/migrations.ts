// Opens what earlier releases of the page stored. The engine opens a saved game of any version, so only
// the page's own forms are here.
import { ask } from "./ask.js";
import { choiceIn } from "./lists/choice.js";
import { labelAmong } from "./lists/label.js";
import type { OwnList, ReadList } from "./lists/list.js";
import { copyForItsList, readNote, storedGame, storedIds, writeNote } from "./play/saved.js";
import { today } from "./text.js";

type EarlierList = ReadList & { format: "wordladder-list" } & (
    { version: 1 } | { version: 2; label: string }
  );

/**
 * Before version 3, the engine guessed a file's encoding and much of its layout, so a list's options may
 * not say all that is now needed. It keeps its id, by which links and games name it.
 */
export async function withStatedOptions<Given extends ReadList>(list: Given): Promise<Given> {
  return { ...list, ...(await ask("optionsThatGive", list)) };
}

/** A list of version 1 has no label, so it gets one, oldest first. Later versions are passed over. */
export async function migrateLists(
  stored: Map<string, OwnList | EarlierList>,
  keep: (key: string, list: OwnList) => Promise<void>,
): Promise<Map<string, OwnList>> {
  const lists = new Map<string, OwnList>();
  const oldestFirst = [...stored].sort(
    ([, a], [, b]) => +(a.version === 1) - +(b.version === 1) || a.stamp - b.stamp,
  );
  for (const [key, list] of oldestFirst) {
    if (list.version === 3) lists.set(key, list);
    if (list.version !== 1 && list.version !== 2) continue;
    const label = list.version === 2 ? list.label : await labelAmong([...lists.values()], list);
    lists.set(key, { ...list, version: 3, label });
    try {
      const migrated = await withStatedOptions<OwnList>({ ...list, version: 3, label });
      lists.set(key, migrated);
      await keep(key, migrated);
    } catch {
      // Offline, or with no room to write, it is migrated again next time.
    }
  }
  return lists;
}

const FIRST_DAY = "2026-12-25";
// Games did not name English while the ready list had these fingerprints.
const UNNAMED_ENGLISH = ["04025d608c656295", "a439aee329e3573a"];

/** The first page kept each game under its pair alone, whatever its list, and without a note. */
async function addMissingNotes(): Promise<void> {
  const older = storedIds().flatMap((id) => {
    const game = storedGame(id);
    if (!game || id !== `${game.puzzle.from} ${game.puzzle.to}`) return [];
    return readNote(id) || readNote(`${id} ${game.list.fingerprint}`) ? [] : { id, game };
  });
  if (older.length === 0) return;
  const days = Math.max(1, (Date.parse(today()) - Date.parse(FIRST_DAY)) / 86_400_000 + 1);
  const english = await ask("englishCalendar", FIRST_DAY, days);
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

/** This runs once in a visit. It needs the English list, so offline it may fail until the next. */
export function migrateGames(): Promise<void> {
  return (done ??= addMissingNotes().catch(() => {}));
}
