// The cases. Each kind adds one difficulty to those before it, so the first that a solution fails
// tells what it lacks. mistakes.cpp says what that usually is.
//
// The judges' constraints are that the ends differ, and that the words are distinct, in lower case
// and of one length. For the length, there are 1 to 5,000 words of up to 10 letters. For the
// ladders, there are 1 to 500 of up to 5, and the answer has at most 100,000 words.
#include "exercise/cases.hpp"

#include <array>

#include "base/strings.hpp"
#include "exercise/shapes.hpp"

namespace wordladder {
namespace detail {
namespace {

struct WrittenCase {
  std::string_view kind;
  std::string_view from;
  std::string_view to;
  std::string_view words;
};

constexpr WrittenCase kExample{"example", "hit", "cog", "hot dot dog lot log cog"};

// No two have the same ends, so their ladders can follow one another in a file.
constexpr auto kWrittenCases = std::to_array<WrittenCase>({
    {"unlisted-start", "cat", "dog", "cot dot dog"},
    {"listed-start", "hat", "log", "hat hot lot log"},
    {"one-step", "hat", "hot", "hot"},
    {"no-ladder", "cat", "dog", "cot cut cub dog dig"},
    {"unlisted-end", "bat", "fig", "bit fit"},
    {"unlisted-end", "pen", "pin", "pan"},
    {"near-miss", "pot", "top", "opt top"},
    {"detour", "cat", "cog", "bat bit big bog cog"},
    {"last-step", "bag", "bit", "big bat bit"},
    {"shared-word", "bag", "sit", "big bat bit sit"},
    {"same-level", "bad", "bin", "bag bat big bit bin"},
    {"shortcut", "pot", "pin", "cot cut cub pub pun pit pin"},
    {"shortcut", "bat", "cot", "cat bad bud cud cod cot"},
    {"one-letter", "a", "c", "a b c"},
    kExample,
    {"meetings", "cold", "warm", "cord card ward wold word worm warm"},
    {"meetings", "bat", "pig", "bit big pat pit pig"},
    {"lopsided", "hot", "bug", "cot dot got lot hat hut hug bug"},
});

// These take turns. Small alphabets give many neighbours, and so many ties.
constexpr auto kRandomShapes = std::to_array<RandomShape>({
    {10, 3, 3},
    {9, 2, 5},
    {10, 4, 2},
    {20, 3, 4},
    {14, 4, 3, 1},
    {28, 4, 3},
    {18, 5, 2},
    {36, 3, 6},
    {70, 5, 3},
    {120, 4, 5},
});

Case case_of(const WrittenCase& written) {
  const std::vector<std::string_view> words = pieces(written.words, " ");
  return {std::string(written.kind),
          {std::string(written.from), std::string(written.to), {words.begin(), words.end()}}};
}

// A staircase from `ee` to `dd`, which needs every letter in both places.
Problem whole_alphabet() {
  Problem problem{"ee", "dd"};
  std::string word = problem.from;
  for (std::size_t at = 0; word != problem.to; at ^= 1) {
    word[at] = word[at] == 'z' ? 'a' : static_cast<char>(word[at] + 1);
    problem.words.push_back(word);
  }
  return problem;
}

// The longest words, and a ladder that changes each of their letters once.
Problem every_place(Task task) {
  Problem problem{task == Task::length ? "background" : "water",
                  task == Task::length ? "stylesheet" : "cloud"};
  std::string word = problem.from;
  for (std::size_t at = 0; at < word.size(); ++at) {
    word[at] = problem.to[at];
    problem.words.push_back(word);
  }
  return problem;
}

std::vector<Case> large_cases(Task task, Random& random) {
  const bool is_length = task == Task::length;
  const std::size_t most = is_length ? 5000 : 500;
  return {{"many-ladders", chain_of_diamonds(9, random)},
          {"long-chain", chain_of(300, random)},
          {"dead-ends", dead_ends(36, random)},
          {"dense", random_list({most, 4, is_length ? 12U : 6U}, random)},
          {"full-size", tree_of(most, is_length ? 10 : 5, random)}};
}

Case random_case(std::size_t number, RequireListed rule, Random& random) {
  Problem problem = random_list(kRandomShapes.at(number % kRandomShapes.size()), random);
  if (number % 3 != 0) std::erase(problem.words, problem.from);
  if (rule == RequireListed::none && number % 2 == 0) std::erase(problem.words, problem.to);
  return {"random", std::move(problem)};
}

// Where the start must be listed, only the case about that leaves it out.
Case under_rule(Case made, RequireListed rule) {
  Problem& problem = made.problem;
  problem.require_listed = rule;
  if (rule == RequireListed::both && made.kind != "unlisted-start" &&
      std::count(problem.words.begin(), problem.words.end(), problem.from) == 0)
    problem.words.push_back(problem.from);
  return made;
}

}  // namespace

bool is_within_constraints(const Problem& problem, Task task) {
  constexpr int kMostWordsInAnswer = 100'000;
  if (task == Task::length) return true;
  const Ladders all = shortest_ladders_of(problem);
  return all.empty() || all.count() <= kMostWordsInAnswer / all.length();
}

TwoCalls two_calls(RequireListed rule) {
  return {under_rule(case_of({"", "hit", "cog", "hot cot cog"}), rule).problem,
          under_rule(case_of(kExample), rule)};
}

}  // namespace detail

std::vector<Case> make_cases(const CaseOptions& options) {
  Random random(options.seed);
  std::vector<Case> all;
  all.reserve(options.number);
  for (const detail::WrittenCase& written : detail::kWrittenCases)
    all.push_back(detail::case_of(written));
  all.push_back({"alphabet", detail::whole_alphabet()});
  all.push_back({"every-place", detail::every_place(options.task)});
  const std::size_t first_made_up = all.size();
  const std::vector<Case> large = detail::large_cases(options.task, random);
  for (std::size_t number = 0; all.size() + large.size() < options.number; ++number)
    all.push_back(detail::random_case(number, options.require_listed, random));
  all.insert(all.end(), large.begin(), large.end());
  for (std::size_t at = first_made_up; at < all.size(); ++at)
    detail::shuffle_with(random, all[at].problem.words);

  // Fewer cases than there are kinds are spread over them, from the plainest to the largest.
  std::vector<Case> cases;
  cases.reserve(options.number);
  for (std::size_t i = 0; i < options.number; ++i) {
    const std::size_t at = i * (all.size() - 1) / std::max<std::size_t>(options.number - 1, 1);
    cases.push_back(detail::under_rule(std::move(all[at]), options.require_listed));
  }
  return cases;
}

}  // namespace wordladder
