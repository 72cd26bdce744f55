#include <mutex>

#include "bindings.hpp"

namespace wordladder::python {
namespace {

using Words = std::vector<std::string>;
using WordPairs = std::vector<std::pair<std::string, std::string>>;

// Python has no per-thread solver, so each call borrows an idle one.
class SolverPool {
 public:
  explicit SolverPool(Dictionary dictionary) : dictionary_(std::move(dictionary)) {}

  template <class Work>
  auto with_solver(Work work) {
    return interruptibly([&](const Control& control) {
      std::unique_ptr<Borrowed> borrowed = take();
      borrowed->control = &control;
      auto result = work(borrowed->solver);
      const std::lock_guard lock(mutex_);
      idle_.push_back(std::move(borrowed));
      return result;
    });
  }

 private:
  struct Borrowed {
    explicit Borrowed(const Dictionary& dictionary)
        : solver(dictionary, {1, [this](const Progress& at) { return control->progress(at); }}) {}

    const Control* control = nullptr;
    Solver solver;
  };

  std::unique_ptr<Borrowed> take() {
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) return std::make_unique<Borrowed>(dictionary_);
    std::unique_ptr<Borrowed> borrowed = std::move(idle_.back());
    idle_.pop_back();
    return borrowed;
  }

  Dictionary dictionary_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Borrowed>> idle_;
};

Rules make_rules(const std::string& moves, const std::string& require_listed, Words avoid,
                 Words via, bool easiest, std::optional<int> steps, Words pattern,
                 std::uint64_t effort) {
  RequireListed required = RequireListed::none;
  if (require_listed == "to" || require_listed == "both") {
    required = require_listed == "to" ? RequireListed::to : RequireListed::both;
  } else if (!require_listed.empty()) {
    throw Error(R"(require_listed must be "to", "both" or None.)");
  }
  return {Moves::parse(moves), required, std::move(avoid), std::move(via), easiest, steps,
          std::move(pattern),  effort};
}

Pairs make_pairs(const Dictionary& dictionary, const WordPairs& words) {
  Pairs pairs(dictionary.folding());
  for (const auto& [from, to] : words) pairs.add(from, to);
  return pairs;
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
             return std::tuple(self.from(), self.to(), self.length(), self.complete());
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
  using Word = const std::string&;
  sealed_class<Rules>(module, "Rules");
  module.def("rules", make_rules);
  bind_answer(module);
  sealed_class<SolverPool>(module, "Solvers")
      .def("solve",
           [](SolverPool& self, Word from, Word to, const Rules& rules) {
             return self.with_solver([&](Solver& solver) { return solver.solve(from, to, rules); });
           })
      .def(
          "length",
          [](SolverPool& self, Word from, Word to, const Rules& rules) {
            return self.with_solver([&](Solver& solver) { return solver.length(from, to, rules); });
          })
      .def("neighbors", [](SolverPool& self, Word word, Word moves) {
        return self.with_solver(
            [&](Solver& solver) { return solver.neighbors(word, Moves::parse(moves)); });
      });
  module.def("solvers",
             [](const Dictionary& dictionary) { return std::make_unique<SolverPool>(dictionary); });
  module.def("explain", explain_no_ladder, WithoutGil());
  module.def("lengths", [](const Dictionary& dictionary, const WordPairs& words, const Rules& rules,
                           unsigned threads, const py::object& progress) {
    return interruptibly(threads, progress, [&](const Control& control) {
      return ladder_lengths(dictionary, make_pairs(dictionary, words), rules, control);
    });
  });
  module.def("solve_pairs", [](const Dictionary& dictionary, const WordPairs& words,
                               const Rules& rules, unsigned threads, const py::object& progress) {
    return interruptibly(threads, progress, [&](const Control& control) {
      std::vector<Ladders> answers;
      solve_pairs(dictionary, make_pairs(dictionary, words), rules, control,
                  [&](const Ladders& ladders) { answers.push_back(ladders); });
      return answers;
    });
  });
}

}  // namespace wordladder::python
