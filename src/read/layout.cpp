#include "read/layout.hpp"

#include <algorithm>

#include "read/cells.hpp"
#include "read/columns.hpp"
#include "read/sample.hpp"
#include "read/titles.hpp"
#include "text/spelling.hpp"

namespace wordladder::detail {
namespace {

using Shape = Layout::Shape;

bool asks_for_column(const Input& input) {
  return !input.options.frequency.empty() || !is_one_of(input.options.column, {"", "all"});
}

std::vector<Cells> rows_of(Sample sample, char separator) {
  std::vector<Cells> rows(sample.size());
  for (std::size_t i = 0; i < sample.size(); ++i) {
    split_cells(sample[i].text, {&separator, 1}, rows[i]);
  }
  return rows;
}

// The separator that splits the most lines, if it splits at least half of them; else 0.
char find_separator(Sample sample) {
  char best = '\0';
  std::size_t most = 0;
  for (const char separator : {'\t', ';', '|', ','}) {
    const auto rows = rows_of(sample, separator);
    const auto split = static_cast<std::size_t>(
        std::count_if(rows.begin(), rows.end(), [](const Cells& row) { return row.size() > 1; }));
    if (split > most) {
      most = split;
      best = separator;
    }
  }
  return most * 2 >= sample.size() ? best : '\0';
}

// Separated cells are a table, or simply words laid out in rows.
Shape shape_of_cells(Sample sample, const Input& input, Layout& layout) {
  const auto rows = rows_of(sample, layout.separator);
  if (starts_with_header(rows, input) || (asks_for_column(input) && !input.one_of_several)) {
    return Shape::table;
  }
  Cells cells;
  for (const Cells& row : rows) cells.insert(cells.end(), row.begin(), row.end());
  std::erase(cells, "");
  const auto numbers =
      static_cast<std::size_t>(std::count_if(cells.begin(), cells.end(), is_number));
  if (numbers > 0 && numbers < cells.size()) return Shape::table;
  if (input.options.column == "all" || same_length(cells)) return Shape::words;

  const auto phrases = static_cast<std::size_t>(
      std::count_if(cells.begin(), cells.end(), [](auto& cell) { return has_any(cell, " /["); }));
  if (phrases * 4 > cells.size() && (rows.size() > 1 || layout.separator == '\t')) {
    return Shape::table;
  }
  const bool rectangular = rows.size() > 1 && std::all_of(rows.begin(), rows.end(), [&](auto& row) {
                             return row.size() == rows.front().size();
                           });
  if (!rectangular) return Shape::words;
  if (input.named_as_table() || rows.front().size() == 2 || asks_for_column(input)) {
    return Shape::table;
  }
  layout.notes.push_back(place(input.name, 0, "read-as-rows") +
                         " was read as several words a line. If it is a table, " +
                         "choose the words' column with " +
                         Setting{"column", "N", Setting::Kind::placeholder} + ".");
  return Shape::words;
}

bool reads_like_definition(std::string_view line) {
  const auto words = pieces(line, " ");
  if (words.size() < 3 || same_length(words)) return false;
  return has_any(line, "([") ||
         is_one_of(lowered(words[1]), {"a", "an", "to", "the", "n.", "v."}) ||
         std::any_of(words.begin() + 2, words.end(), [](auto word) {
           return is_one_of(lowered(word), {"a", "of", "or", "with"});
         });
}

// Lines with spaces are rows of words, definitions, or a list's few phrases.
Shape shape_of_spaced(Sample sample, const Input& input, Layout& layout) {
  if (input.options.column == "all") return Shape::words;
  const std::size_t several = count_lines(sample, has_several_parts);
  std::vector<std::string_view> words;
  for (const SampleLine& line : sample) {
    for_each_piece(line.text, " \t,;|", [&](std::string_view word) { words.push_back(word); });
  }
  if (same_length(words)) return Shape::words;
  if (several * 2 > sample.size()) {
    if (input.options.column == "1") return Shape::definitions;
    if (sample.size() > 1 && count_lines(sample, reads_like_definition) * 2 >= several) {
      throw Error(
          place(input.name, sample.front().number, "ambiguous-column") +
          ": the lines could be words with definitions, or rows of words.\nTake the first " +
          "word of each with " + Setting{"column", "1"} + ", or every word with " +
          Setting{"column", "all"} + ".");
    }
    const bool even_rows =
        count_lines(sample, [](auto line) { return !same_length(pieces(line, " \t,;|")); }) == 0;
    if (even_rows || !input.options.keep_punctuation) return Shape::words;
  }
  if (several * 5 > sample.size() && !input.options.keep_punctuation) {
    layout.notes.push_back(place(input.name, 0, "skipped-phrases") +
                           " has entries with spaces, which were skipped. To read " +
                           "them as separate words, use " + Setting{"column", "all"} + ".");
  }
  return Shape::lines;
}

void choose_shape(Sample sample, const Input& input, Layout& layout) {
  layout.upper_case =
      most_lines(sample, [](auto line) { return casing_of(headword_of(line)).all_upper(); });
  layout.quoted =
      count_lines(sample,
                  [](auto line) {
                    return line.size() > 2 && line.starts_with('\'') && line.ends_with('\'');
                  }) *
          2 >
      sample.size();
  if (count_lines(sample, has_several_parts) == 0) {
    if (input.options.column == "all") layout.shape = Shape::words;
    return;
  }

  const std::size_t defined = count_lines(sample, is_definition);
  const bool other_column = asks_for_column(input) && !input.one_of_several;
  const bool tabbed = most_lines(sample, [](auto line) { return has(line, '\t'); });
  const bool headed = tabbed && starts_with_header(rows_of(sample, '\t'), input);
  if (!headed && !(other_column && tabbed) && defined > 0 &&
      (defined * 2 > sample.size() ||
       (layout.upper_case && defined * 2 >= count_lines(sample, has_several_parts)))) {
    layout.shape = Shape::definitions;
  } else if (!tabbed && count_lines(sample, is_word_with_numbers) * 2 >= sample.size()) {
    layout.shape = Shape::table;
  } else if (const char separator = find_separator(sample); separator != '\0') {
    layout.separator = separator;
    layout.shape = shape_of_cells(sample, input, layout);
  } else {
    layout.shape = shape_of_spaced(sample, input, layout);
  }
}

// A spreadsheet may leave most rows with one cell, under a header of several.
void notice_wide_header(Sample sample, const Input& input, Layout& layout) {
  if (layout.shape != Shape::lines || sample.empty()) return;
  const char separator = find_separator(sample.first(1));
  if (separator == '\0' || !starts_with_header(rows_of(sample, separator), input)) return;
  layout.shape = Shape::table;
  layout.separator = separator;
}

}  // namespace

Layout detect_layout(const Input& input) {
  Layout layout;
  layout.keeps_phrases = input.options.keep_punctuation;
  const std::vector<SampleLine> lines = sample_of(input);
  Sample sample = lines;
  const auto skip_lines = [&](std::size_t count, std::vector<Layout::Heading>& headings) {
    for (const SampleLine& line : sample.first(count)) headings.push_back({line.text, line.number});
    sample = sample.subspan(count);
  };
  if (!sample.empty() && lowered(without_quotes(sample.front().text)).starts_with("sep=")) {
    skip_lines(1, layout.titles);  // Excel's hint.
  }

  const Sample certain = sample.subspan(count_possible_titles(sample));
  std::vector<SampleLine> voters(certain.begin(), certain.end());
  layout.markers =
      most_lines(voters, [](auto line) { return without_marker(line).size() < line.size(); });
  if (layout.markers) {
    for (SampleLine& line : voters) line.text = without_marker(line.text);
  }
  choose_shape(voters, input, layout);

  skip_lines(count_titles(sample, layout), layout.titles);
  if (sample.size() > voters.size() && !layout.markers) {
    // What looked like a title is part of the list, so it has a say after all.
    layout.notes.clear();
    layout.shape = Shape::lines;
    layout.separator = ' ';
    choose_shape(sample, input, layout);
  }
  notice_wide_header(sample, input, layout);
  if ((layout.shape == Shape::lines || layout.shape == Shape::definitions) && !layout.markers &&
      starts_with_lone_header(sample, input, layout)) {
    skip_lines(1, layout.header);
  }
  if (layout.titles.empty() && layout.header.empty()) {
    layout.body = input.text;
  } else if (!sample.empty()) {
    layout.body = sample.front().rest;
    layout.body_line = sample.front().number;
  }
  return layout;
}

}  // namespace wordladder::detail
