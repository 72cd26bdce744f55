// Remembers what each screen last showed for each word list, so that its tab leads back there.
import { tabStorage, read, write } from "./storage.js";

const keyOf = (screen: string, listId: string): string => `wordladder-place ${screen} ${listId}`;

/** A worksheet is a teacher's work, so it outlasts its tab. A game is saved by other means. */
const isLasting = (screen: string): boolean => screen === "set";

export function rememberQuery(screen: string, listId: string, query: URLSearchParams): void {
  if (isLasting(screen) && !query.has("seed")) return; // It is not yet a worksheet.
  tabStorage.write(keyOf(screen, listId), String(query));
  if (isLasting(screen)) write(keyOf(screen, listId), String(query));
}

export function lastQuery(screen: string, listId: string): URLSearchParams | null {
  const query =
    tabStorage.read(keyOf(screen, listId)) ?? (isLasting(screen) ? read(keyOf(screen, listId)) : null);
  return query === null ? null : new URLSearchParams(query);
}
