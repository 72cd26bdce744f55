#include "analysis/sweep.hpp"

#include <algorithm>

namespace wordladder::detail {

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

bool Sweep::step() {
  for (const Node hub : active_hubs_) reached_[hub] = gather(hub);
  for (std::size_t i = hubs_announced_; i < active_hubs_.size(); ++i)
    wake_links_of(active_hubs_[i]);
  std::erase_if(active_hubs_, [&](Node hub) { return is_full(reached_[hub]); });
  hubs_announced_ = active_hubs_.size();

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

// Counts within bytes, since not every processor has an instruction for it.
std::uint64_t Sweep::new_pairs() const {
  std::uint64_t total = 0;
  for (std::size_t i = 0; i < fresh_size_; ++i) {
    Vector sums{};
    for (Vector bits : fresh_[i].parts) {
      bits -= bits >> 1 & 0x5555555555555555;
      bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
      sums += (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F;
    }
    const std::uint64_t bytes = sums[0] + sums[1];
    total += ((bytes + (bytes >> 8)) & 0x00FF00FF00FF00FF) * 0x0001000100010001 >> 48;
  }
  return total;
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
