// Translates the names that the engine has for its choices and kinds. One that is not here stays as it is.
import { t } from "./translate.js";

export function difficultyName(name: string): string {
  return { easy: t("easy"), medium: t("medium"), hard: t("hard"), unsolvable: t("unsolvable") }[name] ?? name;
}

export function vocabularyName(name: string): string {
  return (
    { children: t("children"), everyday: t("everyday"), standard: t("standard"), large: t("large") }[name] ??
    name
  );
}

export function moveName(name: string): string {
  const names: Record<string, string> = {
    change: t("change"),
    add: t("add"),
    remove: t("remove"),
    anagram: t("anagram"),
    swap: t("swap"),
  };
  return names[name] ?? name;
}

export function partOfSpeechName(name: string): string {
  const names: Record<string, string> = {
    noun: t("noun"),
    verb: t("verb"),
    adjective: t("adjective"),
    adverb: t("adverb"),
    pronoun: t("pronoun"),
    determiner: t("determiner"),
    preposition: t("preposition"),
    conjunction: t("conjunction"),
    interjection: t("interjection"),
  };
  return names[name] ?? name;
}

/** Says in full what a move does. */
export function movePhrase(move: string, isOfSounds = false): string {
  const names: Record<string, string> = {
    change: isOfSounds ? t("change a sound") : t("change a letter"),
    add: isOfSounds ? t("add a sound") : t("add a letter"),
    remove: isOfSounds ? t("take a sound away") : t("take a letter away"),
    anagram: t("rearrange the letters"),
    swap: t("swap two letters"),
    any: t("any change"),
  };
  return names[move] ?? move;
}
