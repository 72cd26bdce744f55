// Puzzle sets, saved games and pasted ladders.
#include "fuzzing.hpp"

void fuzz_stored(std::string_view bytes) {
  using namespace wordladder;  // NOLINT(google-build-using-namespace)
  static const Dictionary dictionary =
      Dictionary::from_words({"hit", "hot", "dot", "dog", "cog", "lot", "log"});
  const Source source = Source::bytes("file", std::string(bytes));
  refusal_of([&] {
    const PuzzleSet set = open_puzzles(source, dictionary).set;
    write_puzzles(set, {Format::html}, [](std::string_view) {});
  });
  refusal_of([&] { Game::restore(dictionary, bytes).hint(); });
  refusal_of([&] { check_ladder(dictionary, split_ladder(source), {true, true, true, true}); });
}
