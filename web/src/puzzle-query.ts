// Picks a request for puzzles out of an address. The values stay as they were typed, and the engine
// reads them.
import type { PuzzleRequest } from "wordladder";

export type PuzzleOption = keyof PuzzleRequest;
export type PuzzleQuery = Partial<Record<PuzzleOption, string>>;

export const SIZE_OPTIONS: PuzzleOption[] = ["letters", "steps", "difficulty"];

/** An address may hold other options too, which the engine would refuse beside these. */
export function puzzleQueryIn(address: URLSearchParams, options: PuzzleOption[]): PuzzleQuery {
  const query: PuzzleQuery = address.has("clues") ? { clues: "1" } : {};
  for (const name of options) query[name] = address.get(name) || undefined;
  return query;
}
