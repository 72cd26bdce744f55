// Exact shortest word ladders on any word list. This is all that is public.
export { Dictionary, type DictionaryOptions, type HintOptions } from "./dictionary.js";
export { languages } from "./files.js";
export type { Game, GameState, Hint, HintLevel, Verdict } from "./games.js";
export type { Answer, Ladder, Ladders, Trace } from "./ladders.js";
export { type Message, type Setting, type Wording, WordLadderError } from "./messages.js";
export { findLadders, type Grade, ladderLength, Problem } from "./problems.js";
export { type Difficulty, type Puzzle, type PuzzleSet, type Theme, themes } from "./puzzles.js";
export type { PuzzleRequest, PuzzleSize } from "./requests.js";
export type { Move, Moves, RequireListed, Rules } from "./rules.js";
export type { Content, WordFile, Words } from "./sources.js";
export type {
  Advice,
  Mark,
  Meaning,
  Remedy,
  Report,
  Tile,
  Unlisted,
  Vocabulary,
  WordDetails,
} from "./words.js";
