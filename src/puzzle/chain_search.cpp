#include "puzzle/chain_search.hpp"

#include <tsl/robin_map.h>

#include "wordladder/random.hpp"

namespace wordladder::detail {
namespace {

class Beam {
 public:
  // It keeps `width` chains at each step, of which at most `per_word` end in the same word.
  Beam(ChainWords& words, const ChainOrder& order, const Labels* distances, std::size_t width,
       std::size_t per_word)
      : words_(words), order_(order), distances_(distances), width_(width), per_word_(per_word) {}

  Chain run(Effort& effort) && {
    std::vector<Tip> found;
    for (const WordId start : order_.starts) {
      if (is_near_enough(start, 0)) found.push_back(extended({}, {start}, true));
    }
    while (keep_cheapest(found) && steps() < order_.steps.most) {
      found.clear();
      for (std::uint32_t tip = 0; tip < levels_.back().size(); ++tip) {
        if (!effort.spend(grow(tip, found)) || !effort.probe(words_.take_probes()))
          return {best_, best_.empty()};
      }
    }
    return {best_, best_.empty() && has_dropped_some_};
  }

 private:
  // The end of a chain.
  struct Tip {
    ChainWords::Step step;
    int cost = 0;
    std::uint32_t before = 0;  // Its place in the level before.
    std::uint16_t wanted = 0;
    bool has_passed = false;  // It holds `ChainOrder::through`.
  };

  [[nodiscard]] int steps() const { return static_cast<int>(levels_.size()) - 1; }

  [[nodiscard]] bool is_near_enough(WordId word, int steps_taken) const {
    return distances_ == nullptr ||
           (*distances_)[word] <= static_cast<std::uint32_t>(order_.steps.most - steps_taken);
  }

  // A pupil does not write the ends, so a wanted word is worth less there.
  Tip extended(Tip tip, ChainWords::Step step, bool is_end) {
    constexpr std::uint64_t kMostChance = 40;  // Chance lets another seed give other chains.
    constexpr int kRepeatCost = 70;
    const ChainWords::Word& word = words_[step.to];
    const int worth = is_end ? order_.worth * 4 / 5 : order_.worth;
    tip.step = step;
    tip.cost += kRepeatCost * word.uses +
                static_cast<int>(Random(order_.seed + step.to).below(kMostChance));
    tip.cost += word.cost;
    const Welcome welcome = order_.welcome ? order_.welcome(step.to, is_end) : Welcome::plain;
    if (welcome == Welcome::unwanted) tip.cost += order_.excess;
    if (welcome != Welcome::wanted) return tip;
    if (step.to == order_.through) {
      tip.has_passed = true;
      tip.cost -= 2 * worth;
    } else {
      tip.cost += ++tip.wanted <= order_.enough ? -worth : order_.excess;
    }
    return tip;
  }

  // What a step costs for being like those before it in `path_`, for cutting across them, or for
  // its accents.
  int cost_of(ChainWords::Step step) {
    constexpr std::array kSamePlace{150, 30, 12, 6};
    constexpr int kSameChange = 8;  // Changes are a chain's staple, and other moves its spice.
    constexpr int kSameOtherMove = 20;
    constexpr int kShortcut = 50;
    constexpr int kOtherAccents = 80;  // `tache` to `fâché` does not look like one change.
    int cost = step.changes_accents ? kOtherAccents : 0;
    for (std::size_t back = 0; back < kSamePlace.size() && back + 1 < path_.size(); ++back) {
      if (path_[back].place == step.place) cost += kSamePlace.at(back);
      if (path_[back].move == step.move) cost += step.move == 0 ? kSameChange : kSameOtherMove;
    }
    for (const std::vector<ChainWords::Step>* earlier : earlier_steps_) {
      const auto found = std::partition_point(earlier->begin(), earlier->end(),
                                              [&](auto& each) { return each.to < step.to; });
      if (found != earlier->end() && found->to == step.to) cost += kShortcut;
    }
    return cost;
  }

  // Fills `path_`, last word first, and marks its bases.
  void trace(std::uint32_t tip) {
    constexpr std::size_t kShortcutsSeen = 6;
    ++trace_number_;
    path_.clear();
    earlier_steps_.clear();
    traced_bases_.resize(words_.bases());
    for (std::size_t level = levels_.size(); level-- > 0; tip = levels_[level][tip].before) {
      const WordId word = path_.emplace_back(levels_[level][tip].step).to;
      traced_bases_[words_[word].base] = trace_number_;
      if (path_.size() > 1 && (path_.size() <= kShortcutsSeen || level == 0))
        earlier_steps_.push_back(&words_.steps_from(word));
    }
  }

  // Adds the chains that are one step longer to `found`, and returns the tries that it took.
  std::size_t grow(std::uint32_t place, std::vector<Tip>& found) {
    constexpr std::size_t kTriesPerChain = 8;  // This also bounds the memory.
    trace(place);
    Tip tip = levels_.back()[place];
    tip.before = place;
    const std::size_t before = found.size();
    const std::vector<ChainWords::Step>& onward = words_.steps_from(tip.step.to);
    for (const ChainWords::Step step : onward) {
      if (!is_near_enough(step.to, steps() + 1)) continue;
      const ChainWords::Word& word = words_[step.to];
      const bool is_new =
          word.base >= traced_bases_.size() || traced_bases_[word.base] != trace_number_;
      // The setter may join `cat` to `cats`, but no word between may be a form of either.
      const bool is_the_goal = order_.goals.size() == 1 && step.to == order_.goals[0];
      const bool may_pass = is_new && word.is_usable &&
                            (order_.goals.size() != 1 || word.base != words_[order_.goals[0]].base);
      if (!may_pass && !(is_the_goal && (is_new || has_pairs(words_.fair().request())))) continue;
      if (order_.is_run_free && path_.size() > 1 &&
          !order_.is_run_free(path_[1].to, path_[0].to, step.to))
        continue;
      Tip from = tip;
      from.cost += cost_of(step);
      if (steps() + 1 >= order_.steps.least) offer(extended(from, step, true));
      if (!may_pass || steps() + 1 == order_.steps.most) continue;
      const Tip next = extended(from, step, false);
      if (next.wanted + order_.steps.most - steps() - 1 >= order_.least) found.push_back(next);
    }
    return path_.size() / 4 + onward.size() + kTriesPerChain * (found.size() - before);
  }

