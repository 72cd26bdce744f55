#include "language/ready_list.hpp"

#include <unordered_map>
#include <unordered_set>

#include "language/built_in.hpp"
#include "text/word_patterns.hpp"

namespace wordladder::detail {

std::size_t add_ready_list(const Language& language, const ReadOptions& options,
                           LexiconBuilder& builder) {
  const Vocabulary wanted = ready_vocabulary(options);
  std::size_t added = 0;
  const auto add = [&](const Limb* key, std::size_t letters, unsigned value) {
    const Rating rating(value);
    if (rating.vocabulary > wanted || (options.letters != 0 && letters != options.letters)) return;
    const bool is_withheld = rating.is_offensive && !options.allow_offensive && !options.clean;
    builder.add(key, letters, rating.rarity + (is_withheld ? LexiconBuilder::kWithheld : 0));
    added += is_withheld ? 0 : 1;
  };
  builder.mark_ranked();
  for (const std::string_view kind : {"words", "rare"}) {
    if (kind == "rare" && wanted != Vocabulary::large) break;
    if (language.is_respelt_by(options.folding)) {
      language.for_each_word(kind, 0, [&](const std::string& text, unsigned value) {
        const Spelling word = spell_word(text, options.folding);
        add(builder.pack(word).data(), word.size(), value);
      });
      continue;
    }
    const auto codes = language.codes(std::bind_front(&LexiconBuilder::intern, &builder));
    for (const std::string_view run : language.runs(kind, options.letters)) {
      if (options.letters != 0) builder.reserve(options.letters, run.size() / 3);
      language.for_each_key(run, builder.packing(), codes, add);
    }
  }
  return added;
}

namespace {

void mark_as(const Language& language, Lexicon& words) {
  if (!words.folding().keep_case && !language.is_respelt_by(words.folding())) {
    const std::size_t only = words.table(words.longest()).first == 0 ? words.longest() : 0;
    const auto codes = language.codes(std::bind_front(&Lexicon::code_of, &words));
    for (const std::string_view run : language.runs("marks", only)) {
      language.for_each_key(run, words.packing(), codes, [&](auto key, auto letters, auto grade) {
        const WordId id = words.find(key, letters);
        if (id != kNoWord) words.set_mark(id, mark_of_grade(grade));
      });
    }
    return;
  }
  // With this folding, several listed words may be spellings of one marked word. So each listed
  // word is looked up among the marks.
  Folding caseless = words.folding();
  caseless.keep_case = false;
  std::unordered_map<std::string, Mark> marks;
  language.for_each_word("marks", 0, [&](const std::string& text, unsigned grade) {
    Mark& worst = marks[spell(text, caseless).text];
    worst = std::max(worst, mark_of_grade(grade));
  });
  for (WordId id = 0; id < words.size(); ++id) {
    const auto found = marks.find(spell(words.text(id), caseless).text);
    if (found != marks.end()) words.set_mark(id, found->second);
  }
}

void mark_coarse_words(Lexicon& words) {
  words.mark_by([patterns = std::make_shared<Lazy<WordPatterns>>()](const std::string& word) {
    const auto make = [] { return WordPatterns(built_in_text(kUnknownLanguagePart)); };
    return patterns->get(make).matches(spell(word, {}).text) ? Mark::offensive : Mark::none;
  });
}

}  // namespace

void apply_marks(const Origin& origin, Lexicon& words) {
  if (!origin.language) return mark_coarse_words(words);
  mark_as(*origin.language, words);
  if (origin.clean) words.drop_if([&](WordId id) { return words.mark(id) != Mark::none; });
}

void drop_spellings_of(Country country, const Language& language, Lexicon& words) {
  std::unordered_set<WordId> unwanted;
  for (const std::string_view word : language.countries().values_of(to_string(country)))
    unwanted.insert(words.term(word).id);
  words.drop_if([&](WordId id) { return unwanted.contains(id); });
}

}  // namespace wordladder::detail
