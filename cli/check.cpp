#include "lists.hpp"
#include "output.hpp"
#include "status.hpp"
#include "typed_ladders.hpp"

namespace wordladder::cli {
namespace {

ExitCode grade_exercises(const Arguments& arguments, Output& output) {
  const std::vector<Problem> problems = read_problems(problem_file(arguments));
  const std::vector<Answer> answers =
      read_answers(arguments.sources("answer").front(), problems.size());
  const auto lists_for = open_lists_for_problems(arguments);
  const bool is_numbered = problems.size() > 1 && output.style().format == Format::text;
  std::size_t right = 0;
  for (std::size_t i = 0; i < problems.size(); ++i) {
    const Problem problem = with_given_rule(problems[i], arguments);
    const Dictionary dictionary = with_notes(lists_for(problem).read(), arguments);
    const Grade grade = grade_answer(dictionary, problem, answers[i], api::moves_of(arguments));
    if (is_numbered) output.write("case " + std::to_string(i + 1) + ": ");
    write_grade(grade, output.style(), output.writer());
    right += grade.correct ? 1 : 0;
  }
  if (is_numbered)
    output.write(std::to_string(right) + " of " + plural(problems.size(), "case") + " right.\n");
  return right == problems.size() ? kFound : kNotFound;
}

bool check_one(const Ladder& words, const std::string& label, const Dictionary& dictionary,
               const WordLists& lists, const Arguments& arguments, Output& output) {
  const Moves moves = api::moves_of(arguments);
  const RequireListed require_listed = api::require_listed_of(arguments);
  const Verdict verdict = check_ladder(dictionary, words, moves, require_listed);
  if (output.style().format == Format::text) output.write(label);
  write_verdict(verdict, output.style(), output.writer());
  output.flush();
  if (verdict.valid) {
    note_if_unlisted(lists, dictionary, words.front(), moves);
    note_if_unlisted(lists, dictionary, words.back(), moves);
  } else if (const auto larger = vocabulary_that_accepts(lists, words, moves, require_listed)) {
    note("the ladder is valid with --vocabulary " + std::string(to_string(*larger)) + ".");
  } else if (expects_listed_words(dictionary)) {
    note_if_unlisted(lists, dictionary, words[verdict.bad_step], moves);
  }
  return verdict.valid;
}

}  // namespace

ExitCode run_check(const Arguments& arguments, Output& output) {
  if (arguments.has("problem")) return grade_exercises(arguments, output);

  const WordLists lists = open_lists(arguments).for_players();
  const TypedLadders typed(arguments);
  const std::vector<Ladder> ladders =
      typed.several(arguments.has("each") ? Several::always : Several::if_ends_agree);
  std::vector<std::string> words;
  for (const Ladder& ladder : ladders) words.insert(words.end(), ladder.begin(), ladder.end());
  const Dictionary dictionary =
      with_notes(lists.around(words, api::moves_of(arguments)), arguments);
  bool all_valid = true;
  for (std::size_t i = 0; i < ladders.size(); ++i) {
    const std::string label = ladders.size() > 1 ? "ladder " + std::to_string(i + 1) + ": " : "";
    all_valid &= check_one(ladders[i], label, dictionary, lists, arguments, output);
  }
  const std::vector<Ladder> lines = all_valid ? ladders : typed.several(Several::always);
  if (ladders.size() < lines.size() &&
      std::ranges::all_of(lines, [](auto& line) { return line.size() > 1; }))
    note("the lines were read as one ladder. If each is a ladder of its own, add --each.");
  return all_valid ? kFound : kNotFound;
}

}  // namespace wordladder::cli
