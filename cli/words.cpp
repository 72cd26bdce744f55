#include "lists.hpp"
#include "output.hpp"

namespace wordladder::cli {
namespace {

ExitCode run_words(const Arguments& arguments, Output& output) {
  arguments.require_operands(0);
  arguments.allow_one_of({"report", "letters"});
  const Dictionary dictionary =
      with_notes(open_lists(arguments).read(arguments.letters()), arguments);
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
           {"report", "", "show the format, the encoding and what was skipped"}},
          run_words};
}

}  // namespace wordladder::cli
