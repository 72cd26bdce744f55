// Answers many pairs: in bulk where that pays, and the rest one by one on every thread.
#include "analysis/bulk.hpp"
#include "base/parallel.hpp"
#include "dictionary/dictionary.hpp"
#include "search/query.hpp"
#include "wordladder/pairs.hpp"
#include "wordladder/solver.hpp"

namespace wordladder {
namespace detail {
namespace {

// Shares out `count` items, in runs short enough to keep every thread busy.
template <class Work>
void for_each_run(std::size_t count, const Control& control, Work work) {
  const std::size_t run = std::clamp<std::size_t>(count / 64, 1, 256);
  parallel_for((count + run - 1) / run, control, kAnswering,
               [&](std::size_t task, const Worker& worker) {
                 work(task * run, std::min(count, (task + 1) * run), worker);
               });
}

class Batch {
 public:
  // Stores the edges of each graph that has enough pairs to repay it.
  Batch(const Dictionary& dictionary, const Pairs& pairs, Moves moves, const Control& control)
      : graph_(graph_of(dictionary)), control_(control) {
    const std::vector<std::string>& words = std::get<0>(Access::parts(pairs));
    numbered_.pairs = std::get<1>(Access::parts(pairs));
    if (!moves.two_way()) return;
    std::vector<std::uint8_t> lengths(words.size());
    numbered_.words.resize(words.size());
    for_each_run(words.size(), control, [&](std::size_t begin, std::size_t end, const Worker&) {
      for (std::size_t i = begin; i < end; ++i) {
        const Term term = graph_.words().term(words[i]);
        numbered_.words[i] = term.id;
        lengths[i] = static_cast<std::uint8_t>(term.letters());
      }
    });
    std::vector<std::size_t> counts(kMaxLetters + 1);
    if (moves.resize() || pairs.common_letters() != 0) {
      counts[moves.resize() ? 0 : pairs.common_letters()] = pairs.size();
    } else {
      for (const auto& pair : numbered_.pairs) ++counts[lengths[pair.first]];
    }
    for (std::size_t letters = 0; letters < counts.size(); ++letters) {
      if (counts[letters] == 0) continue;
      const Neighbors graph(graph_, moves, letters);
      if (counts[letters] * kWordsPerSearch > graph.range().size && graph.range().size > 0)
        stored_.emplace_back(graph).store_edges(control);
    }
  }

  // Returns the pairs that are left to be searched one by one.
  std::vector<std::size_t> answer(const Rules& rules, BulkAnswers& answers) const {
    answers.lengths.assign(numbered_.pairs.size(), kUnanswered);
    for (const Neighbors& graph : stored_) {
      if (is_plain(rules) && rules.avoid.empty())
        answer_in_bulk(graph, numbered_, control_, answers);
    }
    std::vector<std::size_t> left;
    const std::vector<int>& all = answers.lengths;
    for (auto at = all.begin(); (at = std::find(at, all.end(), kUnanswered)) != all.end(); ++at)
      left.push_back(static_cast<std::size_t>(at - all.begin()));
    return left;
  }

 private:
  // A search between two words costs about as much as storing the edges of this many.
  static constexpr std::size_t kWordsPerSearch = 128;

  const WordGraph& graph_;
  const Control& control_;
  NumberedPairs numbered_;
  std::vector<Neighbors> stored_;
};

// Gives each item a solver.
template <class Work>
void for_each_item(std::size_t count, const Dictionary& dictionary, const Control& control,
                   Work work) {
  for_each_run(count, control, [&](std::size_t begin, std::size_t end, const Worker& worker) {
    Solver solver(dictionary, worker.control);
    for (std::size_t i = begin; i < end; ++i) work(i, solver);
  });
}

}  // namespace
}  // namespace detail

std::vector<int> ladder_lengths(const Dictionary& listed, const Pairs& pairs, const Rules& rules,
                                const Control& control) {
  const Dictionary dictionary = detail::with_named(listed, rules);
  detail::BulkAnswers answers;
  const auto left = detail::Batch(dictionary, pairs, rules.moves, control).answer(rules, answers);
  detail::for_each_item(left.size(), dictionary, control, [&](std::size_t i, Solver& solver) {
    answers.lengths[left[i]] = solver.length(pairs.from(left[i]), pairs.to(left[i]), rules);
  });
  return std::move(answers.lengths);
}

std::vector<LadderCount> ladder_counts(const Dictionary& listed, const Pairs& pairs,
                                       const Rules& rules, const Control& control) {
  const Dictionary dictionary = detail::with_named(listed, rules);
  detail::BulkAnswers answers{.counts = std::vector<std::uint64_t>(pairs.size())};
  const auto left = detail::Batch(dictionary, pairs, rules.moves, control).answer(rules, answers);
  std::vector<LadderCount> counts;
  counts.reserve(pairs.size());
  for (std::size_t pair = 0; pair < pairs.size(); ++pair)
    counts.push_back({answers.lengths[pair], answers.counts[pair]});
  detail::for_each_item(left.size(), dictionary, control, [&](std::size_t i, Solver& solver) {
    const Ladders ladders = solver.solve(pairs.from(left[i]), pairs.to(left[i]), rules);
    counts[left[i]] = {ladders.length(), ladders.count(), ladders.complete()};
  });
  return counts;
}

void solve_pairs(const Dictionary& listed, const Pairs& pairs, const Rules& rules,
                 const Control& control, const std::function<void(const Ladders&)>& visit) {
  const Dictionary dictionary = detail::with_named(listed, rules);
  const detail::Batch stores_edges(dictionary, pairs, rules.moves, control);
  // Answers wait for their turn, and each can be as large as the list, so few are held at once.
  constexpr std::size_t kWordsHeld = 1 << 24;
  const bool open_ended = rules.steps || rules.most_steps || rules.best || !rules.pattern.empty();
  const std::size_t window = std::max<std::size_t>(
      detail::thread_count(control),
      open_ended ? 1 : std::min<std::size_t>(1024, kWordsHeld / (dictionary.size() + 1)));
  std::vector<std::optional<Ladders>> answers;
  for (std::size_t first = 0; first < pairs.size(); first += window) {
    answers.assign(std::min(window, pairs.size() - first), std::nullopt);
    const auto share = [&](std::size_t done) {
      return static_cast<double>(done) / static_cast<double>(pairs.size());
    };
    const Control overall = detail::part_of(control, share(first), share(first + answers.size()));
    detail::for_each_item(answers.size(), dictionary, overall, [&](std::size_t i, Solver& solver) {
      answers[i] = solver.solve(pairs.from(first + i), pairs.to(first + i), rules);
    });
    for (const std::optional<Ladders>& answer : answers) visit(*answer);
  }
}

}  // namespace wordladder
