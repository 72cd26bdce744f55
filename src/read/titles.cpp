// Tells the titles and the header at the top of a list from its entries.
#include "read/columns.hpp"
#include "read/dialect.hpp"

namespace wordladder::detail {
namespace {

using Lines = std::span<const std::string_view>;

std::string_view after(std::string_view row, const Input& input) {
  return input.text.substr(input.offset_of(row) + row.size());
}

bool ends_paragraph(std::string_view row, const Input& input) {
  RowCursor cursor(after(row, input));
  return cursor.next() && cursor.next() && is_blank(cursor.row);
}

// A capitalised word at the top of `body`, or below a blank line.
bool opens_section(std::string_view row, std::string_view body) {
  const std::string_view above = body.substr(0, row.data() - body.data());
  const std::string_view gap = above.substr(above.find_last_not_of(" \t\r\n") + 1);
  return (gap.size() == above.size() || line_at(gap, gap.size()) > 2) &&
         casing_of(row).starts_upper && !is_compound(trim(row));
}

bool sounds_like_title(std::string_view row) {
  constexpr std::string_view kSigns =
      " list wordlist words dictionary lexicon glossary vocabulary edition version copyright © "
      "licence license http https ";
  const auto is_sign = [&](auto word) { return has(kSigns, " " + lowered(word) + " "); };
  return has(row, ' ') && share(pieces(row, " \t,;:.()\""), is_sign) > 0;
}

bool is_capitalised(std::string_view row) { return casing_of(row) == Casing{true, true, true}; }

bool starts_with_letter(std::string_view row, std::string_view letter) {
  const auto parts = pieces(row, "\t *");
  return !parts.empty() && spell(parts[0], {}).text.starts_with(spell(letter, {}).text);
}

bool reads_as_text(std::string_view row) {
  return (is_prose(bare(row)) && !casing_of(row.substr(0, 1)).has_lower) ||
         sounds_like_title(row) || bare(row).ends_with(':');
}

// Whether it has capitals or a script that no row `below` has.
bool has_other_lettering(std::string_view row, Lines below, std::string_view until = "") {
  const auto lettering = [&](std::string_view text) {
    text = without_quotes(bare(text).substr(0, bare(text).find_first_of(until)));
    return std::pair(casing_of(text), script_of(text));
  };
  const auto own = lettering(row);
  return (own.first.starts_upper || own.second != 0) && !is_capital_letter(bare(row)) &&
         share(below, [&](auto other) { return lettering(other) == own; }) == 0;
}

bool is_plain_header(std::string_view row) {
  const auto cells = pieces(row, has_any(row, kSeparators) ? "\t,;|\"" : " ");
  return std::count_if(cells.begin(), cells.end(), is_usual_heading) > 1 && !same_length(cells);
}

// How many of the first `rows` a blank line sets apart from the rest: one, or a paragraph of text.
std::size_t opening_paragraph(Lines rows, const Input& input) {
  constexpr std::size_t kLongest = 40;
  for (std::size_t size = 1; size < std::min(rows.size(), kLongest); ++size) {
    if (!ends_paragraph(rows[size - 1], input)) continue;
    // A list may have a blank line after every row.
    const bool runs_on = shape_of(rows[size - 1]) == shape_of(rows[size]) &&
                         ends_paragraph(rows[size], input) && !is_capital_letter(bare(rows[size]));
    const bool is_text =
        size == 1 || (reads_as_text(rows[0]) && share(rows.first(size), reads_as_text) > 0.5);
    return is_text && !runs_on ? size : 0;
  }
  return 0;
}

// A title is text of another shape than the rows below it, or else shows two of three signs.
// Returns how many of the first `rows` go with the first, or 0 if that is no title.
std::size_t title_size(Lines rows, const Input& input, std::vector<Message>& notes) {
  constexpr std::ptrdiff_t kMostAlike = 8;
  const std::string_view row = rows[0];
  if (rows.size() == 1 || is_plain_header(row) || without_marker(row) != row) return 0;
  const std::size_t paragraph = opening_paragraph(rows, input);
  const std::size_t size = std::max<std::size_t>(paragraph, 1);
  const Lines below = rows.subspan(size);
  const auto alike = [shape = shape_of(row)](auto other) { return shape_of(other) == shape; };
  if (is_plain_header(below[0]) &&
      (is_prose(row) || !alike(below[0]) || has_other_lettering(row, below)))
    return size;

  const auto last_alike = below.begin() + std::min(std::ssize(below) - 1, kMostAlike);
  const Lines further(std::find_if_not(below.begin(), last_alike, alike), below.end());
  const bool is_name = input.keeps_punctuation && pieces(row, " ").size() <= 3 &&
                       !sounds_like_title(row) && !has_any(row, ":(");
  const bool is_text =
      paragraph > 0 ? is_compound(bare(row)) || is_capitalised(row)
                    : reads_as_text(row) && !is_name && !casing_of(headword_of(row)).all_upper();
  const bool unlike = (is_text && share(further, alike) < 0.1) || bare(row).ends_with(':') ||
                      share(below, [](auto other) { return without_marker(other) != other; }) == 1;
  const int signs =
      int{paragraph > 0} + int{sounds_like_title(row)} + int{has_other_lettering(row, below)};
  if (!unlike && (signs < 2 || (input.given.header == false && paragraph == 0))) return 0;
  if ((signs < 2 || !is_prose(row)) && notes.empty())
    notes.push_back(title_note(input.at(row, "guessed-title"), row));
  return size;
}

Headings headings_of(const Dialect& dialect, const Input& input) {
  const Lines rows = dialect.first_rows;
  const auto is_capital = [](auto row) { return casing_of(row).starts_upper; };
  const auto is_letter = [](auto row) { return is_capital_letter(bare(row)); };
  const auto opens = [&](auto row) { return opens_section(row, dialect.body); };
  // Whether the rows that pass `test` are a few, among them the first, and all open a section.
  const auto make_sections = [&](auto test) {
    const double later = share(rows.subspan(1), test);
    return test(rows[0]) && later > 0 && later < 0.5 &&
           share(rows, [&](auto row) { return test(row) && !opens(row); }) == 0;
  };
  if (is_letter(rows[0]) && starts_with_letter(rows[1], rows[0]) &&
      (share(rows, is_capital) == share(rows, is_letter) ||
       (!make_sections(is_capital) &&
        (ends_paragraph(rows[0], input) || make_sections(is_letter)))))
    return Headings::letters;
  return make_sections(is_capital) ? Headings::sections : Headings::none;
}

// For a list of one column.
Header lone_header(Dialect& dialect, const Input& input) {
  const Lines rows = dialect.first_rows;
  const Lines below = rows.subspan(1);
  const std::string_view first = without_quotes(bare(rows[0]));
  const bool named = names_the_words(first.substr(0, first.find_first_of(" \t:")));
  const bool table = input.named({"csv", "tsv"});
  if (input.given.column != "1" && is_heading_named(first, input.given.column))
    return Header::certain;
  if (dialect.numbered || below.empty()) return table && named ? Header::likely : Header::none;
  if (all_digits(first) && share(below, [](auto row) { return has_any(row, "0123456789"); }) == 0) {
    const std::string_view rest = trim(after(rows[0], input));
    return first == std::to_string(line_at(rest, rest.size())) ? Header::certain : Header::likely;
  }
  const bool apart = has_other_lettering(first, below, " \t:") ||
                     (is_capitalised(first) && opening_paragraph(rows, input) == 1);
  if (!named && !apart && !(table && is_usual_heading(first))) return Header::none;

  // It could be an entry. It is one if it stands where a sorted list would have it.
  const auto in_order = [](auto a, auto b) { return lowered(a) < lowered(b); };
  if (!apart && !(named && table) && std::is_sorted(rows.begin(), rows.end(), in_order))
    return Header::none;
  if (table || (named && (apart || !input.named({"txt"}) ||
                          std::is_sorted(below.begin(), below.end(), in_order))))
    return Header::likely;
  dialect.notes.push_back(guess(input.at(first, "guessed-header"), first,
                                "was taken for a word. If it is a header",
                                {"header", "", Setting::Kind::on}));
  return Header::none;
}

}  // namespace

bool Dialect::is_heading(std::string_view row) const {
  if (headings == Headings::sections) return opens_section(row, body);
  return headings == Headings::letters && is_capital_letter(bare(row));
}

Dialect dialect_with_titles(const Input& input) {
  constexpr std::size_t kMostRows = 128;
  Dialect dialect{.separators = separator_named(input.given.separator)};
  RowCursor lines(input.text);
  while (dialect.titles.size() < input.given.skip && lines.next())
    dialect.titles.push_back(lines.row);
  std::vector<std::string_view>& rows = dialect.first_rows;
  for (RowCursor cursor(lines.rest, kSeparators); rows.size() < kMostRows && cursor.next();) {
    if (!is_blank(cursor.row) && !is_comment(cursor.row, kSeparators)) rows.push_back(cursor.row);
  }
  dialect.body = lines.rest;
  for (std::size_t size = 1; size > 0 && !rows.empty();
       rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(size))) {
    const std::string hint = excel_separator(rows[0]);
    if (dialect.separators.empty()) dialect.separators = hint;
    size = !hint.empty() ? 1 : (input.given.skip ? 0 : title_size(rows, input, dialect.notes));
    for (const std::string_view title : Lines(rows).first(size))
      dialect.body = after(dialect.titles.emplace_back(title), input);
  }
  if (rows.size() > 1 && input.given.header != false)
    dialect.headings = headings_of(dialect, input);
  std::erase_if(rows, [&](auto row) { return dialect.is_heading(row); });
  for (const std::string_view row : rows) dialect.census.add(row, dialect.separators);
  return dialect;
}

