// All that is public, with the English list alone. A bundler gets this for "wordladder".
import "./with-en.js";

export { Dictionary, type DictionaryOptions } from "./dictionary.js";
export { languages, notices, worksheetFonts } from "./files.js";
export type { Game, GameState, Heading, Hint, HintLevel, Verdict } from "./games.js";
export type { Answer, Ladder, Ladders, Trace } from "./ladders.js";
export { type Message, type Setting, type Wording, WordLadderError } from "./messages.js";
export * from "./options.js";
export { findLadders, type Grade, ladderLength, Problem, type RequireListed } from "./problems.js";
export {
  type PuzzleSet,
  type PuzzleSize,
  type Stage,
  stages,
  type Theme,
  themes,
  type TypedWord,
  typedWords,
} from "./puzzles.js";
export type { Difficulty, LevelWords, Move, Moves, Puzzle } from "./stored.js";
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
