// Answers the requests about ladders that are not hot, and about exercises.
#include "api/results.hpp"
#include "wordladder/wordladder.hpp"

namespace wordladder::api {

void answer_neighbors(const Request& request, const Context& context, JsonWriter& json) {
  json.value(Solver(context.words()).neighbors(request.text("word"), moves_of(request)));
}

void answer_explore(const Request& request, const Context& context, JsonWriter& json) {
  json.value(explore(context.words(), request.text("word"),
                     {.moves = moves_of(request), .control = context.control}));
}

void answer_advice(const Request& request, const Context& context, JsonWriter& json) {
  const std::string from = request.text("from");
  const std::string to = request.text("to");
  const Rules rules = rules_of(request);
  if (Solver(context.words()).length(from, to, rules) > 0) return void(json.null());
  const Advice advice = advise(context.lists.value(), from, to, rules);
  json.open('{').field("reason", advice.reason).key("slips").open('[');
  for (const Advice::Slip& slip : advice.slips)
    json.open('{').field("word", slip.word).field("meant", slip.meant).close('}');
  json.close(']').key("remedies").open('[');
  for (const Remedy& remedy : advice.remedies) {
    text_or_null(json.open('{').field("option", remedy.option), "value", remedy.value);
    json.field("length", remedy.length).close('}');
  }
  json.close(']').close('}');
}

void answer_everyday(const Request& request, const Context& context, JsonWriter& json) {
  const Rules rules = rules_of(request);
  Solver solver(context.words(), context.control);
  const Ladder ladder =
      everyday_instead(solver.solve(request.text("from"), request.text("to"), rules), rules);
  ladder.empty() ? json.null() : json.value(ladder);
}

void answer_problem(const Request& request, const Context&, JsonWriter& json) {
  const Problem problem = read_problem(request.sources("text").front());
  json.open('{').field("from", problem.from).field("to", problem.to).field("words", problem.words);
  json.field("require_listed", name_of(problem.require_listed));
  json.field("counts_steps", problem.counts_steps).close('}');
}

void answer_grade(const Request& request, const Context& context, JsonWriter& json) {
  const Problem problem{.from = request.text("from"),
                        .to = request.text("to"),
                        .require_listed = require_listed_of(request),
                        .counts_steps = request.has("counts-steps")};
  const auto ladders = request.ladders("answer");
  const Answer given = ladders ? Answer(*ladders) : read_answer(request.sources("answer").front());
  write_grade(grade_answer(context.words(), problem, given), {Format::json},
              [&](auto piece) { json.verbatim(piece); });
}

}  // namespace wordladder::api
