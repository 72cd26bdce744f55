#include "read/pasted_ladder.hpp"

#include <charconv>

#include "base/access.hpp"
#include "read/table.hpp"
#include "words/moves.hpp"

namespace wordladder {
namespace detail {
namespace {

struct Rung {
  std::string text;
  // If it is written like a step's number, as `3.` is. In a ladder of numbers it may be a word.
  std::optional<std::uint64_t> number;
};

void add_rungs(std::string_view text, std::vector<Rung>& rungs) {
  Cells all = pieces_of(text);
  // A table has the step's number beside the word.
  const auto is_lettered = [](auto& piece) {
    return piece.size() > 1 && !has_any(piece, "0123456789");
  };
  if (all.size() == 2 && std::any_of(all.begin(), all.end(), is_lettered))
    std::erase_if(all, all_digits);
  for (const std::string& piece : all) {
    Rung& rung = rungs.emplace_back(Rung{std::string(without_stop(piece))});
    if (piece != rung.text + "." || !all_digits(rung.text)) continue;
    std::from_chars(piece.data(), piece.data() + piece.size(), rung.number.emplace(UINT64_MAX));
  }
}

// `Step 2: cord` is `2: cord`, and `Start: cold (a hint)` is `cold`.
std::string_view without_remarks(std::string_view row) {
  const std::size_t open = row.ends_with(')') ? row.rfind(" (") : kNowhere;
  if (open != kNowhere && has_letter(row.substr(0, open))) {
    const Cells remark = pieces_of(row.substr(open));
    if (remark.size() > 1 && !have_one_length(remark) && !is_chain(remark))
      row = row.substr(0, open);
  }
  if (const std::size_t colon = row.find(": ");
      colon != kNowhere && is_one_of(lowered(row.substr(0, colon)), {"start", "end"}))
    return row.substr(colon + 2);
  const bool has_step = row.size() > 5 && lowered(row.substr(0, 5)) == "step " && is_digit(row[5]);
  return has_step && without_marker(row.substr(5)) != row.substr(5) ? row.substr(5) : row;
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

}  // namespace

Ladder rungs_in(std::string_view text) {
  std::vector<Rung> rungs;
  for (RowCursor cursor(text); cursor.next();) {
    if (is_comment(cursor.row) || is_blank(cursor.row)) continue;
    const std::string_view line = without_remarks(without_comment(cursor.row));
    // At the start of a line, `3)` and `3:` are like `3.`, and need no space after them.
    const std::string_view rest = without_marker(line);
    const std::string_view marker = trim(line.substr(0, line.size() - rest.size()));
    if (has_any(marker, ".):") && !has_letter(marker))
      add_rungs(std::string(marker.substr(0, marker.size() - 1)) + ".", rungs);
    add_rungs(rest, rungs);
  }
  const Ladder words = without_numbering(rungs);
  // `cold-cord-card`, where hyphens are all there is.
  const auto parts = pieces(words.size() == 1 ? words[0] : std::string_view(), "-");
  return parts.empty() ? words : Ladder(parts.begin(), parts.end());
}

Top top_of_ladder(const Input& input) {
  // A row that might be where the ladder starts is never dropped, since that could make it valid.
  const auto is_data = [](std::string_view row, std::string_view below) {
    Ladder words = rungs_in(row);
    const std::string_view next = first_row(below);
    if (is_like_a_ladder(words) || trim(row).starts_with('[')) return Fit::surely;
    if (are_headings(cells_of(next, separator_in(next)), next) != Fit::no &&
        !is_like_a_ladder(rungs_in(next)))
      return Fit::maybe;
    const Ladder more = rungs_in(next);
    const bool leads_on = !words.empty() && !more.empty() && follows(words.back(), more[0]);
    if (!more.empty()) words.push_back(more[0]);
    if (leads_on || have_one_length(words)) return Fit::surely;
    // Where the words stand one to a line, a line of several is none of them.
    return more.size() == 1 && pieces_of(row).size() > 1 ? Fit::no : Fit::maybe;
  };
  const auto is_header = [](const Cells& cells, std::string_view row, std::string_view below) {
    if (cells.size() > 2 && lowered(cells[0] + cells[1]) == "fromto") return Fit::surely;
    return is_like_a_ladder(cells) || first_row(below).empty() ? Fit::no : are_headings(cells, row);
  };
  return find_top(input, {is_data, is_header});
}

Ladder ladder_below(const Top& top, const Input& input) {
  const std::string_view body = input.text.substr(top.size);
  if (top.header.size() < 2 && input.given.column.empty()) return rungs_in(body);
  Top cut = top;
  if (cut.separator.empty()) cut.separator = separator_in(first_row(body));
  CellTable table = separated_table(body, cut, input);
  const std::optional<std::size_t> column = words_column(table, input);
  if (!column) return rungs_in(body);
  Ladder words;
  table.for_each_row(table.header, [&](const Cells& row, std::string_view) {
    if (*column < row.size() && !row[*column].empty()) words.push_back(row[*column]);
  });
  return words;
}

bool follows(const std::string& word, const std::string& next) {
  return is_move(spell(word, {}), spell(next, {}), Moves::all());
}

bool is_chain(const Ladder& words) {
  return words.size() > 1 &&
         std::adjacent_find(words.begin(), words.end(), std::not_fn(follows)) == words.end();
}

bool is_like_a_ladder(const Ladder& words) {
  std::size_t moves = 0;
  for (std::size_t i = 1; i < words.size(); ++i) moves += follows(words[i - 1], words[i]) ? 1 : 0;
  return moves > 0 && 2 * moves + 1 >= words.size();
}

}  // namespace detail

Ladder split_ladder(std::string_view text) {
  const detail::Input input{text, "the ladder"};
  return detail::ladder_below(detail::top_of_ladder(input), input);
}

Ladder split_ladder(const Source& source) {
  const detail::SourceData& data = detail::Access::impl(source);
  if (data.kind != detail::SourceData::Kind::bytes) return {data.words.begin(), data.words.end()};
  const std::string text = detail::text_of(data);
  const detail::Input input{text, data.name, data.options};
  return detail::ladder_below(detail::top_of_ladder(input), input);
}

}  // namespace wordladder
