// Finds a table's header, and the columns that hold its words and their frequencies.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "read/cells.hpp"
#include "read/collector.hpp"
#include "read/input.hpp"

namespace wordladder::detail {

// Whether `cell` says "word" in some language.
bool names_the_words(std::string_view cell);
bool is_usual_heading(std::string_view cell);

// Whether the first of `rows` names the columns.
bool starts_with_header(std::span<const Cells> rows, const Input& input);

class Columns {
 public:
  // `rows` are the first of the table; `header` may be empty. Throws if the choice is ambiguous.
  Columns(const Cells& header, std::span<const Cells> rows, const Input& input);

  void add_row(const Cells& row, std::uint64_t line, Collector& collector) const;

  // Whether the table's last row adds the others up. `rows` are its first.
  [[nodiscard]] bool is_total(const Cells& row, std::span<const Cells> rows) const;

 private:
  const Input& input_;
  std::optional<std::size_t> frequency_;
  std::optional<std::size_t> word_;  // Empty: every column.
  char decimal_mark_ = '.';
  bool smaller_is_commoner_ = false;
};

// For a list without columns: throws if the options name one.
void refuse_column_options(const Input& input);

}  // namespace wordladder::detail
