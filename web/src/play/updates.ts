// Keeps a view of the player's games up to date.
import { useLayoutEffect, useState } from "preact/hooks";
import { migrateGames } from "../migrations.js";

/** Draws its component again when older games are migrated, another tab plays, or a day may have passed. */
export function useGameUpdates(): void {
  const [, setDrawn] = useState({});
  useLayoutEffect(() => {
    const redraw = (): void => setDrawn({});
    const watching = new AbortController();
    void migrateGames().then(redraw);
    addEventListener("storage", redraw, watching);
    document.addEventListener("visibilitychange", redraw, watching);
    return () => watching.abort();
  }, []);
}
