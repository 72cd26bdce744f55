#include "wordladder/arrays.hpp"

#include "analysis/distances.hpp"
#include "analysis/graphs.hpp"
#include "analysis/periphery.hpp"
#include "analysis/sweep.hpp"

namespace wordladder {
namespace detail {
namespace {

// The steps from a sweep's sources to each word, in binary: each digit has lanes of its own. A step
// is thus noted for all the sources at once, and each word's part of the matrix is written in one
// go.
class BinarySteps {
 public:
  void note(const Sweep<BitLanes>& sweep, std::uint32_t steps, WordRange range) {
    for (std::size_t digit = 0; steps >> digit != 0; ++digit) {
      if (digit == digits_.size()) digits_.emplace_back(range);
      if ((steps >> digit & 1) == 0) continue;
      const auto lanes = digits_[digit].view();
      for (std::size_t i = 0; i < sweep.stepped().size(); ++i)
        lanes[sweep.stepped()[i]] += sweep.fresh()[i];
    }
  }

  // Writes the word's steps into its row, each lane's at its column, and forgets them.
  template <class Steps>
  void move_to(Steps* row, WordId word, std::span<const WordId> columns) {
    // Lane 8 * i + bit is at [bit][i], so that the compiler can take one bit of many bytes at once.
    constexpr std::size_t kBytes = BitLanes::kSize / 8;
    std::array<std::array<Steps, kBytes>, 8> steps{};
    for (auto digit = digits_.rbegin(); digit != digits_.rend(); ++digit) {
      const std::array<std::uint8_t, kBytes> bytes = std::exchange((*digit)[word], {}).bytes();
      for (std::size_t bit = 0; bit < 8; ++bit) {
        const auto mask = static_cast<std::uint8_t>(1 << bit);
        for (std::size_t i = 0; i < kBytes; ++i)
          steps[bit][i] = static_cast<Steps>(2 * steps[bit][i] + ((bytes[i] & mask) != 0 ? 1 : 0));
      }
    }
    // One loop over the lanes would be slower, since it would work out the place of each.
    for (std::size_t i = 0; 8 * i < columns.size(); ++i) {
      for (std::size_t bit = 0; bit < 8; ++bit) {
        if (8 * i + bit < columns.size()) row[columns[8 * i + bit]] = steps[bit][i];
      }
    }
  }

