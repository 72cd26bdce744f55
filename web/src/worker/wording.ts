// Words the engine's messages in terms of the page's controls.
import type { Message, Wording, WordLadderError } from "wordladder";
import { sentence } from "../text.js";

const asControl: Wording = ({ option, value, kind }) => {
  switch (option) {
    case "header":
      return kind === "on" ? "“a header” under First row" : "“a word” under First row";
    case "keep-punctuation":
      return "“keep punctuation”";
    case "ranked":
      return "“commonest words first”";
    case "read-as":
      return `“${value}” under Read as`;
    case "encoding":
      return "the Encoding menu";
    case "language":
      return "Language, under Word list";
    case "vocabulary":
      return `the ${value} vocabulary`;
    case "number":
      return "the Puzzles box";
    case "add":
      return "Word list, at the foot of the page";
  }
  if (value === "") return `the ${option} box`;
  return `${kind === "placeholder" ? "its number" : `“${value}”`} in the ${option} box`;
};

// A puzzle on the page has no control for these, so a sentence that names one is left out.
const NO_CONTROL = ["moves", "effort", "allow-offensive", "frequency"];

export function worded(message: Message | WordLadderError): string {
  return without(NO_CONTROL, message);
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
    return "A file could not be loaded. Check the connection, and reload the page.";
  if (message.code === "unknown-encoding")
    return sentence(
      `${String(message.text()).split("\n")[0]}\nUnder Encoding, choose the one that shows your words rightly.`,
    );
  const text = message.text((setting) => (options.includes(setting.option) ? "\0" : asControl(setting)));
  const sentences = text.split(/(?<=[.?]\s)/).filter((each, place) => place === 0 || !each.includes("\0"));
  return sentence(sentences.join("").replaceAll("\0", "another setting").trim());
}
