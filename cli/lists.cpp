#include "lists.hpp"

#include <set>
#include <utility>

#include "status.hpp"

namespace wordladder::cli {

namespace {

// A saved set says whatever the options do not. Its vocabulary is that of a ready list.
void fill_in_from(const PuzzleSet& saved, bool has_ready_list, ReadOptions& options) {
  if (options.language.empty()) options.language = saved.language;
  if (!options.vocabulary && has_ready_list && options.language == saved.language)
    options.vocabulary = saved.vocabulary;
  options.clean |= saved.clean;
  options.allow_offensive |= saved.allow_offensive;
  Folding& folding = options.folding;
  folding.keep_case |= saved.folding.keep_case;
  folding.ignore_accents |= saved.folding.ignore_accents;
  folding.turkish_case |= saved.folding.turkish_case;
  if (folding.keep_letters.empty()) folding.keep_letters = saved.folding.keep_letters;
  if (folding.digraphs.empty()) folding.digraphs = saved.folding.digraphs;
}

}  // namespace

WordLists open_lists(const Arguments& arguments, bool stdin_taken, const Problem* problem,
                     const PuzzleSet* saved) {
  const auto open = [&](const std::string& path) {
    if (path == "-" && std::exchange(stdin_taken, true)) throw stdin_read_twice();
    return arguments.open(path).with(arguments.file_options(path));
  };
  const FileOptions common = arguments.file_options();
  ReadOptions options;
  options.folding = arguments.folding();
  options.language = arguments.text("language");
  options.clean = arguments.has("clean");
  options.allow_offensive = arguments.has("allow-offensive");
  options.no_names = arguments.has("no-names");
  options.keep_punctuation = arguments.has("keep-punctuation") || problem != nullptr;
  options.file.encoding = common.encoding;
  options.file.column = common.column;
  options.file.frequency = common.frequency;
  options.file.ranked = common.ranked;
  options.control = control_of(arguments);
  if (arguments.has("vocabulary"))
    options.vocabulary = parse_vocabulary(arguments.text("vocabulary"));
  // With --pairs these describe the pair file.
  if (!arguments.has("pairs")) {
    options.file.format = common.format;
    options.file.separator = common.separator;
    options.file.skip = common.skip;
    options.file.header = common.header;
  }
  if (saved != nullptr) fill_in_from(*saved, !arguments.has("dict"), options);

  std::vector<Source> sources;
  if (problem != nullptr) {
    sources.push_back(Source::words(problem->words));
  } else if (!arguments.has("dict")) {
    sources.push_back(options.language.empty()
                          ? Source::english()
                          : arguments.as_input(Source::ready(options.language)));
  }
  for (const std::string_view option : {"dict", "add"}) {
    for (const std::string& path : arguments.all(option)) sources.push_back(open(path));
  }
  for (const std::string& path : arguments.all("exclude")) options.exclude.push_back(open(path));
  return WordLists(std::move(sources), std::move(options));
}

Source open_small_file(const Arguments& arguments, std::string_view option) {
  FileOptions options = arguments.file_options(arguments.text(option));
  if (options.encoding.empty()) options.encoding = arguments.file_options().encoding;
  return arguments.open(arguments.text(option)).with(options);
}

FileOptions pair_file_options(const Arguments& arguments) {
  FileOptions own = arguments.file_options(arguments.text("pairs"));
  const FileOptions common = arguments.file_options();
  if (own.format.empty()) own.format = common.format;
  if (own.separator.empty()) own.separator = common.separator;
  if (own.encoding.empty()) own.encoding = common.encoding;
  if (!own.skip) own.skip = common.skip;
  if (!own.header) own.header = common.header;
  // One column is a word list's, and two are the pair file's.
  if (own.column.empty() && pieces(common.column, ",").size() == 2) own.column = common.column;
  return own;
}

Source open_chosen_words(const Arguments& arguments, std::string_view option) {
  const std::string path = arguments.text(option);
  const bool is_only_file =
      !arguments.has("dict") && !arguments.has("add") && !arguments.has("for");
  return is_only_file ? arguments.open(path).with(arguments.file_options())
                      : open_small_file(arguments, option);
}

std::optional<Problem> problem_of(const Arguments& arguments) {
  if (!arguments.has("problem")) return std::nullopt;
  arguments.allow_one_of({"problem", "dict"});
  arguments.require_operands(0);
  Problem problem = read_problem(open_small_file(arguments, "problem"));
  problem.require_listed = arguments.require_listed(problem.require_listed);
  return problem;
}

Dictionary with_notes(Dictionary dictionary, const Arguments& arguments) {
  for (const ReadReport& report : dictionary.reports()) {
    for (const Message& message : report.messages) note(arguments.worded(message));
  }
  if (arguments.has("vocabulary") && !dictionary.knows_familiarity()) {
    note(
        "the list says nothing of familiarity, so --vocabulary does nothing. See --ranked and "
        "--frequency.");
  }
  return dictionary;
}

std::string did_you_mean(std::string_view word, const std::vector<std::string>& meant) {
  if (meant.empty()) return {};
  return "\nFor " + in_quotes(word) + ", did you mean " + joined(meant, ", ") + "?";
}

void note_if_unlisted(const WordLists& lists, const Dictionary& dictionary, std::string_view word,
                      Moves moves, bool advice_follows) {
  static std::set<std::string> told;
  if (dictionary.contains(word)) return;
  const std::optional<Unlisted> unlisted =
      advice_follows ? explain_unlisted(dictionary, word) : explain_unlisted(lists, word, moves);
  if (!unlisted || unlisted->withheld || !told.insert(unlisted->word).second) return;
  const bool offers = !advice_follows && expects_listed_words(dictionary);
  note(unlisted->reason().text() + (offers ? did_you_mean(unlisted->word, unlisted->meant) : ""));
}

void note_marked(const Dictionary& dictionary, const std::vector<std::string>& shown) {
  const auto count = std::count_if(shown.begin(), shown.end(), [&](const std::string& word) {
    return dictionary.mark_of(word) != Mark::none;
  });
  if (count == 0) return;
  note("this shows " + plural(count, "word") + " marked unsuitable or offensive. --clean leaves " +
       (count == 1 ? "it" : "them") + " out.");
}

}  // namespace wordladder::cli
