#include "dictionary.hpp"

#include "read/reader.hpp"
#include "words/lexicon_builder.hpp"

namespace wordladder {

using detail::WordId;

Dictionary Dictionary::read(const std::vector<Source>& sources, const ReadOptions& options) {
  detail::Reading reading = detail::read_sources(sources, options);
  return Dictionary(std::make_shared<Impl>(std::move(reading.lexicon), std::move(reading.reports)));
}

Dictionary detail::unsorted_dictionary(std::vector<std::string> words) {
  Reading reading = read_sources({Source::words(std::move(words))}, {.keep_punctuation = true},
                                 std::nullopt, WordOrder::as_given);
  return Access::wrap<Dictionary>(
      std::make_shared<Dictionary::Impl>(std::move(reading.lexicon), std::move(reading.reports)));
}

Dictionary Dictionary::load(const std::string& path, const ReadOptions& options) {
  return read({Source::file(path)}, options);
}

Dictionary Dictionary::from_words(std::vector<std::string> words, const ReadOptions& options) {
  return read({Source::words(std::move(words))}, options);
}

Dictionary Dictionary::english(Vocabulary vocabulary) {
  return read({Source::english()}, {.vocabulary = vocabulary});
}

Dictionary Dictionary::from_rarities(const std::vector<std::string>& words,
                                     const std::vector<std::uint32_t>& rarities, Folding folding) {
  if (!rarities.empty() && rarities.size() != words.size())
    throw Error("there must be one rarity for each word.");
  detail::LexiconBuilder builder(folding);
  if (!rarities.empty()) builder.mark_ranked();
  for (std::size_t i = 0; i < words.size(); ++i) {
    const detail::Rarity rarity = rarities.empty() ? detail::kUnranked : rarities[i];
    const detail::Spelling word = detail::spell_word(words[i], folding);
    builder.add(builder.pack(word).data(), word.size(), std::clamp(rarity, 1U, detail::kUnranked));
  }
  detail::WorkMeter meter;
  return Dictionary(
      std::make_shared<Impl>(std::move(builder).finish(meter), std::vector<ReadReport>()));
}

std::size_t Dictionary::size() const { return impl_->graph.words().size(); }
bool Dictionary::knows_familiarity() const { return impl_->graph.words().ranked(); }
Folding Dictionary::folding() const { return impl_->graph.words().folding(); }
const std::vector<ReadReport>& Dictionary::reports() const { return impl_->reports; }

bool Dictionary::contains(std::string_view word) const {
  return detail::spell(word, folding()).size() > 0 && impl_->graph.words().term(word).listed();
}

std::optional<std::uint32_t> Dictionary::rarity_of(std::string_view word) const {
  if (!knows_familiarity() || !contains(word)) return std::nullopt;
  return impl_->graph.words().rarity(impl_->graph.words().term(word).id);
}

std::optional<double> Dictionary::familiarity_of(std::string_view word) const {
  const std::optional<detail::Rarity> rarity = rarity_of(word);
  if (!rarity) return std::nullopt;
  return 1 - static_cast<double>(*rarity) / detail::kUnranked;
}

std::optional<Vocabulary> Dictionary::vocabulary_of(std::string_view word) const {
  const std::optional<detail::Rarity> rarity = rarity_of(word);
  if (!rarity) return std::nullopt;
  if (rarity <= detail::kEveryday) return Vocabulary::everyday;
  return rarity <= detail::kStandard ? Vocabulary::standard : Vocabulary::large;
}

void Dictionary::for_each_word(const std::function<void(const std::string&)>& visit,
                               std::size_t letters) const {
  const detail::Lexicon& words = impl_->graph.words();
  const detail::WordRange range =
      letters == 0 ? words.all() : detail::WordRange(words.table(letters));
  for (WordId id = range.first; id < range.end(); ++id) visit(words.text(id));
}

// FNV-1a over the words, each followed by a line feed. Saved puzzles depend on this staying so.
std::string Dictionary::fingerprint() const {
  return impl_->fingerprint.get([this] {
    std::uint64_t hash = 0xcbf29ce484222325;
    const auto mix = [&](char c) { hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3; };
    for_each_word([&](const std::string& word) {
      for (const char c : word) mix(c);
      mix('\n');
    });
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[(hash >> shift) & 15];
    return digits;
  });
}

}  // namespace wordladder
