// What one row of a pair file is: a title, a header, a pair, or in a setter's file a whole ladder.
#pragma once

#include "read/rows.hpp"
#include "wordladder/ladders.hpp"

namespace wordladder::detail {

// Without a known separator, a row is cut at the one that fills most cells, or else at spaces.
std::pair<Cells, std::string_view> cut_pair(std::string_view row, std::string_view separator);

// Where the two ends are, if `cells` are a header such as `from,to`.
std::vector<std::size_t> ends_named(Cells cells);

// A row that starts with a likely pair is data, even if bad data.
bool is_pair_title(std::string_view row);

// `Ladder report` is a title only if a header follows.
bool may_be_pair_title(std::string_view row);

bool is_no_pair(std::string_view row, std::string_view separators);

// The words of a row that is meant for a whole ladder, valid or not; else none. `cells` are the
// row's, and `ends` are the columns of its pair, if a header has named them.
Ladder ladder_in_row(std::string_view row, const Cells& cells,
                     const std::vector<std::size_t>& ends);

// Cuts `in 5 steps` or `(5 steps)` from the end of `row`, and returns the digits.
std::string_view take_steps(std::string_view& row);

// Whether most of the words are one move from the word before, as they are not in a title.
bool is_like_a_ladder(const Ladder& words);

inline constexpr int kMostSteps = 1000;

struct LadderRow {
  Ladder words;                // Normalised. Two are a pair.
  Message place;               // "pairs.txt, line 3: "
  std::optional<int> steps{};  // If the row says.
};

// `on_message` hears of each note, and of each bad row, which is left out. Throws `Error` if the
// file has no rows, good or bad.
std::vector<LadderRow> read_ladder_rows(
    const Source& source, Folding folding,
    const std::function<void(const Message&, bool)>& on_message);

}  // namespace wordladder::detail
