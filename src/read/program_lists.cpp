#include "read/program_lists.hpp"

#include <map>

namespace wordladder::detail {
namespace {

// The quoted strings of a literal, other than those that are arguments or indexes.
struct Strings {
  explicit Strings(const Literal& literal) {
    std::size_t in_call = 0;
    Token before;
    for (Lexer lexer(literal.source); lexer.token.kind != Token::end; before = lexer.advance()) {
      const Token& token = lexer.token;
      if (token.kind == Token::open && (in_call > 0 || before.kind == Token::name)) ++in_call;
      if (token.kind == Token::close && in_call > 0) --in_call;
      if (token.kind != Token::string || in_call > 0) continue;
      has_word = has_word || spell(without_quotes(token.text), {}).size() > 1;
      if (++count > 2 && has_word) return;
    }
  }

  std::size_t count = 0;  // Counting may stop at three.
  bool has_word = false;  // An alphabet has only letters.
};

// Walks through a program's tokens, knowing only whether it is within an assignment, and to what.
class ListFinder {
 public:
  explicit ListFinder(const Input& input) : input_(input), lexer_(input.text) {}

  std::vector<ProgramList> find() && {
    for (; lexer_.token.kind != Token::end; before_ = token_) {
      const Lexer start = lexer_;
      token_ = lexer_.advance();
      if (token_.kind == Token::string) take_string();
      if (token_.kind == Token::name) take_name();
      if (token_.kind == Token::open && !take_bracket(start)) ++depth_;
      if (token_.kind == Token::close) --depth_;
      follow_assignment();
    }
    return std::move(lists_);
  }

 private:
  ProgramList& list_named(std::string_view name) {
    const auto [known, is_new] = numbers_.try_emplace(std::string(name), lists_.size());
    return is_new ? lists_.emplace_back(ProgramList{known->first}) : lists_[known->second];
  }

  void add(const Literal& part, Standing standing, std::string name = {}) {
    if (name.empty()) name = is_typing_ ? Literal{.key_source = key_}.key() : std::string(target_);
    if (target_.empty()) standing = std::min(standing, Standing::passing);
    ProgramList& list = list_named(name.empty() ? "list" + std::to_string(++unnamed_) : name);
    if (standing == Standing::bare_names && list.standing != standing) return;
    if (list.standing == Standing::bare_names && standing != list.standing) list.parts.clear();
    list.standing = std::max(list.standing, standing);
    list.parts.push_back(part);
    list.bytes += part.source.size();
  }

  void take_string() {
    const bool is_split = splits(lexer_.token.text);
    if (is_split && has_any(token_.text, " ,\r\n") && has_letter(token_.text))
      return add({Literal::split, token_.text}, Standing::assigned);
    if (target_.empty() || !before_.is("=")) return;
    if (is_element_) return add({Literal::documents, token_.text}, Standing::passing);
    strings_[target_] = token_.text;
    // Python needs no brackets: `words = "cold", "cord", "card"`.
    Literal tuple{Literal::documents, token_.text};
    for (Lexer ahead = lexer_; ahead.advance().is(",") && ahead.token.kind == Token::string;
         lexer_ = ahead)
      tuple.source = through(tuple.source.data(), ahead.advance().text);
    if (Strings(tuple).count > 2) add(tuple, Standing::assigned);
  }

  void take_name() {
    const std::string_view name = token_.text.substr(0, token_.text.rfind('.'));
    const std::string_view method = token_.text.substr(name.size());
    if (const auto string = strings_.find(name); splits(method) && string != strings_.end())
      add({Literal::split, strings_.extract(string).mapped()}, Standing::passing,
          std::string(name));
    const bool is_added =
        before_.is("+") || lexer_.token.is("+") || method == ".concat" || adds_next_;
    if (is_added && !target_.empty()) list_named(target_).includes.emplace_back(name);
    adds_next_ = method == ".concat";
  }

  // How many strings make the bracket that was just passed a list; 0 if it opens only code.
  [[nodiscard]] std::size_t strings_needed() const {
    Lexer ahead = lexer_;
    const Token first = ahead.advance();
    const bool is_quoted = first.kind == Token::string;
    // A block of statements starts with neither a value nor a key.
    if (token_.is("{"))
      return is_quoted || first.kind == Token::open ||
                     (!target_.empty() && ahead.token.is({":", ","}))
                 ? 1
                 : 0;
    if (!added_to().empty()) return is_quoted || first.kind == Token::open ? 1 : 0;
    // `open("words", "r")` and `counts["cold"]` are no lists, but `listOf("a", "b", "c")` is.
    const bool follows_name =
        before_.kind == Token::name && !before_.is({"return", "default", "+", "-"});
    if (follows_name || before_.kind == Token::close) return is_quoted ? 3 : 0;
    return token_.is("[") ? 1 : is_quoted || first.is("(") ? 2 : 0;
  }