Dialect with_whole_census(Dialect dialect) {
  dialect.census = {};
  for (RowCursor cursor(dialect.body, kSeparators); cursor.next();) {
    if (!dialect.is_heading(cursor.row)) dialect.census.add(cursor.row, dialect.separators);
  }
  return dialect;
}

Header header_of(std::span<const Cells> rows, const Input& input) {
  if (input.given.header) return *input.given.header ? Header::certain : Header::none;
  // pandas and R number the rows in a column without a name.
  if (const auto first = column_of(rows, 0);
      first.size() + 1 == rows.size() && share(first, all_digits) == 1 && !rows[0].empty() &&
      rows[0][0].empty() && share(rows[0], is_usual_heading) == 0)
    return Header::likely;
  std::size_t filled = 0;
  std::size_t usual = 0;
  std::size_t apart = 0;
  bool is_label = false;  // It stands over numbers, or the user named it.
  for (std::size_t column = 0; column < rows[0].size(); ++column) {
    const std::string& cell = rows[0][column];
    if (cell.empty()) continue;
    if (is_number(cell)) return Header::none;
    const auto below = column_of(rows.subspan(1), column);
    ++filled;
    usual += is_usual_heading(cell) ? 1 : 0;
    apart +=
        share(below, [&](auto other) { return casing_of(other) == casing_of(cell); }) == 0 ? 1 : 0;
    is_label |= share(below, is_number) >= 0.8 || is_heading_named(cell, input.given.column) ||
                is_heading_named(cell, input.given.frequency);
  }
  if (usual > 0 && (usual == filled || is_label)) return Header::certain;
  const bool likely = (usual > 0 && !same_length(rows[0])) || (apart == filled && filled > 1);
  return is_label || (likely && rows.size() > 1) ? Header::likely : Header::none;
}

