// Answers many pairs. A search for each costs the same for every pair, while a sweep costs the same
// for every 512 distinct FROM words however many pairs they start. A few searches are timed in
// links followed, and each component gets the cheaper way.
#include <algorithm>
#include <optional>

#include "access.hpp"
#include "analysis/survey.hpp"
#include "analysis/sweep.hpp"
#include "parallel.hpp"
#include "search/two_ended.hpp"
#include "wordladder/pairs.hpp"
#include "wordladder/solver.hpp"

namespace wordladder {
namespace detail {
namespace {

constexpr std::string_view kAnswering = "answering pairs";
constexpr int kUnanswered = -1;

class Batch {
 public:
  Batch(const Dictionary& dictionary, const Pairs& pairs, Moves moves, const Control& control)
      : graph_(graph_of(dictionary)),
        pairs_(std::get<1>(Access::parts(pairs))),
        moves_(moves),
        control_(control) {
    if (!moves.two_way()) return;
    const Lexicon& words = graph_.words();
    std::vector<std::size_t> graph_of_word;
    for (const std::string& word : std::get<0>(Access::parts(pairs))) {
      const Term term = words.term(word);
      ids_.push_back(term.id);
      graph_of_word.push_back(moves.resize() ? 0 : term.letters());
    }
    std::vector<std::size_t> counts(kMaxLetters + 1);
    for (const auto& pair : pairs_) ++counts[graph_of_word[pair.first]];
    // Writing a graph's links out costs about as much as one search for every 128 of its words.
    for (std::size_t letters = 0; letters < counts.size(); ++letters) {
      const std::size_t size = moves.resize() ? words.size() : words.table(letters).size;
      if (size == 0 || counts[letters] <= size / 128) continue;
      graph_.built(moves, letters, control);
      built_.push_back(letters);
    }
  }

  // Leaves `kUnanswered` for the pairs that are better searched one by one.
  void answer_in_bulk(std::vector<int>& lengths) const {
    for (const std::size_t letters : built_) {
      answer_graph(survey_of(graph_, moves_, letters, control_), letters, lengths);
    }
  }

 private:
  struct Question {
    std::uint32_t position;  // In its batch.
    Node target;
    std::uint32_t lane;
  };

  [[nodiscard]] WordId from(std::size_t pair) const { return ids_[pairs_[pair].first]; }
  [[nodiscard]] WordId to(std::size_t pair) const { return ids_[pairs_[pair].second]; }

