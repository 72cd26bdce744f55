// What one row of a pair file is: a pair, or in a setter's file a whole ladder.
#pragma once

#include "read/pasted_ladder.hpp"

namespace wordladder::detail {

FileRole pair_role(const FileOptions& given);

// Where the two ends are, if `cells` are a header such as `from,to`.
std::vector<std::size_t> ends_named(Cells cells);

// Without a known separator, a row is cut at its own, or else at spaces and arrows.
Cells cut_pair(std::string_view row, std::string_view separator);

// What a header, or the options, say of the columns.
struct PairColumns {
  PairColumns() = default;
  PairColumns(const Cells& header, const Input& input);

  // Throws unless the row has exactly two words.
  [[nodiscard]] Ladder pair_in(Cells cells, std::string_view row, bool takes_ladders) const;

  // The words of a row that is meant for a whole ladder, valid or not; else none.
  [[nodiscard]] Ladder ladder_in(const Cells& cells, std::string_view row) const;

  std::vector<std::size_t> ends;  // Two, or none.
  std::size_t steps = kNowhere;
  std::size_t title = kNowhere;
};

// Cuts `in 5 steps` or `(5 steps)` from the end of `row`, and returns the digits.
std::string_view take_steps(std::string_view& row);

// Cuts `Pets: ` or the like from the start of `row`, and returns the title.
std::string_view take_title(std::string_view& row);

inline constexpr int kMostSteps = 1000;

struct LadderRow {
  Ladder words;                // Normalised. Two are a pair.
  Message place;               // "pairs.txt, line 3: "
  std::optional<int> steps{};  // If the row says.
  std::string title{};
};

// `on_message` hears of each note, and of each bad row, which is left out. Throws `Error` if the
// file has no rows, good or bad.
std::vector<LadderRow> read_ladder_rows(
    const Source& source, Folding folding,
    const std::function<void(const Message&, bool)>& on_message);

}  // namespace wordladder::detail
