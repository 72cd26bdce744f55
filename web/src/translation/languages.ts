// Tells what is known of each language that the package was built with.
import built, { type Examples } from "virtual:languages";

const ENGLISH_KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm";
const ENGLISH_EXAMPLES: Examples = {
  ends: ["cold", "warm"],
  ladder: ["cat", "cot", "cog", "dog"],
  pairs: "cold warm\ncat bat bag bog dog",
  practice: "cake, lake, bike, like",
  title: "Word ladders",
  theme: "animals",
};

/** A language is named in itself, so that its speakers can find it. */
function ownName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

/** This maps each code to its name. English comes first. */
export const LANGUAGES = new Map(["en", ...Object.keys(built)].map((code) => [code, ownName(code)]));

export const keyboardOf = (code = ""): string | undefined =>
  code === "en" ? ENGLISH_KEYBOARD : built[code]?.keyboard;

export const examplesOf = (code = ""): Examples => ({ ...ENGLISH_EXAMPLES, ...built[code]?.examples });

export const sentencesAddress = (code: string): string | undefined => built[code]?.sentences;

/** The controls can speak these languages. */
export const SPOKEN = [...LANGUAGES.keys()].filter((code) => code === "en" || sentencesAddress(code));

/** Gives the first of the browser's languages that is among these, or else English. */
export function browsersChoice(among: string[]): string {
  const wanted = navigator.languages.map((tag) => tag.toLowerCase().replace(/-.*/, ""));
  return wanted.find((code) => among.includes(code)) ?? "en";
}
