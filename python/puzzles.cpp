#include "bindings.hpp"

namespace wordladder::python {
namespace {

// `rating` is the score and the detours. Without it, the score is the least of that difficulty.
Puzzle puzzle_of(Text from, Text to, int par, const Ladder& solution, Text solutions,
                 Text difficulty, const std::optional<std::pair<int, int>>& rating) {
  const auto checked = [](Text word) { return normalize(word, {.keep_case = true}); };
  Puzzle puzzle{checked(from), checked(to), par, {}, Count::parse(solutions)};
  for (Text word : solution) puzzle.solution.push_back(checked(word));
  const Difficulty wanted = parse_difficulty(difficulty);
  while (puzzle.difficulty() != wanted) ++puzzle.score;
  if (rating) std::tie(puzzle.score, puzzle.detours) = *rating;
  return puzzle;
}

}  // namespace

void bind_puzzles(py::module_& module) {
  sealed_class<Puzzle>(module, "Puzzle");
  module.def("puzzle", puzzle_of);
  module.def("puzzle_set", [](Text moves, Text fingerprint, const std::vector<Puzzle>& puzzles,
                              Text digraphs, Text language) {
    return PuzzleSet{Moves::parse(moves), fingerprint, puzzles,
                     LetterSet(digraphs), true,        language};
  });
  sealed_class<PuzzleSet>(module, "PuzzleSet")
      .def("digraphs", [](const PuzzleSet& self) { return std::string(self.digraphs.text()); })
      .def("complete", [](const PuzzleSet& self) { return self.complete; })
      .def("render", [](const PuzzleSet& self, bool as_html) {
        return all_written([&](const Writer& writer) {
          write_puzzles(self, {as_html ? Format::html : Format::json}, writer);
        });
      });
  module.def("seed_of_date", seed_of_date);
  module.def("generate",
             [](const Dictionary& dictionary, std::size_t letters, int steps, std::size_t number,
                Text from, bool unique, Text difficulty, std::uint64_t seed, Text moves,
                bool allow_offensive, std::uint64_t effort) {
               return interruptibly([&](const Control& control) {
                 PuzzleOptions options{letters,         steps,   number, from,
                                       unique,          {},      seed,   Moves::parse(moves),
                                       allow_offensive, control, effort};
                 if (!difficulty.empty()) options.difficulty = parse_difficulty(difficulty);
                 return generate_puzzles(dictionary, options);
               });
             });
  module.def(
      "open_puzzles",
      [](const Source& source, const Dictionary& dictionary) {
        OpenedPuzzles opened = open_puzzles(source, dictionary);
        return std::pair(std::move(opened.set), std::move(opened.warnings));
      },
      WithoutGil());
  module.def("split_ladder", [](Text text) { return split_ladder(text); });
  module.def("split_ladders", [](Text text) { return split_ladders(text); });
  module.def(
      "check",
      [](const Dictionary& dictionary, const Ladder& words, Text moves, std::size_t required) {
        const Verdict verdict =
            check_ladder(dictionary, words, Moves::parse(moves), required_ends(required));
        return std::tuple(verdict.ladder, verdict.valid, verdict.par, verdict.bad_step,
                          verdict.reason);
      },
      WithoutGil());
  module.def(
      "hint",
      [](const Dictionary& dictionary, const Ladder& so_far, Text target, Text moves) {
        const std::optional<Hint> hint = find_hint(dictionary, so_far, target, Moves::parse(moves));
        return hint ? std::optional(hint->word) : std::nullopt;
      },
      WithoutGil());
}

}  // namespace wordladder::python
