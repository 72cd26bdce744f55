// Sets puzzles from what a teacher typed. That is read as she types, so one bad line must not cost her
// the rest.
import { type Dictionary, type PuzzleSet, WordLadderError } from "wordladder";
import { requestOf } from "./requests.js";
import { wordedForTyping } from "./wording.js";

export interface Slip {
  word: string;
  isLeftOut: boolean;
  meant?: string;
}

export interface Made {
  set: PuzzleSet | null;
  notes: string[];
  slips: Slip[];
}

/** Words of the pairs that no vocabulary has. A ready list leaves such a pair out. */
function slipsIn(dictionary: Dictionary, set: PuzzleSet): Slip[] {
  const ends = new Set([
    ...set.puzzles.flatMap(({ from, to }) => [from, to]),
    ...set.leftOut.flatMap((pair) => pair.split(" ")),
  ]);
  return [...ends].flatMap((word) => {
    const unlisted = dictionary.expectsListedWords ? dictionary.explainUnlisted(word) : null;
    const [meant] = unlisted?.meant ?? [];
    const isLeftOut = !set.puzzles.some(({ from, to }) => word === from || word === to);
    const isUnknown = unlisted && !unlisted.vocabulary && !unlisted.leftOutAs;
    return isUnknown && (meant || isLeftOut) ? { word, meant, isLeftOut } : [];
  });
}

export async function fromPairs(dictionary: Dictionary, query: URLSearchParams): Promise<Made> {
  const lines = (query.get("pairs") ?? "").split("\n");
  const skipped: string[] = [];
  for (;;) {
    try {
      const pairs = { name: "Your pairs", content: lines.join("\n") };
      const set = await dictionary.generate({ ...requestOf(query), pairs });
      const notes = [...skipped, ...set.notes.map(wordedForTyping)];
      if (set.notes.some(({ code }) => code === "no-ladder") && query.has("vocabulary"))
        notes.push("Without “children’s words”, more pairs can be joined.");
      return { set, notes, slips: slipsIn(dictionary, set) };
    } catch (error) {
      if (!(error instanceof WordLadderError)) throw error;
      const bad = (error.line ?? 0) - 1;
      if (!lines[bad]?.trim()) throw error;
      // The first line of its message is about that line. Those after it come round again.
      skipped.push(`${wordedForTyping(error).split("\n")[0]} That line is left out.`);
      lines[bad] = "";
      if (!lines.join("").trim()) return { set: null, notes: skipped, slips: [] };
    }
  }
}

export async function fromSpellingList(dictionary: Dictionary, query: URLSearchParams): Promise<Made> {
  const read = (readAs?: string): Promise<PuzzleSet> => {
    const practice = { name: "Your list", content: query.get("practice") ?? "", readAs };
    return dictionary.generate({ ...requestOf(query), practice });
  };
  let set = await read();
  // A file might hold phrases. In a spelling list, they are several words.
  if (set.notes.some(({ code }) => code === "skipped-phrases")) set = await read("words");
  return { set, notes: set.notes.map(wordedForTyping), slips: [] };
}
