// Unpacks the built-in list. Its words were checked when it was generated.
#include "list/english_data.hpp"
#include "list/formats.hpp"

namespace wordladder::detail {

std::string read_english(const ReadOptions& options, LexiconBuilder& builder, ReadReport& report) {
  const Rarity ceiling = ceiling_of(options.vocabulary.value_or(Vocabulary::standard));
  const Packing packing = builder.packing();
  builder.mark_ranked();
  for (std::size_t letters = 1; letters <= kMaxLetters; ++letters) {
    const std::string_view data = english_words(letters);
    if (data.empty() || (options.letters != 0 && letters != options.letters)) continue;
    builder.reserve(letters, data.size() / 3);
    KeyBuffer key{};
    for (std::size_t at = 0; at < data.size();) {
      const Rarity rarity = rarity_of_level(static_cast<unsigned char>(data[at++]));
      for (std::size_t p = static_cast<unsigned char>(data[at++]); p < letters; ++p) {
        packing.set(key.data(), p, static_cast<Code>(data[at++]));
      }
      if (rarity > ceiling) continue;
      builder.add(key.data(), letters, rarity);
      ++report.accepted;
    }
  }
  return "built in, from SCOWL";
}

}  // namespace wordladder::detail
