// Answers the hot queries. They take their words directly, and rules that are checked already.
#include "bindings.hpp"

namespace wordladder::python {
namespace {

// Runs `work(solver, from, to)` without the GIL.
auto on_query(const Words& words, py::handle start, py::handle end, auto work) {
  const std::string from = text_of(start);
  const std::string to = text_of(end);
  return interruptibly([&](const Control& control) {
    Solver solver(words.dictionary(), control);
    return work(solver, from, to);
  });
}

Ladders solve(const Words& words, py::handle start, py::handle end, const Rules& rules) {
  return on_query(words, start, end, [&](Solver& solver, const auto& from, const auto& to) {
    return solver.solve(from, to, rules);
  });
}

int length(const Words& words, py::handle start, py::handle end, const Rules& rules) {
  return on_query(words, start, end, [&](Solver& solver, const auto& from, const auto& to) {
    return solver.length(from, to, rules);
  });
}

std::string explain(const Words& words, py::handle start, py::handle end, const Rules& rules) {
  return on_query(words, start, end, [&](Solver&, const auto& from, const auto& to) {
    return explain_no_ladder(words.dictionary(), from, to, rules);
  });
}

// Gives the ladders, and the search as JSON, as text and, unless it is too large, as a picture.
auto traced(const Words& words, py::handle start, py::handle end, const Rules& rules) {
  return on_query(words, start, end, [&](Solver& solver, const auto& from, const auto& to) {
    const Trace trace = solver.trace(from, to, rules);
    const auto written = [&](Format format) {
      return all_written(
          [&](const Writer& writer) { AnswerWriter({}, {format}, writer).write(trace); });
    };
    const bool is_drawable = trace.levels.size() <= kMaxPictureWords;
    return std::tuple(trace.ladders, written(Format::json), written(Format::text),
                      is_drawable ? written(Format::svg) : "");
  });
}

std::vector<std::string> neighbors(const Words& words, py::handle word, const Rules& rules) {
  const std::string text = text_of(word);
  const GilReleased released;
  return Solver(words.dictionary()).neighbors(text, rules.moves);
}

std::pair<std::string, std::string> ends_of(py::handle pair) {
  constexpr const char* kWanted = "each pair must be two words";
  if (py::isinstance<py::str>(pair)) throw py::type_error(kWanted + std::string(", not one str"));
  const auto words = py::reinterpret_steal<py::object>(
      or_sleep_for_ever([&] { return PySequence_Fast(pair.ptr(), kWanted); }));
  if (!words) throw py::error_already_set();
  if (const Py_ssize_t size = PySequence_Fast_GET_SIZE(words.ptr()); size != 2)
    throw py::type_error(kWanted + (", not " + std::to_string(size)));
  PyObject** const ends = PySequence_Fast_ITEMS(words.ptr());
  return {text_of(ends[0]), text_of(ends[1])};
}

// Runs `Work` on a batch without the GIL.
template <auto Work>
auto batch(const Words& words, const py::list& given, const Rules& rules, const py::dict& options,
           const py::object& progress) {
  const unsigned threads = threads_of(request_of("threads", options));
  Pairs pairs(words.dictionary().folding());
  for (const py::handle pair : given) {
    const auto [from, to] = ends_of(pair);
    pairs.add(from, to);
  }
  return interruptibly(threads, progress, [&](const Control& control) {
    return Work(words.dictionary(), pairs, rules, control);
  });
}

// Gives each count's digits. A plain number could not say that it is only a lower bound.
std::vector<std::string> whole_counts(const Dictionary& dictionary, const Pairs& pairs,
                                      const Rules& rules, const Control& control) {
  std::vector<std::string> digits;
  for (const LadderCount& each : ladder_counts(dictionary, pairs, rules, control)) {
    if (!each.complete) {
      throw Error(Message{"cut-short"} + "the search from " + in_quotes(pairs.from(digits.size())) +
                  " to " + in_quotes(pairs.to(digits.size())) + " was cut short. Raise " +
                  Setting{"effort"} + ".");
    }
    digits.push_back(each.count.to_string());
  }
  return digits;
}

std::vector<Ladders> all_answers(const Dictionary& dictionary, const Pairs& pairs,
                                 const Rules& rules, const Control& control) {
  std::vector<Ladders> answers;
  solve_pairs(dictionary, pairs, rules, control,
              [&](const Ladders& ladders) { answers.push_back(ladders); });
  return answers;
}

void bind_answer(py::module_& module) {
  sealed_class<Ladders::Iterator>(module, "Cursor").def("next", [](Ladders::Iterator& self) {
    std::optional<Ladder> ladder;
    if (self == Ladders::Iterator()) return ladder;
    ladder = *self;
    ++self;
    return ladder;
  });
  sealed_class<Ladders>(module, "Ladders")
      .def("facts",
           [](const Ladders& self) {
             return std::tuple(self.from(), self.to(), self.length(), self.complete(), self.cost());
           })
      .def(
          "count", [](const Ladders& self) { return self.count().to_string(); }, WithoutGil())
      .def(
          "at",
          [](const Ladders& self, const std::string& index) { return self[Count::parse(index)]; },
          WithoutGil())
      .def(
          "sample",
          [](const Ladders& self, std::uint64_t seed) {
            Random random(seed);
            return self.sample(random);
          },
          WithoutGil())
      .def(
          "most_familiar", [](const Ladders& self) { return self.most_familiar(); }, WithoutGil())
      .def(
          "graph_size", [](const Ladders& self) { return self.graph_size(); }, WithoutGil())
      .def("cursor", [](const Ladders& self) { return self.begin(); })
      .def(
          "draw",
          [](const Ladders& self, bool as_dot) {
            return (as_dot ? to_dot : to_svg)(drawable_graph(self), self.most_familiar());
          },
          WithoutGil())
      .def(
          "graph",
          [](const Ladders& self) {
            const LayeredGraph graph = self.graph();
            std::vector<std::pair<std::string, std::size_t>> nodes;
            nodes.reserve(graph.nodes.size());
            for (const auto& [word, layer] : graph.nodes) nodes.emplace_back(word, layer);
            return std::pair(nodes, graph.edges);
          },
          WithoutGil());
}

}  // namespace

void bind_ladders(py::module_& module) {
  bind_answer(module);
  sealed_class<Rules>(module, "Rules");
  module.def("rules",
             [](const py::dict& options) { return api::rules_of(request_of("rules", options)); });
  module.def("solve", solve);
  module.def("length", length);
  module.def("explain", explain);
  module.def("trace", traced);
  module.def("neighbors", neighbors);
  module.def("lengths", batch<ladder_lengths>);
  module.def("counts", batch<whole_counts>);
  module.def("solve_pairs", batch<all_answers>);
}

}  // namespace wordladder::python
