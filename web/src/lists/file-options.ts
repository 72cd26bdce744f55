// Puts the options with which a file is read into a list's id and an address, and takes them out again.
import type { DictionaryOptions, WordFile } from "wordladder";

/** The page offers these options of the engine, and stores each with this type. */
export const OPTIONS = {
  readAs: "string",
  separator: "string",
  skip: "number",
  column: "string",
  encoding: "string",
  header: "boolean",
  keepPunctuation: "boolean",
  ranked: "boolean",
  language: "string",
} as const satisfies { [Name in keyof (DictionaryOptions & WordFile)]?: keyof Types };

type Types = { string: string; number: number; boolean: boolean };

export type ListOptions = { [Name in keyof typeof OPTIONS]?: Types[(typeof OPTIONS)[Name]] };

export function idOf(fingerprint: string, { ranked, language }: ListOptions): string {
  return [fingerprint, ranked && "ranked", language].filter(Boolean).join("-");
}

export function partsOf(id: string): { fingerprint: string; options: ListOptions } {
  const [fingerprint = "", ...flags] = id.split("-");
  return {
    fingerprint,
    options: { ranked: flags.includes("ranked"), language: flags.find((flag) => flag !== "ranked") },
  };
}

// An address names these options. It has `ranked` and `language` in the list's id.
const NAMED = (Object.keys(OPTIONS) as (keyof ListOptions)[]).filter(
  (name) => name !== "ranked" && name !== "language",
);

/** An address has each option in the form `file.column=name`. */
export function optionsAsQuery(options: ListOptions = {}): Record<string, string | undefined> {
  return Object.fromEntries(NAMED.map((name) => [`file.${name}`, options[name]?.toString()]));
}

export function optionsIn(query: URLSearchParams, id: string): ListOptions {
  const parsers = { string: String, number: Number, boolean: (text: string) => text === "true" };
  const named = NAMED.flatMap((name) => {
    const text = query.get(`file.${name}`);
    return text ? [[name, parsers[OPTIONS[name]](text)]] : [];
  });
  return { ...Object.fromEntries(named), ...partsOf(id).options };
}
