#include "command.hpp"

#include "wordladder/rules.hpp"

namespace wordladder::cli {

Option moves_option() {
  static const std::string help =
      "any of " + Moves::all().to_string() + " (default: " + Moves().to_string() + ")";
  return {"moves", "LIST", help};
}

std::vector<Option> list_options() {
  std::vector<Option> all{
      {"dict", "FILE", "a word list, or - for standard input (default: the language's)", 'd', true},
      {"language", "CODE",
       "en (the default), es, fr or de; with --dict, the language of that list"},
      {"add", "FILE", "more words, on top of the ready list or of --dict", '\0', true},
      {"exclude", "FILE", "words to take out", '\0', true},
      {"vocabulary", "children|everyday|standard|large", "how rare the words may be"},
      {"clean", "", "leave out every word that is marked unsuitable or offensive"},
      {"allow-offensive", "",
       "let offensive words and senses appear; in puzzles, unsuitable ones too"},
      {"keep-case", "", "do not fold upper and lower case"},
      {"turkish-case", "", "pair the capital I with dotless i, and dotted I with i"},
      {"ignore-accents", "", "treat accented letters as plain ones"},
      {"keep-letters", "LIST", "with --ignore-accents, the accented letters that stay"},
      {"digraphs", "LIST", "groups that count as one letter, as in ch,ll"},
      {"keep-punctuation", "", "keep entries with an apostrophe, hyphen or space"},
      {"no-names", "", "drop capitalised entries from a mixed-case list"},
      {"for", "FILE", "the options below that follow this one are for FILE alone", '\0', true},
  };
  all.insert(all.end(), kFileOptions.begin(), kFileOptions.end());
  return all;
}

std::vector<Option> Command::all_options() const {
  std::vector<Option> all = options;
  if (!formats.empty()) {
    all.push_back({"format", formats, "how to write the result; the first is the default"});
    all.push_back({"output", "FILE", "write the result to FILE, whole or not at all", 'o'});
  }
  all.push_back({"threads", "N", "how many threads to use (default: one for each core)"});
  all.push_back({"help", "", "show this help", 'h'});
  const std::vector<Option> lists = list_options();
  all.insert(all.end(), lists.begin(), lists.end());
  return all;
}

}  // namespace wordladder::cli
