// Writes and reads the record file, which holds a player's games, notes and lists. A list's bytes are in
// base 64, so that they outlast whatever an editor or a mail program does to the text around them.
import { OPTIONS } from "../lists/file-options.js";
import type { ReadList } from "../lists/list.js";
import type { Note, StoredGame } from "../play/saved.js";
import { t } from "../translation/translate.js";

export interface RecordedGame {
  /** The game's keys in local storage end with this. */
  id: string;
  game: StoredGame | null;
  note: Note | null;
}

export interface RecordContents {
  games: RecordedGame[];
  lists: ReadList[];
  /** In version 1, a list's options may not say all that is needed to read it. */
  isEarlier?: boolean;
}

const FORMAT = "wordladder-record";
const VERSION = 2;
const MOST_MEGABYTES = 200;

type Check = (value: unknown) => boolean;

const ofType =
  (type: string): Check =>
  (value) =>
    typeof value === type;
const [text, flag] = [ofType("string"), ofType("boolean")];
// A count may be a moment, so it must be within the range of a Date.
const count: Check = (value) => typeof value === "number" && value >= 0 && value < 1e14;
const day: Check = (value) =>
  text(value) && /^\d{4}-\d\d-\d\d$/.test(String(value)) && Date.parse(String(value)) >= 0;
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || value === null || check(value);
const each =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const fields =
  (checks: Record<string, Check>): Check =>
  (value) =>
    value instanceof Object &&
    Object.entries(checks).every(([name, check]) => check(Reflect.get(value, name)));

// The engine checks the rest of a game when it is opened.
const isGame = fields({
  list: fields({ fingerprint: text }),
  puzzle: fields({ from: text, to: text }),
  ladder: each(text),
});
const isNote = fields({
  version: (value) => value === 1,
  list: fields({ id: text, name: text, isOwn: flag }),
  day: optional(day),
  begun: day,
  playedAt: count,
  outcome: optional(fields({ won: flag, steps: count, par: count, hints: count, at: count })),
});
const isList = fields({
  id: text,
  name: text,
  summary: text,
  stamp: count,
  options: fields(
    Object.fromEntries(Object.entries(OPTIONS).map(([name, type]) => [name, optional(ofType(type))])),
  ),
  content: text,
  affixes: optional(text),
});
const isWhole = fields({
  version: (value) => value === 1 || value === VERSION,
  games: each(fields({ id: text, game: optional(isGame), note: optional(isNote) })),
  lists: each(isList),
});

function readAs(method: "readAsText" | "readAsDataURL", blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(t("A file could not be read.")));
    reader[method](blob);
  });
}

async function encoded(bytes: Blob): Promise<string> {
  return (await readAs("readAsDataURL", bytes)).split(",")[1] ?? "";
}

function decoded(base64: string): Blob {
  const text = atob(base64);
  return new Blob([new Uint8Array(text.length).map((_, place) => text.charCodeAt(place))]);
}

/** What is damaged on the device is left out, or the file could not be restored. */
export async function recordFile({ games, lists }: RecordContents): Promise<Blob> {
  const record = {
    format: FORMAT,
    version: VERSION,
    games: games.map(({ id, game, note }) => ({
      id,
      game: isGame(game) ? game : null,
      note: isNote(note) ? note : null,
    })),
    lists: await Promise.all(
      lists.map(async ({ id, name, summary, stamp, options, content, affixes }) => ({
        ...{ id, name, summary, stamp, options },
        content: await encoded(content),
        affixes: affixes && (await encoded(affixes)),
      })),
    ),
  };
  const file = new Blob([JSON.stringify(record, null, 1), "\n"], { type: "application/json" });
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new Error(
      t("Your lists would take the record past {size} MB. Remove the largest, and save again.", {
        size: MOST_MEGABYTES,
      }),
    );
  return file;
}

type Encoded = Omit<ReadList, "content" | "affixes"> & { content: string; affixes?: string };

/** Throws unless the whole file is sound. */
export async function contentsOf(file: File): Promise<RecordContents> {
  const { name } = file;
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new Error(
      t("{name} is too large to be a saved record, which has at most {size} MB.", {
        name,
        size: MOST_MEGABYTES,
      }),
    );
  const json = await readAs("readAsText", file); // Unlike Blob.text, it heeds every byte-order mark.
  let record: { format?: string; version: number; games: RecordedGame[]; lists: Encoded[] } | null = null;
  try {
    record = JSON.parse(json);
    if (record?.format === FORMAT && isWhole(record)) {
      const lists = record.lists.map(({ content, affixes, ...rest }) => ({
        ...rest,
        content: decoded(content),
        affixes: typeof affixes === "string" ? decoded(affixes) : undefined,
      }));
      return { games: record.games, lists, isEarlier: record.version < VERSION };
    }
  } catch {
    // The lines below say what is wrong with the file.
  }
  if (!json.slice(0, 200).includes(FORMAT) && record?.format !== FORMAT)
    throw new Error(t("{name} is not a record that this page saved.", { name }));
  if (record && record.version > VERSION)
    throw new Error(
      t("{name} is from a later version of this page. Reload while online, and try again.", { name }),
    );
  throw new Error(t("{name} is damaged or cut short.", { name }));
}
