// Errors and notes as data, so that each front end can word them for its own user.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace wordladder {

/// An option that a message speaks of. It may be a flag, a keyword argument or a control.
struct Setting {
  enum class Kind {
    plain,        ///< The option with `value`, or its name alone if `value` is empty.
    on,           ///< A switch to turn on.
    off,          ///< A switch to turn off.
    placeholder,  ///< `value` is a name such as N, for which the user must choose a value.
  };

  std::string option;  ///< As the command line names it: "column", "keep-punctuation".
  std::string value;
  Kind kind = Kind::plain;

  /// The command line's wording: "--column 2", "--no-header".
  [[nodiscard]] std::string as_flag() const {
    return (kind == Kind::off ? "--no-" : "--") + option + (value.empty() ? "" : " " + value);
  }
};

/// A message's code is one of these. After each group is the option that may help.
///
///     ambiguous-column, no-such-column                    column
///     no-affixes                                          read-as, which is `FileOptions::format`
///     guessed-title                                       skip
///     guessed-header                                      header
///     skipped-phrases, skipped-punctuation                keep-punctuation
///     unknown-encoding, wrong-encoding                    encoding
///     no-frequencies                                      ranked
///     other-language, guessed-language, no-such-language  language
///     no-children                                         vocabulary
///     no-clue                                             add, or language
///     no-such-theme, near-theme                           theme
///     cut-short                                           effort
///     too-few, needs-all-lengths                          letters
///     picture-too-large                                   radius
///     not-understood, dropped                             any that the message names
///     unlisted, no-ladder, unused-words                   any that the message names
///     bad-option, conflicting-options                     those that the message names
///     other-list                                          dict
///     too-long                                            paper
///     not-in-font, no-pdf, not-one-puzzle                 format
///     not-scrambled                                       none: its clues stay in order
///     cut-line, dropped-marks                             none: they say how a line was read
///     guessed-clue, guessed-label                         none: likewise
///     can-be-beaten                                       none: rarer words make a shorter ladder
struct Message {
  using Part = std::variant<std::string, Setting>;
  using Wording = std::function<std::string(const Setting&)>;

  std::string code;        ///< One of the codes above, or empty if no option would help.
  std::string file;        ///< The file, if the message has a `line` or its code is about a file.
  std::uint64_t line = 0;  ///< From 1; 0 if the message is about no one line.
  std::vector<Part> parts;

  /// Returns the whole message, with any file and line. `wording` spells each option in it.
  [[nodiscard]] std::string text(const Wording& wording = &Setting::as_flag) const {
    std::string whole;
    for (const Part& part : parts) {
      const auto* setting = std::get_if<Setting>(&part);
      whole += setting != nullptr ? wording(*setting) : std::get<std::string>(part);
    }
    return whole;
  }

  friend Message operator+(Message message, Part part) {
    message.parts.push_back(std::move(part));
    return message;
  }
  friend Message operator+(Message message, const Message& more) {
    message.parts.insert(message.parts.end(), more.parts.begin(), more.parts.end());
    return message;
  }
};

}  // namespace wordladder
