#include "read/literals.hpp"

#include <charconv>

#include "read/rows.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

bool is_curly_quote(std::string_view text) {
  return text[0] == '\xE2' && is_one_of(text.substr(0, 3), {"“", "”", "‘", "’"});
}

// The size of Python's `r` or `u` before a string.
std::size_t prefix_size(std::string_view text) {
  return text.size() > 1 && has("rubfRU", text[0]) && has("\"'", text[1]) ? 1 : 0;
}

std::string_view opening_quote(std::string_view text) {
  if (is_curly_quote(text)) return text.substr(0, 3);
  if (!has("\"'`", text[0])) return {};
  return text.substr(0, text.size() > 2 && text[1] == text[0] && text[2] == text[0] ? 3 : 1);
}

// Takes what follows a backslash. An unknown escape is the character itself.
std::int32_t take_escape(std::string_view& text) {
  const char letter = text[0];
  const bool braced = text.starts_with("u{");
  const std::size_t size = letter == 'x' ? 2 : (letter == 'u' && !braced ? 4 : 8);
  const std::string_view digits = text.substr(braced ? 2 : 1, size);
  std::uint32_t value = 0;
  const auto [end, error] =
      std::from_chars(digits.data(), digits.data() + digits.size(), value, 16);
  if (has("xuU", letter) && error == std::errc() && value <= 0x10FFFF) {
    text.remove_prefix(std::min(text.size(), static_cast<std::size_t>(end - text.data()) + braced));
    return static_cast<std::int32_t>(value);
  }
  const std::size_t control = std::string_view("btnvfr").find(letter);
  const std::int32_t itself = take_code_point(text);
  return control == kNowhere ? itself : '\b' + static_cast<std::int32_t>(control);
}

std::string unescaped(std::string_view source) {
  if (source.empty() || opening_quote(source.substr(prefix_size(source))).empty())
    return std::string(source);
  const bool raw = to_lower(source[0]) == 'r';
  source.remove_prefix(prefix_size(source));
  const std::size_t quote = opening_quote(source).size();
  source = source.substr(quote, source.size() - 2 * quote);
  std::string text;
  for (std::size_t at = 0;
       !raw && (at = source.find('\\')) != kNowhere && at + 1 < source.size();) {
    text += source.substr(0, at);
    source.remove_prefix(at + 1);
    std::int32_t c = take_escape(source);
    if (c >> 10 == 0xD800 >> 10 && source.starts_with("\\u")) {  // Half of a UTF-16 pair.
      source.remove_prefix(1);
      c = 0x10000 + ((c & 0x3FF) << 10 | (take_escape(source) & 0x3FF));
    }
    append_code_point(text, c >> 11 == 0xD800 >> 11 ? 0xFFFD : c);
  }
  return text.append(source);
}

Unbalanced invalid_at(const Token& token, const Input& input) {
  return Unbalanced(input.at(token.text) +
                    (token.kind == Token::end
                         ? ": the JSON ends too soon. The file may have been cut short."
                         : ": the JSON is not valid near " + in_quotes(token.text) + "."));
}

// Reads up to the next comma, colon or closing bracket.
Literal take_value(Lexer& lexer, const Input& input, bool by_commas) {
  const char* const start = lexer.token.text.data();
  Literal value;
  std::string_view split;
  for (Token token; (token = lexer.token).kind != Token::end && token.kind != Token::close &&
                    !token.is({",", ":", "=>"});) {
    const bool is_first = token.text.data() == start;
    const bool is_whole = value.kind != Literal::unquoted;
    // A comma may have been left out.
    if (!is_first && token.kind != Token::sign && !token.is({"(", "as", "const"}) &&
        (token.starts_line || (is_whole ? token.kind == Token::string || token.is("{")
                                        : !by_commas && token.kind != Token::open)))
      break;
    if (token.kind == Token::open) {
      // `new Set([…])` and the like stand for what they are given.
      Lexer inside = lexer;
      value = take_container(lexer, input);
      if (!is_first) value = {Literal::unquoted, through(start, value.source)};
      if (!is_first && inside.advance().is("(") && inside.token.kind == Token::open)
        value = take_container(inside, input);
    } else if (lexer.advance(); !is_whole || !token.is({"as", "const"})) {
      value = {Literal::unquoted, through(start, token.text)};
      if (is_first && token.kind == Token::string) value.kind = Literal::string;
      if (value.kind == Literal::string && splits(lexer.token.text)) split = token.text;
      if (is_first && is_number(token.text)) value.kind = Literal::number;
      if (is_first && token.is({"true", "false", "null", "True", "False", "None"}))
        value.kind = Literal::constant;
    }
  }
  return split.empty() ? value : Literal{Literal::split, split};
}

}  // namespace

