// A price counts steps as well as cost, so even a free step raises it. The cheapest paths therefore
// repeat no word, all have one length, and make the same kind of DAG as the shortest do.
#include "search/cheapest.hpp"

#include <map>

#include "base/strings.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

// The cost of a step between words, `kStart` and `kGoal`.
class StepCosts {
 public:
  StepCosts(const Lexicon& words, const Query& query) : words_(words), query_(query) {}

  std::uint64_t operator()(WordId from, WordId to) const {
    if (const auto* own = std::get_if<CostFunction>(&query_.cost)) return ask(*own, from, to);
    return std::get<Cost>(query_.cost) == Cost::alphabet ? letters_moved(from, to) : rarity(to);
  }

 private:
  [[nodiscard]] const Term* end_at(WordId word) const {
    if (word == kStart) return &query_.from();
    return word == kGoal ? &query_.to() : nullptr;
  }

  [[nodiscard]] std::int32_t code_point(WordId word, std::size_t position) const {
    if (const Term* end = end_at(word)) {
      std::string_view letter = end->spelling[position];
      return take_code_point(letter);
    }
    return words_.first_code_point(words_.packing().get(table_.key(word), position));
  }

  // Letters that differ only in their marks are next to each other.
  [[nodiscard]] std::uint64_t letters_moved(WordId from, WordId to) const {
    std::uint64_t sum = 0;
    for (std::size_t p = 0; p < query_.from().letters(); ++p)
      sum += std::abs(code_point(from, p) - code_point(to, p));
    return std::max<std::uint64_t>(sum, 1);
  }

  [[nodiscard]] std::uint64_t rarity(WordId word) const {
    if (word == kGoal) return 0;
    return words_.ranked() ? level_of(words_.rarity(word)) : 1;
  }

  [[nodiscard]] std::uint64_t ask(const CostFunction& cost, WordId from, WordId to) const {
    const auto text = [&](WordId word) {
      return end_at(word) != nullptr ? words_.text(*end_at(word)) : words_.text(word);
    };
    const std::int64_t answer = cost(text(from), text(to));
    if (answer >= 0 && answer <= UINT32_MAX) return answer;
    throw Error("the step from " + in_quotes(text(from)) + " to " + in_quotes(text(to)) +
                " costs " + std::to_string(answer) +
                ", but a cost must be from 0 to 4,294,967,295.");
  }

  const Lexicon& words_;
  const Query& query_;
  const WordTable& table_ = words_.table(query_.from().letters());
};

Dag dag_of(Dijkstra& search, const Lexicon& words) {
  std::vector<std::vector<WordId>> layers(search.price(kGoal).steps + 1);
  for (const WordId word : search.on_cheapest_paths())
    layers[search.price(word).steps].push_back(word);
  Dag dag;
  std::map<WordId, std::vector<Dag::Node>> links;
  for (std::size_t layer = layers.size(); layer-- > 0;) {
    const bool is_end = layer == 0 || layer + 1 == layers.size();
    for (const WordId word : is_end ? layers[layer] : words.sorted(layers[layer])) {
      const Dag::Node node = dag.add(is_end ? Dag::kEnd : word, links[word]);
      for (const WordId earlier : search.before(word)) links[earlier].push_back(node);
    }
  }
  return dag;
}

}  // namespace

std::optional<std::uint64_t> CostsToGoal::from(WordId word) {
  const auto expand = [this](WordId later) {
    const StepCosts cost(backward_.words(), query_);
    const bool is_goal = later == kStart;  // This search starts there.
    for (const WordId earlier : is_goal ? backward_.of(query_.to()) : backward_.of(later)) {
      meter_.add();
      if (!std::binary_search(query_.blocked.begin(), query_.blocked.end(), earlier))
        search_.offer(earlier, {cost(earlier, is_goal ? kGoal : later), 1});
    }
  };
  return search_.reach(word, expand) ? std::optional(search_.price(word).cost) : std::nullopt;
}

// With a guide this is the A* search. A step is charged only what it adds to the least cost of the
// whole ladder. Along any ladder the corrections cancel out, so the goal's price is the true one.
Found find_cheapest(const WordGraph& graph, const Query& query, const Limits& limits,
                    CostsToGoal* guide, WorkMeter& meter) {
  const StepCosts cost(graph.words(), query);
  Neighbors neighbors(graph, query.moves, query.from().letters());
  std::vector<WordId> last =
      Neighbors(graph, reversed(query.moves), query.to().letters()).of(query.to());
  std::sort(last.begin(), last.end());
  Dijkstra search;
  const auto still_to_pay = [&](WordId word) {
    return guide == nullptr || word == kStart ? std::optional<std::uint64_t>(0) : guide->from(word);
  };
  const auto expand = [&](WordId word) {
    const bool is_start = word == kStart;
    // A step could come out below zero only if a caller's function changed its answers.
    const auto offer = [&, prepaid = still_to_pay(word).value_or(0)](WordId next, auto rest) {
      search.offer(next, {std::max(cost(word, next) + rest, prepaid) - prepaid, 1});
    };
    const WordFilter& allowed = is_start && limits.first ? limits.first : limits.usable;
    for (const WordId next : is_start ? neighbors.of(query.from()) : neighbors.of(word)) {
      meter.add();
      if (next == query.from().id || next == query.to().id || (allowed && !allowed(next))) continue;
      if (const auto rest = still_to_pay(next)) offer(next, *rest);
    }
    if (is_start ? limits.allow_one_step(query.from(), query.to(), query.moves)
                 : std::binary_search(last.begin(), last.end(), word))
      offer(kGoal, 0U);
  };
  if (!search.reach(kGoal, expand)) return Found();
  const Price price = search.price(kGoal);
  return {.dag = dag_of(search, graph.words()),
          .length = static_cast<int>(price.steps) + 1,
          .cost = price.cost};
}

std::uint64_t cost_of_start(const Lexicon& words, const Query& query,
                            std::span<const WordId> between) {
  const StepCosts cost(words, query);
  std::uint64_t sum = 0;
  for (std::size_t i = 0; i < between.size(); ++i)
    sum += cost(i == 0 ? kStart : between[i - 1], between[i]);
  return sum;
}

}  // namespace wordladder::detail
