// Checks a caller's arguments, and turns them into the forms that the engine takes.
import { failure } from "./messages.js";

export type Check<Form = unknown> = (value: unknown, name: string) => Form;

export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  const given = value === null ? "null" : Array.isArray(value) ? "an array" : typeof value;
  return new TypeError(`${name} must be ${wanted}, not ${given}`);
}

export const text: Check<string> = (value, name) => {
  if (typeof value !== "string") throw wrongType(name, "a string", value);
  if (/\p{Surrogate}/u.test(value)) throw failure(`${name} holds half of a character.`);
  return value;
};

export const flag: Check<boolean> = (value, name) => {
  if (typeof value !== "boolean") throw wrongType(name, "true or false", value);
  return value;
};

export function between(least: number, most: number): Check<number> {
  return (value, name) => {
    if (typeof value !== "number") throw wrongType(name, "a number", value);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw failure(`${name} must be a whole number from ${least} to ${most}, not ${value}.`);
  };
}

export const natural = between(0, 2 ** 31 - 1);

export const integer: Check<bigint> = (value, name) => {
  if (typeof value !== "number" && typeof value !== "bigint") throw wrongType(name, "a number", value);
  if (typeof value === "bigint" || Number.isInteger(value)) return BigInt(value);
  throw failure(`${name} must be a whole number, not ${value}.`);
};

/** The engine takes 64 bits as digits. */
export const seed: Check<string> = (value, name) => String(BigInt.asUintN(64, integer(value, name)));

export const randomSeed = (random: () => number = Math.random): string =>
  String(Math.floor(random() * 2 ** 53));

export const effort: Check<string> = (value, name) =>
  value === Infinity ? "0" : String(between(0, Number.MAX_SAFE_INTEGER)(value, name));

export function oneOf(...choices: string[]): Check<string> {
  return (value, name) => {
    if (choices.includes(text(value, name))) return value as string;
    throw failure(`${name} must be one of ${choices.join(", ")}, not ${JSON.stringify(value)}.`);
  };
}

export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

export function listOf<Form>(check: Check<Form>): Check<Form[]> {
  return (value, name) => {
    if (!isIterable(value)) throw wrongType(name, "an array or another iterable", value);
    const each = `each of ${name}`;
    return Array.from(value, (item) => check(item, each));
  };
}

export const texts = listOf(text);

/** A lone string is one word, not a word for each character. */
const oneOrMore: Check<string[]> = (value, name) =>
  typeof value === "string" ? [text(value, name)] : texts(value, name);

/** A lone string may name several words, as "card,cord" does. */
export const wordList: Check<string[]> = (value, name) =>
  typeof value === "string" && value.includes(",")
    ? texts(value.split(","), name).filter((word) => word.trim())
    : oneOrMore(value, name);

export const commaSeparated: Check<string> = (value, name) => oneOrMore(value, name).join();

/** The options that are given, each in its checked form. One that is misspelt is an error. */
export function checked<Checks extends Record<string, Check>>(
  options: unknown,
  checks: Checks,
): { [Name in keyof Checks]?: ReturnType<Checks[Name]> } {
  if (typeof options !== "object" || options === null || isIterable(options)) {
    throw wrongType("the options", "an object", options);
  }
  const forms: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(options)) {
    const check = Object.hasOwn(checks, name) ? checks[name] : undefined;
    if (!check)
      throw new TypeError(`there is no option "${name}" here. There are ${Object.keys(checks).join(", ")}.`);
    if (value !== undefined && value !== null) forms[name] = check(value, name);
  }
  return forms as { [Name in keyof Checks]?: ReturnType<Checks[Name]> };
}
