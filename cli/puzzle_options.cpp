#include "puzzle_options.hpp"

#include <array>
#include <ctime>

#include "status.hpp"

namespace wordladder::cli {
namespace {

std::string today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  ::localtime_r(&now, &local);
  std::array<char, 16> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d", &local)};
}

std::uint64_t seed_of(const Arguments& arguments) {
  arguments.allow_one_of({"seed", "date", "today"});
  if (arguments.has("today") || arguments.text("date") == "today") return seed_of_date(today());
  return arguments.has("date") ? seed_of_date(arguments.text("date")) : arguments.seed();
}

}  // namespace

std::vector<Option> puzzle_options() {
  return {{"letters", "L", "the letters in each word (default: 4)"},
          {"steps", "S", "par, in steps (default: 5)"},
          {"from", "WORD", "start from WORD"},
          {"unique", "", "only puzzles with exactly one shortest ladder"},
          {"difficulty", "easy|medium|hard", "only puzzles of this difficulty"},
          {"seed", "X", "the same seed gives the same puzzles"},
          {"date", "DAY", "the daily puzzle of DAY, written as 2027-01-31"},
          {"today", "", "today's daily puzzle"},
          moves_option(),
          {"allow-offensive", "", "let offensive and unsuitable words appear"},
          kEffortOption,
          {"set", "FILE", "open a saved puzzle set instead"}};
}

PuzzleSet puzzles_of(const Arguments& arguments, const Dictionary& dictionary, std::size_t number) {
  if (arguments.has("set")) {
    for (const Option& option : puzzle_options()) {
      if (option.name != "set") arguments.allow_one_of({"set", option.name});
    }
    OpenedPuzzles opened = open_puzzles(Source::file(arguments.text("set")), dictionary);
    for (const std::string& warning : opened.warnings) tell("warning: " + warning);
    return std::move(opened.set);
  }
  PuzzleOptions options;
  options.from = arguments.text("from");
  if (arguments.has("letters")) options.letters = arguments.letters();
  if (arguments.has("letters") && arguments.has("from") &&
      split_letters(options.from, dictionary.folding()).size() != options.letters) {
    throw arguments.usage_error(in_quotes(options.from) + " does not have " +
                                arguments.text("letters") + " letters.");
  }
  if (const auto steps = arguments.number("steps", 1, 1000))
    options.steps = static_cast<int>(*steps);
  if (arguments.has("difficulty"))
    options.difficulty = parse_difficulty(arguments.text("difficulty"));
  options.number = number;
  options.unique = arguments.has("unique");
  options.seed = seed_of(arguments);
  options.moves = arguments.moves();
  options.allow_offensive = arguments.has("allow-offensive");
  options.control = control_of(arguments);
  options.effort = arguments.effort().value_or(options.effort);
  if (!dictionary.knows_familiarity()) {
    note(
        "the list says nothing of familiarity, so every word counts as everyday. See --ranked and "
        "--frequency.");
  }
  PuzzleSet set = generate_puzzles(dictionary, options);
  const auto found = static_cast<std::int64_t>(set.puzzles.size());
  if (!set.complete) {
    tell("the search was cut short after " + plural(found, "puzzle") +
         ". There may be more: raise --effort.");
  } else if (set.puzzles.size() < number) {
    tell((found == 0 ? "no such fair puzzle" : "only " + plural(found, "such fair puzzle")) +
         (found > 1 ? " exist" : " exists") + " in this list.");
  }
  return set;
}

}  // namespace wordladder::cli
