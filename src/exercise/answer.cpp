// Reads a student's answer to an exercise, as it is pasted or as her program printed it.
#include <charconv>

#include "base/access.hpp"
#include "exercise/reading.hpp"
#include "read/literals.hpp"
#include "read/pasted_ladder.hpp"

namespace wordladder {
namespace detail {
namespace {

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

Answer answer_in(const Input& input) {
  if (const auto length = length_in(input)) return *length;
  const auto ladders = ladders_in(input, Several::if_ends_agree);
  if (!ladders || without_label(input.text).empty()) return std::monostate();
  // Lines that do not make one ladder are graded one by one, which names each that is wrong.
  const bool is_broken = ladders->size() == 1 && !is_chain(ladders->front());
  return is_broken ? ladders_in(input, Several::always).value_or(*ladders) : *ladders;
}

}  // namespace detail

Answer read_answer(const Source& source) {
  const detail::SourceData& data = detail::Access::impl(source);
  const std::string text = detail::without_markup(detail::text_of(data));
  return detail::answer_in({text, data.name, data.options});
}

}  // namespace wordladder
