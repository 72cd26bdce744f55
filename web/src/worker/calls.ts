// Lists all that the page can ask, and words each error for the page's user.
import { WordLadderError } from "wordladder";
import { optionsThatGive } from "./earlier-lists.js";
import { meanings, readList } from "./lists.js";
import * as play from "./play.js";
import * as set from "./set.js";
import * as solve from "./solve.js";
import { worded } from "./wording.js";

const calls = { meanings, optionsThatGive, readList, ...play, ...set, ...solve };

export type Calls = typeof calls;

export function run(name: keyof Calls, args: unknown[]): Promise<unknown> {
  const call = calls[name] as (...args: unknown[]) => Promise<unknown>;
  return call(...args).catch((error: unknown) => {
    throw error instanceof WordLadderError ? new Error(worded(error)) : error;
  });
}
