#include <new>
#include <string_view>

#include "arguments.hpp"
#include "help.hpp"
#include "output.hpp"
#include "status.hpp"

namespace wordladder::cli {
namespace {

ExitCode print(const std::string& text) {
  Output output("", Format::text);
  output.write(text);
  output.finish(kFound);
  return kFound;
}

Error unknown_command(const std::vector<char*>& words) {
  std::vector<std::string_view> names;
  names.reserve(kCommands.size());
  for (const auto make : kCommands) names.push_back(make().name);
  const std::string_view typed = words[0];
  const std::string start = in_quotes(typed) + " is not a command.";
  const bool two_words = words.size() >= 2 && typed.size() == std::string_view(words[1]).size() &&
                         (words.size() == 2 || words[2][0] == '-');
  const std::string_view meant = closest(typed, names);
  if (typed.starts_with('-'))
    return Error(start + " The command comes first: wordladder solve FROM TO.");
  if (!two_words && !meant.empty())
    return Error(start + " Did you mean " + std::string(meant) + "?");
  if (words.size() < 2) return Error(start + " See `wordladder --help`.");
  return Error(start + " To find a ladder, run:\n  wordladder solve " + printable(typed) + " " +
               printable(words[1]));
}

ExitCode run_command(const Command& command, const Arguments& arguments) {
  Output output(arguments.text("output"), arguments.format(), arguments.folding().digraphs);
  try {
    const ExitCode code = command.run(arguments, output);
    output.finish(code);
    hide_progress();
    return code;
  } catch (const Error& error) {
    if (error.message().code == "conflicting-options") throw arguments.usage_error(error.what());
    throw Error(arguments.worded(error.message()));
  }
}

ExitCode run(const std::vector<char*>& words) {
  if (words.empty())
    throw Error("a command is needed.\n\n" + program_help().erase(program_help().size() - 1));
  const std::string_view first = words[0];
  if (first == "--version") return print("wordladder " + std::string(version()) + "\n");
  const bool wants_help = first == "help" || first == "--help" || first == "-h";
  if (wants_help && words.size() == 1) return print(program_help());
  const std::string_view name = wants_help ? words[1] : first;
  for (const auto make : kCommands) {
    const Command command = make();
    if (command.name != name && !(command.name == "neighbors" && name == "neighbours")) continue;
    if (wants_help) return print(command_help(command));
    const Arguments arguments(command, words);
    if (arguments.has("help")) return print(command_help(command));
    return run_command(command, arguments);
  }
  throw unknown_command(words);
}

}  // namespace
}  // namespace wordladder::cli

int main(int argc, char** argv) {
  namespace cli = wordladder::cli;
  cli::hold_closed_streams();
  try {
    return cli::run({argv + 1, argv + argc});
  } catch (const std::bad_alloc&) {
    cli::tell("there is not enough memory for this job.");
  } catch (const std::exception& error) {
    cli::tell(error.what());
  }
  return cli::kFailed;
}
