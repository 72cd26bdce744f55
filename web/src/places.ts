// What each page last showed for each word list, so that the way back leads to the same thing.
import { ofTab, read, write } from "./storage.js";

const keyOf = (page: string, listId: string): string => `wordladder-place ${page} ${listId}`;

/** A worksheet is a teacher's work, so it outlasts its tab. A game is saved by other means. */
const isLasting = (page: string): boolean => page === "set";

export function remember(page: string, listId: string, query: URLSearchParams): void {
  if (isLasting(page) && !query.has("seed")) return; // It is not yet a worksheet.
  ofTab.write(keyOf(page, listId), String(query));
  if (isLasting(page)) write(keyOf(page, listId), String(query));
}

export function lastPlace(page: string, listId: string): URLSearchParams | null {
  const query = ofTab.read(keyOf(page, listId)) ?? (isLasting(page) ? read(keyOf(page, listId)) : null);
  return query === null ? null : new URLSearchParams(query);
}
