// Keys that are pressed outside the tiles, or before there are any, are meant for the tiles too.
import { useLayoutEffect } from "preact/hooks";

let early: string[] = [];

/** Enter belongs to whichever control has the focus, and other keys to any box or dialog. */
export function isForTiles({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (key === "Enter") return target === document.body;
  const isTyping = /^(\p{L}|\p{N}|Backspace|Dead)$/u.test(key) && !ctrlKey && !metaKey && !altKey;
  return isTyping && !(target as Element).closest("input, select, textarea, dialog[open]");
}

/** Keeps the keys that are pressed while a board is awaited. */
export function useTypingAhead(isWaiting: boolean): void {
  useLayoutEffect(() => {
    if (!isWaiting) return;
    const keep = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.key === "Dead" || !isForTiles(event)) return;
      event.preventDefault();
      early.push(event.key);
      (event.target as HTMLElement).blur(); // Otherwise Enter would press the link that led here.
    };
    addEventListener("keydown", keep);
    return () => removeEventListener("keydown", keep);
  }, [isWaiting]);
}

/** Gives each key once. Whatever comes in place of a board takes them too, so that no later board does. */
export function takeEarlyKeys(): string[] {
  const keys = early;
  early = [];
  return keys;
}