  // Keeps the chain of `path_` and `last`, if it is the best whole one so far.
  void offer(const Tip& last) {
    constexpr int kCostOfAStep = 100;
    constexpr int kCostOfAMissingStep = 500;
    const int cost = last.cost + kCostOfAStep * steps() +
                     kCostOfAMissingStep * std::max(0, order_.enough_steps - steps() - 1);
    const WordId word = last.step.to;
    if (cost >= least_cost_ || last.wanted < order_.least ||
        (order_.through != kNoWord && !last.has_passed))
      return;
    if (distances_ != nullptr ? (*distances_)[word] != 0 : !words_.can_end(word)) return;
    if (order_.are_ends_free && !order_.are_ends_free(path_.back().to, word)) return;
    least_cost_ = cost;
    best_.clear();
    for (auto step = path_.rbegin(); step != path_.rend(); ++step) best_.push_back(step->to);
    best_.push_back(word);
  }

  // Makes the next level. Returns false if it is empty.
  bool keep_cheapest(std::vector<Tip>& found) {
    std::sort(found.begin(), found.end(), [](const Tip& a, const Tip& b) {
      return std::tie(a.cost, a.before, a.step.to) < std::tie(b.cost, b.before, b.step.to);
    });
    tsl::robin_map<WordId, std::size_t> kept;
    std::vector<Tip>& level = levels_.emplace_back();
    for (const Tip& tip : found) {
      if (level.size() < width_ && kept[tip.step.to]++ < per_word_) level.push_back(tip);
    }
    has_dropped_some_ |= level.size() < found.size();
    return !level.empty();
  }

  ChainWords& words_;
  const ChainOrder& order_;
  const Labels* distances_;  // To the goals. Null if there are none.
  std::size_t width_;
  std::size_t per_word_;
  std::vector<std::vector<Tip>> levels_;
  bool has_dropped_some_ = false;
  std::vector<WordId> best_;
  int least_cost_ = INT_MAX;

  // The chain that is being grown.
  std::vector<ChainWords::Step> path_;
  std::vector<const std::vector<ChainWords::Step>*> earlier_steps_;
  std::vector<std::uint32_t> traced_bases_;  // By base: the last trace that met it.
  std::uint32_t trace_number_ = 0;
};

}  // namespace

void want_new_graphemes(ChainOrder& order, ChainWords& words) {
  constexpr int kWorthOfTheFocus = 200;
  constexpr int kWorthOfTheStage = 70;
  const Phonics* phonics = words.phonics();
  if (phonics == nullptr) return;
  const bool has_focus = !words.fair().request().focus.empty();
  const int length = order.steps.most + 1;
  order.welcome = [phonics](WordId id, bool) {
    return phonics->has_new_grapheme(id) ? Welcome::wanted : Welcome::plain;
  };
  order.worth = has_focus ? kWorthOfTheFocus : kWorthOfTheStage;
  order.least = has_focus ? (length + 2) / 3 : 0;
  order.enough = (2 * length + 2) / 3;
}

const Labels& ChainSearch::around(const std::vector<WordId>& goals, int steps) {
  if (goals == measured_.first && steps == measured_.second) return distances_;
  measured_ = {goals, steps};
  distances_.reset(words_.fair().words().all());
  for (const WordId goal : goals) distances_.add(goal, 0);
  for (std::size_t next = 0; next < distances_.words().size(); ++next) {
    const WordId word = distances_.words()[next];
    const std::uint32_t distance = distances_[word];
    // A word that is not usable gets its distance too, since it may be the first.
    if (distance >= static_cast<std::uint32_t>(steps) || (distance > 0 && !words_[word].is_usable))
      continue;
    for (const WordId source : words_.sources_of(word)) distances_.add(source, distance + 1);
  }
  words_.take_probes();  // This search is no worse than linear, so it needs no allowance.
  return distances_;
}

Chain ChainSearch::find(const ChainOrder& order, Width width, Effort& effort) {
  constexpr std::size_t kNarrow = 48;
  constexpr std::size_t kBroad = 3'000;
  constexpr std::size_t kWidest = 300'000;
  constexpr std::size_t kWidening = 8;
  const Labels* distances = order.goals.empty() ? nullptr : &around(order.goals, order.steps.most);
  if (width == Width::broad) return Beam(words_, order, distances, kBroad, 3).run(effort);
  for (std::size_t times = 1;; times *= kWidening) {
    Chain chain = Beam(words_, order, distances, kNarrow * times, 2 * times).run(effort);
    if (!chain.may_exist || width == Width::narrow || effort.spent() ||
        kNarrow * times * kWidening > kWidest)
      return chain;
  }
}

}  // namespace wordladder::detail
