// Which words a puzzle may show.
#pragma once

#include <set>
#include <unordered_set>

#include "dictionary/dictionary.hpp"
#include "language/language.hpp"
#include "search/decency.hpp"
#include "wordladder/puzzle_request.hpp"

namespace wordladder::detail {

class FairWords {
 public:
  // `request` must outlive this.
  FairWords(Dictionary dictionary, const PuzzleRequest& request)
      : dictionary_(std::move(dictionary)),
        words_(words_of(dictionary_)),
        request_(request),
        known_(words_.all()) {
    for (WordId id = 0; words_.ranked() && id < words_.size() && !has_commonest_; ++id)
      has_commonest_ = words_.rarity(id) <= kCommonest;
  }

  [[nodiscard]] const Dictionary& dictionary() const { return dictionary_; }
  [[nodiscard]] const Lexicon& words() const { return words_; }
  [[nodiscard]] const PuzzleRequest& request() const { return request_; }

  // If not, every word counts as common.
  [[nodiscard]] bool has_commonest() const { return has_commonest_; }
  [[nodiscard]] bool is_common(WordId id) const {
    return !has_commonest_ || words_.rarity(id) <= kCommonest;
  }
  [[nodiscard]] bool is_everyday(WordId id) const {
    return !words_.ranked() || words_.rarity(id) <= kEveryday;
  }
  [[nodiscard]] bool is_decent(WordId id) const {
    return request_.allow_offensive || words_.mark(id) == Mark::none;
  }

  // Whether a puzzle or its solution may show the word.
  bool is_fair(WordId id) {
    if (known_[id] == kUnknown) judge(id, is_everyday(id) && is_decent(id) && has_clue(id));
    return (known_[id] & kFair) != 0;
  }

  // Whether it may also be an end.
  bool can_end(WordId id) {
    if (!is_fair(id)) return false;
    if (is_ready(dictionary_)) find_forms(words_.table_of(id).letters);
    return (known_[id] & kWelcome) != 0 || !forms_.contains(id);
  }

  // The setter has chosen the word, so it may stand anywhere, however rare or inflected.
  void welcome(WordId id) { known_[id] = kJudged | kFair | kWelcome; }

  bool has_clue(WordId id) {
    const bool has_one = !request_.clues || !request_.clues->clue(words_.text(id)).empty();
    lacked_clues_ |= !has_one;
    return has_one;
  }
  [[nodiscard]] bool lacked_clues() const { return lacked_clues_; }

 private:
  static constexpr std::uint8_t kUnknown = 0;
  static constexpr std::uint8_t kJudged = 1;
  static constexpr std::uint8_t kFair = 2;
  static constexpr std::uint8_t kWelcome = 4;

  void judge(WordId id, bool fair) { known_[id] = kJudged | (fair ? kFair : 0); }

  void find_forms(std::size_t letters) {
    if (!lengths_with_forms_.insert(letters).second) return;
    const Language& language = *origin_of(dictionary_).language;
    language.for_each_form(language.is_respelt_by(words_.folding()) ? 0 : letters,
                           [&](const std::string& form) { forms_.insert(words_.term(form).id); });
  }

  Dictionary dictionary_;
  const Lexicon& words_;
  const PuzzleRequest& request_;
  WordMap<std::uint8_t> known_;
  std::unordered_set<WordId> forms_;
  std::set<std::size_t> lengths_with_forms_;
  bool has_commonest_ = false;
  bool lacked_clues_ = false;
};

}  // namespace wordladder::detail
