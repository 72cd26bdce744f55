// Finds the columns that hold a table's words and their frequencies.
#pragma once

#include <span>

#include "read/collector.hpp"
#include "read/definitions.hpp"
#include "read/rows.hpp"

namespace wordladder::detail {

// Whether `cell` says "word" in some language.
bool names_the_words(std::string_view cell);
bool is_usual_heading(std::string_view cell);

// Whether `cell` is the heading that the user gave as `wanted`.
bool is_heading_named(std::string_view cell, std::string_view wanted);

// The filled cells of one column.
std::vector<std::string_view> column_of(std::span<const Cells> rows, std::size_t column);

// The column with that heading or number. Throws if there is none, unless options are shared.
std::optional<std::size_t> find_column(std::string_view wanted, const Cells& header,
                                       std::span<const Cells> rows, const Input& input);

class Columns {
 public:
  // `rows` are a sample; `header` may be empty. Throws if the choice is ambiguous.
  Columns(const Cells& header, std::span<const Cells> rows, const Input& input);

  // Empty if every column is wanted.
  [[nodiscard]] std::optional<std::size_t> words() const { return words_; }

  // Whether a table's last row adds the others up.
  [[nodiscard]] bool is_total(const Cells& row, std::span<const Cells> rows) const;

  // `place` is the row's text.
  void add_row(const Cells& row, std::string_view place, Collector& collector) const;

 private:
  const Input& input_;
  std::optional<std::size_t> frequency_;
  std::optional<std::size_t> words_;
  DefinitionColumns definitions_;
  char decimal_mark_ = '.';
  bool smaller_is_commoner_ = false;
};

// Puts a record's named field in its column of `row`. A new name gets a new column.
void put_field(std::string_view name, std::string_view value, Cells& header, Cells& row);

// For a list without columns: throws if the options name one.
void refuse_column_options(const Input& input);

}  // namespace wordladder::detail
