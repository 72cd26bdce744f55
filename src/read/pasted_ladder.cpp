// Reads a ladder as people paste it: with arrows, commas, line breaks or numbered steps.
#include <charconv>

#include "access.hpp"
#include "read/cells.hpp"
#include "read/source_data.hpp"
#include "read/text_stream.hpp"
#include "text/ascii.hpp"
#include "wordladder/game.hpp"

namespace wordladder {
namespace {

struct Token {
  std::string text;
  // If it is written like a step's number, as `3.` is. In a ladder of numbers it may be a word.
  std::optional<std::uint64_t> number;
};

void add_tokens(std::string_view text, std::vector<Token>& tokens) {
  std::string spaced(text);
  for (const std::string_view mark : {"-->", "->", "=>", "→", "⇒", "⟶", "➔", "➜", "➡\uFE0F", "➡",
                                      "↓", "»", "—", "–", "…", "“", "”", "\u00A0", "\uFEFF"}) {
    for (auto at = spaced.find(mark); at != std::string::npos; at = spaced.find(mark, at)) {
      spaced.replace(at, mark.size(), mark.size(), ' ');
    }
  }
  detail::for_each_piece(spaced, " \t,;>|/[](){}\"", [&](std::string_view piece) {
    const std::string_view word = piece.substr(0, piece.find_last_not_of(".!-=") + 1);
    if (word.empty()) return;
    Token& token = tokens.emplace_back(Token{std::string(detail::without_quotes(word))});
    if (piece.substr(word.size()) != "." || !detail::all_digits(word)) return;
    std::from_chars(word.data(), word.data() + word.size(), token.number.emplace(UINT64_MAX));
  });
}

std::vector<Token> tokens_of(std::string_view text) {
  std::vector<Token> tokens;
  for (std::string_view line : detail::pieces(text, "\r\n")) {
    if (detail::is_comment(line)) continue;
    line = detail::without_comment(line);
    // At the start of a line, `3)` and `3:` are like `3.`, and need no space after them.
    const std::string_view rest = detail::without_marker(line);
    const std::string_view marker = detail::trim(line.substr(0, line.size() - rest.size()));
    if (detail::has_any(marker, ".):"))
      add_tokens(std::string(marker.substr(0, marker.size() - 1)) + ".", tokens);
    add_tokens(rest, tokens);
  }
  return tokens;
}

// Among words without digits, any number before a word is a step's. Otherwise only those are that
// count up from 0 or 1, each with its own word: `11, 13, 17.` has three words.
std::vector<std::string> without_numbering(const std::vector<Token>& tokens) {
  const auto is_plain = [](const Token& token) { return !token.number; };
  const bool lettered = std::any_of(tokens.begin(), tokens.end(), is_plain) &&
                        std::none_of(tokens.begin(), tokens.end(), [](const Token& token) {
                          return !token.number && detail::has_any(token.text, "0123456789");
                        });
  std::vector<std::string> words;
  std::optional<std::uint64_t> last;
  bool word_due = false;
  for (auto token = tokens.begin(); token != tokens.end(); ++token) {
    const auto number = token->number;
    const bool followed = token + 1 != tokens.end();
    const bool counts_on =
        number && (last ? *number == *last || *number == *last + 1 : *number <= 1 && words.empty());
    word_due = lettered ? number && (followed || counts_on)
                        : counts_on && followed && !word_due && token[1].number != *number + 1;
    if (word_due) last = number;
    if (!word_due) words.push_back(token->text);
  }
  return words;
}

}  // namespace

std::vector<std::string> split_ladder(std::string_view text) {
  std::vector<std::string> words = without_numbering(tokens_of(text));
  // `cold-cord-card`, where hyphens are all there is.
  if (words.size() == 1 && detail::has(words[0], '-')) {
    const std::string whole = words[0];
    const auto parts = detail::pieces(whole, "-");
    words.assign(parts.begin(), parts.end());
  }
  return words;
}

std::vector<std::string> split_ladder(const Source& source) {
  const detail::SourceData& data = detail::Access::impl(source);
  if (data.kind != detail::SourceData::Kind::bytes) return data.words;
  return split_ladder(detail::whole_text(data.content.view, data.name));
}

}  // namespace wordladder
