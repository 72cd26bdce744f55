#include "wordladder/dictionary.hpp"

#include "graph/word_graph.hpp"
#include "list/reader.hpp"

namespace wordladder {

using detail::WordId;

Dictionary Dictionary::read(const std::vector<Source>& sources, const ReadOptions& options) {
  detail::Reading reading = detail::read_sources(sources, options);
  return Dictionary(std::make_shared<Impl>(std::move(reading.lexicon), std::move(reading.reports)));
}

Dictionary Dictionary::load(const std::string& path, const ReadOptions& options) {
  return read({Source::file(path)}, options);
}

Dictionary Dictionary::from_words(std::vector<std::string> words, const ReadOptions& options) {
  return read({Source::words(std::move(words))}, options);
}

Dictionary Dictionary::english(Vocabulary vocabulary) {
  ReadOptions options;
  options.vocabulary = vocabulary;
  return read({Source::english()}, options);
}

std::size_t Dictionary::size() const { return impl_->graph.words().size(); }
bool Dictionary::knows_familiarity() const { return impl_->graph.words().ranked(); }
Folding Dictionary::folding() const { return impl_->graph.words().folding(); }
const std::vector<ReadReport>& Dictionary::reports() const { return impl_->reports; }

bool Dictionary::contains(std::string_view word) const {
  return detail::spell(word, folding()).size() > 0 && impl_->graph.words().term(word).listed();
}

std::optional<Vocabulary> Dictionary::vocabulary_of(std::string_view word) const {
  if (!knows_familiarity() || !contains(word)) return std::nullopt;
  const detail::Lexicon& words = impl_->graph.words();
  const detail::Rarity rarity = words.rarity(words.term(word).id);
  if (rarity <= detail::kEveryday) return Vocabulary::everyday;
  return rarity <= detail::kStandard ? Vocabulary::standard : Vocabulary::large;
}

void Dictionary::for_each_word(const std::function<void(const std::string&)>& visit,
                               std::size_t letters) const {
  const detail::Lexicon& words = impl_->graph.words();
  const WordId end = letters == 0 ? words.size() : words.table(letters).end();
  for (WordId id = words.table(letters).first; id < end; ++id) visit(words.text(id));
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
    return std::make_unique<std::string>(digits);
  });
}

}  // namespace wordladder
