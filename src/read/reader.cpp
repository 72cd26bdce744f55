#include "read/reader.hpp"

#include <optional>

#include "access.hpp"
#include "read/foreign.hpp"
#include "read/formats.hpp"
#include "read/gzip.hpp"
#include "read/source_data.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

// Only a text this large can pass the limit on entries.
constexpr std::size_t kHugeText = 2 * kMaxEntries;

Bytes decompressed(const Bytes& bytes, const std::string& name, WorkMeter& meter) {
  return is_gzip(bytes.view) ? Bytes::owning(gunzip(bytes.view, name, meter)) : bytes;
}

// Drops a byte-order mark, and the Markdown fence of a list copied from a chat or a README.
std::string_view unwrapped(std::string_view text) {
  while (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  if (!text.starts_with("```")) return text;
  text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
  if (trim(text).ends_with("```")) text = text.substr(0, text.rfind("```"));
  return text;
}

// Refuses before the words take any memory.
void refuse_too_many_lines(std::string_view text, const std::string& name) {
  if (text.size() < kHugeText) return;
  std::uint64_t lines = 0;
  for (std::size_t at = 1; at < text.size(); ++at) {
    lines += is_line_break(text[at]) && !is_line_break(text[at - 1]) ? 1 : 0;
    if (lines > kMaxEntries) throw too_many_entries(name);
  }
}

class SourceReader {
 public:
  // `kernel` allows the scan, which checks the text as it goes and may have to give up.
  SourceReader(const SourceData& source, const ReadOptions& options, bool one_of_several,
               std::optional<ScanKernel> kernel, WorkMeter& meter)
      : source_(source),
        input_{{}, source.name, options, one_of_several},
        kernel_(kernel),
        meter_(meter) {
    report_.name = source.name;
    report_.encoding = kUtf8;
  }

  // Returns nothing if the scan gave up, which leaves `builder` spoilt.
  std::optional<ReadReport> read(LexiconBuilder& builder, bool excluding) {
    if (source_.kind == SourceData::Kind::english && !excluding) {
      report_.format = read_english(input_.options, builder, report_);
      return report_;
    }
    if (source_.kind == SourceData::Kind::english) {
      throw Error("the built-in list cannot be excluded.");
    }
    Collector collector(builder, input_.options, excluding, report_, meter_);
    if (source_.kind == SourceData::Kind::bytes) {
      open();
      if (const auto layout = scannable_layout(collector)) return scan(*layout, collector);
      check_text();
    }
    if (collector.surveying()) {
      read_entries(collector);
      collector.end_survey();
    }
    report_.format = read_entries(collector);
    if (!collector.saw_word() && !excluding && source_.kind == SourceData::Kind::bytes) {
      throw no_words();
    }
    return report_;
  }

 private:
  // Decompresses, and decodes where the encoding is stated or marked.
  void open() {
    report_.gzipped = is_gzip(source_.content.view);
    content_ = decompressed(source_.content, source_.name, meter_);
    affixes_ = decompressed(source_.affixes, source_.name, meter_);
    const std::string_view bytes = content_.view;
    std::string encoding = input_.options.encoding;
    const std::string lower = lowered(encoding);
    const bool stated_wide = lower.starts_with("utf-16") || lower.starts_with("utf-32");
    if (!stated_wide) refuse_foreign(bytes, source_.name);

    const std::string wide = wide_encoding_of(bytes);
    // The encoding may have been stated for another file.
    if (!encoding.empty() && wide.empty() && is_evidently_utf8(bytes)) encoding.clear();
    if (!wide.empty() && (!stated_wide || lower.size() == 6)) encoding = wide;
    if (encoding.empty()) encoding = hunspell_encoding(affixes_.view);
    stated_utf8_ = names_utf8(encoding);
    if (!encoding.empty() && !stated_utf8_) decode(encoding);
    input_.text = unwrapped(content_.view);
    refuse_markup(input_.text, source_.name);
  }

  void decode(std::string_view encoding) {
    content_ = Bytes::owning(to_utf8(content_.view, encoding, source_.name));
    if (!encoding.starts_with("UTF-")) {
      affixes_ = Bytes::owning(to_utf8(affixes_.view, encoding, source_.name));
    }
    input_.text = unwrapped(content_.view);
    report_.encoding = printable(encoding);
  }

  void check_text() {
    refuse_zero_bytes(input_.text, source_.name);
    refuse_too_many_lines(input_.text, source_.name);
    const std::size_t invalid = find_invalid_utf8(input_.text);
    if (invalid == std::string_view::npos) return;
    if (stated_utf8_) {
      throw Error(place(source_.name, line_at(input_.text, invalid)) +
                  ": the text is not valid UTF-8.");
    }
    require_western(content_.view, source_.name);
    decode(kWestern);
    report_.messages.push_back(place(source_.name, 0, "guessed-encoding") +
                               " is not UTF-8, so it was read as Windows-1252 " +
                               "(Latin-1). If that is wrong, use " + Setting{"encoding"} + ".");
  }

  [[nodiscard]] bool is_line_based() const {
    return !is_hunspell(input_, !affixes_.view.empty()) && !is_knuth(input_.text) &&
           find_json(input_.text) == std::string_view::npos;
  }

  [[nodiscard]] std::optional<Layout> scannable_layout(const Collector& collector) const {
    // A ligature becomes two letters when accents are ignored, which the scan cannot foresee.
    if (!kernel_ || collector.surveying() || input_.options.folding.ignore_accents ||
        input_.options.folding.turkish_case || !input_.options.folding.digraphs.empty() ||
        input_.text.size() >= kHugeText || !is_line_based()) {
      return std::nullopt;
    }
    try {
      Layout layout = detect_layout(input_);
      const std::string_view above = input_.text.substr(0, input_.text.size() - layout.body.size());
      if (can_scan(layout) && is_utf8(above) && !has(above, '\0')) return layout;
    } catch (const Error&) {
      // The text may only need decoding. If not, the general reader throws this again.
    }
    return std::nullopt;
  }

  std::optional<ReadReport> scan(const Layout& layout, Collector& collector) {
    report_headings(layout, collector);
    const auto format = scan_plain(input_, layout, *kernel_, collector);
    if (!format || !collector.saw_word()) return std::nullopt;
    report_.format = *format;
    return report_;
  }

  static void report_headings(const Layout& layout, Collector& collector) {
    for (const auto& title : layout.titles) collector.skip("a title", title.text, title.line);
    for (const auto& header : layout.header) collector.skip("a header", header.text, header.line);
    for (const Message& note : layout.notes) collector.note(note);
  }

  std::string read_entries(Collector& collector) const {
    if (source_.kind == SourceData::Kind::words) {
      for (std::size_t i = 0; i < source_.words.size(); ++i) collector.add(source_.words[i], i + 1);
      return "one word in each string";
    }
    if (is_hunspell(input_, !affixes_.view.empty())) {
      return read_hunspell(input_, unwrapped(affixes_.view), collector);
    }
    if (is_knuth(input_.text)) return read_knuth(input_, collector);
    if (const std::size_t start = find_json(input_.text); start != std::string_view::npos) {
      return read_json(input_, start, collector);
    }
    const Layout layout = detect_layout(input_);
    report_headings(layout, collector);
    return layout.shape == Layout::Shape::table ? read_table(input_, layout, collector)
                                                : read_plain(input_, layout, collector);
  }

  [[nodiscard]] Error no_words() const {
    if (trim(input_.text).empty()) return Error(source_.name + " is empty.");
    Message message = place(source_.name, 0) + " has no words.";
    for (const ReadReport::Skipped& skipped : report_.skipped) {
      message = message + "\nSkipped " + grouped(std::to_string(skipped.count)) + " (" +
                skipped.reason + "), such as \"" + skipped.example + "\" on line " +
                std::to_string(skipped.line) + ".";
      if (skipped.reason.starts_with("has ") && !has(skipped.reason, "control")) {
        message =
            message + " " + Setting{"keep-punctuation", "", Setting::Kind::on} + " keeps them.";
        message.code = "skipped-punctuation";
      }
    }
    return Error(message);
  }

  const SourceData& source_;
  Input input_;
  std::optional<ScanKernel> kernel_;
  WorkMeter& meter_;
  Bytes content_;
  Bytes affixes_;
  bool stated_utf8_ = false;
  ReadReport report_;
};

std::optional<Reading> try_reading(const std::vector<Source>& sources, const ReadOptions& options,
                                   std::optional<ScanKernel> kernel) {
  WorkMeter meter(options.control, "reading words");
  LexiconBuilder builder(options.folding);
  std::vector<ReadReport> reports;
  const auto read_all = [&](const std::vector<Source>& lists, const ReadOptions& how,
                            bool excluding) {
    for (const Source& list : lists) {
      SourceReader reader(Access::impl(list), how, excluding || lists.size() > 1, kernel, meter);
      auto report = reader.read(builder, excluding);
      if (!report) return false;
      for (const Message& message : report->messages) report->notes.push_back(message.text());
      reports.push_back(std::move(*report));
    }
    return true;
  };
  ReadOptions for_exclusions;
  for_exclusions.folding = options.folding;
  for_exclusions.keep_punctuation = options.keep_punctuation;
  for_exclusions.encoding = options.encoding;
  for_exclusions.column = options.column;
  for_exclusions.letters = options.letters;
  if (!read_all(sources, options, false) || !read_all(options.exclude, for_exclusions, true)) {
    return std::nullopt;
  }
  return Reading{std::move(builder).finish(meter), std::move(reports)};
}

}  // namespace

Reading read_sources(const std::vector<Source>& sources, const ReadOptions& options,
                     std::optional<ScanKernel> kernel) {
  if (options.letters > kMaxLetters) throw Error("a word has at most 255 letters.");
  if (options.ranked && !options.frequency.empty()) {
    throw Error(Message{"conflicting-options"} + Setting{"ranked", "", Setting::Kind::on} +
                " and " + Setting{"frequency"} + " do not go together.");
  }
  auto reading = try_reading(sources, options, kernel);
  if (!reading) reading = try_reading(sources, options, std::nullopt);
  if (!options.frequency.empty() && !reading->lexicon.ranked()) {
    throw Error("no list has a column " + in_quotes(options.frequency) + " of frequencies.");
  }
  return std::move(*reading);
}

}  // namespace wordladder::detail
