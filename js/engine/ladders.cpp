// Queries, their answers, and the exercise of the coding judges.
#include "values.hpp"

namespace wordladder::js {
namespace {

Rules rules_of(const Fields& request) {
  Rules rules;
  if (!request.has("rules")) return rules;
  const Fields given = request.object("rules");
  rules.moves = moves_of(given);
  rules.require_listed = required_ends(given);
  rules.avoid = given.words("avoid");
  rules.via = given.words("via");
  rules.easiest = given.flag("easiest");
  rules.steps = given.number("steps");
  rules.most_steps = given.number("mostSteps");
  rules.pattern = given.words("pattern");
  rules.effort = given.large("effort").value_or(rules.effort);
  if (given.has("cost")) rules.cost = parse_cost(given.text("cost"));
  rules.best = given.number("best");
  return rules;
}

struct Question {
  explicit Question(const Fields& request)
      : solver(words_of(request).dictionary),
        from(request.text("from")),
        to(request.text("to")),
        rules(rules_of(request)) {}

  Solver solver;
  std::string from;
  std::string to;
  Rules rules;
};

val solve(const Fields& request) {
  auto [solver, from, to, rules] = Question(request);
  return hold(solver.solve(from, to, rules));
}

val length(const Fields& request) {
  auto [solver, from, to, rules] = Question(request);
  return val(solver.length(from, to, rules));
}

val trace(const Fields& request) {
  Question asked(request);
  const Trace found = asked.solver.trace(asked.from, asked.to, asked.rules);
  const auto level_to_js = [](const Trace::Level& level) {
    return object_of({{"side", val(level.side == Trace::Level::Side::from ? "from" : "to")},
                      {"depth", val(level.depth)},
                      {"words", to_js(level.words)}});
  };
  return object_of({{"levels", array_of(found.levels, level_to_js)},
                    {"met", to_js(found.met)},
                    {"kept", to_js(found.kept)},
                    {"ladders", hold(found.ladders)}});
}

val advice(const Fields& request) {
  const Question asked(request);
  const auto [reason, slips, remedies] =
      advise(words_of(request).lists, asked.from, asked.to, asked.rules);
  const auto slip_to_js = [](const Advice::Slip& slip) {
    return object_of({{"word", val(slip.word)}, {"meant", to_js(slip.meant)}});
  };
  const auto remedy_to_js = [](const Remedy& remedy) {
    return object_of({{"option", val(remedy.option)},
                      {"value", or_null(remedy.value)},
                      {"length", val(remedy.length)}});
  };
  return object_of({{"reason", val(reason)},
                    {"slips", array_of(slips, slip_to_js)},
                    {"remedies", array_of(remedies, remedy_to_js)}});
}

val everyday(const Fields& request) {
  auto [solver, from, to, rules] = Question(request);
  return to_js(everyday_instead(solver.solve(from, to, rules), rules));
}

val neighbors(const Fields& request) {
  return to_js(
      Solver(words_of(request).dictionary).neighbors(request.text("word"), moves_of(request)));
}

val levels(const Fields& request) {
  return to_js(
      explore(words_of(request).dictionary, request.text("word"), {.moves = moves_of(request)}));
}

const Ladders& ladders_of(const Fields& request) { return request.held<Ladders>("ladders"); }

val answer(const Fields& request) {
  return written([&](const Writer& writer) {
    AnswerWriter({}, {Format::json}, writer).write(ladders_of(request));
  });
}

val facts(const Fields& request) {
  const Ladders& ladders = ladders_of(request);
  const auto cost = ladders.empty() ? std::nullopt : ladders.cost();
  return object_of({{"from", val(ladders.from())},
                    {"to", val(ladders.to())},
                    {"length", val(ladders.length())},
                    {"complete", val(ladders.complete())},
                    {"cost", cost ? val(static_cast<double>(*cost)) : val::null()}});
}

val count(const Fields& request) { return val(ladders_of(request).count().to_string()); }

val ladder_at(const Fields& request) {
  return to_js(ladders_of(request)[Count::parse(request.text("index"))]);
}

val most_familiar(const Fields& request) { return to_js(ladders_of(request).most_familiar()); }

val sample(const Fields& request) {
  Random random(request.large("seed").value_or(0));
  return to_js(ladders_of(request).sample(random));
}

val picture(const Fields& request) {
  const Ladders& ladders = ladders_of(request);
  const auto draw = request.flag("dot") ? to_dot : to_svg;
  return val(draw(drawable_graph(ladders), ladders.most_familiar()));
}

val drawable(const Fields& request) {
  return val(!ladders_of(request).empty() && ladders_of(request).graph_size() <= kMaxPictureWords);
}

val problem(const Fields& request) {
  const Problem found = read_problem(source_of(request));
  const bool needs_end = found.require_listed == RequireListed::to;
  return object_of({{"from", val(found.from)},
                    {"to", val(found.to)},
                    {"words", to_js(found.words)},
                    {"requireListed", val(needs_end ? "to" : "none")},
                    {"countsSteps", val(found.counts_steps)}});
}

val grade(const Fields& request) {
  const Problem set{request.text("from"),
                    request.text("to"),
                    {},
                    required_ends(request),
                    request.flag("countsSteps")};
  const Answer given =
      request.has("ladders") ? Answer(request.ladders("ladders")) : read_answer(source_of(request));
  return written([&](const Writer& writer) {
    write_grade(grade_answer(words_of(request).dictionary, set, given), {Format::json}, writer);
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(ladders) {
  define("solve", solve);
  define("length", length);
  define("trace", trace);
  define("advice", advice);
  define("everyday", everyday);
  define("neighbors", neighbors);
  define("explore", levels);
  define("answer", answer);
  define("facts", facts);
  define("count", count);
  define("ladderAt", ladder_at);
  define("mostFamiliar", most_familiar);
  define("sample", sample);
  define("picture", picture);
  define("drawable", drawable);
  define("problem", problem);
  define("grade", grade);
}

}  // namespace wordladder::js
