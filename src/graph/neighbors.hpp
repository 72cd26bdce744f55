// The one way to visit a word's neighbours. Keep one for each thread.
//
// It reads stored edges where they exist, and otherwise asks the indexes, so that a single query
// never pays for edges that it does not visit. Callers never see cliques. They need only know that
// neighbours which many words share are visited once between one `restart` and the next.
#pragma once

#include "base/work_meter.hpp"
#include "graph/link_memo.hpp"
#include "graph/word_graph.hpp"

namespace wordladder::detail {

class Neighbors {
 public:
  static constexpr std::size_t kFitsTheCache = 1 << 17;  // In words, each with a cache line.

  // The graph that holds the words of `letters` letters: those alone, unless `moves` can resize.
  Neighbors(const WordGraph& graph, Moves moves, std::size_t letters) : graph_(&graph) {
    select(moves, letters);
  }

  // Switches to another graph of the same dictionary.
  void select(Moves moves, std::size_t letters);

  // Stores this graph's edges in the dictionary. Every `Neighbors` of the graph uses them from its
  // next `restart`. The moves must be two-way.
  void store_edges(const Control& control) { store({control, kLinking}); }

  // Stores the edges once the dictionary's searches have spent as long on look-ups as storing
  // takes. So one query never pays for them, and many pay at most twice the least that they could.
  void store_edges_if_repaid(const WorkMeter& meter) {
    if (!has_stored_edges() && is_storing_repaid()) store(meter.at_stage(kLinking));
  }

  // From now until `select`, no word is looked up twice.
  void remember() { memo_.emplace(); }

  // Estimates the index probes that looking up `word` takes. The figure is the same if stored edges
  // or the memo would spare them.
  [[nodiscard]] std::size_t probes(WordId word) const;

  [[nodiscard]] const WordGraph& graph() const { return *graph_; }
  [[nodiscard]] const Lexicon& words() const { return graph_->words(); }
  [[nodiscard]] Moves moves() const { return moves_; }
  [[nodiscard]] WordRange range() const { return range_; }

  // Both list the neighbours in no particular order. A `Term` need not be listed.
  std::vector<WordId> of(WordId word) { return flattened(links(word), word); }
  std::vector<WordId> of(const Term& term);

  [[gnu::always_inline]] std::size_t degree(WordId word) {
    const Links found = links(word);
    std::size_t count = found.words.size();
    for (const Clique& clique : found.cliques) count += clique.members.size() - 1;
    return count;
  }

  // Appends enough of the neighbours to find cut words: with any one word removed, these edges
  // connect the same words as all the edges would.
  void append_enough_to_connect(WordId word, std::vector<WordId>& some);

  [[nodiscard]] bool has_stored_edges() const { return stored_ != nullptr; }

  // The edges must be stored.
  [[nodiscard]] bool is_isolated(WordId word) const { return stored_->list(word).empty(); }

  // Visits each neighbour once, and returns how many there were.
  template <class Visit>
  [[gnu::always_inline]] std::size_t for_each(WordId word, Visit visit) {
    const Links found = links(word);
    for (const WordId neighbor : found.words) visit(neighbor);
    std::size_t count = found.words.size();
    for (const Clique& clique : found.cliques) {
      count += clique.members.size() - 1;
      for (const WordId member : clique.members) {
        if (member != word) visit(member);
      }
    }
    return count;
  }

  // Visits at least those neighbours that no call has visited since `restart`, and perhaps `word`
  // itself. Returns a rough measure of the work, which is the same whether or not edges are stored.
  template <class Visit>
  [[gnu::always_inline]] std::size_t for_each_new(WordId word, Visit visit) {
    const Links found = links(word);
    for (const WordId neighbor : found.words) visit(neighbor);
    std::size_t degree = found.words.size();
    for (const Clique& clique : found.cliques) {
      degree += clique.members.size() - 1;
      if (!open(clique)) continue;
      for (const WordId member : clique.members) visit(member);
    }
    return std::min(degree, 2 * kLargeClique);
  }

  // Does what `for_each_new` does for all of `words`, but hands `take` the neighbours in long runs.
  // It stops and returns false if `take` does. Runs are quicker because the processor mispredicts
  // the end of every short loop.
  template <class Take>
  [[gnu::always_inline]] bool for_each_new_run(std::span<const WordId> words, Take take) {
    const bool is_plain = stored_ != nullptr && !stored_->has_cliques();
    StoredEdges::Run room;  // NOLINT(*-member-init): written before it is read
    while (!words.empty()) {
      const Links found = is_plain ? Links{stored_->copy_run(words, room), {}}
                                   : links(std::exchange(words, words.subspan(1)).front());
      if (!take(found.words)) return false;
      for (const Clique& clique : found.cliques) {
        if (open(clique) && !take(clique.members)) return false;
      }
    }
    return true;
  }

