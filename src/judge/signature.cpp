#include "judge/signature.hpp"

#include "exercise/reading.hpp"
#include "judge/list_type.hpp"
#include "read/literals.hpp"

namespace wordladder::detail {
namespace {

using enum SourceLanguage;

struct Definition {
  FunctionSignature signature;
  std::size_t depth = 0;  // Python's is the indentation.
};

struct Parameter {
  std::string_view name;
  std::string_view text;
  bool has_default = false;
};

// Reads from the opening bracket to the closing one. `self` is left out.
std::vector<Parameter> take_parameters(Lexer& lexer, SourceLanguage language) {
  const bool type_comes_first = language == cpp || language == java;
  std::vector<Parameter> parameters(1);
  lexer.advance();
  for (int depth = 0; lexer.token.kind != Token::end;) {
    const Token token = lexer.advance();
    depth += token.kind == Token::open || token.is("<") ? 1 : 0;
    depth -= token.kind == Token::close || token.is(">") ? 1 : 0;
    if (depth < 0) break;
    if (depth == 0 && token.is(",")) {
      parameters.emplace_back();
      continue;
    }
    Parameter& last = parameters.back();
    last.text = through(last.text.empty() ? token.text.data() : last.text.data(), token.text);
    last.has_default |= token.is("=") || (token.is("*") && language == python);
    if (token.kind == Token::name && !last.has_default && (type_comes_first || last.name.empty()))
      last.name = token.text;
  }
  std::erase_if(parameters, [&](const Parameter& parameter) {
    return parameter.name.empty() ||
           (language == python && is_one_of(parameter.name, {"self", "cls"}));
  });
  return parameters;
}

bool takes_three(const std::vector<Parameter>& parameters) {
  return parameters.size() == 3 || (parameters.size() > 3 && parameters[3].has_default);
}

// Walks over the source, and keeps track of the classes that it is in.
class DefinitionFinder {
 public:
  DefinitionFinder(std::string_view source, SourceLanguage language)
      : source_(source), language_(language), lexer_(source) {}

  std::vector<Definition> all() && {
    while (lexer_.token.kind != Token::end) {
      const Token token = lexer_.advance();
      language_ == python ? follow_indentation(token) : follow_braces(token);
      if (token.kind == Token::name) consider(token);
      if (token.kind == Token::name) last_name_ = token.text;
      before_ = token;
    }
    return std::move(found_);
  }

 private:
  struct Scope {
    std::string_view name;  // Empty for a function's body, or any other block.
    bool is_class = false;
  };

  void follow_indentation(const Token& token) {
    if (!token.starts_line || token.kind != Token::name) return;
    const std::string_view above = source_.substr(0, token.text.data() - source_.data());
    indentation_ = above.size() - (above.find_last_of("\r\n") + 1);
    if (indentation_ > 0) return;
    scopes_.clear();
    if (token.is("class")) scopes_.push_back({lexer_.token.text, true});
  }

  void follow_braces(const Token& token) {
    if (token.is({"class", "struct", "namespace"}) && lexer_.token.kind == Token::name)
      announced_ = {lexer_.token.text, !token.is("namespace")};
    // In JavaScript, `const solver = {` may have methods too.
    if (token.is("{") && before_.is("=") && language_ == javascript)
      announced_ = {last_name_, true};
    if (token.is("{")) scopes_.push_back(announced_);
    if (token.is("}") && !scopes_.empty()) scopes_.pop_back();
    if (token.is({"{", ";", "("})) announced_ = {};
  }

