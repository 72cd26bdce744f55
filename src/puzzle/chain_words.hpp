// The words that a chain may hold, what each is worth to a teacher, and the steps between them.
#pragma once

#include <deque>
#include <map>

#include "puzzle/fair_words.hpp"
#include "puzzle/phonics.hpp"

namespace wordladder::detail {

// Unless its steps are given, a chain has as many of these as the words allow.
inline constexpr int kUsualChainSteps = 10;
inline constexpr int kFewestChainSteps = 2;

inline bool wants_chains(const PuzzleRequest& request) {
  return request.chain || !request.taught.empty();
}

// A chain's ends must be listed, so this lists those that are not. Some may be empty.
Dictionary with_ends(const Dictionary& dictionary, const std::vector<std::string>& ends);

class ChainWords {
 public:
  struct Step {
    WordId to = kNoWord;
    std::uint8_t move = 0;         // Its row of `kMoves`.
    std::uint8_t place = 0;        // From 0. The end of a word is one place, whatever its length.
    bool changes_accents = false;  // Some other letter gains or loses one.
  };

  struct Word {
    bool is_usable = false;  // It may stand between the ends.
    int cost = 0;            // Lower for a word that is more worth teaching.
    std::uint32_t base = 0;  // Words with one base have one number, below `bases()`.
    int uses = 0;            // In the last few chains.
    std::optional<std::vector<Step>> steps{};
    std::optional<std::vector<WordId>> sources{};
  };

  // `fair` must outlive this, and must welcome a setter's word before this meets it. `letters`
  // bound every usable word.
  ChainWords(FairWords& fair, std::optional<Range> letters);

  FairWords& fair() { return fair_; }
  [[nodiscard]] const Phonics* phonics() const { return phonics_ ? &*phonics_ : nullptr; }
  [[nodiscard]] std::size_t bases() const { return bases_.size(); }

  // A word is judged when it is first met, since a chain meets few of a large list's words.
  const Word& operator[](WordId id) { return met(id); }

  // A phonics chain is only built, so an end may be `sat`. It may not be `hats`, whose only way
  // back to the other words is through its own base.
  bool can_end(WordId id) {
    return met(id).is_usable &&
           (fair_.can_end(id) || (phonics_ && !fair_.words().text(id).ends_with('s')));
  }

  // Both are ascending, and may hold words that are not usable.
  const std::vector<Step>& steps_from(WordId id);
  const std::vector<WordId>& sources_of(WordId id);

  // The index probes that looking words up has taken since the last call.
  std::size_t take_probes() { return std::exchange(probes_, 0); }

  // Later chains will avoid these words.
  void remember(const std::vector<WordId>& chain);
  void forget_all();

 private:
  Word& met(WordId id);
  Word judged(WordId id);
  std::string base_of(WordId id);
  std::vector<WordId> neighbors(WordId id, bool is_backward);

  FairWords& fair_;
  std::optional<Range> letters_;
  std::optional<Phonics> phonics_;
  std::shared_ptr<const Language> language_;
  WordMap<std::uint32_t> places_;  // In `words_`, from 1.
  std::deque<Word> words_;
  std::unordered_map<std::string, std::uint32_t> bases_;
  std::map<std::pair<bool, std::size_t>, Neighbors> graphs_;
  std::deque<std::vector<WordId>> last_chains_;
  std::size_t probes_ = 0;
};

}  // namespace wordladder::detail
