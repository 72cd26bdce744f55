#include "read/pair_rows.hpp"

#include <algorithm>
#include <span>

#include "read/sample.hpp"
#include "text/spelling.hpp"

namespace wordladder::detail {

Cells cells_of_pair(std::string_view row) {
  row = without_marker(without_comment(row));
  const std::size_t first = row.find_first_of("\t;,|");
  Cells cells;
  if (first != std::string_view::npos && !split_cells(row, row.substr(first, 1), cells)) return {};
  if (std::count_if(cells.begin(), cells.end(), [](auto& cell) { return !cell.empty(); }) < 2) {
    cells.clear();
    for_each_piece(row, " \t;,|", [&](std::string_view piece) {
      if (!is_one_of(piece, {"->", "=>", "→", "-", ">"})) cells.emplace_back(without_quotes(piece));
    });
  }
  return cells;
}

std::optional<PairColumns> header_columns(const Cells& cells) {
  std::optional<std::size_t> from;
  std::optional<std::size_t> to;
  for (std::size_t i = cells.size(); i-- > 0;) {
    std::string name = spell(cells[i], {}).text;
    std::erase_if(name, [](char c) { return !is_alnum(c); });
    if (name.size() > 4 && name.ends_with("word")) name.resize(name.size() - 4);
    if (is_one_of(name, {"from", "start", "begin", "source", "src", "word1", "worda", "first"}))
      from = i;
    if (is_one_of(name, {"to", "end", "target", "goal", "finish", "dst", "dest", "destination",
                         "word2", "wordb", "second", "last"})) {
      to = i;
    }
  }
  return from && to ? std::optional(PairColumns{*from, *to}) : std::nullopt;
}

bool is_pair_title(std::string_view row, const Cells& cells) {
  if (lowered(row).starts_with("sep=")) return true;
  row = without_marker(without_comment(row));
  const auto words = pieces(row, " \t;,|");
  if (words.size() < 3 || !is_prose(row) || header_columns(cells)) return false;
  // A row that starts with a likely pair is data, even if bad data.
  const bool sentence = words.size() > 3 && casing_of(row).starts_upper && !is_number(words[2]);
  return !has_any(row.substr(0, row.find(' ')), "\t;,|") && !is_number(words[0]) &&
         (sentence || !same_length(std::span(words).first(2)));
}

}  // namespace wordladder::detail
