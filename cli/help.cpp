#include "help.hpp"

#include "base/strings.hpp"

namespace wordladder::cli {
namespace {

// Sets `meaning` in a column beside `term`, and wraps it to the width of a small terminal.
std::string entry(const std::string& term, std::string_view meaning, std::size_t column) {
  constexpr std::size_t kWidth = 80;
  std::string text;
  std::string line = "  " + term;
  if (line.size() + 2 > column) text = std::exchange(line, "") + "\n";
  for (const std::string_view word : detail::pieces(meaning, " ")) {
    if (line.size() > column && line.size() + 1 + word.size() > kWidth)
      text += std::exchange(line, "") + "\n";
    line.resize(std::max(column, line.size() + 1), ' ');
    line += word;
  }
  return text + line + "\n";
}

}  // namespace

std::string synopsis(const api::Option& option) {
  return (option.letter != '\0' ? std::string{'-', option.letter, ',', ' '} : "") + "--" +
         std::string(option.name) + (option.value.empty() ? "" : " " + std::string(option.value));
}

std::string description(const api::Option& option) {
  return std::string(option.help) +
         (option.usual.empty() ? "" : " (default: " + std::string(option.usual) + ")");
}

std::string program_help() {
  std::string text =
      "usage: wordladder COMMAND [OPTION...]\n\n"
      "Gets from one word to another, a letter at a time: wordladder solve cold "
      "warm\n\nCommands:\n";
  for (const Command& command : all_commands())
    text += entry(std::string(command.name), command.summary, 13);
  return text +
         "\nA ladder's length counts its words; its steps are one fewer.\n"
         "The exit code is 0 for found, 1 for no ladder, and 2 for an error.\n"
         "`wordladder COMMAND --help` lists a command's options.\n";
}

std::string command_help(const Command& command) {
  std::string text = "usage: wordladder " + std::string(command.name) + " [OPTION...]" +
                     (command.usage.empty() ? "" : " ") + std::string(command.usage) + "\n\n" +
                     std::string(command.summary) + "\n\nOptions:\n";
  std::string list_options;
  for (const api::Option& option : command.options()) {
    const bool is_of_lists = option.is_used_by(kListRequests, kCaller);
    (is_of_lists ? list_options : text) += entry(synopsis(option), description(option), 23);
  }
  return text + (list_options.empty() ? "" : "\nThe word list:\n") + list_options;
}

}  // namespace wordladder::cli
