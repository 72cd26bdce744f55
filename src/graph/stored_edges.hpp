// A two-way graph with its edges written out, for questions that visit each word many times.
//
// There is a list for each word, then one for each large clique, numbered on from the last word. A
// word's list has its neighbours, then the numbers of its cliques. A clique's list has its members.
#pragma once

#include <cstring>
#include <numeric>

#include "graph/links.hpp"
#include "wordladder/error.hpp"

namespace wordladder::detail {

class StoredEdges {
 public:
  static constexpr std::size_t kRun = 192;
  // This many entries may be read from the start of any list, however short it is.
  static constexpr std::size_t kReadAhead = 24;
  using Run = std::array<WordId, kRun + kReadAhead>;

  StoredEdges(WordRange words, const CliqueList& all) : words_(words), starts_(words.size + 1) {
    const std::vector<WordId>& cliques = all.larger;
    const std::uint64_t edges = all.pairs.size() + all.edges_in_larger;
    // Plain edges are quicker to follow, until there are so many that memory matters more, or
    // cliques would spare most of them.
    constexpr std::uint64_t kManyEdges = 1 << 22;
    const bool cliques_pay = edges > 2 * (cliques.size() + 2 * all.pairs.size());
    const std::size_t smallest_kept =
        edges > kManyEdges ? 4 : (cliques_pay ? kLargeClique : SIZE_MAX);

    const auto for_each_clique = [&](auto visit) {
      for (std::size_t at = 0; at < cliques.size(); at += cliques[at] + 1)
        visit(std::span(&cliques[at + 1], cliques[at]));
    };
    const auto start_of = [&](std::uint32_t number) -> std::uint32_t& {
      return starts_[number - words.first];
    };

    std::uint64_t total = 2 * all.pairs.size();
    for (const auto& [one, other] : all.pairs) {
      ++start_of(one);
      ++start_of(other);
    }
    for_each_clique([&](std::span<const WordId> members) {
      const auto size = static_cast<std::uint32_t>(members.size());
      const bool kept = size >= smallest_kept;
      for (const WordId member : members) start_of(member) += kept ? 1 : size - 1;
      total += std::uint64_t{size} * (kept ? 2 : size - 1);
      if (kept) starts_.insert(starts_.end() - 1, size);
    });
    if (total > UINT32_MAX) throw Error("the graph is past the limit of 4 billion links.");
    has_cliques_ = starts_.size() > words.size + 1;

    // Each start begins at its list's end, and moves back as the list fills. Cliques belong at the
    // end of a word's list, so they go in first.
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(static_cast<std::size_t>(total) + kReadAhead);
    std::uint32_t number = words.end();
    for_each_clique([&](std::span<const WordId> members) {
      if (members.size() < smallest_kept) return;
      std::copy(members.begin(), members.end(), &entries_[start_of(number) -= members.size()]);
      for (const WordId member : members) entries_[--start_of(member)] = number;
      ++number;
    });
    for_each_clique([&](std::span<const WordId> members) {
      if (members.size() >= smallest_kept) return;
      for (const WordId member : members) {
        for (const WordId other : members) {
          if (other != member) entries_[--start_of(member)] = other;
        }
      }
    });
    for (const auto& [one, other] : all.pairs) {
      entries_[--start_of(one)] = other;
      entries_[--start_of(other)] = one;
    }
  }

  // A view that a loop can keep in registers.
  struct Lists {
    std::span<const WordId> operator[](std::uint32_t number) const {
      return {entries + start_of(number)[0], entries + start_of(number)[1]};
    }
    [[nodiscard]] const std::uint32_t* start_of(std::uint32_t number) const {
      return starts + (number - first);
    }

    const std::uint32_t* starts;
    const WordId* entries;
    WordId first;
  };

  [[nodiscard]] Lists lists() const { return {starts_.data(), entries_.data(), words_.first}; }
  [[nodiscard]] std::span<const WordId> list(std::uint32_t number) const { return lists()[number]; }
  [[nodiscard]] bool has_cliques() const { return has_cliques_; }

  // Takes words off the front of `words` until their lists make a run, and returns it.
  [[gnu::always_inline]] std::span<const WordId> copy_run(std::span<const WordId>& words,
                                                          Run& room) const {
    const Lists all = lists();
    const std::span<const WordId> sources = words;
    std::size_t size = 0;
    std::size_t taken = 0;
    for (; taken < sources.size() && size < kRun; ++taken) {
      const std::span<const WordId> list = all[sources[taken]];
      if (list.size() > kReadAhead) [[unlikely]] {
        if (size + list.size() > room.size() && size > 0) break;
        if (list.size() > room.size()) {
          words = sources.subspan(taken + 1);
          return list;
        }
        std::copy(list.begin(), list.end(), &room[size]);
      } else {
        std::memcpy(&room[size], list.data(),
                    kReadAhead * sizeof(WordId));  // One size, so no loop.
      }
      size += list.size();
    }
    words = sources.subspan(taken);
    return {room.data(), size};
  }

  [[nodiscard]] bool ends_with_clique(std::span<const WordId> entries) const {
    return has_cliques_ && !entries.empty() && entries.back() >= words_.end();
  }

 private:
  WordRange words_;
  bool has_cliques_ = false;
  std::vector<std::uint32_t> starts_;
  std::vector<WordId> entries_;
};

}  // namespace wordladder::detail
