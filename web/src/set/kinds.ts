// Describes the kinds of worksheet. The form shows a kind's options, and only those go to the engine. The
// address keeps the others, so that what a teacher typed is still there when she comes back to it.
import { choices } from "wordladder/options";
import type { Changes } from "../address.js";
import { type PuzzleOption, type PuzzleQuery, puzzleQueryIn, SIZE_OPTIONS } from "../puzzle-query.js";
import { t } from "../translation/translate.js";

export interface Kind {
  /** The address has this as its `kind`. */
  name: "" | "theme" | "pairs" | "practice" | "phonics" | "saved";
  label: () => string;
  /** The first of these is the one that `prompt` asks for. */
  options: PuzzleOption[];
  /** Choosing the kind makes these changes, which suit it. */
  start?: Changes;
  /** The screen shows this until the teacher has typed her own words. */
  prompt?: () => string;
}

const ANY_WORDS: Kind = {
  name: "",
  label: () => t("Any words"),
  options: ["number", ...SIZE_OPTIONS, "chain", "moves", "spelling"],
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
    options: ["pairs", "steps", "chain", "moves", "spelling"],
    prompt: () => t("Type your pairs."),
  },
  {
    name: "practice",
    label: () => t("A spelling list"),
    options: ["practice", "number", "steps", "chain", "moves", "spelling"],
    prompt: () => t("Type your spelling words."),
  },
  {
    name: "phonics",
    label: () => t("Phonics"),
    options: ["taught", "focus", "shape", "number", "steps", "moves", "spelling"],
    start: { number: 4 },
    prompt: () => t("Type the letters and letter groups that you have taught."),
  },
  {
    name: "saved",
    label: () => t("A saved set"),
    options: [],
    prompt: () => t("Choose a saved set, or drop it on the page."),
  },
];

/** A chain has no difficulty to choose, and only a teacher's own ladder may take any step. */
export function askedIn(query: URLSearchParams): PuzzleQuery {
  const { name, options } = kindIn(query);
  const asked = puzzleQueryIn(query, ["seed", ...options]);
  if (options.includes("number")) asked.number = query.get(numberNameOf(name)) || undefined;
  if (asked.chain) delete asked.difficulty;
  const offered: readonly string[] = movesOfferedBy(name);
  asked.moves =
    asked.moves
      ?.split(",")
      .filter((move) => offered.includes(move))
      .join() || undefined;
  return asked;
}

/** A spelling list chooses its own number of ladders, so it must not inherit that of another kind. */
export function numberNameOf(kind: Kind["name"]): string {
  return kind === "practice" ? "ladders" : "number";
}

export function movesOfferedBy(kind: Kind["name"]): readonly string[] {
  if (kind === "phonics") return ["change", "add", "remove"];
  return kind === "pairs" ? [...choices.moves, "any"] : choices.moves;
}

export function kindIn(query: URLSearchParams): Kind {
  return KINDS.find(({ name }) => name === query.get("kind")) ?? ANY_WORDS;
}
