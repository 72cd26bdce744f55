// Answers many pairs. A search for each costs the same for every pair, while a sweep costs the same
// for every 512 distinct FROM words however many pairs they start. A few searches are measured in
// links followed, and each component gets the cheaper way.
#include "analysis/components.hpp"
#include "analysis/sweep.hpp"
#include "dictionary.hpp"
#include "wordladder/pairs.hpp"
#include "wordladder/solver.hpp"

namespace wordladder {
namespace detail {
namespace {

constexpr std::string_view kAnswering = "answering pairs";
constexpr int kUnanswered = -1;

class Batch {
 public:
  // Stores the edges of each graph that has enough pairs to repay it.
  Batch(const Dictionary& dictionary, const Pairs& pairs, Moves moves, const Control& control)
      : graph_(graph_of(dictionary)), pairs_(std::get<1>(Access::parts(pairs))), control_(control) {
    if (!moves.two_way()) return;
    std::vector<std::size_t> graph_of_word;
    for (const std::string& word : std::get<0>(Access::parts(pairs))) {
      const Term term = graph_.words().term(word);
      ids_.push_back(term.id);
      graph_of_word.push_back(moves.resize() ? 0 : term.letters());
    }
    std::vector<std::size_t> counts(kMaxLetters + 1);
    for (const auto& pair : pairs_) ++counts[graph_of_word[pair.first]];
    // Storing a graph's edges costs about as much as one search for every 128 of its words.
    for (std::size_t letters = 0; letters < counts.size(); ++letters) {
      if (counts[letters] == 0) continue;
      const Neighbors graph(graph_, moves, letters);
      const WordId size = graph.range().size;
      if (size > 0 && counts[letters] > size / 128)
        stored_.emplace_back(graph).store_edges(control);
    }
  }

  // Leaves `kUnanswered` for the pairs that are better searched one by one.
  void answer_in_bulk(std::vector<int>& lengths) const {
    for (const Neighbors& graph : stored_) answer(Components(graph, control_), lengths);
  }

 private:
  using PairNumbers = std::vector<std::uint32_t>;

  [[nodiscard]] WordId from(std::size_t pair) const { return ids_[pairs_[pair].first]; }
  [[nodiscard]] WordId to(std::size_t pair) const { return ids_[pairs_[pair].second]; }

  void answer(const Components& components, std::vector<int>& lengths) const {
    const WordRange range = components.range();
    WordMap<std::uint32_t> component_of(range);
    for (std::uint32_t number = 0; number < components.size(); ++number) {
      for (const WordId word : components[number]) component_of[word] = number;
    }
    std::vector<PairNumbers> joined(components.size());
    joined.front().reserve(pairs_.size());
    WordMap<std::uint32_t> place(range);  // First a flag for each source, then its batch and lane.
    for (std::uint32_t pair = 0; pair < pairs_.size(); ++pair) {
      if (!range.holds(from(pair)) || !range.holds(to(pair))) continue;
      if (component_of[from(pair)] != component_of[to(pair)]) {
        lengths[pair] = 0;
      } else if (from(pair) == to(pair)) {
        lengths[pair] = 1;
      } else {
        joined[component_of[from(pair)]].push_back(pair);
        place[from(pair)] = 1;
      }
    }
    Neighbors graph = components.neighbors();
    for (std::size_t number = 0; number < joined.size(); ++number) {
      if (joined[number].empty()) continue;
      if (!components.radixes_if_complete(number).empty()) {
        for (const std::uint32_t pair : joined[number]) lengths[pair] = 1 + differing_letters(pair);
        continue;
      }
      std::vector<WordId> sources;
      std::uint64_t links = 0;
      for (const WordId word : components[number]) {
        if (place[word] != 0) sources.push_back(word);
        links += 1 + graph.for_each_new(word, [](WordId) {});
      }
      const std::uint64_t sweeps = (sources.size() - 1) / Sweep::kSources + 1;
      if (!sweeping_pays(graph, sweeps * links, joined[number])) continue;
      sweep(graph, cluster_sources(graph, sources), place, joined[number], lengths);
    }
  }

  [[nodiscard]] int differing_letters(std::size_t pair) const {
    const WordTable& table = graph_.words().table_of(from(pair));
    const Packing packing = graph_.words().packing();
    int count = 0;
    for (std::size_t p = 0; p < table.letters; ++p) {
      count += packing.get(table.key(from(pair)), p) != packing.get(table.key(to(pair)), p) ? 1 : 0;
    }
    return count;
  }

  [[nodiscard]] bool sweeping_pays(const Neighbors& graph, std::uint64_t links_per_level,
                                   const PairNumbers& pairs) const {
    constexpr std::size_t kTrials = 16;
    constexpr std::size_t kSmall = 64;
    constexpr std::size_t kSetUp = 200;  // Starting a search costs about this many links.
    if (pairs.size() <= kSmall) return false;
    const Lexicon& words = graph.words();
    ShortestSearch search(graph_);
    search.select(graph.moves(), words.table_of(graph.range().first).letters,
                  {control_, kAnswering});
    std::uint64_t levels = 0;
    for (std::size_t trial = 0; trial < kTrials; ++trial) {
      const std::uint32_t pair = pairs[trial * pairs.size() / kTrials];
      levels +=
          static_cast<std::uint64_t>(search.meet(words.term(from(pair)), words.term(to(pair)), {}));
    }
    return links_per_level * levels < (search.work() + kTrials * kSetUp) * pairs.size();
  }