void Lexer::skip_space() {
  for (token.starts_line = token.text.empty(); !rest_.empty();) {
    if (!is_space(rest_[0]) && !has("#/`-\xC2", rest_[0])) return;
    std::size_t size = is_space(rest_[0]) ? 1 : (rest_.starts_with("\u00A0") ? 2 : 0);
    // The fence around what was copied from a chat is like a comment.
    if (rest_[0] == '#' || rest_.starts_with("//") || rest_.starts_with("-- ") ||
        rest_.starts_with("```"))
      size = rest_.find_first_of("\r\n");
    if (rest_.starts_with("/*")) size = std::min(rest_.find("*/", 2), rest_.size()) + 2;
    if (size == 0) return;
    token.starts_line |= is_line_break(rest_[0]);
    rest_.remove_prefix(std::min(size, rest_.size()));
  }
}

// The size of the string or regular expression that comes next; 0 if there is none, or it is not
// closed.
std::size_t Lexer::string_size() const {
  const std::size_t prefix = prefix_size(rest_);
  std::string_view quote = opening_quote(rest_.substr(prefix));
  const bool expects_value =
      token.kind == Token::sign || token.kind == Token::open || token.is("return");
  if (rest_[0] == '/' && expects_value) quote = "/";
  if (quote.empty()) return 0;
  const bool curly = is_curly_quote(quote);
  const bool spans_lines = quote[0] == '`' || (quote.size() == 3 && !curly);
  for (std::size_t at = prefix + quote.size(); at < rest_.size(); at += rest_[at] == '\\' ? 2 : 1) {
    if (is_line_break(rest_[at]) && !spans_lines) break;
    if (rest_[at] != quote[0]) continue;
    const std::string_view mark = rest_.substr(at, quote.size());
    if (curly ? is_one_of(mark, {"“", "”"}) || (quote == "‘" && mark == "’")
              : is_one_of(mark, {quote}))
      return at + quote.size();
  }
  return 0;
}

Token Lexer::advance() {
  const Token left = token;
  skip_space();
  std::size_t size = rest_.empty() ? 0 : string_size();
  token.kind = size > 0 && rest_[0] != '/' ? Token::string : Token::sign;
  if (size == 0) {
    // An apostrophe within a word, as in an exercise's prose, starts no string.
    const auto in_name = [&](char c) {
      return is_alnum(c) || !is_ascii(c) || has("_$.+-", c) || (c == '\'' && size > 0);
    };
    while (size < rest_.size() && in_name(rest_[size])) ++size;
    if (size > 0) token.kind = Token::name;
    if (rest_.empty()) token.kind = Token::end;
  }
  if (size == 0 && !rest_.empty()) {
    size = has("=!<>", rest_[0]) && (rest_.substr(1, 1) == "=" || rest_.starts_with("=>")) ? 2 : 1;
    if (has("[{(", rest_[0])) token.kind = Token::open;
    if (has("]})", rest_[0])) token.kind = Token::close;
  }
  token.text = rest_.substr(0, size);
  rest_.remove_prefix(size);
  return left;
}

std::string Literal::text() const {
  return kind == string || kind == split ? unescaped(source)
                                         : std::string(is_container() ? "" : source);
}

std::string Literal::key() const { return unescaped(key_source); }

