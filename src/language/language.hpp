// What is known of one language: its words with their levels, their marks, bases and meanings.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "language/archive.hpp"
#include "language/format.hpp"
#include "text/decoder.hpp"
#include "text/file.hpp"
#include "wordladder/language.hpp"
#include "words/packing.hpp"
#include "words/rarity.hpp"

namespace wordladder::detail {

class Language {
 public:
  // Throws if the language is not installed. The error lists those that are.
  static std::shared_ptr<const Language> open(std::string_view code);

  // Fetches a table that is stored outside the language's file. The bytes must outlive the
  // language. It may throw.
  using TableSource = std::function<std::string_view(std::string_view part)>;

  // `where` names the file in errors.
  Language(std::string code, Bytes file, std::string where, TableSource separate_tables = {});

  [[nodiscard]] const std::string& code() const { return code_; }
  [[nodiscard]] const std::string& where() const { return where_; }
  [[nodiscard]] std::string name() const { return std::string(parts_["name"]); }
  [[nodiscard]] std::string credit() const { return std::string(parts_["credit"]); }

  // Adds the language's rule for accents to `folding`. A folding that already ignores accents is
  // unchanged, since its user has chosen which letters to keep.
  [[nodiscard]] Folding with_accent_rule(Folding folding) const;

  // Whether `folding` spells some words otherwise than the language's file does.
  [[nodiscard]] bool is_respelt_by(const Folding& folding) const;

  // These accept a word in any case, and with accents that the language drops. For a word that the
  // language lacks, the last four return nothing, no mark or false.
  [[nodiscard]] std::string typed(std::string_view word) const;
  [[nodiscard]] std::optional<Rating> rating_of(std::string_view word) const;
  [[nodiscard]] Mark mark_of(std::string_view word) const;
  [[nodiscard]] bool is_for_children(std::string_view word) const;
  [[nodiscard]] std::string base_of(std::string_view word) const;  // Empty for a base.

  // The ways to write a word as it is typed, usual one first: `pâte` and `pâté` for `pate`. There
  // are none for a word that is written as it is typed.
  [[nodiscard]] std::span<const std::string> spellings_of(std::string_view word) const;

  // `word` in its usual spelling. One that has an accent or a capital already is unchanged.
  [[nodiscard]] std::string written(std::string_view word) const;

  // The other spellings that `word` may stand for on a keyboard that lacks some letters: `grün` for
  // `gruen`.
  [[nodiscard]] std::vector<std::string> with_special_letters(const std::string& word) const;

  [[nodiscard]] bool has_children() const { return parts_.find("children") != nullptr; }
  [[nodiscard]] bool has_meanings() const { return parts_.find(kMeaningsPart) != nullptr; }
  [[nodiscard]] bool has_clues() const { return parts_.find(kCluesPart) != nullptr; }
  [[nodiscard]] bool has_countries() const { return parts_.find(kCountriesPart) != nullptr; }
  [[nodiscard]] bool has_written_forms() const { return !runs(kWrittenPart, 0).empty(); }
  [[nodiscard]] const Table& meanings() const { return table(meanings_, kMeaningsPart); }
  [[nodiscard]] const Table& clues() const { return table(clues_, kCluesPart); }
  [[nodiscard]] const Table& countries() const { return table(countries_, kCountriesPart); }
  [[nodiscard]] const Table& sounds() const { return table(sounds_, kSoundsPart); }

  // Empty if the language has no such part.
  [[nodiscard]] std::string_view text(std::string_view part) const { return parts_[part]; }

  // The runs of a `kind` that may hold words of `letters` letters (0: of any length).
  [[nodiscard]] std::vector<std::string_view> runs(std::string_view kind,
                                                   std::size_t letters) const;

  // The code of each letter of the alphabet, by its number.
  using Codes = std::array<Code, kTopBit>;
  [[nodiscard]] Codes codes(const std::function<Code(std::string_view)>& code_of) const;

  // Visits `(key, letters, value)` for each word of a run.
  template <class Visit>
  void for_each_key(std::string_view run, Packing packing, const Codes& codes, Visit visit) const {
    if (!run.empty() && is_ascii(run.back())) throw damaged(where_);
    KeyBuffer key{};
    std::size_t letters = 0;
    for (const char *at = run.data(), *values = at + run.size(); at < values;) {
      for (; is_ascii(*at) && letters < kTopBit; ++at)
        packing.set(key.data(), letters++, codes[static_cast<unsigned char>(*at)]);
      unsigned dropped = static_cast<unsigned char>(*at++) - kTopBit;
      if (letters == 0 || dropped > letters) throw damaged(where_);
      visit(key.data(), letters, static_cast<unsigned char>(*--values) % kTopBit);
      for (; dropped > 0; --dropped) packing.set(key.data(), --letters, kNoLetter);
    }
  }

  // Visits the text and the value of each word of `letters` letters (0: all). It is far slower than
  // `for_each_key`.
  using WordVisit = std::function<void(const std::string&, unsigned)>;
  void for_each_word(std::string_view kind, std::size_t letters, const WordVisit& visit) const;

  // Visits the everyday words of `letters` letters (0: all) that have any `Trait`, with their sum.
  void for_each_with_traits(std::size_t letters, const WordVisit& visit) const;

 private:
  // A run may mix all lengths, so only the words that are `wanted(letters, value)` are spelt out.
  template <class Wanted>
  void for_each_wanted(std::string_view kind, std::size_t letters, Wanted wanted,
                       const WordVisit& visit) const;

  [[nodiscard]] const Table& table(const Lazy<Table>& kept, std::string_view part) const;
  [[nodiscard]] std::optional<unsigned> value_of(std::string_view kind,
                                                 std::string_view word) const;

  std::string code_;
  Bytes file_;
  std::string where_;
  TableSource separate_tables_;
  Archive parts_;
  std::vector<std::string_view> alphabet_;
  Folding accent_rule_;
  Lazy<Table> bases_;
  Lazy<Table> meanings_;
  Lazy<Table> clues_;
  Lazy<Table> countries_;
  Lazy<Table> sounds_;
  std::array<Lazy<std::vector<std::string>>, kTopBit> spellings_;  // By letters.
  Lazy<std::vector<std::string>> children_;
};

// Empty if the language's words are played as they are written.
Writing writing_of(std::shared_ptr<const Language> language);

}  // namespace wordladder::detail
