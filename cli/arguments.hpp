// One command's options and operands, parsed.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/strings.hpp"
#include "command.hpp"
#include "wordladder/wordladder.hpp"

namespace wordladder::cli {

using detail::joined;
using detail::pieces;

class Arguments {
 public:
  // `words` start with the command's name.
  Arguments(const Command& command, std::vector<char*> words);

  [[nodiscard]] bool has(std::string_view option) const;
  [[nodiscard]] std::vector<std::string> all(std::string_view option) const;
  [[nodiscard]] std::string text(std::string_view option) const;  // Empty if absent.
  [[nodiscard]] std::optional<std::uint64_t> number(std::string_view option, std::uint64_t least,
                                                    std::uint64_t most = UINT64_MAX) const;

  // `card,cord` is two words, unless the list's own words may have punctuation.
  [[nodiscard]] std::vector<std::string> words_in(const std::vector<std::string>& texts) const;
  [[nodiscard]] std::vector<std::string> words(std::string_view option) const {
    return words_in(all(option));
  }

  // Every file that a command reads must pass one of these, which throw if `-o` would replace it.
  void refuse_as_output(const std::string& input) const;
  [[nodiscard]] Source as_input(Source source) const;
  [[nodiscard]] Source open(const std::string& path) const { return as_input(Source::file(path)); }

  [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }
  void require_operands(std::size_t count) const;

  void allow_one_of(std::initializer_list<std::string_view> options) const;
  void require_with(std::string_view option, std::string_view needed) const;

  [[nodiscard]] Format format() const;
  [[nodiscard]] Folding folding() const;
  [[nodiscard]] Moves moves() const;
  [[nodiscard]] RequireListed require_listed(RequireListed usual = RequireListed::none) const;
  [[nodiscard]] std::optional<std::uint64_t> effort() const;  // In tries.

  // `N` or `A-B`, as its two ends.
  [[nodiscard]] std::optional<std::pair<std::uint64_t, std::uint64_t>> range(
      std::string_view option, std::uint64_t most) const;
  [[nodiscard]] std::size_t letters() const;  // 0 if absent.
  [[nodiscard]] std::uint64_t seed() const;   // A fresh one if absent.

  // What was said of every file; or, after `--for`, of the file at `path` alone.
  [[nodiscard]] FileOptions file_options(const std::string& path = "") const;

  // With each option as it would be added to this command.
  [[nodiscard]] std::string worded(const Message& message) const;

  // Adds how the command is used.
  [[nodiscard]] Error usage_error(const std::string& what) const;

 private:
  [[nodiscard]] std::uint64_t to_number(std::string_view digits, std::string_view option,
                                        std::uint64_t least, std::uint64_t most) const;
  void take(const Option& option, const char* value);
  [[nodiscard]] std::vector<std::string> files() const;  // Those that options can describe.

  using Given = std::vector<std::pair<std::string_view, std::string>>;

  const Command& command_;
  Given given_;
  std::map<std::string, Given> given_for_;  // By path.
  std::vector<std::string> operands_;
};

// The candidate that `typed` is most likely a slip for; empty if none is close.
std::string_view closest(std::string_view typed, const std::vector<std::string_view>& candidates);

}  // namespace wordladder::cli
