// Reads an exercise as it is pasted from a judge's page, its test box or a student's program.
#include "wordladder/problem.hpp"

#include "access.hpp"
#include "read/literals.hpp"
#include "read/rows.hpp"

namespace wordladder {
namespace detail {
namespace {

enum Role : std::size_t { kFromWord, kToWord, kWordList, kNoRole };

// In lower case and without underscores. The first of each is the usual one.
constexpr std::array<std::string_view, 3> kRoleNames{
    " beginword startword startgene start begin source from ",
    " endword targetword endgene end target to ",
    " wordlist bank genebank dict dictionary worddict words wordset arr list "};

// `self.end_word` is one token.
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
  return Literal{token.kind == Token::string ? Literal::string : Literal::bare, token.text}.text();
}

class ProblemReader {
 public:
  explicit ProblemReader(const Input& input) : input_(input) {}

  Problem read() && {
    for (Lexer lexer(input_.text); lexer.token.kind != Token::end;) {
      const Token name = lexer.advance();
      if (is_word(name) && role_of(plain_name(name)) != kNoRole) take_named(name, lexer);
    }
    if (std::all_of(found_.begin(), found_.end(), [](auto& part) { return part.text.empty(); }))
      take_bare();
    for (const auto& [role, what] :
         {std::pair(kFromWord, "first word, such as beginWord = \"hit\""),
          {kToWord, "last word, such as endWord = \"cog\""},
          {kWordList, "list, such as wordList = [\"hot\", \"dot\"]"}}) {
      if (found_[role].text.empty())
        throw Error(input_.name + " is not a whole exercise: it has no " + what + ".");
    }
    return std::move(problem_);
  }

 private:
  // Where a part was given, and how surely it is one. A program may also have `start = time`.
  struct Part {
    std::string_view text;
    int certainty = -1;
  };

  // Returns whether this is the part to keep.
  bool claim(Role role, const Part& part, bool is_the_same) {
    Part& known = found_[role];
    if (part.certainty == known.certainty && !is_the_same) {
      throw Error(input_.at(part.text) + ": a second exercise starts here, after the one on line " +
                  std::to_string(input_.at(known.text).line) + ". Keep one of them.");
    }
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
    const std::string plain = plain_name(name);
    if (role_of(plain) == kFromWord && take_unpacked(lexer)) return;
    Lexer value = lexer;
    while (value.token.is({"[", "]"})) value.advance();  // `arr[]`
    if (!value.token.is("{") && !value.advance().is({"=", ":"})) return;
    value = past_annotation(value);
    // A long name is less likely to be some other variable's, and so is a value that is written
    // out.
    int certainty = plain.size() > 6 || is_one_of(plain, {"bank", "dict"}) ? 1 : 0;
    if (role_of(plain) != kWordList) {
      certainty += value.token.kind == Token::string ? 2 : 0;
      if (is_word(value.token)) set_word(role_of(plain), value.token, certainty);
      return;
    }
    std::vector<std::string> words;
    if (skip_to_bracket(value)) {
      words = take_elements(value);
      lexer = value;
      certainty += words.empty() ? 0 : 4;
    } else {
      words = loose_words(value);
      if (words.size() < 2) return;
    }
    if (!claim(kWordList, {name.text, certainty}, words == problem_.words)) return;
    problem_.words = std::move(words);
    problem_.counts_steps = plain.ends_with("bank");
    problem_.require_listed = has(plain, "dict") ? RequireListed::none : RequireListed::to;
  }

  // Python's `beginWord, endWord = "hit", "cog"`, from its first comma.
  bool take_unpacked(Lexer& lexer) {
    Lexer ahead = lexer;
    std::array<Token, 6> tokens;
    for (Token& token : tokens) token = ahead.advance();
    const auto& [comma, name, equals, from, between, to] = tokens;
    if (!comma.is(",") || role_of(plain_name(name)) != kToWord || !equals.is("=") ||
        from.kind != Token::string || to.kind != Token::string)
      return false;
    set_word(kFromWord, from, 3);
    set_word(kToWord, to, 3);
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
    for (bool goes_on = true; goes_on || !ahead.token.starts_line;) {
      const Lexer bracket = ahead;
      const Token token = ahead.advance();
      if (token.is({";", ")", ",", ""})) break;
      goes_on = token.is("(");
      if (token.kind != Token::open || (goes_on && ahead.token.kind != Token::string)) continue;
      if (Lexer beyond = ahead; beyond.advance().is("]") && beyond.token.is({"{", "string"}))
        continue;
      lexer = bracket;
      return true;
    }
    return false;
  }

  // Up to an empty line or the next name. Code, which has other signs, has none.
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
    all_children(take_container(lexer, input_), input_, [&](const Literal& word) {
      if (word.is_container() || is_one_of(word.source, {"...", "…", "null", "None"}))
        throw Error(input_.at(word.source) + ": the list has " + in_quotes(word.source) +
                    " where a word should be.");
      words.push_back(checked(word.text(), word.source));
      return true;
    });
    return words;
  }

  // Two words and then the list, perhaps as the arguments of a call.
  void take_bare() {
    Lexer lexer(input_.text);
    // So may they be the three elements of an array.
    if (lexer.token.is("[") && has(input_.text.substr(input_.offset_of(lexer.token.text) + 1), '['))
      lexer.advance();
    std::vector<Token> words;
    while (lexer.token.kind != Token::end && !lexer.token.is({"[", "{"})) {
      const Token token = lexer.advance();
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
    throw Error(input_.name + " is not an exercise. It needs beginWord, endWord and wordList or " +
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

  const Input& input_;
  Problem problem_;
  std::array<Part, 3> found_;
};

}  // namespace
}  // namespace detail

Dictionary Problem::dictionary(Folding folding) const {
  return Dictionary::from_words(words, {.folding = folding, .keep_punctuation = true});
}

Problem read_problem(const Source& source) {
  const detail::SourceData& data = detail::Access::impl(source);
  const std::string text = detail::without_markup(detail::text_of(data).view);
  if (detail::trim(text).empty()) throw Error(data.name + " is empty.");
  return detail::ProblemReader({text, data.name}).read();
}

}  // namespace wordladder
