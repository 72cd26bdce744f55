#include "store/migration.hpp"

#include <array>

#include "language/built_in.hpp"
#include "puzzle/rating.hpp"

namespace wordladder::detail {
namespace {

constexpr int kFirstFullVersion = 3;

struct EnglishEdition {
  std::string_view fingerprint;
  Vocabulary vocabulary;
  bool clean = false;
};

// These are the ready English lists with which versions 1 and 2 were written.
constexpr std::array<EnglishEdition, 10> kEnglishEditions{{
    {"2ed965d011cbf6e4", Vocabulary::everyday},
    {"b01ff52cdf567b2f", Vocabulary::standard},
    {"04025d608c656295", Vocabulary::large},
    {"2c8dfb1d9d6829b8", Vocabulary::children},
    {"c284f38db1c0d5af", Vocabulary::everyday},
    {"1ee144fbe9e373cf", Vocabulary::standard},
    {"a439aee329e3573a", Vocabulary::large},
    {"3fc9489260715f62", Vocabulary::everyday, true},
    {"f38c392dee937973", Vocabulary::standard, true},
    {"bc7b5a728c861d06", Vocabulary::large, true},
}};

// A word that has capitals or accents shows that its list kept them.
void keep_spellings(PuzzleSet& set) {
  for (const Puzzle& puzzle : set.puzzles) {
    Ladder words = puzzle.solution;
    words.insert(words.end(), {puzzle.from, puzzle.to});
    for (const std::string& word : words) {
      set.folding.keep_case |= normalize(word) != word;
      if (normalize(word, set.folding) != word) set.folding.ignore_accents = false;
    }
  }
}

}  // namespace

void migrate(PuzzleSet& set, int version, const Dictionary* dictionary) {
  if (version >= kFirstFullVersion) return;
  for (const EnglishEdition& edition : kEnglishEditions) {
    if (edition.fingerprint != set.fingerprint) continue;
    set.language = kBuiltInCode;
    set.vocabulary = edition.vocabulary;
    set.clean = edition.clean;
    return;
  }
  if (dictionary != nullptr) set.folding = dictionary->folding();
  if (dictionary == nullptr || dictionary->fingerprint() != set.fingerprint)
    return keep_spellings(set);
  const PuzzleSet same = empty_set(*dictionary);
  if (set.language.empty()) set.language = same.language;
  set.vocabulary = same.vocabulary;
  set.clean = same.clean;
}

bool may_be_unnamed_english(const PuzzleSet& set, int version) {
  return version < kFirstFullVersion && set.language.empty();
}

bool was_kept_for_its_clues(const Puzzle& puzzle, int version) {
  return version < kFirstFullVersion && !puzzle.clues.empty();
}

Difficulty difficulty_of_stored(int score, int version) {
  if (version >= 3) return difficulty_of(score);
  if (score <= 1) return Difficulty::easy;
  return score <= 3 ? Difficulty::medium : Difficulty::hard;
}

}  // namespace wordladder::detail
