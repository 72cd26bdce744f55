#include "bindings.hpp"

namespace wordladder::python {
namespace {

struct WordPairs {
  std::vector<std::pair<std::string, std::string>> words;
};

// As `CheckedRules` in _rules.py has them.
using RuleFields =
    std::tuple<std::string, std::size_t, Words, Words, bool, std::optional<int>, Words,
               std::uint64_t, std::optional<int>, std::string, std::optional<std::uint64_t>>;

Rules rules_of(const RuleFields& fields) {
  const auto& [moves, required, avoid, via, easiest, steps, pattern, effort, most_steps, cost,
               best] = fields;
  Rules rules{
      Moves::parse(moves), required_ends(required), avoid, via, easiest, steps, pattern, effort,
      most_steps};
  if (!cost.empty()) rules.cost = parse_cost(cost);
  rules.best = best;
  return rules;
}

Pairs make_pairs(const Dictionary& dictionary, const WordPairs& given) {
  Pairs pairs(dictionary.folding());
  for (const auto& [from, to] : given.words) pairs.add(from, to);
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
  sealed_class<WordPairs>(module, "WordPairs");
  module.def("word_pairs",
             [](decltype(WordPairs::words) words) { return WordPairs{std::move(words)}; });
  module.def("solve",
             [](const Dictionary& dictionary, Text from, Text to, const RuleFields& rules) {
               return interruptibly([&](const Control& control) {
                 return Solver(dictionary, control).solve(from, to, rules_of(rules));
               });
             });
  module.def("length",
             [](const Dictionary& dictionary, Text from, Text to, const RuleFields& rules) {
               return interruptibly([&](const Control& control) {
                 return Solver(dictionary, control).length(from, to, rules_of(rules));
               });
             });
  module.def(
      "trace", [](const Dictionary& dictionary, Text from, Text to, const RuleFields& rules) {
        return interruptibly([&](const Control& control) {
          const Trace trace = Solver(dictionary, control).trace(from, to, rules_of(rules));
          const auto written = [&](Format format) {
            return all_written(
                [&](const Writer& writer) { AnswerWriter({}, {format}, writer).write(trace); });
          };
          const bool drawable = trace.levels.size() <= kMaxPictureWords;
          return std::tuple(trace.ladders, written(Format::json), written(Format::text),
                            drawable ? written(Format::svg) : "");
        });
      });
  module.def(
      "neighbors",
      [](const Dictionary& dictionary, Text word, Text moves) {
        return Solver(dictionary).neighbors(word, Moves::parse(moves));
      },
      WithoutGil());
  module.def(
      "explain",
      [](const Dictionary& dictionary, Text from, Text to, const RuleFields& rules) {
        return explain_no_ladder(dictionary, from, to, rules_of(rules));
      },
      WithoutGil());
  module.def("lengths", [](const Dictionary& dictionary, const WordPairs& words,
                           const RuleFields& rules, unsigned threads, const py::object& progress) {
    return interruptibly(threads, progress, [&](const Control& control) {
      return ladder_lengths(dictionary, make_pairs(dictionary, words), rules_of(rules), control);
    });
  });
  module.def("counts", [](const Dictionary& dictionary, const WordPairs& words,
                          const RuleFields& rules, unsigned threads, const py::object& progress) {
    return interruptibly(threads, progress, [&](const Control& control) {
      const Pairs pairs = make_pairs(dictionary, words);
      Words digits;
      for (const LadderCount& each : ladder_counts(dictionary, pairs, rules_of(rules), control)) {
        if (!each.complete) {
          throw Error(Message{"cut-short"} + "the search from " +
                      in_quotes(pairs.from(digits.size())) + " to " +
                      in_quotes(pairs.to(digits.size())) + " was cut short. Raise " +
                      Setting{"effort"} + ".");
        }
        digits.push_back(each.count.to_string());
      }
      return digits;
    });
  });
  module.def("solve_pairs",
             [](const Dictionary& dictionary, const WordPairs& words, const RuleFields& rules,
                unsigned threads, const py::object& progress) {
               return interruptibly(threads, progress, [&](const Control& control) {
                 std::vector<Ladders> answers;
                 solve_pairs(dictionary, make_pairs(dictionary, words), rules_of(rules), control,
                             [&](const Ladders& ladders) { answers.push_back(ladders); });
                 return answers;
               });
             });
}

}  // namespace wordladder::python
