// Turns what a caller gives into plain data, which the engine checks against its table of options.
import { failure } from "./messages.js";

export type Plain = null | boolean | number | bigint | string | Uint8Array | readonly Plain[] | Fields;

export interface Fields {
  readonly [name: string]: Plain;
}

export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  const given = value === null ? "null" : Array.isArray(value) ? "an array" : typeof value;
  return new TypeError(`${name} must be ${wanted}, not ${given}`);
}

export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

export function text(value: unknown, name: string): string {
  if (typeof value !== "string") throw wrongType(name, "a string", value);
  if (/\p{Surrogate}/u.test(value)) throw failure(`${name} holds half of a character.`);
  return value;
}

function localDay(date: Date, name: string): string {
  if (Number.isNaN(date.getTime())) throw failure(`${name} is not a valid Date.`);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** It makes a copy, since a request may be sent again after an iterator is used up or bytes have changed. */
function plain(value: unknown, name: string): Plain {
  if (value === undefined || value === null) return null;
  if (typeof value === "string") return text(value, name);
  if (typeof value === "boolean" || typeof value === "number" || typeof value === "bigint") return value;
  if (typeof value !== "object") throw wrongType(name, "data", value);
  if (value instanceof Uint8Array) return new Uint8Array(value);
  if (value instanceof ArrayBuffer) return new Uint8Array(value.slice(0));
  if (value instanceof Date) return localDay(value, name);
  if (value instanceof Map) return { definitions: plain([...value], name) };
  if (isIterable(value)) return Array.from(value, (item) => plain(item, name));
  return plainFields(value);
}

function plainFields(object: object): Record<string, Plain> {
  const fields: Record<string, Plain> = {};
  for (const name of Object.keys(object)) fields[name] = plain(Reflect.get(object, name), name);
  return fields;
}

/** A caller's `options`, joined with the `operands` that a method takes by position. */
export function requestOf(options: unknown, operands: Record<string, unknown> = {}): Fields {
  if (options !== undefined && (typeof options !== "object" || options === null || isIterable(options)))
    throw wrongType("the options", "an object", options);
  const request = options ? plainFields(options) : {};
  for (const name of Object.keys(operands)) {
    if (name in request) throw new TypeError(`there is no option "${name}" here.`);
    request[name] = plain(operands[name], name);
  }
  return request;
}

/** A file that messages call `name`, unless it has a name of its own. */
export function named(name: string, file: unknown): unknown {
  if (typeof file === "string" || file instanceof Uint8Array || file instanceof ArrayBuffer)
    return { name, content: file };
  return typeof file === "object" && file !== null && !isIterable(file) ? { name, ...file } : file;
}

/** The length of all the text and bytes in `value`. */
export function lengthOf(value: Plain): number {
  if (typeof value === "string" || value instanceof Uint8Array) return value.length;
  const parts: Plain[] = typeof value === "object" && value !== null ? Object.values(value) : [];
  return parts.reduce<number>((sum, part) => sum + lengthOf(part), 0);
}
