#include "analysis/sweep.hpp"

#include <algorithm>
#include <numeric>

#include "processor.hpp"

namespace wordladder::detail {
namespace {

__attribute__((always_inline)) inline std::uint64_t count_bits(std::span<const Sweep::Bits> all) {
  std::uint64_t total = 0;
  for (const Sweep::Bits& bits : all) {
    for (const Sweep::Vector& part : bits.parts) {
      total +=
          static_cast<std::uint64_t>(__builtin_popcountll(part[0]) + __builtin_popcountll(part[1]));
    }
  }
  return total;
}

WORDLADDER_AVX2 std::uint64_t count_bits_quickly(std::span<const Sweep::Bits> all) {
  return count_bits(all);
}

}  // namespace

void Sweep::start(std::span<const Node> sources) {
  for (const Node node : touched_) {
    reached_[node] = {};
    awake_[node] = 0;
  }
  touched_.assign(sources.begin(), sources.end());
  active_words_ = touched_;
  active_hubs_.clear();
  words_announced_ = sources.size();
  hubs_announced_ = 0;
  full_ = {};
  for (std::size_t lane = 0; lane < sources.size(); ++lane) {
    reached_[sources[lane]].set(lane);
    full_.set(lane);
    awake_[sources[lane]] = 1;
  }
  for (const Node source : sources) wake_links_of(source);
}

void Sweep::wake_links_of(Node node) {
  graph_.for_each_link(node, [&](Node link) {
    if (awake_[link] != 0) return;
    awake_[link] = 1;
    touched_.push_back(link);
    (graph_.is_hub(link) ? active_hubs_ : active_words_).push_back(link);
  });
}

inline Sweep::Bits Sweep::gather(Node node) const {
  Bits bits;
  graph_.for_each_link(node, [&](Node link) { bits |= reached_[link]; });
  return bits;
}

inline bool Sweep::is_full(const Bits& bits) const {
  Vector missing{};
  for (std::size_t i = 0; i < bits.parts.size(); ++i) missing |= bits.parts[i] ^ full_.parts[i];
  return (missing[0] | missing[1]) == 0;
}

// The processor can then predict how long each word's loop runs, and fetch the next word's links
// while it waits for this one's.
void Sweep::group_woken_by_degree() {
  constexpr std::size_t kDegrees = 32;
  const auto degree = [&](Node word) {
    return std::min(graph_.raw_links(word).size(), kDegrees - 1);
  };
  const std::span<Node> woken = std::span(active_words_).subspan(words_announced_);
  std::array<std::size_t, kDegrees + 1> starts{};
  for (const Node word : woken) ++starts[degree(word) + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  ungrouped_.assign(woken.begin(), woken.end());
  for (const Node word : ungrouped_) woken[starts[degree(word)]++] = word;
}

bool Sweep::step() {
  for (const Node hub : active_hubs_) reached_[hub] = gather(hub);
  for (std::size_t i = hubs_announced_; i < active_hubs_.size(); ++i)
    wake_links_of(active_hubs_[i]);
  std::erase_if(active_hubs_, [&](Node hub) { return is_full(reached_[hub]); });
  hubs_announced_ = active_hubs_.size();

  group_woken_by_degree();

  // New bits are held back until every word has read the old ones.
  fresh_size_ = active_words_.size();
  if (fresh_.size() < fresh_size_) fresh_.resize(fresh_size_);
  for (std::size_t i = 0; i < fresh_size_; ++i) {
    const Bits near = gather(active_words_[i]);
    const Bits& own = reached_[active_words_[i]];
    for (std::size_t k = 0; k < own.parts.size(); ++k) {
      fresh_[i].parts[k] = near.parts[k] & ~own.parts[k];
    }
  }
  for (std::size_t i = words_announced_; i < fresh_size_; ++i) wake_links_of(active_words_[i]);
  std::size_t kept = 0;
  for (std::size_t i = 0; i < fresh_size_; ++i) {
    const Node word = active_words_[i];
    reached_[word] |= fresh_[i];
    active_words_[kept] = word;
    kept += is_full(reached_[word]) ? 0 : 1;
  }
  active_words_.erase(active_words_.begin() + static_cast<std::ptrdiff_t>(kept),
                      active_words_.begin() + static_cast<std::ptrdiff_t>(fresh_size_));
  words_announced_ = kept;
  return fresh_size_ > 0;
}

std::uint64_t Sweep::new_pairs() const {
  const std::span<const Bits> fresh(fresh_.data(), fresh_size_);
  return has_avx2() ? count_bits_quickly(fresh) : count_bits(fresh);
}

Sweep::Bits Sweep::advancing_lanes() const {
  Bits lanes;
  for (std::size_t i = 0; i < fresh_size_; ++i) lanes |= fresh_[i];
  return lanes;
}

// Grows a ball around a source until it holds a batch, then starts another.
void cluster_sources(const BuiltGraph& graph, std::vector<Node>& sources) {
  if (sources.size() <= Sweep::kSources) return;
  std::vector<bool> waiting(graph.nodes());
  for (const Node source : sources) waiting[source] = true;
  std::vector<std::uint32_t> ball_of(graph.nodes());
  std::vector<Node> ordered;
  std::vector<Node> ball;
  std::uint32_t number = 0;
  for (auto seed = sources.rbegin(); seed != sources.rend(); ++seed) {
    if (!waiting[*seed]) continue;
    const std::size_t goal = std::min(ordered.size() + Sweep::kSources, sources.size());
    ball.clear();
    ++number;
    const auto enter = [&](Node node) {
      if (ball_of[node] == number) return;
      ball_of[node] = number;
      ball.push_back(node);
      if (!waiting[node] || ordered.size() == goal) return;
      waiting[node] = false;
      ordered.push_back(node);
    };
    enter(*seed);
    for (std::size_t next = 0; ordered.size() < goal; ++next)
      graph.for_each_link(ball[next], enter);
  }
  sources = std::move(ordered);
}

}  // namespace wordladder::detail
