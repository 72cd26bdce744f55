#include "help.hpp"

namespace wordladder::cli {
namespace {

std::string entry(const std::string& term, std::string_view meaning, std::size_t column) {
  const std::string start = "  " + term;
  const std::string gap = start.size() + 2 <= column ? std::string(column - start.size(), ' ')
                                                     : "\n" + std::string(column, ' ');
  return start + gap + std::string(meaning) + "\n";
}

}  // namespace

std::string synopsis(const Option& option) {
  return (option.letter != '\0' ? std::string{'-', option.letter, ',', ' '} : "") + "--" +
         std::string(option.name) + (option.value.empty() ? "" : " " + std::string(option.value));
}

std::string program_help() {
  std::string text =
      "usage: wordladder COMMAND [OPTION...]\n\n"
      "Gets from one word to another, a letter at a time: wordladder solve cold "
      "warm\n\nCommands:\n";
  for (const auto make : kCommands) {
    const Command command = make();
    text += entry(std::string(command.name), command.summary, 13);
  }
  return text +
         "\nA ladder's length counts its words; its steps are one fewer.\n"
         "The exit code is 0 for found, 1 for no ladder, and 2 for an error.\n"
         "`wordladder COMMAND --help` lists a command's options.\n";
}

std::string command_help(const Command& command) {
  std::string text = "usage: wordladder " + std::string(command.name) +
                     (command.operands.empty() ? "" : " ") + std::string(command.operands) +
                     " [OPTION...]\n\n" + std::string(command.summary) + "\n\nOptions:\n";
  const std::string_view first_list_option = list_options().front().name;
  for (const Option& option : command.all_options()) {
    if (option.name == first_list_option) text += "\nThe word list:\n";
    text += entry(synopsis(option), option.help, 23);
  }
  return text;
}

}  // namespace wordladder::cli
