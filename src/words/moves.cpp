#include "words/moves.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace wordladder {
namespace detail {
namespace {

bool is_made_by(const Move& move, const Spelling& from, const Spelling& to) {
  if (to.size() != move.length_after(from.size())) return false;
  if (move.lookup == Move::in_anagram_index) {
    const std::vector<std::string_view> letters = from.letters();
    return std::is_permutation(letters.begin(), letters.end(), to.letters().begin());
  }
  // A rewrite is taken to stand where the words first differ.
  const std::size_t place = first_difference(from, to);
  if (place + move.takes.size() > from.size()) return false;
  for (std::size_t i = 0; i < move.puts.size(); ++i) {
    if (move.puts[i] != '?' && to[place + i] != from[place + move.takes.find(move.puts[i])])
      return false;
  }
  for (std::size_t p = place + move.takes.size(); p < from.size(); ++p) {
    if (to[move.length_after(p)] != from[p]) return false;
  }
  return true;
}

}  // namespace

Moves reversed(Moves moves) {
  Moves result = moves;
  for (const Move& move : kMoves) result.*move.undone_by = moves.*move.allowed;
  return result;
}

std::size_t first_difference(const Spelling& from, const Spelling& to) {
  return stretch_between(from, to).start;
}

const Move* move_between(const Spelling& from, const Spelling& to, Moves moves) {
  const Move* found = nullptr;
  for_each_move(moves, [&](const Move& move) {
    if (found == nullptr && is_made_by(move, from, to)) found = &move;
  });
  return from.text == to.text ? nullptr : found;
}

bool is_move(const Spelling& from, const Spelling& to, Moves moves) {
  return move_between(from, to, moves) != nullptr;
}

}  // namespace detail

using detail::kMoves;
using detail::Move;

Moves Moves::all() {
  Moves moves;
  for (const Move& move : kMoves) moves.*move.allowed = true;
  return moves;
}

Moves Moves::parse(std::string_view names) {
  Moves moves{.change = false};
  auto parts = detail::pieces(names, ", ");
  if (parts.empty()) parts.emplace_back();
  moves.any = std::erase(parts, "any") > 0;
  moves.change = parts.empty();
  for (const std::string_view part : parts) {
    const auto* known = std::find_if(kMoves.begin(), kMoves.end(),
                                     [&](const Move& move) { return move.name == part; });
    if (known == kMoves.end()) {
      std::string choices = detail::joined(detail::pieces(all().to_string(), ","), ", ");
      choices.replace(choices.rfind(','), 1, " and");
      throw Error(in_quotes(part) + " is not a move. The moves are " + choices + ".");
    }
    moves.*known->allowed = true;
  }
  return moves;
}

std::string Moves::to_string() const {
  std::vector<std::string_view> names;
  for (const Move& move : kMoves) {
    if (this->*move.allowed) names.push_back(move.name);
  }
  if (any) names.emplace_back("any");
  return detail::joined(names, ",");
}

bool Moves::two_way() const { return detail::reversed(*this) == *this; }

bool Moves::resize() const {
  return std::any_of(kMoves.begin(), kMoves.end(), [this](const Move& move) {
    return this->*move.allowed && move.length_after(1) != 1;
  });
}

}  // namespace wordladder
