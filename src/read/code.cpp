// Finds the list in a JSON file, in a program, or in a pasted exercise.
#include <map>
#include <set>

#include "read/formats.hpp"
#include "read/literals.hpp"

namespace wordladder::detail {
namespace {

// How likely a literal is to be the list. The best kind that a program has is taken.
enum class Likelihood { none, unquoted, letters_or_numbers, unassigned, object, words };

struct Candidate {
  Literal list;  // A string, if the program splits it.
  std::string name;
  Likelihood likelihood;
  bool stands_out;  // It is a statement of its own, so the file is a program.
};

Likelihood likelihood_of(const Literal& list, const Input& input) {
  Likelihood best = Likelihood::none;
  all_children(list, input, [&](const Literal& child) {
    Likelihood own =
        child.is_container() ? likelihood_of(child, input) : Likelihood::letters_or_numbers;
    if (child.kind == Literal::string && code_points(child.text()) > 1) own = Likelihood::words;
    if (list.kind == Literal::object && (own != Likelihood::words || !child.is_container()))
      own = Likelihood::object;
    if (list.kind == Literal::array && own == Likelihood::object) own = Likelihood::words;
    if (child.kind == Literal::unquoted)
      own = list.kind == Literal::array && !has_any(child.source, "([\"") ? Likelihood::unquoted
                                                                          : Likelihood::none;
    return (best = std::max(best, own)) != Likelihood::words;
  });
  return best;
}

// Whether a bracket after `before` starts a literal, rather than an index, a call or a block.
bool starts_literal(const Token& before, const Token& bracket) {
  if (bracket.is("("))
    return before.is({"=", "(", "Array", "Array.of", "Arrays.asList", "List.of", "Set.of"});
  return (bracket.is("[") && bracket.starts_line) ||
         before.is({"=", "(", ",", ":", "!", "default", "return", "of"});
}

bool splits(std::string_view method) {
  return is_one_of(method.substr(0, 5), {".spli", ".stri", ".trim"});
}

// Walks through a program's tokens, knowing only whether it is within an assignment, and to what.
class ListFinder {
 public:
  explicit ListFinder(const Input& input) : input_(input), lexer_(input.text) {}

  std::vector<Candidate> find() && {
    while (lexer_.token.kind != Token::end) {
      const Lexer start = lexer_;
      token_ = lexer_.advance();
      if (token_.kind == Token::string) take_string();
      if (token_.kind == Token::name) take_name();
      if (token_.kind == Token::open && starts_literal(before_, token_)) take_bracket(start);
      follow_assignment();
    }
    return std::move(found_);
  }

 private:
  [[nodiscard]] bool stands_out() const {
    return assigning_ || token_.starts_line || before_.is(":");
  }

  void offer(const Literal& list, Likelihood likelihood, const Token& next = {}) {
    const bool ends = next.kind == Token::end || next.starts_line || has(";,).a", next.text[0]);
    const bool is_member = before_.is(":") && list.kind == Literal::string;
    if ((!assigning_ && !is_member) || label_.starts_with("__"))
      likelihood = std::min(likelihood, Likelihood::unassigned);
    std::string name =
        assigning_ ? std::string(label_) : "list" + std::to_string(found_.size() + 1);
    if (before_.is(":")) name = Literal{.key_source = key_}.key();
    if (assigning_ && !before_.is(":")) lists_[label_] = likelihood;
    found_.push_back({list, name, likelihood, stands_out() && ends});
  }

  void take_string() {
    if (splits(lexer_.token.text)) return offer({Literal::string, token_.text}, Likelihood::words);
    if (before_.is("=") && has_any(token_.text, " ,\r\n")) strings_[label_] = token_.text;
    if (before_.is("=") && !unpacking_) take_bare_tuple();
  }

  // Python's `words = "cold", "cord"`.
  void take_bare_tuple() {
    std::string_view tuple = token_.text;
    for (Lexer ahead = lexer_; ahead.advance().is(",") && ahead.token.kind == Token::string;) {
      tuple = through(tuple.data(), ahead.advance().text);
      lexer_ = ahead;
    }
    if (tuple.size() == token_.text.size()) return;
    offer({Literal::documents, tuple}, likelihood_of({Literal::documents, tuple}, input_));
    // A line of a glossary can look the same.
    found_.back().stands_out = 2 * tuple.size() > input_.text.size();
  }

  // `text.split()` and `words.push("cold")`, where the name is one that has been assigned.
  void take_name() {
    const std::string_view name = token_.text.substr(0, token_.text.find('.'));
    const std::string_view method = token_.text.substr(name.size());
    if (const auto string =
            splits(method) ? strings_.extract(name) : decltype(strings_)::node_type())
      offer({Literal::string, string.mapped()}, Likelihood::unassigned);
    if (is_one_of(method, {".push", ".append", ".add", ".extend", ".update"}) &&
        lexer_.token.is("(") && lists_.contains(name))
      take_addition(name, lexer_);
  }

  void take_addition(std::string_view name, Lexer inside) try {
    const Literal added = take_container(inside, input_);
    if (likelihood_of(added, input_) <= Likelihood::unquoted) return;
    // A list that starts empty is more often one of messages than of words.
    found_.push_back(
        {added, std::string(name), std::max(lists_[name], Likelihood::unassigned), false});
    lexer_ = inside;
  } catch (const Unbalanced&) {
    return;  // Other code need not be understood.
  }

