#include "read/reader.hpp"

#include "base/access.hpp"
#include "language/built_in.hpp"
#include "language/ready_list.hpp"
#include "read/affixes.hpp"
#include "read/formats.hpp"

namespace wordladder::detail {
namespace {

// Refuses before the words take any memory.
void refuse_past_limits(const Input& input) {
  const std::string_view text = input.text;
  if (const std::size_t at = find_long_line(text); at != kNowhere)
    throw line_too_long(input.at(text.substr(at)));
  std::uint64_t lines = 0;
  for (std::size_t at = 1; text.size() > 2 * kMaxEntries && at < text.size(); ++at) {
    lines += is_line_break(text[at]) && !is_line_break(text[at - 1]) ? 1 : 0;
    if (lines > kMaxEntries) throw too_many_entries(input.name);
  }
}

// Merges a source's own options with the common ones. Options that say how rows are cut could harm
// a file that they were not meant for, so the source takes those only if it `is_main`.
FileOptions options_for(FileOptions own, const FileOptions& common, bool excluding, bool is_main) {
  if (own.encoding.empty()) own.encoding = common.encoding;
  if (own.column.empty()) own.column = common.column;
  if (!own.header && (is_main || common.header == false)) own.header = common.header;
  if (is_main && own.format.empty()) own.format = common.format;
  if (is_main && own.separator.empty()) own.separator = common.separator;
  if (is_main && !own.skip) own.skip = common.skip;
  if (!excluding && !own.ranked && own.frequency.empty())
    std::tie(own.ranked, own.frequency) = std::tie(common.ranked, common.frequency);
  if (!own.ranked || own.frequency.empty()) return own;
  throw Error(Message{"conflicting-options"} + Setting{"ranked", "", Setting::Kind::on} + " and " +
              Setting{"frequency"} + " do not go together.");
}

Error no_words(const Input& input, const ReadReport& report) {
  if (trim(input.text).empty()) return Error(input.name + " is empty.");
  Message message = place(input.name, 0) + " has no words.";
  for (const auto& [reason, count, example, line] : report.skipped) {
    message = message + "\nSkipped " + grouped(std::to_string(count)) + " (" + reason +
              "), such as \"" + example + "\" on line " + std::to_string(line) + ".";
    if (!reason.starts_with("has ") || has(reason, "control")) continue;
    message = message + " " + keep_punctuation() + " keeps them.";
    message.code = "skipped-punctuation";
  }
  for (const Message& note : report.messages) message = message + "\n" + note;
  return Error(message);
}

// The dialect that the scan can assume, to judge by the first rows.
std::optional<Dialect> scannable_dialect(const Input& input) {
  if (input.asks_for_other_column()) return std::nullopt;
  const Dialect dialect = with_format(dialect_with_titles(input), input);
  const bool is_by_line =
      dialect.format == ListFormat::lines || dialect.format == ListFormat::definitions;
  if (!is_by_line || !dialect.separators.empty() || dialect.numbered ||
      dialect.headings != Headings::none || dialect.census.unquoted < 2)
    return std::nullopt;
  const std::string_view head = input.text.substr(0, input.offset_of(dialect.first_rows[1]));
  const bool is_clean = is_utf8(head) && !has(head, '\0') && !has(lowered(head), "sep=");
  return is_clean ? std::optional(with_header(dialect, input)) : std::nullopt;
}

// Reads `source` into `input` and `collector`. Returns false if the scan, which `kernel` allows,
// gave up part-way.
bool read_list_file(const SourceData& source, Input& input, std::optional<ScanKernel> kernel,
                    Collector& collector, ReadReport& report, WorkMeter& meter) {
  // A Hunspell dictionary's encoding is stated in its .aff file.
  ReadReport affix_report{.name = "the .aff file of " + source.name};
  Bytes affixes = Decoder("", affix_report).unpacked(source.affixes, meter);
  const std::string set = hunspell_encoding(affixes.view);
  Decoder decoder(input.given.encoding.empty() ? set : input.given.encoding, report);
  Bytes content = decoder.open(decoder.unpacked(source.content, meter));
  input.text = content.view;
  const std::optional<ListFormat> format = evident_format(input, !affixes.view.empty());
  if (format != ListFormat::code) refuse_past_limits(input);

  if (const auto dialect = kernel && !format ? scannable_dialect(input) : std::nullopt) {
    collector.collect([&] { return scan_rows(input, *dialect, *kernel, collector); });
    return !report.format.empty() && collector.saw_word();
  }
  // Hunspell's flags may be single bytes in a text that is otherwise UTF-8.
  const bool has_byte_flags = format == ListFormat::hunspell && set == kUtf8;
  if (!has_byte_flags) input.text = (content = decoder.checked(content)).view;
  if (format == ListFormat::hunspell) {
    const bool is_like_stems = !report.encoding.starts_with("UTF-");
    const std::string encoding = is_like_stems ? report.encoding : (set.empty() ? "LATIN1" : set);
    affixes = Decoder(encoding, affix_report).open(affixes);
    collector.collect([&] {
      return read_hunspell(input, {affixes.view, affix_report.name}, collector);
    });
  } else if (format == ListFormat::knuth || format == ListFormat::code) {
    collector.collect(
        [&] { return (format == ListFormat::code ? read_code : read_knuth)(input, collector); });
  } else {
    const Dialect dialect =
        with_header(with_format(with_whole_census(dialect_with_titles(input)), input), input);
    collector.collect([&] { return read_rows(input, dialect, collector); });
  }
  if (!collector.saw_word() && !collector.excluding()) throw no_words(input, report);
  return true;
}

std::optional<Reading> try_reading(const std::vector<Source>& sources, const ReadOptions& options,
                                   std::optional<ScanKernel> kernel, WordOrder order,
                                   std::vector<Meaning>* definitions = nullptr) {
  using Kind = SourceData::Kind;
  WorkMeter meter(options.control, "reading words");
  LexiconBuilder builder(options.folding);
  std::vector<ReadReport> reports;
  bool has_file = false;
  for (const bool excluding : {false, true}) {
    for (const Source& list : excluding ? options.exclude : sources) {
      const SourceData& source = Access::impl(list);
      has_file |= !excluding && source.kind == Kind::bytes;
      const bool has_own_column = !(source.options.column + source.options.frequency).empty();
      Input input{"", source.name,
                  options_for(source.options, options.file, excluding, !excluding || !has_file),
                  options.keep_punctuation, (excluding || sources.size() > 1) && !has_own_column};
      ReadReport report{.name = source.name, .encoding = std::string(kUtf8)};
      Collector collector(builder, options, input, excluding, report, meter);
      if (!excluding) collector.definitions = definitions;
      if (source.kind == Kind::ready) {
        if (excluding) throw Error(source.name + " cannot be excluded.");
        report.accepted = add_ready_list(*source.language, options, builder);
        report.format = printable(source.language->credit());
      } else if (source.kind == Kind::words) {
        collector.collect([&] {
          collector.add_strings(source.words);
          return "one word in each string";
        });
      } else if (!read_list_file(source, input, kernel, collector, report, meter)) {
        return std::nullopt;
      }
      reports.push_back(std::move(report));
    }
  }
  return Reading{std::move(builder).finish(meter, order), std::move(reports)};
}

void refuse_children_unless_known(const std::vector<Source>& sources, const ReadOptions& options) {
  if (options.vocabulary != Vocabulary::children) return;
  if (const auto ready = ready_list_of(sources); ready && ready->has_children()) return;
  throw Error(Message{"no-children"} + "only the built-in English list knows what children read. " +
              "For the commonest words of another, use " + Setting{"vocabulary", "everyday"} + ".");
}

}  // namespace

std::shared_ptr<const Language> ready_list_of(const std::vector<Source>& sources) {
  for (const Source& source : sources) {
    if (const auto& language = Access::impl(source).language) return language;
  }
  return nullptr;
}

std::shared_ptr<const Language> language_of(const std::vector<Source>& sources,
                                            const ReadOptions& options) {
  auto ready = ready_list_of(sources);
  if (!ready && options.language.empty())
    return options.clean ? Language::open(kBuiltInCode) : nullptr;
  if (!ready) return Language::open(options.language);
  const std::string code = options.language.empty() ? ready->code() : lowered(options.language);
  for (const Source& source : sources) {
    const SourceData& list = Access::impl(source);
    if (list.language && list.language->code() != code)
      throw Error(list.name + " cannot be read in the language " + in_quotes(code) + ".");
  }
  return ready;
}

Reading read_sources(const std::vector<Source>& sources, const ReadOptions& given,
                     std::optional<ScanKernel> kernel, WordOrder order) {
  if (given.letters > kMaxLetters) throw Error("a word has at most 255 letters.");
  refuse_children_unless_known(sources, given);
  const auto language = language_of(sources, given);
  ReadOptions options = given;
  if (language) options.folding = language->with_accent_rule(options.folding);

  auto reading = try_reading(sources, options, kernel, order);
  if (!reading) reading = try_reading(sources, options, std::nullopt, order);
  if (!options.file.frequency.empty() && !reading->lexicon.ranked())
    throw Error("no list has a column " + in_quotes(options.file.frequency) + " of frequencies.");

  const bool has_ready_list = ready_list_of(sources) != nullptr;
  reading->origin = {.language = language,
                     .language_is_stated = has_ready_list || !options.language.empty(),
                     .clean = options.clean,
                     .allow_offensive = options.allow_offensive,
                     .has_exclusions = language && !options.exclude.empty()};
  if (has_ready_list) reading->origin.ready = ready_vocabulary(options);
  apply_marks(reading->origin, reading->lexicon);
  if (language && !reading->origin.language_is_stated && !sources.empty()) {
    ReadReport& report = reading->reports.front();
    report.messages.push_back(Message{"guessed-language"} +
                              "the words that were left out are those marked in English. If the " +
                              "list is in another language, name it with " + Setting{"language"} +
                              ".");
  }
  return std::move(*reading);
}

std::vector<Meaning> definitions_in(const std::vector<Source>& sources, ReadOptions options) {
  options.letters = 1;  // The words themselves are not wanted.
  std::vector<Meaning> definitions;
  try_reading(sources, options, std::nullopt, WordOrder::sorted, &definitions);
  return definitions;
}

}  // namespace wordladder::detail
