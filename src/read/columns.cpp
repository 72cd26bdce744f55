#include "read/columns.hpp"

#include <limits>

#include "read/row_shape.hpp"

namespace wordladder::detail {
namespace {

using Rows = std::span<const Cells>;
using Numbers = std::vector<std::size_t>;

bool could_be_word(std::string_view cell) {
  return !has_any(cell, " \r\n/:[(@.=0123456789") && spell(cell, {}).size() > 0 &&
         std::any_of(cell.begin(), cell.end(), [](char c) { return is_alnum(c) || !is_ascii(c); });
}

Numbers filled_columns(const Cells& header, Rows rows) {
  std::size_t width = header.size();
  for (const Cells& row : rows) width = std::max(width, row.size());
  Numbers filled;
  for (std::size_t column = 0; column < width; ++column) {
    if ((column < header.size() && !header[column].empty()) || !column_of(rows, column).empty())
      filled.push_back(column);
  }
  return filled;
}

std::string describe(const Numbers& columns, const Cells& header, Rows rows) {
  constexpr std::size_t kMostNamed = 12;
  std::string text;
  for (std::size_t i = 0; i < std::min(columns.size(), kMostNamed); ++i) {
    const std::size_t column = columns[i];
    if (i > 0) text += i + 1 == columns.size() ? " and " : ", ";
    text += column < header.size() && !header[column].empty()
                ? in_quotes(header[column])
                : std::to_string(column + 1) + " (" + in_quotes(column_of(rows, column)[0]) + ")";
  }
  return columns.size() > kMostNamed ? text + " and more" : text;
}

std::size_t guess_word_column(const Cells& header, Rows rows, std::optional<std::size_t> frequency,
                              const Input& input) {
  // The columns that pass each test, the strongest first. The last leaves out row numbers.
  std::array<Numbers, 4> passing;
  for (const std::size_t column : filled_columns(header, rows)) {
    const auto cells = column_of(rows, column);
    if (column == frequency) continue;
    if (column < header.size() && names_the_words(header[column])) passing[0].push_back(column);
    if (share(cells, could_be_word) > 0.5) passing[1].push_back(column);
    if (share(cells, std::not_fn(is_number)) > 0.5) passing[2].push_back(column);
    const std::uint64_t lines =
        passing[2].empty() ? std::max<std::uint64_t>(cells.size(), line_at(input.text, kNowhere))
                           : 0;
    if (share(cells, [&](auto cell) { return parse_number(cell, '.') > lines; }) > 0)
      passing[3].push_back(column);
  }
  for (const Numbers& candidates : passing) {
    if (candidates.empty()) continue;
    const std::size_t first = candidates.front();
    if (candidates.size() == 1) return first;
    const bool has_name =
        first < header.size() && could_be_word(header[first]) && header[first] != "all";
    throw Error(place(input.name, 0, "ambiguous-column") + " has " +
                (candidates.size() == 2 ? "two" : std::to_string(candidates.size())) +
                " columns that could hold the words: " + describe(candidates, header, rows) +
                ".\nChoose one with " +
                Setting{"column", has_name ? header[first] : std::to_string(first + 1)} +
                ", or take them all with " + Setting{"column", "all"} + ".");
  }
  return 0;
}

// `1,234` alone could be either; a column's other numbers tell. Where none does, both marks group.
char decimal_mark_of(const std::vector<std::string_view>& cells) {
  for (const std::string_view cell : cells) {
    const std::size_t last = cell.find_last_of(".,");
    if (last == kNowhere) continue;
    if (cell.find(cell[last]) != last) return cell[last] == '.' ? ',' : '.';
    const bool like_thousands = last >= 1 && last <= 3 && cell[0] != '0' &&
                                cell.size() == last + 4 && all_digits(cell.substr(last + 1));
    if (!like_thousands) return cell[last];
  }
  return share(cells, [](auto cell) { return has(cell, '.'); }) > 0 ? ',' : '.';
}

}  // namespace

bool names_the_words(std::string_view cell) {
  return is_one_of(spell(cell, {}).text,
                   {"word", "words", "wordlist", "headword", "wort", "wörter", "mot", "mots",
                    "palabra", "palavra", "parola", "woord", "słowo", "слово"});
}

bool is_usual_heading(std::string_view cell) {
  constexpr std::string_view kUsual =
      " name term lemma entry id # rank count freq frequency score definition meaning translation "
      "pos type category length note notes english french german spanish latin description synonym "
      "antonym plural answer clue step ";
  return names_the_words(cell) || (!has(cell, ' ') && has(kUsual, " " + lowered(cell) + " "));
}

bool is_heading_named(std::string_view cell, std::string_view wanted) {
  return !wanted.empty() && wanted != "all" && spell(cell, {}).size() > 0 &&
         spell(cell, {}).text == spell(wanted, {}).text;
}

std::vector<std::string_view> column_of(Rows rows, std::size_t column) {
  std::vector<std::string_view> cells;
  for (const Cells& row : rows) {
    if (column < row.size() && !row[column].empty()) cells.emplace_back(row[column]);
  }
  return cells;
}

std::optional<std::size_t> find_column(std::string_view wanted, const Cells& header, Rows rows,
                                       const Input& input) {
  if (wanted.empty()) return std::nullopt;
  for (std::size_t column = 0; column < header.size(); ++column) {
    if (is_heading_named(header[column], wanted)) return column;
  }
  const Numbers filled = filled_columns(header, rows);
  for (const std::size_t column : filled) {
    if (wanted == std::to_string(column + 1)) return column;
  }
  if (input.shares_options || filled.empty()) return std::nullopt;
  throw Error(place(input.name, 0, "no-such-column") + " has no column " + in_quotes(wanted) +
              ". Its columns are " + describe(filled, header, rows) + ".");
}

Columns::Columns(const Cells& header, Rows rows, const Input& input)
    : input_(input), frequency_(find_column(input.given.frequency, header, rows, input)) {
  if (frequency_) {
    decimal_mark_ = decimal_mark_of(column_of(rows, *frequency_));
    smaller_is_commoner_ = *frequency_ < header.size() && lowered(header[*frequency_]) == "rank";
  }
  if (input.given.column == "all") return;
  words_ = find_column(input.given.column, header, rows, input);
  if (!words_) words_ = guess_word_column(header, rows, frequency_, input);
  definitions_ = {header, rows, *words_};
}

void Columns::add_row(const Cells& row, std::string_view place, Collector& collector) const {
  std::optional<double> score;
  if (frequency_) score = -std::numeric_limits<double>::infinity();
  if (frequency_ && *frequency_ < row.size() &&
      !is_one_of(lowered(row[*frequency_]), {"", "-", "na", "n/a", "#n/a", "null", "nan"})) {
    score = parse_number(row[*frequency_], decimal_mark_);
    if (!score) {
      throw Error(input_.at(place) + ": the frequency " + in_quotes(row[*frequency_]) +
                  " is not a number.");
    }
    if (smaller_is_commoner_) score = -*score;
  }
  if (words_ && (*words_ >= row.size() || row[*words_].empty()))
    return collector.skip("no word in its row", joined(row, ", "), place);
  for (std::size_t column = 0; column < row.size(); ++column) {
    if (words_ ? column == words_ : column != frequency_) collector.add(row[column], place, score);
  }
  if (definitions_.meanings.empty() || !collector.meets_definition()) return;
  const auto cell = [&](std::optional<std::size_t> column) {
    return column && *column < row.size() ? std::string_view(row[*column]) : "";
  };
  for (const std::size_t column : definitions_.meanings)
    collector.define(cell(words_), cell(column), cell(definitions_.part_of_speech));
}

bool Columns::is_total(const Cells& row, Rows rows) const {
  const auto is_label = [&](std::size_t column) {
    const std::string label = column < row.size() ? row[column] : "";
    const auto alike = [&](auto cell) {
      return cell != label && casing_of(cell) == casing_of(label);
    };
    return is_one_of(lowered(label), {"total", "totals", "sum"}) && is_upper(label[0]) &&
           share(column_of(rows, column), alike) < 0.5;
  };
  return words_ && (is_label(*words_) || is_label(0));
}

void put_field(std::string_view name, std::string_view value, Cells& header, Cells& row) {
  constexpr std::size_t kMostColumns = 256;
  const auto column =
      static_cast<std::size_t>(std::find(header.begin(), header.end(), name) - header.begin());
  if (column == kMostColumns) return;
  if (column == header.size()) header.emplace_back(name);
  row.resize(std::max(row.size(), column + 1));
  row[column] = value;
}

void refuse_column_options(const Input& input) {
  if (!input.asks_for_other_column()) return;
  if (input.given.frequency.empty())
    throw Error(input.name + " has no column " + in_quotes(input.given.column) +
                ": it is a plain list of words.");
  throw Error(place(input.name, 0, "no-frequencies") + " has no column " +
              in_quotes(input.given.frequency) +
              " of frequencies.\nIf its commonest words come first, use " +
              Setting{"ranked", "", Setting::Kind::on} + ".");
}

}  // namespace wordladder::detail
