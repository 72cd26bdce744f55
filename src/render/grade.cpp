// Writes how an answer to an exercise was graded.
#include <array>

#include "render/formats.hpp"

namespace wordladder {
namespace {

// In the order of `Grade::Fault::Kind`.
constexpr std::array<std::string_view, 3> kFaultNames{"invalid", "too long", "repeated"};

std::string_view name_of(const Grade::Fault& fault) {
  return kFaultNames.at(static_cast<std::size_t>(fault.kind));
}

std::string grade_as_json(const Grade& grade) {
  detail::JsonWriter json;
  json.open('{').field("correct", grade.correct).field("summary", grade.summary);
  json.field("length", grade.length).field("count", grade.count.to_string());
  json.key("faults").open('[');
  for (const Grade::Fault& fault : grade.faults) {
    json.open('{').field("kind", name_of(fault)).field("number", fault.number);
    json.field("ladder", fault.ladder).field("reason", fault.reason).close('}');
  }
  json.close(']').field("missing", grade.missing);
  return json.field("missing_count", grade.missing_count.to_string()).close('}').end_line();
}

}  // namespace

void write_grade(const Grade& grade, const Style& style, const Writer& writer) {
  detail::require_format(style.format, {Format::text, Format::json}, "a grade");
  if (style.format == Format::json) return writer(grade_as_json(grade));
  const auto shown = [](const Ladder& ladder) { return printable(detail::joined(ladder, " ")); };
  writer((grade.correct ? "right: " : "wrong: ") + grade.summary + "\n");
  for (const Grade::Fault& fault : grade.faults) {
    writer(std::string(name_of(fault)) + ": ladder " + std::to_string(fault.number) +
           (fault.ladder.empty() ? "" : ", " + shown(fault.ladder)) + ": " + fault.reason + "\n");
  }
  for (const Ladder& ladder : grade.missing) writer("missing: " + shown(ladder) + "\n");
  if (grade.missing_count > grade.missing.size()) writer("Other ladders are missing too.\n");
}

}  // namespace wordladder
