#include "read/pair_rows.hpp"

#include "read/formats.hpp"
#include "wordladder/game.hpp"
#include "words/moves.hpp"

namespace wordladder::detail {
namespace {

// `cat to dog`, or `Turn CAT into DOG`.
bool is_a_sentence(const Ladder& words) {
  if (words.size() == 3) return lowered(words[1]) == "to" && !is_like_a_ladder(words);
  return words.size() == 4 && is_one_of(lowered(words[0]), {"turn", "change", "from"}) &&
         is_one_of(lowered(words[2]), {"to", "into"});
}

}  // namespace

std::pair<Cells, std::string_view> cut_pair(std::string_view row, std::string_view separator) {
  if (has_any(row, separator)) return {cells_of(row, separator), separator};
  row = without_marker(without_comment(row));
  Cells best = cells_of(row, kBetweenWords);
  std::erase_if(best, [](auto& cell) { return is_one_of(cell, {"->", "=>", "→", "-", ">"}); });
  if (best.size() == 3 && best[1] == "to") best.erase(best.begin() + 1);
  std::ptrdiff_t most = 1;
  for (const char& candidate : kSeparators) {
    Cells cells = cells_of(row, {&candidate, 1});
    const std::ptrdiff_t filled = std::ssize(cells) - std::count(cells.begin(), cells.end(), "");
    if (filled > most)
      std::tie(most, best, separator) = std::tuple(filled, cells, std::string_view(&candidate, 1));
  }
  return {best, separator};
}

std::vector<std::size_t> ends_named(Cells cells) {
  if (is_one_of(joined(cells, ","), {",0,1", ",V1,V2"})) return {1, 2};  // From pandas and R.
  for (std::string& name : cells) {
    std::erase_if(name = lowered(name), std::not_fn(is_alnum));
    if (name.size() > 4 && name.ends_with("word")) name.resize(name.size() - 4);
  }
  std::vector<std::size_t> ends;
  for (const char* names :
       {" from start begin source src word1 worda first ",
        " to end target goal finish dst dest destination word2 wordb second last "}) {
    const auto end = std::find_if(cells.begin(), cells.end(),
                                  [&](auto& name) { return has(names, " " + name + " "); });
    if (end == cells.end()) return {};
    ends.push_back(end - cells.begin());
  }
  return ends;
}

bool is_pair_title(std::string_view row) {
  const auto words = pieces(row, kBetweenWords);
  if (words.size() == 3 && words[1] == "to" && same_length(std::array{words[0], words[2]}))
    return false;
  if (const Cells ends = cut_pair(row, "").first;
      ends.size() == 2 && same_length(ends) && !has(ends[0], ' '))
    return false;
  if (words.size() < 3 || !is_prose(row) || is_number(words[0])) return false;
  const bool sentence = words.size() > 3 && casing_of(row).starts_upper && !is_number(words[2]);
  return !has_any(row.substr(0, row.find(' ')), kSeparators) &&
         (sentence || !same_length(std::span(words).first(2)));
}

bool may_be_pair_title(std::string_view row) {
  const auto words = pieces(row, " ");
  return !has_any(row, kSeparators) && casing_of(row).starts_upper &&
         (words.size() == 1 || (words.size() == 2 && (!same_length(words) ||
                                                      casing_of(words[0]) != casing_of(words[1]))));
}

bool is_no_pair(std::string_view row, std::string_view separators) {
  return is_blank(row) || is_markdown_rule(row) || is_comment(row, separators) ||
         row.starts_with("```");
}

Ladder ladder_in_row(std::string_view row, const Cells& cells,
                     const std::vector<std::size_t>& ends) {
  const auto same = [](auto& a, auto& b) { return spell(a, {}).text == spell(b, {}).text; };
  const std::size_t from = ends.empty() ? 0 : ends[0];
  const std::size_t to = ends.empty() ? 1 : ends[1];
  // Beside its ends, as `generate` writes it.
  for (std::size_t i = 0; i < cells.size() && std::max(from, to) < cells.size(); ++i) {
    Ladder words = split_ladder(cells[i]);
    if (words.size() > 1 && same(words.front(), cells[from]) && same(words.back(), cells[to]))
      return words;
  }
  if (ends.empty()) {
    Cells filled = cells;
    std::erase(filled, "");
    // Row numbers, or the answers of an earlier run, may stand beside the words.
    if (std::count_if(filled.begin(), filled.end(), std::not_fn(is_number)) > 1 ||
        std::any_of(filled.begin(), filled.end(), [](auto& cell) { return has_any(cell, " >"); }))
      std::erase_if(filled, is_number);
    Ladder words = split_ladder(has_any(row, kSeparators) ? joined(filled, " ") : std::string(row));
    if (words.size() > 2 && std::count_if(words.begin(), words.end(), is_number) == 1)
      std::erase_if(words, is_number);
    return is_a_sentence(words) ? Ladder{words.end()[-3], words.back()} : words;
  }
  // A ladder may run across the cells from one end to the other, or on past the header's columns.
  if (from > to || to >= cells.size()) return {};
  const bool runs_on = to + 1 < cells.size() && is_like_a_ladder({cells[to], cells[to + 1]});
  const std::size_t end = runs_on ? cells.size() : to + 1;
  Ladder words = split_ladder(joined(std::span(cells).subspan(from, end - from), " "));
  return is_like_a_ladder(words) ? words : Ladder();
}

std::string_view take_steps(std::string_view& row) {
  const auto words = pieces(row, " \t,;().");
  if (words.size() < 4 || !is_one_of(lowered(words.back()), {"step", "steps"}) ||
      !all_digits(words.end()[-2]))
    return {};
  const std::string_view last = words.end()[words.size() > 4 && words.end()[-3] == "in" ? -4 : -3];
  row = row.substr(0, last.data() + last.size() - row.data());
  return words.end()[-2];
}

bool is_like_a_ladder(const Ladder& words) {
  std::size_t moves = 0;
  for (std::size_t i = 1; i < words.size(); ++i)
    moves += is_move(spell(words[i - 1], {}), spell(words[i], {}), Moves::all()) ? 1 : 0;
  return moves > 0 && 2 * moves + 1 >= words.size();
}

}  // namespace wordladder::detail
