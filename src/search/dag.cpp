#include "search/dag.hpp"

#include <algorithm>

namespace wordladder::detail {

Dag::Index Dag::add(WordId word, std::span<const Index> links) {
  words_.push_back(word);
  links_.insert(links_.end(), links.begin(), links.end());
  starts_.push_back(links_.size());
  return top();
}

Dag Dag::from_layers(Layers layers, Navigator& navigator, Marks& marks, Pulse& pulse) {
  Dag dag;
  dag.numbered_in_order_ = true;
  std::size_t words = 2;
  for (const auto& layer : layers) words += layer.size();
  dag.words_.reserve(words);
  dag.starts_.reserve(words + 1);

  marks.reset(navigator.words().size());  // Each word's node.
  Marks groups;                           // Each clique's node, or 0 if it leads nowhere.
  std::vector<Index> below{dag.add(kEnd, {})};
  std::vector<Index> here;
  std::vector<Index> links;
  std::vector<Index> members;
  for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
    const auto link_down = [&](std::span<const WordId> ids, std::vector<Index>& nodes) {
      const Index span = below.back() - below.front();
      nodes.resize(ids.size());
      std::size_t size = 0;
      for (const WordId id : ids) {
        nodes[size] = marks.get(id);
        size += nodes[size] - below.front() <= span ? 1 : 0;
      }
      nodes.resize(size);
    };
    navigator.words().sort_unique(*layer);
    groups.reset(0);
    here.clear();
    for (const WordId id : *layer) {
      // With one word below, no look-up is needed: there is no dead end.
      const Links found = below.size() == 1 ? Links{} : navigator.links(id);
      pulse.beat(1 + found.words.size());
      link_down(found.words, links);
      if (below.size() == 1) links = below;
      for (const Clique& clique : found.cliques) {
        groups.make_room_for(clique.id);
        if (!groups.has(clique.id)) {
          link_down(clique.members, members);
          groups.set(clique.id, members.empty() ? 0 : dag.add(kGroup, members));
        }
        if (groups.get(clique.id) != 0) links.push_back(groups.get(clique.id));
      }
      here.push_back(dag.add(id, links));
      marks.set(id, here.back());
    }
    below.swap(here);
  }
  dag.add(kEnd, below);
  return dag;
}

std::vector<Dag::Index> Dag::successors(Index node) const {
  std::vector<Index> result;
  for (const Index link : links(node)) {
    if (word(link) == kGroup) {
      result.insert(result.end(), links(link).begin(), links(link).end());
    } else {
      result.push_back(link);
    }
  }
  if (numbered_in_order_) std::sort(result.begin(), result.end());
  return result;
}

}  // namespace wordladder::detail
