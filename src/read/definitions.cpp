#include "read/definitions.hpp"

#include <set>

#include "read/columns.hpp"
#include "read/row_shape.hpp"

namespace wordladder::detail {
namespace {

// The bytes of the white space that `text` starts with, if it does: one character.
std::size_t leading_space(std::string_view text) {
  if (!text.empty() && is_space(text.front())) return 1;
  return text.starts_with("\u00A0") ? 2 : (text.starts_with("\u3000") ? 3 : 0);
}

bool is_pronunciation(std::string_view text) {
  if (text.starts_with('/')) return text.ends_with('/');
  if (text.starts_with('[')) return text.find(']') + 1 == text.size();
  // The CMU dictionary's phonemes have at most two capitals, and a vowel has its stress.
  return has_any(text, "012") && share(pieces(text, " "), [](std::string_view phoneme) {
                                   return phoneme.size() <= 3 && casing_of(phoneme).all_upper();
                                 }) == 1;
}

bool are_phrases(const std::vector<std::string_view>& cells) {
  return share(cells, [](std::string_view cell) { return has(cell, ' '); }) > 0.3;
}

// Definitions differ from row to row, where tags such as `noun` recur. Single words are
// translations if their heading is a language, or says nothing.
bool may_hold_definitions(std::string_view heading, const std::vector<std::string_view>& cells) {
  if (share(cells, is_number) >= 0.5 ||
      2 * std::set(cells.begin(), cells.end()).size() <= cells.size())
    return false;
  if (is_one_of(heading, {"", "value", "english", "french", "german", "spanish"})) return true;
  for (const char* other :
       {"example", "sentence", "note", "comment", "source", "pronunc", "synonym"}) {
    if (has(heading, other)) return false;
  }
  return are_phrases(cells);
}

}  // namespace

bool names_a_definition(std::string_view heading) {
  std::string name = spell(heading, {.ignore_accents = true}).text;
  // "definitions", and "meaning 2" as a second column.
  name.erase(name.find_last_not_of("0123456789 _s") + 1);
  return has(name, "definition") || has(name, "meaning") || name.ends_with(" mean") ||
         is_one_of(name, {"def", "glo", "sense", "clue", "hint", "description", "translation",
                          "definicion", "significado", "sen", "bedeutung"});
}

std::string_view without_lead(std::string_view gloss) {
  for (const std::string_view lead :
       {"-->", "->", "=>", "--", "-", "–", "—", "→", ":", "：", "=", ","}) {
    while (const std::size_t space = leading_space(gloss)) gloss.remove_prefix(space);
    if (gloss.starts_with(lead)) gloss.remove_prefix(lead.size());
  }
  return without_quotes(trim(gloss));
}

std::string tidy_definition(std::string_view text) {
  std::string spaced;
  while (!text.empty()) {
    const std::size_t space = leading_space(text);
    spaced += space > 0 ? ' ' : text.front();
    text.remove_prefix(std::max<std::size_t>(space, 1));
  }
  const std::string line = joined(pieces(spaced, " "), " ");
  return is_pronunciation(line) || is_number(line) ? "" : line;
}

DefinitionColumns::DefinitionColumns(const Cells& header, std::span<const Cells> rows,
                                     std::size_t words) {
  std::size_t width = header.size();
  for (const Cells& row : rows) width = std::max(width, row.size());
  std::vector<std::size_t> unnamed;
  for (std::size_t column = 0; column < width; ++column) {
    const std::string heading = column < header.size() ? lowered(header[column]) : "";
    if (column == words) continue;
    if (names_a_definition(heading)) {
      meanings.push_back(column);
    } else if (is_one_of(heading, {"pos", "part of speech", "part_of_speech", "partofspeech"})) {
      part_of_speech = column;
    } else if (may_hold_definitions(heading, column_of(rows, column))) {
      unnamed.push_back(column);
    }
  }
  if (!meanings.empty()) return;
  // Beside a column of phrases, one of single words is something else.
  for (const std::size_t column : unnamed) {
    if (unnamed.size() == 1 || are_phrases(column_of(rows, column))) meanings.push_back(column);
  }
}

}  // namespace wordladder::detail
