// Cuts a file of several exercises, or of their answers, into pieces for the readers of one.
#include <bitset>

#include "base/access.hpp"
#include "exercise/reading.hpp"
#include "read/literals.hpp"
#include "read/pasted_ladder.hpp"

namespace wordladder {
namespace detail {
namespace {

using Pieces = std::vector<std::string_view>;

// An exercise ends where the next value comes after its three. If only the first is whole, the rest
// is taken for talk about it.
Pieces cut_at_names(std::string_view text, const std::vector<NamedValue>& values) {
  const bool has_quotes = std::any_of(values.begin(), values.end(), [](const NamedValue& value) {
    return value.role == kFromWord && value.is_written_out;
  });
  Pieces exercises{text};
  std::bitset<kNoRole> seen;
  for (const NamedValue& value : values) {
    const bool is_data = value.is_written_out || !has_quotes;
    if (is_data && seen.all()) {
      const std::string_view rest = exercises.back();
      exercises.back() = rest.substr(0, value.name.data() - rest.data());
      exercises.push_back(rest.substr(exercises.back().size()));
      seen.reset();
    }
    if (is_data || value.role == kWordList) seen.set(value.role);  // A list may be empty.
  }
  return exercises.size() == 2 && !seen.all() ? Pieces{text} : exercises;
}

// Without names, an exercise runs from its two ends to the close of its list. Other brackets, such
// as those of an expected answer, belong to none.
Pieces cut_after_lists(const Input& input) {
  const Token::Kind word_kind =
      has_any(input.text, "\"'") || has(input.text, "“") ? Token::string : Token::name;
  Pieces exercises;
  Pieces ends;
  Lexer lexer(input.text);
  while (lexer.token.kind != Token::end) {
    if (ends.size() > 1 && lexer.token.is({"[", "{"})) {
      exercises.push_back(through(ends[0].data(), take_container(lexer, input).source));
      ends.clear();
      continue;
    }
    const Token token = lexer.advance();
    if (token.kind == word_kind && !lexer.token.is({"(", ":"})) ends.push_back(token.text);
    if (token.is({"]", "}"})) ends.clear();
  }
  if (ends.size() > 1 && exercises.size() > 1)
    exercises.push_back(through(ends[0].data(), ends.back()));
  return exercises;
}

Pieces cut_into_threes(const Input& input) {
  Pieces lines;
  for (RowCursor cursor(input.text); cursor.next();) {
    const std::string_view line = trim(cursor.row);
    if (!is_blank(line) && !is_comment(line) && !line.ends_with(':')) lines.push_back(line);
  }
  // Many judges' files start with the number of cases.
  if (lines.size() % 3 == 1 && lines[0] == std::to_string(lines.size() / 3))
    lines.erase(lines.begin());
  const auto has_several = [](std::string_view line) {
    return has_any(trim(without_comment(line)), " \t,");
  };
  // A plain word list must not pass for exercises.
  if (lines.size() < 6 || std::none_of(lines.begin(), lines.end(), has_several)) return {};
  Pieces exercises;
  for (std::size_t at = 0; at < lines.size(); at += 3) {
    if (at + 3 > lines.size() || has_several(lines[at]) || has_several(lines[at + 1])) {
      if (at == 0) return {};
      throw Error(input.at(lines[at]) +
                  ": this case is not three lines: the first word, the last word and the list.");
    }
    exercises.push_back(through(lines[at].data(), lines[at + 2]));
  }
  return exercises;
}

// The elements of `[5, 0]` or `[[["a", "b"]], []]`. One set of ladders gives none.
Pieces answers_in_array(const Input& input) {
  Lexer lexer(input.text);
  if (!lexer.token.is("[")) return {};
  const Literal array = take_container(lexer, input);
  Pieces answers;
  const bool are_answers = all_children(array, input, [&](const Literal& element) {
    Lexer inside(answers.emplace_back(element.source));
    return element.kind == Literal::number ||
           (inside.advance().is("[") && inside.token.is({"[", "]"}));
  });
  return are_answers && lexer.token.kind == Token::end ? answers : Pieces();
}

bool starts_a_set(std::string_view text) {
  Lexer lexer(text);
  const Token first = lexer.advance();
  return first.is("{") || (first.is("[") && lexer.token.is({"[", "]"}));
}

// Drops a label such as `Case #1:` or `1.`, and any comment.
std::string_view answer_on(std::string_view line) {
  if (line.empty() || is_comment(line)) return {};
  if (!is_digit(line[0]) && !has("[{", line[0])) line.remove_prefix(line.find(':') + 1);
  return trim(bare(trim(line)));
}

// An answer is a number, a set in brackets, or a run of lines with a ladder each. A blank line or a
// heading ends a run. With `by_ends`, so does a ladder that has other ends.
Pieces answers_in_lines(const Input& input, bool by_ends) {
  Pieces answers;
  std::optional<std::pair<std::string, std::string>> run_ends;
  for (RowCursor cursor(input.text); cursor.next();) {
    const std::string_view line = answer_on(trim(cursor.row));
    const Pieces numbers = pieces(line, " \t,;");
    const std::string_view rest = line.empty() ? line : input.text.substr(input.offset_of(line));
    const auto ends_before = std::exchange(run_ends, std::nullopt);
    if (std::all_of(numbers.begin(), numbers.end(), is_number)) {
      answers.insert(answers.end(), numbers.begin(), numbers.end());
    } else if (Lexer lexer(rest); starts_a_set(rest)) {
      answers.push_back(take_container(lexer, input).source);
      cursor.rest = rest.substr(answers.back().size());
    } else if (const Ladder words = rungs_in(line); !words.empty()) {
      run_ends = {lowered(words.front()), lowered(words.back())};
      if (!ends_before || (by_ends && ends_before != run_ends)) answers.push_back(line);
      answers.back() = through(answers.back().data(), line);
    }
  }
  return answers;
}

}  // namespace
}  // namespace detail

std::vector<Problem> read_problems(const Source& source) {
  const detail::SourceData& data = detail::Access::impl(source);
  const std::string text = detail::without_markup(detail::text_of(data));
  const detail::Input input{text, data.name};
  const std::vector<detail::NamedValue> values = detail::named_values_in(input);
  const detail::Pieces parts = !values.empty()               ? detail::cut_at_names(text, values)
                               : detail::has_any(text, "[{") ? detail::cut_after_lists(input)
                                                             : detail::cut_into_threes(input);
  if (parts.size() < 2) return {detail::problem_in(text, input)};
  std::vector<Problem> problems;
  problems.reserve(parts.size());
  for (const std::string_view part : parts) problems.push_back(detail::problem_in(part, input));
  // A page may show its one example twice.
  if (!values.empty() && std::equal(problems.begin() + 1, problems.end(), problems.begin()))
    problems.resize(1);
  return problems;
}

std::vector<Answer> read_answers(const Source& source, std::size_t count) {
  if (count == 1) return {read_answer(source)};
  const detail::SourceData& data = detail::Access::impl(source);
  const std::string text = detail::without_markup(detail::text_of(data));
  detail::Input input{text, data.name, data.options};
  detail::Pieces parts = detail::answers_in_array(input);
  if (parts.empty()) {
    parts = detail::answers_in_lines(input, false);
    if (parts.size() < count) parts = detail::answers_in_lines(input, true);
  }
  if (parts.size() != count) {
    throw Error(data.name + " has " + detail::counted(parts.size(), "answer") + " for " +
                detail::counted(count, "case") +
                ". Write 0 for no ladder, and put a blank line between sets of ladders.");
  }
  std::vector<Answer> answers;
  const char* counted_to = text.data();
  for (const std::string_view part : parts) {
    input.lines_above += std::count(std::exchange(counted_to, part.data()), part.data(), '\n');
    input.text = part;
    answers.push_back(detail::answer_in(input));
  }
  return answers;
}

}  // namespace wordladder
