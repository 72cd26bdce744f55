// The table of moves. A new move is a field of `Moves` and a row here.
//
// A move rewrites one place in a word: it takes some letters there, and puts others. A swap takes
// "ab" and puts "ba". A change takes "a" and puts "?", which is any letter. That is enough to look
// a move's words up, to recognise it, and to explain it.
#pragma once

#include <array>
#include <functional>
#include <string_view>

#include "text/spelling.hpp"
#include "wordladder/rules.hpp"

namespace wordladder::detail {

struct Move {
  // Changes are too common to rewrite place by place, and an anagram has no one place.
  enum Lookup { by_rewriting, in_change_index, in_anagram_index };

  std::string_view name;
  bool Moves::*allowed;
  bool Moves::*undone_by;
  bool Moves::*covered_by;  // A move that reaches every word that this one does, or null.
  std::string_view takes;
  std::string_view puts;
  Lookup lookup;
  std::string_view verb;    // The verb of a player's instruction: "change".
  std::string_view object;  // Its object: "one letter".
  // For an error: "…and is not an anagram". Empty if the count of changed letters says enough.
  std::string_view noun;

  [[nodiscard]] std::string instruction() const {
    return std::string(verb) + " " + std::string(object);
  }

  // The length of a word of `letters` letters after this move.
  [[nodiscard]] std::size_t length_after(std::size_t letters) const {
    return letters + puts.size() - takes.size();
  }
};

// clang-format off
inline constexpr std::array kMoves{
    Move{"change", &Moves::change, &Moves::change, nullptr,
         "a", "?", Move::in_change_index, "change", "one letter", ""},
    Move{"add", &Moves::add, &Moves::remove, nullptr,
         "", "?", Move::by_rewriting, "add", "one letter", ""},
    Move{"remove", &Moves::remove, &Moves::add, nullptr,
         "a", "", Move::by_rewriting, "remove", "one letter", ""},
    Move{"anagram", &Moves::anagram, &Moves::anagram, nullptr,
         "", "", Move::in_anagram_index, "rearrange", "the letters", "an anagram"},
    Move{"swap", &Moves::swap, &Moves::swap, &Moves::anagram,
         "ab", "ba", Move::by_rewriting, "swap", "two letters that stand side by side", "a swap"},
};
// clang-format on

// Visits each move that `moves` allow, unless another of them covers it. No two visited moves reach
// the same word.
template <class Visit>
void for_each_move(Moves moves, Visit visit) {
  for (const Move& move : kMoves) {
    if (moves.*move.allowed && (move.covered_by == nullptr || !(moves.*move.covered_by)))
      visit(move);
  }
}

// The moves that undo `moves`.
Moves reversed(Moves moves);

// The move that turns `from` into `to`, listed or not; null if `moves` have none.
const Move* move_between(const Spelling& from, const Spelling& to, Moves moves);

// Where two words first differ, from 0.
std::size_t first_difference(const Spelling& from, const Spelling& to);

// What lies between the start and the end that two sequences share.
struct Stretch {
  std::size_t start = 0;
  std::size_t taken = 0;  // From the first sequence.
  std::size_t put = 0;
};

template <class Letters, class IsSame = std::equal_to<>>
Stretch stretch_between(const Letters& from, const Letters& to, IsSame is_same = {}) {
  Stretch stretch{0, from.size(), to.size()};
  auto& [start, taken, put] = stretch;
  for (; taken > 0 && put > 0 && is_same(from[start], to[start]); --taken, --put) ++start;
  for (; taken > 0 && put > 0 && is_same(from[start + taken - 1], to[start + put - 1]); --taken)
    --put;
  return stretch;
}

// Whether `to` is one move from `from`, listed or not.
bool is_move(const Spelling& from, const Spelling& to, Moves moves);

}  // namespace wordladder::detail
