// Sets the worksheet that an address names.
import { type PuzzleSize, type Theme, themes } from "wordladder";
import type { List } from "../lists/list.js";
import { open } from "./lists.js";
import { fromPairs, fromSpellingList, type Made, type Slip } from "./material.js";
import { puzzlesFor, requestOf } from "./requests.js";
import { worded } from "./wording.js";

/** What changes the look of a sheet, and not its puzzles. */
export interface Finish {
  title: string;
  wordBank: boolean;
  /** Words with the clues that the teacher wrote for them. */
  clues: [string, string][];
}

export interface Worksheet {
  html: string;
  saved: string;
  /** Each with its own clues, before any edit. */
  puzzles: { solution: string[]; clues?: string[] }[];
  notes: string[];
  slips: Slip[];
}

async function make(list: List, query: URLSearchParams): Promise<Made> {
  const add = query.get("kind") === "pairs" ? query.getAll("add") : [];
  const dictionary = await open(list, { vocabulary: query.get("vocabulary"), add });
  if (query.get("kind") === "pairs") return fromPairs(dictionary, query);
  if (query.get("kind") === "practice") return fromSpellingList(dictionary, query);
  const set = await puzzlesFor(dictionary, query);
  const stopped = set?.complete ? [] : ["The search was stopped, so there may be more."];
  return {
    set,
    notes: [...(set?.notes.filter(({ code }) => code !== "too-few").map(worded) ?? []), ...stopped],
    slips: [],
  };
}

// Editing a clue should not set the puzzles again.
let latest: (Made & { question: string }) | undefined;

export async function worksheet(list: List, address: string, finish: Finish): Promise<Worksheet> {
  const question = JSON.stringify([list, address]);
  if (latest?.question !== question)
    latest = { question, ...(await make(list, new URLSearchParams(address))) };
  const { set, notes, slips } = latest;
  if (!set) return { html: "", saved: "", puzzles: [], notes, slips };
  const written = new Map(finish.clues);
  const puzzles = set.puzzles.map((puzzle) => ({
    ...puzzle,
    clues: puzzle.clues?.map((clue, place) => written.get(puzzle.solution[place] ?? "") ?? clue),
  }));
  const edited = set.with({ puzzles, title: finish.title || undefined });
  return {
    html: edited.toHtml({ wordBank: finish.wordBank }),
    saved: edited.save(),
    puzzles: [...set],
    notes,
    slips,
  };
}

export async function sizes(list: List, address: string): Promise<PuzzleSize[]> {
  const query = new URLSearchParams(address);
  return (await open(list, { vocabulary: query.get("vocabulary") })).sizesThatFit(requestOf(query));
}

/** The themes that the list can use. */
export async function offer({ id, own }: List): Promise<Theme[]> {
  return themes(own ? own.options.language : id);
}
