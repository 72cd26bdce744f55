// Reads an exercise as it is pasted from a judge's page, its test box or a student's program.
#include "wordladder/problem.hpp"

#include "base/access.hpp"
#include "exercise/reading.hpp"
#include "read/literals.hpp"
#include "read/rows.hpp"

namespace wordladder {
namespace detail {
namespace {

// The names that exercises give to each role, in lower case and without underscores.
constexpr std::array<std::string_view, 3> kRoleNames{
    " beginword startword startgene start begin source src origin from s ",
    " endword targetword endgene end target goal stop dest dst to e t ",
    " wordlist bank genebank dict dictionary worddict words wordset arr list "};

// Turns `self.end_word`, which is one token, into `endword`.
std::string plain_name(const Token& token) {
  std::string name = lowered(without_quotes(token.text));
  name.erase(0, name.rfind('.') + 1);
  std::erase(name, '_');
  return name;
}

Role role_of(const std::string& name) {
  const auto* names = std::find_if(kRoleNames.begin(), kRoleNames.end(), [&](auto all) {
    return !name.empty() && has(all, " " + name + " ");
  });
  return static_cast<Role>(names - kRoleNames.begin());
}

bool is_word(const Token& token) {
  return token.kind == Token::string || (token.kind == Token::name && !token.is({"null", "None"}));
}

std::string word_of(const Token& token) {
  return Literal{token.kind == Token::string ? Literal::string : Literal::unquoted, token.text}
      .text();
}

constexpr std::array<std::pair<Role, const char*>, 3> kExamples{
    {{kFromWord, "first word, such as beginWord = \"hit\""},
     {kToWord, "last word, such as endWord = \"cog\""},
     {kWordList, "list, such as wordList = [\"hot\", \"dot\"]"}}};

// The exercise about genes has only such words, and its test box does not name its values.
bool is_gene(std::string_view word) {
  return word.size() == 8 && word.find_first_not_of("ACGT") == kNowhere;
}

class ProblemReader {
 public:
  ProblemReader(std::string_view text, const Input& input) : text_(text), input_(input) {}

  const std::vector<NamedValue>& take_named_values() {
    for (Lexer lexer(text_); lexer.token.kind != Token::end;) {
      const Token name = lexer.advance();
      refuse_change(name, lexer);
      name_ = name.text;
      if (is_word(name) && role_of(plain_name(name)) != kNoRole) take_named(name, lexer);
    }
    return values_;
  }

  Problem read() && {
    if (take_named_values().empty()) take_bare();
    for (const auto& [role, what] : kExamples) {
      const Part& part = found_[role];
      if (part.text.empty())
        throw Error(subject() + " is not a whole exercise: it writes out no " + what + ".");
      if (part.rival.empty()) continue;
      throw Error(input_.at(part.rival) +
                  ": a second exercise starts here, after the one on line " +
                  std::to_string(input_.at(part.text).line) +
                  (is_alone() ? ". Keep one of them." : ", which is not whole."));
    }
    return std::move(problem_);
  }

 private:
  // Where a part of the exercise was found, and how sure that is. A program may also have `start =
  // time`, which is no part.
  struct Part {
    std::string_view text;
    int certainty = -1;
    std::string_view rival;  // Where another was given just as surely.
  };

  [[nodiscard]] bool is_alone() const { return text_.size() == input_.text.size(); }
  [[nodiscard]] Message subject() const {
    return is_alone() ? Message() + input_.name : input_.at(text_) + ": this";
  }

  // Returns whether this is the part to keep.
  bool claim(Role role, const Part& part, bool is_the_same) {
    values_.push_back({role, name_, part.certainty >= 2});
    Part& known = found_[role];
    if (part.certainty == known.certainty && !is_the_same && known.rival.empty())
      known.rival = part.text;
    if (part.certainty <= known.certainty) return false;
    known = part;
    return true;
  }

  void set_word(Role role, const Token& token, int certainty) {
    std::string& own = role == kFromWord ? problem_.from : problem_.to;
    if (claim(role, {token.text, certainty}, own == word_of(token)))
      own = checked(word_of(token), token.text);
  }

  void take_named(const Token& name, Lexer& lexer) {
    // A comma may also end the value of the name before.
    if (name.starts_line && take_unpacked(name, lexer)) return;
    Lexer value = lexer;
    while (value.token.is({"[", "]"}) || all_digits(value.token.text)) value.advance();  // `arr[6]`
    const Token sign = value.token.is("{") ? value.token : value.advance();
    const bool is_made =
        sign.is("(") && value.token.kind == Token::string && role_of(plain_name(name)) != kWordList;
    if (!sign.is({"=", ":", "{"}) && !is_made) return;
    if (sign.is(":") && value.token.is("=")) value.advance();
    value = past_annotation(value);
    if (take_value(name, value)) lexer = value;
  }

