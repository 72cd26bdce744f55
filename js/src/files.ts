// Reads the package's own files, from the disk or over the network.
import { addresses, imports } from "./addresses.js";
import { failure } from "./messages.js";

function languagesAmong(files: object): string[] {
  const lists = Object.keys(files).filter((name) => name.endsWith(".words"));
  return lists.map((name) => name.slice(0, name.indexOf("."))).sort();
}

/** The codes of the languages that have a ready list. In a bundle, those that were imported. */
export function languages(): string[] {
  return languagesAmong(addresses);
}

/**
 * The addresses of the notices that go with what was imported, and of the source of any list under
 * the GPL. A bundler copies these files, and your site should link to them.
 */
export function notices(): string[] {
  const owed = Object.entries(addresses).filter(([name]) => /NOTICE|source/.test(name));
  return owed.map(([, address]) => address.href);
}

function absent(name: string): Error {
  if (Object.hasOwn(imports, name)) {
    const remedy = `Add this to your program: import "wordladder/${imports[name]}";`;
    return failure(`${name} is not in this bundle. ${remedy}`, "not-imported", name);
  }
  const code = JSON.stringify(name.slice(0, name.lastIndexOf(".")));
  const there = languagesAmong(imports).join(", ");
  return failure(`there is no word list for the language ${code}. There are ${there}.`, "no-such-language");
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
  if (!address) throw absent(name);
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