 private:
  std::vector<WordMap<BitLanes>> digits_;  // The lowest first.
};

// By symmetry, a sweep's sources can be columns. They are therefore taken in order, though that
// sweeps more slowly than clusters do: what each word gains then lies together in its own row.
template <class Steps>
void fill_in(std::vector<Steps>& matrix, WordRange all, const Components& components,
             const Control& control) {
  std::vector<SourceBatch> batches;
  for (std::size_t number = 0; number < components.with_edges(); ++number) {
    SourceBatch words(components[number].begin(), components[number].end());
    std::sort(words.begin(), words.end());
    for (std::size_t i = 0; i < words.size(); ++i)
      (i % BitLanes::kSize == 0 ? batches.emplace_back() : batches.back()).push_back(words[i]);
  }
  std::vector<BinarySteps> by_worker(thread_count(control));
  const auto follow = [&](std::size_t batch, Sweep<BitLanes>& sweep, const Worker& worker) {
    WorkMeter meter(worker.control, kMeasuring);
    BinarySteps& found = by_worker[worker.number];
    SourceBatch columns = batches[batch];
    for (WordId& column : columns) column -= all.first;
    for (std::uint32_t steps = 1; sweep.step(); ++steps) {
      found.note(sweep, steps, components.range());
      meter.add(sweep.fresh().size());
    }
    with_best_instructions([&] {
      for (const WordId word : sweep.component())
        found.move_to(&matrix[std::size_t{word - all.first} * all.size], word, columns);
    });
  };
  sweep_each<BitLanes>(components.neighbors(), batches, control, kMeasuring, follow);
}

template <class Steps>
std::vector<Steps> matrix_of(WordRange all, const std::vector<Components>& graphs,
                             const Control& control) {
  std::vector<Steps> matrix(std::size_t{all.size} * all.size, -1);
  for (std::size_t word = 0; word < all.size; ++word) matrix[word * all.size + word] = 0;
  for (const Components& graph : graphs) {
    const auto share = [&](WordId word) {
      return static_cast<double>(word - all.first) / all.size;
    };
    fill_in(matrix, all, graph,
            part_of(control, share(graph.range().first), share(graph.range().end())));
  }
  return matrix;
}

}  // namespace
}  // namespace detail

using detail::Components;
using detail::Neighbors;
using detail::WordId;
using detail::WordRange;

// Each word is entered in the rows of the words that lead to it. They are taken last to first, and
// each row fills from its end, so it needs no sorting.
Adjacency adjacency(const Dictionary& dictionary, const GraphOptions& options) {
  const WordRange all = detail::range_of(dictionary, options);
  std::vector<Neighbors> graphs = detail::graphs_of(dictionary, options);
  detail::WorkMeter meter(options.control, "listing edges");
  Adjacency edges{std::vector<std::int32_t>(all.size + 1), {}};
  std::uint64_t total = 0;
  for (Neighbors& graph : graphs) {
    if (options.moves.two_way()) graph.store_edges(options.control);
    for (WordId word = graph.range().first; word < graph.range().end(); ++word) {
      edges.starts[word - all.first] = static_cast<std::int32_t>(total += graph.degree(word));
      meter.add();
    }
  }
  if (total > INT32_MAX) throw Error("the graph is past the limit of 2 billion links for arrays.");
  edges.starts.back() = static_cast<std::int32_t>(total);
  edges.neighbors.resize(total);
  for (Neighbors& graph : graphs) {
    const WordRange range = graph.range();
    graph.select(detail::reversed(options.moves), graph.words().table_of(range.first).letters);
    for (WordId word = range.end(); word-- > range.first;) {
      meter.add(1 + graph.for_each(word, [&](WordId earlier) {
        edges.neighbors[--edges.starts[earlier - all.first]] =
            static_cast<std::int32_t>(word - all.first);
      }));
    }
  }
  return edges;
}

std::vector<std::int32_t> component_labels(const Dictionary& dictionary,
                                           const GraphOptions& options) {
  constexpr std::int32_t kIsolated = -1;
  const WordRange all = detail::range_of(dictionary, options);
  std::vector<Components> graphs;
  for (const Neighbors& graph : detail::two_way_graphs_of(dictionary, options))
    graphs.emplace_back(graph, options.control);
  // Each graph has its own in order already.
  std::vector<std::span<const WordId>> components;
  for (const Components& graph : graphs) {
    const std::ptrdiff_t before = std::ssize(components);
    for (std::size_t i = 0; i < graph.with_edges(); ++i) components.push_back(graph[i]);
    std::inplace_merge(components.begin(), components.begin() + before, components.end(),
                       [](auto a, auto b) { return a.size() > b.size(); });
  }
  std::vector<std::int32_t> labels(all.size, kIsolated);
  std::int32_t next = 0;
  for (const std::span<const WordId> component : components) {
    for (const WordId word : component) labels[word - all.first] = next;
    ++next;
  }
  for (std::int32_t& label : labels) label = label == kIsolated ? next++ : label;
  return labels;
}

DistanceMatrix distance_matrix(const Dictionary& dictionary, const GraphOptions& options) {
  const WordRange all = detail::range_of(dictionary, options);
  const std::vector<Neighbors> asked = detail::two_way_graphs_of(dictionary, options);
  if (all.size > kMaxMatrixWords) {
    const Message refusal = Message{} + detail::grouped(std::to_string(all.size)) +
                            " words are past the limit of 65,536 for a matrix of distances.";
    throw Error(asked.size() > 1 ? refusal + " Choose one length with " + Setting{"letters"} + "."
                                 : refusal);
  }
  const Control& control = options.control;
  std::vector<Components> graphs;
  std::uint32_t diameter = 0;
  for (const Neighbors& graph : asked) {
    const Control unmeasured = detail::part_of(control, 0, 0);
    detail::Periphery periphery(graphs.emplace_back(graph, control), unmeasured);
    diameter = std::max(diameter, periphery.diameter(unmeasured));
  }
  if (diameter < INT8_MAX) return {all.size, detail::matrix_of<std::int8_t>(all, graphs, control)};
  if (diameter < INT16_MAX)
    return {all.size, detail::matrix_of<std::int16_t>(all, graphs, control)};
  return {all.size, detail::matrix_of<std::int32_t>(all, graphs, control)};
}

}  // namespace wordladder
