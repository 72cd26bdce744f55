// Reads several ladders as people paste them, or an exercise's answer.
#include <charconv>

#include "base/access.hpp"
#include "read/literals.hpp"
#include "read/rows.hpp"
#include "wordladder/game.hpp"
#include "wordladder/problem.hpp"
#include "words/moves.hpp"

namespace wordladder {
namespace detail {
namespace {

// `Output:` as a judge shows it, and `ladders =` as a program has it.
std::string_view without_label(std::string_view text) {
  text = trim(text);
  const std::size_t end = find_any(text, ":=\n");
  const std::string label = lowered(trim(text.substr(0, end)));
  const bool is_label =
      end != kNowhere && is_one_of(label, {"output", "expected", "expected output", "answer",
                                           "result", "length", "ladders", "输出"});
  return is_label ? trim(text.substr(end + 1)) : text;
}

std::optional<Literal> member_of(const Literal& object, std::string_view key, const Input& input) {
  std::optional<Literal> found;
  all_children(object, input, [&](const Literal& member) {
    if (member.key() == key) found = member;
    return !found;
  });
  return found;
}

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

// What `solve` writes as CSV.
std::optional<std::vector<Ladder>> tabled_ladders(std::string_view text) {
  RowCursor cursor(text, kSeparators);
  const std::size_t at = cursor.next() ? find_any(cursor.row, kSeparators) : kNowhere;
  if (at == kNowhere) return std::nullopt;
  const std::string_view separator = cursor.row.substr(at, 1);
  const Cells header = cells_of(lowered(cursor.row), separator);
  const std::size_t column = std::find(header.begin(), header.end(), "ladder") - header.begin();
  if (column == header.size() || header[0] != "from") return std::nullopt;
  std::vector<Ladder> ladders;
  while (cursor.next()) {
    const Cells cells = cells_of(cursor.row, separator);
    if (column < cells.size() && !cells[column].empty())
      ladders.push_back(split_ladder(cells[column]));
  }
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
    if (Ladder words = split_ladder(each); !words.empty()) ladders.push_back(std::move(words));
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

bool follows(const std::string& word, const std::string& next) {
  return is_move(spell(word, {}), spell(next, {}), Moves::all());
}

bool is_chain(const Ladder& words) {
  return words.size() > 1 &&
         std::adjacent_find(words.begin(), words.end(), std::not_fn(follows)) == words.end();
}

bool ends_agree(const std::vector<Ladder>& parts) {
  const auto ends = [](const Ladder& words) {
    return std::pair(spell(words.front(), {}).text, spell(words.back(), {}).text);
  };
  return std::all_of(parts.begin(), parts.end(),
                     [&](const Ladder& words) { return ends(words) == ends(parts.front()); });
}

// Empty if the text has no ladder, and does not say that there are none. `whole` is the text as
// one.
std::optional<std::vector<Ladder>> ladders_in(std::string_view text, const std::string& name,
                                              Several several,
                                              const std::function<Ladder()>& whole) {
  const std::string plain = without_markup(text);
  if (auto nested = nested_ladders({plain, name})) return nested;
  if (auto tabled = tabled_ladders(plain)) return tabled;
  const std::vector<std::string_view> lines = pieces(plain, "\r\n");
  const bool are_named = std::count_if(lines.begin(), lines.end(), has_name) > 1;
  std::vector<Ladder> parts = ladders_by_layout(without_label(plain), are_named);
  const bool are_several =
      parts.size() > 1 && (several == Several::always || are_named || ends_agree(parts));
  Ladder all;
  for (const Ladder& part : parts) all.insert(all.end(), part.begin(), part.end());
  // A first line that is a ladder is no header, even if it has `word` in it.
  if (parts.size() < 2 || !is_chain(parts[0])) {
    const Ladder one = whole();
    if (one.empty()) return std::nullopt;
    const bool is_table = one.size() < all.size();  // It has other cells beside its words.
    if (parts.empty() || is_table || (!are_several && one.size() == all.size()))
      return std::vector(1, one);
  }
  return are_several ? parts : std::vector(1, all);
}

// A number by itself, or the length in what `solve --length` writes as JSON.
std::optional<std::int64_t> length_in(const Input& input) {
  // A judge goes on to give its own answer, or to explain it.
  std::string_view answer = without_label(input.text);
  answer = trim(answer.substr(0, std::min(answer.find("Explanation"), answer.find("\nExpected"))));
  // A program may print a sentence that ends with it.
  if (!has_any(answer, "\n{")) answer.remove_prefix(answer.rfind(':') + 1);
  if (Lexer lexer(answer); lexer.token.is("{") && has(answer, "\"ladders\":[]"))
    answer = member_of(take_container(lexer, input), "length", input).value_or(Literal()).source;
  std::vector<std::string_view> words;
  for (RowCursor cursor(answer); cursor.next();) {
    if (!is_comment(cursor.row))
      for_each_piece(without_comment(cursor.row), " ", [&](auto word) { words.push_back(word); });
  }
  if (words.empty() || (words.size() > 1 && !words[1].starts_with("word"))) return std::nullopt;
  const std::string_view digits = without_quotes(words[0]);
  std::int64_t length = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), length);
  const bool is_whole =
      error == std::errc() && is_one_of(digits.substr(end - digits.data()), {"", ".", ".0"});
  return is_whole ? std::optional(length) : std::nullopt;
}

}  // namespace
}  // namespace detail

std::vector<Ladder> split_ladders(std::string_view text, Several several) {
  return detail::ladders_in(text, "the ladders", several, [&] { return split_ladder(text); })
      .value_or(std::vector<Ladder>());
}

std::vector<Ladder> split_ladders(const Source& source, Several several) {
  const detail::SourceData& data = detail::Access::impl(source);
  return detail::ladders_in(detail::text_of(data).view, data.name, several,
                            [&] { return split_ladder(source); })
      .value_or(std::vector<Ladder>());
}

Answer read_answer(const Source& source) {
  const detail::SourceData& data = detail::Access::impl(source);
  const std::string text = detail::without_markup(detail::text_of(data).view);
  if (const auto length = detail::length_in({text, data.name})) return *length;
  const auto read = [&](Several several) {
    return detail::ladders_in(text, data.name, several, [&] { return split_ladder(source); });
  };
  const auto ladders = read(Several::if_ends_agree);
  if (!ladders || detail::without_label(text).empty()) return std::monostate();
  // Lines that do not make one ladder are graded one by one, which names each that is wrong.
  const bool is_broken = ladders->size() == 1 && !detail::is_chain(ladders->front());
  return is_broken ? read(Several::always).value_or(*ladders) : *ladders;
}

}  // namespace wordladder
