// Writes how a list was read, the verdict on a ladder, and a hint.
#include "render/formats.hpp"

namespace wordladder {
namespace {

using detail::counted;
using detail::json_string;
using detail::with_commas;

std::string report_json(const ReadReport& report) {
  std::vector<std::string> skips;
  for (const ReadReport::Skipped& skipped : report.skipped) {
    skips.push_back("{\"reason\":" + json_string(skipped.reason) + ",\"count\":" +
                    std::to_string(skipped.count) + ",\"example\":" + json_string(skipped.example) +
                    ",\"line\":" + std::to_string(skipped.line) + "}");
  }
  return "{\"name\":" + json_string(report.name) + ",\"format\":" + json_string(report.format) +
         ",\"encoding\":" + json_string(report.encoding) +
         ",\"gzipped\":" + (report.gzipped ? "true" : "false") +
         ",\"accepted\":" + std::to_string(report.accepted) + ",\"skipped\":[" +
         detail::joined(skips, ",") + "],\"notes\":" + detail::json_strings(report.notes) + "}";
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

void write_reports(const Dictionary& dictionary, const Style& style, const Writer& writer) {
  detail::require_format(style.format, {Format::text, Format::json}, "a report");
  const bool json = style.format == Format::json;
  std::vector<std::string> parts;
  for (const ReadReport& report : dictionary.reports()) {
    parts.push_back(json ? report_json(report) : report_text(report));
  }
  if (json) {
    return writer("{\"words\":" + std::to_string(dictionary.size()) +
                  ",\"familiarity\":" + (dictionary.knows_familiarity() ? "true" : "false") +
                  ",\"fingerprint\":" + json_string(dictionary.fingerprint()) + ",\"lists\":[" +
                  detail::joined(parts, ",") + "]}\n");
  }
  writer(detail::joined(parts, "") + counted(dictionary.size(), "distinct word") + ", " +
         (dictionary.knows_familiarity() ? "with" : "without") + " familiarity; fingerprint " +
         dictionary.fingerprint() + "\n");
}

void write_verdict(const Verdict& verdict, const Style& style, const Writer& writer) {
  detail::require_format(style.format, {Format::text, Format::json}, "a verdict");
  const int over = verdict.steps() - verdict.par;
  if (style.format == Format::json) {
    writer(std::string("{\"valid\":") + (verdict.valid ? "true" : "false") +
           ",\"ladder\":" + detail::json_strings(verdict.ladder) + ",\"length\":" +
           std::to_string(verdict.ladder.size()) + ",\"steps\":" + std::to_string(verdict.steps()));
    return writer(verdict.valid ? ",\"par\":" + std::to_string(verdict.par) +
                                      ",\"shortest\":" + (over == 0 ? "true" : "false") + "}\n"
                                : ",\"bad_step\":" + std::to_string(verdict.bad_step) +
                                      ",\"reason\":" + json_string(verdict.reason) + "}\n");
  }
  if (!verdict.valid) {
    return writer(
        "invalid at " +
        (verdict.bad_step == 0 ? "the start" : "step " + std::to_string(verdict.bad_step)) + ": " +
        verdict.reason + "\n");
  }
  if (style.terminal) writer(detail::arrowed(verdict.ladder, style) + "\n");
  writer("valid: " + counted(static_cast<std::uint64_t>(verdict.steps()), "step") + ", " +
         (over == 0
              ? "which is par: no ladder is shorter."
              : std::to_string(over) + " over the par of " + std::to_string(verdict.par) + ".") +
         "\n");
}

void write_hint(const std::optional<Hint>& hint, const Writer& writer) {
  writer("{\"word\":" + (hint ? json_string(hint->word) : "null") +
         ",\"steps_left\":" + (hint ? std::to_string(hint->steps_left) : "null") + "}\n");
}

}  // namespace wordladder
