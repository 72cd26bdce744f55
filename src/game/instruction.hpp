// Says what to do to one word to make the next: "Change the first letter".
#pragma once

#include "language/phrases.hpp"
#include "wordladder/ladders.hpp"
#include "words/moves.hpp"

namespace wordladder::detail {

// Empty if `to` is no move from `from`.
inline std::string instruction_between(const Spelling& from, const Spelling& to, Moves moves,
                                       const Phrases& phrases) {
  const Move* move = move_between(from, to, moves);
  if (move == nullptr) return {};
  const std::string key = "do-" + std::string(move->name);
  if (move->lookup != Move::in_change_index) return phrases(key);
  const std::size_t place = first_difference(from, to);
  if (place > 0 && place + 1 == from.size()) return phrases(key, phrases("last"));
  const std::string all = phrases("places");
  const std::vector<std::string_view> places = pieces(all, " ");
  return place < places.size() ? phrases(key, places[place])
                               : phrases(key + "-number", std::to_string(place + 1));
}

// One for each word. The first is empty.
inline std::vector<std::string> instructions_along(const Ladder& ladder, Moves moves,
                                                   const LetterSet& digraphs,
                                                   const Phrases& phrases) {
  std::vector<std::string> all;
  Spelling before;
  for (const std::string& word : ladder) {
    Spelling letters = spell(word, {.keep_case = true, .digraphs = digraphs});
    all.push_back(all.empty() ? "" : instruction_between(before, letters, moves, phrases));
    before = std::move(letters);
  }
  return all;
}

}  // namespace wordladder::detail
