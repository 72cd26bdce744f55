// Writes how a list was read, the verdict on a ladder, and a hint.
#include "render/formats.hpp"

namespace wordladder {
namespace {

using detail::counted;
using detail::JsonWriter;
using detail::with_commas;

std::string reports_json(const Dictionary& dictionary) {
  JsonWriter json;
  json.open('{')
      .field("words", dictionary.size())
      .field("familiarity", dictionary.knows_familiarity());
  json.field("fingerprint", dictionary.fingerprint()).key("lists").open('[');
  for (const ReadReport& report : dictionary.reports()) {
    json.open('{').field("name", report.name).field("format", report.format);
    json.field("encoding", report.encoding).field("gzipped", report.gzipped);
    json.field("accepted", report.accepted).key("skipped").open('[');
    for (const ReadReport::Skipped& skipped : report.skipped) {
      json.open('{').field("reason", skipped.reason).field("count", skipped.count);
      json.field("example", skipped.example).field("line", skipped.line).close('}');
    }
    json.close(']').key("notes").open('[');
    for (const Message& message : report.messages) json.value(message.text());
    json.close(']').close('}');
  }
  return json.close(']').close('}').end_line();
}

std::string report_text(const ReadReport& report) {
  std::string text = report.name + "\n  format:    " + report.format +
                     (report.gzipped ? ", gzipped" : "") + "\n  encoding:  " + report.encoding +
                     "\n  accepted:  " + with_commas(report.accepted) + "\n";
  for (const ReadReport::Skipped& skipped : report.skipped) {
    text += "  skipped:   " + with_commas(skipped.count) + ", " + skipped.reason + ": \"" +
            skipped.example + "\" (line " + std::to_string(skipped.line) + ")\n";
  }
  return text;
}

}  // namespace

void write_everyday_ladder(const Ladder& ladder, const Style& style, const Writer& writer) {
  if (ladder.empty()) return;
  writer("\nIn everyday words, it takes " + counted(ladder.size() - 1, "step") + ":\n" +
         detail::arrowed(ladder, style) + "\n");
}

void write_reports(const Dictionary& dictionary, const Style& style, const Writer& writer) {
  detail::require_format(style.format, {Format::text, Format::json}, "a report");
  if (style.format == Format::json) return writer(reports_json(dictionary));
  for (const ReadReport& report : dictionary.reports()) writer(report_text(report));
  writer(counted(dictionary.size(), "distinct word") + ", " +
         (dictionary.knows_familiarity() ? "with" : "without") + " familiarity; fingerprint " +
         dictionary.fingerprint() + "\n");
}

void write_verdict(const Verdict& verdict, const Style& style, const Writer& writer) {
  detail::require_format(style.format, {Format::text, Format::json}, "a verdict");
  const int over = verdict.steps() - verdict.par;
  if (style.format == Format::json) {
    JsonWriter json;
    json.open('{').field("valid", verdict.valid).field("ladder", verdict.ladder);
    json.field("length", verdict.ladder.size()).field("steps", verdict.steps());
    if (verdict.valid) json.field("par", verdict.par).field("shortest", over == 0);
    if (!verdict.valid) json.field("bad_step", verdict.bad_step).field("reason", verdict.reason);
    return writer(json.close('}').end_line());
  }
  if (!verdict.valid) {
    return writer(
        "invalid at " +
        (verdict.bad_step == 0 ? "the start" : "step " + std::to_string(verdict.bad_step)) + ": " +
        verdict.reason + "\n");
  }
  if (style.terminal) writer(detail::arrowed(verdict.ladder, style) + "\n");
  writer("valid: " + counted(verdict.steps(), "step") + ", " +
         (over == 0
              ? "which is par: no ladder is shorter."
              : std::to_string(over) + " over the par of " + std::to_string(verdict.par) + ".") +
         "\n");
}

void write_hint(const std::optional<Hint>& hint, const Writer& writer) {
  const Hint shown = hint.value_or(Hint());
  JsonWriter json;
  json.open('{').field_if("word", !shown.word.empty(), shown.word);
  json.field_if("steps_left", hint.has_value(), shown.steps_left);
  if (shown.level != HintLevel::word) {
    json.field_if("position", shown.position > 0, shown.position);
    json.field_if("instruction", shown.position > 0, shown.instruction);
    json.field_if("clue", !shown.clue.empty(), shown.clue);
  }
  if (shown.extra_steps > 0) json.field("extra_steps", shown.extra_steps);
  writer(json.close('}').end_line());
}

}  // namespace wordladder
