// Asks the engine for the puzzles of a query, for Play and for Set.
import { type Dictionary, type PuzzleRequest, type PuzzleSet, WordLadderError } from "wordladder";
import type { PuzzleQuery } from "../puzzle-query.js";
import { t } from "../translation/translate.js";
import { worded } from "./wording.js";

/** A longer worksheet would make the page too slow to use. */
export function requireFewEnough(puzzles: number): void {
  const count = 200;
  if (puzzles > count) throw new Error(t("A worksheet has at most {count} puzzles.", { count }));
}

export function requestOf({
  number,
  seed,
  clues,
  chain,
  scramble,
  pairs,
  practice,
  ...texts
}: PuzzleQuery): PuzzleRequest {
  requireFewEnough(Number(number));
  return {
    ...(texts as PuzzleRequest),
    number: number ? Number(number) : undefined,
    // The engine would choose a random seed, and an address must give the same puzzles every time.
    seed: texts.date ? undefined : Number(seed ?? 0),
    clues: !!clues,
    chain: !!chain,
    scramble: !!scramble,
    // The engine reads the pairs as they are typed, so one bad line must not cost the rest.
    ...(pairs && { pairs: { name: "Your pairs", content: pairs }, skipBadLines: true }),
    ...(practice && { practice: { name: "Your list", content: practice } }),
  };
}

export interface Generated {
  /** There is no set if the search gave up before it found a puzzle. */
  set?: PuzzleSet;
  /** This sentence says why there are fewer puzzles than were asked for. */
  shortfall?: string;
}

export function isShortfall({ code }: { code: string | null }): boolean {
  return code === "too-few" || code === "cut-short";
}

export async function generate(dictionary: Dictionary, request: PuzzleRequest): Promise<Generated> {
  try {
    const set = await dictionary.generate(request);
    return { set, shortfall: set.notes.filter(isShortfall).map(worded)[0] };
  } catch (error) {
    if (error instanceof WordLadderError && isShortfall(error)) return { shortfall: worded(error) };
    throw error;
  }
}
