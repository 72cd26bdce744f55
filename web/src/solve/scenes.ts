// Tells a search as a series of scenes: each level as it grew, the meeting, and reading back.
import { plural } from "../text.js";
import type { Search } from "../worker/solve.js";

export interface Scene {
  text: string;
  /** The search has grown so many levels. */
  levels: number;
  /** These words are known to lie on a ladder. */
  kept: string[];
}

function withoutLevels({ length }: Search): string {
  if (length === 0) return "The rules allow no ladder, so there is no search.";
  return `The ends are ${length === 1 ? "the same word" : "one move apart"}, so there is no search.`;
}

export function scenesOf(search: Search): Scene[] {
  const { from, to, levels, met, length, count } = search;
  if (levels.length === 0) return [{ text: withoutLevels(search), levels: 0, kept: [] }];
  const scenes: Scene[] = [
    {
      text: `The search starts at both ends, “${from}” and “${to}”, and grows a level at a time.`,
      levels: 0,
      kept: [],
    },
  ];
  for (const [place, { side, depth, words }] of levels.entries()) {
    const why = place < 2 ? "" : " This side grew because its last level was no larger than the other’s.";
    const found =
      words.length === 0
        ? "No new word is"
        : `${plural(words.length, "new word")} ${words.length === 1 ? "is" : "are"}`;
    scenes.push({
      text: `${found} ${plural(depth, "step")} from “${search[side]}”.${why}`,
      levels: place + 1,
      kept: [],
    });
  }

  const kept: string[] = [];
  const tell = (text: string, more: string[] = []): void => {
    kept.push(...more);
    scenes.push({ text, levels: levels.length, kept: [...kept] });
  };
  if (length === 0) {
    tell("One side has run out of words before they met, so there is no ladder.");
    return scenes;
  }
  const steps = length - 1;
  const near = levels.filter(({ side }) => side === "from").length;
  tell(
    `The sides meet, in ${plural(met.length, "word")}. So the shortest ladders take ${near} + ${steps - near} = ${plural(steps, "step")}.`,
    met,
  );
  const readBack = (place: number, end: string): void => {
    const words = search.kept[place - 1] ?? [];
    tell(
      `Reading back to “${end}”, it keeps ${plural(words.length, "word")} next to those already kept.`,
      words,
    );
  };
  for (let place = near - 1; place > 0; place--) readBack(place, from);
  for (let place = near + 1; place < steps; place++) readBack(place, to);
  const seen = new Set(levels.flatMap(({ words }) => words)).size;
  tell(
    `The kept words make ${plural(count, "shortest ladder")}. The search looked at ${plural(seen, "word")}.`,
    [from, to],
  );
  return scenes;
}
