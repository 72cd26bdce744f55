#include "graph/neighbors.hpp"

#include "graph/changes.hpp"

namespace wordladder::detail {

void Neighbors::select(Moves moves, std::size_t letters) {
  if (lookups_ > 0) restart();
  moves_ = moves;
  memo_.reset();
  active_moves_.clear();
  std::size_t move_bits = 0;
  for_each_move(moves, [&](const Move& move) {
    active_moves_.push_back(&move);
    move_bits |= std::size_t{1} << (&move - kMoves.data());
  });
  table_ = &words().table(letters);
  range_ = moves.resize() ? words().all() : WordRange(*table_);
  storage_ = &graph_->indexes_[moves.resize() ? 0 : table_->letters].storage[move_bits];
  restart();
}

bool Neighbors::is_storing_repaid() const {
  // A larger graph might pass the limit of `StoredEdges`, and a query must not fail for that.
  constexpr std::size_t kMostWords = 1 << 23;
  return storage_->lookups > range_.size / 2 && range_.size <= kMostWords && moves_.two_way();
}

void Neighbors::store(WorkMeter meter) {
  assert(moves_.two_way());
  const auto list_cliques = [&](const WordTable& table, const Move& move, CliqueList& cliques) {
    if (move.lookup == Move::in_change_index)
      return list_changes(table, words().packing(), cliques);
    if (move.lookup == Move::in_anagram_index) return graph_->anagrams(table).list_cliques(cliques);
    // Each edge is listed once, from the word with the larger id. Shorter words have smaller ids,
    // so a move that adds a letter is skipped.
    const WordTable& earlier = words().table(move.length_after(table.letters));
    if (earlier.size == 0 || earlier.letters > table.letters) return;
    for (WordId word = table.first; word < table.end(); ++word) {
      buffer_.clear();
      rewrite(move, table.key(word), table.letters, earlier);
      for (const WordId other : buffer_.words) {
        if (other < word) cliques.pairs.push_back({other, word});
      }
    }
  };
  storage_->edges.get([&] {
    CliqueList cliques;
    for (WordId id = range_.first; id < range_.end(); id = words().table_of(id).end()) {
      for (const Move* move : active_moves_) {
        meter.add(words().table_of(id).size);
        list_cliques(words().table_of(id), *move, cliques);
      }
    }
    return StoredEdges(range_, cliques);
  });
  restart();
}

std::vector<WordId> Neighbors::of(const Term& term) {
  if (term.listed()) return of(term.id);
  return flattened({look_up(term.key.data(), term.letters(), kNoWord), buffer_.cliques}, kNoWord);
}

std::vector<WordId> Neighbors::flattened(Links links, WordId self) {
  std::vector<WordId> all(links.words.begin(), links.words.end());
  for (const Clique& clique : links.cliques) {
    std::remove_copy(clique.members.begin(), clique.members.end(), std::back_inserter(all), self);
  }
  return all;
}

std::size_t Neighbors::probes(WordId word) const {
  const std::size_t letters = words().table_of(word).letters;
  std::size_t sum = 0;
  for (const Move* move : active_moves_)
    sum += move->lookup == Move::by_rewriting ? letters + 1 : 2;
  return sum;
}

// In a clique, each word is joined to the first two.
void Neighbors::append_enough_to_connect(WordId word, std::vector<WordId>& some) {
  const Links found = links(word);
  some.insert(some.end(), found.words.begin(), found.words.end());
  for (const auto& [id, members] : found.cliques) {
    const auto joined = word == members[0] || word == members[1] ? members : members.first(2);
    some.insert(some.end(), joined.begin(), joined.end());
  }
}

// This and `look_up` return the plain neighbours, and leave the cliques in `buffer_`.
std::span<const WordId> Neighbors::find(WordId word) {
  if (stored_ != nullptr) {
    buffer_.cliques.clear();
    std::span<const WordId> entries = stored_->list(word);
    for (; stored_->ends_with_clique(entries); entries = entries.first(entries.size() - 1)) {
      buffer_.cliques.push_back({entries.back() - range_.end(), stored_->list(entries.back())});
    }
    return entries;
  }
  ++lookups_;
  const auto ask_indexes = [&] {
    if (!table_->holds(word)) table_ = &words().table_of(word);
    return look_up(table_->key(word), table_->letters, word);
  };
  return memo_ ? memo_->find(word, buffer_, ask_indexes) : ask_indexes();
}

std::span<const WordId> Neighbors::look_up(const Limb* key, std::size_t letters, WordId self) {
  buffer_.clear();
  for (const Move* move : active_moves_) {
    const WordTable& table = words().table(move->length_after(letters));
    if (table.size == 0) continue;
    if (move->lookup == Move::in_change_index) graph_->changes(table).neighbors(key, self, buffer_);
    if (move->lookup == Move::in_anagram_index)
      graph_->anagrams(table).neighbors(key, self, buffer_);
    if (move->lookup == Move::by_rewriting) rewrite(*move, key, letters, table);
  }
  return buffer_.words;
}

// Tries the move at each place in turn. The letters after the place never shift again, so going on
// to the next place costs a letter or two.
void Neighbors::rewrite(const Move& move, const Limb* key, std::size_t letters,
                        const WordTable& table) {
  const Packing packing = words().packing();
  const auto letter_at = [&](const Limb* word, std::size_t size, std::size_t p) {
    return p < size ? packing.get(word, p) : UINT32_MAX;  // Past the end, unlike any letter.
  };
  const std::size_t takes = move.takes.size();
  const std::size_t puts = move.puts.size();
  const std::size_t gap = move.puts.find('?');
  KeyBuffer result;  // NOLINT(*-member-init): `pack` clears what it uses
  packing.pack(result.data(), table.letters, [&](std::size_t p) {
    return p < puts ? kNoLetter : packing.get(key, p - puts + takes);
  });
  for (std::size_t place = 0; place + takes <= letters; ++place) {
    if (place > 0) packing.set(result.data(), place - 1, packing.get(key, place - 1));
    for (std::size_t i = 0; i < puts; ++i) {
      if (i != gap)
        packing.set(result.data(), place + i,
                    packing.get(key, place + move.takes.find(move.puts[i])));
    }
    // Beside a double letter, two places give the same word. It is kept only at the place where the
    // words first differ.
    const auto keep = [&](WordId id) {
      if (letter_at(table.key(id), table.letters, place) != letter_at(key, letters, place))
        buffer_.words.push_back(id);
    };
    if (gap == std::string_view::npos) {
      if (const WordId id = graph_->whole_words(table).find(result.data()); id != kNoWord) keep(id);
      continue;
    }
    matches_.clear();
    graph_->changes(table).fill_in(result.data(), place + gap, matches_);
    for (const WordId id : matches_.words) keep(id);
    for (const Clique& clique : matches_.cliques)
      std::for_each(clique.members.begin(), clique.members.end(), keep);
  }
}

}  // namespace wordladder::detail
