// Reads several ladders as people paste them.
#include "base/access.hpp"
#include "read/literals.hpp"
#include "read/pasted_ladder.hpp"

namespace wordladder {
namespace detail {
namespace {

// Empty unless `text` is arrays in an array, or what `solve` writes as JSON.
std::optional<std::vector<Ladder>> nested_ladders(const Input& input) {
  Lexer lexer(without_label(input.text));
  if (!lexer.token.is({"[", "{"})) return std::nullopt;
  Lexer inside = lexer;
  inside.advance();
  if (inside.token.kind != Token::open && !inside.token.is({"]", "\"from\""})) return std::nullopt;
  Literal all = take_container(lexer, input);
  all = member_of(all, "ladders", input).value_or(all);
  std::vector<Ladder> ladders;
  all_children(all, input, [&](const Literal& ladder) {
    if (ladder.kind != Literal::array)
      throw Error(input.at(ladder.source) + ": " + in_quotes(ladder.source) +
                  " is not a ladder, which is an array of words.");
    ladders.emplace_back();
    return all_children(ladder, input, [&](const Literal& word) {
      ladders.back().push_back(word.is_container() ? std::string(word.source) : word.text());
      return true;
    });
  });
  while (lexer.token.is({";", ","})) lexer.advance();
  if (lexer.token.kind == Token::open)
    throw Error(input.at(lexer.token.text) + ": a second set of ladders starts here. Keep one.");
  return ladders;
}

bool has_arrow_between(std::string_view line, std::string_view next) {
  for (const std::string_view arrow : {"->", "=>", "→", "⇒", "⟶"}) {
    if (line.ends_with(arrow) || next.starts_with(arrow)) return true;
  }
  return false;
}

// `Ladder 2:` starts one, and is no word of it.
bool has_name(std::string_view line) {
  return has(line, ':') && is_one_of(lowered(trim(line).substr(0, 4)), {"ladd", "path", "solu"});
}

// The pieces of `text` between the line breaks at which `parts(line, next)`.
std::vector<Ladder> ladders_between(std::string_view text, const auto& parts) {
  std::vector<std::string> texts(1);
  std::string_view before;
  for (RowCursor cursor(text); cursor.next();) {
    std::string_view line = trim(cursor.row);
    const bool is_named = has_name(line);
    if (is_named || parts(std::exchange(before, line), line)) texts.emplace_back();
    (texts.back() += line.substr(is_named ? line.find(':') + 1 : 0)) += '\n';
  }
  std::vector<Ladder> ladders;
  for (const std::string& each : texts) {
    if (Ladder words = rungs_in(each); !words.empty()) ladders.push_back(std::move(words));
  }
  return ladders;
}

// Takes each line as a ladder. If the words stand one to a line, or the ladders have names, it
// takes each paragraph instead.
std::vector<Ladder> ladders_by_layout(std::string_view text, bool are_named) {
  const auto has_several = [](const std::vector<Ladder>& all) {
    return std::any_of(all.begin(), all.end(), [](auto& words) { return words.size() > 1; });
  };
  std::vector<Ladder> ladders = ladders_between(text, std::not_fn(has_arrow_between));
  if (are_named || !has_several(ladders))
    ladders = ladders_between(text, [](auto, auto next) { return is_blank(next); });
  return has_several(ladders) ? ladders : std::vector<Ladder>();
}

bool ends_agree(const std::vector<Ladder>& parts) {
  const auto ends = [](const Ladder& words) {
    return std::pair(spell(words.front(), {}).text, spell(words.back(), {}).text);
  };
  return std::all_of(parts.begin(), parts.end(),
                     [&](const Ladder& words) { return ends(words) == ends(parts.front()); });
}

}  // namespace

std::string_view without_label(std::string_view text) {
  text = trim(text);
  const std::size_t end = find_any(text, ":=\n");
  const std::string label = lowered(trim(text.substr(0, end)));
  const bool is_label =
      end != kNowhere && is_one_of(label, {"output", "expected", "expected output", "answer",
                                           "result", "length", "ladders", "输出"});
  return is_label ? trim(text.substr(end + 1)) : text;
}

std::optional<std::vector<Ladder>> ladders_in(Input input, Several several) {
  const std::string plain = without_markup(input.text);
  input.text = plain;
  if (auto nested = nested_ladders(input)) return nested;
  const std::vector<std::string_view> lines = pieces(plain, "\r\n");
  const bool are_named = std::count_if(lines.begin(), lines.end(), has_name) > 1;
  const Top top = are_named ? Top() : top_of_ladder(input);
  const std::string_view body = without_label(input.text.substr(top.size));
  std::vector<Ladder> parts;
  // What `solve` writes as CSV has a whole ladder in one cell of each row.
  if (const auto column = find_column("ladder", top.header, 0)) {
    CellTable table = separated_table(body, top, input);
    table.for_each_row(table.header, [&](const Cells& row, std::string_view) {
      if (*column < row.size() && !row[*column].empty()) parts.push_back(rungs_in(row[*column]));
    });
    return parts;
  }
  if (top.header.size() < 2 && input.given.column.empty())
    parts = ladders_by_layout(body, are_named);
  if (parts.size() > 1 && (several == Several::always || are_named || ends_agree(parts)))
    return parts;
  Ladder all = parts.empty() ? ladder_below(top, input) : Ladder();
  for (const Ladder& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all.empty() ? std::nullopt : std::optional(std::vector(1, all));
}

}  // namespace detail

std::vector<Ladder> split_ladders(std::string_view text, Several several) {
  return detail::ladders_in({text, "the ladders"}, several).value_or(std::vector<Ladder>());
}

std::vector<Ladder> split_ladders(const Source& source, Several several) {
  const detail::SourceData& data = detail::Access::impl(source);
  if (!data.words.empty()) return {Ladder(data.words.begin(), data.words.end())};
  return detail::ladders_in({detail::text_of(data), data.name, data.options}, several)
      .value_or(std::vector<Ladder>());
}

}  // namespace wordladder
