// Reads the ladders that `check` and `hint` are given, as operands or on standard input.
#pragma once

#include <variant>

#include "arguments.hpp"

namespace wordladder::cli {

class TypedLadders {
 public:
  explicit TypedLadders(const Arguments& arguments) {
    const std::vector<std::string>& operands = arguments.operands();
    if (std::ranges::count(operands, "") > 0) throw Error("a word is empty.");
    const bool each_is_a_line = std::ranges::all_of(
        operands, [](const std::string& operand) { return split_ladder(operand).size() > 1; });
    text_ = joined(operands, each_is_a_line ? "\n" : " ");
    if (arguments.files().has_piped_operand()) text_ = arguments.files().open("", "-");
  }

  [[nodiscard]] Ladder one() const {
    return required(std::visit([](auto& text) { return split_ladder(text); }, text_));
  }

  [[nodiscard]] std::vector<Ladder> several(Several when) const {
    return required(std::visit([&](auto& text) { return split_ladders(text, when); }, text_));
  }

 private:
  template <class Found>
  static Found required(Found found) {
    if (found.empty()) throw usage_error("a ladder is needed: its words, or - for standard input.");
    return found;
  }

  std::variant<std::string, Source> text_;
};

}  // namespace wordladder::cli
