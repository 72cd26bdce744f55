// Describes the kinds of worksheet. The form shows a kind's options, and only those go to the engine. The
// address keeps the others, so that what a teacher typed is still there when she comes back to it.
import type { Changes } from "../address.js";
import { type PuzzleOption, SIZE_OPTIONS } from "../puzzle-query.js";
import { t } from "../translation/translate.js";

export interface Kind {
  /** The address has this as its `kind`. */
  name: "" | "theme" | "pairs" | "practice";
  label: () => string;
  options: PuzzleOption[];
  /** Choosing the kind makes these changes, which suit it. */
  start?: Changes;
  /** The screen shows this until the teacher has typed her own words. */
  prompt?: () => string;
}

const ANY_WORDS: Kind = {
  name: "",
  label: () => t("Any words"),
  options: ["number", ...SIZE_OPTIONS],
  start: { number: 12, letters: 4 },
};

export const KINDS: Kind[] = [
  ANY_WORDS,
  {
    name: "theme",
    label: () => t("A theme"),
    options: ["theme", ...ANY_WORDS.options],
    start: { number: 6, letters: null },
  },
  {
    name: "pairs",
    label: () => t("My own pairs"),
    options: ["pairs", "steps"],
    prompt: () => t("Type your pairs."),
  },
  {
    name: "practice",
    label: () => t("A spelling list"),
    options: ["practice", "steps"],
    prompt: () => t("Type your spelling words."),
  },
];

export function kindIn(query: URLSearchParams): Kind {
  return KINDS.find(({ name }) => name === query.get("kind")) ?? ANY_WORDS;
}
