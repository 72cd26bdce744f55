// Reads a ladder as people paste it: with arrows, commas, line breaks or numbered steps.
#include <charconv>

#include "base/access.hpp"
#include "read/columns.hpp"
#include "read/dialect.hpp"
#include "wordladder/game.hpp"

namespace wordladder {
namespace detail {
namespace {

struct Rung {
  std::string text;
  // If it is written like a step's number, as `3.` is. In a ladder of numbers it may be a word.
  std::optional<std::uint64_t> number;
};

void add_rungs(std::string_view text, std::vector<Rung>& rungs) {
  std::string spaced(text);
  for (const std::string_view mark : {"-->", "->", "=>", "→", "⇒", "⟶", "➔", "➜", "➡\uFE0F", "➡",
                                      "↓", "»", "—", "–", "…", "“", "”", "\u00A0", "\uFEFF"}) {
    for (auto at = spaced.find(mark); at != std::string::npos; at = spaced.find(mark, at)) {
      spaced.replace(at, mark.size(), mark.size(), ' ');
    }
  }
  for_each_piece(spaced, " \t,;>|/[](){}\"", [&](std::string_view piece) {
    const std::string_view word = piece.substr(0, piece.find_last_not_of(".!-=") + 1);
    if (word.empty()) return;
    Rung& rung = rungs.emplace_back(Rung{std::string(without_quotes(word))});
    if (piece.substr(word.size()) != "." || !all_digits(word)) return;
    std::from_chars(word.data(), word.data() + word.size(), rung.number.emplace(UINT64_MAX));
  });
}

// `Step 2: cord` is `2: cord`.
std::string_view without_step(std::string_view row) {
  const bool has_step = row.size() > 5 && lowered(row.substr(0, 5)) == "step " && is_digit(row[5]);
  return has_step && without_marker(row.substr(5)) != row.substr(5) ? row.substr(5) : row;
}

std::vector<Rung> rungs_of(std::string_view text) {
  std::vector<Rung> rungs;
  for (RowCursor cursor(text); cursor.next();) {
    if (is_comment(cursor.row) || cursor.row.starts_with("```")) continue;
    const std::string_view line = without_step(without_comment(cursor.row));
    // At the start of a line, `3)` and `3:` are like `3.`, and need no space after them.
    const std::string_view rest = without_marker(line);
    const std::string_view marker = trim(line.substr(0, line.size() - rest.size()));
    if (has_any(marker, ".):"))
      add_rungs(std::string(marker.substr(0, marker.size() - 1)) + ".", rungs);
    add_rungs(rest, rungs);
  }
  return rungs;
}

// Among words without digits, any number before a word is a step's. Otherwise only those are that
// count up from 0 or 1, each with its own word: `11, 13, 17.` has three words.
Ladder without_numbering(const std::vector<Rung>& rungs) {
  const auto is_plain = [](const Rung& rung) { return !rung.number; };
  const bool lettered = std::any_of(rungs.begin(), rungs.end(), is_plain) &&
                        std::none_of(rungs.begin(), rungs.end(), [](const Rung& rung) {
                          return !rung.number && has_any(rung.text, "0123456789");
                        });
  Ladder words;
  std::optional<std::uint64_t> last;
  bool word_due = false;
  for (auto rung = rungs.begin(); rung != rungs.end(); ++rung) {
    const auto number = rung->number;
    const bool followed = rung + 1 != rungs.end();
    const bool counts_on =
        number && (last ? *number == *last || *number == *last + 1 : *number <= 1 && words.empty());
    word_due = lettered ? number && (followed || counts_on)
                        : counts_on && followed && !word_due && rung[1].number != *number + 1;
    if (word_due) last = number;
    if (!word_due) words.push_back(rung->text);
  }
  return words;
}

// The column of words, if the ladder is a table with a header or with the steps' numbers.
std::optional<Ladder> tabled_words(const Dialect& titled, const Input& input) {
  Dialect dialect = with_format(with_whole_census(titled), input);
  using ListFormat::counts, ListFormat::markdown, ListFormat::table;
  if (dialect.format == markdown) dialect.format = table;  // A ladder has only one.
  if (dialect.census.rows < 2 || (dialect.format != table && dialect.format != counts) ||
      without_step(dialect.first_rows[0]) != dialect.first_rows[0])
    return {};
  dialect = with_header(dialect, input);
  const Cells header = dialect.header.empty() ? Cells() : dialect.cells(dialect.header);
  std::vector<Cells> rows;
  for (RowCursor cursor(dialect.body, dialect.separators); cursor.next();) {
    if (!is_blank(cursor.row) && !is_markdown_rule(cursor.row) &&
        !is_comment(cursor.row, dialect.separators))
      rows.push_back(dialect.cells(cursor.row));
  }
  const auto is_step = [](auto& row) {
    return row.size() == 2 && is_number(row[0]) != is_number(row[1]) && !has(row[0] + row[1], ' ');
  };
  if (input.given.column.empty() && share(header, is_usual_heading) == 0 &&
      share(rows, is_step) < 1)
    return {};
  const auto column = Columns(header, rows, input).words();
  const auto words = column_of(rows, column.value_or(0));
  return column ? std::optional(Ladder(words.begin(), words.end())) : std::nullopt;
}

Ladder ladder_in(Input input) {
  // A first line is never dropped on a guess, since it may be where the ladder starts.
  input.given.skip = input.given.skip.value_or(0);
  const Dialect titled = dialect_with_titles(input);
  if (auto words = tabled_words(titled, input)) return *words;
  Ladder words = without_numbering(rungs_of(titled.body));
  if (input.given.header == true && !words.empty()) words.erase(words.begin());
  // `cold-cord-card`, where hyphens are all there is.
  if (words.size() == 1 && has(words[0], '-')) {
    const std::string whole = words[0];
    const auto parts = pieces(whole, "-");
    words.assign(parts.begin(), parts.end());
  }
  return words;
}

}  // namespace
}  // namespace detail

Ladder split_ladder(std::string_view text) { return detail::ladder_in({text, "the ladder"}); }

Ladder split_ladder(const Source& source) {
  const detail::SourceData& data = detail::Access::impl(source);
  if (data.kind != detail::SourceData::Kind::bytes) return data.words;
  return detail::ladder_in({detail::text_of(data).view, data.name, data.options});
}

}  // namespace wordladder
