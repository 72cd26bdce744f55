#include "read/typed_line.hpp"

namespace wordladder::detail {
namespace {

// `pain and main` ends a list that has commas.
std::string without_last_and(std::string_view row) {
  const std::size_t comma = row.rfind(',');
  const auto last = pieces(comma == kNowhere ? "" : row.substr(comma + 1), " ");
  if (last.size() < 2 || last.size() > 3 || !is_one_of(last.end()[-2], {"and", "or"}))
    return std::string(row);
  return std::string(row).replace(last.end()[-2].data() - row.data(), 3, " ");
}

// The first label runs from the start of the row. A later one is a single word.
std::string without_labels(std::string_view row) {
  std::string kept;
  for (std::size_t colon = 0; (colon = row.find(':')) != kNowhere; row.remove_prefix(colon + 1)) {
    const std::string_view before = trim(row.substr(0, colon));
    const bool is_whole = kept.empty() && !has_any(before, kSeparators);
    // Before a single word it labels no list: `hop: hopping`.
    const bool is_word = !has(before, ' ') && pieces_of(row.substr(colon + 1, 80)).size() == 1;
    const std::size_t start = is_whole ? 0 : before.find_last_of(" \t,;|") + 1;
    kept.append(before.substr(0, is_word ? kNowhere : start)) += ' ';
  }
  return kept.append(row);
}

// Without what only looks like a word: the label of `Long a - rain, pain`, `b)` and `(adj.)`.
std::string without_tags(std::string_view row) {
  const std::size_t dash = std::min(row.find(" - "), row.find(" – "));
  const std::string_view before = row.substr(0, dash);
  const std::string_view after = row.substr(before.size());
  if (has(before, ' ') && !has_any(before, kSeparators) && has(after, ',')) row = after;
  std::string kept;
  for_each_piece(row, " ", [&](std::string_view piece) {
    const std::string_view inside = piece.substr(piece[0] == '(' ? 1 : 0);
    const bool is_tag =
        piece.ends_with(')') &&
        (inside.size() == 2 ||
         (piece[0] == '(' && is_part_of_speech(inside.substr(0, inside.size() - 1))));
    if (!is_tag) kept.append(piece) += ' ';
  });
  return kept;
}

bool all_have(std::string_view label, const Cells& words) {
  return std::all_of(words.begin(), words.end(),
                     [&](const std::string& word) { return has(lowered(word), lowered(label)); });
}

// After a label, words need no commas if they are alike: `ai: rain snail`, `pets: cat dog`.
bool is_labelled_list(std::string_view label, std::string_view text) {
  const Cells words = pieces_of(text);
  return without_last_and(text) != text || have_one_length(words) || all_have(label, words);
}

// Whether what follows a word is a phrase about it, and not more words.
bool is_clue(const Line& line) {
  const std::string_view gloss = line.gloss();
  const auto parts = pieces(gloss, ",;/");
  const auto is_phrase = [](std::string_view part) { return has(part, ' '); };
  if (std::none_of(parts.begin(), parts.end(), is_phrase) || is_digit(gloss[0]) || has(gloss, '\t'))
    return false;
  // The sign may come again, as in `hop - hopping, run - running`.
  const std::string_view lead = gloss.starts_with('(') ? "(" : line.lead();
  if (!lead.empty() && !line.rest.ends_with('"') && has(gloss.substr(1), lead)) return false;
  // Only a spreadsheet writes a comma with no space after it.
  if (line.rest.starts_with(", ") || line.rest.starts_with("; ") || gloss[0] == '/') return false;
  return lead != ":" || !is_labelled_list(line.entry, gloss);
}

}  // namespace

Cells words_of_row(std::string_view row) {
  Cells words = pieces_of(without_last_and(without_labels(without_tags(bare(row)))));
  for (std::string& word : words) word = std::string(without_stop(without_marker(word)));
  if (has_letter(row)) std::erase_if(words, std::not_fn(has_letter));
  return words;
}

std::string_view doubtful_label_of(std::string_view row) {
  const Line line = line_of(row);
  const Cells words = pieces_of(line.gloss());
  const bool is_doubtful = line.lead() == ":" && is_bare_word(line.entry) && words.size() == 2 &&
                           !has_any(line.gloss(), ",;/\t") && !all_have(line.entry, words);
  return is_doubtful ? line.entry : "";
}

TypedLine typed_line_of(std::string_view row) {
  const Line line = line_of(row);
  if (!is_bare_word(line.entry) || !is_clue(line)) return {words_of_row(row)};
  std::string_view clue = line.gloss();
  if (clue.starts_with('(') && clue.find(')') + 1 == clue.size())
    clue = clue.substr(1, clue.size() - 2);
  return {{std::string(line.entry)}, clue};
}

}  // namespace wordladder::detail
