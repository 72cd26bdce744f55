// Remembers the puzzles that a sheet had before each edit, and before each new choice on the form.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { currentAddress, revise } from "../address.js";
import { withPuzzlesOf } from "./held.js";

export interface Version {
  /** Two versions have the same puzzles if they have the same ladders in the same order. */
  ladders: string;
  query: URLSearchParams;
}

/** `shown` is undefined until the address holds the sheet that is shown. Gives null if there is nothing to undo. */
export function useUndo(shown?: Version): (() => void) | null {
  const [earlier, setEarlier] = useState<Version[]>([]);
  const latest = useRef<Version | null>(null);
  useLayoutEffect(() => {
    if (!shown) return;
    const before = latest.current;
    latest.current = shown;
    if (before && before.ladders !== shown.ladders) setEarlier((all) => [...all, before]);
  });
  const last = earlier.at(-1);
  if (!last) return null;
  return () => {
    latest.current = null;
    setEarlier(earlier.slice(0, -1));
    revise(withPuzzlesOf(last.query, currentAddress().query));
  };
}
