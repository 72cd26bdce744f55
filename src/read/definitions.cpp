#include "read/definitions.hpp"

#include <set>

#include "read/columns.hpp"
#include "read/looks.hpp"

namespace wordladder::detail {
namespace {

bool is_pronunciation(std::string_view text) {
  if (text.starts_with('/')) return text.ends_with('/');
  if (text.starts_with('[')) return text.find(']') + 1 == text.size();
  // The CMU dictionary's phonemes have at most two capitals, and a vowel has its stress.
  return has_any(text, "012") && share(pieces(text, " "), [](std::string_view phoneme) {
                                   return phoneme.size() <= 3 && casing_of(phoneme).all_upper();
                                 }) == 1;
}

}  // namespace

bool names_a_definition(std::string_view heading) {
  std::string name = spell(heading, {.ignore_accents = true}).text;
  // "definitions", and "meaning 2" as a second column.
  name.erase(name.find_last_not_of("0123456789 _s") + 1);
  return is_one_of(name, {"definition", "def", "meaning", "glo", "sense", "clue", "description",
                          "translation", "definicion", "significado", "sen", "bedeutung"});
}

std::string_view without_lead(std::string_view gloss) {
  for (const std::string_view lead :
       {"\u00A0", "\u3000", "-->", "->", "=>", "--", "-", "–", "—", "→", ":", "：", "=", ","}) {
    gloss = trim(gloss);
    if (gloss.starts_with(lead)) gloss.remove_prefix(lead.size());
  }
  return without_quotes(trim(gloss));
}

std::string tidy_definition(std::string_view text) {
  const std::string line = joined(pieces(text, " \t\r\n"), " ");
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
    } else if (is_one_of(heading, {"", "value"})) {
      // Definitions differ from row to row, where tags such as `noun` recur.
      const auto cells = column_of(rows, column);
      if (share(cells, is_number) < 0.5 &&
          2 * std::set(cells.begin(), cells.end()).size() > cells.size())
        unnamed.push_back(column);
    }
  }
  if (!meanings.empty()) return;
  // Beside a column of phrases, one of single words is something else.
  for (const std::size_t column : unnamed) {
    const auto is_phrase = [](std::string_view cell) { return has(cell, ' '); };
    if (unnamed.size() == 1 || share(column_of(rows, column), is_phrase) > 0.3)
      meanings.push_back(column);
  }
}

}  // namespace wordladder::detail
