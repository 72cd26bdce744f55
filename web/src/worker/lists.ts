// Opens the dictionary of a ready list, or of the user's own.
import { Dictionary, type DictionaryOptions, type Meaning, type Vocabulary } from "wordladder";
import type { List, Upload } from "../lists/list.js";
import { inEnglish, locale, t } from "../translation/translate.js";
import { worded } from "./wording.js";

const MOST_CACHED = 6;
const opened = new Map<string, Promise<Dictionary>>();

export async function optionsOf({ name, content, affixes, options }: Upload): Promise<DictionaryOptions> {
  const { language, keepPunctuation, ...ofFile } = options;
  const words = {
    name,
    content: await content.arrayBuffer(),
    affixes: await affixes?.arrayBuffer(),
    ...ofFile,
  };
  return { words, language, keepPunctuation };
}

function cached(
  list: Upload | string,
  vocabulary?: string,
  clean = false,
  add: string[] = [],
): Promise<Dictionary> {
  const key = JSON.stringify([typeof list === "string" ? list : list.stamp, vocabulary, clean, add]);
  const load = async (): Promise<Dictionary> => {
    const source = typeof list === "string" ? { language: list } : await optionsOf(list);
    return Dictionary.load({
      ...source,
      vocabulary: vocabulary as Vocabulary,
      clean,
      add: add.length > 0 ? add : undefined,
    });
  };
  const dictionary = opened.get(key) ?? load();
  opened.delete(key);
  opened.set(key, dictionary);
  dictionary.catch(() => opened.delete(key));
  for (const oldest of [...opened.keys()].slice(0, -MOST_CACHED)) opened.delete(oldest);
  return dictionary;
}

/** These choose among a list's words, and add to them. */
export interface WordChoice {
  vocabulary?: string | null;
  clean?: boolean;
  add?: string[];
}

/** A list in no known language has no marks, so `clean` leaves it whole. */
export function open({ id, own }: List, options: WordChoice = {}): Promise<Dictionary> {
  return cached(
    own ?? id,
    options.vocabulary || undefined,
    options.clean && (!own || !!own.options.language),
    options.add,
  );
}

/** The user's own list is not asked, since that would read it again. Its dialog says if it has none. */
export async function hasMeanings(list: List, dictionary: Dictionary): Promise<boolean> {
  return !!list.own || dictionary.hasMeanings();
}

export function summaryOf(dictionary: Dictionary): string {
  const [report] = dictionary.report().lists;
  const lines = [
    t("{count:# word|# words}; {format}.", {
      count: dictionary.size,
      format: inEnglish(report?.format ?? ""),
    }),
    ...dictionary.notes.map(worded),
  ];
  const skips = report?.skipped.map(
    ({ reason, count }) => `${count.toLocaleString(locale())} (${inEnglish(reason)})`,
  );
  if (skips?.length) lines.push(t("Skipped {lines}.", { lines: skips.join(", ") }));
  return lines.join("\n");
}

export async function readList(upload: Upload): Promise<{ fingerprint: string; summary: string }> {
  const dictionary = await cached(upload);
  return { fingerprint: dictionary.fingerprint, summary: summaryOf(dictionary) };
}

/** Gives each word's commonest senses. */
export async function meanings(list: List, words: string[], withMarked: boolean): Promise<Meaning[][]> {
  const dictionary = await open(list, { clean: !withMarked });
  // In a language without meanings, a word's clue says what it is.
  const sensesOf = async (word: string): Promise<Meaning[]> => {
    const senses = await dictionary.define(word);
    const text = senses.length === 0 && (await dictionary.clue(word));
    return text ? [{ word, partOfSpeech: null, text, mark: null, list: null }] : senses;
  };
  const all = await Promise.all(words.map(sensesOf));
  return all.map((senses) => senses.filter((sense) => withMarked || !sense.mark).slice(0, 4));
}
