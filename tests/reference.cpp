#include "reference.hpp"

#include <algorithm>
#include <deque>
#include <functional>

#include "text/utf8.hpp"

namespace wordladder::testing {

Reference::Reference(const Words& words, Moves moves)
    : words_(words.begin(), words.end()), moves_(moves) {}

const Words& Reference::letters(const std::string& word) const {
  Words& known = letters_[word];
  if (known.empty()) known = split_letters(word);
  return known;
}

bool Reference::is_move(const std::string& from, const std::string& to) const {
  const Words& a = letters(from);
  const Words& b = letters(to);
  if (a == b) return false;
  if (a.size() == b.size()) {
    std::size_t different = 0;
    for (std::size_t i = 0; i < a.size(); ++i) different += a[i] != b[i] ? 1 : 0;
    bool swapped = false;
    for (std::size_t i = 1; moves_.swap && different == 2 && i < a.size(); ++i) {
      Words other = a;
      std::swap(other[i - 1], other[i]);
      swapped |= other == b;
    }
    return swapped || (moves_.change && different == 1) ||
           (moves_.anagram && std::is_permutation(a.begin(), a.end(), b.begin()));
  }
  if (!(a.size() < b.size() ? moves_.add : moves_.remove)) return false;
  const Words& longer = a.size() < b.size() ? b : a;
  for (std::size_t i = 0; i < longer.size(); ++i) {
    Words shorter = longer;
    shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(i));
    if (shorter == a || shorter == b) return true;
  }
  return false;
}

const std::set<std::string>& Reference::neighbors(const std::string& word) const {
  const auto [entry, is_new] = neighbors_.try_emplace(word);
  if (!is_new) return entry->second;
  for (const std::string& other : words_) {
    if (is_move(word, other)) entry->second.insert(other);
  }
  return entry->second;
}

std::map<std::string, int> Reference::distances(const std::string& from) const {
  std::map<std::string, int> steps;
  for (const auto& [word, found] : counts(from)) steps.emplace_hint(steps.end(), word, found.first);
  return steps;
}

Reference::Counts Reference::counts(const std::string& from) const {
  std::unordered_map<std::string_view, std::pair<int, double>> found{{from, {0, 1}}};
  for (std::deque<std::string> queue{from}; !queue.empty(); queue.pop_front()) {
    const auto [steps, ladders] = found[queue.front()];
    for (const std::string& next : neighbors(queue.front())) {
      const auto [entry, is_new] = found.try_emplace(next, steps + 1, 0);
      if (is_new) queue.push_back(next);
      if (entry->second.first == steps + 1) entry->second.second += ladders;
    }
  }
  return {found.begin(), found.end()};
}

std::vector<Ladder> Reference::shortest(const std::string& from, const std::string& to,
                                        const std::set<std::string>* usable) const {
  if (from == to) return {{from}};
  std::set<std::string> seen{from};
  for (std::vector<Ladder> partial{{from}}; !partial.empty();) {
    std::vector<Ladder> done;
    std::vector<Ladder> longer;
    for (const Ladder& ladder : partial) {
      if (is_move(ladder.back(), to)) done.emplace_back(ladder).push_back(to);
      for (const std::string& next : neighbors(ladder.back())) {
        if (seen.contains(next) || (usable != nullptr && !usable->contains(next))) continue;
        longer.emplace_back(ladder).push_back(next);
      }
    }
    if (!done.empty()) return done;
    for (const Ladder& ladder : longer) seen.insert(ladder.back());
    partial = std::move(longer);
  }
  return {};
}

std::vector<Ladder> Reference::every(const std::string& from, const std::string& to) const {
  if (from == to) return {{from}};
  std::vector<Ladder> found;
  Ladder ladder{from};
  const std::function<void()> extend = [&] {
    if (is_move(ladder.back(), to)) found.emplace_back(ladder).push_back(to);
    for (const std::string& next : neighbors(ladder.back())) {
      if (next == to || std::count(ladder.begin(), ladder.end(), next) > 0) continue;
      ladder.push_back(next);
      extend();
      ladder.pop_back();
    }
  };
  extend();
  std::sort(found.begin(), found.end());
  return found;
}

Words all_words(const Words& alphabet, std::size_t letters) {
  if (letters == 0) return {""};
  Words words;
  for (const std::string& start : all_words(alphabet, letters - 1)) {
    for (const std::string& letter : alphabet) words.push_back(start + letter);
  }
  return words;
}

Words ideographs(std::size_t count) {
  Words letters(count);
  for (std::size_t i = 0; i < count; ++i) {
    detail::append_code_point(
        letters[i], static_cast<std::int32_t>(i < 20'000 ? 0x4E00 + i : 0x20000 + i - 20'000));
  }
  return letters;
}

WordMaker::WordMaker(std::uint64_t seed, bool mixed_lengths)
    : random_(seed), mixed_lengths_(mixed_lengths) {
  const std::vector<std::pair<Words, std::size_t>> kinds{
      {{"0", "1"}, 6},
      {{"a", "b", "z"}, 4},
      {{"a", "c", "g", "t", "9"}, 3},
      {{"я", "é", "b", "ß", "ż"}, 3},
      {{"q", "q̈", "я", "कि", "क", "👍🏽"}, 3},
      {ideographs(24), 2},
      {split_letters("abcdefghijklmnopqrstuvwxyz"), 2},
      {split_letters("abcdefghijklmnopqrstuvwxyz"), 1},
      {split_letters("abcdefghi"), 3}};
  std::tie(alphabet_, letters_) = kinds[below(kinds.size())];
  if (below(3) == 0) prefix_.assign(below(4) == 0 ? 255 - letters_ : 3 + below(20), 'p');
  if (mixed_lengths) prefix_.resize(std::min<std::size_t>(prefix_.size(), 12));
}

std::string WordMaker::word() {
  std::string text = prefix_;
  std::size_t letters = letters_;
  if (mixed_lengths_) letters -= below(std::min<std::size_t>(letters_, 3));
  for (std::size_t i = 0; i < letters; ++i) {
    // Favouring the first letter makes large cliques.
    text += alphabet_[below(5) == 0 ? 0 : below(alphabet_.size())];
  }
  return text;
}

Words WordMaker::list(std::size_t most) {
  Words words(below(most + 1));
  for (std::string& entry : words) entry = word();
  return words;
}

Moves moves_numbered(std::size_t bits) {
  return {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, (bits & 8) != 0, (bits & 16) != 0};
}

Moves WordMaker::moves() { return moves_numbered(1 + below(kMoveSets)); }

Words WordMaker::padding() {
  Words words;
  if (below(4) != 0) return words;
  const Words letters = ideographs(200);
  for (std::size_t i = 0; i < letters.size(); ++i) {
    if (i % 40 == 0) words.emplace_back();
    words.back() += letters[i];
  }
  return words;
}

}  // namespace wordladder::testing
