// The second stage, for ladders that are made to order. Such a chain need not be shortest.
//
// It is a beam search. Chains grow a step at a time, and only the cheapest few are kept at each.
// A chain is cheap if its words are worth teaching and new to the sheet, if it varies the place and
// the kind of its moves, and if it has no shortcut. It never has two words with one base. A narrow
// beam is quick but can miss a chain, so a search may be repeated with wider ones until it is sure.
#pragma once

#include <climits>

#include "puzzle/chain_words.hpp"
#include "search/effort.hpp"
#include "search/labels.hpp"

namespace wordladder::detail {

enum class Welcome { plain, wanted, unwanted };

struct ChainOrder {
  std::vector<WordId> starts;
  std::vector<WordId> goals{};  // If there are none, any word that can end a puzzle will do.
  Range steps = kUsualChainSteps;
  int enough_steps = 0;  // Within `steps`, a chain is as short as it can be, but not below this.
  std::function<bool(WordId first, WordId last)> are_ends_free{};
  std::function<bool(WordId, WordId, WordId)> is_run_free{};  // Three words in a row.

  // A chain earns `worth` for each wanted word, up to `enough`. Each one past that costs `excess`,
  // as does an unwanted one.
  std::function<Welcome(WordId, bool is_end)> welcome{};
  int worth = 0;
  int least = 0;
  int enough = INT_MAX;
  int excess = 0;
  WordId through = kNoWord;  // It must hold this wanted word, which is not counted.

  std::uint64_t seed = 0;
};

// A phonics chain works in the new graphemes. For any other, this leaves the order as it is.
void want_new_graphemes(ChainOrder& order, ChainWords& words);

struct Chain {
  std::vector<WordId> words;  // Empty if none was found.
  bool may_exist = false;     // None was found, but the search did not try everything.
};

class ChainSearch {
 public:
  enum class Width {
    narrow,   // A few dozen chains at each step.
    broad,    // A few chains to each word, so that far words are not missed.
    widening  // Narrow, and then wider until it finds a chain, is sure or has spent its effort.
  };

  explicit ChainSearch(ChainWords& words) : words_(words) {}

  Chain find(const ChainOrder& order, Width width, Effort& effort);

  // The usable words that lead to one of `goals` within `steps`, with their distances. The result
  // lasts until the next call of either function.
  const Labels& around(const std::vector<WordId>& goals, int steps);

 private:
  ChainWords& words_;
  Labels distances_;
  std::pair<std::vector<WordId>, int> measured_;  // What `distances_` are for.
};

}  // namespace wordladder::detail
