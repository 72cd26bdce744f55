#include "wordladder/pairs.hpp"

#include "text/spelling.hpp"

namespace wordladder {

std::uint32_t Pairs::intern(std::string_view spelling) {
  // A short spelling's tag is the spelling itself, so it need not be compared.
  const bool is_short = spelling.size() < sizeof(std::uint64_t);
  std::uint64_t tag =
      is_short ? 1 : std::hash<std::string_view>()(spelling) | std::uint64_t{1} << 63;
  for (const char c : is_short ? spelling : "") tag = tag << 8 | static_cast<unsigned char>(c);
  for (auto known = numbers_.find(tag); known != numbers_.end() && known->first == tag; ++known) {
    if (is_short || spellings_[known->second] == spelling) return known->second;
  }
  detail::Spelling word = detail::spell_word(spelling, folding_);
  mixed_ |= letters_ != 0 && letters_ != word.size();
  letters_ = word.size();
  words_.push_back(detail::display(std::move(word.text), folding_));
  word_bytes_ += 3 * sizeof(std::string) + 2 * spelling.size();
  spellings_.emplace_back(spelling);
  return numbers_.emplace(tag, words_.size() - 1)->second;
}

void Pairs::add(std::string_view from, std::string_view to) {
  const std::uint32_t first = intern(from);
  pairs_.emplace_back(first, intern(to));
}

void Pairs::append(const Pairs& more) {
  std::vector<std::uint32_t> numbers(more.spellings_.size());
  for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = intern(more.spellings_[i]);
  // By position, since `more` may be this batch.
  for (std::size_t i = 0, size = more.size(); i < size; ++i)
    pairs_.emplace_back(numbers[more.pairs_[i].first], numbers[more.pairs_[i].second]);
}

}  // namespace wordladder
