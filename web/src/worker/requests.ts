// Reads an address as a request for puzzles.
import {
  type Dictionary,
  type Difficulty,
  type PuzzleRequest,
  type PuzzleSet,
  WordLadderError,
} from "wordladder";

const LIMITS = { letters: 30, steps: 60, number: 200, seed: 2 ** 32 - 1 };

function numberIn(query: URLSearchParams, name: keyof typeof LIMITS): number | undefined {
  const text = query.get(name);
  if (text === null || text === "auto") return undefined;
  if (/^\d+$/.test(text) && Number(text) <= LIMITS[name]) return Number(text);
  throw new Error(
    `The value of “${name}” must be a whole number up to ${LIMITS[name].toLocaleString("en")}.`,
  );
}

export function requestOf(query: URLSearchParams): PuzzleRequest {
  const [kind, date] = [query.get("kind"), query.get("date") || undefined];
  const common = {
    ...(date ? { date } : { seed: numberIn(query, "seed") ?? 0 }),
    steps: numberIn(query, "steps"),
    clues: query.has("clues"),
  };
  if (kind === "pairs" || kind === "practice") return common;
  const drawn = {
    ...common,
    number: numberIn(query, "number"),
    letters: numberIn(query, "letters"),
    difficulty: (query.get("difficulty") || undefined) as Difficulty | undefined,
  };
  if (kind === "theme") return { ...drawn, theme: query.get("theme") ?? "" };
  // A step more than there are letters changes each of them, with one detour.
  return query.get("steps") === "auto" ? { ...drawn, steps: Math.min((drawn.letters ?? 4) + 1, 5) } : drawn;
}

/** Null where the search gave up before it found any. */
async function attempt(dictionary: Dictionary, request: PuzzleRequest): Promise<PuzzleSet | null> {
  try {
    return await dictionary.generate(request);
  } catch (error) {
    if (error instanceof WordLadderError && error.code === "cut-short") return null;
    throw error;
  }
}

/** With `steps=auto`, it takes the nearest number of steps at which there are enough. */
export async function puzzlesFor(
  dictionary: Dictionary,
  query: URLSearchParams,
  days?: number,
): Promise<PuzzleSet | null> {
  const request = { ...requestOf(query), days };
  const set = await attempt(dictionary, request);
  const isEnough = (set?.puzzles.length ?? 0) >= (request.number ?? 1);
  if (isEnough || query.get("steps") !== "auto" || query.has("kind")) return set;
  const [nearest] = await dictionary.sizesThatFit(request);
  return nearest?.letters === (request.letters ?? 4) ? attempt(dictionary, { ...request, ...nearest }) : set;
}