  // `inside` is at the bracket.
  void take_bracket(Lexer inside) try {
    const Literal list = take_container(inside, input_);
    if (assigning_) lists_.try_emplace(label_);
    if (token_.is("(") && splits(inside.token.text)) {  // Strings joined over several lines.
      for (; lexer_.token.kind != Token::end && lexer_.token.text.data() < inside.token.text.data();
           lexer_.advance()) {
        if (lexer_.token.kind == Token::string)
          offer({Literal::string, lexer_.token.text}, Likelihood::words);
      }
    } else if (const Likelihood likelihood = likelihood_of(list, input_);
               likelihood > Likelihood::unquoted) {
      offer(list, likelihood, (lexer_ = inside).token);
    } else if (before_.is("=") && !token_.is("(") && is_only_list(list)) {
      // Names are words only in an exercise, where no code leads up to them.
      const std::string_view above = input_.text.substr(0, input_.offset_of(list.source));
      const bool is_program = has_any(above, "(/") || has(above, "const ") || has(above, "import ");
      offer(list, is_program ? Likelihood::none : likelihood);
    }
  } catch (const Unbalanced&) {
    // Other code need not be understood.
    if (stands_out() && !token_.is("(") &&
        (lexer_.token.kind == Token::string || lexer_.token.kind == Token::open ||
         (before_.is("=") && token_.is("{"))))
      throw;
  }

  [[nodiscard]] bool is_only_list(const Literal& list) const {
    const std::size_t at = input_.offset_of(list.source);
    if (find_any(input_.text, "[{") < at) return false;
    Lexer rest(input_.text.substr(at + list.source.size()));
    while (rest.token.kind != Token::end) {
      if (rest.advance().is("=") && rest.token.kind == Token::open) return false;
    }
    return true;
  }

  void follow_assignment() {
    if (token_.kind == Token::name && !token_.is("+") && !annotating_ && !assigning_)
      label_ = token_.text;
    if (token_.is(":")) key_ = before_.text;
    const bool line_ends = lexer_.token.starts_line;
    unpacking_ = (unpacking_ || (token_.is(",") && !assigning_ && !annotating_)) && !line_ends;
    annotating_ = (annotating_ || token_.is(":")) && !line_ends && !token_.is({"=", ";"});
    assigning_ =
        token_.is({"=", "default", "return"}) ||
        (assigning_ && !token_.is({";", ",", "in", "of", "=>"}) && (token_.is("(") || !line_ends));
    before_ = token_;
  }

  const Input& input_;
  Lexer lexer_;  // At the token after `token_`.
  Token before_;
  Token token_;
  std::string_view label_;   // `words` in `const words: string[] = new Set(`
  std::string_view key_;     // What stood before the last colon.
  bool annotating_ = false;  // Between that colon and the equals sign.
  bool assigning_ = false;   // After the sign.
  bool unpacking_ = false;   // In `start, end = …`
  std::map<std::string_view, std::string_view> strings_;  // By the name they were assigned to.
  std::map<std::string_view, Likelihood> lists_;          // Likewise.
  std::vector<Candidate> found_;
};

}  // namespace

bool is_code(const Input& input) {
  const bool named = input.named({"js", "mjs", "cjs", "jsx", "ts", "mts", "tsx", "py"});
  const Input head{input.text.substr(0, named ? kNowhere : 1 << 14)};
  if (!has(head.text, '[') && !has(head.text, '{') && !has(head.text, '=')) return false;
  if (const Token first = Lexer(head.text).token; first.is({"[", "{"})) {
    // `[Animals]` above a list is a title.
    RowCursor cursor(input.text.substr(input.offset_of(first.text)));
    return cursor.next() &&
           (!trim(cursor.row).ends_with(']') || has_any(cursor.row.substr(1), "\"',[") ||
            trim(cursor.rest).empty() || trim(cursor.rest).starts_with('['));
  }
  try {
    return named || share(ListFinder(head).find(), std::mem_fn(&Candidate::stands_out)) > 0;
  } catch (const Unbalanced&) {
    return true;  // The list runs on.
  }
}

std::string read_code(const Input& input, Collector& collector) {
  if (const auto json = take_json(input)) return read_literal(*json, true, input, collector);

  const std::vector<Candidate> lists = ListFinder(input).find();
  const auto is_asked_for = [&](auto& list) {
    return is_heading_named(list.name, input.given.column);
  };
  const bool by_name = share(lists, is_asked_for) > 0;
  std::pair<Likelihood, std::size_t> best;  // And its size.
  for (const Candidate& list : lists)
    best = std::max(best, {list.likelihood, list.list.source.size()});
  std::vector<Literal> chosen;
  std::vector<std::string> names;
  std::set<std::string_view> seen;
  for (const Candidate& list : lists) {
    // An object of words may stand beside a shorter array of something else.
    const bool is_rival =
        (list.likelihood == best.first && best.first != Likelihood::none) ||
        (list.likelihood == Likelihood::object && list.list.source.size() > 2 * best.second);
    if (by_name ? is_asked_for(list) : is_rival) {
      chosen.push_back(list.list);
      if (seen.insert(list.name).second) names.push_back(list.name);
    } else if (!by_name && list.likelihood >= Likelihood::unassigned) {
      collector.drop("not the program's list", list.list.source, list.list.source);
    }
  }
  if (chosen.empty() && !collector.excluding())
    throw Error(input.name + " has no words: it is a program that writes out no list of them.\n" +
                "Have it print its list, and read that.");
  if (names.size() > 1 && input.given.column != "all") throw several_lists(names, input);
  Input inner = input;
  if (by_name || names.size() > 1) inner.given.column.clear();
  for (const Literal& list : chosen)
    read_literal(list, best.first == Likelihood::unquoted, inner, collector);
  return "array from a program";
}

}  // namespace wordladder::detail
