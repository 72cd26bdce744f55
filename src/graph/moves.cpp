#include <array>

#include "text/ascii.hpp"
#include "wordladder/error.hpp"
#include "wordladder/rules.hpp"
#include "wordladder/text.hpp"

namespace wordladder {
namespace {

struct NamedMove {
  std::string_view name;
  bool Moves::*flag;
};

constexpr std::array<NamedMove, 4> kNamedMoves{{{"change", &Moves::change},
                                                {"add", &Moves::add},
                                                {"remove", &Moves::remove},
                                                {"anagram", &Moves::anagram}}};

}  // namespace

Moves Moves::parse(std::string_view names) {
  Moves moves{.change = false};
  auto parts = detail::pieces(names, ", ");
  if (parts.empty()) parts.emplace_back();
  for (const std::string_view part : parts) {
    const auto* known = std::find_if(kNamedMoves.begin(), kNamedMoves.end(),
                                     [&](const NamedMove& move) { return move.name == part; });
    if (known == kNamedMoves.end()) {
      throw Error(in_quotes(part) +
                  " is not a move. The moves are change, add, remove and anagram.");
    }
    moves.*known->flag = true;
  }
  return moves;
}

std::string Moves::to_string() const {
  std::vector<std::string_view> names;
  for (const NamedMove& move : kNamedMoves) {
    if (this->*move.flag) names.push_back(move.name);
  }
  return detail::joined(names, ",");
}

}  // namespace wordladder
