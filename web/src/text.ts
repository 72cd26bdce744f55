// Writes sentences and dates for the reader.
import type { Puzzle } from "wordladder";
import { locale } from "./translation/translate.js";

/** The engine's messages start in lower case, or with a user's word or file, which must stay as it is. */
export function sentence(text: string): string {
  const capitalised = /^(the|this|there|a|no|only|could|words|puzzle|printed) /.test(text)
    ? text.charAt(0).toUpperCase() + text.slice(1)
    : text;
  return capitalised.replace(/"([^"]*)"/g, "“$1”");
}

/** Gives a few characters that differ for different texts. Links and stored games depend on it. */
export function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** Gives the local day of a moment, as "2027-01-31". */
export function dayAt(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function today(): string {
  return dayAt(Date.now());
}

export function daysAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

export function dayName(day: string, parts: Intl.DateTimeFormatOptions = { dateStyle: "medium" }): string {
  return new Date(day).toLocaleDateString(locale(), { ...parts, timeZone: "UTC" });
}

/** Gives a puzzle's ends with their accents and capitals. */
export function writtenEnds({
  from,
  to,
  written,
}: Pick<Puzzle, "from" | "to" | "written">): Pick<Puzzle, "from" | "to"> {
  return { from: written?.[0] ?? from, to: written?.at(-1) ?? to };
}
