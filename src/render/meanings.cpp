// Writes what is known of words: their meanings, and the details of a whole list.
#include "render/formats.hpp"

namespace wordladder {
namespace {

std::vector<std::string> marks_of(Mark mark) {
  if (mark == Mark::none) return {};
  return {std::string(to_string(mark))};
}

// Wraps `text` to fit a terminal, and indents its later lines by the width of `lead`.
std::string hanging(const std::string& lead, std::string_view text) {
  constexpr std::size_t kColumns = 79;
  std::string lines = lead;
  std::size_t column = lead.size();
  detail::for_each_piece(text, " ", [&](std::string_view word) {
    const std::size_t width = 1 + detail::display_width(word);
    if (column > lead.size() && column + width > kColumns)
      lines += "\n" + std::string(column = lead.size(), ' ');
    lines.append(" ").append(word);
    column += width;
  });
  return lines + "\n";
}

std::string entry_for_people(const std::string& word, const std::vector<Meaning>& meanings,
                             const Style& style) {
  std::string text;
  for (std::size_t i = 0; i < meanings.size(); ++i) {
    const Meaning& meaning = meanings[i];
    if (i == 0 || meaning.word != meanings[i - 1].word) {
      text += style.color ? "\x1B[1m" + word + "\x1B[0m" : word;
      text += meaning.word == word ? "\n" : ", a form of " + printable(meaning.word) + "\n";
    }
    std::vector<std::string> labels = marks_of(meaning.mark);
    if (!meaning.part_of_speech.empty()) labels.insert(labels.begin(), meaning.part_of_speech);
    const std::string label = labels.empty() ? "" : "(" + detail::joined(labels, ", ") + ") ";
    text += hanging(detail::padded_left(std::to_string(i + 1) + ".", 4),
                    printable(label + meaning.text));
  }
  return text;
}

// A user's definition may hold anything. JSON has its own escapes.
std::string as_cell(const std::string& text, Format format) {
  return format == Format::json ? text : printable(text);
}

}  // namespace

void write_meanings(const std::vector<std::pair<std::string, std::vector<Meaning>>>& entries,
                    const Style& style, const Writer& writer) {
  if (style.format == Format::text && style.terminal) {
    std::vector<std::string> texts;
    for (const auto& [word, meanings] : entries) {
      if (!meanings.empty()) texts.push_back(entry_for_people(word, meanings, style));
    }
    return writer(detail::joined(texts, "\n"));
  }
  std::vector<std::string> columns{"word", "base", "part_of_speech", "meaning", "marks", "list"};
  if (style.format == Format::text) columns.resize(4);
  RowWriter rows(columns, style.format, writer);
  for (const auto& [word, meanings] : entries) {
    for (const Meaning& meaning : meanings) {
      std::vector<RowWriter::Cell> row{word,
                                       meaning.word,
                                       as_cell(meaning.part_of_speech, style.format),
                                       as_cell(meaning.text, style.format),
                                       marks_of(meaning.mark),
                                       meaning.list};
      row.resize(columns.size());
      rows.write(row);
    }
  }
  rows.finish();
}

void write_details(const Dictionary& dictionary, const Glossary& glossary, Format format,
                   const Writer& writer) {
  std::vector<std::string> columns{"word", "vocabulary", "marks", "base", "meaning"};
  if (dictionary.knows_frequencies()) columns.emplace_back("frequency");
  RowWriter rows(columns, format, writer);
  dictionary.for_each_word([&](const std::string& word) {
    const WordDetails details = dictionary.details_of(word).value();
    const std::vector<Meaning> meanings = glossary.define(word);
    std::vector<RowWriter::Cell> row{
        word,
        std::string(details.vocabulary ? to_string(*details.vocabulary) : ""),
        marks_of(details.mark),
        details.base,
        meanings.empty() ? "" : as_cell(meanings.front().text, format),
        details.frequency};
    row.resize(columns.size());
    rows.write(row);
  });
  rows.finish();
}

}  // namespace wordladder