  void sweep(const Neighbors& graph, const std::vector<SourceBatch>& batches,
             WordMap<std::uint32_t>& place, const PairNumbers& pairs,
             std::vector<int>& lengths) const {
    constexpr std::uint32_t kLanes = Sweep::kSources;
    std::vector<PairNumbers> asked(batches.size());
    for (std::uint32_t batch = 0; batch < batches.size(); ++batch) {
      asked[batch].reserve(pairs.size() / batches.size() * 9 / 8);
      std::uint32_t next = batch * kLanes;
      for (const WordId source : batches[batch]) place[source] = next++;
    }
    for (const std::uint32_t pair : pairs) asked[place[from(pair)] / kLanes].push_back(pair);
    // Threads that wrote straight into `lengths` would fight over its cache lines.
    std::vector<std::vector<int>> answers(batches.size());
    sweep_each(graph, batches, control_, kAnswering,
               [&](std::size_t batch, Sweep& search, const Worker& worker) {
                 struct Question {
                   std::uint32_t position;  // In its batch.
                   WordId target;
                   std::uint32_t lane;
                 };
                 std::vector<Question> open(asked[batch].size());
                 for (std::uint32_t i = 0; i < open.size(); ++i) {
                   open[i] = {i, to(asked[batch][i]), place[from(asked[batch][i])] % kLanes};
                 }
                 std::vector<int>& found = answers[batch] = std::vector<int>(open.size());
                 for (int length = 2; !open.empty() && search.step(); ++length) {
                   std::erase_if(open, [&](const Question& question) {
                     if (!search.has_reached(question.lane, question.target)) return false;
                     found[question.position] = length;
                     return true;
                   });
                   report_progress(worker.control, kAnswering, 0);
                 }
                 assert(open.empty() && "each pair lies within the component");
               });
    for (std::size_t batch = 0; batch < batches.size(); ++batch) {
      for (std::size_t i = 0; i < asked[batch].size(); ++i)
        lengths[asked[batch][i]] = answers[batch][i];
    }
  }

  const WordGraph& graph_;
  const std::vector<std::pair<std::uint32_t, std::uint32_t>>& pairs_;
  const Control& control_;
  std::vector<WordId> ids_;  // Of the batch's distinct words.
  std::vector<Neighbors> stored_;
};

// Shares out `count` items, each with a solver, in runs short enough to keep every thread busy.
template <class Work>
void for_each_item(std::size_t count, const Dictionary& dictionary, const Control& control,
                   Work work) {
  const std::size_t run = std::clamp<std::size_t>(count / 64, 1, 256);
  parallel_for((count + run - 1) / run, control, kAnswering,
               [&](std::size_t task, const Worker& worker) {
                 Solver solver(dictionary, worker.control);
                 for (std::size_t i = task * run; i < std::min(count, (task + 1) * run); ++i)
                   work(i, solver);
               });
}

}  // namespace
}  // namespace detail

std::vector<int> ladder_lengths(const Dictionary& dictionary, const Pairs& pairs,
                                const Rules& rules, const Control& control) {
  std::vector<int> lengths(pairs.size(), detail::kUnanswered);
  const detail::Batch batch(dictionary, pairs, rules.moves, control);
  if (rules.avoid.empty() && rules.via.empty() && !rules.easiest && !rules.steps &&
      rules.pattern.empty()) {
    batch.answer_in_bulk(lengths);
  }
  std::vector<std::size_t> left;
  for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
    if (lengths[pair] == detail::kUnanswered) left.push_back(pair);
  }
  detail::for_each_item(left.size(), dictionary, control, [&](std::size_t i, Solver& solver) {
    lengths[left[i]] = solver.length(pairs.from(left[i]), pairs.to(left[i]), rules);
  });
  return lengths;
}

void solve_pairs(const Dictionary& dictionary, const Pairs& pairs, const Rules& rules,
                 const Control& control, const std::function<void(const Ladders&)>& visit) {
  const detail::Batch stores_edges(dictionary, pairs, rules.moves, control);
  // Answers wait for their turn, and each can be as large as the list, so few are held at once.
  constexpr std::size_t kWordsHeld = 1 << 24;
  const bool open_ended = rules.steps || !rules.pattern.empty();
  const std::size_t window = std::max<std::size_t>(
      detail::thread_count(control),
      open_ended ? 1 : std::min<std::size_t>(1024, kWordsHeld / (dictionary.size() + 1)));
  std::vector<std::optional<Ladders>> answers;
  for (std::size_t first = 0; first < pairs.size(); first += window) {
    answers.assign(std::min(window, pairs.size() - first), std::nullopt);
    Control overall = control;
    overall.progress = [&](const Progress& at) {
      const double done =
          static_cast<double>(first) + at.fraction * static_cast<double>(answers.size());
      return !control.progress ||
             control.progress({at.stage, done / static_cast<double>(pairs.size())});
    };
    detail::for_each_item(answers.size(), dictionary, overall, [&](std::size_t i, Solver& solver) {
      answers[i] = solver.solve(pairs.from(first + i), pairs.to(first + i), rules);
    });
    for (const std::optional<Ladders>& answer : answers) visit(*answer);
  }
}

}  // namespace wordladder
