#include "graph/word_graph.hpp"

#include "access.hpp"
#include "graph/navigator.hpp"
#include "pulse.hpp"

namespace wordladder::detail {

const WordGraph& graph_of(const Dictionary& dictionary) { return Access::impl(dictionary).graph; }

const ChangeIndex& WordGraph::changes(const WordTable& table) const {
  return indexes_[table.letters].changes.get(
      [&] { return std::make_unique<ChangeIndex>(table, words_.packing(), cliques_); });
}

const AnagramIndex& WordGraph::anagrams(const WordTable& table) const {
  return indexes_[table.letters].anagrams.get(
      [&] { return std::make_unique<AnagramIndex>(table, words_.packing(), cliques_); });
}

WordId WordGraph::find(const WordTable& table, const Limb* key) const {
  const MaskIndex& index = indexes_[table.letters].whole_words.get([&] {
    auto made = std::make_unique<MaskIndex>(table, std::vector<Limb>(table.stride, ~Limb{0}));
    made->fill();
    return made;
  });
  for (const WordId id : index.bucket(key)) {
    if (same_key(table.key(id), key, table.stride)) return id;
  }
  return kNoWord;
}

const Lazy<BuiltGraph>& WordGraph::slot(Moves moves, std::size_t letters) const {
  const std::size_t kind = (moves.change ? 1 : 0) + (moves.anagram ? 2 : 0) + (moves.add ? 4 : 0);
  return indexes_[moves.resize() ? 0 : words_.table(letters).letters].built.at(kind);
}

const BuiltGraph* WordGraph::if_built(Moves moves, std::size_t letters) const {
  return moves.two_way() ? slot(moves, letters).peek() : nullptr;
}

const BuiltGraph& WordGraph::built(Moves moves, std::size_t letters, const Control& control) const {
  if (const BuiltGraph* ready = if_built(moves, letters)) return *ready;
  // Built outside the lock, since `control` runs the caller's code.
  Pulse pulse(control, "linking words");
  CliqueList cliques;
  const TakeClique take = [&](std::span<const WordId> members) {
    cliques.add(members);
    pulse.beat();
  };
  Navigator removals(*this, {.change = false, .remove = true});
  for (std::size_t length = 1; length <= words_.longest(); ++length) {
    const WordTable& table = words_.table(length);
    if (table.size == 0 || (length != letters && !moves.resize())) continue;
    if (moves.change) changes(table).for_each_clique(take);
    if (moves.anagram) anagrams(table).for_each_clique(take);
    for (WordId id = table.first; moves.resize() && id < table.end(); ++id) {
      for (const WordId shorter : removals.links(id).words) take(std::array{shorter, id});
    }
  }
  const WordTable& table = words_.table(letters);
  auto graph = moves.resize() ? std::make_unique<BuiltGraph>(0, words_.size(), cliques)
                              : std::make_unique<BuiltGraph>(table.first, table.size, cliques);
  return slot(moves, letters).get([&] { return std::move(graph); });
}

}  // namespace wordladder::detail
