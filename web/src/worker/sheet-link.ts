// A link holds a worksheet's puzzles as a saved set, deflated and in base 64 for addresses. So it opens in every
// later release, as a saved set does.
import type { Dictionary, PuzzleSet } from "wordladder";
import { t } from "../translation/translate.js";
import { requireFewEnough } from "./generate.js";

/** Two hundred long chains with clues take a tenth of this. */
const MOST_BYTES = 4_000_000;

/** It leaves out what the engine works out again, and a level pack's words. */
export async function packed(set: PuzzleSet): Promise<string> {
  const isNeeded = (name: string): boolean => name !== "instructions" && name !== "words";
  const text = JSON.stringify(JSON.parse(set.save()), (name, value) => (isNeeded(name) ? value : undefined));
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const digits = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function textIn(link: string): Promise<string> {
  try {
    const bytes = Uint8Array.from(atob(link.replaceAll("-", "+").replaceAll("_", "/")), (c) =>
      c.charCodeAt(0),
    );
    const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    const pieces = [];
    for (let size = 0; size <= MOST_BYTES;) {
      const { value } = await reader.read();
      if (!value) return await new Blob(pieces).text();
      pieces.push(value);
      size += value.length;
    }
  } catch {
    // It is told below.
  }
  throw new Error(
    t("The puzzles in this link are damaged. It may have been cut short, so ask for it again."),
  );
}

export async function unpacked(dictionary: Dictionary, link: string): Promise<PuzzleSet> {
  const set = await dictionary.openPuzzles({ name: t("The worksheet"), content: await textIn(link) });
  requireFewEnough(set.puzzles.length);
  return set;
}
