#include "solve.hpp"

#include "status.hpp"

namespace wordladder::cli {
namespace {

using Mode = Selection::Mode;

Rules rules_of(const Arguments& arguments) {
  constexpr std::uint64_t kMillion = 1'000'000;
  Rules rules;
  rules.moves = arguments.moves();
  rules.require_listed = arguments.require_listed();
  rules.avoid = arguments.all("avoid");
  rules.via = arguments.all("via");
  rules.easiest = arguments.has("easiest");
  const std::string pattern = arguments.text("pattern");
  for (const std::string_view rung : pieces(pattern, " ,\t")) rules.pattern.emplace_back(rung);
  if (const auto steps = arguments.number("steps", 0, 1000)) rules.steps = static_cast<int>(*steps);
  if (const auto effort = arguments.number("effort", 0, kMillion))
    rules.effort = *effort * kMillion;
  return rules;
}

Selection selection_of(const Arguments& arguments) {
  arguments.allow_one_of({"length", "count", "all", "random"});
  arguments.require_with("limit", "all");
  arguments.require_with("seed", "random");
  if (arguments.has("all")) return {Mode::all, arguments.number("limit", 0)};
  if (arguments.has("random"))
    return {Mode::random, arguments.number("random", 0), arguments.seed()};
  if (arguments.has("length")) return {Mode::length, {}};
  return {arguments.has("count") ? Mode::count : Mode::one, {}};
}

struct Outcome {
  int length = 0;
  bool complete = true;
};

Outcome write_answer(Solver& solver, const std::string& from, const std::string& to,
                     const Rules& rules, const Selection& selection, Output& output) {
  AnswerWriter writer(selection, output.style(), output.writer());
  const Format format = output.style().format;
  const bool by_lines = format == Format::text || format == Format::csv;
  if (by_lines && selection.mode == Mode::length) {
    const int length = solver.length(from, to, rules);
    writer.write(from, to, length);
    return {length};
  }
  // Ladders of an exact length can be too many to gather, so they go out as they are found.
  if (by_lines && selection.mode == Mode::all && (rules.steps || !rules.pattern.empty())) {
    Outcome outcome;
    std::uint64_t left = selection.limit.value_or(UINT64_MAX);
    std::uint64_t written = 0;
    output.while_read([&] {
      outcome.complete = solver.for_each(from, to, rules, [&](const Ladder& ladder) {
        outcome.length = static_cast<int>(ladder.size());
        if (left == 0) return false;
        writer.write(ladder);
        if (++written <= 64) output.flush();
        return --left > 0;
      });
    });
    return outcome;
  }
  const Ladders ladders = solver.solve(from, to, rules);
  if (!ladders.complete() && !ladders.empty() && selection.mode == Mode::one && by_lines) {
    writer.write(ladders);
    output.flush();
    note("the search was cut short, so a more familiar ladder may exist. See --effort.");
    return {ladders.length()};
  }
  if (ladders.complete() || !ladders.empty() || format == Format::json) {
    output.while_read([&] { writer.write(ladders); });
  }
  return {ladders.length(), ladders.complete()};
}

void compare_with_shortest(Solver& solver, const std::string& from, const std::string& to,
                           Rules rules, int length) {
  if (!solver.dictionary().knows_familiarity()) {
    return note(
        "the list says nothing of familiarity, so the easiest ladder is the shortest. "
        "See --ranked and --frequency.");
  }
  rules.easiest = false;
  rules.steps.reset();
  rules.pattern.clear();
  const int shortest = solver.length(from, to, rules);
  note(length == shortest
           ? "the easiest ladder is also a shortest one."
           : "the easiest ladder is " + plural(length - shortest, "step") +
                 " longer than the shortest, which takes " + plural(shortest - 1, "step") + ".");
}

std::string worded(const Advice& advice) {
  std::string text = advice.reason;
  for (const auto& [word, meant] : advice.slips) {
    text += "\nFor " + in_quotes(word) + ", did you mean " + joined(meant, ", ") + "?";
  }
  for (const auto& [option, value, length] : advice.remedies) {
    text += (value.empty() ? "\nWithout " : "\nWith ") + Setting{option, value}.as_flag() +
            " there is a ladder of " + plural(length - 1, "step") + ".";
  }
  return text;
}

ExitCode run_solve(const Arguments& arguments, Output& output) {
  const Rules rules = rules_of(arguments);
  const Selection selection = selection_of(arguments);
  if (arguments.has("pairs")) return solve_pair_file(arguments, rules, selection, output);

  arguments.require_operands(2);
  const WordLists lists = open_lists(arguments);
  const std::string from = normalize(arguments.operands()[0], lists.options().folding);
  const std::string to = normalize(arguments.operands()[1], lists.options().folding);
  std::vector<std::string> stops = rules.via;
  stops.insert(stops.end(), {from, to});
  const Dictionary dictionary = with_notes(lists.around(stops, rules.moves), arguments);
  note_if_unlisted(dictionary, from);
  if (to != from) note_if_unlisted(dictionary, to);

  Solver solver(dictionary, lists.options().control);
  const Outcome outcome = write_answer(solver, from, to, rules, selection, output);
  output.flush();
  if (!outcome.complete) {
    tell(std::string("the search was cut short") +
         (outcome.length > 0 ? ", so there may be more ladders than these."
                             : " before it found a ladder. There may still be one.") +
         " Raise --effort, or narrow the search with --pattern.");
    return kFailed;
  }
  if (outcome.length == 0) {
    const bool brief = selection.mode == Mode::length || selection.mode == Mode::count;
    tell("no ladder: " + (brief ? explain_no_ladder(dictionary, from, to, rules)
                                : worded(advise(lists, from, to, rules))));
    return kNotFound;
  }
  if (rules.easiest) compare_with_shortest(solver, from, to, rules, outcome.length);
  return kFound;
}

}  // namespace

Command solve_command() {
  return {"solve",
          "FROM TO",
          "Find the shortest ladders between two words, or for a file of pairs.",
          "text|json|csv|dot|svg",
          {{"length", "", "print the length, in words"},
           {"count", "", "print how many ladders there are"},
           {"all", "", "print every ladder, in order"},
           {"limit", "N", "with --all, stop after N ladders"},
           {"random", "N", "print N ladders, each drawn uniformly"},
           {"seed", "S", "with --random, make the draws repeatable"},
           {"pairs", "FILE", "answer each pair in FILE, or - for standard input"},
           kRequireListedOption,
           moves_option(),
           {"avoid", "WORD", "keep WORD out of the ladder", '\0', true},
           {"via", "WORD", "pass through WORD; several go in order", '\0', true},
           {"easiest", "", "make the rarest word as familiar as possible"},
           {"steps", "N", "ladders of exactly N steps"},
           {"pattern", "RUNGS", "the words between the ends, as in '? c?rd ?'"},
           {"effort", "N", "give up after N million tries (default: 20; 0: never)"}},
          run_solve};
}

}  // namespace wordladder::cli
