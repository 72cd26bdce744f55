#include "read/reader.hpp"

#include <set>

#include "base/access.hpp"
#include "language/built_in.hpp"
#include "language/ready_list.hpp"
#include "read/source_reader.hpp"

namespace wordladder::detail {
namespace {

// Merges a source's own options with the common ones. An encoding, and options that say how rows
// are cut, could harm a file that they were not meant for, so the source takes those only if it
// `is_main`.
FileOptions options_for(FileOptions own, const FileOptions& common, bool excluding, bool is_main) {
  if (is_main && own.encoding.empty()) own.encoding = common.encoding;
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

Reading read_all(const std::vector<Source>& sources, const ReadOptions& options,
                 std::optional<ScanKernel> kernel, WordOrder order,
                 std::vector<Meaning>* definitions = nullptr) {
  using Kind = SourceData::Kind;
  const auto is_file = [](const Source& list) { return Access::impl(list).kind == Kind::bytes; };
  const auto files = std::count_if(sources.begin(), sources.end(), is_file);
  const bool are_several =
      files + std::count_if(options.exclude.begin(), options.exclude.end(), is_file) > 1;
  WorkMeter meter(options.control, "reading words");
  LexiconBuilder builder(options.folding);
  std::vector<ReadReport> reports;
  const auto frequencies = std::make_shared<Frequencies>(options.folding);
  bool is_column_missing = are_several && !is_one_of(options.file.column, {"", "1", "all"});
  for (const bool excluding : {false, true}) {
    for (const Source& list : excluding ? options.exclude : sources) {
      const SourceData& source = Access::impl(list);
      const bool has_own_column = !(source.options.column + source.options.frequency).empty();
      SourceReader reader(
          source,
          {"", source.name,
           options_for(source.options, options.file, excluding, !excluding || files == 0),
           options.keep_punctuation, are_several && !has_own_column},
          options, excluding, builder, meter);
      if (!excluding) reader.collector.definitions = definitions;
      if (!excluding) reader.collector.frequencies = frequencies.get();
      if (source.kind == Kind::ready) {
        if (excluding) throw Error(source.name + " cannot be excluded.");
        reader.report.accepted = add_ready_list(*source.language, options, builder);
        reader.report.format = printable(source.language->credit());
      } else {
        source.kind == Kind::words ? reader.read_strings() : reader.read_file(kernel);
      }
      is_column_missing &= !reader.collector.has_asked_column;
      reports.push_back(std::move(reader.report));
    }
  }
  if (is_column_missing && definitions == nullptr)
    throw Error(Message{"no-such-column"} + "no list has a column " +
                in_quotes(options.file.column) + ".");
  return Reading{std::move(builder).finish(meter, order),
                 std::move(reports),
                 {.frequencies = frequencies->empty() ? nullptr : frequencies}};
}

void refuse_children_unless_known(const std::vector<Source>& sources, const ReadOptions& options) {
  if (options.vocabulary != Vocabulary::children) return;
  if (const auto ready = ready_list_of(sources); ready && ready->has_children()) return;
  throw Error(Message{"no-children"} + "only a ready list knows what children read. " +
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

  Reading reading = read_all(sources, options, kernel, order);
  if (!options.file.frequency.empty() && !reading.lexicon.ranked())
    throw Error("no list has a column " + in_quotes(options.file.frequency) + " of frequencies.");

  const bool has_ready_list = ready_list_of(sources) != nullptr;
  reading.origin = {.language = language,
                    .language_is_stated = has_ready_list || !options.language.empty(),
                    .clean = options.clean,
                    .allow_offensive = options.allow_offensive,
                    .has_exclusions = language && !options.exclude.empty(),
                    .spelling = options.spelling,
                    .frequencies = reading.origin.frequencies};
  if (has_ready_list) reading.origin.ready = ready_vocabulary(options);
  apply_marks(reading.origin, reading.lexicon);
  if (options.spelling && !(reading.origin.language_is_stated && language->has_countries())) {
    throw Error(
        Message{"other-language"} + Setting{"spelling"} + " is for English words." +
        (language ? Message{}
                  : Message{} + " If yours are, say so with " + Setting{"language", "en"} + "."));
  }
  if (options.spelling && !options.accept_other_spelling)
    drop_spellings_of(other_than(*options.spelling), *language, reading.lexicon);
  if (language && !reading.origin.language_is_stated && !sources.empty()) {
    ReadReport& report = reading.reports.front();
    report.messages.push_back(Message{"guessed-language"} +
                              "the words that were left out are those marked in English. If the " +
                              "list is in another language, name it with " + Setting{"language"} +
                              ".");
  }
  return reading;
}

std::vector<Meaning> definitions_in(const std::vector<Source>& sources, ReadOptions options) {
  options.letters = 1;  // The words themselves are not wanted.
  std::vector<Meaning> definitions;
  read_all(sources, options, best_scan_kernel(), WordOrder::sorted, &definitions);
  return definitions;
}

TypedWords read_typed_words(const Source& list, const Folding& folding, const Control& control) {
  const SourceData& source = Access::impl(list);
  if (source.kind == SourceData::Kind::ready)
    throw Error(source.name + " is not a list of your own.");
  const ReadOptions options{.folding = folding};
  WorkMeter meter(control, "reading words");
  LexiconBuilder builder(folding);
  SourceReader reader(source, {.name = source.name, .given = source.options, .is_typed = true},
                      options, false, builder, meter);
  TypedWords typed;
  reader.collector.in_order = &typed.words;
  reader.collector.definitions = &typed.clues;
  source.kind == SourceData::Kind::words ? reader.read_strings() : reader.read_file(std::nullopt);
  // Typed numbers count only in a list that has nothing else.
  const bool has_letters = source.kind == SourceData::Kind::bytes &&
                           std::any_of(typed.words.begin(), typed.words.end(), has_letter);
  std::set<std::string> seen;
  std::erase_if(typed.words, [&](const std::string& word) {
    return (has_letters && all_digits(word)) || !seen.insert(word).second;
  });
  typed.notes = std::move(reader.report.messages);
  return typed;
}

}  // namespace wordladder::detail
