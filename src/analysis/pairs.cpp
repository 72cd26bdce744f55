#include "wordladder/pairs.hpp"

#include <tsl/robin_map.h>

#include "base/parallel.hpp"
#include "text/spelling.hpp"
#include "words/ascii_key.hpp"

namespace wordladder {
namespace {

// The map takes a hash's low bits, and short spellings differ in few of them.
struct MixBits {
  std::size_t operator()(std::uint64_t tag) const {
    return static_cast<std::size_t>((tag ^ tag >> 31) * 0x9e3779b97f4a7c15 >> 32);
  }
};

// With `std::unordered_map`, a million pairs take about 8% longer from file to answers.
using NumbersByTag = tsl::robin_map<std::uint64_t, std::uint32_t, MixBits>;

// Untouched memory is free, while growing by doubling touches everything twice.
constexpr std::size_t kGrowth = 4;

constexpr std::size_t kLongestShort = sizeof(std::uint64_t) - 1;

// A short spelling's tag is the spelling itself, with its size.
std::uint64_t tag_of(std::string_view spelling) {
  const std::size_t size = spelling.size();
  if (size > kLongestShort) return std::hash<std::string_view>()(spelling) | std::uint64_t{1} << 63;
  if (size >= 4) return detail::load_short_word(spelling) >> 8 | std::uint64_t{size} << 56;
  std::uint64_t tag = 1;
  for (const char c : spelling) tag = tag << 8 | static_cast<unsigned char>(c);
  return tag;
}

}  // namespace

std::uint32_t Pairs::intern(std::string_view spelling) {
  const auto* numbers = std::any_cast<NumbersByTag>(&numbers_);
  std::uint64_t tag = tag_of(spelling);
  // Long spellings that collide take the next free tag.
  for (; numbers != nullptr; ++tag) {
    const auto known = numbers->find(tag);
    if (known == numbers->end()) break;
    if (spelling.size() <= kLongestShort || spellings_[known->second] == spelling)
      return known->second;
  }
  return add_word(spelling, tag);
}

[[gnu::noinline]] std::uint32_t Pairs::add_word(std::string_view spelling, std::uint64_t tag) {
  // A word that is not in its first bucket costs a mispredicted branch.
  if (!numbers_.has_value()) numbers_.emplace<NumbersByTag>().max_load_factor(0.25F);
  auto& numbers = std::any_cast<NumbersByTag&>(numbers_);
  detail::Spelling word = detail::spell_word(spelling, folding_);
  mixed_ |= letters_ != 0 && letters_ != word.size();
  letters_ = word.size();
  words_.push_back(detail::display(std::move(word.text), folding_));
  word_bytes_ += 3 * sizeof(std::string) + 2 * spelling.size();
  spellings_.emplace_back(spelling);
  return numbers[tag] = static_cast<std::uint32_t>(words_.size() - 1);
}

[[gnu::flatten]] void Pairs::add(std::string_view from, std::string_view to) {
  if (pairs_.size() == pairs_.capacity()) pairs_.reserve(kGrowth * pairs_.size());
  const std::uint32_t first = intern(from);
  pairs_.emplace_back(first, intern(to));
}

void Pairs::append(const Pairs& more) {
  std::vector<std::uint32_t> numbers;
  append(more, numbers);
}

// `numbers` has our own number for some first words of `more`, and gains the rest.
void Pairs::append(const Pairs& more, std::vector<std::uint32_t>& numbers) {
  while (numbers.size() < more.spellings_.size())
    numbers.push_back(intern(more.spellings_[numbers.size()]));
  // By position, since `more` may be this batch.
  const std::size_t before = size();
  const std::size_t added = more.size();
  if (before + added > pairs_.capacity()) pairs_.reserve(kGrowth * (before + added));
  pairs_.resize(before + added);
  for (std::size_t i = 0; i < added; ++i)
    pairs_[before + i] = {numbers[more.pairs_[i].first], numbers[more.pairs_[i].second]};
}

void Pairs::add_on_threads(std::size_t parts, const Control& control,
                           const std::function<void(std::size_t, Pairs&)>& fill) {
  if (helpers_.size() + 1 < parts) helpers_.resize(parts - 1, Pairs(folding_));
  for (Pairs& helper : helpers_) helper.pairs_.clear();
  detail::parallel_for(parts, control, "reading pairs", [&](std::size_t i, const detail::Worker&) {
    fill(i, i == 0 ? *this : helpers_[i - 1]);
  });
  for (Pairs& helper : helpers_) {
    append(helper, helper.numbers_in_owner_);
    word_bytes_ += std::exchange(helper.word_bytes_, 0);
  }
}

}  // namespace wordladder
