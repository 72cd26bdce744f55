#include "wordladder/pairs.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "text/spelling.hpp"

namespace wordladder {
namespace {

constexpr std::size_t kInlineBytes = 7;

// A short spelling's tag is the spelling itself, so finding it touches nothing but its slot.
std::uint64_t tag_of(std::string_view spelling) {
  if (spelling.size() > kInlineBytes) {
    return std::hash<std::string_view>()(spelling) | std::uint64_t{1} << 63;
  }
  std::uint64_t tag = 1;
  for (const char c : spelling) tag = tag << 8 | static_cast<unsigned char>(c);
  return tag;
}

std::size_t home_of(std::uint64_t tag, std::size_t slots) {
  return static_cast<std::size_t>((tag ^ tag >> 31) * 0x9e3779b97f4a7c15 >> 32) & (slots - 1);
}

}  // namespace

std::uint32_t Pairs::intern(std::string_view spelling) {
  const std::uint64_t tag = tag_of(spelling);
  if (slots_.empty()) return learn(spelling, tag);
  for (std::size_t at = home_of(tag, slots_.size()); slots_[at].tag != 0;
       at = (at + 1) & (slots_.size() - 1)) {
    const Slot& slot = slots_[at];
    if (slot.tag == tag && (spelling.size() <= kInlineBytes || spellings_[slot.word] == spelling)) {
      return slot.word;
    }
  }
  return learn(spelling, tag);
}

std::uint32_t Pairs::learn(std::string_view spelling, std::uint64_t tag) {
  detail::Spelling word = detail::spell_word(spelling, folding_);
  mixed_ |= letters_ != 0 && letters_ != word.size();
  letters_ = word.size();
  words_.push_back(detail::display(std::move(word.text), folding_));
  spellings_.emplace_back(spelling);
  word_bytes_ += 2 * (sizeof(std::string) + sizeof(Slot) + spelling.size());

  const auto place = [this](Slot slot) {
    std::size_t at = home_of(slot.tag, slots_.size());
    while (slots_[at].tag != 0) at = (at + 1) & (slots_.size() - 1);
    slots_[at] = slot;
  };
  if (words_.size() * 2 > slots_.size()) {
    const std::vector<Slot> old =
        std::exchange(slots_, std::vector<Slot>(std::bit_ceil(words_.size() * 3)));
    for (const Slot& slot : old) {
      if (slot.tag != 0) place(slot);
    }
  }
  const auto number = static_cast<std::uint32_t>(words_.size() - 1);
  place({tag, number});
  return number;
}

void Pairs::add(std::string_view from, std::string_view to) {
  const std::uint32_t first = intern(from);
  pairs_.emplace_back(first, intern(to));
}

void Pairs::append(const Pairs& more) {
  std::vector<std::uint32_t> numbers;
  numbers.reserve(more.spellings_.size());
  for (const std::string& spelling : more.spellings_) numbers.push_back(intern(spelling));
  const std::size_t size = more.size();
  pairs_.resize(pairs_.size() + size);
  std::transform(more.pairs_.begin(), more.pairs_.begin() + static_cast<std::ptrdiff_t>(size),
                 pairs_.end() - static_cast<std::ptrdiff_t>(size), [&](const auto& pair) {
                   return std::pair(numbers[pair.first], numbers[pair.second]);
                 });
}

}  // namespace wordladder
