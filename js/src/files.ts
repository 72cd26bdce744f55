// Reads the package's own files, from the disk or over the network.
import addresses from "./addresses.js";
import { failure } from "./messages.js";

/** The codes of the languages that have a ready list. */
export function languages(): string[] {
  const lists = Object.keys(addresses).filter((name) => name.endsWith(".words"));
  return lists.map((name) => name.slice(0, name.indexOf("."))).sort();
}

async function contentOf(address: URL): Promise<Uint8Array<ArrayBuffer>> {
  if (address.protocol === "file:") {
    const fs = "node:fs/promises"; // In a variable, so that a bundler leaves it alone.
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ fs)).readFile(address);
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @internal */
export async function readFile(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const address = Object.hasOwn(addresses, name) ? addresses[name] : undefined;
  if (!address) {
    const code = JSON.stringify(name.slice(0, name.lastIndexOf(".")));
    const there = languages().join(", ");
    throw failure(`there is no word list for the language ${code}. There are ${there}.`, "no-such-language");
  }
  try {
    return await contentOf(address);
  } catch (cause) {
    throw failure(`could not load ${address.href} (${(cause as Error).message}).`, "cannot-load", name);
  }
}

async function unzipped<Result>(
  name: string,
  use: (content: ArrayBuffer) => Result | Promise<Result>,
): Promise<Result> {
  const bytes = await readFile(name);
  try {
    const content = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return await use(await new Response(content).arrayBuffer());
  } catch (cause) {
    const why = (cause as Error).message;
    throw failure(`could not unpack ${addresses[name]?.href} (${why}).`, "cannot-load", name);
  }
}

/** @internal */
export function readModule(name: string): Promise<WebAssembly.Module> {
  return unzipped(name, (content) => WebAssembly.compile(content));
}

/** The worksheets' font, Andika, in TrueType. A page that shows `toHtml` can make a `FontFace` of each. */
export async function worksheetFonts(): Promise<{ regular: ArrayBuffer; bold: ArrayBuffer }> {
  const read = (face: string) => unzipped(`Andika-${face}.ttf`, (content) => content);
  const [regular, bold] = await Promise.all([read("Regular"), read("Bold")]);
  return { regular, bold };
}
