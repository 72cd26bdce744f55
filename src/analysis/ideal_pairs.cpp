// An ideal ladder changes every letter exactly once, so its word after n steps differs from the
// first in n letters. A search that keeps to such words reaches just the ideal ends.
#include "analysis/graphs.hpp"
#include "search/breadth_first.hpp"

namespace wordladder {

void for_each_ideal_pair(const Dictionary& dictionary, const GraphOptions& options,
                         const std::function<void(const std::string&, const std::string&)>& visit) {
  using detail::WordId;
  constexpr std::string_view kStage = "finding ideal pairs";
  if (options.moves != Moves()) {
    throw Error(Message{"conflicting-options"} +
                "an ideal ladder only changes letters. Leave out " + Setting{"moves"} + ".");
  }
  const detail::Lexicon& words = detail::words_of(dictionary);
  const detail::WordRange all = detail::range_of(dictionary, options);
  for (detail::Neighbors& graph : detail::graphs_of(dictionary, options)) {
    graph.store_edges(options.control);
    const detail::WordTable& table = words.table_of(graph.range().first);
    detail::Bfs bfs{graph};
    for (WordId from = table.first; from < table.end(); ++from) {
      if (graph.is_isolated(from)) continue;
      detail::report_progress(options.control, kStage,
                              static_cast<double>(from - all.first) / all.size);
      const detail::WordFilter is_direct = [&](WordId word) {
        return words.packing().differing_letters(table.key(from), table.key(word), table.letters) ==
               bfs.depth;
      };
      for (bfs.start(from); bfs.depth < table.letters && bfs.advance(bfs.frontier(), is_direct);)
        continue;
      const std::string first = words.text(from);
      for (const WordId to : words.sorted(bfs.frontier())) {
        if (to > from) visit(first, words.text(to));
      }
    }
  }
}

}  // namespace wordladder
