#include "read/definitions.hpp"

#include "read/line.hpp"

namespace wordladder::detail {
namespace {

bool is_pronunciation(std::string_view text) {
  if (text.starts_with('/')) return text.ends_with('/');
  if (text.starts_with('[')) return text.find(']') + 1 == text.size();
  // The CMU dictionary's phonemes have at most two capitals, and a vowel has its stress.
  const auto phonemes = pieces(text, " ");
  return has_any(text, "012") && std::all_of(phonemes.begin(), phonemes.end(), [](auto phoneme) {
           return phoneme.size() <= 3 && casing_of(phoneme).all_upper();
         });
}

// `{rope=n}` is the word "rope". `<card=n>` only points to another entry, and `[n -S]` gives forms.
std::string without_notation(std::string_view text) {
  std::string plain;
  for (std::size_t open = 0; (open = find_any(text, "{<[")) != kNowhere;) {
    plain += text.substr(0, open);
    text.remove_prefix(open);
    const std::size_t close = find_any(text.substr(1), "{}<>[]") + 1;
    const std::string_view inside = close == 0 ? "" : text.substr(1, close - 1);
    const std::size_t equals = inside.find('=');
    const bool is_notation = is_part_of_speech(text[0] == '[' ? inside.substr(0, inside.find(' '))
                                               : equals == kNowhere ? ""
                                                                    : inside.substr(equals + 1));
    if (!is_notation || text[0] == '{')
      plain += is_notation ? inside.substr(0, equals) : text.substr(0, 1);
    text.remove_prefix(is_notation ? close + 1 : 1);
  }
  return plain.append(text);
}

}  // namespace

bool names_a_definition(std::string_view heading) {
  std::string name = spell(heading, {.ignore_accents = true}).text;
  // "definitions", and "meaning 2" as a second column.
  name.erase(name.find_last_not_of("0123456789 _s") + 1);
  return has(name, "definition") || has(name, "meaning") || name.ends_with(" mean") ||
         is_one_of(name, {"def", "glo", "sense", "clue", "hint", "question", "description",
                          "translation", "definicion", "significado", "sen", "bedeutung"});
}

std::string tidy_definition(std::string_view text) {
  std::string plain = without_notation(text);
  for (const std::string_view space : {"\u00A0", "\u3000"}) {
    for (auto at = plain.find(space); at != kNowhere; at = plain.find(space, at))
      plain.replace(at, space.size(), space.size(), ' ');
  }
  plain = joined(pieces(plain, kWithinCell), "; ");
  // A tournament list has slashes between its senses, and some of those may now be empty.
  std::vector<std::string_view> words;
  for_each_piece(plain, " \t\r\n", [&](std::string_view word) {
    if (word != "/" || (!words.empty() && words.back() != "/")) words.push_back(word);
  });
  if (!words.empty() && words.back() == "/") words.pop_back();
  const std::string line = joined(words, " ");
  return is_pronunciation(line) || is_number(line) ? "" : line;
}

DefinitionColumns::DefinitionColumns(const Cells& header, std::size_t words)
    : header_(header), words_(words) {
  // Where the table is set in parts side by side, only this word's part counts.
  const auto is_namesake = [&](std::size_t at) {
    return at == words || (!header[at].empty() && header[at] == header[words]);
  };
  std::size_t offset = 0;  // Of the words within a part.
  while (!is_namesake(offset)) ++offset;
  for (std::size_t column = words - offset; column < header.size(); ++column) {
    if (column + offset > words && column + offset < header.size() && is_namesake(column + offset))
      break;
    const std::string heading = lowered(header[column]);
    const auto is_in_heading = [&](const char* word) { return has(heading, word); };
    constexpr std::array kOthers{"example", "sentence", "note",   "comment",
                                 "source",  "pronunc",  "synonym"};
    if (is_one_of(heading, {"pos", "part of speech", "part_of_speech", "partofspeech"})) {
      part_of_speech_ = column;
    } else if (column != words && std::none_of(kOthers.begin(), kOthers.end(), is_in_heading)) {
      (names_a_definition(heading) ? named_ : others_).push_back(column);
    }
  }
}

void DefinitionColumns::add(const Cells& row, Collector& collector) const {
  const auto cell = [&](std::size_t at) {
    return at < row.size() ? std::string_view(row[at]) : "";
  };
  // Beside nothing but the word, a single word is a translation, unless its heading says otherwise.
  const auto is_definition = [&](std::size_t at) {
    return has(cell(at), ' ') ||
           (others_.size() == 1 && has_letter(cell(at)) && !is_part_of_speech(cell(at)) &&
            is_one_of(lowered(header_[at]),
                      {"", "value", "english", "french", "german", "spanish"}));
  };
  const auto others = within(row, others_);
  const auto other = std::find_if(others.begin(), others.end(), is_definition);
  if ((named_.empty() && other == others.end()) || !collector.meets_definition()) return;
  for (const std::size_t at : named_.empty() ? std::span(&*other, 1) : within(row, named_))
    collector.define(without_marker(cell(words_)), cell(at), cell(part_of_speech_));
}

}  // namespace wordladder::detail
