// Keeps a sheet from leaning on the same few words.
#pragma once

#include <deque>
#include <unordered_map>

#include "words/lexicon.hpp"

namespace wordladder::detail {

// How often each word stands in the last few puzzles, which are those that share a sheet.
class RecentWords {
 public:
  static constexpr std::size_t kPuzzles = 24;

  [[nodiscard]] std::size_t uses(WordId word) const {
    const auto found = uses_.find(word);
    return found == uses_.end() ? 0 : found->second;
  }

  void add(std::vector<WordId> ladder) {
    for (const WordId word : ladder) ++uses_[word];
    ladders_.push_back(std::move(ladder));
    if (ladders_.size() <= kPuzzles) return;
    for (const WordId word : ladders_.front()) --uses_[word];
    ladders_.pop_front();
  }

  void add(const std::vector<std::string>& ladder, const Lexicon& words) {
    std::vector<WordId> ids;
    ids.reserve(ladder.size());
    for (const std::string& word : ladder) ids.push_back(words.term(word).id);
    add(std::move(ids));
  }

 private:
  std::deque<std::vector<WordId>> ladders_;
  std::unordered_map<WordId, std::size_t> uses_;
};

}  // namespace wordladder::detail
