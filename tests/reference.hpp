// Plain, slow, obviously right answers, and random lists to ask them about.
#pragma once

#include <fstream>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <unordered_map>
#include <vector>

#include "wordladder/wordladder.hpp"

namespace wordladder::testing {

using Words = std::vector<std::string>;

class Reference {
 public:
  // `words` must be normalised.
  explicit Reference(const Words& words, Moves moves = {});

  [[nodiscard]] bool is_move(const std::string& from, const std::string& to) const;
  [[nodiscard]] const std::set<std::string>& neighbors(const std::string& word) const;

  // Steps to every listed word that `from` reaches, and to `from` itself.
  [[nodiscard]] std::map<std::string, int> distances(const std::string& from) const;

  // The same steps, each with the number of shortest ladders.
  using Counts = std::map<std::string, std::pair<int, double>>;
  [[nodiscard]] Counts counts(const std::string& from) const;

  // In order. Every word between the ends must be in `usable`, unless that is null.
  [[nodiscard]] std::vector<Ladder> shortest(const std::string& from, const std::string& to,
                                             const std::set<std::string>* usable = nullptr) const;

  // Every ladder of any length that repeats no word, in order. For very small lists.
  [[nodiscard]] std::vector<Ladder> every(const std::string& from, const std::string& to) const;

  [[nodiscard]] const std::set<std::string>& words() const { return words_; }

 private:
  [[nodiscard]] const Words& letters(const std::string& word) const;

  std::set<std::string> words_;
  Moves moves_;
  mutable std::unordered_map<std::string, std::set<std::string>> neighbors_;
  mutable std::unordered_map<std::string, Words> letters_;
};

// Every mix of moves has a number from 1 to this.
inline constexpr std::size_t kMoveSets = 31;
Moves moves_numbered(std::size_t bits);

// Makes words that tend to be neighbours, over one of several kinds of alphabet.
class WordMaker {
 public:
  WordMaker(std::uint64_t seed, bool mixed_lengths);

  std::string word();
  Words list(std::size_t most);
  Moves moves();
  std::size_t below(std::size_t bound) { return random_.below(bound); }

  // Words of another length that swell the alphabet, and so widen the packing.
  Words padding();

 private:
  Random random_;
  bool mixed_lengths_;
  Words alphabet_;
  std::size_t letters_ = 0;
  std::string prefix_;
};

inline std::vector<Ladder> listed(const Ladders& ladders) {
  return {ladders.begin(), ladders.end()};
}

inline Words words_of(const Dictionary& dictionary) {
  Words words;
  dictionary.for_each_word([&](const std::string& word) { words.push_back(word); });
  return words;
}

inline Puzzle puzzle_between(const Dictionary& dictionary, const std::string& from,
                             const std::string& to) {
  return make_puzzles(dictionary, {.from = from, .to = to}).puzzles.at(0);
}

// Every word of `letters` letters over `alphabet`.
Words all_words(const Words& alphabet, std::size_t letters);

// The first `count` Chinese characters.
Words ideographs(std::size_t count);

inline Words thinned(Words words, std::uint64_t keep_in_ten) {
  Random random(keep_in_ten);
  std::erase_if(words, [&](const std::string&) { return random.below(10) >= keep_in_ten; });
  return words;
}

// Each word is next to two others. `chord` joins two of them as well.
inline Words ring(std::size_t half, bool chord = false) {
  const Words letters = ideographs(half);
  Words words;
  for (std::size_t i = 0; i < half; ++i)
    words.insert(words.end(), {letters[i] + letters[i], letters[(i + 1) % half] + letters[i]});
  if (chord) words.push_back(letters[0] + letters[half / 3]);
  return words;
}

inline std::string content_of_fixture(const std::string& name) {
  std::ostringstream content;
  content << std::ifstream(WORDLADDER_FIXTURES "/" + name, std::ios::binary).rdbuf();
  return content.str();
}

// The message of the `Error` that `action` throws; empty if it throws none.
template <class Action>
std::string error_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return {};
}

}  // namespace wordladder::testing
