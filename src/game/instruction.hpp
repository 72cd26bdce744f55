// Says what to do to one word to make the next: "Change the first letter".
#pragma once

#include "language/phrases.hpp"
#include "search/check.hpp"
#include "wordladder/puzzle.hpp"

namespace wordladder::detail {

// It is true of any two different words. `moves` only choose between a swap and an anagram.
std::string instruction_between(std::string_view from, std::string_view to, Moves moves,
                                const LetterSet& digraphs, const Phrases& phrases);

// One for each word of the solution, of which the first is empty. Those of a phonics chain speak of
// sounds: "Change /i/ to /o/".
std::vector<std::string> instructions_along(const Puzzle& puzzle, const PuzzleSet& set,
                                            const Phrases& phrases);

// Whether the puzzle is shown rung by rung, with its instructions.
inline bool is_instructed(const Puzzle& puzzle, Moves moves) {
  return !puzzle.clues.empty() || moves_of(puzzle, moves).any;
}

}  // namespace wordladder::detail
