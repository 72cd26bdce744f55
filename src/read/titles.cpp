#include "read/titles.hpp"

#include <algorithm>

#include "read/cells.hpp"
#include "read/columns.hpp"
#include "text/spelling.hpp"

namespace wordladder::detail {
namespace {

using Shape = Layout::Shape;

constexpr std::size_t kLongestTitle = 40;

// The number of lines before the first blank one; 0 if that is far off, or nothing follows it.
std::size_t first_paragraph(Sample sample) {
  for (std::size_t i = 0; i + 1 < std::min(sample.size(), kLongestTitle); ++i) {
    if (sample[i].ends_paragraph) return i + 1;
  }
  return 0;
}

bool styled_apart(std::string_view line, Sample body) {
  const Casing style = casing_of(line);
  return style.has_upper && !body.empty() &&
         count_lines(body, [&](auto other) { return casing_of(other) == style; }) == 0;
}

// `Word list`, over a list that has no other line with a space.
bool is_lone_phrase(std::string_view line, Sample body) {
  if (!has(line, ' ') || count_lines(body, has_several_parts) > 0) return false;
  const auto words = pieces(line, " ");
  return styled_apart(line, body) || (words.size() < 4 && lowered(words.back()) == "list");
}

Cells filled_cells(std::string_view line, char separator) {
  Cells cells;
  if (separator == ' ') {
    split_at_numbers(line, cells);
  } else {
    split_cells(line, {&separator, 1}, cells);
  }
  std::erase(cells, "");
  return cells;
}

bool is_title_of_table(const SampleLine& line, Sample body, char separator) {
  const Cells cells = filled_cells(line.text, separator);
  const auto headings = pieces(line.text, " \t,;|\"");
  if (std::all_of(headings.begin(), headings.end(), is_usual_heading) && headings.size() > 1) {
    return false;
  }
  const auto wider = [&](auto other) {
    return filled_cells(other, separator).size() > cells.size();
  };
  const auto as_wide = [&](auto other) {
    return filled_cells(other, separator).size() == cells.size();
  };
  const Cells next = filled_cells(body.front().text, separator);
  const bool above_header = next.size() > 1 &&
                            std::any_of(next.begin(), next.end(), names_the_words) &&
                            std::none_of(next.begin(), next.end(), is_number) && !same_length(next);
  if (above_header) return true;
  if (cells.size() == 1 && most_lines(body, wider)) {
    return has(line.text, ' ') || styled_apart(line.text, body);
  }
  if (!is_prose(line.text) || !casing_of(line.text).starts_upper) return false;
  if (std::any_of(cells.begin(), cells.end(), names_the_words)) return false;
  return !most_lines(body, as_wide) ||
         (line.ends_paragraph && !body.front().ends_paragraph && styled_apart(line.text, body));
}

bool is_title(const SampleLine& line, Sample body, const Layout& layout) {
  const std::string_view text = line.text;
  const bool set_apart = line.ends_paragraph && (!body.front().ends_paragraph || is_prose(text));
  if (layout.markers && without_marker(text).size() < text.size()) return false;
  if (layout.shape == Shape::table) return is_title_of_table(line, body, layout.separator);
  if (layout.markers) return true;
  if (!has_several_parts(text)) {
    return text.ends_with(':') || (set_apart && styled_apart(text, body));
  }
  if (layout.shape == Shape::words) {
    return (is_prose(text) && !most_lines(body, is_prose)) ||
           (set_apart && styled_apart(text, body));
  }
  if (is_definition(text) && (layout.upper_case || layout.shape == Shape::definitions)) {
    // `NWL Word List 2023` also starts with a word in capitals.
    const std::string_view word = headword_of(text);
    const auto follows_alike = [&](std::string_view other) {
      return is_definition(other) && other[headword_of(other).size()] == text[word.size()];
    };
    if (count_lines(body, follows_alike) == 0) return set_apart && !has(text, '\t');
    return set_apart && !has(text, '\t') && word > headword_of(body.front().text);
  }
  if (set_apart || most_lines(body, is_definition)) return true;
  if (is_prose(text) && (pieces(text, " ").size() > 2 || has_any(text, ":()0123456789")))
    return true;
  return !layout.keeps_phrases && is_lone_phrase(text, body);
}

}  // namespace

std::size_t count_possible_titles(Sample sample) {
  std::size_t count = 0;
  while (count < kLongestTitle) {
    const Sample rest = sample.subspan(count);
    const std::size_t paragraph = first_paragraph(rest);
    if (paragraph > 0 && most_lines(rest.first(paragraph), is_prose) &&
        (count == 0 || !most_lines(rest.subspan(paragraph), is_prose))) {
      count += paragraph;
    } else if (count == 0 && rest.size() > 1 &&
               (paragraph == 1 || is_prose(rest.front().text) ||
                is_lone_phrase(rest.front().text, rest.subspan(1)))) {
      ++count;
    } else {
      break;
    }
  }
  return count;
}

std::size_t count_titles(Sample sample, const Layout& layout) {
  const std::size_t possible = count_possible_titles(sample);
  const auto title_at = [&](std::size_t i) {
    return is_title(sample[i], sample.subspan(std::max(i + 1, possible)), layout);
  };
  std::size_t count = 0;
  while (count + 1 < sample.size() && count < kLongestTitle && title_at(count)) {
    // A paragraph that is mostly title goes whole, its one-word lines too.
    const std::size_t paragraph = first_paragraph(sample.subspan(count));
    std::size_t titles = 0;
    for (std::size_t i = count; i < count + paragraph; ++i) titles += title_at(i) ? 1 : 0;
    count += titles * 2 > paragraph ? paragraph : 1;
  }
  return count;
}

bool starts_with_lone_header(Sample sample, const Input& input, Layout& layout) {
  if (sample.empty() || input.options.header) return !sample.empty() && *input.options.header;
  const std::string_view first = without_quotes(sample.front().text);
  const Sample body = sample.subspan(1);
  const std::string& column = input.options.column;
  if (!is_one_of(column, {"", "1", "all"}) && lowered(first) == lowered(column)) return true;
  if (body.empty()) return input.named_as_table() && names_the_words(first);
  if (all_digits(first)) {
    return count_lines(body, [](auto line) { return has_any(line, "0123456789"); }) == 0;
  }

  const bool named = names_the_words(headword_of(first));
  const bool table = input.named_as_table();

  const bool apart = styled_apart(headword_of(first), body) && (named || !has_several_parts(first));
  if (named && (table || apart)) return true;
  if (!named && !apart && !(table && is_usual_heading(first))) return false;

  // It could be an entry. It is one if it stands where a sorted list would have it.
  const auto in_order = [](const SampleLine& a, const SampleLine& b) {
    return lowered(a.text) < lowered(b.text);
  };
  if (!apart && std::is_sorted(sample.begin(), sample.end(), in_order)) return false;
  const bool header =
      table ||
      (named && (!input.named(".txt") || std::is_sorted(body.begin(), body.end(), in_order)));
  layout.notes.push_back(
      place(input.name, sample.front().number, "guessed-header") + ": " + in_quotes(first) +
      (header ? " was taken for a header. If it is a word, use "
              : " was taken for a word. If it is a header, use ") +
      Setting{"header", "", header ? Setting::Kind::off : Setting::Kind::on} + ".");
  return header;
}

}  // namespace wordladder::detail
