// Reads and writes local storage. Where the browser refuses it, what is written lasts as long as the page.

const unsaved = new Map<string, string>();

function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function read(key: string): string | null {
  return unsaved.get(key) ?? attempt(() => localStorage.getItem(key)) ?? null;
}

/** Gives null unless the stored text is JSON. */
export function readJson<Value>(key: string): Value | null {
  return attempt(() => JSON.parse(read(key) ?? "null") as Value) ?? null;
}

/** Returns false if the value will not outlast the page. */
export function write(key: string, value: string): boolean {
  try {
    localStorage.setItem(key, value);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

/** Lists what follows `prefix` in each key that starts with it. */
export function keysAfter(prefix: string): string[] {
  const keys = new Set([...unsaved.keys(), ...(attempt(() => Object.keys(localStorage)) ?? [])]);
  return [...keys].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

/** This storage belongs to one tab alone. */
export const tabStorage = {
  read: (key: string): string | null => attempt(() => sessionStorage.getItem(key)) ?? null,
  write: (key: string, value: string): void => attempt(() => sessionStorage.setItem(key, value)),
};

const ASKED = "wordladder-persistence-asked";
const MONTH = 30 * 86_400_000;

/** Asks the browser not to clear the page's storage. Firefox asks the user, so this is done seldom. */
export function askToPersist(): void {
  if (Date.now() - Number(read(ASKED)) < MONTH || !write(ASKED, String(Date.now()))) return;
  navigator.storage?.persist?.().catch(() => {});
}
