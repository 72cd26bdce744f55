#include "recipe.hpp"

#include <utf8proc.h>

#include <fstream>
#include <sstream>

#include "text/ascii.hpp"
#include "text/encoding.hpp"
#include "text/spelling.hpp"
#include "text/utf8.hpp"

namespace wordladder::maker {
namespace {

// Digits and superscripts are not letters. Combining marks are, since some scripts write vowels
// with them.
bool is_letter(std::int32_t c) {
  if (c == detail::kInvalidCodePoint) return false;
  const std::string_view category = utf8proc_category_string(c);
  return detail::is_one_of(category, {"Lu", "Ll", "Lo", "Mn", "Mc"});
}

}  // namespace

Recipe::Recipe(const std::vector<std::string>& keys_and_values) {
  for (const std::string& pair : keys_and_values) {
    const std::size_t equals = pair.find('=');
    if (equals == std::string::npos) throw Error(pair + " is not KEY=VALUE.");
    values_[pair.substr(0, equals)] = pair.substr(equals + 1);
  }
  folding_.ignore_accents = (*this)["DROP_ACCENTS"] == "TRUE";
  folding_.keep_letters = LetterSet((*this)["KEEP_LETTERS"]);
}

std::string Recipe::operator[](const std::string& key) const {
  const auto found = values_.find(key);
  return found == values_.end() ? "" : found->second;
}

// The sources are composed, so each character can be folded by itself, and only once.
std::string Recipe::typed(std::string_view entry, bool keep_case) const {
  std::string word;
  while (!entry.empty()) {
    if (detail::is_lower(entry.front())) {
      word += entry.front();
      entry.remove_prefix(1);
      continue;
    }
    const std::int32_t c = detail::take_code_point(entry);
    const auto [known, is_new] = typed_characters_.try_emplace({c, keep_case});
    if (is_new && is_letter(c)) {
      Folding folding = folding_;
      folding.keep_case = keep_case;
      detail::append_code_point(known->second, c);
      known->second = detail::spell(known->second, folding).text;
    }
    if (known->second.empty()) return {};
    word += known->second;
  }
  return word;
}

std::string Recipe::data_file(const std::string& name) const {
  std::string text;
  for_each_line(name, [&](const auto& fields) { text += detail::joined(fields, " ") + "\n"; });
  return text;
}

void Recipe::for_each_line(
    const std::string& name,
    const std::function<void(const std::vector<std::string>&)>& visit) const {
  const std::filesystem::path path = std::filesystem::path((*this)["LABELS"]) / name;
  if (!exists(path)) return;
  const std::string text = content_of(path);
  detail::for_each_piece(text, "\n", [&](std::string_view line) {
    if (line.starts_with('#')) return;
    const auto fields = detail::pieces(line, " \t");
    try {
      visit({fields.begin(), fields.end()});
    } catch (const Error& error) {
      throw Error(detail::place(path.string(), detail::line_at(text, line.data() - text.data())) +
                  ": " + error.what());
    }
  });
}

std::string content_of(const std::filesystem::path& path, std::string_view otherwise) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw Error("cannot read " + path.string());
  std::ostringstream stream;
  stream << file.rdbuf();
  std::string content = std::move(stream).str();
  if (detail::is_utf8(content)) return content;
  std::string text;
  detail::Transcoder(std::string(otherwise), path.string())
      .convert(content, true, [&](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace wordladder::maker
