// The fewest crossings are NP-hard to find. Sweeping up and down, each layer is sorted by the mean
// position of its neighbours in the layer before (the barycentre method), then adjacent nodes are
// swapped while that helps. The best ordering seen is kept.
#include "render/crossings.hpp"

#include <algorithm>
#include <array>

namespace wordladder::detail {
namespace {

std::vector<std::size_t> positions_in(const Ordering& ordering, std::size_t nodes) {
  std::vector<std::size_t> positions(nodes);
  for (const auto& layer : ordering) {
    for (std::size_t i = 0; i < layer.size(); ++i) positions[layer[i]] = i;
  }
  return positions;
}

class Untangler {
 public:
  explicit Untangler(const LayeredGraph& graph) {
    for (auto& side : neighbors_) side.resize(graph.nodes.size());
    for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
      ordering_.resize(std::max(ordering_.size(), graph.nodes[node].layer + 1));
      ordering_[graph.nodes[node].layer].push_back(node);
    }
    for (const auto& [from, to] : graph.edges) {
      neighbors_[0][to].push_back(from);
      neighbors_[1][from].push_back(to);
    }
    positions_ = positions_in(ordering_, graph.nodes.size());
  }

  // Side 0 sweeps down, following predecessors; side 1 sweeps up.
  void sweep(std::size_t side) {
    std::vector<double> centres(positions_.size());
    for (std::size_t i = 1; i < ordering_.size(); ++i) {
      auto& layer = ordering_[side == 0 ? i : ordering_.size() - 1 - i];
      for (const std::size_t node : layer) {
        const auto& others = neighbors_.at(side)[node];
        std::size_t sum = others.empty() ? positions_[node] : 0;
        for (const std::size_t other : others) sum += positions_[other];
        centres[node] =
            static_cast<double>(sum) / static_cast<double>(std::max<std::size_t>(others.size(), 1));
      }
      std::stable_sort(layer.begin(), layer.end(),
                       [&](auto a, auto b) { return centres[a] < centres[b]; });
      for (std::size_t p = 0; p < layer.size(); ++p) positions_[layer[p]] = p;
    }
  }

  void swap_neighbours() {
    for (auto& layer : ordering_) {
      for (std::size_t p = 1; p < layer.size(); ++p) {
        if (crossings(layer[p - 1], layer[p]) <= crossings(layer[p], layer[p - 1])) continue;
        std::swap(positions_[layer[p - 1]], positions_[layer[p]]);
        std::swap(layer[p - 1], layer[p]);
      }
    }
  }

  [[nodiscard]] const Ordering& ordering() const { return ordering_; }

 private:
  // Counts the crossings among the edges of two nodes, if `first` is drawn before `second`.
  [[nodiscard]] std::size_t crossings(std::size_t first, std::size_t second) const {
    std::size_t count = 0;
    for (const auto& side : neighbors_) {
      for (const std::size_t a : side[first]) {
        for (const std::size_t b : side[second]) count += positions_[a] > positions_[b] ? 1 : 0;
      }
    }
    return count;
  }

  Ordering ordering_;
  std::vector<std::size_t> positions_;
  std::array<std::vector<std::vector<std::size_t>>, 2> neighbors_;
};

}  // namespace

std::uint64_t count_crossings(const LayeredGraph& graph, const Ordering& ordering) {
  const std::vector<std::size_t> positions = positions_in(ordering, graph.nodes.size());
  std::vector<std::vector<std::pair<std::size_t, std::size_t>>> by_layer(ordering.size());
  for (const auto& [from, to] : graph.edges) {
    by_layer[graph.nodes[from].layer].emplace_back(positions[from], positions[to]);
  }
  std::uint64_t crossings = 0;
  for (auto& edges : by_layer) {
    // An edge crosses the earlier ones that end beyond it, which a Fenwick tree counts.
    std::sort(edges.begin(), edges.end());
    std::size_t width = 0;
    for (const auto& edge : edges) width = std::max(width, edge.second + 1);
    std::vector<std::uint64_t> tree(width + 1);
    for (const auto& edge : edges) {
      const std::size_t rank = width - edge.second;
      for (std::size_t i = rank - 1; i > 0; i &= i - 1) crossings += tree[i];
      for (std::size_t i = rank; i <= width; i += i & (0 - i)) ++tree[i];
    }
  }
  return crossings;
}

Ordering order_layers(const LayeredGraph& graph) {
  // Swapping is quadratic in degree, and no order makes a very dense picture clear.
  const bool dense = graph.edges.size() > 20'000;
  Untangler untangler(graph);
  Ordering best = untangler.ordering();
  std::uint64_t fewest = count_crossings(graph, best);
  for (std::size_t round = 0; round < (dense ? 2U : 24U) && fewest > 0; ++round) {
    untangler.sweep(round % 2);
    for (int pass = 0; pass < 4 && !dense; ++pass) untangler.swap_neighbours();
    if (const std::uint64_t now = count_crossings(graph, untangler.ordering()); now < fewest) {
      fewest = now;
      best = untangler.ordering();
    }
  }
  return best;
}

}  // namespace wordladder::detail
