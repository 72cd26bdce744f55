// The table of options, and requests that are checked against it.
#include <gmock/gmock.h>

#include "api/translate.hpp"
#include "base/strings.hpp"
#include "reference.hpp"

namespace wordladder::testing {
namespace {

using api::Caller;

TEST(Options, EveryRuleNamesOptionsThatExist) {
  std::set<std::string_view> names{"-"};
  for (const api::Option& option : api::all_options()) names.insert(option.name);
  for (const api::Combination& rule : api::all_combinations()) {
    for (const std::string_view terms : {rule.subjects, rule.others}) {
      for (const std::string_view term : detail::pieces(terms, " +"))
        EXPECT_TRUE(names.contains(term.substr(0, term.find('=')))) << term;
    }
  }
}

TEST(Options, EachThatPeopleSeeHasHelp) {
  for (const api::Option& option : api::all_options())
    EXPECT_EQ(option.help.empty(), option.caller == Caller::operand) << option.name;
}

TEST(Options, PuzzlesShownDefaultsAreTheOnesThatApply) {
  const Dictionary english = Dictionary::english(Vocabulary::everyday);
  int checked = 0;
  for (const api::Option* option : api::options_of("puzzles", Caller::program)) {
    if (option->usual.empty() || option->usual.starts_with('a'))
      continue;  // "any", "a random one".
    api::Request request("puzzles", Caller::program);
    request.take_text(*option, option->usual);
    PuzzleRequest given = api::puzzle_request_of(request, "en", {});
    given.seed = 0;
    EXPECT_EQ(given.effort, PuzzleRequest().effort);
    EXPECT_EQ(to_json(make_puzzles(english, given)), to_json(make_puzzles(english)))
        << option->name;
    ++checked;
  }
  EXPECT_GE(checked, 5);
}

}  // namespace
}  // namespace wordladder::testing
