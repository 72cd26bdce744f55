// Writes the manual page and the shell completions from the table of options.
//
//     make_manuals FOLDER
#include <fstream>
#include <iostream>
#include <string>

#include "arguments.hpp"
#include "help.hpp"
#include "wordladder/wordladder.hpp"

namespace wordladder::cli {
namespace {

using api::Option;

// Puts `escape` before each of the `special` characters.
std::string escaped(std::string_view text, std::string_view special, std::string_view escape) {
  std::string result;
  for (const char c : text)
    result.append(special.find(c) == std::string_view::npos ? "" : escape) += c;
  return result;
}

std::string roff(std::string_view text) { return escaped(text, "-", "\\"); }

std::string roff_option(const Option& option) {
  return ".TP\n\\fB" + roff(synopsis(option)) + "\\fR\n" + roff(description(option)) + "\n";
}

std::string choices(const Option& option) { return joined(option.choices(), " "); }
bool completes_files(const Option& option) {
  return takes_a_file(option) || option.value == "FILE" || option.value == "DIR";
}

bool takes_files(const Command& command) {
  return command.operands == Command::Operands::solutions;
}

std::string manual_page() {
  std::string page = R"(.TH WORDLADDER 1 "" "wordladder )" + std::string(version()) + R"("
.SH NAME
wordladder \- find, count, draw, set and play word ladders
.SH SYNOPSIS
.B wordladder
.IR COMMAND " [" OPTION ...]
.SH DESCRIPTION
A ladder gets from one word to another by changing one letter at a time, through listed words.
Its length counts words, ends included; its steps are one fewer.
Results go to standard output; notes, reasons and progress go to standard error.
.SH COMMANDS
)";
  for (const Command& command : all_commands()) {
    page += ".SS " + std::string(command.name) + " " + std::string(command.usage) + "\n" +
            roff(command.summary) + "\n";
    for (const Option& option : command.options()) {
      if (!option.is_used_by(kListRequests, kCaller)) page += roff_option(option);
    }
  }
  page +=
      ".SH WORD LISTS\nEvery command but judge and cases takes these. A list's format and encoding "
      "are told from its content.\n";
  for (const Option* option : api::options_of(kListRequests, kCaller)) page += roff_option(*option);
  return page + R"(.SH EXIT STATUS
0 if a ladder was found or is valid, 1 if there is none or it is invalid, 2 on an error.
.SH ENVIRONMENT
.TP
.B NO_COLOR
If set and not empty, no colour is used.
.TP
.B WORDLADDER_DATA
The folder of the lists for \-\-language, if they are not beside the program.
.SH EXAMPLES
.nf
wordladder solve cold warm \-\-all
wordladder stats \-d /usr/share/dict/words
wordladder generate \-\-number 12 \-o worksheet.html
.fi
)";
}

std::string bash_completion() {
  std::string names;
  std::string cases;
  for (const Command& command : all_commands()) {
    const std::string name(command.name);
    names += name + " ";
    std::string flags;
    for (const Option& option : command.options()) {
      const std::string flag = "--" + std::string(option.name);
      flags += flag + " ";
      if (option.value.empty()) continue;
      cases += "    " + name + ":" + flag;
      if (option.letter != '\0') cases += "|" + name + ":-" + option.letter;
      cases += completes_files(option) ? ") compopt -o default; return ;;\n"
                                       : ") offers='" + choices(option) + "' ;;\n";
    }
    cases += "    " + name + ":*) offers='" + flags + "'" +
             (takes_files(command) ? "; [[ $2 == -* ]] || { compopt -o default; return; }" : "") +
             " ;;\n";
  }
  return "_wordladder() {\n  local offers=\n  COMPREPLY=()\n"
         "  case \"${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD-1]}\" in\n" +
         cases + "  esac\n  if [ \"$COMP_CWORD\" -eq 1 ]; then offers='" + names +
         "--help --version'; fi\n"
         "  mapfile -t COMPREPLY < <(compgen -W \"$offers\" -- \"${COMP_WORDS[COMP_CWORD]}\")\n}\n"
         "complete -F _wordladder wordladder\n";
}

std::string zsh_completion() {
  const auto quoted = [](const std::string& text) {
    return "\"" + escaped(text, "\"$`", "\\") + "\"";
  };
  std::string names;
  std::string cases;
  for (const Command& command : all_commands()) {
    names += "    " + quoted(std::string(command.name) + ":" + std::string(command.summary)) + "\n";
    cases += "  " + std::string(command.name) + ") _arguments";
    for (const Option& option : command.options()) {
      std::string rest = "[" + escaped(description(option), ":[]", "\\") + "]";
      if (completes_files(option)) {
        rest += ":file:_files";
      } else if (!option.value.empty()) {
        rest += ":value:" + (!option.choices().empty() ? "(" + choices(option) + ")" : " ");
      }
      const std::string dash = repeats(option) ? "*-" : "-";
      cases += " \\\n    " + quoted(std::string(dash).append("-").append(option.name) + rest);
      if (option.letter != '\0') cases += " " + quoted((dash + option.letter).append(rest));
    }
    cases += takes_files(command) ? " '*:file:_files' ;;\n" : " '*: :()' ;;\n";
  }
  return "#compdef wordladder\nif (( CURRENT == 2 )); then\n  local -a names=(\n" + names +
         "  )\n  _describe command names\n  return\nfi\nshift words\n(( CURRENT-- ))\ncase "
         "$words[1] in\n" +
         cases + "esac\n";
}

bool save(const std::string& path, const std::string& text) {
  std::ofstream file(path);
  return static_cast<bool>(file << text << std::flush);
}

}  // namespace
}  // namespace wordladder::cli

int main(int argc, char** argv) {
  namespace cli = wordladder::cli;
  const std::string folder = argc == 2 ? argv[1] : ".";
  if (cli::save(folder + "/wordladder.1", cli::manual_page()) &&
      cli::save(folder + "/wordladder.bash", cli::bash_completion()) &&
      cli::save(folder + "/_wordladder", cli::zsh_completion())) {
    return 0;
  }
  std::cerr << "make_manuals: cannot write to " << folder << "\n";
  return 1;
}