  void consider(const Token& token) {
    // A name such as `Solution.prototype.ladderLength` is one token.
    const std::size_t dot = token.text.rfind('.');
    const std::optional<Task> task = task_of_function(token.text.substr(dot + 1));
    if (!task) return;
    Lexer ahead = lexer_;
    if (language_ == javascript && ahead.token.is({"=", ":"})) {
      for (ahead.advance(); ahead.token.kind == Token::name;) ahead.advance();  // `function`
    }
    if (!ahead.token.is("(")) return;
    const std::vector<Parameter> parameters = take_parameters(ahead, language_);
    const bool has_body = language_ == python
                              ? before_.is("def")
                              : ahead.token.is({"{", "=>", "-", "const", "noexcept", "throws"});
    if (!has_body || !takes_three(parameters)) return;

    FunctionSignature signature{*task, std::string(token.text.substr(dot + 1))};
    for (const Scope& scope : scopes_) {
      if (scope.name.empty()) return;  // It is local to another function.
      add_owner(signature, scope);
    }
    if (dot != kNowhere)
      add_owner(signature,
                {token.text.substr(0, std::min(dot, token.text.find(".prototype."))), true});
    if (language_ == cpp && before_.is(":")) add_owner(signature, {last_name_, true});
    signature.list_name = parameters[2].name;
    signature.takes_set =
        asks_for_set(parameters[2].name, parameters[2].text, ahead, source_, language_);
    found_.push_back({signature, language_ == python ? indentation_ : scopes_.size()});
  }

  static void add_owner(FunctionSignature& signature, const Scope& scope) {
    signature.owners.emplace_back(scope.name);
    signature.is_method = scope.is_class;
  }

  std::string_view source_;
  SourceLanguage language_;
  Lexer lexer_;
  Token before_;
  std::string_view last_name_;
  std::vector<Scope> scopes_;
  Scope announced_;  // The scope that the next brace opens.
  std::size_t indentation_ = 0;
  std::vector<Definition> found_;
};

}  // namespace

std::optional<Task> task_of_function(std::string_view name) {
  std::string plain = lowered(name);
  std::erase(plain, '_');
  if (plain == "ladderlength") return Task::length;
  return plain == "findladders" ? std::optional(Task::ladders) : std::nullopt;
}

JudgeOptions settled_by(const FunctionSignature& signature, JudgeOptions options) {
  options.task = options.task.value_or(signature.task);
  options.require_listed = options.require_listed.value_or(rule_for_list(signature.list_name));
  return options;
}

std::string for_the_lexer(std::string_view source, SourceLanguage language) {
  // The lexer takes `-- ` and `#` for the comments of other languages, and `c+'` for a name.
  std::string text(source);
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text[at - 1] == '-' && text[at] == ' ') text[at] = '\t';
    if (has("+-", text[at - 1]) && text[at] == '\'') text[at - 1] = '%';
    if (text[at] == '#' && language == javascript && text[at + 1] != '!') text[at] = '_';
  }
  // An earlier attempt in C++ may be switched off like this.
  for (std::size_t at = 0; language == cpp && (at = text.find("#if 0", at)) != kNowhere;) {
    const std::size_t end = std::min(text.find("#e", at), text.size());  // `#else` or `#endif`
    for (; at < end; ++at) text[at] = is_line_break(text[at]) ? text[at] : ' ';
  }
  return text;
}

FunctionSignature find_signature(std::string_view source, SourceLanguage language,
                                 std::optional<Task> task, const std::string& name) {
  const std::string text = for_the_lexer(source, language);
  std::vector<Definition> found = DefinitionFinder(text, language).all();
  if (task)
    std::erase_if(found, [&](const Definition& each) { return each.signature.task != task; });
  if (found.empty()) {
    const std::string wanted = !task                  ? "ladderLength or findLadders"
                               : task == Task::length ? "ladderLength"
                                                      : "findLadders";
    throw Error(name + " has no function " + wanted +
                " that takes the start, the end and the words.\n"
                "For a program that reads its input, run: wordladder judge -- COMMAND");
  }
  // Where a language lets a name be defined again, the last definition counts.
  if (language == python || language == javascript) std::reverse(found.begin(), found.end());
  const auto rank = [](const Definition& each) {
    const std::vector<std::string>& owners = each.signature.owners;
    return std::pair(owners.empty() || owners.back() != "Solution", each.depth);
  };
  std::stable_sort(found.begin(), found.end(), [&](auto& a, auto& b) { return rank(a) < rank(b); });
  for (const Definition& other : found) {
    if (rank(other) != rank(found[0]) || other.signature.task == found[0].signature.task) continue;
    throw Error(Message() + name + " has both ladderLength and findLadders. Choose one with " +
                Setting{"task", "length"} + " or " + Setting{"task", "ladders"} + ".");
  }
  return found[0].signature;
}

}  // namespace wordladder::detail
