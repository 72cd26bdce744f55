// Says which words a puzzle may show, from what is known of them: their rarity, mark, clue and
// base.
#pragma once

#include <set>
#include <unordered_set>

#include "language/language.hpp"
#include "search/familiar_ladder.hpp"
#include "wordladder/puzzle_request.hpp"

namespace wordladder::detail {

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

  // A fair word is an everyday one, is decent, and has a clue if clues are wanted.
  bool is_fair(WordId id) {
    if (verdicts_[id] == Verdict::unknown)
      verdicts_[id] = judge(id) == 0 ? Verdict::fair : Verdict::unfair;
    return verdicts_[id] != Verdict::unfair;
  }

  // This is 0 for a fair word.
  int strangeness(WordId id) { return is_fair(id) ? 0 : judge(id); }

  // An end is fair, and is not an inflected form such as a plural.
  bool can_end(WordId id) {
    if (is_fair(id) && verdicts_[id] == Verdict::fair)
      verdicts_[id] = is_inflected(id) ? Verdict::rung_only : Verdict::anywhere;
    return verdicts_[id] == Verdict::anywhere;
  }

  // The setter has chosen the word, so it may stand anywhere, however rare or inflected.
  void welcome(WordId id) { verdicts_[id] = Verdict::anywhere; }

  bool has_clue(WordId id) {
    const bool has_one = !request_.clues || !request_.clues->clue(words_.text(id)).empty();
    lacked_clues_ |= !has_one;
    return has_one;
  }
  [[nodiscard]] bool lacked_clues() const { return lacked_clues_; }

 private:
  // `fair` becomes one of the two after it, once the word has been tried as an end.
  enum class Verdict : std::uint8_t { unknown, unfair, fair, rung_only, anywhere };

  int judge(WordId id) {
    const int known = strangeness_of_rarity(words_, id) +
                      (is_decent(id) ? 0 : strangeness_of_mark(words_.mark(id)));
    return known > 0 || has_clue(id) ? known : kLacksClue;
  }

  bool is_inflected(WordId id) {
    const Origin& origin = origin_of(dictionary_);
    if (!origin.language_is_stated) return false;
    const std::size_t letters =
        origin.language->is_respelt_by(words_.folding()) ? 0 : words_.table_of(id).letters;
    if (lengths_with_forms_.insert(letters).second) {
      origin.language->for_each_form(
          letters, [&](const std::string& form) { forms_.insert(words_.term(form).id); });
    }
    // That quick index has only the language's everyday words, and another list may have more.
    return forms_.contains(id) ||
           (!origin.ready && !origin.language->base_of(words_.text(id)).empty());
  }

  Dictionary dictionary_;
  const Lexicon& words_;
  const PuzzleRequest& request_;
  WordMap<Verdict> verdicts_;
  std::unordered_set<WordId> forms_;
  std::set<std::size_t> lengths_with_forms_;  // 0 stands for every length.
  bool lacked_clues_ = false;
};

}  // namespace wordladder::detail
