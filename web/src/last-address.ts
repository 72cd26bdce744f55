// Remembers what each screen last showed for each word list, so that its tab leads back there.
import type { Address } from "./address.js";
import { tabStorage, read, write } from "./storage.js";

const keyOf = (screen: string, listId: string): string => `wordladder-place ${screen} ${listId}`;
const parsed = (query: string | null): URLSearchParams | null =>
  query === null ? null : new URLSearchParams(query);

/** A worksheet outlasts its tab, if it is the teacher's own work. A game is saved by other means. */
export function rememberQuery(screen: string, listId: string, { query, isOwn }: Address): void {
  if (screen === "set" && !query.has("seed")) return; // It is not yet a worksheet.
  tabStorage.write(keyOf(screen, listId), String(query));
  if (screen === "set" && isOwn) write(keyOf(screen, listId), String(query));
}

/** The worksheet that the teacher last made or changed, in any tab. */
export function ownQuery(listId: string): URLSearchParams | null {
  return parsed(read(keyOf("set", listId)));
}

export function lastQuery(screen: string, listId: string): URLSearchParams | null {
  return parsed(tabStorage.read(keyOf(screen, listId))) ?? (screen === "set" ? ownQuery(listId) : null);
}
