// Opens the puzzles of a link for play.
import type { List } from "../lists/list.js";
import { open } from "./lists.js";
import { type Setup, setupOf } from "./play.js";
import { unpacked } from "./sheet-link.js";

export async function sheetToPlay(list: List, link: string): Promise<{ title: string; setups: Setup[] }> {
  const { title, puzzles } = await unpacked(await open(list), link);
  const playable = puzzles.filter(({ difficulty }) => difficulty !== "unsolvable");
  return { title, setups: await Promise.all(playable.map((puzzle) => setupOf(list, puzzle))) };
}
