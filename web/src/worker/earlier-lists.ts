// Finds the options with which a stored file gives the words that it gave when it was stored.
import { Dictionary, WordLadderError } from "wordladder";
import { type ListOptions, partsOf } from "../lists/file-options.js";
import type { ReadList } from "../lists/list.js";
import { optionsOf, summaryOf } from "./lists.js";

// The engine used to guess among these.
const ENCODINGS = ["windows-1252", "utf-16le", "utf-16be"];
const TOPS: ListOptions[] = [{}, { header: true }, { skip: 0, header: false }, { skip: 1 }];
const LAYOUTS: ListOptions[] = [
  {},
  ...["1", "2", "3", "all", "keys"].map((column) => ({ column })),
  ...["lines", "words", "definitions", "counts", "code", "hunspell"].map((readAs) => ({ readAs })),
];

/** The list's id has its words' fingerprint. If no options give that, the nearest in size will do. */
export async function optionsThatGive(list: ReadList): Promise<Pick<ReadList, "options" | "summary">> {
  const { fingerprint } = partsOf(list.id);
  const size = Number(/^[\d,]+/.exec(list.summary)?.[0].replaceAll(",", "") ?? 0);
  const stated = Object.fromEntries(Object.entries(list.options).filter(([, value]) => value !== undefined));
  let nearest = { distance: Infinity, options: list.options, summary: list.summary };

  async function attempt(options: ListOptions): Promise<WordLadderError | undefined> {
    if (nearest.distance < 0) return;
    try {
      const found = await Dictionary.load(await optionsOf({ ...list, options }));
      const distance = found.fingerprint === fingerprint ? -1 : Math.abs(found.size - size);
      if (distance < nearest.distance) nearest = { distance, options, summary: summaryOf(found) };
    } catch (error) {
      if (!(error instanceof WordLadderError) || error.code === "cannot-load") throw error;
      return error;
    }
  }

  /** Returns false if the file is not text in that encoding. */
  async function attemptLayouts(base: ListOptions): Promise<boolean> {
    const error = await attempt(base);
    if (error?.code?.endsWith("-encoding")) return false;
    // A question names the lists or columns to choose among.
    const offered: ListOptions[] = [];
    error?.text(({ option, value }) => (option === "column" && offered.push({ column: value }), ""));
    for (const top of TOPS) {
      for (const layout of [...offered, ...LAYOUTS]) await attempt({ ...top, ...layout, ...base });
    }
    return true;
  }

  const isText = await attemptLayouts(stated);
  // UTF-8 used to overrule an encoding that was named.
  for (const encoding of stated.encoding ? ["utf-8"] : isText ? [] : ENCODINGS)
    await attemptLayouts({ ...stated, encoding });
  return { options: nearest.options, summary: nearest.summary };
}
