#include "judge/runner.hpp"

#include "exercise/reading.hpp"
#include "read/literals.hpp"
#include "read/rows.hpp"
#include "text/json_writer.hpp"
#include "text/utf8.hpp"

namespace wordladder {
namespace detail {
namespace {

constexpr std::uint64_t kMemoryLimit = std::uint64_t{1} << 30;

// A function's result must have the right type. What a command prints is read as if it were pasted.
bool has_type_for(std::string_view result, Task task) {
  if (task == Task::ladders) return result == "[]" || result.starts_with("[[");
  return is_number(result) && !has(result, ' ');
}

// It is empty if the text is no answer to this task.
Answer answer_to(Task task, std::string_view text) {
  if (!is_utf8(text)) return std::monostate();
  try {
    const std::string plain = without_markup(text);
    // No line of it may be dropped as a title or a header.
    Answer answer = answer_in({plain, "the answer", {.skip = 0, .header = false}});
    if (task == Task::ladders && answer == Answer(std::int64_t{0})) return std::vector<Ladder>();
    if (std::holds_alternative<std::int64_t>(answer) == (task == Task::length)) return answer;
  } catch (const Error&) {
    // The attempt's reason quotes the text.
  }
  return std::monostate();
}

std::string quoted_lines(std::string_view text) {
  const std::vector<std::string_view> lines = pieces(text, "\r\n");
  return (lines.size() > 1 ? counted(lines.size(), "line") + ", starting with " : "") +
         in_quotes(lines.at(0));
}

Attempt attempt_with(std::string_view text, Task task, bool is_function) {
  text = trim(text);
  if (is_function && text.empty())
    return {Judgement::Verdict::crash, Symptom::crashed, std::monostate(),
            "It ended without returning."};
  Attempt attempt;
  if (!is_function || has_type_for(text, task)) attempt.answer = answer_to(task, text);
  if (!std::holds_alternative<std::monostate>(attempt.answer)) return attempt;

  attempt.verdict = Judgement::Verdict::wrong;
  attempt.symptom = is_function ? Symptom::wrong_type : Symptom::unreadable;
  const bool is_length = task == Task::length;
  if (is_function) {
    const std::string quoted = in_quotes(text);
    attempt.reason = "It returned " + quoted.substr(1, quoted.size() - 2) + ", which is not " +
                     (is_length ? "a whole number." : "a list of ladders, each a list of words.");
  } else {
    attempt.reason = "It printed " + (text.empty() ? "nothing" : quoted_lines(text)) +
                     ". It must print only " + (is_length ? "the length" : "one ladder a line") +
                     ", or 0 for no ladder. Anything else can go to standard error.";
  }
  return attempt;
}

Attempt failed_attempt(const os::Finished& finished, const os::RunLimits& limits,
                       const Runner& runner) {
  using enum os::Finished::How;
  Attempt attempt{
      finished.how == out_of_time ? Judgement::Verdict::timeout : Judgement::Verdict::crash,
      Symptom::slow, std::monostate(), ending_of(finished, limits)};
  if (finished.how == out_of_time || finished.how == out_of_memory) return attempt;
  attempt.errors = excerpt(runner.reworded(finished.errors), End::end, 12);
  attempt.symptom =
      has(attempt.errors, " is not defined") ? Symptom::unknown_name : Symptom::crashed;
  return attempt;
}

Attempt run_on(std::span<const Problem> problems, const Runner& runner, const JudgeOptions& options,
               const Solution::OnWaiting& on_waiting) {
  std::string input;
  for (const Problem& problem : problems) input += as_input(problem);
  os::Program program = runner.program;
  const std::string cases = runner.scratch.write(kCasesFile, input);
  const std::string answer = runner.scratch.write(kAnswerFile, "");
  if (!runner.is_function) program.input = cases;
  const os::RunLimits limits{options.time_limit, kMemoryLimit,
                             runner.is_function ? 0 : kOutputLimit};
  os::Finished finished = os::run_program(program, limits, on_waiting);
  if (runner.is_function && finished.succeeded()) {
    std::string buffer;
    finished.output = Content::of_file(answer, "the answer").read(0, kOutputLimit + 1, buffer);
    if (finished.output.size() > kOutputLimit) finished.how = os::Finished::How::too_much_output;
  }
  if (!finished.succeeded()) return failed_attempt(finished, limits, runner);
  return attempt_with(finished.output, options.task.value(), runner.is_function);
}

}  // namespace

std::string_view harness_text(std::string_view name) {
  constexpr auto kHarnesses = std::to_array<std::pair<std::string_view, std::string_view>>({
#include <harnesses.inc>
  });
  return std::find_if(kHarnesses.begin(), kHarnesses.end(),
                      [&](const auto& file) { return file.first == name; })
      ->second;
}

Judgement judge_with(const Runner& runner, const JudgeOptions& options) {
  const auto run = [&](std::span<const Problem> problems, const Solution::OnWaiting& on_waiting) {
    return run_on(problems, runner, options, on_waiting);
  };
  return try_solution({run, runner.is_function}, options);
}

std::string ending_of(const os::Finished& finished, const os::RunLimits& limits) {
  const double seconds = std::chrono::duration<double>(limits.time).count();
  switch (finished.how) {
    case os::Finished::How::exited:
      return "It crashed, with exit code " + std::to_string(finished.code) + ".";
    case os::Finished::How::signalled:
      return "It was stopped by " + os::signal_name(finished.code) + ".";
    case os::Finished::How::out_of_time:
      return "It did not finish in " + to_six_places(seconds) +
             (seconds == 1 ? " second." : " seconds.");
    case os::Finished::How::out_of_memory:
      return "It used more than " + std::to_string(limits.memory >> 30) + " GiB of memory.";
    case os::Finished::How::too_much_output:
      break;
  }
  return "It gave more than " + std::to_string(kOutputLimit >> 20) + " MiB of output.";
}

std::string excerpt(std::string_view errors, End end, std::size_t lines) {
  constexpr std::size_t kKeptAtEachEnd = 100;  // Of a line, which C++ may fill with types.
  std::vector<std::string> all;
  for (RowCursor cursor(errors); cursor.next();) {
    if (trim(cursor.row).empty()) continue;
    std::string line(cursor.row);
    if (line.size() > 3 * kKeptAtEachEnd)
      line.replace(kKeptAtEachEnd, line.size() - 2 * kKeptAtEachEnd, " … ");
    std::replace(line.begin(), line.end(), '\t', ' ');
    all.push_back(printable(line));
  }
  const std::span<const std::string> kept(all);
  lines = std::min(lines, all.size());
  return joined(end == End::start ? kept.first(lines) : kept.last(lines), "\n");
}

}  // namespace detail

Judgement judge_command(const std::vector<std::string>& command, const JudgeOptions& options) {
  if (command.empty()) throw Error("the command is empty.");
  JudgeOptions settled = options;
  settled.task = options.task.value_or(Task::length);
  settled.require_listed = options.require_listed.value_or(RequireListed::to);
  const detail::ScratchFolder scratch;
  return detail::judge_with({scratch, {command}}, settled);
}

}  // namespace wordladder
