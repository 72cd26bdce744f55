#include "bindings.hpp"

namespace wordladder::python {
namespace {

// `rating` is the score and the detours. Without it, the score is the least of that difficulty.
Puzzle puzzle_of(Text from, Text to, int par, const Ladder& solution, Text solutions,
                 Text difficulty, const std::optional<std::pair<int, int>>& rating, bool kept,
                 const Words& clues, Text date, Text theme) {
  const auto checked = [](Text word) { return normalize(word, {.keep_case = true}); };
  Puzzle puzzle{checked(from), checked(to), par,  {},   Count::parse(solutions), 0, 0,
                kept,          clues,       date, theme};
  for (Text word : solution) puzzle.solution.push_back(checked(word));
  require_well_formed(puzzle);
  const Difficulty wanted = puzzle.solvable() ? parse_difficulty(difficulty) : Difficulty::easy;
  while (puzzle.difficulty() != wanted) ++puzzle.score;
  if (rating) std::tie(puzzle.score, puzzle.detours) = *rating;
  return puzzle;
}

PuzzleRequest request_of(const py::dict& options) {
  PuzzleRequest request;
  const auto take = [&](auto& field, const char* name) {
    field = option<std::remove_reference_t<decltype(field)>>(options, name);
  };
  take(request.letters, "letters");
  take(request.steps, "steps");
  take(request.number, "number");
  take(request.from, "start");
  take(request.to, "end");
  take(request.unique, "unique");
  take(request.seed, "seed");
  take(request.allow_offensive, "allow_offensive");
  take(request.effort, "effort");
  take(request.pairs, "pairs");
  take(request.theme, "theme");
  take(request.practice, "practice");
  take(request.date, "date");
  take(request.days, "days");
  take(request.clues, "clues");
  request.moves = Moves::parse(option<std::string>(options, "moves"));
  if (const auto name = option<std::string>(options, "difficulty"); !name.empty())
    request.difficulty = parse_difficulty(name);
  return request;
}

}  // namespace

void bind_puzzles(py::module_& module) {
  sealed_class<Puzzle>(module, "Puzzle");
  module.def("puzzle", puzzle_of);
  // `preamble` is a stored set with no puzzles.
  module.def("puzzle_set", [](Text preamble, const std::vector<Puzzle>& puzzles) {
    PuzzleSet set = read_puzzles(Source::bytes("the set", preamble));
    set.puzzles = puzzles;
    return set;
  });
  sealed_class<PuzzleSet>(module, "PuzzleSet")
      .def("complete", [](const PuzzleSet& self) { return self.complete; })
      .def("left_out", [](const PuzzleSet& self) { return self.left_out; })
      .def("notes",
           [](const PuzzleSet& self) {
             Words notes;
             for (const Message& note : self.notes) notes.push_back(worded(note));
             return notes;
           })
      .def("titled",
           [](PuzzleSet self, Text title) {
             self.title = printable(title);
             return self;
           })
      .def("render", [](const PuzzleSet& self, bool as_html, bool word_bank) {
        return all_written([&](const Writer& writer) {
          write_puzzles(self,
                        {.format = as_html ? Format::html : Format::json, .word_bank = word_bank},
                        writer);
        });
      });
  module.def("themes", [](Text language) {
    std::vector<std::pair<std::string, std::string>> all;
    for (const auto& [name, title] : themes(language)) all.emplace_back(name, title);
    return all;
  });
  module.def("generate", [](const Dictionary& dictionary, const py::dict& options) {
    return interruptibly([&, request = request_of(options)](const Control& control) mutable {
      request.control = control;
      return make_puzzles(dictionary, request);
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
  module.def("split_ladders", [](Text text) { return split_ladders(text, Several::always); });
  module.def(
      "check",
      [](const Dictionary& dictionary, const Ladder& words, Text moves, std::size_t required) {
        const Verdict verdict =
            check_ladder(dictionary, words, Moves::parse(moves), required_ends(required));
        return std::tuple(verdict.ladder, verdict.valid, verdict.par, verdict.bad_step,
                          verdict.reason);
      },
      WithoutGil());
}

}  // namespace wordladder::python