  // Reads the value of `name`. Returns whether it has moved `value` past what it read.
  bool take_value(const Token& name, Lexer& value) {
    const std::string plain = plain_name(name);
    // A long name is less likely to be some other variable's, and so is a value that is written
    // out.
    int certainty = plain.size() > 6 || is_one_of(plain, {"bank", "dict"}) ? 1 : 0;
    if (role_of(plain) != kWordList) {
      const bool is_quoted = value.token.kind == Token::string;
      if (is_word(value.token))
        set_word(role_of(plain), value.token, certainty + (is_quoted ? 2 : 0));
      if (is_quoted) value.advance();
      return is_quoted;
    }
    std::vector<std::string> words;
    const bool in_brackets = skip_to_bracket(value);
    if (in_brackets) {
      words = take_elements(value);
      if (value.token.is({"+", "|"})) throw computed_list_error(value.token);
      certainty += words.empty() ? 0 : 4;
    } else if (Lexer after = value;
               after.advance().kind == Token::string && after.token.is(".split")) {
      for_each_piece(word_of(value.token), " ,\n",
                     [&](auto word) { words.push_back(checked(std::string(word), name.text)); });
      certainty += 4;
    } else {
      words = loose_words(value);
      if (words.size() < 2) return false;
    }
    if (claim(kWordList, {name.text, certainty}, words == problem_.words)) {
      problem_.words = std::move(words);
      problem_.counts_steps = plain.ends_with("bank");
      problem_.require_listed = rule_for_list(plain);
    }
    return in_brackets;
  }

  [[nodiscard]] Error computed_list_error(const Token& token) const {
    return Error(input_.at(token.text) + ": the list is changed by code here, near " +
                 in_quotes(token.text) + ". Write it out whole.");
  }

  // Refuses `words.append("cog")` and `words += ["cog"]`, which would leave the list incomplete. A
  // solution may change its list too, but not with a string literal.
  void refuse_change(const Token& token, Lexer ahead) const {
    const std::size_t dot = token.text.rfind('.');
    const bool is_call =
        dot != kNowhere && is_one_of(lowered(token.text.substr(dot + 1)),
                                     {"add", "append", "extend", "push", "push_back", "remove"});
    if (token.kind != Token::name || (!is_call && !ahead.token.is("+"))) return;
    if (role_of(plain_name({Token::name, token.text.substr(0, is_call ? dot : kNowhere)})) !=
        kWordList)
      return;
    while (ahead.token.is({"+", "=", "(", "["})) ahead.advance();
    if (ahead.token.kind == Token::string) throw computed_list_error(token);
  }

  // Reads Python's `beginWord, endWord = "hit", "cog"`, from its first comma.
  bool take_unpacked(const Token& first, Lexer& lexer) {
    Lexer ahead = lexer;
    std::vector<Token> names{first};
    for (; ahead.token.is(","); names.push_back(ahead.advance())) {
      ahead.advance();
      if (role_of(plain_name(ahead.token)) == kNoRole) return false;
    }
    if (names.size() == 1 || !ahead.token.is("=")) return false;
    for (const Token& name : names) {
      if (!ahead.advance().is({"=", ","})) return false;
      take_value(name, ahead);
    }
    lexer = ahead;
    return true;
  }

  // `wordList: string[] = […]` has its value after the equals sign, and `wordList: List[str]` none.
  static Lexer past_annotation(const Lexer& value) {
    if (!value.token.is({"str", "string", "String", "list", "List", "Set", "set", "Array", "Vec"}))
      return value;
    Lexer ahead = value;
    do {
      if (ahead.advance().is("=")) return ahead;
    } while (!ahead.token.starts_line && !ahead.token.is({",", ")", "(", ""}));
    return ahead.token.is("(") ? value : Lexer("");
  }

  // Passes any `new HashSet<>(Arrays.asList` or `new String[]`. Returns false, and stays, if the
  // statement has no list in brackets.
  static bool skip_to_bracket(Lexer& lexer) {
    Lexer ahead = lexer;
    for (Token before; before.is({"", "("}) || !ahead.token.starts_line || ahead.token.is("{");) {
      const Lexer bracket = ahead;
      const Token token = ahead.advance();
      if (token.is({";", ",", ""})) break;
      // After any other name, a bracket is an index or a call.
      const std::string maker = lowered(std::exchange(before, token).text);
      const bool is_literal = token.is("{") || maker.empty() || !is_alnum(maker.back()) ||
                              maker.ends_with("of") || is_one_of(maker, {"array", "arrays.aslist"});
      if (token.kind != Token::open || !is_literal ||
          (token.is("(") && ahead.token.kind != Token::string))
        continue;
      if (Lexer beyond = ahead; beyond.advance().is("]") && beyond.token.is("string"))
        continue;  // Go
      lexer = bracket;
      return true;
    }
    return false;
  }

