#include "lists.hpp"
#include "output.hpp"
#include "status.hpp"

namespace wordladder::cli {

ExitCode run_words(const Arguments& arguments, Output& output) {
  arguments.require_operands(0);
  const WordLists lists = open_lists(arguments);
  const Dictionary dictionary = with_notes(lists.read(), arguments);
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

}  // namespace wordladder::cli
