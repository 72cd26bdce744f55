// Remembers the puzzles that a sheet had before each edit, and before each new choice on the form.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { currentAddress, revise } from "../address.js";
import { withPuzzlesOf } from "./held.js";

export interface Version {
  /** Two versions have the same puzzles if they have the same ladders in the same order. */
  ladders: string;
  query: URLSearchParams;
  /** The form has just set them, so they are no one's work. */
  isDrawn: boolean;
}

/** `shown` is undefined until the address holds the sheet that is shown. `undo` is null if there is nothing to undo. */
export function useUndo(shown?: Version): { undo: (() => void) | null; hasReplacedWork: boolean } {
  const [earlier, setEarlier] = useState<Version[]>([]);
  const latest = useRef<Version | null>(null);
  useLayoutEffect(() => {
    if (!shown) return;
    const before = latest.current;
    latest.current = shown;
    if (before && before.ladders !== shown.ladders) setEarlier((all) => [...all, before]);
  });
  const last = earlier.at(-1);
  if (!last) return { undo: null, hasReplacedWork: false };
  const undo = (): void => {
    latest.current = null;
    setEarlier(earlier.slice(0, -1));
    revise(withPuzzlesOf(last.query, currentAddress().query));
  };
  return { undo, hasReplacedWork: !!latest.current?.isDrawn && !last.isDrawn };
}
