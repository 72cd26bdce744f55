// Finds the lists in a program of any language, or in a pasted exercise. A list is a run of quoted
// strings in brackets, or a string that the program splits. The program is not run.
#include <map>
#include <set>

#include "read/literals.hpp"

namespace wordladder::detail {
namespace {

// Only lists of the best standing that a program has are read without being named.
enum class Standing { bare_names, bare_keys, passing, assigned };

// All that a program gives one name.
struct ProgramList {
  std::string name;
  Standing standing = Standing::bare_names;
  std::vector<Literal> parts;
  std::vector<std::string> includes;  // The names of lists that are spread into it, or added.
  std::size_t bytes = 0;
};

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

  // `inside` is at the bracket. Returns false if that opens no list.
  bool take_bracket(Lexer inside) {
    const std::size_t dot = before_.text.rfind('.');
    const bool is_addition =
        dot != kNowhere && is_one_of(lowered(before_.text.substr(dot + 1)),
                                     {"push", "append", "add", "extend", "update"});
    Lexer ahead = lexer_;
    const Token first = ahead.advance();
    const bool starts_well = first.kind == Token::string || first.kind == Token::open;
    const bool is_call =
        !token_.is("{") &&
        (before_.kind == Token::close ||
         (before_.kind == Token::name && !before_.is({"return", "default", "+", "-", "in", "of"})));
    // A block of statements starts otherwise, and a call of `Set([…])` leaves it to what is inside.
    if (token_.is("{") ? !starts_well && !(!target_.empty() && ahead.token.is({":", ","}))
                       : (is_call || token_.is("(")) &&
                             !(first.kind == Token::string || (is_addition && starts_well) ||
                               (!is_call && first.is("("))))
      return false;
    Literal list;
    try {
      list = take_container(inside, input_);
    } catch (const Unbalanced&) {
      if (starts_well && !is_call && !token_.is("(")) throw;
      return false;  // Other code need not be understood.
    }
    const Strings strings(list);
    if (token_.is("(") && splits(inside.token.text)) {
      for (Lexer part(list.source); part.token.kind != Token::end; part.advance()) {
        if (part.token.kind == Token::string)
          add({Literal::split, part.token.text}, Standing::assigned);
      }
    } else if (is_addition && strings.count > 0) {
      add(list, Standing::passing, std::string(before_.text.substr(0, dot)));
    } else if (list.kind == Literal::object) {
      const bool has_run = first.kind == Token::string || has_any(list.source, "[(");
      add(list, has_run && strings.has_word ? Standing::assigned : Standing::bare_keys);
    } else if (strings.count >= (is_call          ? 3U
                                 : token_.is("(") ? 2U
                                                  : 1U) &&
               !(token_.is("(") && splits(ahead.token.text))) {
      add(list, strings.has_word ? Standing::assigned : Standing::passing);
    } else {
      if (!is_call && !token_.is("(") && !target_.empty() && strings.count == 0 &&
          has_letter(list.source))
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
  bool adds_next_ = false;
  int depth_ = 0;
  int target_depth_ = 0;
  int unnamed_ = 0;
  std::map<std::string_view, std::string_view> strings_;  // By the name that they were assigned to.
  std::map<std::string, std::size_t> numbers_;
  std::vector<ProgramList> lists_;
};

// The lists that have to be chosen among, longest first. One of lesser standing is among them if it
// is the longest of all.
std::vector<const ProgramList*> rivals_in(const std::vector<ProgramList>& lists) {
  std::vector<const ProgramList*> rivals;
  Standing best = Standing::bare_keys;
  for (const ProgramList& list : lists) {
    if (list.standing != Standing::bare_names) rivals.push_back(&list);
    best = std::max(best, list.standing);
  }
  std::stable_sort(rivals.begin(), rivals.end(),
                   [](auto* a, auto* b) { return a->bytes > b->bytes; });
  const auto is_lesser = [&](const ProgramList* list) { return list->standing < best; };
  if (!rivals.empty())
    rivals.erase(std::remove_if(rivals.begin() + 1, rivals.end(), is_lesser), rivals.end());
  return rivals;
}

Error no_list(const std::vector<ProgramList>& lists, const Input& input) {
  const Message none =
      place(input.name, 0) + " has no words: it is a program with no list of quoted strings.\n";
  for (const ProgramList& list : lists) {
    if (!list.parts.empty())
      return Error(none + "If " + in_quotes(list.parts[0].source) + " is a list of words, use " +
                   Setting{"column", printable(list.name)} + ".");
  }
  return Error(none + "Have it print its list, and read that.");
}

}  // namespace

bool has_list_literal(std::string_view text) {
  Token before;
  bool is_assigned = false;
  for (Lexer lexer(text); lexer.token.kind != Token::end;) {
    const Token token = lexer.advance();
    is_assigned = token.is("=") || (is_assigned && !token.starts_line);
    Lexer ahead = lexer;
    const Token first = ahead.advance();
    // A table's cell may hold a list too.
    const bool is_in_cell =
        !token.starts_line && token.text.data() > text.data() && has("\t;|", token.text.data()[-1]);
    if (token.kind == Token::open && !is_in_cell && (is_assigned || !token.is("(")) &&
        ((first.kind == Token::string && ahead.token.is({",", ":", "=>", "]", "}"})) ||
         (before.is("=") && !token.is("(") &&
          (first.kind == Token::open || first.is("]") || ahead.token.is({",", ":"})))))
      return true;
    if (is_assigned && splits(token.text)) return true;
    before = token;
  }
  return false;
}

void find_tables_in_program(const Input& input, ListSearch search) {
  const std::vector<ProgramList> lists = ListFinder(input).find();
  std::map<std::string, const ProgramList*, std::less<>> by_name;
  std::vector<const ProgramList*> chosen;
  for (const ProgramList& list : lists) {
    if (!list.parts.empty() || !list.includes.empty()) by_name[list.name] = &list;
    if (by_name.contains(list.name) && is_named(list.name, search.column)) chosen = {&list};
  }
  const bool is_by_name = !chosen.empty();
  if (!is_by_name) chosen = rivals_in(lists);
  if (chosen.empty()) throw no_list(lists, input);
  if (chosen.size() > 1 && search.column != "all" && !search.takes_all) {
    Cells names;
    for (const ProgramList* list : chosen) names.push_back(list->name);
    throw several_lists(names, input);
  }
  if (is_by_name || chosen.size() > 1) {
    search.column.clear();
    search.takes_all = true;
  }

  // A list's name within another list stands for its words: `[...answers, "cord"]`.
  std::set<const ProgramList*> seen(chosen.begin(), chosen.end());
  const auto include = [&](std::string_view name) {
    const auto found =
        by_name.find(name.substr(std::min(name.find_first_not_of(".*"), name.size())));
    if (found != by_name.end() && seen.insert(found->second).second)
      chosen.push_back(found->second);
    return found != by_name.end();
  };
  const auto leave_out = search.leave_out;
  search.leave_out = [&](std::string_view code) {
    if (!include(code)) leave_out(code);
  };
  for (std::size_t i = 0; i < chosen.size(); ++i) {  // NOLINT(*-loop-convert): it grows meanwhile
    const ProgramList& list = *chosen[i];
    search.takes_bare_names = is_by_name && i == 0 && list.standing == Standing::bare_names &&
                              !list.parts.empty() && !has_any(list.parts[0].source, ".*");
    for (const std::string& name : list.includes) include(name);
    for (const Literal& part : list.parts) find_tables(part, input, search);
  }
  for (const ProgramList& list : lists) {
    if (!is_by_name && list.standing != Standing::bare_names && !seen.contains(&list))
      leave_out(list.parts[0].source);
  }
}

}  // namespace wordladder::detail
