#include "lists.hpp"

#include <utility>

#include "status.hpp"

namespace wordladder::cli {

Lists::Lists(const Arguments& arguments, bool stdin_taken) : built_in_(!arguments.has("dict")) {
  const auto open = [&](const std::string& path) {
    if (path == "-" && std::exchange(stdin_taken, true)) {
      throw Error("standard input (-) can be read only once. Give one of them as a file.");
    }
    return Source::file(path);
  };
  arguments.allow_one_of({"header", "no-header"});
  arguments.allow_one_of({"ranked", "frequency"});
  if (built_in_) sources_.push_back(Source::english());
  for (const std::string_view option : {"dict", "add"}) {
    for (const std::string& path : arguments.all(option)) sources_.push_back(open(path));
  }
  for (const std::string& path : arguments.all("exclude")) options_.exclude.push_back(open(path));

  options_.folding = {arguments.has("keep-case"), arguments.has("ignore-accents")};
  options_.no_names = arguments.has("no-names");
  options_.keep_punctuation = arguments.has("keep-punctuation");
  options_.encoding = arguments.text("encoding");
  options_.column = arguments.text("column");
  options_.frequency = arguments.text("frequency");
  options_.ranked = arguments.has("ranked");
  options_.control = control_of(arguments);
  if (arguments.has("vocabulary"))
    options_.vocabulary = parse_vocabulary(arguments.text("vocabulary"));
  // With --pairs these two describe the pair file.
  if ((arguments.has("header") || arguments.has("no-header")) && !arguments.has("pairs")) {
    options_.header = arguments.has("header");
  }
}

void Lists::default_to_large_vocabulary() {
  if (built_in_ && !options_.vocabulary) options_.vocabulary = Vocabulary::large;
}

Dictionary Lists::load(std::size_t letters) {
  options_.letters = letters;
  Dictionary dictionary = Dictionary::read(sources_, options_);
  if (std::exchange(noted_, true)) return dictionary;
  for (const ReadReport& report : dictionary.reports()) {
    for (const std::string& text : report.notes) note(text);
  }
  if (options_.vocabulary && !dictionary.knows_familiarity()) {
    note(
        "the list says nothing of familiarity, so --vocabulary does nothing. See --ranked and "
        "--frequency.");
  }
  return dictionary;
}

std::size_t Lists::letters_around(std::string_view word, Moves moves) const {
  const std::size_t letters = split_letters(word, options_.folding).size();
  return moves.resize() ? 0 : letters;
}

Dictionary Lists::load_around(std::string_view word, Moves moves) {
  return load(letters_around(word, moves));
}

std::vector<std::pair<Vocabulary, Dictionary>> Lists::load_larger(std::size_t letters) const {
  const Vocabulary now =
      options_.vocabulary.value_or(built_in_ ? Vocabulary::standard : Vocabulary::large);
  std::vector<std::pair<Vocabulary, Dictionary>> larger;
  ReadOptions options = options_;
  options.letters = letters;
  for (const Vocabulary vocabulary : {Vocabulary::standard, Vocabulary::large}) {
    options.vocabulary = vocabulary;
    if (vocabulary > now) larger.emplace_back(vocabulary, Dictionary::read(sources_, options));
  }
  return larger;
}

void note_if_unlisted(const Dictionary& dictionary, std::string_view word) {
  if (dictionary.contains(word)) return;
  note(in_quotes(normalize(word, dictionary.folding())) + " is not in the word list.");
}

}  // namespace wordladder::cli
