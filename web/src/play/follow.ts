// Keeps a view of the player's games up to date.
import { useLayoutEffect, useState } from "preact/hooks";
import { carryOver } from "./carry-over.js";

/** Draws its component again when older games are taken in, another tab plays, or a day may have passed. */
export function useFollowingGames(): void {
  const [, setDrawn] = useState({});
  useLayoutEffect(() => {
    const redraw = (): void => setDrawn({});
    const watching = new AbortController();
    void carryOver().then(redraw);
    addEventListener("storage", redraw, watching);
    document.addEventListener("visibilitychange", redraw, watching);
    return () => watching.abort();
  }, []);
}
