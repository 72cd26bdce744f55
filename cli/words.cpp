#include "lists.hpp"
#include "output.hpp"
#include "status.hpp"

namespace wordladder::cli {
namespace {

ExitCode run_words(const Arguments& arguments, Output& output) {
  arguments.require_operands(0);
  arguments.allow_one_of({"report", "letters"});
  arguments.allow_one_of({"report", "details"});
  const WordLists lists = open_lists(arguments);
  const Dictionary dictionary = with_notes(lists.read(arguments.letters()), arguments);
  if (arguments.has("details")) {
    if (dictionary.language().empty())
      note("the list's language is not known, so no word has a mark or a base. See --language.");
    const Glossary glossary(lists);
    output.while_read(
        [&] { write_details(dictionary, glossary, output.style().format, output.writer()); });
    return kFound;
  }
  if (arguments.has("report")) {
    write_reports(dictionary, output.style(), output.writer());
    return kFound;
  }
  RowWriter rows({"word"}, output.style().format, output.writer());
  output.while_read(
      [&] { dictionary.for_each_word([&](const std::string& word) { rows.write({word}); }); });
  rows.finish();
  return kFound;
}

}  // namespace

Command words_command() {
  return {"words",
          "",
          "Print the word list as it was read, or a report on reading it.",
          "text|json|csv",
          {{"letters", "N", "only the words of N letters"},
           {"details", "", "add each word's vocabulary, marks, base form and meaning"},
           {"report", "", "show the format, the encoding and what was skipped"}},
          run_words};
}

}  // namespace wordladder::cli
