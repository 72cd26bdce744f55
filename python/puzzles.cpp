#include "bindings.hpp"

namespace wordladder::python {

void bind_puzzles(py::module_& module) {
  using Text = const std::string&;
  sealed_class<PuzzleSet>(module, "PuzzleSet")
      .def("render", [](const PuzzleSet& self, bool as_html) {
        std::string text;
        write_puzzles(self, {as_html ? Format::html : Format::json},
                      [&](std::string_view piece) { text += piece; });
        return text;
      });
  module.def("seed_of_date", seed_of_date);
  module.def("generate", [](const Dictionary& dictionary, std::size_t letters, int steps,
                            std::size_t number, Text from, bool unique, Text difficulty,
                            std::uint64_t seed, Text moves, bool allow_offensive) {
    return interruptibly([&](const Control& control) {
      PuzzleOptions options{letters,         steps,  number, from,
                            unique,          {},     seed,   Moves::parse(moves),
                            allow_offensive, control};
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
  module.def(
      "check",
      [](const Dictionary& dictionary, const Ladder& words, Text moves) {
        const Verdict verdict = check_ladder(dictionary, words, Moves::parse(moves));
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
