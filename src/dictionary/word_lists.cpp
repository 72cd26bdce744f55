#include "wordladder/word_lists.hpp"

#include "base/access.hpp"
#include "base/lock_free.hpp"
#include "language/language.hpp"
#include "read/input.hpp"
#include "read/reader.hpp"

namespace wordladder {

struct WordLists::Impl {
  // Indexed by vocabulary, and then by word length. The last vocabulary is "none chosen", and
  // length 0 is all lengths.
  using Readings = std::array<std::array<detail::Lazy<Dictionary>, kMaxLetters + 1>, 5>;

  [[nodiscard]] bool has_ready_list() const { return detail::ready_list_of(sources) != nullptr; }

  std::vector<Source> sources;
  ReadOptions options;
  // The second are for players, where only they have both countries' spellings.
  std::shared_ptr<const std::array<Readings, 2>> readings;
};

WordLists::WordLists(std::vector<Source> sources, ReadOptions options) {
  if (const auto language = detail::language_of(sources, options)) {
    if (!options.language.empty() || detail::ready_list_of(sources))
      options.language = language->code();
    options.folding = language->with_accent_rule(options.folding);
  }
  impl_.reset(new Impl{std::move(sources), std::move(options),
                       std::make_shared<std::array<Impl::Readings, 2>>()});
}

const ReadOptions& WordLists::options() const { return impl_->options; }
const std::vector<Source>& WordLists::sources() const { return impl_->sources; }

WordLists WordLists::with(Vocabulary vocabulary) const {
  auto changed = std::make_shared<Impl>(*impl_);
  changed->options.vocabulary = vocabulary;
  return WordLists(std::move(changed));
}

Dictionary WordLists::read(std::size_t letters) const {
  ReadOptions how = options();
  if (how.letters == 0) how.letters = letters;
  if (how.letters > kMaxLetters) return Dictionary::read(impl_->sources, how);  // This throws.
  const Impl::Readings& readings =
      (*impl_->readings)[how.spelling && how.accept_other_spelling ? 1 : 0];
  const auto& own =
      how.vocabulary ? readings[1 + static_cast<int>(*how.vocabulary)] : readings.back();
  for (const auto& by_length : readings) {
    // Without familiarity, every vocabulary gives the same words.
    const Dictionary* known = by_length[how.letters].peek();
    if (known != nullptr && !known->knows_familiarity()) return *known;
  }
  return own[how.letters].get([&] { return Dictionary::read(impl_->sources, how); });
}

Dictionary WordLists::around(const std::vector<std::string>& words, Moves moves) const {
  std::optional<std::size_t> common;
  for (const std::string& word : words) {
    const std::size_t letters = split_letters(word, options().folding).size();
    common = common.value_or(letters) == letters && !moves.resize() ? letters : 0;
  }
  return read(common.value_or(0));
}

Dictionary WordLists::for_advice(const std::vector<std::string>& words, Moves moves) const {
  const bool has_affixes =
      std::any_of(impl_->sources.begin(), impl_->sources.end(),
                  [](auto& source) { return detail::Access::impl(source).affixes.size() > 0; });
  if (!has_affixes || moves.resize()) return read();
  // Progress is reported after a fixed amount of work, so the same lists always get the same
  // advice.
  int reports_left = 32;
  ReadOptions brief = options();
  brief.control.progress = [&](const Progress& progress) {
    return --reports_left > 0 &&
           (!options().control.progress || options().control.progress(progress));
  };
  try {
    return Dictionary::read(impl_->sources, brief);
  } catch (const Cancelled&) {
    if (reports_left > 0) throw;
    return around(words, moves);
  }
}

WordLists WordLists::for_players() const {
  auto wider = std::make_shared<Impl>(*impl_);
  if (impl_->has_ready_list() && !options().vocabulary)
    wider->options.vocabulary = Vocabulary::large;
  wider->options.accept_other_spelling = true;
  return WordLists(std::move(wider));
}

Dictionary WordLists::for_puzzles() const { return for_players().read(); }

std::vector<Vocabulary> WordLists::larger_vocabularies() const {
  const Vocabulary usual = impl_->has_ready_list() ? Vocabulary::standard : Vocabulary::large;
  std::vector larger{Vocabulary::everyday, Vocabulary::standard, Vocabulary::large};
  std::erase_if(larger,
                [&](Vocabulary other) { return other <= options().vocabulary.value_or(usual); });
  return larger;
}

}  // namespace wordladder
