#include <set>

#include "arguments.hpp"
#include "base/system/console.hpp"
#include "output.hpp"
#include "status.hpp"

namespace wordladder::cli {
namespace {

Judgement judge_one(const std::string& file, const Arguments& arguments, JudgeOptions options) {
  const os::PatientStop stop;  // The solution's scratch folder is removed first.
  options.control.progress = [show = control_of(arguments).progress](const Progress& at) {
    if (!os::PatientStop::is_asked_for()) return !show || show(at);
    hide_progress();
    return false;
  };
  const std::vector<std::string>& command = arguments.program();
  return command.empty() ? judge_file(file, options) : judge_command(command, options);
}

bool holds(const std::string& path, const std::string& text) {
  const std::optional<os::FileFacts> facts = os::facts_of(path);
  if (!facts || !facts->is_regular || facts->size != text.size()) return false;
  std::string content(text.size() + 16, '\0');
  content.resize(os::read_some(os::open_to_read(path, path), content));
  return content == text;
}

// Returns the file's name. No other file is replaced, and one case never gets two.
std::string save_case(const Failure& failure, bool is_for_a_command) {
  const std::string text =
      is_for_a_command ? as_input(failure.problem) : as_exercise(failure.problem);
  for (int number = 1;; ++number) {
    std::string path = "case-" + failure.kind + (number > 1 ? "-" + std::to_string(number) : "") +
                       (is_for_a_command ? ".in" : ".txt");
    const std::optional<os::File> file = os::open_to_write(path, os::IfExists::keep);
    if (file) os::write_all(*file, text);
    if (file || holds(path, text)) return path;
  }
}

// Returns a sentence that says how the user can run the case again, unless the report shows that.
std::string handed_over(const Failure& failure, bool is_for_a_command) {
  const Problem& problem = failure.problem;
  if (!failure.is_slow && !is_too_long_to_show(problem)) {
    if (!is_for_a_command) return "";
    return "To give it this case, pipe in: " +
           os::command_that_prints({problem.from, problem.to, joined(problem.words, " ")});
  }
  try {
    return "The case is in " + save_case(failure, is_for_a_command) + ".";
  } catch (const FileError& error) {
    return "The case was not saved: " + std::string(error.what());
  }
}

}  // namespace

ExitCode run_judge(const Arguments& arguments, Output& output) {
  const std::vector<std::string>& command = arguments.program();
  if (command.empty() == arguments.operands().empty())
    throw usage_error("judge needs either the files of solutions, or -- and a command.");
  for (const auto* paths : {&command, &arguments.operands()}) {
    for (const std::string& path : *paths) arguments.files().refuse_as_output(path);
  }
  const std::vector<std::string> solutions =
      command.empty() ? arguments.operands() : std::vector{joined(command, " ")};
  JudgementWriter writer(solutions, arguments.format(), output.writer());
  JudgeOptions options = api::judge_options_of(arguments);
  options.shrink = writer.shows_cases();

  ExitCode code = kFound;
  std::set<std::pair<Task, RequireListed>> exercises;
  for (const std::string& solution : solutions) {
    output.flush();
    Judgement judgement{Judgement::Verdict::crash, 0, CaseOptions().number};
    try {
      judgement = judge_one(solution, arguments, options);
      exercises.emplace(judgement.task, judgement.require_listed);
      // The table is worth having though some of a class's solutions do not compile.
      output.keep_on_failure();
    } catch (const Error& error) {
      tell(arguments.worded(error.message()));
      code = kFailed;
    }
    writer.write(solution, judgement);
    if (!judgement.failure) continue;
    code = std::max(code, kNotFound);
    const std::string where =
        writer.shows_cases() ? handed_over(*judgement.failure, !command.empty()) : "";
    if (where.empty()) continue;
    arguments.format() == Format::text ? output.write(where + "\n")
                                       : note(printable(solution) + ": " + where);
  }
  if (exercises.size() > 1)
    note(
        "the signatures ask for different exercises. To judge all alike, pass --task and "
        "--require-listed.");
  return code;
}

}  // namespace wordladder::cli
