#include "words/rarity.hpp"

#include "wordladder/error.hpp"

namespace wordladder {

std::string_view to_string(Vocabulary vocabulary) {
  if (vocabulary == Vocabulary::children) return "children";
  if (vocabulary == Vocabulary::everyday) return "everyday";
  return vocabulary == Vocabulary::standard ? "standard" : "large";
}

Vocabulary parse_vocabulary(std::string_view name) {
  using enum Vocabulary;
  for (const Vocabulary known : {children, everyday, standard, large}) {
    if (to_string(known) == name) return known;
  }
  throw Error(in_quotes(name) +
              " is not a vocabulary. Choose children, everyday, standard or large.");
}

}  // namespace wordladder
