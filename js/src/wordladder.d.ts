// The module that Emscripten generates from ../engine, whose exports.cpp describes its functions.

export interface Module {
  /** The package sets this once it has loaded encodings.wasm. */
  encodings?: (name: string, converter: number, exchange: Uint8Array) => number;
  /** Likewise for each module that takes a text and gives one back. */
  [file: `${string}.wasm`]: (name: string, text: Uint8Array) => Uint8Array;
  instantiateWasm(imports: WebAssembly.Imports, ready: (made: WebAssembly.Instance) => void): void;
  _push(kind: number, number: number): number;
  _call(handle: number): number;
  _release(handle: number): void;
  /** The module's memory. Emscripten replaces this array whenever that grows. */
  HEAPU8: Uint8Array;
  lengthBytesUTF8(text: string): number;
  stringToUTF8(text: string, address: number, room: number): void;
}

export default function start(module: Pick<Module, "instantiateWasm">): Promise<Module>;
