#include "read/table.hpp"

#include <cmath>
#include <limits>

#include "read/definitions.hpp"

namespace wordladder::detail {
namespace {

// What one pass over a table shows of a column.
struct ColumnFacts {
  std::string example;  // Its first cell that is not empty.
  bool has_word = false;
  char decimal_mark = 0;
};

// `1,234` could have either mark. It gives 0.
char decimal_mark_in(std::string_view number) {
  const std::size_t last = number.find_last_of(".,");
  if (last == kNowhere || !is_number(number)) return 0;
  if (number.find(number[last]) != last) return number[last] == '.' ? ',' : '.';
  const bool may_group = last >= 1 && last <= 3 && number[0] != '0' && number.size() == last + 4 &&
                         all_digits(number.substr(last + 1));
  return may_group ? '\0' : number[last];
}

std::vector<ColumnFacts> survey(CellTable& table, const Input& input) {
  std::vector<ColumnFacts> columns(std::max<std::size_t>(table.header.size(), 1));
  // Most tables leave no choice, and are spared the pass.
  const auto named = std::count_if(table.header.begin(), table.header.end(), names_the_words);
  const bool is_settled =
      (table.has_one_column || named == 1) && (input.given.column + input.given.frequency).empty();
  const auto look_at = [&](const Cells& row, std::string_view) {
    columns.resize(std::max(columns.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      ColumnFacts& column = columns[i];
      if (column.example.empty()) column.example = row[i].substr(0, row[i].find(kWithinCell));
      column.has_word = column.has_word || could_be_word(without_marker(row[i]));
      if (column.decimal_mark == 0) column.decimal_mark = decimal_mark_in(row[i]);
    }
  };
  if (!is_settled) table.for_each_row(table.header, look_at);
  columns.resize(std::max(columns.size(), table.header.size()));
  table.header.resize(columns.size());
  return columns;
}

using Numbers = std::vector<std::size_t>;

Numbers columns_that(const std::vector<ColumnFacts>& columns, const auto& test) {
  Numbers passed;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (!columns[i].example.empty() && test(i)) passed.push_back(i);
  }
  return passed;
}

std::string describe(const Numbers& chosen, const Cells& header,
                     const std::vector<ColumnFacts>& all) {
  constexpr std::size_t kMostNamed = 12;
  std::string text;
  for (std::size_t i = 0; i < std::min(chosen.size(), kMostNamed); ++i) {
    const std::size_t at = chosen[i];
    if (i > 0) text += i + 1 == chosen.size() ? " and " : ", ";
    text += header[at].empty() ? std::to_string(at + 1) + " (" + in_quotes(all[at].example) + ")"
                               : in_quotes(header[at]);
  }
  return chosen.size() > kMostNamed ? text + " and more" : text;
}

std::optional<std::size_t> asked_column(std::string_view wanted, const Cells& header,
                                        const std::vector<ColumnFacts>& columns,
                                        const Input& input) {
  if (const auto found = find_column(wanted, header, columns.size())) return found;
  const Numbers filled = columns_that(columns, [](std::size_t) { return true; });
  if (wanted.empty() || input.shares_options || filled.empty()) return std::nullopt;
  if (columns.size() == 1) refuse_column_options(input);
  throw Error(place(input.name, 0, "no-such-column") + " has no column " + in_quotes(wanted) +
              ". Its columns are " + describe(filled, header, columns) + ".");
}

// A long table may be set in parts side by side, each under the same names.
Numbers with_namesakes(std::size_t column, const Cells& header) {
  Numbers all;
  for (std::size_t i = 0; i < header.size(); ++i) {
    if (i == column || (!header[i].empty() && header[i] == header[column])) all.push_back(i);
  }
  return all;
}

// Empty for every column.
Numbers choose(const CellTable& table, const std::vector<ColumnFacts>& columns,
               const Input& input) {
  const Cells& header = table.header;
  if (input.given.column == "all") return {};
  if (const auto asked = asked_column(input.given.column, header, columns, input))
    return all_digits(input.given.column) ? Numbers{*asked} : with_namesakes(*asked, header);
  Numbers rivals = columns_that(columns, [&](std::size_t i) {
    return names_the_words(header[i]) && (columns[i].has_word || !table.is_keyed);
  });
  if (rivals.empty() && !table.is_keyed) {
    const auto empty = std::find_if(header.begin(), header.end(), names_the_words);
    if (empty != header.end()) return with_namesakes(empty - header.begin(), header);
    // The first column's phrases may be the entries, as `hot dog` is under `name,type`.
    rivals = columns_that(columns, [&](std::size_t i) {
      const bool may_be_entries = i == 0 && !header[i].empty() && has(columns[i].example, ' ') &&
                                  !has_any(columns[i].example, "0123456789");
      return (columns[i].has_word || may_be_entries) && !names_a_definition(header[i]);
    });
    if (rivals.empty()) rivals = columns_that(columns, [](std::size_t) { return true; });
  }
  if (rivals.empty()) return {0};
  if (Numbers first = with_namesakes(rivals[0], header);
      std::includes(first.begin(), first.end(), rivals.begin(), rivals.end()))
    return first;
  // A column of nothing but phrases would give no words.
  const std::string& name =
      header[rivals[!columns[rivals[0]].has_word && columns[rivals[1]].has_word ? 1 : 0]];
  const bool has_name = could_be_word(name) && name != "all";
  Message message = place(input.name, 0, "ambiguous-column") + " has " +
                    (rivals.size() == 2 ? "two" : std::to_string(rivals.size())) +
                    " columns that could hold the words: " + describe(rivals, header, columns) +
                    ".\nChoose one with " +
                    Setting{"column", has_name ? name : std::to_string(rivals[0] + 1)};
  if (!has_name) message = message + " or " + Setting{"column", std::to_string(rivals[1] + 1)};
  throw Error(message + ", or take them all with " + Setting{"column", "all"} + ".");
}

std::optional<double> figure_in(std::string_view cell, const ColumnFacts& column,
                                const std::function<Message()>& where) {
  if (is_one_of(lowered(cell), {"", "-", "na", "n/a", "#n/a", "null", "nan"})) return std::nullopt;
  // Where no number tells which mark is the decimal one, both group digits.
  const char usual = has(cell, '.') ? ',' : '.';
  const auto figure = parse_number(cell, column.decimal_mark != 0 ? column.decimal_mark : usual);
  if (!figure || !std::isfinite(*figure))
    throw Error(where() + ": the frequency " + in_quotes(cell) + " is not a number.");
  return figure;
}

bool is_total(const Cells& row) {
  const auto is_label = [](const std::string& cell) {
    return is_one_of(cell, {"Total", "Totals", "Sum"});
  };
  return row.size() > 1 && std::any_of(row.begin(), row.end(), is_label) &&
         std::any_of(row.begin(), row.end(), is_number);
}

}  // namespace

CellTable separated_table(std::string_view body, const Top& top, const Input& input) {
  const auto rows = [body, &top, &input](Cells&, const TakeRow& take) {
    const std::string_view separator = top.separator;
    const bool is_csv = !has_any(separator, " \t");
    for (RowCursor cursor(body, has(separator, ' ') ? "" : separator); cursor.next();) {
      if (is_csv && cursor.quotes != RowCursor::Quotes::closed)
        throw Error(input.at(cursor.row) +
                    ": a quotation mark is never closed. Was the file cut short?");
      // Files that were joined repeat their header.
      if (is_blank(cursor.row) || is_comment(cursor.row, separator) || cursor.row == top.header_row)
        continue;
      take(separator.empty() ? phrases_and_figures(without_comment(cursor.row))
                             : cells_of(cursor.row, separator),
           cursor.row);
    }
  };
  return {top.header, rows};
}

void put_field(std::string_view name, std::string_view value, Cells& header, Cells& row) {
  constexpr std::size_t kMostColumns = 256;
  const auto column =
      static_cast<std::size_t>(std::find(header.begin(), header.end(), name) - header.begin());
  if (column >= kMostColumns) return;
  if (column == header.size()) header.emplace_back(name);
  row.resize(std::max(row.size(), column + 1));
  // A field that comes again adds to its cell.
  if (!row[column].empty()) row[column] += kWithinCell;
  row[column] += value;
}

std::optional<std::size_t> find_column(std::string_view wanted, const Cells& header,
                                       std::size_t width) {
  for (std::size_t column = 0; column < header.size(); ++column) {
    if (is_named(header[column], wanted)) return column;
  }
  const double number = all_digits(wanted) ? parse_number(wanted, '.').value_or(0) : 0;
  if (number < 1 || number > static_cast<double>(width)) return std::nullopt;
  return static_cast<std::size_t>(number) - 1;
}

std::optional<std::size_t> words_column(CellTable& table, const Input& input) {
  const Numbers chosen = choose(table, survey(table, input), input);
  return chosen.size() == 1 ? std::optional(chosen[0]) : std::nullopt;
}

void add_table(CellTable table, const Input& input, Collector& collector) {
  const std::vector<ColumnFacts> columns = survey(table, input);
  const Cells& header = table.header;
  const auto frequency = asked_column(input.given.frequency, header, columns, input);
  const Numbers words = choose(table, columns, input);
  collector.has_asked_column |= find_column(input.given.column, header, columns.size()).has_value();
  const bool has_words =
      std::any_of(columns.begin(), columns.end(), std::mem_fn(&ColumnFacts::has_word));
  std::vector<DefinitionColumns> definitions;
  for (const std::size_t at : words) definitions.emplace_back(header, at);
  table.for_each_row(table.header, [&](const Cells& row, std::string_view place) {
    const auto cell = [&](std::size_t at) {
      return at < row.size() ? std::string_view(row[at]) : "";
    };
    if (is_total(row) &&
        first_row(input.text.substr(input.offset_of(place) + place.size())).empty())
      return collector.drop("a total", place, place);
    const auto own = within(row, words);
    if (!words.empty() &&
        std::all_of(own.begin(), own.end(), [&](std::size_t at) { return row[at].empty(); }))
      return collector.drop("no word in its row", place, place);
    Collector::Frequency stated;
    if (frequency) {
      stated = {figure_in(cell(*frequency), columns[*frequency], [&] { return input.at(place); }),
                lowered(header[*frequency]) == "rank"};
    }
    for (std::size_t at = 0; at < row.size(); ++at) {
      if (words.empty() ? at == frequency || (has_words && is_number(row[at]))
                        : !std::binary_search(words.begin(), words.end(), at))
        continue;
      for_each_piece(row[at], kWithinCell, [&](std::string_view entry) {
        if (!input.keeps_punctuation) entry = without_marker(entry);
        frequency ? collector.add(entry, place, stated) : collector.add(entry, place);
      });
    }
    for (std::size_t i = 0; i < own.size(); ++i) definitions[i].add(row, collector);
  });
}

void refuse_column_options(const Input& input) {
  if (input.shares_options) return;
  if (!is_one_of(input.given.column, {"", "1", "all"}))
    throw Error(input.name + " has no column " + in_quotes(input.given.column) +
                ": it is a plain list of words.");
  if (!input.given.frequency.empty())
    throw Error(place(input.name, 0, "no-frequencies") + " has no column " +
                in_quotes(input.given.frequency) +
                " of frequencies.\nIf its commonest words come first, use " +
                Setting{"ranked", "", Setting::Kind::on} + ".");
}

bool is_named(std::string_view cell, std::string_view wanted) {
  return !wanted.empty() && wanted != "all" && spell(cell, {}).size() > 0 &&
         spell(cell, {}).text == spell(wanted, {}).text;
}

bool names_the_words(std::string_view cell) {
  return is_one_of(spell(cell, {}).text,
                   {"word", "words", "wordlist", "word list", "headword", "term", "wort", "wörter",
                    "mot", "mots", "palabra", "palavra", "parola", "woord", "słowo", "слово"});
}

bool is_usual_heading(std::string_view cell) {
  constexpr std::string_view kUsual =
      " name lemma entry id # no rank count freq frequency score pos type category length note "
      "notes english french german spanish latin synonym antonym plural answer step example "
      "sentence level topic difficulty ";
  return names_the_words(cell) ||
         (!has(cell, ' ') && (names_a_definition(cell) || has(kUsual, " " + lowered(cell) + " ")));
}

Fit are_headings(const Cells& cells, std::string_view row) {
  Cells names = cells;
  std::erase(names, "");
  const auto count = [&](auto test) { return std::count_if(names.begin(), names.end(), test); };
  const auto usual = count(is_usual_heading);
  if (usual == 0 || names.size() < 2) return Fit::no;
  if (usual == std::ssize(names)) return Fit::surely;
  // These are data: `note - a short letter`, `word,12` and `word,ward,warm`.
  const bool has_words = count(names_the_words) > 0;
  if (!has_any(row, kSeparators) || count(is_number) > 0 || have_one_length(names)) return Fit::no;
  if (count([](const std::string& name) { return has(name, ' '); }) > 0 && usual == 1)
    return has_words ? Fit::maybe : Fit::no;
  // So might `word, bird, horse` be, or a long row that happens to have `name` and `note`.
  const bool are_many = usual > 1 && 2 * usual >= std::ssize(names);
  return are_many || (has_words && !has(row, ", ")) ? Fit::surely : Fit::maybe;
}

bool could_be_word(std::string_view cell) {
  cell = cell.substr(0, cell.find(kWithinCell));
  return is_bare_word(cell) && has_letter(cell) && !has_any(cell, "0123456789") &&
         (cell.size() == 1 || !is_part_of_speech(cell));
}

}  // namespace wordladder::detail
