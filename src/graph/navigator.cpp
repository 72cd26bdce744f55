#include "graph/navigator.hpp"

#include <algorithm>

namespace wordladder::detail {

Links Navigator::ask_indexes(WordId id, Direction direction) {
  if (table_ == nullptr || !table_->holds(id)) table_ = &words().table_of(id);
  gather(table_->key(id), table_->letters, id, direction);
  return {buffer_.words, buffer_.cliques};
}

Links Navigator::split_off_hubs(std::span<const WordId> all) {
  buffer_.cliques.clear();
  for (; !all.empty() && !built_->holds(all.back()); all = all.first(all.size() - 1)) {
    const Node hub = built_->node_of(all.back());
    buffer_.cliques.push_back({hub - built_->words(), built_->raw_links(hub)});
  }
  return {all, buffer_.cliques};
}

void Navigator::gather(const Limb* key, std::size_t letters, WordId self, Direction direction) {
  buffer_.clear();
  if (const WordTable& table = words().table(letters); table.size > 0) {
    if (moves_.anagram) graph_->anagrams(table).neighbors(key, self, buffer_);
    if (moves_.change) graph_->changes(table).neighbors(key, buffer_);
  }
  const bool forward = direction == Direction::forward;
  if (forward ? moves_.add : moves_.remove) gather_longer(key, letters);
  if (forward ? moves_.remove : moves_.add) gather_shorter(key, letters);
}

void Navigator::gather_longer(const Limb* key, std::size_t letters) {
  const WordTable& table = words().table(letters + 1);
  if (table.size == 0) return;
  const ChangeIndex& index = graph_->changes(table);
  const Packing packing = words().packing();
  KeyBuffer gapped;  // NOLINT(*-member-init): `pack` clears what it uses
  packing.pack(gapped.data(), letters + 1,
               [&](std::size_t p) { return p == 0 ? kNoLetter : packing.get(key, p - 1); });
  for (std::size_t gap = 0; gap <= letters; ++gap) {
    scratch_.clear();
    index.fill_in(gapped.data(), gap, scratch_);
    scratch_.flatten();
    // A letter put in beside its double gives the same word on either side.
    const Code next = gap < letters ? packing.get(key, gap) : kNoLetter;
    for (const WordId id : scratch_.words) {
      if (packing.get(table.key(id), gap) != next) buffer_.words.push_back(id);
    }
    packing.set(gapped.data(), gap, next);
  }
}

void Navigator::gather_shorter(const Limb* key, std::size_t letters) {
  const WordTable& table = words().table(letters - 1);
  if (table.size == 0) return;
  const Packing packing = words().packing();
  KeyBuffer shorter;  // NOLINT(*-member-init): `pack` clears what it uses
  packing.pack(shorter.data(), letters - 1, [&](std::size_t p) { return packing.get(key, p + 1); });
  for (std::size_t dropped = 0; dropped < letters; ++dropped) {
    if (dropped > 0) {
      if (packing.get(key, dropped - 1) == packing.get(key, dropped)) continue;
      packing.set(shorter.data(), dropped - 1, packing.get(key, dropped - 1));
    }
    if (const WordId id = graph_->find(table, shorter.data()); id != kNoWord) {
      buffer_.words.push_back(id);
    }
  }
}

std::vector<WordId> Navigator::neighbors(WordId id, Direction direction) {
  const Links found = links(id, direction);
  std::vector<WordId> result(found.words.begin(), found.words.end());
  for (const Clique& clique : found.cliques) {
    std::remove_copy(clique.members.begin(), clique.members.end(), std::back_inserter(result), id);
  }
  return result;
}

std::vector<WordId> Navigator::neighbors(const Term& term, Direction direction) {
  if (term.listed()) return neighbors(term.id, direction);
  gather(term.key.data(), term.letters(), kNoWord, direction);
  buffer_.flatten();
  return buffer_.words;
}

bool is_move(const Spelling& from, const Spelling& to, Moves moves) {
  const Spelling& shorter = from.size() <= to.size() ? from : to;
  const Spelling& longer = from.size() <= to.size() ? to : from;
  if (from.text == to.text || longer.size() > shorter.size() + 1) return false;
  std::size_t prefix = 0;
  while (prefix < shorter.size() && shorter[prefix] == longer[prefix]) ++prefix;
  std::size_t suffix = 0;
  while (prefix + suffix < shorter.size() &&
         shorter[shorter.size() - 1 - suffix] == longer[longer.size() - 1 - suffix]) {
    ++suffix;
  }
  const bool one_edit = prefix + suffix + 1 == longer.size();
  if (from.size() < to.size()) return one_edit && moves.add;
  if (from.size() > to.size()) return one_edit && moves.remove;
  if (one_edit || !moves.anagram) return one_edit && moves.change;
  const auto sorted = [](const Spelling& word) {
    std::vector<std::string_view> letters;
    for (std::size_t p = 0; p < word.size(); ++p) letters.push_back(word[p]);
    std::sort(letters.begin(), letters.end());
    return letters;
  };
  return sorted(from) == sorted(to);
}

}  // namespace wordladder::detail
