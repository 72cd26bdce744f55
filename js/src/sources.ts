// The forms in which a caller gives a list of words.
import { type Check, checked, flag, isIterable, natural, text, texts, wrongType } from "./arguments.js";

export type Content = string | Uint8Array | ArrayBuffer;

/** The content of a file in any format that the command line reads. What is left out is told from it. */
export interface WordFile {
  content: Content;
  /** For messages. */
  name?: string;
  /** The content of the `.aff` file that goes with a Hunspell `.dic`. */
  affixes?: Content;
  readAs?: string;
  separator?: string;
  skip?: number;
  header?: boolean;
  column?: string | number;
  encoding?: string;
  frequency?: string | number;
  /** The file runs from the commonest word to the rarest. */
  ranked?: boolean;
}

/** Words, words with their definitions, a file's bytes, or a file with options. */
export type Words =
  (Iterable<string> & object) | ReadonlyMap<string, string> | Uint8Array | ArrayBuffer | WordFile;

/** @internal */
export interface Source {
  words?: string[];
  name?: string;
  content?: string | Uint8Array;
}

function isBytes(value: unknown): value is Uint8Array | ArrayBuffer {
  return value instanceof Uint8Array || value instanceof ArrayBuffer;
}

// A copy, since the list may be read again after the caller has changed her bytes.
const content: Check<string | Uint8Array> = (value, name) => {
  if (typeof value === "string") return text(value, name);
  if (!isBytes(value)) throw wrongType(name, "a string or bytes", value);
  return new Uint8Array(value instanceof ArrayBuffer ? value.slice(0) : value);
};

const column: Check<string> = (value, name) =>
  typeof value === "number" ? String(natural(value, name)) : text(value, name);

const FILE_OPTIONS = {
  content,
  name: text,
  affixes: content,
  readAs: text,
  separator: text,
  skip: natural,
  header: flag,
  column,
  encoding: text,
  frequency: column,
  ranked: flag,
};

/** @internal */
export const source: Check<Source> = (value, name) => {
  if (isBytes(value)) return source({ content: value }, name);
  if (value instanceof Map) {
    const rows = Array.from(value, (row) =>
      texts(row, name).map((cell) => `"${cell.replaceAll('"', '""')}"`),
    );
    const table = [["word", "definition"], ...rows].join("\n");
    return source(
      { content: table, readAs: "table", separator: "comma", header: true, column: "word" },
      name,
    );
  }
  if (isIterable(value)) return { words: texts(value, name) };
  if (typeof value === "object" && value !== null && "content" in value) {
    return { name: "the given list", ...checked(value, FILE_OPTIONS) };
  }
  throw wrongType(name, "an array of words, or {content} with the text or bytes of a file", value);
};

/** @internal For what is always a document, and so may be a bare string. */
export function documentNamed(name: string, value: unknown): Source {
  const file = typeof value === "string" || isBytes(value) ? { content: value } : value;
  if (typeof file !== "object" || file === null || !("content" in file))
    throw wrongType(name, "text or bytes", value);
  return source({ name, ...file }, name);
}
