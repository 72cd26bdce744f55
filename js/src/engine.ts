// Starts the engine, and calls it. ../engine/values.hpp is the other side.
import { readFile, readModule } from "./files.js";
import { type MessageFields, WordLadderError } from "./messages.js";
import start, { type Module } from "./wordladder.js";

const compiled = await readModule("wordladder.wasm");
const engine = await new Promise<Module>((started, failed) => {
  start({
    instantiateWasm: (imports, ready) => void WebAssembly.instantiate(compiled, imports).then(ready, failed),
  }).then(started, failed);
});

const numbers = new Map(engine.names().map((name, number) => [name, number]));

export const release = engine.release;

export function call<Result>(name: string, request: object): Result {
  const result = engine.call(numbers.get(name), request) as { failure?: MessageFields } | null;
  if (result?.failure) throw new WordLadderError(result.failure);
  return result as Result;
}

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

const loads = new Map<string, Promise<void>>();

async function load(name: string): Promise<void> {
  try {
    await (name === "encodings.wasm"
      ? loadEncodings(name)
      : call("supply", { name, content: await readFile(name) }));
  } catch (error) {
    loads.delete(name); // The network may come back.
    throw error;
  }
}

/** Does `work`. Where the engine finds that it lacks a file, loads that and starts the work again. */
export async function loading<Result>(work: () => Result): Promise<Result> {
  for (;;) {
    try {
      return work();
    } catch (error) {
      const name = error instanceof WordLadderError && error.code === "not-loaded" && error.file;
      if (!name) throw error;
      if (!loads.has(name)) loads.set(name, load(name));
      await loads.get(name);
    }
  }
}
