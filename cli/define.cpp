#include "lists.hpp"
#include "output.hpp"
#include "status.hpp"

namespace wordladder::cli {
namespace {

void tell_why_undefined(const std::string& word, const WordLists& lists, const Glossary& glossary,
                        const Arguments& arguments) {
  std::string text = "no meaning is known for " + in_quotes(word) + ".";
  if (const auto unlisted = explain_unlisted(lists.for_advice({word}, {}), word)) {
    if (unlisted->left_out_as != Mark::none || unlisted->vocabulary)
      text += " " + arguments.worded(unlisted->reason());
    text += did_you_mean(word, unlisted->meant);
  }
  if (!glossary.knows_language()) text += "\n" + arguments.worded(glossary.advice());
  tell(text);
}

}  // namespace

ExitCode run_define(const Arguments& arguments, Output& output) {
  const std::vector<std::string> words = arguments.words_in(arguments.operands());
  if (words.empty()) throw usage_error("define needs a word.");
  const WordLists lists = open_lists(arguments);
  if (arguments.has("dict") || arguments.has("add"))
    with_notes(lists.around({words.front()}), arguments);
  const Glossary glossary(lists);
  const std::uint64_t limit = arguments.number("limit").value_or(UINT64_MAX);
  std::vector<std::pair<std::string, std::vector<Meaning>>> entries;
  for (const std::string& word : words) {
    std::vector<Meaning> meanings = glossary.define(word);
    if (meanings.size() > limit) meanings.resize(limit);
    entries.emplace_back(normalize(word, lists.options().folding), std::move(meanings));
  }
  write_meanings(entries, output.style(), output.writer());
  output.flush();
  ExitCode code = kFound;
  for (const auto& [word, meanings] : entries) {
    if (meanings.empty()) {
      tell_why_undefined(word, lists, glossary, arguments);
      code = kNotFound;
    } else if (arguments.has("vocabulary") || arguments.has("exclude")) {
      // A word has its meanings whether or not it is listed, so these two only bring a note.
      note_if_unlisted(lists, lists.around({word}), word, {});
    }
  }
  return code;
}

}  // namespace wordladder::cli
