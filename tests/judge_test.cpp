// The cases of the exercise, shrinking, and reading a solution's signature.
#include <gmock/gmock.h>

#include "exercise/cases.hpp"
#include "exercise/shrink.hpp"
#include "exercise/trial.hpp"
#include "judge/signature.hpp"
#include "reference.hpp"

namespace wordladder::testing {
namespace {

using detail::SourceLanguage;

void expect_within_constraints(const Problem& problem, Task task) {
  const bool is_length = task == Task::length;
  EXPECT_NE(problem.from, problem.to);
  EXPECT_LE(problem.from.size(), is_length ? 10 : 5);
  EXPECT_GE(problem.words.size(), 1);
  EXPECT_LE(problem.words.size(), is_length ? 5000 : 500);
  EXPECT_EQ(std::set(problem.words.begin(), problem.words.end()).size(), problem.words.size());
  const auto fits = [&](const std::string& word) {
    return word.size() == problem.from.size() &&
           word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
  };
  EXPECT_TRUE(fits(problem.from) && fits(problem.to) && std::ranges::all_of(problem.words, fits));
  const Ladders all = find_ladders(problem.from, problem.to, problem.words);
  EXPECT_TRUE(is_length || all.count().to_uint64().value_or(100'001) * all.length() <= 100'000);
}

TEST(Cases, AreWithinTheJudgesConstraintsAndReadBackAsTheyAreWritten) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const Task task = seed == 0 ? Task::length : Task::ladders;
    const RequireListed rule = seed % 2 == 0 ? RequireListed::to : RequireListed::none;
    for (const auto& [kind, problem] : make_cases({task, rule, seed})) {
      SCOPED_TRACE(kind + ", seed " + std::to_string(seed));
      expect_within_constraints(problem, task);
      EXPECT_TRUE(read_problem(Source::bytes("case", as_exercise(problem))) == problem);
      EXPECT_EQ(read_problem(Source::bytes("case", as_input(problem))).words, problem.words);
      if (seed > 1) continue;
      const Source printed = Source::bytes("answer", as_output(right_answer(problem, task)));
      EXPECT_TRUE(grade_answer(problem.dictionary(), problem, read_answer(printed)).correct);
    }
  }
}

Problem case_of_kind(std::string_view kind) {
  const std::vector<Case> cases = make_cases({Task::ladders});
  return std::ranges::find(cases, kind, &Case::kind)->problem;
}

TEST(Cases, DeadEndsHaveOneLadderAndBillionsOfPaths) {
  const Problem problem = case_of_kind("dead-ends");
  const Reference::Counts counts = Reference(problem.words).counts(problem.from);
  const auto [steps, ladders] = counts.at(problem.to);
  EXPECT_EQ(ladders, 1);
  double most = 0;
  for (const auto& [word, reached] : counts) {
    if (reached.first < steps) most = std::max(most, reached.second);
  }
  EXPECT_GT(most, 1e10);
}

TEST(Cases, TooManyLaddersArePastTheConstraints) {
  EXPECT_TRUE(detail::is_within_constraints({"0000000", "1111111", all_words({"0", "1"}, 7)},
                                            Task::ladders));
  const Problem many{"00000000", "11111111", all_words({"0", "1"}, 8)};  // It has 40,320 ladders.
  EXPECT_FALSE(detail::is_within_constraints(many, Task::ladders));
  EXPECT_TRUE(detail::is_within_constraints(many, Task::length));
}

// Returns the words that could go from a case that still fails.
Words spare_words(const Problem& problem, const std::function<bool(const Problem&)>& fails) {
  Words spare;
  for (const std::string& word : problem.words) {
    Problem smaller = problem;
    std::erase(smaller.words, word);
    if (!smaller.words.empty() && fails(smaller)) spare.push_back(word);
  }
  return spare;
}

TEST(Shrinking, EndsWhereNoWordCanGo) {
  int shrunk_cases = 0;
  for (const Case& each : make_cases({Task::ladders})) {
    // The second is no more likely to hold of a larger list, so words must be tried again.
    const std::array<std::function<bool(const Problem&)>, 2> failures{
        [](const Problem& p) { return find_ladders(p.from, p.to, p.words).count() > 1; },
        [](const Problem& p) { return std::hash<std::string>()(as_input(p)) % 3 != 0; }};
    for (const auto& fails : failures) {
      if (each.problem.words.size() > 100 || !fails(each.problem)) continue;
      const Problem smallest = detail::shrunk(each.problem, fails);
      EXPECT_TRUE(fails(smallest));
      EXPECT_THAT(spare_words(smallest, fails), ::testing::IsEmpty()) << as_exercise(smallest);
      ++shrunk_cases;
    }
  }
  EXPECT_GT(shrunk_cases, 30);
}

TEST(Shrinking, CutsALadderThatNeedsAllItsWords) {
  const auto is_deep = [](const Problem& p) { return ladder_length(p.from, p.to, p.words) > 20; };
  const Problem smallest = detail::shrunk(case_of_kind("long-chain"), is_deep);
  EXPECT_EQ(ladder_length(smallest.from, smallest.to, smallest.words), 21);
  EXPECT_EQ(smallest.words.size(), 19);
}

TEST(Judging, StopsAfterThreeSlowCases) {
  int runs = 0;
  const auto never_ends = [&](auto, auto) {
    ++runs;
    return detail::Attempt{Judgement::Verdict::timeout, detail::Symptom::slow};
  };
  const Judgement judgement = detail::try_solution(
      {never_ends}, {.task = Task::length, .require_listed = RequireListed::to, .shrink = false});
  EXPECT_EQ(runs, 3);
  EXPECT_EQ(judgement.passed, 0);
  EXPECT_EQ(judgement.cases, 40);
}

// "Solution.ladderLength(wordList)", with braces for a set and a colon after a namespace.
std::string described(SourceLanguage language, std::string_view source) {
  const detail::FunctionSignature found = detail::find_signature(source, language, {}, "it");
  std::string text;
  for (const std::string& owner : found.owners) text += owner + (found.is_method ? "." : ":");
  return text + found.name +
         (found.takes_set ? "{" + found.list_name + "}" : "(" + found.list_name + ")");
}

TEST(Signatures, AreFoundInPython) {
  const auto in = [](std::string_view source) { return described(SourceLanguage::python, source); };
  EXPECT_EQ(in("def ladder_length(a, b, words, depth=0): pass"), "ladder_length(words)");
  EXPECT_EQ(in("class A:\n def f(s): pass\ndef LadderLength(a, b, c, /): pass"), "LadderLength(c)");
  EXPECT_EQ(in("class Solution(object):\n"
               "\tdef findLadders(\n\t\tself, a: str, b: str, c: Union[List[str], None],\n\t):\n"
               "\t\tdef findLadders(x, y, z): pass\n"
               "def ladderLength(a, b, helper): pass"),
            "Solution.findLadders(c)");
  EXPECT_EQ(in("'''\ndef ladderLength(a, b, old): pass\n'''\ndef ladderLength(a, b, c): pass\n"
               "def ladderLength(a, b, last): pass\nif ladderLength(x, y, z): pass"),
            "ladderLength(last)");
}

TEST(Signatures, TellASetFromAListByTypeThenUseThenName) {
  const auto takes_set = [](const std::string& rest) {
    return described(SourceLanguage::python, "def ladderLength(a, b, " + rest).ends_with('}');
  };
  EXPECT_TRUE(takes_set("wordList: Set[str]): pass"));
  EXPECT_TRUE(takes_set("words):\n '''\n :type words: Set[str]\n '''"));
  EXPECT_TRUE(takes_set("words):\n words.remove(a)\n words.add(b)"));
  EXPECT_TRUE(takes_set("words):\n words -= {a}"));
  EXPECT_TRUE(takes_set("dict): return b in dict"));
  EXPECT_FALSE(takes_set("dict: list[str]): dict.add(b)"));
  EXPECT_FALSE(takes_set("dict): dict.append(b)"));
  EXPECT_FALSE(takes_set("dict): return dict + [b]"));
  EXPECT_FALSE(takes_set("wordset):\n wordset = set(wordset)\n wordset.add(b)"));
}

TEST(Signatures, AreFoundInCppAndJava) {
  const auto in = [](std::string_view source) { return described(SourceLanguage::cpp, source); };
  EXPECT_EQ(in("namespace mine { auto find_ladders(S a, S b, set<S, less<>> &dict) -> T {} }"),
            "mine:find_ladders(dict)");
  EXPECT_EQ(
      in("struct A { int ladderLength(S, S, V&); };\nint A::ladderLength(S a, S b, V& c) const {}"),
      "A.ladderLength(c)");
  EXPECT_EQ(in("template <class T> int f(T t) { while (n[0]-- > 0) { if (c+'{' == '}') {} } }\n"
               "class Solution final : public Base {\n struct Node { int x; };\n"
               " void g() { for (; n[0]-- > 0;) {\n } }\n"
               " void findLadders(S a, S b, V& c, V& out) {}\n"
               "public: int ladderLength(S a, S b, V& c) { return ladderLength(a, b, c, 0); } };"),
            "Solution.ladderLength(c)");
  EXPECT_EQ(in("#if 0\nT findLadders(S a, S b, V c) {}\n#else\nint ladderLength(S a, S b, V c) "
               "{}\n#endif"),
            "ladderLength(c)");
  EXPECT_EQ(described(SourceLanguage::java,
                      "public class Main { static class Solver { public int ladderLength("
                      "final String a, String b, String[] wordDict) throws Exception {} } }"),
            "Main.Solver.ladderLength(wordDict)");
}

TEST(Signatures, AreFoundInJavaScript) {
  const auto in = [](std::string_view source) {
    return described(SourceLanguage::javascript, source);
  };
  EXPECT_EQ(in("const findLadders = (a, b, dict) => { dict.includes(b); }"), "findLadders(dict)");
  EXPECT_EQ(in("function ladderLength(a, b, c) { c.forEach(f); c.has(b); }"), "ladderLength{c}");
  EXPECT_EQ(in("/** @param {Set<string>} c */\nvar ladderLength = function (a, b, c) {}"),
            "ladderLength{c}");
  EXPECT_EQ(in("Solution.prototype.ladderLength = function (a, b, c) {}"),
            "Solution.ladderLength(c)");
  EXPECT_EQ(in("module.exports = { ladderLength: async (a, b, c) => 0 }"),
            "module.exports.ladderLength(c)");
  EXPECT_EQ(in("class A { #f() {\n } static ladderLength(a, b, c) {} }"), "A.ladderLength(c)");
}

}  // namespace
}  // namespace wordladder::testing
