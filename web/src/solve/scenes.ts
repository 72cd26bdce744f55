// Tells a search as a series of scenes: each level as it grew, the meeting, and reading back.
import { t } from "../translation/translate.js";
import type { Search } from "../worker/solve.js";

export interface Scene {
  text: string;
  /** The search has grown so many levels. */
  levels: number;
  /** These words are known to lie on a ladder. */
  kept: string[];
}

function withoutLevels({ length }: Search): string {
  if (length === 0) return t("The rules allow no ladder, so there is no search.");
  return length === 1
    ? t("The ends are the same word, so there is no search.")
    : t("The ends are one move apart, so there is no search.");
}

export function scenesOf(search: Search): Scene[] {
  const { from, to, levels, met, length, count } = search;
  if (levels.length === 0) return [{ text: withoutLevels(search), levels: 0, kept: [] }];
  const scenes: Scene[] = [
    {
      text: t("The search starts at both ends, “{from}” and “{to}”, and grows a level at a time.", {
        from,
        to,
      }),
      levels: 0,
      kept: [],
    },
  ];
  for (const [place, { side, depth, words }] of levels.entries()) {
    const facts = { count: words.length, depth, end: search[side] };
    const found =
      words.length === 0
        ? t("No new word is {depth:# step|# steps} from “{end}”.", facts)
        : t("{count:# new word is|# new words are} {depth:# step|# steps} from “{end}”.", facts);
    scenes.push({
      text:
        place < 2
          ? found
          : `${found} ${t("This side grew because its last level was no larger than the other’s.")}`,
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
    tell(t("One side has run out of words before they met, so there is no ladder."));
    return scenes;
  }
  const steps = length - 1;
  const near = levels.filter(({ side }) => side === "from").length;
  tell(
    t(
      "The sides meet, in {count:# word|# words}. So the shortest ladders take {near} + {far} = {steps:# step|# steps}.",
      { count: met.length, near, far: steps - near, steps },
    ),
    met,
  );
  const readBack = (place: number, end: string): void => {
    const words = search.kept[place - 1] ?? [];
    tell(
      t("Reading back to “{end}”, it keeps {count:# word|# words} next to those already kept.", {
        end,
        count: words.length,
      }),
      words,
    );
  };
  for (let place = near - 1; place > 0; place--) readBack(place, from);
  for (let place = near + 1; place < steps; place++) readBack(place, to);
  const seen = new Set(levels.flatMap(({ words }) => words)).size;
  tell(
    t(
      "The kept words make {count:# shortest ladder|# shortest ladders}. The search looked at {seen:# word|# words}.",
      { count, seen },
    ),
    [from, to],
  );
  return scenes;
}
