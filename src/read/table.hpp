// Takes the words from rows of cells, whether those came from CSV, JSON, Markdown or elsewhere.
#pragma once

#include "read/collector.hpp"
#include "read/top.hpp"

namespace wordladder::detail {

// `place` is the row's text.
using TakeRow = std::function<void(const Cells& row, std::string_view place)>;

struct CellTable {
  // It may be empty. Records name their own fields, which join it as they are met.
  Cells header;
  std::function<void(Cells& header, const TakeRow& take)> for_each_row;

  // An object's keys are its words, unless a field says that it has them.
  bool is_keyed = false;
  bool has_one_column = false;  // If that is known beforehand.
};

// The rows of `body`, which is the part of the input below `top`.
CellTable separated_table(std::string_view body, const Top& top, const Input& input);

// Puts a record's named field in its column of `row`. A new name gets a new column.
void put_field(std::string_view name, std::string_view value, Cells& header, Cells& row);

// The column that is called `wanted`, or has that number.
std::optional<std::size_t> find_column(std::string_view wanted, const Cells& header,
                                       std::size_t width);

// Which column has the words. Empty for all of them. Throws if the user must choose.
std::optional<std::size_t> words_column(CellTable& table, const Input& input);

void add_table(CellTable table, const Input& input, Collector& collector);

// For a list without columns: throws if the options name one that only this file could have.
void refuse_column_options(const Input& input);

// Whether `cell` is the heading that the user gave as `wanted`.
bool is_named(std::string_view cell, std::string_view wanted);

// Whether `cell` says "word" in some language.
bool names_the_words(std::string_view cell);

bool is_usual_heading(std::string_view cell);

// Whether the cells of this row are the names of a list's columns.
Fit are_headings(const Cells& cells, std::string_view row);

// A word, and no phrase, number or tag.
bool could_be_word(std::string_view cell);

}  // namespace wordladder::detail
