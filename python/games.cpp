// Hints and games.
#include "bindings.hpp"

namespace wordladder::python {
namespace {

auto fields_of_hint(const std::optional<Hint>& hint) {
  return !hint ? std::nullopt
               : std::optional(std::tuple(static_cast<int>(hint->level), hint->steps_left,
                                          hint->extra_steps, hint->position, hint->instruction,
                                          hint->clue, hint->word));
}

}  // namespace

void bind_games(py::module_& module) {
  module.def(
      "hint",
      [](const Dictionary& dictionary, const Ladder& so_far, Text target, Text moves, int level,
         const Words& avoid, bool easiest, const std::optional<Glossary>& glossary) {
        if (level < 1 || level > static_cast<int>(HintLevel::word))
          throw Error("level must be from 1 to 4.");
        return fields_of_hint(make_hint(
            dictionary, so_far, target,
            {static_cast<HintLevel>(level), Moves::parse(moves), avoid, easiest, glossary}));
      },
      WithoutGil());
  module.def("new_game", [](const Dictionary& dictionary, const Puzzle& puzzle, Text moves) {
    return Game(dictionary, puzzle, Moves::parse(moves));
  });
  module.def("restore_game", [](const Dictionary& dictionary, Text saved) {
    return Game::restore(dictionary, saved);
  });
  // A game changes, so its methods keep the GIL.
  sealed_class<Game>(module, "Game")
      .def("play", [](Game& self, Text word) { return self.play(word); })
      .def("undo", [](Game& self) { return self.undo(); })
      .def("give_up", [](Game& self) { self.give_up(); })
      .def("restart", [](Game& self) { self.restart(); })
      .def("hint",
           [](Game& self, const Glossary& glossary) {
             return fields_of_hint(self.next_hint(glossary));
           })
      .def("told", [](const Game& self,
                      const Glossary& glossary) { return fields_of_hint(self.told(glossary)); })
      .def("clue", [](const Game& self) { return fields_of_hint(self.clue()); })
      .def("save", [](const Game& self) { return self.save(); })
      .def("ladder", [](const Game& self) { return self.ladder(); })
      .def("par", [](const Game& self) { return self.par(); })
      .def("hints", [](const Game& self) { return self.hints(); })
      .def("state", [](const Game& self) { return static_cast<int>(self.state()); })
      .def("won_cleanly", [](const Game& self) { return self.won_cleanly(); })
      .def("result", [](const Game& self) { return self.result(); })
      .def("warning", [](const Game& self) { return self.warning(); });
}

}  // namespace wordladder::python
