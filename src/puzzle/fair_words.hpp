// Says which words a puzzle may show, from what is known of them: their rarity, mark, clue and
// base.
#pragma once

#include "language/language.hpp"
#include "puzzle/themes.hpp"
#include "search/familiar_ladder.hpp"
#include "wordladder/puzzle_request.hpp"

namespace wordladder::detail {

// Whether the request gives both ends of every puzzle.
inline bool has_pairs(const PuzzleRequest& request) {
  return request.pairs.index() != 0 || (!request.from.empty() && !request.to.empty());
}

class FairWords {
 public:
  // `request` must outlive this.
  FairWords(Dictionary dictionary, const PuzzleRequest& request)
      : dictionary_(std::move(dictionary)),
        words_(words_of(dictionary_)),
        request_(request),
        verdicts_(words_.all(), Verdict::unknown) {}

  [[nodiscard]] const Dictionary& dictionary() const { return dictionary_; }
  [[nodiscard]] const Lexicon& words() const { return words_; }
  [[nodiscard]] const PuzzleRequest& request() const { return request_; }

  // The commoner of the everyday words make the best ends.
  [[nodiscard]] bool is_common(WordId id) const {
    return !words_.ranked() || words_.rarity(id) <= kCommonest;
  }
  [[nodiscard]] bool is_decent(WordId id) const {
    return request_.allow_offensive || words_.mark(id) == Mark::none;
  }

  // A fair word is an everyday one, is decent and well spelt, and has a clue if clues are wanted.
  bool is_fair(WordId id) {
    if (verdicts_[id] == Verdict::unknown)
      verdicts_[id] = judge(id) == 0 ? Verdict::fair : Verdict::unfair;
    return verdicts_[id] != Verdict::unfair && verdicts_[id] != Verdict::shunned;
  }

  // This is 0 for a fair word.
  int strangeness(WordId id) {
    if (is_fair(id)) return 0;
    return verdicts_[id] == Verdict::shunned ? kBeyondEveryday : judge(id);
  }

  // An end is fair, and is not an inflected form such as a plural.
  bool can_end(WordId id) {
    if (is_fair(id) && verdicts_[id] == Verdict::fair)
      verdicts_[id] = is_inflected(id) ? Verdict::rung_only : Verdict::anywhere;
    return verdicts_[id] == Verdict::anywhere || is_welcome(id);
  }

  [[nodiscard]] bool is_inflected(WordId id) const {
    // Only the language's everyday words have traits, and another list may have more.
    const Origin& origin = origin_of(dictionary_);
    return (traits_of(dictionary_, id) & kForm) != 0 ||
           (origin.language_is_stated && !origin.ready &&
            !origin.language->base_of(words_.text(id)).empty());
  }

  // The setter has chosen the word, so it may stand anywhere, however rare or inflected.
  void welcome(WordId id) { verdicts_[id] = Verdict::welcome; }
  [[nodiscard]] bool is_welcome(WordId id) const { return verdicts_[id] == Verdict::welcome; }

  // The word is listed only so that it can be a given end.
  void shun(WordId id) { verdicts_[id] = Verdict::shunned; }

  // The words of a theme without a name are the setter's own choice, and so are welcome.
  std::optional<RelatedWords> related_words(const std::optional<ThemeText>& theme) {
    if (!theme) return std::nullopt;
    RelatedWords related(*theme, words_);
    for (const WordId id : related.words()) {
      if (theme->name.empty() && is_decent(id) && has_clue(id)) welcome(id);
    }
    return related;
  }

  bool has_clue(WordId id) {
    const bool has_one = !request_.clues || !request_.clues->clue(words_.text(id)).empty();
    lacked_clues_ |= !has_one;
    return has_one;
  }
  [[nodiscard]] bool lacked_clues() const { return lacked_clues_; }

 private:
  // `fair` becomes one of the two after it, once the word has been tried as an end.
  enum class Verdict : std::uint8_t {
    unknown,
    unfair,
    fair,
    rung_only,
    anywhere,
    welcome,
    shunned
  };

  // A set never mixes `color` and `favour`, so it keeps to the words that both countries share
  // unless one was chosen. A day's puzzle always does, since it is the same for everyone.
  [[nodiscard]] bool is_spelt_well(WordId id) const {
    const auto country = request_.spelling ? request_.spelling : origin_of(dictionary_).spelling;
    if (!country && !is_ready(dictionary_)) return true;
    const unsigned welcome = country && request_.date.empty() ? unsigned{trait_of(*country)} : 0;
    return (traits_of(dictionary_, id) & (kAmerican | kBritish) & ~welcome) == 0;
  }

  int judge(WordId id) {
    const int known = strangeness_of_rarity(words_, id) +
                      (is_spelt_well(id) ? 0 : kForeignSpelling) +
                      (is_decent(id) ? 0 : strangeness_of_mark(words_.mark(id)));
    return known > 0 || has_clue(id) ? known : kLacksClue;
  }

  Dictionary dictionary_;
  const Lexicon& words_;
  const PuzzleRequest& request_;
  WordMap<Verdict> verdicts_;
  bool lacked_clues_ = false;
};

}  // namespace wordladder::detail
