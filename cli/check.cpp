#include "lists.hpp"
#include "output.hpp"
#include "status.hpp"
#include "typed_ladder.hpp"

namespace wordladder::cli {
namespace {

ExitCode run_check(const Arguments& arguments, Output& output) {
  Lists lists(arguments, ladder_is_on_stdin(arguments));
  const Ladder words = typed_ladder(arguments);
  const std::size_t letters = lists.letters_around(words.front(), arguments.moves());
  const Dictionary dictionary = lists.load(letters);
  const Verdict verdict =
      check_ladder(dictionary, words, arguments.moves(), arguments.require_listed());
  write_verdict(verdict, output.style(), output.writer());
  output.flush();
  if (verdict.valid) {
    note_if_unlisted(dictionary, words.front());
    if (words.size() > 1) note_if_unlisted(dictionary, words.back());
    return kFound;
  }
  for (const auto& [vocabulary, larger] : lists.load_larger(letters)) {
    if (!check_ladder(larger, words, arguments.moves(), arguments.require_listed()).valid) continue;
    note("the ladder is valid with --vocabulary " + std::string(to_string(vocabulary)) + ".");
    break;
  }
  return kNotFound;
}

}  // namespace

Command check_command() {
  return {"check",
          "WORD...",
          "Say whether a ladder is valid, and how it compares with par.",
          "text|json",
          {kMovesOption, kRequireListedOption},
          run_check};
}

}  // namespace wordladder::cli
