// Finds the list in a JSON file, in a program, or in a pasted exercise.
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
    if (child.kind == Literal::bare)
      own = list.kind == Literal::array && !has_any(child.source, "([\"") ? Likelihood::unquoted
                                                                          : Likelihood::none;
    return (best = std::max(best, own)) != Likelihood::words;
  });
  return best;
}

// Whether a bracket after `before` starts a literal, rather than an index, a call or a block.
bool starts_literal(const Token& before, const Token& bracket) {
  if (bracket.is("(")) return before.is("=") || before.is("(");
  return (bracket.is("[") && bracket.starts_line) ||
         before.is({"=", "(", ",", ":", "!", "default", "return", "of"});
}

std::vector<Candidate> find_lists(const Input& input) {
  std::vector<Candidate> found;
  std::string_view label;   // `words` in `const words: string[] = new Set(`
  bool annotating = false;  // Between that colon and the equals sign.
  bool assigning = false;   // After the sign.
  Token before;
  for (Lexer lexer(input.text); lexer.token.kind != Token::end;) {
    Lexer start = lexer;
    const Token token = lexer.advance();
    const bool stands_out = assigning || token.starts_line || before.is(":");
    const auto offer = [&](const Literal& list, Likelihood likelihood, const Token& next) {
      const bool ends = next.kind == Token::end || next.starts_line || has(";,).a", next.text[0]);
      if (!assigning || label.starts_with("__"))
        likelihood = std::min(likelihood, Likelihood::unassigned);
      found.push_back({list,
                       assigning || before.is(":") ? std::string(label)
                                                   : "list" + std::to_string(found.size() + 1),
                       likelihood, stands_out && ends});
    };
    if (token.kind == Token::string &&
        is_one_of(lexer.token.text.substr(0, 5), {".spli", ".stri", ".trim"}))
      offer({Literal::string, token.text}, Likelihood::words, lexer.token);
    try {
      if (token.kind == Token::open && starts_literal(before, token)) {
        const Literal list = take_container(start, input);
        const Likelihood likelihood = likelihood_of(list, input);
        // Names are words only in the last statement of an exercise, where no code leads up to
        // them.
        const std::string_view above = input.text.substr(0, input.offset_of(token.text));
        if (likelihood > Likelihood::unquoted) {
          offer(list, likelihood, (lexer = start).token);
        } else if (before.is("=") && !token.is("(") &&
                   (start.advance().kind == Token::end || start.token.kind == Token::end)) {
          const bool is_program =
              has_any(above, "[{(/") || has(above, "const ") || has(above, "import ");
          if (!has_any(above, "[{")) offer(list, is_program ? Likelihood::none : likelihood, {});
        }
      }
    } catch (const Unbalanced&) {
      // Other code need not be understood.
      if (stands_out && !token.is("(") &&
          (lexer.token.kind == Token::string || lexer.token.kind == Token::open ||
           (before.is("=") && token.is("{"))))
        throw;
    }
    if (token.kind == Token::name && !token.is("+") && !annotating && !assigning)
      label = token.text;
    annotating = (annotating || token.is(":")) && !lexer.token.starts_line && !token.is({"=", ";"});
    assigning = token.is({"=", "default", "return"}) ||
                (assigning && !token.is({";", ",", "in", "of", "=>"}) &&
                 (token.is("(") || !lexer.token.starts_line));
    before = token;
  }
  return found;
}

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
    return named || share(find_lists(head), std::mem_fn(&Candidate::stands_out)) > 0;
  } catch (const Unbalanced&) {
    return true;  // The list runs on.
  }
}

std::string read_code(const Input& input, Collector& collector) {
  if (const auto json = take_json(input)) return read_literal(*json, true, input, collector);

  const std::vector<Candidate> lists = find_lists(input);
  const auto is_asked_for = [&](auto& list) {
    return is_heading_named(list.name, input.given.column);
  };
  const bool by_name = share(lists, is_asked_for) > 0;
  std::pair<Likelihood, std::size_t> best;  // And its size.
  for (const Candidate& list : lists)
    best = std::max(best, {list.likelihood, list.list.source.size()});
  std::vector<Literal> chosen;
  std::vector<std::string> names;
  for (const Candidate& list : lists) {
    // An object of words may stand beside a shorter array of something else.
    const bool is_rival =
        (list.likelihood == best.first && best.first != Likelihood::none) ||
        (list.likelihood == Likelihood::object && list.list.source.size() > 2 * best.second);
    if (by_name ? is_asked_for(list) : is_rival) {
      chosen.push_back(list.list);
      if (names.empty() || names.back() != list.name) names.push_back(list.name);
    } else if (!by_name && list.likelihood >= Likelihood::unassigned) {
      collector.drop("not the program's list", list.list.source, list.list.source);
    }
  }
  if (names.size() > 1 && input.given.column != "all") throw several_lists(names, input);
  Input inner = input;
  if (by_name || names.size() > 1) inner.given.column.clear();
  for (const Literal& list : chosen)
    read_literal(list, best.first == Likelihood::unquoted, inner, collector);
  return "array from a program";
}

}  // namespace wordladder::detail
