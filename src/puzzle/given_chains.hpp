// Makes the chains between a setter's own ends, which need not be listed.
#pragma once

#include "puzzle/chain_search.hpp"

namespace wordladder::detail {

class GivenChains {
 public:
  GivenChains(const Dictionary& dictionary, const PuzzleRequest& request,
              const std::vector<std::string>& ends)
      : fair_(with_ends(dictionary, ends), request), words_(fair_, request.letters) {
    for (const std::string& end : ends) {
      if (!dictionary.contains(end)) fair_.shun(id_of(end));
    }
  }

  [[nodiscard]] const Phonics* phonics() const { return words_.phonics(); }
  [[nodiscard]] WordId id_of(const std::string& word) const { return fair_.words().term(word).id; }

  // The words are empty if there is no chain. The flag says that the search was cut short.
  std::pair<Ladder, bool> between(const std::string& from, const std::string& to, Range steps,
                                  int enough_steps) {
    const PuzzleRequest& request = fair_.request();
    ChainOrder order{{id_of(from)}, {id_of(to)}, steps, enough_steps};
    order.seed = wants_chains(request) ? request.seed : 0;  // A pair has one ladder of each length.
    want_new_graphemes(order, words_);
    Effort effort(request.effort, {request.control, "setting puzzles"});
    const Chain chain = search_.find(order, ChainSearch::Width::widening, effort);
    words_.remember(chain.words);
    return {fair_.words().texts(chain.words), chain.may_exist};
  }

 private:
  FairWords fair_;
  ChainWords words_;
  ChainSearch search_{words_};
};

}  // namespace wordladder::detail