std::string without_markup(std::string_view text) {
  std::string plain;
  for (RowCursor cursor(text); cursor.next(); plain += '\n') {
    std::string_view line = trim(cursor.row).starts_with("```") ? "" : cursor.row;
    for (std::size_t at = 0; (at = line.find("\x1B[")) != kNowhere;) {
      const std::size_t end = line.find_first_not_of("0123456789;", at + 2);
      if (end == kNowhere || line[end] != 'm') break;
      plain += line.substr(0, at);
      line.remove_prefix(end + 1);
    }
    plain += line;
  }
  plain.resize(plain.find_last_not_of('\n') + 1);
  for (const auto& [mark, meant] : {std::pair<std::string_view, char>{"`", ' '},
                                    {"**", ' '},
                                    {"\uFEFF", ' '},
                                    {"\u00A0", ' '},
                                    {"\u200B", ' '},
                                    {"，", ','},
                                    {"：", ':'}}) {
    for (auto at = plain.find(mark); at != kNowhere; at = plain.find(mark, at))
      plain.replace(at, mark.size(), mark.size(), ' ')[at] = meant;
  }
  return plain;
}

Literal take_container(Lexer& lexer, const Input& input) {
  Literal container{Literal::array, lexer.token.text};
  std::string closers;
  do {
    const Token token = lexer.advance();
    // PHP, Perl and Ruby have an arrow where JSON has a colon.
    if (closers.size() == 1 && token.kind == Token::string && lexer.token.is("=>"))
      container.kind = Literal::object;
    if (token.kind == Token::open) closers += "]})"[std::string_view("[{(").find(token.text)];
    if (token.is(":") && closers.size() == 1 && closers[0] == '}') container.kind = Literal::object;
    if (closers.size() > kMaxJsonDepth)
      throw Unbalanced(input.at(token.text) + ": the JSON is nested past the limit of 64.");
    if (token.kind == Token::end || (token.kind == Token::close && token.text[0] != closers.back()))
      throw invalid_at(token, input);
    if (token.kind == Token::close) closers.pop_back();
    container.source = through(container.source.data(), token.text);
  } while (!closers.empty());
  return container;
}

bool starts_like_json(std::string_view text) {
  const std::string_view row = trim(first_row(text));
  const bool is_title = row.ends_with(']') && has_letter(row) && !has_any(row.substr(1), "\"',[{");
  return row.starts_with('{') || (row.starts_with('[') && !is_title && !has(row, "]("));
}

Literal take_json(const Input& input) {
  Lexer lexer(input.text);
  if (!lexer.token.is({"[", "{"})) throw invalid_at(lexer.token, input);
  Literal all = take_container(lexer, input);
  for (; lexer.token.is({"[", "{"}); take_container(lexer, input))
    all = {Literal::documents, input.text};
  while (lexer.token.is({";", ",", ")"})) lexer.advance();
  if (lexer.token.kind != Token::end) throw invalid_at(lexer.token, input);
  return all;
}

std::optional<Literal> member_of(const Literal& object, std::string_view key, const Input& input) {
  std::optional<Literal> found;
  all_children(object, input, [&](const Literal& member) {
    if (member.key() == key) found = member;
    return !found;
  });
  return found;
}

bool all_children(const Literal& container, const Input& input,
                  const std::function<bool(const Literal&)>& visit) {
  const bool by_commas = has(container.source, ',');
  Lexer lexer(container.source);
  if (container.kind != Literal::documents) lexer.advance();
  while (lexer.token.kind != Token::close && lexer.token.kind != Token::end) {
    Literal child = take_value(lexer, input, by_commas);
    if (const Literal key = child; lexer.token.is({":", "=>"})) {
      const std::string_view colon = lexer.advance().text;
      child = take_value(lexer, input, true);
      if (child.source.empty()) child.source = colon.substr(colon.size());
      child.key_source = key.source;
      if (container.kind != Literal::object || key.is_container())
        child = {Literal::unquoted, colon};
    }
    if (lexer.token.is(",")) lexer.advance();
    if (child.source.data() != nullptr && !visit(child)) return false;
  }
  return true;
}

}  // namespace wordladder::detail
