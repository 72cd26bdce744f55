// This is Yen's algorithm (1971), in Lawler's form. The ladders not yet given are split into
// families. A family has a fixed start and a few words that must not come next, so one ordinary
// query finds its best ladder. The best of all families is given. The other ladders of its family
// are then split into new families, by where they first leave it.
#include "search/best.hpp"

#include <set>

#include "search/familiarity.hpp"
#include "search/ladder_tree.hpp"

namespace wordladder::detail {
namespace {

struct RankedLadder {
  RankedLadder(const Query& query, const Lexicon& words, std::vector<WordId> ids,
               std::uint64_t price)
      : cost(price), between(std::move(ids)), texts(query.ladder(between, words)) {
    for (const WordId word : between) {
      rarest = std::max(rarest, words.rank(word));
      sum += burden_of(words.rank(word));
    }
  }

  friend bool operator<(const RankedLadder& a, const RankedLadder& b) {
    const auto rank = [](const RankedLadder& ladder) {
      return std::tuple(ladder.cost, ladder.between.size(), ladder.rarest, ladder.sum);
    };
    return rank(a) != rank(b) ? rank(a) < rank(b) : a.texts < b.texts;
  }

  std::uint64_t cost;
  std::vector<WordId> between;
  Ladder texts;
  Rarity rarest = 0;
  std::uint64_t sum = 0;
  std::size_t fixed = 0;         // The whole family starts with this many of `between`.
  std::vector<WordId> not_next;  // None of the family has one of these next. `kNoWord` is TO.
};

class BestSearch {
 public:
  BestSearch(const WordGraph& graph, const Query& query, ShortestSearch& search,
             const Control& control)
      : graph_(graph),
        query_(query),
        search_(search),
        control_(control),
        guide_(graph, query, {control, "searching"}),
        left_(query.best.value()) {
    found_.alike = false;
    if (query.has_cost()) found_.cost = 0;
  }

  Found run(const TakeLadder& take) && {
    query_.steps ? keep_best_of_all() : add_family({}, {});
    while (!waiting_.empty()) {
      const RankedLadder best = std::move(waiting_.extract(waiting_.begin()).value());
      if (found_.length == 0) {
        found_.length = static_cast<int>(best.texts.size());
        found_.favourite = best.between;
        if (found_.cost) found_.cost = best.cost;
      }
      if (!take(best.between) || --left_ == 0) break;
      if (query_.steps) continue;
      if (found_.complete) split(best);
      // After a search is cut short, a waiting ladder may be worse than one that was missed.
      if (!found_.complete) break;
    }
    return std::move(found_);
  }

 private:
  void keep(RankedLadder ladder) {
    waiting_.insert(std::move(ladder));
    if (waiting_.size() > left_) waiting_.erase(std::prev(waiting_.end()));
  }

  // A query with steps tries every ladder anyway, so it needs no families. Each length is searched
  // with only the most familiar words that give enough ladders, which is far less to try.
  void keep_best_of_all() {
    constexpr std::uint64_t kProbesPerWord = 2;
    for (Query rest = query_;
         found_.complete && waiting_.size() < left_ && rest.steps <= rest.most_steps;) {
      const Found shortest = Planner(graph_, rest, search_, control_).solve(Planner::Want::any);
      if (shortest.length == 0) return void(found_.complete = shortest.complete);
      Query one_length = rest;
      one_length.steps = one_length.most_steps = shortest.length - 1;
      rest.steps = shortest.length;
      const Rarity ceiling = ceiling_for(one_length, left_ - waiting_.size());
      Planner planner(graph_, one_length, search_, control_);
      planner.stream(ceiling, [&](std::span<const WordId> between) {
        keep({query_, graph_.words(), {between.begin(), between.end()}, 0});
        return planner.effort().probe(kProbesPerWord * between.size());
      });
      found_.complete = !planner.effort().spent();
    }
  }

  // Bisects for a low ceiling on rank under which `query` still has `wanted` ladders. Returns
  // `kAnyRarity` if it finds none.
  Rarity ceiling_for(const Query& query, std::uint64_t wanted) {
    const Lexicon& words = graph_.words();
    Rarity fails = 0;
    for (std::size_t leg = 1; leg < query.legs(); ++leg)
      fails = std::max(fails, words.rank(query.stops[leg].id) - 1);
    Rarity works = kAnyRarity;
    for (Rarity trial = works; words.ranks_differ() && works > fails + 1;
         trial = fails + (works - fails) / 2) {
      std::uint64_t found = 0;
      Rarity rarest = 0;
      Planner planner(graph_, query, search_, control_);
      planner.stream(trial, [&](std::span<const WordId> between) {
        for (const WordId word : between) rarest = std::max(rarest, words.rank(word));
        return ++found < wanted;
      });
      if (planner.effort().spent()) break;
      if (found == wanted) works = rarest;
      if (found < wanted) fails = std::min(trial, works - 1);
    }
    return works;
  }

  void split(const RankedLadder& given) {
    for (std::size_t fixed = given.fixed; fixed <= given.between.size() && found_.complete;
         ++fixed) {
      std::vector<WordId> not_next = fixed == given.fixed ? given.not_next : std::vector<WordId>();
      not_next.push_back(fixed < given.between.size() ? given.between[fixed] : kNoWord);
      add_family({given.between.data(), given.between.data() + fixed}, std::move(not_next));
    }
  }

  void add_family(std::vector<WordId> start, std::vector<WordId> not_next) {
    const Lexicon& words = graph_.words();
    report_progress(control_, "searching", 0);

    const Query rest = query_.after(start, not_next, words);
    const Found found = Planner(graph_, rest, search_, control_).solve(Planner::Want::all, &guide_);
    found_.complete &= found.complete;
    if (found.length == 0) return;
    // The start already has a rarest word, so the rest may use words up to that rank at no loss.
    Rarity rarest = 0;
    for (const WordId word : start) rarest = std::max(rarest, words.rank(word));
    const std::size_t fixed = start.size();
    const std::uint64_t cost = found.cost ? cost_of_start(words, query_, start) + *found.cost : 0;
    const auto more =
        found.favourite ? *found.favourite : most_familiar_between(found.dag, words, rarest);
    start.insert(start.end(), more.begin(), more.end());
    RankedLadder best(query_, words, std::move(start), cost);
    best.fixed = fixed;
    best.not_next = std::move(not_next);
    keep(std::move(best));
  }

  const WordGraph& graph_;
  const Query& query_;
  ShortestSearch& search_;
  const Control& control_;
  CostsToGoal guide_;  // Every family has the same goal.
  std::uint64_t left_;
  std::set<RankedLadder> waiting_;
  Found found_;
};

}  // namespace

Found find_best(const WordGraph& graph, const Query& query, ShortestSearch& search,
                const Control& control) {
  LadderTree tree;
  Found found = for_each_best(graph, query, search, control, [&](std::span<const WordId> between) {
    tree.add(between);
    return true;
  });
  found.dag = std::move(tree).finish();
  return found;
}

Found for_each_best(const WordGraph& graph, const Query& query, ShortestSearch& search,
                    const Control& control, const TakeLadder& take) {
  return BestSearch(graph, query, search, control).run(take);
}

}  // namespace wordladder::detail
