// Unpacks the built-in list. Its words were checked when it was generated.
#include "words/english.hpp"

#include "text/ascii.hpp"
#include "words/lexicon_builder.hpp"

namespace wordladder::detail {

std::string read_english(const ReadOptions& options, LexiconBuilder& builder, ReadReport& report) {
  const Rarity ceiling = ceiling_of(options.vocabulary.value_or(Vocabulary::standard));
  const bool respelt = !options.folding.digraphs.empty();
  const Packing packing = builder.packing();
  builder.mark_ranked();
  const std::string_view data = english_words(respelt ? 0 : options.letters);
  if (options.letters != 0) builder.reserve(options.letters, data.size() / 3);
  KeyBuffer key{};
  std::size_t letters = 0;
  for (const char* at = data.data(); at != data.data() + data.size();) {
    for (char dropped = *at++; dropped > 0 && letters > 0; --dropped)
      packing.set(key.data(), --letters, kNoLetter);
    while (is_ascii(*at)) packing.set(key.data(), letters++, static_cast<Code>(*at++));
    const Rarity rarity = rarity_of_level(static_cast<unsigned char>(*at++) - kLevelMark);
    if (rarity > ceiling || (!respelt && options.letters != 0 && letters != options.letters))
      continue;
    if (respelt) {
      std::string text;
      for (std::size_t p = 0; p < letters; ++p)
        text += static_cast<char>(packing.get(key.data(), p));
      const Spelling word = spell(text, options.folding);
      if (options.letters != 0 && word.size() != options.letters) continue;
      builder.add(builder.pack(word).data(), word.size(), rarity);
    } else {
      builder.add(key.data(), letters, rarity);
    }
    ++report.accepted;
  }
  return "built in, from SCOWL";
}

}  // namespace wordladder::detail