  // Reads words without brackets, up to an empty line or the next name. It returns none if it meets
  // a sign that only code would have.
  [[nodiscard]] std::vector<std::string> loose_words(Lexer lexer) const {
    std::vector<std::string> words;
    while (lexer.token.kind != Token::end) {
      const Token token = lexer.advance();
      if (lexer.token.is({":", "="})) break;
      if (!is_word(token) && !token.is({",", ";", "*"})) return {};
      if (is_word(token) && !token.is("-")) words.push_back(checked(word_of(token), token.text));
      const std::string_view gap = through(token.text.data(), lexer.token.text);
      if (std::count(gap.begin(), gap.end(), '\n') > 1) break;
    }
    return words;
  }

  std::vector<std::string> take_elements(Lexer& lexer) const {
    std::vector<std::string> words;
    const Literal list = take_container(lexer, input_);
    const bool has_quotes = !all_children(
        list, input_, [](const Literal& word) { return word.kind != Literal::string; });
    all_children(list, input_, [&](const Literal& word) {
      const bool is_code =
          word.kind != Literal::string && (has_quotes || has_any(word.source, " (:\""));
      if (is_code || word.is_container() || is_one_of(word.source, {"...", "…", "null", "None"}))
        throw Error(input_.at(word.source) + ": the list has " + in_quotes(word.source) +
                    " where a word should be.");
      words.push_back(checked(word.text(), word.source));
      return true;
    });
    return words;
  }

  // Reads an exercise without names: two words and then the list, perhaps as the arguments of a
  // call.
  void take_bare() {
    Lexer lexer(text_);
    // The three values may also be the elements of an array.
    if (lexer.token.is("[") && has(text_.substr(lexer.token.text.data() - text_.data() + 1), '['))
      lexer.advance();
    std::vector<Token> words;
    while (lexer.token.kind != Token::end && !lexer.token.is({"[", "{"})) {
      const Token token = lexer.advance();
      if (lexer.token.is("=")) {
        throw Error(input_.at(token.text) + ": " + in_quotes(token.text) +
                    " does not say which part of an exercise it is. Call the parts beginWord, "
                    "endWord and wordList.");
      }
      if (is_word(token) && !lexer.token.is({"(", ":"})) words.push_back(token);
    }
    const auto is_quoted = [](const Token& token) { return token.kind == Token::string; };
    if (std::any_of(words.begin(), words.end(), is_quoted))
      std::erase_if(words, std::not_fn(is_quoted));
    const bool has_brackets = lexer.token.kind != Token::end;
    if (!has_brackets) refuse_other_than_three_lines(words);
    if (words.size() < 2) return;
    if (has_brackets && words.size() > 2) {
      throw Error(input_.at(words[0].text) + ": the list has " + counted(words.size(), "word") +
                  " before it. Keep the two ends alone, or name them beginWord and endWord.");
    }
    set_word(kFromWord, words[0], 0);
    set_word(kToWord, words[1], 0);
    found_[kWordList].text = words[1].text;
    problem_.counts_steps = is_gene(problem_.from) && is_gene(problem_.to);
    for (const Token& word : std::span(words).subspan(2))
      problem_.words.push_back(checked(word_of(word), word.text));
    if (has_brackets) problem_.words = take_elements(lexer);
    while (lexer.token.kind != Token::end) {
      if (const Token token = lexer.advance(); token.kind == Token::string && token.starts_line)
        claim(kFromWord, {token.text, 0}, false);
    }
  }

  // A plain word list or a page of prose must not pass for an exercise.
  void refuse_other_than_three_lines(const std::vector<Token>& words) const {
    if (words.size() > 2 && words[2].starts_line &&
        std::none_of(words.begin() + 3, words.end(), std::mem_fn(&Token::starts_line)))
      return;
    throw Error(subject() + " is not an exercise. It needs beginWord, endWord and wordList or " +
                "their like, or else three lines: the first word, the last word and the list.");
  }

  [[nodiscard]] std::string checked(std::string word, std::string_view place) const {
    try {
      spell_word(word, {});
    } catch (const Error& error) {
      throw Error(input_.at(place) + ": " + error.message());
    }
    return word;
  }

  std::string_view text_;
  const Input& input_;
  Problem problem_;
  std::array<Part, 3> found_;
  std::string_view name_;  // The one whose value is being read.
  std::vector<NamedValue> values_;
};

}  // namespace

std::vector<NamedValue> named_values_in(const Input& input) {
  return ProblemReader(input.text, input).take_named_values();
}

Problem problem_in(std::string_view part, const Input& input) {
  if (trim(part).empty()) throw Error(input.name + " is empty.");
  return ProblemReader(part, input).read();
}

RequireListed rule_for_list(std::string_view name) {
  return has(lowered(name), "dict") ? RequireListed::none : RequireListed::to;
}

}  // namespace detail

Dictionary Problem::dictionary(Folding folding) const {
  return Dictionary::from_words(words, {.folding = folding, .keep_punctuation = true});
}

Problem read_problem(const Source& source) {
  const detail::SourceData& data = detail::Access::impl(source);
  const std::string text = detail::without_markup(detail::text_of(data));
  return detail::problem_in(text, {text, data.name});
}

}  // namespace wordladder
