// Starts the engine, and calls it. ../engine/exports.cpp is the other side.
import { readFile, readModule, worksheetFonts } from "./files.js";
import { camelCase, errorOf, failure, type MessageFields, WordLadderError } from "./messages.js";
import type { Plain } from "./values.js";
import start, { type Module } from "./wordladder.js";

const compiled = await readModule("wordladder.wasm");
const engine = await new Promise<Module>((started, failed) => {
  start({
    instantiateWasm: (imports, ready) => void WebAssembly.instantiate(compiled, imports).then(ready, failed),
  }).then(started, failed);
});

/** The engine has the same list. */
const enum Kind {
  null,
  flag,
  number,
  bigint,
  text,
  bytes,
  array,
  object,
}

/** The engine gives the address 0 when its memory has run out. */
function allocated(address: number): number {
  if (address === 0) throw failure("there is not enough memory for this.", "out-of-memory");
  return address;
}

const push = (kind: Kind, number = 0): number => allocated(engine._push(kind, number));

// A push may grow the engine's memory, so `HEAPU8` is read only after it.
function send(value: Plain): void {
  if (typeof value === "string") {
    const size = engine.lengthBytesUTF8(value);
    engine.stringToUTF8(value, push(Kind.text, size), size + 1);
  } else if (typeof value === "bigint" && value === BigInt.asUintN(64, value)) {
    const address = push(Kind.bigint);
    new DataView(engine.HEAPU8.buffer).setBigUint64(address, value, true);
  } else if (value === null) {
    push(Kind.null);
  } else if (typeof value !== "object") {
    push(typeof value === "boolean" ? Kind.flag : Kind.number, Number(value));
  } else if (value instanceof Uint8Array) {
    const address = push(Kind.bytes, value.length);
    engine.HEAPU8.set(value, address);
  } else if (Array.isArray(value)) {
    value.forEach(send);
    push(Kind.array, value.length);
  } else {
    const names = Object.keys(value);
    for (const name of names) {
      send(name);
      send(Reflect.get(value, name));
    }
    push(Kind.object, names.length);
  }
}

function inCamelCase(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(inCamelCase);
  const renamed: Record<string, unknown> = {};
  for (const [name, field] of Object.entries(value)) renamed[camelCase(name)] = inCamelCase(field);
  return renamed;
}

const decoder = new TextDecoder();

/** `name` is a direct call of ../engine/calls.cpp, or a request of src/api/answer.cpp. */
export function call<Result>(name: string, request: Plain, handle = 0): Result {
  send(name);
  send(request);
  const start = allocated(engine._call(handle));
  const json = decoder.decode(engine.HEAPU8.subarray(start, engine.HEAPU8.indexOf(0, start)));
  const result = JSON.parse(json) as { failure?: MessageFields } | null;
  if (result?.failure) throw errorOf(result.failure);
  // The results of hot calls have no names to change, and so are not copied.
  return (json.includes("_") ? inCamelCase(result) : result) as Result;
}

export const release = (handle: number): void => engine._release(handle);

async function loadEncodings(name: string): Promise<void> {
  const { exports } = await WebAssembly.instantiate(await readModule(name));
  const run = (name: string, converter = 0) => (exports[name] as (converter: number) => number)(converter);
  run("_initialize");
  engine.encodings = (name, converter, exchange) => {
    const own = new Uint8Array(
      (exports.memory as WebAssembly.Memory).buffer,
      run("exchange"),
      exchange.length,
    );
    own.set(exchange);
    const result = run(name, converter);
    exchange.set(own);
    return result ?? 0;
  };
}

async function textModule(name: string): Promise<Module["markup.wasm"]> {
  // The module asks the system only for what it can do without, such as the time.
  const nothing = new Proxy({}, { get: () => () => 0 });
  const imports = { env: nothing, wasi_snapshot_preview1: nothing };
  const { exports } = await WebAssembly.instantiate(await readModule(name), imports);
  const run = (name: string, size = 0) => (exports[name] as (size: number) => number)(size);
  const held = (size: number): Uint8Array => {
    const address = run("hold", size); // This may grow the memory, and so replace its buffer.
    return new Uint8Array((exports.memory as WebAssembly.Memory).buffer, address, size);
  };
  run("_initialize");
  return (name, text) => {
    held(text.length).set(text);
    return held(run(name));
  };
}

async function loadMarkup(name: string): Promise<void> {
  engine["markup.wasm"] = await textModule(name);
}

async function loadPdf(name: string): Promise<void> {
  const [ask, { regular, bold }] = await Promise.all([textModule(name), worksheetFonts()]);
  for (const font of [regular, bold]) ask("take_font", new Uint8Array(font));
  engine["pdf.wasm"] = ask;
}

const MODULES = new Map([
  ["encodings.wasm", loadEncodings],
  ["markup.wasm", loadMarkup],
  ["pdf.wasm", loadPdf],
]);

const loads = new Map<string, Promise<void>>();

async function loadAfresh(name: string): Promise<void> {
  try {
    await (MODULES.get(name)?.(name) ?? call("supply-file", [name, await readFile(name)]));
  } catch (error) {
    loads.delete(name); // The network may come back.
    throw error;
  }
}

/** Gives the engine one of the package's files, unless it has that already. */
export async function load(name: string): Promise<void> {
  if (!loads.has(name)) loads.set(name, loadAfresh(name));
  await loads.get(name);
}

/** Does `work`. Where the engine finds that it lacks a file, loads that and starts the work again. */
export async function loading<Result>(work: () => Result): Promise<Result> {
  for (;;) {
    try {
      return work();
    } catch (error) {
      const name = error instanceof WordLadderError && error.code === "not-loaded" && error.file;
      if (!name) throw error;
      await load(name);
    }
  }
}
