// Words the engine's messages in terms of the page's controls. Most stay in English, but name each control
// as it is labelled.
import type { Message, Wording, WordLadderError } from "wordladder";
import { sentence } from "../text.js";
import { vocabularyName } from "../translation/names.js";
import { inEnglish, spoken, t } from "../translation/translate.js";
import { translated } from "./known-sentences.js";

const asControl: Wording = ({ option, value, kind }) => {
  switch (option) {
    case "header":
      return `“${kind === "on" ? t("a header") : t("a word")}” under ${t("First row")}`;
    case "keep-punctuation":
      return `“${t("keep punctuation")}”`;
    case "ranked":
      return `“${t("commonest words first")}”`;
    case "read-as":
      return `“${value}” under ${t("Read as")}`;
    case "encoding":
      return `the ${t("Encoding")} menu`;
    case "language":
      return `${t("Language")}, under ${t("Word list")}`;
    case "vocabulary":
      return `the ${vocabularyName(value)} vocabulary`;
    case "chain":
      return `“${t("long chains")}”`;
    case "scramble":
      return `“${t("scramble the clues")}”`;
    case "paper":
      return t("Paper");
    case "moves":
      return value === "any"
        ? `“${t("any change")}” under ${t("More options")}`
        : `Ticking “${t("add a letter")}” and “${t("take a letter away")}” under ${t("More options")}`;
    case "number":
      return `the ${t("Puzzles")} box`;
    case "add":
      return `${t("Word list")}, at the foot of the page`;
  }
  const labels: Record<string, string> = {
    column: t("Column"),
    separator: t("Separator"),
    skip: t("Skip lines"),
    letters: t("Letters"),
    steps: t("Steps"),
  };
  const box = (spoken().language !== "en" && labels[option]) || option;
  if (value === "") return `the ${box} box`;
  return `${kind === "placeholder" ? "its number" : `“${value}”`} in the ${box} box`;
};

// A puzzle on the page has no control for these, so a sentence that names one is left out.
const NO_CONTROL = ["effort", "allow-offensive", "frequency"];

export function worded(message: Message | WordLadderError): string {
  return without([...NO_CONTROL, "moves"], message);
}

/** Words a message about what was typed into a box, which has none of a file's controls. */
export function wordedForTyping(message: Message | WordLadderError): string {
  // An unlisted word has a button of its own to add it.
  return without(
    [
      ...NO_CONTROL,
      ...(message.code === "unlisted" ? ["add"] : []),
      "read-as",
      "skip",
      "header",
      "column",
      "separator",
      "keep-punctuation",
    ],
    message,
  );
}

function without(options: string[], message: Message | WordLadderError): string {
  if (message.code === "cannot-load")
    return t("A file could not be loaded. Check the connection, and reload the page.");
  if (message.code === "unknown-encoding")
    return [
      inEnglish(sentence(message.text().split("\n")[0] ?? "")),
      t("Under Encoding, choose the one that shows your words rightly."),
    ].join("\n");
  const text = message.text((setting) => (options.includes(setting.option) ? "\0" : asControl(setting)));
  const sentences = text.split(/(?<=[.?]\s)/).filter((each, place) => place === 0 || !each.includes("\0"));
  return translated(sentence(sentences.join("").replaceAll("\0", "another setting").trim()));
}