  // Returns `sum` after `add(sum, neighbor)` for each neighbour, and perhaps for `word` itself.
  // Neighbours that many words share are summed once, into `subtotals`, and then added by
  // `merge(sum, subtotal)`. So `add` must treat each word alike until `restart`.
  template <class Sum, class Add, class Merge>
  [[gnu::always_inline]] Sum fold(WordId word, Sum sum, std::vector<Sum>& subtotals, Add add,
                                  Merge merge) {
    const Links found = links(word);
    for (const Clique& clique : found.cliques) {
      if (open(clique)) [[unlikely]] {
        Sum subtotal{};
        for (const WordId member : clique.members) add(subtotal, member);
        subtotals.resize(opened_.size());
        subtotals.back() = std::move(subtotal);
      }
      merge(sum, subtotals[places_[clique.id]]);
    }
    for (const WordId neighbor : found.words) add(sum, neighbor);
    return sum;
  }

  // Calls `take(i, sum)` for each of `words`, where `sum` is the `fold` of `words[i]` from an empty
  // sum. `address(word)` is what `add` will read. In a graph too large for the cache, it is fetched
  // early.
  template <class Sum, class Add, class Merge, class Address, class Take>
  [[gnu::always_inline]] void fold_each(std::span<const WordId> words, std::vector<Sum>& subtotals,
                                        Add add, Merge merge, Address address, Take take) {
    constexpr std::size_t kAhead = 12;
    if (stored_ == nullptr || stored_->has_cliques()) {
      for (std::size_t i = 0; i < words.size(); ++i)
        take(i, fold(words[i], Sum(), subtotals, add, merge));
      return;
    }
    const StoredEdges::Lists lists = stored_->lists();
    const bool is_large = range_.size > kFitsTheCache;
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (i + 3 * kAhead < words.size()) {
        __builtin_prefetch(lists[words[i + 2 * kAhead]].data());
        if (is_large) [[unlikely]] {
          __builtin_prefetch(lists.start_of(words[i + 3 * kAhead]));
          __builtin_prefetch(address(words[i + kAhead]));
          for (const WordId neighbor : lists[words[i + kAhead]])
            __builtin_prefetch(address(neighbor));
        }
      }
      Sum sum{};
      for (const WordId neighbor : lists[words[i]]) add(sum, neighbor);
      take(i, sum);
    }
  }

  void restart() {
    for (; !opened_.empty(); opened_.pop_back()) places_[opened_.back()] = kClosed;
    if (lookups_ > 0) storage_->lookups += std::exchange(lookups_, 0);
    stored_ = storage_->edges.peek();
  }

 private:
  static constexpr std::uint32_t kClosed = UINT32_MAX;
  static constexpr std::string_view kLinking = "linking words";

  // The result lasts until the next call.
  [[gnu::always_inline]] Links links(WordId word) {
    assert(range_.holds(word));
    if (stored_ != nullptr && !stored_->ends_with_clique(stored_->list(word))) [[likely]]
      return {stored_->list(word), {}};
    return {find(word), buffer_.cliques};
  }

  // Returns false if it is open already.
  bool open(const Clique& clique) {
    if (clique.id >= places_.size()) places_.resize(std::size_t{clique.id} * 2 + 1, kClosed);
    if (places_[clique.id] != kClosed) return false;
    opened_.push_back(clique.id);
    places_[clique.id] = static_cast<std::uint32_t>(opened_.size() - 1);
    return true;
  }

  [[nodiscard]] bool is_storing_repaid() const;
  void store(WorkMeter meter);
  static std::vector<WordId> flattened(Links links, WordId self);
  std::span<const WordId> find(WordId word);
  std::span<const WordId> look_up(const Limb* key, std::size_t letters, WordId self);
  void rewrite(const Move& move, const Limb* key, std::size_t letters, const WordTable& table);

  const WordGraph* graph_;
  Moves moves_;
  std::vector<const Move*> active_moves_;
  WordRange range_;
  const WordGraph::Storage* storage_ = nullptr;
  std::size_t lookups_ = 0;  // Those that `storage_` has not yet been told of.
  const StoredEdges* stored_ = nullptr;
  const WordTable* table_ = nullptr;  // The table of the last word looked up.
  LinkBuffer buffer_;
  LinkBuffer matches_;
  std::optional<LinkMemo> memo_;
  std::vector<std::uint32_t> opened_;  // Clique ids.
  std::vector<std::uint32_t> places_;  // By clique id: its place in `opened_`.
};

}  // namespace wordladder::detail
