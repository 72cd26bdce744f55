#include "words/rarity.hpp"

#include "wordladder/error.hpp"

namespace wordladder {

std::string_view to_string(Vocabulary vocabulary) {
  if (vocabulary == Vocabulary::everyday) return "everyday";
  return vocabulary == Vocabulary::standard ? "standard" : "large";
}

Vocabulary parse_vocabulary(std::string_view name) {
  for (const Vocabulary known : {Vocabulary::everyday, Vocabulary::standard, Vocabulary::large}) {
    if (to_string(known) == name) return known;
  }
  throw Error(in_quotes(name) + " is not a vocabulary. Choose everyday, standard or large.");
}

}  // namespace wordladder
