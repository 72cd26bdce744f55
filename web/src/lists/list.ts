// A word list takes these forms, from a file that was just chosen to one that an address names.
import type { ListOptions } from "./file-options.js";

/** An upload is a file that the user has chosen, with the options for reading it. */
export interface Upload {
  name: string;
  content: Blob;
  affixes?: Blob;
  options: ListOptions;
  /** The file was chosen at this moment, which tells it from any other upload. */
  stamp: number;
}

/** The engine has read this upload. */
export interface ReadList extends Upload {
  /** Two lists that set the same puzzles have the same id, on any device. */
  id: string;
  summary: string;
}

/** The user's library holds lists in this form. */
export interface OwnList extends ReadList {
  format: "wordladder-list";
  version: 3;
  /** The label is the file's name, or "words.txt (2)" for a second file of that name. */
  label: string;
}

/** An address names this list, though the device may lack it. */
export interface ListChoice {
  /** This is a language's code, or the id of an own list. */
  id: string;
  name: string;
  isOwn: boolean;
  options?: ListOptions;
}

/** The screens use this list. It has all that the worker needs to open it. */
export interface List {
  id: string;
  own?: OwnList;
}

export function languageOfWords({ id, own }: List): string | undefined {
  return own ? own.options.language : id;
}