Dialect with_header(Dialect dialect, const Input& input) {
  using enum ListFormat;
  if (dialect.first_rows.empty() || dialect.format == markdown ||
      (dialect.headings != Headings::none && dialect.format != unclear))
    return dialect;
  const std::string_view first = dialect.first_rows[0];
  if (dialect.format == unclear) {
    throw Error(input.at(first, "ambiguous-column") +
                ": the lines could be words with definitions, or rows of words.\nTake the first " +
                "word of each with " + Setting{"column", "1"} + ", or every word with " +
                Setting{"column", "all"} + ".");
  }
  Header header = input.given.header == true ? Header::certain : Header::none;
  dialect.header = first;
  if (dialect.format == table || dialect.format == counts) {
    std::vector<Cells> rows;
    for (const std::string_view row : dialect.first_rows) rows.push_back(dialect.cells(row));
    header = header_of(rows, input);
  } else if (!input.given.header && (dialect.format == lines || dialect.format == definitions)) {
    header = lone_header(dialect, input);
  }
  if (header == Header::likely)
    dialect.notes.push_back(guess(input.at(first, "guessed-header"), first,
                                  "was taken for a header. If it is a word", no_header()));
  if (header == Header::none) dialect.header = {};
  if (header != Header::none) dialect.body = after(first, input);
  return dialect;
}

}  // namespace wordladder::detail
