// Errors and notes as data, so that a program can word them for its own user.

/** An option that a message speaks of. */
export interface Setting {
  /** Its name on the command line: "column", "keep-punctuation". */
  option: string;
  value: string;
  /** A `placeholder` value stands for one that the user must choose. */
  kind: "plain" | "on" | "off" | "placeholder";
}

export type Wording = (setting: Setting) => string;

/** @internal */
export interface MessageFields {
  code: string | null;
  file: string | null;
  line: number | null;
  parts: (string | Setting)[];
}

/** @internal The engine joins the words of a name with `-` or `_`. */
export function camelCase(name: string): string {
  return name.replace(/[-_]./g, (joint) => joint.charAt(1).toUpperCase());
}

const asProperty: Wording = ({ option, value, kind }) => {
  const name = option === "dict" ? "words" : camelCase(option);
  if (kind === "on" || kind === "off") return `${name}: ${kind === "on"}`;
  if (value === "") return `the ${name} option`;
  return `${name}: ${kind === "placeholder" || /^\d+$/.test(value) ? value : JSON.stringify(value)}`;
};

export class Message {
  /** A name such as "ambiguous-column"; null if no option would help. */
  readonly code: string | null;
  readonly file: string | null;
  readonly line: number | null;
  readonly #parts: (string | Setting)[];

  /** @internal */
  constructor({ code, file, line, parts }: MessageFields) {
    this.code = code;
    this.file = file;
    this.line = line;
    this.#parts = parts;
  }

  /** The whole message, with each option in it as `wording` gives it. */
  text(wording: Wording = asProperty): string {
    return this.#parts.map((part) => (typeof part === "string" ? part : wording(part))).join("");
  }

  toString(): string {
    return this.text();
  }

  toJSON(): string {
    return this.text();
  }
}

/** Bad input, a passed limit, or a file of the package that could not be loaded. */
export class WordLadderError extends Error {
  override readonly name = "WordLadderError";
  readonly code: string | null;
  readonly file: string | null;
  readonly line: number | null;
  readonly #message: Message;

  constructor(text: string);
  /** @internal */
  constructor(fields: MessageFields); // eslint-disable-line @typescript-eslint/unified-signatures
  constructor(given: string | MessageFields) {
    const fields = typeof given === "string" ? { code: null, file: null, line: null, parts: [given] } : given;
    const message = new Message(fields);
    super(message.text());
    this.code = fields.code;
    this.file = fields.file;
    this.line = fields.line;
    this.#message = message;
  }

  /** The whole message, with each option in it as `wording` gives it. */
  text(wording?: Wording): string {
    return this.#message.text(wording);
  }
}

/** @internal A mistake in the program, and not in its input, is a `TypeError`. */
export function errorOf(fields: MessageFields): Error {
  const isMistake = fields.code === "unknown-option" || fields.code === "wrong-type";
  return isMistake ? new TypeError(new Message(fields).text()) : new WordLadderError(fields);
}

/** @internal */
export function failure(
  text: string,
  code: string | null = null,
  file: string | null = null,
): WordLadderError {
  return new WordLadderError({ code, file, line: null, parts: [text] });
}
