// The census of a list's rows, and the rules that tell its format from that.
#include <array>
#include <set>

#include "read/formats.hpp"

namespace wordladder::detail {
namespace {

using RowTexts = std::vector<std::string_view>;

// In the order of `ListFormat`.
constexpr std::array<std::string_view, 10> kFormatNames{
    "lines",    "words",  "definitions", "counts",   "table",
    "markdown", "fields", "code",        "hunspell", "knuth"};

std::vector<Cells> split(const RowTexts& rows, std::string_view separators) {
  std::vector<Cells> cells(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) cells[i] = cells_of(rows[i], separators);
  return cells;
}

// Chooses the separator that gives the most rows the same number of cells. One that is followed by
// a space counts for less.
std::string find_separator(const RowTexts& rows) {
  std::map<std::pair<char, std::size_t>, int> scores;
  std::pair<int, std::string> best;
  for (const char candidate : kSeparators) {
    for (const std::string_view row : rows) {
      const std::size_t width = has(row, candidate) ? cells_of(row, {&candidate, 1}).size() : 1;
      const int score = scores[{candidate, width}] += has(row, std::string{candidate, ' '}) ? 2 : 3;
      if (width > 1 && score > best.first) best = {score, {candidate}};
    }
  }
  return best.second;
}

// Whether the first cells are unlike the rest: of one length, in another script, or not repeated.
bool first_column_differs(const std::vector<Cells>& rows) {
  RowTexts others;
  for (const Cells& row : rows) others.insert(others.end(), row.begin() + !row.empty(), row.end());
  if (rows.size() < 2) return false;
  const std::size_t distinct = std::set(others.begin(), others.end()).size();
  const auto two_scripts = [](auto& row) {
    return !row.empty() && script_of(row[0]) != script_of(row.back());
  };
  return distinct * 3 <= others.size() * 2 || share(rows, two_scripts) > 0.5 ||
         (rows.size() >= rows[0].size() && same_length(column_of(rows, 0)));
}

// Whether separated cells stand in columns, rather than being words laid out in rows.
bool are_columns(const std::vector<Cells>& rows, const Census& census, const Input& input) {
  RowTexts all;
  for (const Cells& row : rows) all.insert(all.end(), row.begin(), row.end());
  std::erase(all, "");
  if (const double numbers = share(all, is_number); numbers > 0 && numbers < 1) return true;
  if (input.given.column == "all" || same_length(all)) return false;
  const bool rectangular = census.compound == census.rows && rows.size() > 1 &&
                           all.size() == rows.size() * rows[0].size();
  return (rectangular && (rows[0].size() == 2 || input.named({"csv", "tsv"}))) ||
         first_column_differs(rows) ||
         share(all, [](auto cell) { return has_any(cell, " /[\r\n"); }) > 0.25;
}

bool reads_like_definition(std::string_view row) {
  const RowTexts words = pieces(row, " ");
  const auto is_little = [](std::string_view word) {
    return word.size() == 1 || is_one_of(lowered(word), {"an", "to", "the", "of", "or", "with"});
  };
  return !has_words_of_one_length(row) &&
         (has_any(row.substr(0, row.size() - 1), "([.,;0123456789") ||
          (words.size() > 2 && share(std::span(words).subspan(1), is_little) > 0));
}

}  // namespace

void Census::add(std::string_view row, std::string_view stated_separator) {
  const bool is_word = is_just_a_word(row);
  if (!is_word && (is_blank(row) || is_comment(row, kSeparators))) return;
  ++rows;
  const std::string_view text = is_word ? row : bare(row);
  numbered += text.data() != trim(row).data() ? 1 : 0;
  if ((!is_word && is_compound(text)) || has_any(text, stated_separator)) {
    ++compound;
    has_markdown_rule |= is_markdown_rule(text);
    return sample.add(row, row);
  }
  unquoted += text.size() > 2 && text.front() == '\'' && text.back() == '\'' ? 0 : 1;
  lower_case = lower_case || casing_of(text).has_lower;
}

std::optional<ListFormat> evident_format(const Input& input, bool has_affixes) {
  if (const std::string& name = input.given.format; !name.empty()) {
    const auto* known =
        std::find(kFormatNames.begin(), kFormatNames.end(), name == "json" ? "code" : name);
    if (known != kFormatNames.end()) return static_cast<ListFormat>(known - kFormatNames.begin());
    throw Error(in_quotes(name) + " is not a format of word lists. The formats are " +
                joined(kFormatNames, ", ") + " and json.");
  }
  if (!input.given.separator.empty()) return std::nullopt;
  if (has_affixes || is_hunspell(input)) return ListFormat::hunspell;
  if (input.text.starts_with("* File ") && has(input.text.substr(0, 200), "GraphBase"))
    return ListFormat::knuth;
  return is_code(input) ? std::optional(ListFormat::code) : std::nullopt;
}

Dialect with_format(Dialect dialect, const Input& input) {
  const Census& census = dialect.census;
  const FileOptions& given = input.given;
  const RowTexts rows = census.sample.rows(bare);
  const std::vector<Shape> shapes = census.sample.rows(shape_of);
  const std::uint64_t singles = census.rows - census.compound;
  const auto most = [&](Shape shape) {
    const auto count = static_cast<std::uint64_t>(std::count(shapes.begin(), shapes.end(), shape));
    return count > 0 && 2 * count * census.compound >= census.rows * shapes.size();
  };
  const auto mostly = [&](auto test) { return !rows.empty() && share(rows, test) >= 0.5; };
  const auto has_up_to = [](std::size_t size) {
    return [=](auto row) { return pieces(row, " ").size() <= size; };
  };

  // What the user said.
  using enum ListFormat;
  const ListFormat named = given.format.empty() ? unclear : *evident_format(input, false);
  const bool all = given.column == "all";
  const bool first = given.column == "1" && !input.shares_options;
  const bool other = input.asks_for_other_column();

  // What the rows show.
  const bool hinted = !dialect.separators.empty();
  const std::string separator = hinted ? dialect.separators : find_separator(rows);
  const std::vector<Cells> cells = split(rows, separator);
  const bool separated = hinted || most(Shape::separated) || (other && separator == "\t");
  const bool headed =
      !rows.empty() && !separator.empty() && has_any(dialect.first_rows[0], separator) &&
      (hinted || separator == "\t" || shape_of(dialect.first_rows[0]) == Shape::separated) &&
      header_of(split(dialect.first_rows, separator), input) != Header::none;
  const bool in_capitals = !census.lower_case && mostly([](auto row) {
    return shape_of(row) == Shape::glossed && casing_of(headword_of(row)).all_upper();
  });
  const bool figures = most(Shape::figures) || (other && most(Shape::glossed));
  const bool tagged =
      mostly([](auto row) { return has(joined(phrases_and_figures(row), ""), ' '); });
  std::string head;
  for (const std::string_view row : dialect.first_rows) head.append(bare(row)) += ' ';
  const bool few_singles = census.compound > singles;
  const bool even = singles < 20 && (few_singles ? share(rows, has_words_of_one_length) == 1
                                                 : has_words_of_one_length(head));
  const bool wordy = rows.size() > 1 && mostly(reads_like_definition);
  const bool phrases =
      singles > 1 ? mostly(has_up_to(3)) : singles == 1 && rows.size() < 3 && mostly(has_up_to(2));
  const RowTexts in_order = pieces(head, " ");
  const bool sorted = in_order.size() > 7 && std::is_sorted(in_order.begin(), in_order.end());
  const bool paired =
      (rows.size() > 2 && mostly(has_up_to(2))) || first_column_differs(split(rows, " "));

  // The first rule that fits gives the format and the separators.
  using Rule = std::tuple<bool, ListFormat, std::string>;
  const std::string spaces = " \t";
  const std::array<Rule, 17> rules{{
      {named == table || named == fields, named, separator.empty() ? spaces : separator},
      {named != unclear, named, named == definitions ? spaces : dialect.separators},
      {!given.separator.empty() && !all, table, separator},
      {census.has_markdown_rule, markdown, ""},
      {headed, table, separator},
      {in_capitals && !other && !hinted, definitions, ""},
      {census.compound * 5 <= census.rows && !all, lines, ""},
      {most(Shape::fields), fields, separator.empty() ? spaces : separator},
      {separated && (first || other || are_columns(cells, census, input)), table, separator},
      {separated, words, separator},
      {figures && (input.keeps_punctuation || !tagged), counts, ""},
      {most(Shape::glossed), definitions, ""},
      {even ? first : few_singles && given.column == "1", definitions, spaces},
      {all || even, words, ""},
      {!few_singles || phrases || (input.keeps_punctuation && !wordy), lines, ""},
      {wordy || (paired && !sorted), unclear, ""},
      {true, words, ""},
  }};
  std::tie(std::ignore, dialect.format, dialect.separators) =
      *std::find_if(rules.begin(), rules.end(), [](auto& rule) { return std::get<bool>(rule); });
  if (dialect.format == markdown) dialect.separators = "|";
  dialect.numbered = census.numbered * 2 > census.rows;
  dialect.quoted = census.unquoted < 2 && singles > census.unquoted;
  if (dialect.format == words && !rows.empty() && named != words && !all && census.rows > 1 &&
      (singles > 1 || share(rows, has_words_of_one_length) < 1)) {
    dialect.notes.push_back(guess(input.at(rows[0], "read-as-rows"), rows[0],
                                  "was read as several words. To take only the first of each line",
                                  {"column", "1"}));
  }
  return dialect;
}

}  // namespace wordladder::detail
