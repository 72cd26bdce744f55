// As in `ChangeIndex`, the positions are dealt into parts, and two neighbours agree outside one
// part. Nothing is looked up later, so no index is built. Each word is merely chained to the last
// one before it that seems to agree with it, and is compared with all of its chain. A part whose
// chains grow long is dealt in two again.
#include "graph/changes.hpp"

#include <numeric>

#include "base/system/processor.hpp"
#include "graph/mask_index.hpp"

namespace wordladder::detail {
namespace {

// `Stride` is the limbs in a key: a constant for the usual sizes, so that loops over them vanish.
template <class Stride>
class ChangeLister {
 public:
  ChangeLister(const WordTable& table, Stride stride, Packing packing, CliqueList& cliques)
      : table_(table),
        stride_(stride),
        packing_(packing),
        cliques_(cliques),
        shift_(static_cast<unsigned>(std::countl_zero(Limb{table.size} * 3 / 2 | 1))),
        links_(table.size + 1) {}

  // Lists the changes at every `gap`th position from `first` on.
  void list_part(std::size_t first, std::size_t gap) {
    if (first >= table_.letters) return;
    std::vector<Limb> mask(stride_, ~Limb{0});
    for (std::size_t p = first; p < table_.letters; p += gap) packing_.set(mask.data(), p, 0);
    bool is_short = false;
    with_best_instructions([&] {
      is_short = chain(mask.data());
      if (is_short) compare_along_chains(mask.data());
    });
    if (is_short) return;
    if (first + gap < table_.letters) {
      list_part(first, 2 * gap);
      list_part(first + gap, 2 * gap);
      return;
    }
    // The part has one position, so its buckets are cliques.
    MaskIndex index(table_, std::move(mask));
    CliqueCounter unused = 0;
    index.fill();
    index.make_cliques(unused);
    index.list_cliques(cliques_);
  }

 private:
  // Words are numbered from 1 here, and 0 ends a chain.
  struct Link {
    std::uint32_t earlier = 0;
    std::uint32_t chain_size = 0;
  };
  struct Pair {
    std::uint32_t word;
    std::uint32_t earlier;
  };

  static constexpr std::uint32_t kWordsAtOnce = 256;

  // Returns false if comparing along the chains would take longer than dealing the part in two.
  bool chain(const Limb* mask) {
    constexpr std::uint64_t kMostPerWord = 4;
    last_.assign(std::size_t{1} << (64 - shift_), 0);
    std::uint32_t* const last = last_.data();
    Link* const links = links_.data();
    const Limb* key = table_.keys.data();
    std::array<std::uint32_t*, kWordsAtOnce> slots;  // NOLINT(*-member-init): written, then read
    std::uint64_t comparisons = 0;
    for (std::uint32_t begin = 1, size = table_.size; begin <= size; begin += kWordsAtOnce) {
      const std::uint32_t end = std::min(begin + kWordsAtOnce, size + 1);
      // Each loop fetches what the next will need, so that none waits for memory.
      for (std::uint32_t word = begin, shift = shift_; word < end; ++word, key += stride_) {
        slots[word - begin] = &last[slot_of(key, mask, stride_, shift)];
        __builtin_prefetch(slots[word - begin]);
      }
      for (std::uint32_t word = begin; word < end; ++word) {
        links[word].earlier = std::exchange(*slots[word - begin], word);
        __builtin_prefetch(&links[links[word].earlier]);
      }
      for (std::uint32_t word = begin; word < end; ++word) {
        const std::uint32_t before = links[links[word].earlier].chain_size;
        links[word].chain_size = before + 1;
        comparisons += before;
      }
      if (comparisons > kMostPerWord * size) return false;
    }
    return true;
  }

  // A block of words goes down its chains together. Every loop is then a long one, and has no
  // branch to mispredict: each pair is written out, and counted only if it is wanted.
  void compare_along_chains(const Limb* mask) {
    const Link* const links = links_.data();
    std::array<Pair, kWordsAtOnce> live;   // NOLINT(*-member-init): written before it is read
    std::array<Pair, kWordsAtOnce> found;  // NOLINT(*-member-init): likewise
    for (std::uint32_t begin = 1; begin <= table_.size; begin += kWordsAtOnce) {
      const std::uint32_t end = std::min(begin + kWordsAtOnce, table_.size + 1);
      std::size_t size = 0;
      const auto go_on = [&](std::uint32_t word, std::uint32_t from) {
        const std::uint32_t earlier = links[from].earlier;
        live[size] = {word, earlier};
        size += std::size_t{earlier != 0};
        __builtin_prefetch(&links[earlier]);
        __builtin_prefetch(key_of(std::max(earlier, 1U)));
      };
      for (std::uint32_t word = begin; word < end; ++word) go_on(word, word);
      while (size > 0) {
        std::size_t changes = 0;
        for (const Pair pair : std::span(live).first(std::exchange(size, 0))) {
          found[changes] = pair;
          changes += std::size_t{is_change(pair, mask)};
          go_on(pair.word, pair.earlier);
        }
        for (const Pair pair : std::span(found).first(changes))
          cliques_.pairs.push_back({table_.first + pair.earlier - 1, table_.first + pair.word - 1});
      }
    }
  }

  [[nodiscard]] const Limb* key_of(std::uint32_t word) const {
    return table_.keys.data() + std::size_t{word - 1} * stride_;
  }

  // Whether the words differ in just one letter, and that lies in the part.
  [[nodiscard]] bool is_change(Pair pair, const Limb* mask) const {
    const Limb* const one = key_of(pair.word);
    const Limb* const other = key_of(pair.earlier);
    Limb anywhere = 0;
    Limb outside = 0;
    unsigned limbs = 0;
    for (std::size_t i = 0; i < stride_; ++i) {
      const Limb difference = one[i] ^ other[i];
      anywhere |= difference;
      outside |= difference & mask[i];
      limbs += unsigned{difference != 0};
    }
    return (unsigned{limbs == 1} & unsigned{outside == 0} &
            unsigned{packing_.is_one_letter(anywhere)}) != 0;
  }

  const WordTable& table_;
  const Stride stride_;
  const Packing packing_;
  CliqueList& cliques_;
  const unsigned shift_;
  std::vector<std::uint32_t> last_;  // By slot.
  std::vector<Link> links_;          // By word.
};

}  // namespace

void list_changes(const WordTable& table, Packing packing, CliqueList& cliques) {
  with_stride(table.stride, [&](auto stride) {
    ChangeLister lister(table, stride, packing, cliques);
    lister.list_part(0, 2);
    lister.list_part(1, 2);
  });
}

}  // namespace wordladder::detail
