#include "read/columns.hpp"

#include <algorithm>
#include <limits>

#include "text/spelling.hpp"

namespace wordladder::detail {
namespace {

std::string heading_key(std::string_view cell) { return spell(cell, {}).text; }

std::size_t width_of(std::span<const Cells> rows) {
  std::size_t width = 0;
  for (const Cells& row : rows) width = std::max(width, row.size());
  return width;
}

// The share of a column's filled cells that pass `test`.
template <class Test>
double share_of(std::span<const Cells> rows, std::size_t column, Test test) {
  double filled = 0;
  double passed = 0;
  for (const Cells& row : rows) {
    if (column >= row.size() || row[column].empty()) continue;
    ++filled;
    passed += test(row[column]) ? 1 : 0;
  }
  return filled == 0 ? 0 : passed / filled;
}

bool could_be_word(const std::string& cell) {
  return !is_number(cell) && !has_any(cell, " /:[(@.") &&
         std::none_of(cell.begin(), cell.end(), is_digit);
}

bool numbers_the_rows(std::span<const Cells> rows, std::size_t column) {
  std::size_t number = 0;
  return std::all_of(rows.begin(), rows.end(), [&](const Cells& row) {
    return column < row.size() && row[column] == std::to_string(++number);
  });
}

std::string describe(const Cells& header, std::span<const Cells> rows, std::size_t column) {
  if (column < header.size() && !header[column].empty()) return in_quotes(header[column]);
  std::string number = std::to_string(column + 1);
  if (rows.empty() || column >= rows.front().size()) return number;
  return number + " (" + in_quotes(rows.front()[column]) + ")";
}

std::string describe_all(const Cells& header, std::span<const Cells> rows,
                         const std::vector<std::size_t>& columns) {
  constexpr std::size_t kMostNamed = 12;
  std::string text;
  for (std::size_t i = 0; i < std::min(columns.size(), kMostNamed); ++i) {
    if (i > 0) text += i + 1 == columns.size() ? " and " : ", ";
    text += describe(header, rows, columns[i]);
  }
  return columns.size() > kMostNamed ? text + " and more" : text;
}

std::optional<std::size_t> find_column(const std::string& wanted, const Cells& header,
                                       std::span<const Cells> rows, const Input& input) {
  if (wanted.empty()) return std::nullopt;
  const std::string key = heading_key(wanted);
  for (std::size_t column = 0; column < header.size(); ++column) {
    if (heading_key(header[column]) == key) return column;
  }
  std::vector<std::size_t> all(std::max(header.size(), width_of(rows)));
  for (std::size_t column = 0; column < all.size(); ++column) {
    if (wanted == std::to_string(column + 1)) return column;
    all[column] = column;
  }
  if (input.one_of_several) return std::nullopt;
  throw Error(input.name + " has no column " + in_quotes(wanted) + ". Its columns are " +
              describe_all(header, rows, all) + ".");
}

std::size_t guess_word_column(const Cells& header, std::span<const Cells> rows,
                              std::optional<std::size_t> frequency, const Input& input) {
  std::vector<std::size_t> named;
  std::vector<std::size_t> words;
  std::vector<std::size_t> texts;
  std::vector<std::size_t> filled;
  for (std::size_t column = 0; column < header.size(); ++column) {
    if (column != frequency && names_the_words(header[column])) named.push_back(column);
  }
  for (std::size_t column = 0, width = width_of(rows); column < width; ++column) {
    if (column == frequency || share_of(rows, column, [](auto&) { return true; }) == 0) continue;
    if (!numbers_the_rows(rows, column)) filled.push_back(column);

    if (share_of(rows, column, could_be_word) > 0.5) words.push_back(column);
    if (share_of(rows, column, is_number) < 0.5) texts.push_back(column);
  }
  for (const std::vector<std::size_t>* candidates : {&named, &words, &texts, &filled}) {
    if (candidates->size() == 1) return candidates->front();
    if (candidates->empty()) continue;
    const std::size_t first = candidates->front();
    const bool has_name = first < header.size() && spell(header[first], {}).size() > 0 &&
                          spell(header[first], {}).flaw == Flaw::none;
    throw Error(place(input.name, 0, "ambiguous-column") + " has " +
                (candidates->size() == 2 ? "two" : std::to_string(candidates->size())) +
                " columns that could hold the words: " + describe_all(header, rows, *candidates) +
                ".\nChoose one with " +
                Setting{"column", has_name ? header[first] : std::to_string(first + 1)} +
                ", or take them all with " + Setting{"column", "all"} + ".");
  }
  return 0;
}

// `1,234` alone could be either; a column's other numbers tell. Where none does, both marks group.
char decimal_mark_of(std::span<const Cells> rows, std::size_t column) {
  for (const Cells& row : rows) {
    if (column >= row.size()) continue;
    const std::string& cell = row[column];
    const std::size_t last = cell.find_last_of(".,");
    if (last == std::string::npos) continue;
    const char other = cell[last] == '.' ? ',' : '.';
    if (cell.find(cell[last]) != last) return other;
    const bool like_thousands = last >= 1 && last <= 3 && cell[0] != '0' &&
                                cell.size() == last + 4 && all_digits(cell.substr(last + 1));
    if (!like_thousands) return cell[last];
  }
  const auto grouped_by_point = [](const std::string& cell) { return has(cell, '.'); };
  return share_of(rows, column, grouped_by_point) > 0 ? ',' : '.';
}

}  // namespace

bool names_the_words(std::string_view cell) {
  return is_one_of(heading_key(cell),
                   {"word", "words", "wordlist", "headword", "wort", "wörter", "mot", "mots",
                    "palabra", "palavra", "parola", "woord", "słowo", "слово"});
}

bool is_usual_heading(std::string_view cell) {
  return names_the_words(cell) ||
         is_one_of(heading_key(cell),
                   {"name",        "term",        "lemma",   "entry",     "id",       "#",
                    "rank",        "count",       "freq",    "frequency", "score",    "definition",
                    "meaning",     "translation", "pos",     "type",      "category", "length",
                    "notes",       "english",     "french",  "german",    "spanish",  "latin",
                    "description", "synonym",     "antonym", "plural",    "answer",   "clue"});
}

bool starts_with_header(std::span<const Cells> rows, const Input& input) {
  if (input.options.header) return *input.options.header;
  if (rows.empty()) return false;
  const Cells& first = rows.front();
  const std::span<const Cells> body = rows.subspan(1);
  std::size_t filled = 0;
  std::size_t usual = 0;
  std::size_t styled_apart = 0;
  for (std::size_t column = 0; column < first.size(); ++column) {
    const std::string& cell = first[column];
    if (cell.empty()) continue;
    if (is_number(cell)) return false;
    ++filled;
    usual += is_usual_heading(cell) ? 1 : 0;
    const auto same_style = [style = casing_of(cell)](const std::string& other) {
      return casing_of(other) == style;
    };
    styled_apart += share_of(body, column, same_style) == 0 ? 1 : 0;
  }
  for (std::size_t column = 0; column < first.size(); ++column) {
    if (first[column].empty()) continue;
    const std::string key = heading_key(first[column]);
    const bool asked_for =
        input.options.column != "all" && !key.empty() &&
        (key == heading_key(input.options.column) || key == heading_key(input.options.frequency));
    if (asked_for || share_of(body, column, is_number) > 0.5) return true;
  }
  if (filled == 0 || body.empty()) return filled > 0 && usual == filled;
  return usual == filled || (usual > 0 && !same_length(first)) ||
         (styled_apart == filled && filled > 1);
}

Columns::Columns(const Cells& header, std::span<const Cells> rows, const Input& input)
    : input_(input), frequency_(find_column(input.options.frequency, header, rows, input)) {
  if (frequency_) {
    decimal_mark_ = decimal_mark_of(rows, *frequency_);
    smaller_is_commoner_ =
        *frequency_ < header.size() && heading_key(header[*frequency_]) == "rank";
  }
  if (input.options.column == "all") return;
  word_ = find_column(input.options.column, header, rows, input);
  if (!word_) word_ = guess_word_column(header, rows, frequency_, input);
}

void Columns::add_row(const Cells& row, std::uint64_t line, Collector& collector) const {
  double score = -std::numeric_limits<double>::infinity();
  if (frequency_ && *frequency_ < row.size() &&
      !is_one_of(lowered(row[*frequency_]), {"", "-", "na", "n/a", "#n/a", "null", "nan"})) {
    const auto number = parse_number(row[*frequency_], decimal_mark_);
    if (!number) {
      throw Error(place(input_.name, line) + ": the frequency " + in_quotes(row[*frequency_]) +
                  " is not a number.");
    }
    score = smaller_is_commoner_ ? -*number : *number;
  }
  if (word_ && (*word_ >= row.size() || row[*word_].empty())) {
    return collector.skip("no word in its row", joined(row, ", "), line);
  }
  for (std::size_t column = 0; column < row.size(); ++column) {
    if (word_ ? column != word_ : column == frequency_) continue;
    if (frequency_) {
      collector.add_scored(row[column], line, score);
    } else {
      collector.add(row[column], line);
    }
  }
}

bool Columns::is_total(const Cells& row, std::span<const Cells> rows) const {
  if (!word_ || *word_ >= row.size()) return false;
  const std::string& label = row[*word_];
  const auto styled_alike = [&](const std::string& cell) {
    return cell != label && casing_of(cell) == casing_of(label);
  };
  return is_one_of(lowered(label), {"total", "totals", "sum"}) && casing_of(label).starts_upper &&
         share_of(rows, *word_, styled_alike) < 0.5;
}

void refuse_column_options(const Input& input) {
  if (input.one_of_several) return;
  if (!input.options.frequency.empty()) {
    throw Error(place(input.name, 0, "no-frequencies") + " has no column " +
                in_quotes(input.options.frequency) +
                " of frequencies.\nIf its commonest words come first, use " +
                Setting{"ranked", "", Setting::Kind::on} + ".");
  }
  if (!is_one_of(input.options.column, {"", "1", "all"})) {
    throw Error(input.name + " has no column " + in_quotes(input.options.column) +
                ": it is a plain list of words.");
  }
}

}  // namespace wordladder::detail
