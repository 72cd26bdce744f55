#include "solve.hpp"

#include "status.hpp"

namespace wordladder::cli {
namespace {

using Mode = Selection::Mode;

Selection selection_of(const Arguments& arguments) {
  if (arguments.has("all") || arguments.has("best")) return {Mode::all, arguments.number("limit")};
  if (arguments.has("random"))
    return {Mode::random, arguments.number("random"), api::seed_of(arguments)};
  if (arguments.has("length")) return {Mode::length, {}};
  return {arguments.has("count") ? Mode::count : Mode::one, {}};
}

bool is_a_figure(const Selection& selection) {
  return selection.mode == Mode::length || selection.mode == Mode::count;
}

// Only a picture and the one ladder get this note, since those are what people pass on.
void note_marked_between_ends(const Ladders& ladders, const Selection& selection, Format format) {
  std::vector<std::string> shown;
  if (format == Format::svg || format == Format::dot) {
    for (const auto& node : ladders.graph().nodes) shown.push_back(node.word);
  } else if (selection.mode == Mode::one && !ladders.dictionary().language().empty()) {
    shown = ladders.most_familiar();
  }
  std::erase_if(shown, [&](auto& word) { return word == ladders.from() || word == ladders.to(); });
  note_marked(ladders.dictionary(), shown);
}

struct Outcome {
  int length = 0;
  bool complete = true;
};

Outcome write_answer(Solver& solver, const std::string& from, const std::string& to, Rules rules,
                     const Selection& selection, Output& output) {
  AnswerWriter writer(selection, output.style(), output.writer());
  const Format format = output.style().format;
  const bool by_lines = format == Format::text || format == Format::csv;
  if (by_lines && selection.mode == Mode::length) {
    const int length = solver.length(from, to, rules);
    writer.write(from, to, length);
    return {length};
  }
  // These ladders can be too many to gather, so they go out as they are found.
  if (by_lines && selection.mode == Mode::all &&
      (rules.steps || rules.best || !rules.pattern.empty())) {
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
  // The one ladder is among the shortest, so the longer ones need not be gathered.
  if (by_lines && selection.mode == Mode::one && rules.most_steps && !rules.easiest) {
    const int length = solver.length(from, to, rules);
    if (length == 0) return {};
    rules.steps = rules.most_steps = length - 1;
  }
  const Ladders ladders = solver.solve(from, to, rules);
  if (ladders.complete() || !ladders.empty() || format == Format::json) {
    output.while_read([&] { writer.write(ladders); });
    if (format == Format::text && output.style().terminal && selection.mode == Mode::one)
      write_everyday_ladder(everyday_instead(ladders, rules), output.style(), output.writer());
    output.flush();
    note_marked_between_ends(ladders, selection, format);
  }
  if (ladders.complete() || ladders.empty()) return {ladders.length(), ladders.complete()};
  if (selection.mode == Mode::one && by_lines) {
    output.flush();
    note("the search was cut short, so a more familiar ladder may exist. See --effort.");
    return {ladders.length()};
  }
  // Random draws are uniform over every ladder, even when the search was cut short.
  return {ladders.length(), selection.mode == Mode::random && (by_lines || format == Format::json)};
}

Outcome write_trace(Solver& solver, const std::string& from, const std::string& to,
                    const Rules& rules, const Selection& selection, Output& output) {
  const Trace trace = solver.trace(from, to, rules);
  output.while_read([&] { AnswerWriter(selection, output.style(), output.writer()).write(trace); });
  return {trace.ladders.length()};
}

// The shortest ladder keeps the other rules, so that the difference is due to `--easiest` alone.
void compare_with_shortest(Solver& solver, const std::string& from, const std::string& to,
                           Rules rules, int length) {
  const bool length_is_fixed = (rules.steps && !rules.most_steps) || !rules.pattern.empty();
  if (length_is_fixed || !solver.dictionary().knows_familiarity()) return;
  rules.easiest = false;
  const int shortest = solver.length(from, to, rules);
  const std::string among = rules.most_steps ? " within --steps" : "";
  note(length == shortest ? "the easiest ladder is also a shortest one" + among + "."
                          : "the easiest ladder is " + plural(length - shortest, "step") +
                                " longer than the shortest" + among + ", which takes " +
                                plural(shortest - 1, "step") + ".");
}

std::string worded(const Advice& advice, bool has_problem) {
  std::string text = advice.reason;
  for (const auto& [word, meant] : advice.slips) {
    if (!has_problem) text += did_you_mean(word, meant);  // Its ends were not typed by hand.
  }
  for (auto [option, value, length] : advice.remedies) {
    if (has_problem && option == "require-listed") value = "none";  // The exercise requires it.
    text += (value.empty() ? "\nWithout " : "\nWith ") + Setting{option, value}.as_flag() +
            " there is a ladder of " + plural(length - 1, "step") + ".";
  }
  return text;
}

}  // namespace

ExitCode run_solve(const Arguments& arguments, Output& output) {
  Rules rules = api::rules_of(arguments);
  const Selection selection = selection_of(arguments);
  if (arguments.has("pairs")) return solve_pair_file(arguments, rules, selection, output);

  std::optional<Problem> problem;
  if (arguments.has("problem"))
    problem = with_given_rule(read_problem(problem_file(arguments)), arguments);
  if (problem) rules.require_listed = problem->require_listed;
  if (!problem) arguments.require_operands(2);
  const WordLists lists =
      problem ? open_lists_for_problems(arguments)(*problem) : open_lists(arguments);
  const Folding& folding = lists.options().folding;
  const std::string from = normalize(problem ? problem->from : arguments.operands()[0], folding);
  const std::string to = normalize(problem ? problem->to : arguments.operands()[1], folding);
  std::vector<std::string> stops = rules.via;
  stops.insert(stops.end(), {from, to});
  const Dictionary dictionary = with_notes(lists.around(stops, rules.moves), arguments);
  // An exercise seldom lists its start, and has its own rule for its end.
  for (const std::string& end : {from, to}) {
    if (problem || dictionary.contains(end)) continue;
    const bool advice_follows =
        !is_a_figure(selection) && Solver(dictionary).length(from, to, {rules.moves}) == 0;
    note_if_unlisted(lists, dictionary, end, rules.moves, advice_follows);
  }
  for (const std::string& word : rules.avoid)
    note_if_unlisted(lists, dictionary, word, rules.moves);

  Solver solver(dictionary, lists.options().control);
  const Outcome outcome = arguments.has("trace")
                              ? write_trace(solver, from, to, rules, selection, output)
                              : write_answer(solver, from, to, rules, selection, output);
  output.flush();
  if (!outcome.complete) {
    std::string doubt = rules.best ? ", so these may not be the best."
                                   : ", so there may be more ladders than these.";
    if (outcome.length == 0) doubt = " before it found a ladder. There may still be one.";
    tell("the search was cut short" + doubt +
         " Raise --effort, or narrow the search with --pattern.");
    return kFailed;
  }
  if (problem && problem->counts_steps && selection.mode == Mode::length)
    note("this exercise counts steps, not words, so its answer is " +
         std::to_string(outcome.length - 1) + ".");
  if (outcome.length == 0) {
    tell("no ladder: " + (is_a_figure(selection)
                              ? explain_no_ladder(dictionary, from, to, rules)
                              : worded(advise(lists, from, to, rules), problem.has_value())));
    return kNotFound;
  }
  if (rules.easiest) compare_with_shortest(solver, from, to, rules, outcome.length);
  return kFound;
}

}  // namespace wordladder::cli
