#include "analysis/components.hpp"

#include <algorithm>
#include <unordered_set>

namespace wordladder::detail {

std::span<const Node> Flood::from(Node source) {
  for (const Node word : words_) steps_[word] = kUnreached;
  for (const Node hub : hubs_) steps_[hub] = kUnreached;
  hubs_.clear();
  words_.assign(1, source);
  steps_[source] = 0;
  for (std::size_t next = 0; next < words_.size(); ++next) {
    const std::uint32_t steps = steps_[words_[next]] + 1;
    graph_.for_each_link(words_[next], [&](Node link) {
      if (steps_[link] != kUnreached) return;
      steps_[link] = steps;
      if (!graph_.is_hub(link)) return words_.push_back(link);
      hubs_.push_back(link);
      graph_.for_each_link(link, [&](Node member) {
        if (steps_[member] != kUnreached) return;
        steps_[member] = steps;
        words_.push_back(member);
      });
    });
  }
  return words_;
}

Components::Components(const BuiltGraph& graph) {
  Flood flood(graph);
  std::vector<bool> placed(graph.words());
  std::vector<Node> isolated;
  words_.reserve(graph.words());
  for (Node word = 0; word < graph.words(); ++word) {
    if (placed[word]) continue;
    if (graph.raw_links(word).empty()) {
      isolated.push_back(word);
      continue;
    }
    const std::span<const Node> reached = flood.from(word);
    spans_.push_back(
        {static_cast<std::uint32_t>(words_.size()), static_cast<std::uint32_t>(reached.size())});
    words_.insert(words_.end(), reached.begin(), reached.end());
    for (const Node member : reached) placed[member] = true;
  }
  std::stable_sort(spans_.begin(), spans_.end(), [](Span a, Span b) { return a.size > b.size; });
  for (const Node word : isolated) {
    spans_.push_back({static_cast<std::uint32_t>(words_.size()), 1});
    words_.push_back(word);
  }
}

std::vector<std::uint32_t> Components::numbers() const {
  std::vector<std::uint32_t> result(words_.size());
  for (std::uint32_t number = 0; number < size(); ++number) {
    for (const Node word : (*this)[number]) result[word] = number;
  }
  return result;
}

std::vector<std::uint64_t> radixes_if_complete(std::span<const Node> component,
                                               const BuiltGraph& graph, const Lexicon& words) {
  constexpr std::size_t kWorthChecking = 32;
  if (component.size() < kWorthChecking) return {};
  const WordTable& table = words.table_of(graph.id_of(component.front()));
  std::vector<std::uint64_t> radixes;
  std::uint64_t combinations = 1;
  for (std::size_t position = 0; position < table.letters; ++position) {
    std::unordered_set<Code> letters;
    for (const Node word : component) {
      letters.insert(words.packing().get(table.key(graph.id_of(word)), position));
      if (combinations * letters.size() > component.size()) return {};
    }
    combinations *= letters.size();
    radixes.push_back(letters.size());
  }
  return radixes;
}

}  // namespace wordladder::detail
