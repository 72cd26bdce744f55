#include "lists.hpp"

#include <utility>

#include "status.hpp"

namespace wordladder::cli {

WordLists open_lists(const Arguments& arguments, bool stdin_taken) {
  const auto open = [&](const std::string& path) {
    if (path == "-" && std::exchange(stdin_taken, true)) {
      throw Error("standard input (-) can be read only once. Give one of them as a file.");
    }
    return Source::file(path).with(arguments.file_options(path));
  };
  const FileOptions common = arguments.file_options();
  std::vector<Source> sources;
  if (!arguments.has("dict")) sources.push_back(Source::english());
  for (const std::string_view option : {"dict", "add"}) {
    for (const std::string& path : arguments.all(option)) sources.push_back(open(path));
  }
  ReadOptions options;
  for (const std::string& path : arguments.all("exclude")) options.exclude.push_back(open(path));

  options.folding = arguments.folding();
  options.no_names = arguments.has("no-names");
  options.keep_punctuation = arguments.has("keep-punctuation");
  options.encoding = common.encoding;
  options.column = common.column;
  options.frequency = common.frequency;
  options.ranked = common.ranked;
  options.control = control_of(arguments);
  if (arguments.has("vocabulary"))
    options.vocabulary = parse_vocabulary(arguments.text("vocabulary"));
  // With --pairs these describe the pair file.
  if (!arguments.has("pairs")) {
    options.format = common.format;
    options.separator = common.separator;
    options.skip = common.skip;
    options.header = common.header;
  }
  return WordLists(std::move(sources), std::move(options));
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

void note_if_unlisted(const Dictionary& dictionary, std::string_view word) {
  if (dictionary.contains(word)) return;
  note(in_quotes(normalize(word, dictionary.folding())) + " is not in the word list.");
}

}  // namespace wordladder::cli
