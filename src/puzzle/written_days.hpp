// The days that a language's calendar.txt has written down, each with its theme.
//
// Where a filter of the request refuses a day's pair, another pair of the same theme stands in, or
// failing that of another theme. Stand-ins are always chosen from the first written day on, so that
// they do not depend on the range that is asked for.
#pragma once

#include <map>

#include "puzzle/dates.hpp"
#include "puzzle/pipeline.hpp"

namespace wordladder::detail {

class WrittenDays {
 public:
  // `pipeline` must outlive this. `text` is that of calendar.txt, and may be empty.
  WrittenDays(Pipeline& pipeline, std::string_view text);

  // Empty if the day is not written, or has no puzzle that suits the request.
  std::optional<Puzzle> on(Day day);

  // Every pair that some written day has, or would have with another request.
  const std::set<Ends>& pairs();

 private:
  struct Entry {
    Day day;
    std::string from;
    std::string to;
    int par;
    std::string_view theme;
  };
  struct Spare {
    WordId from;
    WordId to;
    int steps;
    std::uint64_t lot;  // It breaks ties.
    std::tuple<bool, bool, int> unfitness{};
  };

  std::optional<Puzzle> puzzle_of(const Entry& entry);
  const ThemeText* theme_of(const Entry& entry);
  std::vector<Spare>& spares_of(const ThemeText& theme);
  void settle_first(std::size_t count);
  bool find_stand_in(Entry& entry, const ThemeText& theme);
  bool is_fair(const Entry& spare);
  void remember_written_pairs();
  void remember(const Entry& entry);

  Pipeline& pipeline_;
  Solver solver_;
  std::vector<Entry> entries_;  // By day.
  std::size_t settled_ = 0;     // So many have been given any stand-in that they need.
  std::set<Ends> pairs_;
  std::multimap<WordId, Day> days_of_end_;
  std::vector<ThemeText> themes_;
  std::map<std::string, std::vector<Spare>> spares_;
};

}  // namespace wordladder::detail
