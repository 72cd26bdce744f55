// A greedy pass finds how many chains are needed, and which words they can hold: each chain takes
// as many of the unused words as it can. A second pass then deals those words out. Each chain goes
// through the word that has fewest others near it, and takes no more than its share. If that loses
// a word, the shares are made larger, and at last the greedy chains are kept.
#include "puzzle/chains_through.hpp"

#include "puzzle/acceptance.hpp"

namespace wordladder::detail {
namespace {

class Dealer {
 public:
  explicit Dealer(ChainWords& words)
      : words_(words),
        request_(words.fair().request()),
        search_(words),
        steps_(request_.steps.value_or(
            Range(2, wants_chains(request_) ? kUsualChainSteps : kMostUsualSteps))) {}

  ChainsThrough greedily(const std::set<WordId>& wanted) {
    begin(wanted);
    const std::size_t most = request_.number.value_or(SIZE_MAX);
    while (made_.chains.size() < most && !unused_.empty() && add_chain(kNoWord, INT_MAX)) continue;
    return std::move(made_);
  }

  // Ladders that are left when the words run out practise some of them again.
  ChainsThrough evenly(const std::vector<WordId>& loneliest_first, std::size_t chains,
                       std::size_t slack) {
    begin({loneliest_first.begin(), loneliest_first.end()});
    for (std::size_t before = SIZE_MAX; made_.chains.size() != before;) {
      before = made_.chains.size();
      for (const WordId word : loneliest_first) {
        const std::size_t left = chains - made_.chains.size();
        if (left == 0 || !unused_.contains(word)) continue;
        add_chain(word, static_cast<int>((unused_.size() + left - 1) / left + slack) - 1);
      }
      unused_ = wanted_;
    }
    return std::move(made_);
  }

  std::vector<WordId> loneliest_first(const std::set<WordId>& wanted) {
    constexpr int kNear = 4;
    std::vector<std::pair<int, WordId>> company;
    for (const WordId word : wanted) {
      const Labels& near = search_.around({word}, std::min(kNear, steps_.most));
      int nearness = 0;
      for (const WordId other : near.words())
        nearness += wanted.contains(other) ? kNear + 1 - static_cast<int>(near[other]) : 0;
      company.emplace_back(nearness, word);
    }
    std::sort(company.begin(), company.end());
    std::vector<WordId> words;
    words.reserve(company.size());
    for (const auto& each : company) words.push_back(each.second);
    return words;
  }

 private:
  static constexpr int kMostUsualSteps = 7;

  void begin(const std::set<WordId>& wanted) {
    wanted_ = unused_ = wanted;
    made_ = {};
    ends_.clear();
    words_.forget_all();
  }

  // The chain holds `through`, if that is a word, and up to `others` more of the unused words.
  bool add_chain(WordId through, int others) {
    constexpr int kEnoughSteps = 4;
    constexpr int kWorthOfAWord = 1200;
    const bool is_greedy = through == kNoWord;
    ChainOrder order{
        .steps = steps_,
        .enough_steps = wants_chains(request_) ? steps_.most : kEnoughSteps,
        .are_ends_free = [&](WordId a, WordId b) { return !ends_.contains(ends_of(a, b)); },
        .is_wanted = [&](WordId id) { return unused_.contains(id); },
        .worth = kWorthOfAWord,
        .least = is_greedy ? 1 : 0,
        .enough = others,
        .excess = kWorthOfAWord / 2,
        .through = through,
        .seed = request_.seed};
    const std::vector<WordId> targets =
        is_greedy ? std::vector(unused_.begin(), unused_.end()) : std::vector{through};
    for (const WordId id : search_.around(targets, steps_.most).words()) {
      if (words_[id].is_usable && words_.fair().can_end(id)) order.starts.push_back(id);
    }
    Effort effort(request_.effort, {request_.control, "setting puzzles"});
    const Chain chain = search_.find(order, ChainSearch::Width::broad, effort);
    if (chain.words.empty()) {
      made_.cut_short |= effort.spent();
      return false;
    }
    words_.remember(chain.words);
    ends_.insert(ends_of(chain.words.front(), chain.words.back()));
    for (const WordId id : chain.words) {
      if (unused_.erase(id) > 0) made_.placed.insert(id);
    }
    made_.chains.push_back(chain.words);
    return true;
  }

  ChainWords& words_;
  const PuzzleRequest& request_;
  ChainSearch search_;
  Range steps_;
  std::set<WordId> wanted_;
  std::set<WordId> unused_;
  std::set<Ends> ends_;
  ChainsThrough made_;
};

}  // namespace

ChainsThrough chains_through(const std::set<WordId>& wanted, ChainWords& words) {
  constexpr std::size_t kMostSlack = 2;
  Dealer dealer(words);
  ChainsThrough greedy = dealer.greedily(wanted);
  const std::size_t chains = words.fair().request().number.value_or(greedy.chains.size());
  if (chains < 2 || greedy.placed.empty()) return greedy;
  const std::vector<WordId> order = dealer.loneliest_first(greedy.placed);
  for (std::size_t slack = 0; slack <= kMostSlack; ++slack) {
    ChainsThrough even = dealer.evenly(order, chains, slack);
    even.cut_short = greedy.cut_short;
    if (even.placed == greedy.placed) return even;
  }
  return greedy;
}

}  // namespace wordladder::detail
