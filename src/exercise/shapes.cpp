#include "exercise/shapes.hpp"

#include <set>
#include <unordered_map>

#include "wordladder/solver.hpp"

namespace wordladder::detail {
namespace {

// Without vowels, no made-up word is one that a class should not see.
constexpr std::string_view kConsonants = "bcdfghjlmnpqrstvwxz";
constexpr std::size_t kVariedLetters = 5;

std::string random_word(std::string_view alphabet, std::size_t letters, Random& random) {
  std::string word(letters, ' ');
  for (char& letter : word) letter = alphabet[random.below(alphabet.size())];
  return word;
}

// Adds words so that each has just the neighbours that it is meant to have.
class Grower {
 public:
  explicit Grower(Random& random) : random_(random) {
    add(random_word(kConsonants, kVariedLetters, random));
  }

  [[nodiscard]] std::string start() const { return words_.front(); }
  [[nodiscard]] std::size_t size() const { return words_.size(); }

  // These two return the word at the far end.
  std::string add_chain(std::string from, std::size_t steps) {
    for (const std::size_t full = size() + steps; size() < full;) {
      if (add_beside(from)) from = words_.back();
    }
    return from;
  }

  std::string add_diamonds(std::string from, std::size_t diamonds) {
    for (const std::size_t full = size() + 3 * diamonds; size() < full;) {
      const std::string left = changed(from);
      const std::string right = changed(from);
      std::string both = left;
      for (std::size_t at = 0; at < both.size(); ++at) {
        if (right[at] != from[at]) both[at] = right[at];
      }
      if (matches(left) != 1 || matches(right) != 1 || matches(both) != 0) continue;
      for (const std::string& word : {left, right, both}) add(word);
      from = both;
    }
    return from;
  }

  void add_branches(std::size_t full) {
    while (size() < full) add_beside(words_[random_.below(size())]);
  }

  Problem problem(std::string to) && { return {start(), std::move(to), std::move(words_)}; }

 private:
  static std::string with_gap(std::string word, std::size_t at) { return word.replace(at, 1, "_"); }

  std::string changed(std::string word) {
    const std::size_t at = random_.below(word.size());
    word[at] = kConsonants[random_.below(kConsonants.size())];
    return word;
  }

  // A neighbour counts once, and the word itself once for each letter.
  [[nodiscard]] int matches(const std::string& word) const {
    int total = 0;
    for (std::size_t at = 0; at < word.size(); ++at) {
      if (const auto found = gaps_.find(with_gap(word, at)); found != gaps_.end())
        total += found->second;
    }
    return total;
  }

  void add(const std::string& word) {
    words_.push_back(word);
    for (std::size_t at = 0; at < word.size(); ++at) ++gaps_[with_gap(word, at)];
  }

  bool add_beside(const std::string& word) {
    const std::string next = changed(word);
    if (matches(next) != 1) return false;
    add(next);
    return true;
  }

  Random& random_;
  std::vector<std::string> words_;
  std::unordered_map<std::string, int> gaps_;  // How many words fit each pattern such as `c_t`.
};

}  // namespace

Problem chain_of(std::size_t words, Random& random) {
  Grower grower(random);
  const std::string end = grower.add_chain(grower.start(), words - 1);
  return std::move(grower).problem(end);
}

Problem chain_of_diamonds(std::size_t diamonds, Random& random) {
  Grower grower(random);
  const std::string end = grower.add_diamonds(grower.start(), diamonds);
  return std::move(grower).problem(end);
}

Problem dead_ends(std::size_t diamonds, Random& random) {
  Grower grower(random);
  grower.add_diamonds(grower.start(), diamonds);
  const std::string end = grower.add_chain(grower.start(), 2 * diamonds + 1);
  return std::move(grower).problem(end);
}

Problem tree_of(std::size_t words, std::size_t letters, Random& random) {
  Grower grower(random);
  const std::string end = grower.add_chain(grower.start(), words / 25);
  grower.add_branches(words);
  Problem problem = std::move(grower).problem(end);
  const std::string stem = random_word(kConsonants, letters - kVariedLetters, random);
  for (std::string& word : problem.words) word.insert(0, stem);
  return {stem + problem.from, stem + problem.to, std::move(problem.words)};
}

Problem random_list(const RandomShape& shape, Random& random) {
  std::string alphabet(kConsonants);
  shuffle_with(random, alphabet);
  alphabet.resize(shape.alphabet);
  std::set<std::string> words;
  while (words.size() < shape.words) words.insert(random_word(alphabet, shape.letters, random));

  Problem problem{.words = {words.begin(), words.end()}};
  Solver solver(problem.dictionary());
  int best = -1;
  for (int tried = 0; tried < shape.pairs_tried; ++tried) {
    const std::size_t from = random.below(shape.words);
    const std::size_t to = (from + 1 + random.below(shape.words - 1)) % shape.words;
    const Ladders ladders = solver.shortest(problem.words[from], problem.words[to]);
    const int worth = ladders.length() * (ladders.count() > 1 ? 2 : 1);
    if (worth <= best) continue;
    best = worth;
    problem.from = problem.words[from];
    problem.to = problem.words[to];
  }
  return problem;
}

}  // namespace wordladder::detail