  void answer_graph(const Survey& survey, std::size_t letters, std::vector<int>& lengths) const {
    const BuiltGraph& graph = survey.graph;
    const std::vector<std::uint32_t> component_of = survey.components.numbers();
    std::vector<std::vector<std::uint32_t>> joined(survey.components.size());
    joined.front().reserve(pairs_.size());
    std::vector<std::uint32_t> place(
        graph.words());  // First a flag for each source, then its rank.
    for (std::uint32_t pair = 0; pair < pairs_.size(); ++pair) {
      if (!graph.holds(from(pair)) || !graph.holds(to(pair))) continue;
      const std::uint32_t component = component_of[graph.node_of(from(pair))];
      if (component != component_of[graph.node_of(to(pair))]) {
        lengths[pair] = 0;
      } else if (from(pair) == to(pair)) {
        lengths[pair] = 1;
      } else {
        joined[component].push_back(pair);
        place[graph.node_of(from(pair))] = 1;
      }
    }
    for (std::size_t number = 0; number < joined.size(); ++number) {
      if (joined[number].empty()) continue;
      const std::span<const Node> component = survey.components[number];
      if (!survey.radixes(component).empty()) {
        for (const std::uint32_t pair : joined[number]) lengths[pair] = 1 + differing_letters(pair);
        continue;
      }

      std::vector<Node> sources;
      std::copy_if(component.begin(), component.end(), std::back_inserter(sources),
                   [&](Node word) { return place[word] != 0; });
      if (!sweeping_pays(graph, letters, component, sources.size(), joined[number])) continue;
      cluster_sources(graph, sources);
      for (std::uint32_t i = 0; i < sources.size(); ++i) place[sources[i]] = i;
      sweep(graph, sources, place, joined[number], lengths);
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

  [[nodiscard]] bool sweeping_pays(const BuiltGraph& graph, std::size_t letters,
                                   std::span<const Node> component, std::size_t sources,
                                   const std::vector<std::uint32_t>& pairs) const {
    constexpr std::size_t kTrials = 16;
    constexpr std::size_t kSmall = 64;
    constexpr std::size_t kSetUp = 200;  // Starting a search costs about this many links.
    if (pairs.size() <= kSmall) return false;
    Navigator navigator(graph_, moves_);
    navigator.aim(moves_, letters);
    TwoEndedSearch search(navigator);
    Pulse work(control_, kAnswering);
    std::uint64_t levels = 0;
    for (std::size_t trial = 0; trial < kTrials; ++trial) {
      const std::uint32_t pair = pairs[trial * pairs.size() / kTrials];
      levels += static_cast<std::uint64_t>(
          search.run(graph_.words().term(from(pair)), graph_.words().term(to(pair)), {}, work));
    }
    std::uint64_t links = 0;
    for (const Node word : component) links += 1 + graph.raw_links(word).size();
    const std::uint64_t sweeps = (sources + Sweep::kSources - 1) / Sweep::kSources;
    return sweeps * links * levels < (work.total() + kTrials * kSetUp) * pairs.size();
  }

  void sweep(const BuiltGraph& graph, std::span<const Node> sources,
             const std::vector<std::uint32_t>& place, const std::vector<std::uint32_t>& pairs,
             std::vector<int>& lengths) const {
    std::vector<std::vector<std::uint32_t>> batches((sources.size() - 1) / Sweep::kSources + 1);
    for (auto& batch : batches) batch.reserve(pairs.size() / batches.size() * 9 / 8);
    for (const std::uint32_t pair : pairs) {
      batches[place[graph.node_of(from(pair))] / Sweep::kSources].push_back(pair);
    }
    std::vector<std::optional<Sweep>> sweeps(thread_count(control_));
    // Threads that wrote straight into `lengths` would fight over its cache lines.
    std::vector<std::vector<int>> answers(batches.size());
    parallel_for(batches.size(), control_, kAnswering, [&](std::size_t task, const Worker& worker) {
      std::vector<Question> open(batches[task].size());
      for (std::uint32_t i = 0; i < open.size(); ++i) {
        const std::uint32_t pair = batches[task][i];
        const std::uint32_t lane = place[graph.node_of(from(pair))] % Sweep::kSources;
        open[i] = {i, graph.node_of(to(pair)), lane};
      }
      std::vector<int>& found = answers[task] = std::vector<int>(open.size());
      std::optional<Sweep>& search = sweeps[worker.number];
      if (!search) search.emplace(graph);
      const std::span<const Node> rest = sources.subspan(task * Sweep::kSources);
      search->start(rest.first(std::min(rest.size(), Sweep::kSources)));
      for (int length = 2; !open.empty() && search->step(); ++length) {
        std::erase_if(open, [&](const Question& question) {
          if (!search->has_reached(question.lane, question.target)) return false;
          found[question.position] = length;
          return true;
        });
        report_progress(worker.control, kAnswering, 0);
      }
    });
    for (std::size_t task = 0; task < batches.size(); ++task) {
      for (std::size_t i = 0; i < batches[task].size(); ++i)
        lengths[batches[task][i]] = answers[task][i];
    }
  }

  const WordGraph& graph_;
  const std::vector<std::pair<std::uint32_t, std::uint32_t>>& pairs_;
  Moves moves_;
  const Control& control_;
  std::vector<WordId> ids_;         // Of the batch's distinct words.
  std::vector<std::size_t> built_;  // The word lengths whose graphs are built.
};

// One solver for each thread, made when the thread first needs it.
class Solvers {
 public:
  Solvers(const Dictionary& dictionary, const Control& control)
      : dictionary_(dictionary), solvers_(thread_count(control)), workers_(solvers_.size()) {}

  Solver& of(const Worker& worker) {
    const Control*& current = workers_[worker.number];
    current = &worker.control;
    std::optional<Solver>& solver = solvers_[worker.number];
    if (!solver) {
      solver.emplace(dictionary_,
                     Control{1, [&current](const Progress& at) { return current->progress(at); }});
    }
    return *solver;
  }

 private:
  const Dictionary& dictionary_;
  std::vector<std::optional<Solver>> solvers_;
  std::vector<const Control*> workers_;
};

// Shares out `count` items in runs short enough to keep every thread busy.
template <class Work>
void for_each_item(std::size_t count, const Control& control, Work work) {
  const std::size_t run = std::clamp<std::size_t>(count / 64, 1, 256);
  parallel_for((count + run - 1) / run, control, kAnswering,
               [&](std::size_t task, const Worker& worker) {
                 for (std::size_t i = task * run; i < std::min(count, (task + 1) * run); ++i) {
                   work(i, worker);
                 }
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
  detail::Solvers solvers(dictionary, control);
  detail::for_each_item(left.size(), control, [&](std::size_t i, const detail::Worker& worker) {
    lengths[left[i]] = solvers.of(worker).length(pairs.from(left[i]), pairs.to(left[i]), rules);
  });
  return lengths;
}

void solve_pairs(const Dictionary& dictionary, const Pairs& pairs, const Rules& rules,
                 const Control& control, const std::function<void(const Ladders&)>& visit) {
  const detail::Batch builds_graphs(dictionary, pairs, rules.moves, control);
  detail::Solvers solvers(dictionary, control);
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
    detail::for_each_item(
        answers.size(), overall, [&](std::size_t i, const detail::Worker& worker) {
          answers[i] = solvers.of(worker).solve(pairs.from(first + i), pairs.to(first + i), rules);
        });
    for (const std::optional<Ladders>& answer : answers) visit(*answer);
  }
}

}  // namespace wordladder
