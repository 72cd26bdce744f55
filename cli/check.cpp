#include "lists.hpp"
#include "output.hpp"
#include "status.hpp"
#include "typed_ladder.hpp"

namespace wordladder::cli {
namespace {

ExitCode grade_exercise(const Arguments& arguments, Output& output) {
  if (arguments.text("problem") == "-" && arguments.text("answer") == "-") throw stdin_read_twice();
  const std::optional<Problem> problem = problem_of(arguments);
  const Answer answer = read_answer(open_small_file(arguments, "answer"));
  const bool stdin_taken = arguments.text("problem") == "-" || arguments.text("answer") == "-";
  const WordLists lists = open_lists(arguments, stdin_taken, &*problem);
  const Grade grade =
      grade_answer(with_notes(lists.read(), arguments), *problem, answer, arguments.moves());
  write_grade(grade, output.style(), output.writer());
  return grade.correct ? kFound : kNotFound;
}

bool check_one(const Ladder& words, const std::string& label, const Dictionary& dictionary,
               const WordLists& lists, const Arguments& arguments, Output& output) {
  const Verdict verdict =
      check_ladder(dictionary, words, arguments.moves(), arguments.require_listed());
  if (output.style().format == Format::text) output.write(label);
  write_verdict(verdict, output.style(), output.writer());
  output.flush();
  if (verdict.valid) {
    note_if_unlisted(lists, dictionary, words.front(), arguments.moves());
    note_if_unlisted(lists, dictionary, words.back(), arguments.moves());
  } else if (const auto larger = vocabulary_that_accepts(lists, words, arguments.moves(),
                                                         arguments.require_listed())) {
    note("the ladder is valid with --vocabulary " + std::string(to_string(*larger)) + ".");
  } else if (expects_listed_words(dictionary)) {
    note_if_unlisted(lists, dictionary, words[verdict.bad_step], arguments.moves());
  }
  return verdict.valid;
}

ExitCode run_check(const Arguments& arguments, Output& output) {
  arguments.require_with("problem", "answer");
  arguments.require_with("answer", "problem");
  arguments.allow_one_of({"problem", "each"});
  if (arguments.has("problem")) return grade_exercise(arguments, output);

  const WordLists lists = open_lists(arguments, ladder_is_on_stdin(arguments)).for_players();
  bool may_be_several = false;
  const std::vector<Ladder> ladders = typed_ladders(arguments, may_be_several);
  std::vector<std::string> words;
  for (const Ladder& ladder : ladders) words.insert(words.end(), ladder.begin(), ladder.end());
  const Dictionary dictionary = with_notes(lists.around(words, arguments.moves()), arguments);
  bool all_valid = true;
  for (std::size_t i = 0; i < ladders.size(); ++i) {
    const std::string label = ladders.size() > 1 ? "ladder " + std::to_string(i + 1) + ": " : "";
    all_valid &= check_one(ladders[i], label, dictionary, lists, arguments, output);
  }
  if (!all_valid && may_be_several)
    note("the lines were read as one ladder. If each is a ladder of its own, add --each.");
  return all_valid ? kFound : kNotFound;
}

}  // namespace

Command check_command() {
  return {"check",
          "WORD...",
          "Say whether ladders are valid and at par, or grade an exercise.",
          "text|json",
          {{"each", "", "check one ladder a line, whatever their ends"},
           moves_option(),
           kRequireListedOption,
           kProblemOption,
           {"answer", "FILE", "with --problem, the length or the ladders to grade"}},
          run_check};
}

}  // namespace wordladder::cli
