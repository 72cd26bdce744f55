// A greedy pass finds how many chains are needed, and which words they can hold: each chain takes
// as many of the unused words as it can. A second pass then deals those words out. Each chain goes
// through the word that has fewest others near it, and takes no more than its share. If that leaves
// no room for some word, the shares are made larger, and at last the greedy chains are kept.
#include "puzzle/chains_through.hpp"

#include "puzzle/acceptance.hpp"

namespace wordladder::detail {
namespace {

class Dealer {
 public:
  Dealer(ChainWords& words, const std::set<WordId>& wanted)
      : words_(words),
        wanted_(wanted),
        request_(words.fair().request()),
        search_(words),
        steps_(request_.steps.value_or(Range(
            kFewestChainSteps, wants_chains(request_) ? kUsualChainSteps : kMostUsualSteps))) {}

  // Any room that is left once the words are placed goes to those that were placed only as ends.
  ChainsThrough greedily() {
    unused_ = wanted_;
    while (has_room() && add_chain(kNoWord, INT_MAX)) continue;
    unused_ = not_as_ends_ = made_.placed;
    for (const WordId word : made_.blank) unused_.erase(word);
    while (has_room() && add_chain(kNoWord, INT_MAX)) continue;
    not_as_ends_ = made_.blank;
    return made_;
  }

  // Chains that are left when the words run out practise some of them again.
  ChainsThrough evenly(const std::vector<WordId>& loneliest_first, std::size_t chains,
                       std::size_t slack) {
    made_ = {};
    ends_.clear();
    words_.forget_all();
    std::size_t before = 0;
    do {
      before = made_.chains.size();
      unused_ = {loneliest_first.begin(), loneliest_first.end()};
      for (const WordId word : loneliest_first) {
        if (!has_room() || !unused_.contains(word)) continue;
        const std::size_t left = chains - std::min(made_.chains.size(), chains - 1);
        add_chain(word, static_cast<int>((unused_.size() + left - 1) / left + slack) - 1);
      }
    } while (request_.number && made_.chains.size() > before);
    return made_;
  }

  std::vector<WordId> loneliest_first(const std::set<WordId>& placed) {
    constexpr int kNear = 4;
    std::vector<std::pair<int, WordId>> company;
    for (const WordId word : placed) {
      const Labels& near = search_.around({word}, kNear);
      int nearness = 0;
      for (const WordId other : placed)
        nearness += near.has(other) ? kNear + 1 - static_cast<int>(near[other]) : 0;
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

  [[nodiscard]] bool has_room() const {
    return made_.chains.size() < request_.number.value_or(SIZE_MAX);
  }

  // A spelling word that comes twice may be printed in one ladder and asked for in another.
  [[nodiscard]] Welcome welcome_for(WordId id, bool is_end) const {
    if (unused_.contains(id) && !(is_end && not_as_ends_.contains(id))) return Welcome::wanted;
    return wanted_.contains(id) ? Welcome::unwanted : Welcome::plain;
  }

  std::vector<WordId> starts_near(const std::vector<WordId>& targets) {
    constexpr int kNear =
        3;  // The rest of a chain can lie beyond its targets, if moves go both ways.
    const int steps = request_.moves.two_way() ? std::min(kNear, steps_.most) : steps_.most;
    std::vector<WordId> starts;
    for (const WordId id : search_.around(targets, steps).words()) {
      const auto letters = static_cast<int>(words_.fair().words().table_of(id).letters);
      if (words_.can_end(id) && request_.letters.value_or(letters).holds(letters))
        starts.push_back(id);
    }
    return starts;
  }

  // The chain holds `through`, if that is a word, and up to `others` more of the unused words.
  bool add_chain(WordId through, int others) {
    constexpr int kEnoughSteps = 4;
    constexpr int kWorthOfAWord = 1200;
    const bool is_greedy = through == kNoWord;
    const ChainOrder order{
        .starts = starts_near(is_greedy ? std::vector(unused_.begin(), unused_.end())
                                        : std::vector{through}),
        .steps = steps_,
        .enough_steps = wants_chains(request_) ? steps_.most : kEnoughSteps,
        .are_ends_free = [&](WordId a, WordId b) { return !ends_.contains(ends_of(a, b)); },
        .welcome = [&](WordId id, bool is_end) { return welcome_for(id, is_end); },
        .worth = kWorthOfAWord,
        .least = is_greedy ? 1 : 0,
        .enough = others,
        .excess = kWorthOfAWord / 2,
        .through = through,
        .seed = request_.seed};
    Effort effort(request_.effort, {request_.control, "setting puzzles"});
    const std::vector<WordId> chain = search_.find(order, ChainSearch::Width::broad, effort).words;
    if (chain.empty()) {
      made_.cut_short |= effort.spent();
      return false;
    }
    words_.remember(chain);
    ends_.insert(ends_of(chain.front(), chain.back()));
    for (const WordId id : chain) {
      const bool is_end = id == chain.front() || id == chain.back();
      if (welcome_for(id, is_end) != Welcome::wanted) continue;
      made_.placed.insert(id);
      if (!is_end) made_.blank.insert(id);
      unused_.erase(id);
    }
    made_.chains.push_back(chain);
    return true;
  }

  ChainWords& words_;
  const std::set<WordId>& wanted_;
  const PuzzleRequest& request_;
  ChainSearch search_;
  Range steps_;
  std::set<WordId> unused_;
  std::set<WordId> not_as_ends_;  // These count only on a blank rung.
  std::set<Ends> ends_;
  ChainsThrough made_;
};

}  // namespace

ChainsThrough chains_through(const std::set<WordId>& wanted, ChainWords& words) {
  constexpr std::size_t kMostSlack = 2;
  Dealer dealer(words, wanted);
  ChainsThrough greedy = dealer.greedily();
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
