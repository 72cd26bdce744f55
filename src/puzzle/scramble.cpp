#include "puzzle/scramble.hpp"

#include <numeric>

#include "base/hash.hpp"
#include "base/strings.hpp"
#include "search/check.hpp"

namespace wordladder::detail {
namespace {

// Tries the orders of a ladder's words depth first. A set of words is a mask of their places.
class OtherOrder {
 public:
  OtherOrder(const Ladder& words, Moves moves, const Folding& folding) : followers_(words.size()) {
    for (std::size_t a = 0; a < words.size(); ++a) {
      for (std::size_t b = 1; b < words.size(); ++b) {
        if (a != b && fault_of_step(words[a], words[b], moves, folding, false, true).empty())
          followers_[a] |= 1U << b;
      }
    }
  }

  // A search that would take too long counts as having found one.
  bool may_exist() { return completes(0, (1U << followers_.size()) - 2, false); }

 private:
  bool completes(std::size_t at, std::uint32_t unused, bool has_strayed) {
    constexpr int kMostTries = 100'000;
    if (at + 1 == followers_.size()) return unused == 0 && has_strayed;
    if (++tries_ > kMostTries) return true;
    for (std::size_t next = 1; next < followers_.size(); ++next) {
      if ((followers_[at] & unused & 1U << next) != 0 &&
          completes(next, unused & ~(1U << next), has_strayed || next != at + 1))
        return true;
    }
    return false;
  }

  std::vector<std::uint32_t> followers_;
  int tries_ = 0;
};

// Neither the true order nor, where there is a choice, its reverse.
std::vector<int> shuffled_places(const Ladder& words) {
  std::vector<int> places(words.size() - 2);
  std::iota(places.begin(), places.end(), 1);
  Random random(hash_of(joined(words, " ")));
  while (std::is_sorted(places.begin(), places.end()) ||
         (places.size() > 2 && std::is_sorted(places.rbegin(), places.rend()))) {
    for (std::size_t left = places.size(); left > 1; --left)
      std::swap(places[left - 1], places[static_cast<std::size_t>(random.below(left))]);
  }
  return places;
}

}  // namespace

std::string fault_in_scrambling(const Puzzle& puzzle, Moves moves, const Folding& folding) {
  const int steps = static_cast<int>(puzzle.solution.size()) - 1;
  if (steps < kFewestScrambledSteps || steps > kMostScrambledSteps) {
    return "that needs " + std::to_string(kFewestScrambledSteps) + " to " +
           counted(kMostScrambledSteps, "step") + ".";
  }
  return OtherOrder(puzzle.solution, moves_of(puzzle, moves), folding).may_exist()
             ? "its words could make a ladder in another order."
             : "";
}

void scramble(PuzzleSet& set) {
  for (Puzzle& puzzle : set.puzzles) {
    const std::string fault = fault_in_scrambling(puzzle, set.moves, set.folding);
    if (!fault.empty()) {
      puzzle.scramble.clear();
      set.notes.push_back(Message{"not-scrambled"} +
                          (puzzle.from + " to " + puzzle.to + " is not scrambled: " + fault));
    } else if (puzzle.scramble.empty()) {
      puzzle.scramble = shuffled_places(puzzle.solution);
    }
  }
}

std::vector<std::string> clues_as_shown(const Puzzle& puzzle) {
  std::vector<std::string> clues = puzzle.clues;
  for (std::size_t i = 0; !clues.empty() && i < puzzle.scramble.size(); ++i)
    clues[i + 1] = puzzle.clues[static_cast<std::size_t>(puzzle.scramble[i])];
  return clues;
}

}  // namespace wordladder::detail
