#include "lists.hpp"
#include "output.hpp"
#include "status.hpp"
#include "typed_ladder.hpp"

namespace wordladder::cli {
namespace {

ExitCode run_check(const Arguments& arguments, Output& output) {
  const WordLists lists = open_lists(arguments, ladder_is_on_stdin(arguments));
  const Ladder words = typed_ladder(arguments);
  const Dictionary dictionary = with_notes(lists.around(words, arguments.moves()), arguments);
  const Verdict verdict =
      check_ladder(dictionary, words, arguments.moves(), arguments.require_listed());
  write_verdict(verdict, output.style(), output.writer());
  output.flush();
  if (verdict.valid) {
    note_if_unlisted(dictionary, words.front());
    if (words.size() > 1) note_if_unlisted(dictionary, words.back());
    return kFound;
  }
  if (const auto larger =
          vocabulary_that_accepts(lists, words, arguments.moves(), arguments.require_listed())) {
    note("the ladder is valid with --vocabulary " + std::string(to_string(*larger)) + ".");
  }
  return kNotFound;
}

}  // namespace

Command check_command() {
  return {"check",
          "WORD...",
          "Say whether a ladder is valid, and how it compares with par.",
          "text|json",
          {moves_option(), kRequireListedOption},
          run_check};
}

}  // namespace wordladder::cli
