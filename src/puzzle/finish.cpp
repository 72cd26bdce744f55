// What is done to a whole set once it has its puzzles, whether they are new or were saved.
#include "puzzle/fair_words.hpp"
#include "puzzle/scramble.hpp"
#include "puzzle/set_puzzles.hpp"

namespace wordladder::detail {
namespace {

void put_in_rising_order(std::vector<Puzzle>& puzzles) {
  std::multimap<int, Puzzle> by_score;
  for (Puzzle& puzzle : puzzles) by_score.emplace(puzzle.score, std::move(puzzle));
  puzzles.clear();
  for (auto& [score, puzzle] : by_score) puzzles.push_back(std::move(puzzle));
}

// These are the words that `Game::play` takes, and those that its hints prefer.
LevelWords words_for_levels(const PuzzleSet& set, const Dictionary& dictionary,
                            PuzzleRequest request) {
  request.clues.reset();
  FairWords fair(dictionary, request);
  const Lexicon& words = fair.words();
  const auto letters_in = [&](const std::string& word) { return spell(word, set.folding).size(); };
  std::set<std::string> hints;
  for (const Puzzle& puzzle : set.puzzles) {
    hints.insert({puzzle.from, puzzle.to});
    hints.insert(puzzle.solution.begin(), puzzle.solution.end());
  }
  std::set<std::size_t> lengths;
  for (const std::string& word : hints) lengths.insert(letters_in(word));
  const auto can_be_played = [&](std::size_t letters) {
    return set.moves.resize() || lengths.contains(letters);
  };

  std::set<std::string> accepted = hints;
  for (WordId id = words.all().first; id < words.all().end(); ++id) {
    if (!can_be_played(words.table_of(id).letters)) continue;
    accepted.insert(words.text(id));
    if (fair.is_fair(id)) hints.insert(words.text(id));
  }
  for (const auto& [word, rarity] : words.withheld()) {
    if (can_be_played(letters_in(word))) accepted.insert(word);
  }
  return {{accepted.begin(), accepted.end()}, {hints.begin(), hints.end()}};
}

}  // namespace

void finish_set(PuzzleSet& set, const Dictionary& dictionary, const PuzzleRequest& request) {
  if (!request.title.empty()) set.title = request.title;
  if (request.clues) add_clues(set, *request.clues);
  if (request.scramble) scramble(set);
  if (request.rising) put_in_rising_order(set.puzzles);
  if (request.with_words) set.words = words_for_levels(set, dictionary, request);
}

}  // namespace wordladder::detail