  // The `words` of `words.push(`.
  [[nodiscard]] std::string_view added_to() const {
    const std::size_t dot = before_.text.rfind('.');
    const std::string method = dot == kNowhere ? "" : lowered(before_.text.substr(dot + 1));
    return is_one_of(method, {"push", "unshift", "append", "insert", "add", "extend", "update"})
               ? before_.text.substr(0, dot)
               : "";
  }

  // `inside` is at the bracket. Returns false if that opens no list.
  bool take_bracket(Lexer inside) {
    const std::size_t needed = strings_needed();
    if (needed == 0) return false;
    Literal list;
    try {
      list = take_container(inside, input_);
    } catch (const Unbalanced&) {
      if (needed == 1 && lexer_.token.kind == Token::string) throw;
      return false;  // Other code need not be understood.
    }
    const Strings strings(list);
    if (token_.is("(") && splits(inside.token.text)) {  // Strings are joined, and then split.
      for (Lexer part(list.source); part.token.kind != Token::end; part.advance()) {
        if (part.token.kind == Token::string)
          add({Literal::split, part.token.text}, Standing::assigned);
      }
    } else if (list.kind == Literal::object) {
      const bool has_run = lexer_.token.kind == Token::string || has_any(list.source, "[(");
      add(list, has_run && strings.has_word ? Standing::assigned : Standing::bare_keys);
    } else if (strings.count >= needed) {
      add(list, strings.has_word ? Standing::assigned : Standing::passing, std::string(added_to()));
    } else {
      if (needed == 1 && !target_.empty() && has_letter(list.source))
        add(list, Standing::bare_names);
      return false;
    }
    token_ = {Token::close, list.source.substr(list.source.size() - 1)};
    lexer_ = inside;
    return true;
  }

  void follow_assignment() {
    const Token& next = lexer_.token;
    if (token_.kind == Token::name && (!is_typing_ || token_.starts_line) &&
        !before_.is({"[", "<"}) && has_letter(token_.text))
      label_ = token_.text;
    if (token_.is(":")) key_ = before_.text;
    if (!token_.is("=")) is_element_ = token_.is("]") && all_digits(before_.text);
    is_typing_ = token_.is(":") || (is_typing_ && !next.starts_line && !token_.is({"=", ",", "{"}));
    const bool goes_on =
        !next.starts_line || token_.kind == Token::sign || token_.is("+") || next.is("{");
    if (token_.is({"=", "default", "return"}) || (token_.is("-") && before_.is("<"))) {
      target_ = label_;
      target_depth_ = depth_;
    } else if (token_.is({";", "=>", "function"}) || depth_ < target_depth_ ||
               (depth_ == target_depth_ && (token_.is(",") || !goes_on))) {
      target_ = {};
    }
  }

  const Input& input_;
  Lexer lexer_;  // At the token after `token_`.
  Token before_;
  Token token_;
  std::string_view label_;   // The last name that might be assigned to.
  std::string_view target_;  // That name, until its statement ends.
  std::string_view key_;     // What stood before the last colon.
  bool is_typing_ = false;   // Between that colon and an equals sign.
  bool is_element_ = false;  // After `words[0] =`.
  bool adds_next_ = false;
  int depth_ = 0;
  int target_depth_ = 0;
  int unnamed_ = 0;
  std::map<std::string_view, std::string_view> strings_;  // By the name that they were assigned to.
  std::map<std::string, std::size_t> numbers_;
  std::vector<ProgramList> lists_;
};

}  // namespace

std::vector<ProgramList> lists_in_program(const Input& input) { return ListFinder(input).find(); }

bool has_list_literal(std::string_view text) {
  bool is_assigned = false;
  Token before;
  for (Lexer lexer(text); lexer.token.kind != Token::end;) {
    const Token token = lexer.advance();
    const bool follows_equals = std::exchange(before, token).is("=");
    is_assigned = token.is("=") || (is_assigned && !token.starts_line);
    if (is_assigned && splits(token.text)) return true;
    // A table's cell may hold a list too.
    const bool is_cell = !token.starts_line && has("\t;|", token.text.data()[-1]);
    if (token.kind != Token::open || is_cell || (token.is("(") && !is_assigned)) continue;
    Lexer ahead = lexer;
    const Token first = ahead.advance();
    if (first.kind == Token::string && ahead.token.is({",", ":", "=>", "]", "}"})) return true;
    // `cold = [adj] not warm` is a definition.
    if (follows_equals && !token.is("(") &&
        (first.is({"[", "{", "]"}) || ahead.token.is({",", ":"})))
      return true;
  }
  return false;
}

}  // namespace wordladder::detail
