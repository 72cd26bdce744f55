// Reads several ladders as people paste them, or an exercise's answer.
#include <charconv>
#include <set>

#include "access.hpp"
#include "graph/moves.hpp"
#include "read/literals.hpp"
#include "read/rows.hpp"
#include "wordladder/game.hpp"
#include "wordladder/problem.hpp"

namespace wordladder {
namespace detail {
namespace {

// `Output:` as a judge shows it, and `ladders =` as a program has it.
std::string_view without_label(std::string_view text) {
  text = trim(text);
  const std::size_t end = find_any(text, ":=");
  const std::string label = lowered(trim(text.substr(0, end)));
  const bool is_label = end != kNowhere && is_one_of(label, {"output", "expected", "expected output", "answer", "result", "length", "ladders", "输出"});
  return is_label ? trim(text.substr(end + 1)) : text;
}

// Empty unless `text` is arrays in an array, or what `solve` writes as JSON.
std::optional<std::vector<Ladder>> nested_ladders(const Input& input) {
  Lexer lexer(without_label(input.text));
  if (!lexer.token.is({"[", "{"})) return std::nullopt;
  Lexer inside = lexer;
  inside.advance();
  if (inside.token.kind != Token::open && !inside.token.is({"]", "\"from\""})) return std::nullopt;
  Literal all = take_container(lexer, input);
  if (all.kind == Literal::object) {
    all_children(Literal(all), input, [&](const Literal& member) {
      if (member.key() == "ladders") all = member;
      return true;
    });
  }
  std::vector<Ladder> ladders;
  all_children(all, input, [&](const Literal& ladder) {
    if (ladder.kind != Literal::array)
      throw Error(input.at(ladder.source) + ": " + in_quotes(ladder.source) + " is not a ladder, which is an array of words.");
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

// Each line, or else each paragraph, if all have several words.
std::vector<Ladder> ladders_by_layout(std::string_view text) {
  std::vector<Ladder> lines;
  std::vector<std::string> paragraphs(1);
  for (RowCursor cursor(without_label(text)); cursor.next();) {
    if (is_blank(cursor.row)) paragraphs.emplace_back();
    (paragraphs.back() += cursor.row) += '\n';
    // A line such as `Ladder 2:` only introduces one.
    const std::size_t colon = cursor.row.find(':');
    const bool has_name = colon != kNowhere && is_one_of(lowered(trim(cursor.row).substr(0, 5)), {"ladde", "path ", "solut"});
    if (has_name) paragraphs.emplace_back(std::string(cursor.row.substr(colon + 1)) + '\n');
    if (has_name) paragraphs.end()[-2].resize(paragraphs.end()[-2].size() - cursor.row.size() - 1);
    if (Ladder words = split_ladder(cursor.row.substr(has_name ? colon + 1 : 0)); !words.empty())
      lines.push_back(std::move(words));
  }
  const auto is_one_word = [](const Ladder& words) { return words.size() == 1; };
  if (std::none_of(lines.begin(), lines.end(), is_one_word)) return lines;
  std::vector<Ladder> blocks;
  for (const std::string& paragraph : paragraphs) {
    if (Ladder words = split_ladder(paragraph); !words.empty()) blocks.push_back(std::move(words));
  }
  return std::none_of(blocks.begin(), blocks.end(), is_one_word) ? blocks : std::vector<Ladder>();
}

// A long ladder may be wrapped. Each part then follows from the last, and none comes back to a word.
bool are_one_ladder(const std::vector<Ladder>& parts) {
  std::set<std::string> first_words;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Spelling first = spell(parts[i].front(), {});
    if (!first_words.insert(first.text).second) return false;
    if (i > 0 && !is_move(spell(parts[i - 1].back(), {}), first, Moves::all())) return false;
  }
  return true;
}

// `whole` is the text as one ladder.
std::vector<Ladder> ladders_in(std::string_view text, const std::string& name, const std::function<Ladder()>& whole) {
  const std::string plain = without_markup(text);
  if (auto nested = nested_ladders({plain, name})) return *nested;
  std::vector<Ladder> parts = ladders_by_layout(plain);
  Ladder one = whole();
  std::size_t words = 0;
  for (const Ladder& part : parts) words += part.size();
  // A table has other cells beside its words.
  if (parts.empty() || one.size() < words || (one.size() == words && are_one_ladder(parts)))
    return one.empty() ? std::vector<Ladder>() : std::vector<Ladder>(1, one);
  return parts;
}

}  // namespace
}  // namespace detail

std::vector<Ladder> split_ladders(std::string_view text) {
  return detail::ladders_in(text, "the ladders", [&] { return split_ladder(text); });
}

std::vector<Ladder> split_ladders(const Source& source) {
  const detail::SourceData& data = detail::Access::impl(source);
  return detail::ladders_in(detail::text_of(data).view, data.name, [&] { return split_ladder(source); });
}

Answer read_answer(const Source& source) {
  const std::string text = detail::without_markup(detail::text_of(detail::Access::impl(source)).view);
  // A judge goes on to explain its answer.
  const std::string_view answer = detail::without_label(text).substr(0, detail::without_label(text).find("Explanation"));
  const auto words = detail::pieces(answer, " \r\n");
  if (words.size() == 1 || (words.size() > 1 && words[1].starts_with("word"))) {
    std::int64_t length = 0;
    const auto [end, error] = std::from_chars(words[0].data(), words[0].data() + words[0].size(), length);
    if (error == std::errc() && detail::is_one_of(words[0].substr(end - words[0].data()), {"", ".", ".0"})) return length;
  }
  return split_ladders(source);
}

}  // namespace wordladder
