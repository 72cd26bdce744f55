// Unpacks the built-in list. Its words were checked when it was generated.
#include "read/english_data.hpp"
#include "read/formats.hpp"

namespace wordladder::detail {

std::string read_english(const ReadOptions& options, LexiconBuilder& builder, ReadReport& report) {
  const Rarity ceiling = ceiling_of(options.vocabulary.value_or(Vocabulary::standard));
  const Packing packing = builder.packing();
  builder.mark_ranked();
  const std::string_view data = english_words(options.letters);
  if (options.letters != 0) builder.reserve(options.letters, data.size() / 3);
  KeyBuffer key{};
  std::size_t letters = 0;
  for (const char* at = data.data(); at != data.data() + data.size();) {
    for (char dropped = *at++; dropped > 0 && letters > 0; --dropped)
      packing.set(key.data(), --letters, kNoLetter);
    while (is_ascii(*at)) packing.set(key.data(), letters++, static_cast<Code>(*at++));
    const Rarity rarity = rarity_of_level(static_cast<unsigned char>(*at++) - kLevelMark);
    if (rarity > ceiling || (options.letters != 0 && letters != options.letters)) continue;
    builder.add(key.data(), letters, rarity);
    ++report.accepted;
  }
  return "built in, from SCOWL";
}

}  // namespace wordladder::detail
