#include <new>
#include <string_view>

#include "arguments.hpp"
#include "base/system/console.hpp"
#include "help.hpp"
#include "output.hpp"
#include "status.hpp"
#include "text/file.hpp"
#include "wordladder/wordladder.hpp"

namespace wordladder::cli {
namespace {

ExitCode print(const std::string& text) {
  Output output("", Format::text);
  output.write(text);
  output.finish(kFound);
  return kFound;
}

Error unknown_command(const std::vector<std::string>& words) {
  std::vector<std::string_view> names;
  for (const Command& command : all_commands()) names.push_back(command.name);
  const std::string_view typed = words[0];
  const std::string start = in_quotes(typed) + " is not a command.";
  const bool two_words = words.size() >= 2 && typed.size() == words[1].size() &&
                         (words.size() == 2 || words[2].starts_with('-'));
  const std::string_view meant = closest(typed, names);
  if (typed.starts_with('-'))
    return Error(start + " The command comes first: wordladder solve FROM TO.");
  if (!two_words && !meant.empty())
    return Error(start + " Did you mean " + std::string(meant) + "?");
  if (words.size() < 2) return Error(start + " See `wordladder --help`.");
  return Error(start + " To find a ladder, run:\n  wordladder solve " + printable(typed) + " " +
               printable(words[1]));
}

// Some messages name options, which must be worded for the files that this command reads.
ExitCode run_parsed(const Command& command, const Arguments& arguments) {
  Output output(arguments.output_file(), arguments.format(), api::folding_of(arguments).digraphs,
                arguments.text("language"));
  try {
    const ExitCode code = command.run(arguments, output);
    output.finish(code);
    hide_progress();
    return code;
  } catch (const Error& error) {
    throw Error(Message{error.message().code} + arguments.worded(error.message()));
  }
}

ExitCode run_command(const Command& command, const std::vector<std::string>& words) {
  try {
    const Arguments arguments(command, words);
    return arguments.has("help") ? print(command_help(command)) : run_parsed(command, arguments);
  } catch (const Error& error) {
    const std::string code = error.message().code;
    if (code != "bad-option" && code != "conflicting-options") throw;
    throw Error(error.what() + ("\nSee `wordladder " + std::string(command.name) + " --help`."));
  }
}

ExitCode run(const std::vector<std::string>& words) {
  if (words.empty())
    throw Error("a command is needed.\n\n" + program_help().erase(program_help().size() - 1));
  const std::string_view first = words[0];
  if (first == "--version") return print("wordladder " + std::string(version()) + "\n");
  const bool wants_help = first == "help" || first == "--help" || first == "-h";
  if (wants_help && words.size() == 1) return print(program_help());
  const std::string_view name = words[wants_help ? 1 : 0];
  for (const Command& command : all_commands()) {
    if (command.name != name && !(command.name == "neighbors" && name == "neighbours")) continue;
    return wants_help ? print(command_help(command)) : run_command(command, words);
  }
  throw unknown_command(wants_help ? std::vector{words[1]} : words);
}

// A signal handler calls this. The file of `-o` is left as it was.
[[noreturn]] void fail_at_once(std::string_view error) {
  for (const std::string_view part :
       {std::string_view("wordladder: "), error, std::string_view("\n")})
    write_status(part);
  os::exit_at_once(kFailed);
}

}  // namespace
}  // namespace wordladder::cli

int main(int argc, char** argv) {
  namespace cli = wordladder::cli;
  wordladder::detail::map_large_files(cli::fail_at_once);
  try {
    return cli::run(wordladder::os::start_program(argc, argv));
  } catch (const std::bad_alloc&) {
    cli::tell("there is not enough memory for this job.");
  } catch (const std::exception& error) {
    cli::tell(error.what());
  }
  return cli::kFailed;
}
