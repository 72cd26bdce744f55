#include "graph/anagram_index.hpp"

#include <algorithm>
#include <array>

namespace wordladder::detail {
namespace {

void sort_letters(const Limb* key, std::size_t letters, Packing packing, Limb* signature) {
  std::array<Code, kMaxLetters> codes;  // NOLINT(*-member-init): filled below
  for (std::size_t p = 0; p < letters; ++p) codes[p] = packing.get(key, p);
  std::sort(codes.begin(), codes.begin() + static_cast<std::ptrdiff_t>(letters));
  packing.pack(signature, letters, [&](std::size_t p) { return codes[p]; });
}

WordTable signatures_of(WordTable table, Packing packing) {
  for (std::size_t at = 0; at < table.keys.size(); at += table.stride) {
    sort_letters(&table.keys[at], table.letters, packing, &table.keys[at]);
  }
  return table;
}

}  // namespace

AnagramIndex::AnagramIndex(const WordTable& table, Packing packing, CliqueCounter& counter)
    : packing_(packing),
      signatures_(signatures_of(table, packing)),
      index_(signatures_, std::vector<Limb>(table.stride, ~Limb{0})) {
  index_.fill();
  index_.make_cliques(counter);
}

void AnagramIndex::neighbors(const Limb* key, WordId self, LinkBuffer& links) const {
  if (self != kNoWord) {
    index_.collect(signatures_.key(self), links);
    std::erase(links.words, self);
    return;
  }
  KeyBuffer signature{};
  sort_letters(key, signatures_.letters, packing_, signature.data());
  index_.collect(signature.data(), links);
}

}  // namespace wordladder::detail
