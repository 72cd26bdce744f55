#include "search/levels.hpp"

#include <utility>

namespace wordladder::detail {

Layers levels_around(const Term& start, Navigator& navigator, const Control& control, Reach reach) {
  Pulse pulse(control, "exploring");
  std::vector<bool> seen(navigator.words().size());
  if (start.listed()) seen[start.id] = true;
  std::vector<WordId> next;
  const auto enter = [&](WordId id) {
    if (seen[id]) return;
    seen[id] = true;
    next.push_back(id);
  };
  for (const WordId id : navigator.neighbors(start, reach.direction)) enter(id);
  Layers levels;
  Marks opened;
  std::size_t words = 0;
  while (!next.empty() && levels.size() < reach.most_steps) {
    words += next.size();
    levels.push_back(std::exchange(next, {}));
    if (words > reach.most_words || levels.size() == reach.most_steps) break;
    for (const WordId id : levels.back()) {
      const Links links = navigator.links(id, reach.direction);
      pulse.beat(1 + links.words.size());
      for_each_new_link(links, opened, enter);
    }
  }
  return levels;
}

}  // namespace wordladder::detail
