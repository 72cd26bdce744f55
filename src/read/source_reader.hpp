// Reads one source into a lexicon: tells its format, runs that reader, and accounts for the rest.
#pragma once

#include "read/account.hpp"
#include "read/documents.hpp"

namespace wordladder::detail {

class SourceReader {
 public:
  SourceReader(const SourceData& source, Input its_input, const ReadOptions& options,
               bool excluding, LexiconBuilder& builder, WorkMeter& meter)
      : input(std::move(its_input)),
        report{.name = source.name, .encoding = std::string(kUtf8)},
        collector(builder, options, input, excluding, report, meter),
        source_(source),
        options_(options),
        meter_(meter) {}

  void read_strings() {
    collector.collect(
        [&] { return collector.add_strings(source_.words), "one word in each string"; });
    if (input.is_typed) note_doubts(ListFormat::lines, input, report, collector);
  }

  void read_file(std::optional<ScanKernel> kernel) {
    if (const std::optional<Message> fault = try_file(kernel)) {
      const auto read_with = [&](const Setting& setting) { return yield_with(setting); };
      const bool has_choice = format_ < ListFormat::code && !input.is_typed;
      throw Error(has_choice
                      ? with_remedies(*fault, top_, format_ == ListFormat::markdown, read_with)
                      : *fault);
    }
    // A spelling checker's dictionary has abbreviations on purpose.
    if (format_ != ListFormat::hunspell) note_doubts(format_, input, report, collector);
  }

  Input input;
  ReadReport report;
  Collector collector;

 private:
  std::optional<Message> try_file(std::optional<ScanKernel> kernel) {
    if (input.given.encoding.empty() && source_.affixes.size() > 0)
      input.given.encoding = declared_encoding(source_.affixes, source_.name, meter_);
    FileText file(source_.content, input.given.encoding, report, meter_);
    if (trim(file.top()).empty() && file.size() <= kPieceBytes && !collector.excluding())
      throw Error(input.name + " is empty.");
    input.text = file.top();
    // No syntax is sought in a binary file.
    if (has(input.text, '\0')) input.require_text(input.text);
    const ListFormat format = format_of(input, source_.affixes.size() > 0);
    if (!is_document(format)) refuse_too_many_lines(file, input.name);
    collector.collect([&] {
      input.text = file.top();
      input.lines_above = 0;
      format_ = format <= ListFormat::fields ? read_rows(format, file, input, kernel, collector)
                                             : read_whole(format, file);
      return std::string(description_of(format_));
    });
    std::optional<Message> fault = fault_of(format_, input, report, collector);
    if (fault) top_ = file.top();
    input.text = {};
    return fault;
  }

  ListFormat read_whole(ListFormat format, FileText& file) {
    input.text = file.whole();
    if (format == ListFormat::hunspell)
      return read_hunspell(input, source_.affixes, meter_, collector), format;
    input.require_text(input.text);
    if (!is_document(format)) input.require_short_lines();
    collector.strips_marks = format == ListFormat::markdown && !input.keeps_punctuation;
    if (format == ListFormat::knuth) read_knuth(input, collector);
    if (format == ListFormat::markdown) read_markdown(input, collector);
    if (is_document(format)) read_document(format, input, collector);
    return format;
  }

  // Refuses before the words take any memory.
  static void refuse_too_many_lines(const FileText& file, const std::string& name) {
    std::uint64_t lines = 0;
    if (file.size() <= 2 * kMaxEntries) return;
    file.for_each_piece(0, [&](std::string_view piece) {
      lines += scan_lines(piece, kMaxLetters, best_scan_kernel(), [](auto) {}).filled;
      if (lines > kMaxEntries) throw too_many_entries(name);
    });
  }

  // Advice is tried before it is given. It never overrules an option that the user gave.
  [[nodiscard]] std::optional<Yield> yield_with(const Setting& setting) const try {
    ReadOptions options{.folding = options_.folding, .keep_punctuation = options_.keep_punctuation};
    Input changed = input;
    std::string& value = setting.option == "column" ? changed.given.column : changed.given.format;
    if (setting.kind == Setting::Kind::on) {
      options.keep_punctuation = changed.keeps_punctuation = true;
    } else if (!std::exchange(value, setting.value).empty() && !changed.shares_options) {
      return std::nullopt;
    }
    changed.shares_options = false;
    LexiconBuilder builder(options.folding);
    SourceReader trial(source_, changed, options, false, builder, meter_);
    if (trial.try_file(best_scan_kernel())) return std::nullopt;
    return Yield{std::move(builder).finish(meter_).size(),
                 lines_in_doubt(trial.report, trial.collector)};
  } catch (const Cancelled&) {
    throw;
  } catch (const Error&) {
    return std::nullopt;
  }

  const SourceData& source_;
  const ReadOptions& options_;
  WorkMeter& meter_;
  ListFormat format_ = ListFormat::plain;
  std::string top_;  // Kept only for advice.
};

}  // namespace wordladder::detail
