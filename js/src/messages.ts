// Errors and notes as data, so that a program can word them for its own user.

/** An option that a message speaks of. */
export interface Setting {
  /** As the command line names it: "column", "keep-punctuation". */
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

const asProperty: Wording = ({ option, value, kind }) => {
  const name = option.replace(/-./g, (dash) => dash.charAt(1).toUpperCase());
  if (kind === "on" || kind === "off") return `${name}: ${kind === "on"}`;
  if (value === "") return `the ${name} option`;
  return `${name}: ${kind === "placeholder" || name === "skip" ? value : JSON.stringify(value)}`;
};

export class Message {
  /** Such as "ambiguous-column"; null if no option would help. */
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

  /** As `Message.text`. */
  text(wording?: Wording): string {
    return this.#message.text(wording);
  }
}

/** @internal */
export function failure(
  text: string,
  code: string | null = null,
  file: string | null = null,
): WordLadderError {
  return new WordLadderError({ code, file, line: null, parts: [text] });
}
