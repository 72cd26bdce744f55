// Hopcroft and Tarjan's depth-first search (1973). A child's subtree falls away with its parent
// just if none of its words has a neighbour that was found before the parent.
#include "analysis/centrality.hpp"

namespace wordladder::detail {

std::vector<std::pair<std::size_t, WordId>> find_cut_words(const Components& components,
                                                           const Control& control) {
  // The stack is explicit, since a component may be one long chain.
  struct Visit {
    WordId word;
    std::size_t first_untried;  // Its untried neighbours run from here to the end of `untried`.
    std::uint32_t earliest;     // The least `found_at` among the neighbours of its subtree.
    std::size_t falling = 0;    // The number of words in subtrees that would fall away with it.
    std::size_t largest = 0;
  };
  Neighbors neighbors = components.neighbors();
  WorkMeter meter(control, "finding cut words");
  WordMap<std::uint32_t> found_at(components.range());  // From 1.
  std::uint32_t found = 0;
  std::vector<Visit> path;
  std::vector<WordId> untried;
  const auto enter = [&](WordId word) {
    path.push_back({word, untried.size(), found_at[word] = ++found});
    neighbors.append_enough_to_connect(word, untried);
    meter.add(1 + untried.size() - path.back().first_untried);
  };

  std::vector<std::pair<std::size_t, WordId>> cut;
  for (std::size_t number = 0; number < components.with_edges(); ++number) {
    const std::size_t others = components[number].size() - 1;
    for (enter(components[number].front()); !path.empty();) {
      if (untried.size() > path.back().first_untried) {
        const WordId next = untried.back();
        untried.pop_back();
        if (found_at[next] == 0) enter(next);
        path.back().earliest = std::min(path.back().earliest, found_at[next]);
        continue;
      }
      const Visit done = path.back();
      path.pop_back();
      const std::size_t lost = others - std::max(done.largest, others - done.falling);
      if (lost > 0) cut.emplace_back(lost, done.word);
      if (path.empty()) break;
      Visit& parent = path.back();
      parent.earliest = std::min(parent.earliest, done.earliest);
      if (done.earliest < found_at[parent.word]) continue;
      const std::size_t subtree = found + 1 - found_at[done.word];
      parent.falling += subtree;
      parent.largest = std::max(parent.largest, subtree);
    }
  }
  return cut;
}

}  // namespace wordladder::detail
