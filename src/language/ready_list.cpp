#include "language/ready_list.hpp"

#include <unordered_map>

namespace wordladder::detail {

std::size_t add_ready_list(const Language& language, const ReadOptions& options,
                           LexiconBuilder& builder) {
  const Vocabulary wanted = ready_vocabulary(options);
  std::size_t added = 0;
  const auto add = [&](const Limb* key, std::size_t letters, unsigned value) {
    const Rating rating(value);
    if (rating.vocabulary > wanted || (options.letters != 0 && letters != options.letters)) return;
    builder.add(key, letters, rating.rarity);
    ++added;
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

void apply_marks(const Language& language, Lexicon& words) {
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
  // Several words may be spellings of a marked one, so each is looked up in turn.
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

}  // namespace wordladder::detail
