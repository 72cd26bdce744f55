// Stops the page in a browser that lacks something that the page or its worker needs. Then
// ../public/check-start.js tells the user.

// This is a module with one function, whose body is `try end`.
const WITH_EXCEPTIONS = "\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x03\x02\x01\0\x0a\x07\x01\x05\0\x06\x40\x0b\x0b";

/** A browser with module workers reads `type` before it refuses the address, so nothing is fetched. */
function hasModuleWorkers(): boolean {
  let wasRead = false;
  const options = Object.defineProperty({}, "type", { get: () => ((wasRead = true), "module") });
  try {
    new Worker("http://", options);
  } catch {
    // The address is not valid.
  }
  return wasRead;
}

const features = {
  "WebAssembly exceptions": WebAssembly.validate(Uint8Array.from(WITH_EXCEPTIONS, (c) => c.charCodeAt(0))),
  "module workers": hasModuleWorkers(),
  lookbehind: new RegExp("(?<=a)b").test("ab"),
  "Intl.Segmenter": Intl.Segmenter,
  "Object.hasOwn": Object.hasOwn,
  "Array.at": Array.prototype.at,
  dialogs: HTMLDialogElement.prototype.showModal,
  DecompressionStream,
  FinalizationRegistry,
  ResizeObserver,
};

for (const [name, isThere] of Object.entries(features)) {
  if (!isThere) throw new Error(`This browser lacks ${name}.`);
}
