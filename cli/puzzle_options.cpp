#include "puzzle_options.hpp"

#include <unistd.h>

#include <array>
#include <ctime>

#include "lists.hpp"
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

// A theme's name comes before a file of that name, which `./NAME` reaches.
bool names_a_theme_file(const std::string& name, const Dictionary& dictionary) {
  if (name == "-" || name.find_first_of("/.") != std::string::npos) return true;
  const std::vector<Theme> ready = themes(dictionary.language());
  return ::access(name.c_str(), F_OK) == 0 &&
         std::none_of(ready.begin(), ready.end(), [&](auto& theme) { return theme.name == name; });
}

PuzzleRequest request_of(const Arguments& arguments, const Dictionary& dictionary) {
  constexpr std::uint64_t kMostDays = 36'600;
  PuzzleRequest request;
  const bool has_pair = arguments.operands().size() == 2;
  request.from = has_pair ? arguments.operands()[0] : arguments.text("from");
  request.to = has_pair ? arguments.operands()[1] : arguments.text("to");
  if (arguments.has("letters")) request.letters = arguments.letters();
  if (arguments.has("letters") && arguments.has("from") &&
      split_letters(request.from, dictionary.folding()).size() != request.letters) {
    throw arguments.usage_error(in_quotes(request.from) + " does not have " +
                                arguments.text("letters") + " letters.");
  }
  if (const auto steps = arguments.number("steps", 1, 1000))
    request.steps = static_cast<int>(*steps);
  if (arguments.has("difficulty"))
    request.difficulty = parse_difficulty(arguments.text("difficulty"));
  request.number = arguments.number("number", 1);
  request.unique = arguments.has("unique");
  arguments.allow_one_of({"seed", "date", "today"});
  const bool is_today = arguments.has("today") || arguments.text("date") == "today";
  request.date = is_today ? today() : arguments.text("date");
  request.days = arguments.number("days", 1, kMostDays);
  request.seed = arguments.seed();
  request.moves = arguments.moves();
  request.allow_offensive = arguments.has("allow-offensive");
  request.control = control_of(arguments);
  request.effort = arguments.effort().value_or(request.effort);
  if (arguments.has("pairs"))
    request.pairs = arguments.open(arguments.text("pairs")).with(pair_file_options(arguments));
  if (arguments.has("practice")) request.practice = open_chosen_words(arguments, "practice");
  if (arguments.has("theme")) request.theme = arguments.text("theme");
  if (arguments.has("theme") && names_a_theme_file(arguments.text("theme"), dictionary))
    request.theme = open_chosen_words(arguments, "theme");
  return request;
}

void tell_if_too_few(const PuzzleSet& set, const PuzzleRequest& request) {
  const auto found = static_cast<std::int64_t>(set.puzzles.size());
  const bool is_given =
      request.pairs.index() != 0 || (!request.from.empty() && !request.to.empty());
  if (!set.complete) {
    tell("the search was cut short after " + plural(found, "puzzle") +
         ". There may be more: raise --effort.");
  } else if (!is_given && set.puzzles.size() < request.number.value_or(request.practice ? 0 : 1)) {
    tell((found == 0 ? "no such fair puzzle" : "only " + plural(found, "such fair puzzle")) +
         (found > 1 ? " exist" : " exists") + " in this list.");
  }
}

PuzzleSet saved_set(const Arguments& arguments, const Source& file, const WordLists& lists,
                    const Dictionary& dictionary) {
  for (const Option& option : puzzle_options()) {
    if (option.name != "set" && option.name != "clues")
      arguments.allow_one_of({"set", option.name});
  }
  auto [set, warnings] = open_puzzles(file, dictionary);
  for (const std::string& warning : warnings) tell("warning: " + warning);
  if (arguments.has("language")) set.language = dictionary.language();
  if (!arguments.has("clues")) return std::move(set);
  // A set of no stated language gets no English clues, though it was opened with the English list.
  add_clues(set, set.language.empty() ? Glossary(Dictionary::from_rarities({}, {}, set.folding),
                                                 read_definitions(lists))
                                      : Glossary(lists));
  return std::move(set);
}

}  // namespace

std::vector<Option> puzzle_options() {
  return {{"letters", "L", "the letters in each word (default: 4)"},
          {"steps", "S", "the steps in each ladder (default: 5)"},
          {"from", "WORD", "start from WORD"},
          {"to", "WORD", "end at WORD"},
          {"pairs", "FILE", "your own pairs or whole ladders, one a line"},
          {"practice", "FILE", "work the words of FILE into the ladders"},
          {"theme", "NAME", "related ends: animals, opposites and more, or a file"},
          {"clues", "", "give each rung a clue"},
          {"unique", "", "only puzzles with exactly one shortest ladder"},
          {"difficulty", "easy|medium|hard", "only puzzles of this difficulty"},
          {"seed", "X", "the same seed gives the same puzzles"},
          {"date", "DAY", "the daily puzzle of DAY, written as 2027-01-31"},
          {"today", "", "today's daily puzzle"},
          {"days", "N", "with --date or --today, a calendar of N days"},
          moves_option(),
          kEffortOption,
          {"set", "FILE", "open a saved puzzle set instead"}};
}

bool puzzles_are_on_stdin(const Arguments& arguments) {
  const auto options = {"set", "pairs", "practice", "theme"};
  return std::any_of(options.begin(), options.end(),
                     [&](const char* option) { return arguments.text(option) == "-"; });
}

Material open_material(const Arguments& arguments, bool stdin_taken) {
  std::optional<Source> file;
  std::optional<PuzzleSet> saved;
  if (arguments.has("set")) {
    // A set may be updated in place, but only by a set.
    if (arguments.format() != Format::json) arguments.refuse_as_output(arguments.text("set"));
    saved = read_puzzles(file.emplace(Source::file(arguments.text("set"))));
  }
  const WordLists lists =
      open_lists(arguments, stdin_taken, nullptr, saved ? &*saved : nullptr).for_players();
  return {lists, with_notes(lists.read(), arguments), file};
}

PuzzleSet puzzles_of(const Arguments& arguments, const Material& material) {
  const auto& [lists, dictionary, saved] = material;
  const auto with_notes_told = [&](PuzzleSet set) {
    for (const Message& message : set.notes) note(arguments.worded(message));
    return set;
  };
  if (saved) return with_notes_told(saved_set(arguments, *saved, lists, dictionary));
  PuzzleRequest request = request_of(arguments, dictionary);
  if (arguments.has("clues")) request.clues = Glossary(lists);
  if (!dictionary.knows_familiarity()) {
    note(
        "the list says nothing of familiarity, so every word counts as everyday. See --ranked and "
        "--frequency.");
  }
  PuzzleSet set = with_notes_told(make_puzzles(dictionary, request));
  if (request.from.empty() != request.to.empty() && expects_listed_words(dictionary))
    note_if_unlisted(lists, dictionary, request.from + request.to, request.moves);
  tell_if_too_few(set, request);
  return set;
}

}  // namespace wordladder::cli
