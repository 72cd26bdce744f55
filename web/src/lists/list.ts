// The forms that a word list takes, from a file that was just chosen to one that an address names.
import type { ListOptions } from "./file-options.js";

/** A file that the user has chosen, with the options for reading it. */
export interface Upload {
  name: string;
  content: Blob;
  affixes?: Blob;
  options: ListOptions;
  /** The moment at which it was chosen, which tells it from any other upload. */
  stamp: number;
}

/** An upload that the engine has read. */
export interface ReadList extends Upload {
  /** Two lists that set the same puzzles have the same id, on any device. */
  id: string;
  summary: string;
}

/** A list in the user's library. */
export interface OwnList extends ReadList {
  format: "wordladder-list";
  version: 2;
  /** The file's name, or "words.txt (2)" for a second file of that name. */
  label: string;
}

/** The list that an address names. It may be one that this device lacks. */
export interface ListChoice {
  /** A language's code, or the id of an own list. */
  id: string;
  name: string;
  isOwn: boolean;
  options?: ListOptions;
}

/** The list in use, with all that the worker needs to open it. */
export interface List {
  id: string;
  own?: OwnList;
}
