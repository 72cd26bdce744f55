#include "wordladder/pairs.hpp"

#include "text/spelling.hpp"

namespace wordladder {

std::uint32_t Pairs::intern(std::string_view spelling) {
  if (const auto known = numbers_.find(spelling); known != numbers_.end()) return known->second;
  detail::Spelling word = detail::spell_word(spelling, folding_);
  mixed_ |= letters_ != 0 && letters_ != word.size();
  letters_ = word.size();
  words_.push_back(detail::display(std::move(word.text), folding_));
  word_bytes_ += 3 * sizeof(std::string) + 2 * spelling.size();
  return numbers_.emplace(spelling, words_.size() - 1).first->second;
}

void Pairs::add(std::string_view from, std::string_view to) {
  const std::uint32_t first = intern(from);
  pairs_.emplace_back(first, intern(to));
}

void Pairs::append(const Pairs& more) {
  std::vector<std::uint32_t> numbers(more.words_.size());
  for (const auto& [spelling, number] : more.numbers_) numbers[number] = intern(spelling);
  // By position, since `more` may be this batch.
  for (std::size_t i = 0, size = more.size(); i < size; ++i)
    pairs_.emplace_back(numbers[more.pairs_[i].first], numbers[more.pairs_[i].second]);
}

}  // namespace wordladder
