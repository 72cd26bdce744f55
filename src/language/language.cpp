#include "language/language.hpp"

#include "language/built_in.hpp"
#include "text/spelling.hpp"

namespace wordladder {
namespace detail {
namespace {

std::string_view past_magic(std::string_view file, const std::string& where) {
  if (!file.starts_with(kLanguageMagic) || file == kLanguageMagic) throw damaged(where);
  return file.substr(kLanguageMagic.size());
}

}  // namespace

std::string_view built_in_text(std::string_view part) {
  const std::string where = "the built-in list";
  return Archive(past_magic(built_in_language(), where), where)[part];
}

template <class Wanted>
void Language::for_each_wanted(std::string_view kind, std::size_t letters, Wanted wanted,
                               const WordVisit& visit) const {
  const Packing bytes = Packing::for_largest(kTopBit);
  Codes places{};  // Maps each letter's number to its index in `alphabet_`.
  std::iota(places.begin() + 1, places.begin() + 1 + std::ssize(alphabet_), 0);
  std::string text;
  for (const std::string_view run : runs(kind, letters)) {
    for_each_key(run, bytes, places, [&](const Limb* key, std::size_t size, unsigned value) {
      if (!wanted(size, value)) return;
      text.clear();
      for (std::size_t p = 0; p < size; ++p) text += alphabet_[bytes.get(key, p)];
      visit(text, value);
    });
  }
}

Language::Language(std::string code, Bytes file, std::string where, TableSource separate_tables)
    : code_(std::move(code)),
      file_(std::move(file)),
      where_(std::move(where)),
      separate_tables_(std::move(separate_tables)),
      parts_(past_magic(file_.view, where_), where_),
      alphabet_(pieces(parts_["letters"], " ")),
      accent_rule_{.ignore_accents = parts_.find("drop-accents") != nullptr,
                   .keep_letters = LetterSet(parts_["keep-letters"])} {
  if (alphabet_.empty() || alphabet_.size() >= kTopBit) throw damaged(where_);
}

Folding Language::with_accent_rule(Folding folding) const {
  if (folding.ignore_accents || !accent_rule_.ignore_accents) return folding;
  folding.ignore_accents = true;
  folding.keep_letters = accent_rule_.keep_letters;
  return folding;
}

bool Language::is_respelt_by(const Folding& folding) const {
  const bool keeps_the_same = folding.ignore_accents == accent_rule_.ignore_accents &&
                              folding.keep_letters.text() == accent_rule_.keep_letters.text();
  return !folding.digraphs.empty() || (!keeps_the_same && !is_ascii(alphabet_.back()[0]));
}

std::string Language::typed(std::string_view word) const { return spell(word, accent_rule_).text; }

std::optional<Rating> Language::rating_of(std::string_view word) const {
  std::optional<unsigned> value = value_of("words", word);
  if (!value) value = value_of("rare", word);
  return value ? std::optional(Rating(*value)) : std::nullopt;
}

Mark Language::mark_of(std::string_view word) const {
  return mark_of_grade(value_of("marks", word).value_or(0));
}

bool Language::is_for_children(std::string_view word) const {
  if (!has_children()) return false;
  const std::vector<std::string>& children = children_.get([&] {
    std::vector<std::string> words;
    const auto is_wanted = [](std::size_t, unsigned value) {
      return Rating(value).vocabulary == Vocabulary::children;
    };
    for_each_wanted("words", 0, is_wanted,
                    [&](const std::string& text, unsigned) { words.push_back(text); });
    std::sort(words.begin(), words.end());
    return words;
  });
  return std::binary_search(children.begin(), children.end(), typed(word));
}

std::string Language::base_of(std::string_view word) const {
  const auto bases = table(bases_, kBasesPart).values_of(typed(word));
  return bases.empty() ? "" : std::string(bases.front());
}

std::vector<std::string> Language::with_special_letters(const std::string& word) const {
  constexpr std::size_t kMostTried = 64;
  std::vector<std::string> all{word};
  for (const std::string_view pair : pieces(parts_["stand-ins"], ",")) {
    const std::string_view typed = pair.substr(0, pair.find('='));
    const std::string_view letter = pair.substr(pair.find('=') + 1);
    for (std::size_t i = 0; i < all.size() && all.size() < kMostTried; ++i) {
      for (auto at = all[i].find(typed); at != kNowhere; at = all[i].find(typed, at + 1)) {
        std::string other = std::string(all[i]).replace(at, typed.size(), letter);
        if (std::find(all.begin(), all.end(), other) == all.end()) all.push_back(std::move(other));
      }
    }
  }
  return {all.begin() + 1, all.end()};
}

const Table& Language::table(const Lazy<Table>& kept, std::string_view part) const {
  return kept.get([&] {
    return Table(
        separate_tables_ && parts_.find(part) != nullptr ? separate_tables_(part) : parts_[part],
        where_);
  });
}

std::vector<std::string_view> Language::runs(std::string_view kind, std::size_t letters) const {
  const std::string start = std::string(kind) + "/";
  const std::string wanted = std::to_string(letters);
  std::vector<std::string_view> found;
  for (const auto& [name, bytes] : parts_.parts()) {
    if (name.starts_with(start) &&
        (letters == 0 || is_one_of(name.substr(start.size()), {wanted, "0"})))
      found.push_back(bytes);
  }
  return found;
}

Language::Codes Language::codes(const std::function<Code(std::string_view)>& code_of) const {
  Codes all{};
  std::transform(alphabet_.begin(), alphabet_.end(), all.begin() + 1, code_of);
  return all;
}

void Language::for_each_word(std::string_view kind, std::size_t letters,
                             const WordVisit& visit) const {
  for_each_wanted(
      kind, letters, [&](std::size_t size, unsigned) { return letters == 0 || size == letters; },
      visit);
}

void Language::for_each_with_traits(std::size_t letters, const WordVisit& visit) const {
  const std::string all = joined(runs(kTraitsPart, letters), "");
  std::size_t next = 0;
  unsigned traits = 0;
  const auto has_traits = [&](std::size_t size, unsigned value) {
    if (Rating(value).vocabulary > Vocabulary::everyday) return false;
    if (next == all.size()) throw damaged(where_);
    traits = static_cast<unsigned char>(all[next++]) - kNoTraits;
    return traits != 0 && (letters == 0 || size == letters);
  };
  for_each_wanted("words", letters, has_traits,
                  [&](const std::string& text, unsigned) { visit(text, traits); });
}

std::optional<unsigned> Language::value_of(std::string_view kind, std::string_view word) const {
  const Spelling wanted = spell(word, accent_rule_);
  std::optional<unsigned> found;
  for_each_word(kind, wanted.size(), [&](const std::string& text, unsigned value) {
    if (text == wanted.text) found = value;
  });
  return found;
}

}  // namespace detail

std::string_view to_string(Mark mark) {
  if (mark == Mark::none) return "";
  return mark == Mark::unsuitable ? "unsuitable" : "offensive";
}

Folding folding_of(std::string_view language, Folding folding) {
  return detail::Language::open(language)->with_accent_rule(folding);
}

}  // namespace wordladder
