#include "read/pair_rows.hpp"

#include "read/table.hpp"

namespace wordladder::detail {
namespace {

// `cat to dog`, or `Turn CAT into DOG`.
bool is_a_sentence(const Ladder& words) {
  if (words.size() == 3) return lowered(words[1]) == "to" && !is_like_a_ladder(words);
  return words.size() == 4 && is_one_of(lowered(words[0]), {"turn", "change", "from"}) &&
         is_one_of(lowered(words[2]), {"to", "into"});
}

// Whether most of the words keep half of the word before, as a setter's own steps do.
bool is_like_own_ladder(const Ladder& words) {
  std::size_t near = 0;
  for (std::size_t i = 1; i < words.size(); ++i) {
    const Spelling before = spell(words[i - 1], {});
    const Spelling after = spell(words[i], {});
    near += 2 * edit_distance(before, after) <= std::max(before.size(), after.size()) ? 1 : 0;
  }
  return near > 0 && 2 * near + 1 >= words.size();
}

// `Week 3: word ladders` is the title of the file, and not that of a pair.
bool has_title(std::string_view row) {
  if (take_title(row).empty()) return false;
  const Ladder words = rungs_in(row);
  return is_like_own_ladder(words) || (words.size() == 2 && have_one_length(words));
}

// Where a title ends, and the ladder starts. A dash must be the only one, and a first cell must be
// a phrase, since both may also stand between the words.
std::pair<std::size_t, std::size_t> gap_after_title(std::string_view row) {
  if (const std::size_t at = row.rfind(':'); at != kNowhere && !has(row, '\t')) return {at, at + 1};
  for (const std::string_view dash : {" - ", " – ", "\u00A0-", "\u00A0–"}) {
    if (const std::size_t at = row.find(dash); at != kNowhere && at == row.rfind(dash))
      return {at, at + dash.size()};
  }
  const std::size_t at = row.find_first_of("\t,;");
  const Ladder first = rungs_in(row.substr(0, at));
  const bool is_phrase = first.size() > 1 && !have_one_length(first) && !is_like_own_ladder(first);
  return at != kNowhere && is_phrase ? std::pair(at, at + 1) : std::pair(kNowhere, kNowhere);
}

// A program may wait for the answer to its first pair, so only an odd one may be in doubt.
Fit fit_of_pair(std::string_view row, std::string_view separator) {
  if (row.starts_with('#')) row.remove_prefix(1);
  const bool has_steps = !take_steps(row).empty();
  if (has_title(row)) return Fit::surely;
  const Cells cells = cut_pair(row, separator);
  if (!cells.empty() && cells[0].empty()) return Fit::maybe;
  const Ladder words = cells.size() == 2 ? cells : PairColumns().ladder_in(cells, row);
  if (words.size() < 2) return Fit::no;
  if (has_steps || is_like_a_ladder(words)) return Fit::surely;
  const bool has_cells = has_any(row, kSeparators) && !has(row, ", ");
  if (words.size() > 2) return has_cells || have_one_length(words) ? Fit::maybe : Fit::no;
  // Only a title's first word need have a capital, as in `Word ladders`.
  const Casing casing = casing_of(words[0]);
  const bool is_alike = casing == casing_of(words[1]);
  if (have_one_length(words)) return is_alike ? Fit::surely : Fit::maybe;
  if (is_alike && !(casing.starts_upper && casing.has_lower)) return Fit::surely;
  return has_cells ? Fit::maybe : Fit::no;
}

}  // namespace

FileRole pair_role(const FileOptions& given) {
  const auto is_data = [&given](std::string_view row, std::string_view) {
    const Fit fit = fit_of_pair(row, separator_named(given.separator));
    return fit == Fit::maybe && given.header == false ? Fit::surely : fit;
  };
  const auto is_header = [](const Cells& cells, std::string_view row, std::string_view) {
    if (has_title(row)) return Fit::no;
    if (cells.size() == 2 && find_column("title", cells, 0) &&
        is_one_of(lowered(cells[1]), {"ladder", "chain", "words", "solution"}))
      return Fit::surely;
    if (ends_named(cells).empty() || (cells.size() > 2 && is_chain(cells))) return Fit::no;
    // `first last` could be a pair.
    const std::string both = lowered(joined(cells, ""));
    const bool is_sure = cells.size() > 2 || has_any(both, "12_ ") ||
                         is_one_of(both, {"fromto", "startend", "sourcetarget"});
    return is_sure ? Fit::surely : Fit::maybe;
  };
  return {is_data, is_header};
}

std::vector<std::size_t> ends_named(Cells cells) {
  for (std::string& name : cells) {
    std::erase_if(name = lowered(name), std::not_fn(is_alnum));
    if (name.size() > 4 && name.ends_with("word")) name.resize(name.size() - 4);
  }
  std::vector<std::size_t> ends;
  for (const char* names :
       {" from start begin source src word1 w1 worda first ",
        " to end target goal finish dst dest destination word2 w2 wordb second last "}) {
    const auto end = std::find_if(cells.begin(), cells.end(),
                                  [&](auto& name) { return has(names, " " + name + " "); });
    if (end == cells.end()) return {};
    ends.push_back(end - cells.begin());
  }
  return ends;
}

Cells cut_pair(std::string_view row, std::string_view separator) {
  if (has_any(row, separator)) return cells_of(row, separator);
  row = bare(row);
  // A pair may be written as a tuple, or end a sentence.
  if (row.starts_with('(') && (row.ends_with(')') || row.ends_with("),")))
    row = row.substr(1, row.rfind(')') - 1);
  if (row.size() > 1 && row.find('.') == row.size() - 1) row.remove_suffix(1);
  if (const std::string_view own = separator_in(row); !own.empty()) return cells_of(row, own);
  Cells cells = cells_of(row, " \t\x1F");
  std::erase_if(
      cells, [](auto& cell) { return cell == "→" || cell.find_first_not_of("-=>._") == kNowhere; });
  return is_a_sentence(cells) ? Cells{cells.end()[-3], cells.back()} : cells;
}

PairColumns::PairColumns(const Cells& header, const Input& input)
    : steps(find_column("steps", header, 0).value_or(kNowhere)),
      title(find_column("title", header, 0).value_or(kNowhere)) {
  constexpr std::size_t kWidest = 1000;
  if (input.given.column.empty()) ends = ends_named(header);
  for (const std::string_view name : pieces(input.given.column, ",")) {
    const auto column = find_column(name, header, kWidest);
    if (!column)
      throw Error(place(input.name, 0, "no-such-column") + " has no column " + in_quotes(name) +
                  ".");
    ends.push_back(*column);
  }
  if (!input.given.column.empty() && ends.size() != 2)
    throw Error(place(input.name, 0, "no-such-column") + " needs two columns, as in " +
                Setting{"column", "1,2"} + ".");
}

Ladder PairColumns::pair_in(Cells cells, std::string_view row, bool takes_ladders) const {
  if (!ends.empty()) {
    cells.resize(std::max({cells.size(), ends[0] + 1, ends[1] + 1}));
    cells = {cells[ends[0]], cells[ends[1]]};
  }
  std::erase(cells, "");
  // Row numbers, or the answers of an earlier run, may stand beside the words.
  if (std::count_if(cells.begin(), cells.end(), std::not_fn(is_number)) == 2)
    std::erase_if(cells, is_number);
  if (cells.size() == 1) cells = cut_pair(cells[0], "");
  for (std::string& cell : cells) cell = std::string(without_quotes(without_comment(cell)));
  if (cells.size() == 2) return cells;
  const std::string fault = "a row needs two words" +
                            std::string(takes_ladders ? " or a whole ladder" : "") + ", but " +
                            in_quotes(row) + " has " + std::to_string(cells.size()) + ".";
  const std::size_t at = row.find_first_of("-:/");
  if (cells.size() == 1 && at != kNowhere && pieces(row, row.substr(at, 1)).size() == 2 &&
      !has_any(row, kSeparators))
    throw Error(Message{} + fault + " To part them, use " + Setting{"separator", {row[at]}} + ".");
  if (cells.size() < 2 || !ends.empty() || !has_any(row, kSeparators)) throw Error(fault);
  throw Error(Message{"ambiguous-column"} + fault + " Choose two, as in " +
              Setting{"column", "1,2"} + ".");
}

Ladder PairColumns::ladder_in(const Cells& cells, std::string_view row) const {
  const auto same = [](auto& a, auto& b) { return spell(a, {}).text == spell(b, {}).text; };
  const std::size_t from = ends.empty() ? 0 : ends[0];
  const std::size_t to = ends.empty() ? 1 : ends[1];
  // Beside its ends, as `generate` writes it.
  for (std::size_t i = 0; i < cells.size() && std::max(from, to) < cells.size(); ++i) {
    Ladder words = rungs_in(cells[i]);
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
    Ladder words = rungs_in(has_any(row, kSeparators) ? joined(filled, " ") : std::string(row));
    if (words.size() > 2 && std::count_if(words.begin(), words.end(), is_number) == 1)
      std::erase_if(words, is_number);
    return is_a_sentence(words) ? Ladder{words.end()[-3], words.back()} : words;
  }
  // A ladder may run across the cells from one end to the other, or on past the header's columns.
  if (from > to || to >= cells.size()) return {};
  const bool runs_on = to + 1 < cells.size() && is_like_a_ladder({cells[to], cells[to + 1]});
  const std::size_t end = runs_on ? cells.size() : to + 1;
  Ladder words = rungs_in(joined(std::span(cells).subspan(from, end - from), " "));
  return is_like_a_ladder(words) ? words : Ladder();
}

std::string_view take_title(std::string_view& row) {
  const auto [end, rest] = gap_after_title(row);
  if (end == kNowhere || has(row, '"')) return {};
  std::string_view title = trim(without_marker(row.substr(0, end)));
  if (title.ends_with("\u00A0")) title.remove_suffix(2);  // French has one before a colon.
  const Ladder words = rungs_in(row.substr(rest));
  // `cold: cord card` has no title, and nor has `from: cold, to: warm`.
  if (!has_letter(title) || words.size() < 2 || follows(std::string(title), words.front()))
    return {};
  row = trim(row.substr(rest));
  return title;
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

}  // namespace wordladder::detail
