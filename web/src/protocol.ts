// What the page asks the engine, and what comes back. engine/engine.cpp is the other side.

export interface Query {
  from: string;
  to: string;
  vocabulary: string;
  moves: string;
  via: string[];
  avoid: string[];
}

/** The JSON of `wordladder solve`. */
export interface Answer {
  from: string;
  to: string;
  length: number;
  count: string;
  complete?: false;
}

export interface Tile {
  letter: string;
  changed: boolean;
  placed: boolean;
}

export interface Remedy {
  option: string;
  value: string;
  length: number;
}

export interface Details {
  tiles: Tile[][];
  svg: string;
  unlisted: string[];
  reason: string;
  slips: { word: string; meant: string[] }[];
  remedies: Remedy[];
}

/** With a date, the rest is not used. */
export interface PuzzleRequest {
  date: string;
  letters: number;
  steps: number;
  number: number;
  seed: number;
  difficulty: string;
}

export interface Board {
  from: string;
  to: string;
  par: number;
  difficulty: string;
  rungs: Tile[][];
  goal: Tile[];
  won: boolean;
  result: string;
  solution: string[];
  refusal: string;
  hint: string;
  saved: string;
}

export interface ListRequest {
  name: string;
  content: ArrayBuffer;
  affixes: ArrayBuffer;
  readAs: string;
  separator: string;
  skip: string;
  column: string;
  encoding: string;
  firstRow: string;
  ranked: boolean;
  keepPunctuation: boolean;
}

/** The JSON of `wordladder words --report`. */
export interface Report {
  words: number;
  lists: { format: string; skipped: { reason: string; count: number }[] }[];
}

export interface Calls {
  openList: [ListRequest, { report: string; notes: string[] }];
  useEnglish: [null, null];
  answer: [Query, string];
  details: [Query, Details];
  worksheet: [PuzzleRequest, { html: string; json: string; count: number }];
  newGame: [PuzzleRequest, Board];
  pairGame: [{ from: string; to: string }, Board];
  restoreGame: [{ saved: string }, Board & { warning: string }];
  act: [{ action: string; word: string }, Board];
}

export type Method = keyof Calls;
export type Outcome = { value: unknown } | { error: string };
