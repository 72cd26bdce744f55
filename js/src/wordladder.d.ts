// The module that Emscripten generates from ../engine.

export interface Module {
  /** Set once encodings.wasm is loaded. */
  encodings?: (name: string, converter: number, exchange: Uint8Array) => number;
  instantiateWasm(imports: WebAssembly.Imports, ready: (made: WebAssembly.Instance) => void): void;
  /** Of the functions, in the order of their numbers. */
  names(): string[];
  call(number: number | undefined, request: object): unknown;
  release(handle: number): void;
}

export default function start(module: Pick<Module, "instantiateWasm">): Promise<Module>;
