// Writes how solutions were judged.
#include "render/formats.hpp"

namespace wordladder {
namespace detail {
namespace {

void write_answer(JsonWriter& json, const Answer& answer) {
  if (const auto* length = std::get_if<std::int64_t>(&answer)) {
    json.value(*length);
  } else if (const auto* ladders = std::get_if<std::vector<Ladder>>(&answer)) {
    json.value(*ladders);
  } else {
    json.null();
  }
}

std::string judgement_as_json(const std::string& solution, const Judgement& judgement) {
  JsonWriter json;
  json.open('{').field("solution", solution).field("verdict", to_string(judgement.verdict));
  json.field("passed", judgement.passed).field("cases", judgement.cases).key("case");
  if (!judgement.failure)
    return json.null().key("expected").null().key("got").null().close('}').end_line();
  const Failure& failure = *judgement.failure;
  json.open('{').field("from", failure.problem.from).field("to", failure.problem.to);
  json.field("words", failure.problem.words).close('}');
  write_answer(json.key("expected"), failure.expected);
  write_answer(json.key("got"), failure.got);
  return json.close('}').end_line();
}

std::string answer_line(std::string_view label, const Answer& answer) {
  constexpr std::size_t kLongest = 400;
  JsonWriter json;
  write_answer(json, answer);
  const std::string text = json.take();
  const bool is_cut = text.size() > kLongest;
  return std::string(label) + printable(text.substr(0, kLongest)) + (is_cut ? "…\n" : "\n");
}

std::string case_in_report(const Failure& failure) {
  const Problem& problem = failure.problem;
  const std::string about =
      (failure.is_smallest ? ", shrunk as far as possible"
                           : ", of the kind " + in_quotes(failure.kind)) +
      (problem.require_listed == RequireListed::both ? ". Both ends must be listed" : "");
  if (is_too_long_to_show(problem))
    return "It fails one of " + counted(problem.words.size(), "word") + about + ".\n\n";
  return "It fails this one" + about + ":\n\n" + as_exercise(problem) + "\n";
}

std::string judgement_as_report(const std::string& solution, const Judgement& judgement) {
  std::string text =
      std::string(to_string(judgement.verdict)) + ": " + printable(solution) + " passes ";
  if (judgement.verdict == Judgement::Verdict::accepted)
    return text + "all " + counted(judgement.cases, "case") + ".\n";
  if (!judgement.failure) return "";
  const Failure& failure = *judgement.failure;
  text += std::to_string(judgement.passed) + " of " + counted(judgement.cases, "case") + ". " +
          case_in_report(failure) + answer_line("expected: ", failure.expected);
  if (!std::holds_alternative<std::monostate>(failure.got))
    text += answer_line("got:      ", failure.got);
  for (const std::string& part : {failure.reason, failure.errors, failure.advice.text()})
    text += part.empty() ? "" : part + "\n";
  return text;
}

}  // namespace
}  // namespace detail

bool is_too_long_to_show(const Problem& problem) { return problem.words.size() > 60; }

JudgementWriter::JudgementWriter(const std::vector<std::string>& solutions, Format format,
                                 Writer writer)
    : format_(format),
      writer_(std::move(writer)),
      is_report_(format == Format::text && solutions.size() == 1) {
  detail::require_format(format, {Format::text, Format::json, Format::csv}, "a judgement");
  if (shows_cases()) return;
  name_width_ = std::string_view("solution").size();
  for (const std::string& name : solutions)
    name_width_ = std::max(name_width_, detail::display_width(printable(name)));
  write_row({"solution", "verdict", "passed", "cases", "first_failed"});
}

void JudgementWriter::write(const std::string& solution, const Judgement& judgement) {
  if (format_ == Format::json) return writer_(detail::judgement_as_json(solution, judgement));
  if (is_report_) return writer_(detail::judgement_as_report(solution, judgement));
  const bool is_accepted = judgement.verdict == Judgement::Verdict::accepted;
  write_row({printable(solution), std::string(to_string(judgement.verdict)),
             std::to_string(judgement.passed), std::to_string(judgement.cases),
             judgement.failure ? judgement.failure->kind
             : is_accepted     ? ""
                               : "could not be run"});
}

void JudgementWriter::write_row(std::vector<std::string> cells) {
  if (format_ == Format::csv) {
    cells[0] = detail::csv_cell(cells[0]);
    return writer_(detail::joined(cells, ",") + "\n");
  }
  cells[0].append(name_width_ - std::min(name_width_, detail::display_width(cells[0])), ' ');
  cells[1].resize(std::string_view("accepted").size(), ' ');
  cells[2] = detail::padded_left(cells[2], std::string_view("passed").size());
  cells[3] = detail::padded_left(cells[3], std::string_view("cases").size());
  if (cells.back().empty()) cells.pop_back();
  writer_(detail::joined(cells, "  ") + "\n");
}

}  // namespace wordladder
