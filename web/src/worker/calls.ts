// Lists all that the page can ask, and words each error for the page's user.
import { WordLadderError } from "wordladder";
import "wordladder/all";
import { optionsThatGive } from "./earlier-lists.js";
import { meanings, readList } from "./lists.js";
import * as play from "./play.js";
import * as solve from "./solve.js";
import { worded } from "./wording.js";

const first = { meanings, optionsThatGive, readList, ...play, ...solve };
// Only worksheets need these, so a first visit to another screen does not load them.
const forSheets = () => import("./sheet-calls.js");

export type Calls = typeof first & Awaited<ReturnType<typeof forSheets>>;

export async function run(name: keyof Calls, args: unknown[]): Promise<unknown> {
  const calls = name in first ? first : await forSheets();
  const call = Reflect.get(calls, name) as (...args: unknown[]) => Promise<unknown>;
  return call(...args).catch((error: unknown) => {
    throw error instanceof WordLadderError ? new Error(worded(error)) : error;
  });
}
