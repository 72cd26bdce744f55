#include "dictionary/dictionary.hpp"

#include "language/ready_list.hpp"
#include "read/input.hpp"
#include "words/frequencies.hpp"

namespace wordladder {
namespace {

using detail::WordId;

Dictionary dictionary_of(detail::Reading reading) {
  return detail::Access::wrap<Dictionary>(std::make_shared<Dictionary::Impl>(std::move(reading)));
}

using detail::kUnranked;
using detail::LexiconBuilder;
using detail::RatedWords;

// Builds a dictionary of `words` less those `excluded`. A word of `withheld` is withheld unless it
// is among `words` too.
Dictionary rated_dictionary(const RatedWords& words, bool ranked, Folding folding,
                            const detail::Origin& origin, const RatedWords& withheld,
                            const RatedWords& excluded = {}) {
  LexiconBuilder builder(folding);
  if (ranked) builder.mark_ranked();
  const auto add = [&](const std::string& text, detail::Rarity rarity) {
    const detail::Spelling word = detail::spell_word(text, folding);
    builder.add(builder.pack(word).data(), word.size(), rarity);
  };
  for (const auto& [text, rarity] : words) add(text, std::max(rarity, 1U));
  for (const auto& [text, rarity] : withheld)
    add(text, std::clamp(rarity, 1U, detail::kRarest) + LexiconBuilder::kWithheld);
  for (const auto& entry : excluded) add(entry.first, LexiconBuilder::kExcluded);
  detail::WorkMeter meter;
  detail::Lexicon lexicon = std::move(builder).finish(meter);
  apply_marks(origin, lexicon);
  return dictionary_of({std::move(lexicon), {}, origin});
}

Dictionary extended(const Dictionary& dictionary, RatedWords more, const detail::Origin& origin,
                    const RatedWords& excluded = {}) {
  const detail::Lexicon& listed = detail::words_of(dictionary);
  for (WordId id = 0; id < listed.size(); ++id)
    more.emplace_back(listed.text(id), listed.rarity(id));
  return rated_dictionary(more, listed.ranked(), listed.folding(), origin, listed.withheld(),
                          excluded);
}

// Lists some withheld words. The result still knows which words were excluded, since a calendar
// needs them.
Dictionary with_withheld_listed(const Dictionary& dictionary, RatedWords to_list,
                                const detail::Origin& origin) {
  const RatedWords excluded = detail::words_of(dictionary).excluded();
  to_list.insert(to_list.end(), excluded.begin(), excluded.end());
  return extended(dictionary, std::move(to_list), origin, excluded);
}

}  // namespace

Dictionary Dictionary::read(const std::vector<Source>& sources, const ReadOptions& options) {
  return dictionary_of(detail::read_sources(sources, options));
}

Dictionary detail::dictionary_of_strings(std::span<const std::string> words, WordOrder order) {
  return dictionary_of(read_sources({Access::wrap<Source>(SourceData::of_strings(words))},
                                    {.keep_punctuation = true}, std::nullopt, order));
}

Dictionary detail::with_words(const Dictionary& dictionary, RatedWords more) {
  return more.empty() ? dictionary : extended(dictionary, std::move(more), origin_of(dictionary));
}

Dictionary detail::with_named(const Dictionary& dictionary, const std::vector<std::string>& named) {
  const Lexicon& words = words_of(dictionary);
  RatedWords to_list;
  for (const std::string& word : named) {
    if (const auto* entry = words.find_withheld(word)) to_list.push_back(*entry);
  }
  return to_list.empty()
             ? dictionary
             : with_withheld_listed(dictionary, std::move(to_list), origin_of(dictionary));
}

Dictionary detail::with_named(const Dictionary& dictionary, const Rules& rules) {
  std::vector<std::string> named = rules.via;
  named.insert(named.end(), rules.pattern.begin(), rules.pattern.end());
  return with_named(dictionary, named);
}

Dictionary detail::with_offensive(const Dictionary& dictionary) {
  const RatedWords& withheld = words_of(dictionary).withheld();
  Origin origin = origin_of(dictionary);
  origin.allow_offensive = true;
  return withheld.empty() ? dictionary : with_withheld_listed(dictionary, withheld, origin);
}

Dictionary detail::with_rarer_words(const Dictionary& listed,
                                    const std::vector<std::string>& words) {
  Dictionary dictionary = with_named(listed, words);
  const Origin& origin = origin_of(dictionary);
  if (!origin.ready || origin.has_exclusions) return dictionary;
  RatedWords rarer;
  for (const std::string& word : words) {
    if (dictionary.contains(word) || (origin.clean && dictionary.mark_of(word) != Mark::none))
      continue;
    const std::optional<Rating> rating = origin.language->rating_of(word);
    if (rating && rating->vocabulary > origin.ready) rarer.emplace_back(word, rating->rarity);
  }
  return with_words(dictionary, std::move(rarer));
}

namespace detail {
namespace {

// `dictionary` without the words that a smaller or a clean `origin` leaves out.
Dictionary within(const Dictionary& dictionary, const Origin& origin) {
  const Rarity ceiling = ceiling_of(origin.ready.value_or(Vocabulary::large));
  Lexicon words = words_of(dictionary);
  words.drop_if([&](WordId id) {
    if (origin.clean && words.mark(id) != Mark::none) return true;
    if (words.rarity(id) == kUnranked) return false;  // The user added it.
    return words.rarity(id) > ceiling || (origin.ready == Vocabulary::children &&
                                          !origin.language->is_for_children(words.text(id)));
  });
  RatedWords withheld = words.withheld();
  std::erase_if(withheld, [&](const auto& word) { return origin.clean || word.second > ceiling; });
  words.set_withheld(std::move(withheld));
  return dictionary_of({std::move(words), {}, origin});
}

}  // namespace
}  // namespace detail

Dictionary detail::narrowed(const Dictionary& dictionary, Vocabulary vocabulary, bool clean) {
  Origin origin = origin_of(dictionary);
  if (!origin.ready || (origin.ready <= vocabulary && (origin.clean || !clean))) return dictionary;
  origin.ready = std::min(*origin.ready, vocabulary);
  origin.clean |= clean;
  const int larger = static_cast<int>(*origin.ready) - static_cast<int>(Vocabulary::children);
  const std::size_t place = static_cast<std::size_t>(larger) * 2 + (origin.clean ? 1 : 0);
  return Access::impl(dictionary).narrower.at(place).get([&] {
    return within(dictionary, origin);
  });
}

bool detail::is_known(const Dictionary& dictionary, std::string_view word) {
  return dictionary.contains(word) ||
         (is_ready(dictionary) && origin_of(dictionary).language->rating_of(word));
}

unsigned detail::traits_of(const Dictionary& dictionary, WordId id) {
  const Origin& origin = origin_of(dictionary);
  if (!origin.language_is_stated) return 0;
  const Lexicon& words = words_of(dictionary);
  const bool is_respelt = origin.language->is_respelt_by(words.folding());
  const WordRange range = is_respelt ? words.all() : WordRange(words.table_of(id));
  const std::size_t letters = is_respelt ? 0 : words.table_of(id).letters;
  const auto& by_letters = Access::impl(dictionary).traits.get([&] {
    return std::vector<Lazy<WordMap<std::uint8_t>>>(words.longest() + 1);
  });
  return by_letters[letters].get([&] {
    WordMap<std::uint8_t> all(range);
    origin.language->for_each_with_traits(letters, [&](const std::string& word, unsigned traits) {
      if (const WordId found = words.term(word).id; range.holds(found)) all[found] |= traits;
    });
    return all;
  })[id];
}

bool detail::is_foreign(const Dictionary& dictionary, WordId id) {
  const Origin& origin = origin_of(dictionary);
  return origin.spelling &&
         (traits_of(dictionary, id) & trait_of(other_than(*origin.spelling))) != 0;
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

Dictionary Dictionary::ready(std::string_view language, Vocabulary vocabulary) {
  return read({Source::ready(language)}, {.vocabulary = vocabulary});
}

Dictionary Dictionary::from_rarities(const std::vector<std::string>& words,
                                     const std::vector<std::uint32_t>& rarities, Folding folding,
                                     const Provenance& provenance) {
  if (!rarities.empty() && rarities.size() != words.size())
    throw Error("there must be one rarity for each word.");
  RatedWords rated = provenance.excluded;
  for (std::size_t i = 0; i < words.size(); ++i)
    rated.emplace_back(words[i], rarities.empty() ? kUnranked : std::min(rarities[i], kUnranked));
  detail::Origin origin{
      detail::language_of({}, {.language = provenance.language, .clean = provenance.clean}),
      !provenance.language.empty(),
      provenance.language.empty() ? std::nullopt : provenance.ready,
      provenance.clean,
      provenance.allow_offensive,
      provenance.has_exclusions,
      provenance.spelling};
  if (origin.language) folding = origin.language->with_accent_rule(folding);
  const auto frequencies = std::make_shared<detail::Frequencies>(folding);
  for (const auto& [word, figure] : provenance.frequencies)
    frequencies->add(word, figure, kUnranked);
  if (!frequencies->empty()) origin.frequencies = frequencies;
  return rated_dictionary(rated, !rarities.empty() || !provenance.withheld.empty(), folding, origin,
                          provenance.withheld, provenance.excluded);
}

Provenance Dictionary::provenance() const {
  const detail::Origin& origin = impl_->origin;
  const detail::Lexicon& words = impl_->graph.words();
  Provenance whole{language(),       origin.ready,           origin.clean,    origin.has_exclusions,
                   words.excluded(), origin.allow_offensive, words.withheld()};
  whole.spelling = origin.spelling;
  for (WordId id = 0; origin.frequencies && id < words.size(); ++id) {
    if (const auto figure = origin.frequencies->of(words.text(id)))
      whole.frequencies.emplace_back(words.text(id), *figure);
  }
  return whole;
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
  return 1 - static_cast<double>(*rarity) / kUnranked;
}

bool Dictionary::knows_frequencies() const { return impl_->origin.frequencies != nullptr; }

std::optional<double> Dictionary::frequency_of(std::string_view word) const {
  return knows_frequencies() && contains(word) ? impl_->origin.frequencies->of(word) : std::nullopt;
}

std::string Dictionary::language() const {
  return impl_->origin.language_is_stated ? impl_->origin.language->code() : "";
}

Mark Dictionary::mark_of(std::string_view word) const {
  if (!impl_->origin.language) return Mark::none;
  const detail::Lexicon& words = impl_->graph.words();
  return contains(word) ? words.mark(words.term(word).id) : impl_->origin.language->mark_of(word);
}

std::string Dictionary::base_of(std::string_view word) const {
  const std::string base = language().empty() ? "" : impl_->origin.language->base_of(word);
  return normalize(base.empty() ? word : base, folding());
}

std::string Dictionary::written(std::string_view word) const {
  const std::string played = normalize(word, folding());
  return language().empty() ? played : impl_->origin.language->written(played);
}

std::optional<WordDetails> Dictionary::details_of(std::string_view word) const {
  if (!contains(word)) return std::nullopt;
  WordDetails details{
      normalize(word, folding()), std::nullopt, familiarity_of(word), mark_of(word), "",
      frequency_of(word)};
  if (const auto rarity = rarity_of(word))
    details.vocabulary = detail::smallest_vocabulary(*rarity);
  const auto& language = impl_->origin.language;
  if (!impl_->origin.language_is_stated) return details;
  details.base = base_of(word);
  if (details.vocabulary == Vocabulary::everyday && language->is_for_children(word))
    details.vocabulary = Vocabulary::children;
  return details;
}

void Dictionary::for_each_word(const std::function<void(const std::string&)>& visit,
                               std::size_t letters) const {
  const detail::Lexicon& words = impl_->graph.words();
  const detail::WordRange range =
      letters == 0 ? words.all() : detail::WordRange(words.table(letters));
  for (WordId id = range.first; id < range.end(); ++id) visit(words.text(id));
}

// FNV-1a over the words, each followed by a line feed. Saved puzzles hold the result, so it must
// not change.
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
