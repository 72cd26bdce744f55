// Daily puzzles: from the language's calendar.txt where that has one that suits, else from a rota.
#include <array>

#include "puzzle/dates.hpp"
#include "puzzle/rota.hpp"
#include "puzzle/setting.hpp"

namespace wordladder::detail {
namespace {

class Calendar {
 public:
  Calendar(const Dictionary& dictionary, PuzzleRequest request,
           const std::optional<ThemeText>& theme)
      : dictionary_(dictionary),
        request_(without_clues(std::move(request))),
        theme_(theme),
        source_(dictionary, request_),
        is_plain_(is_ready(dictionary) && !theme && !source_.has_fixed_end() &&
                  request_.moves == Moves()) {
    if (!is_plain_) return;
    if (origin_of(dictionary).has_exclusions)
      before_exclusions_.emplace(before_exclusions(dictionary), request_);
    const std::string_view text = origin_of(dictionary).language->text(kCalendarPart);
    for_each_piece(text, "\n", [&](std::string_view line) {
      const std::vector<std::string_view> fields = pieces(line, " ");
      if (fields.size() < 4) throw damaged("the calendar");
      const Ends ends(fields[1], fields[2]);
      written_[parse_day(fields[0])] = {ends, fields[3], fields.size() > 4 ? fields[4] : ""};
      taken_.insert(std::minmax(ends.first, ends.second));
    });
    for (const ThemeText& each : read_themes(dictionary.language()))
      titles_[each.name] = each.title;
  }

  std::optional<Puzzle> on(Day day) {
    if (std::optional<Puzzle> puzzle = written_for(day)) return puzzle;
    const auto [steps, turn] = schedule(day);
    PuzzleRequest sized = request_;
    sized.steps = steps;
    Rota& rota = rotas_.try_emplace(steps, dictionary_, sized, theme_, taken_).first->second;
    complete_ &= rota.complete();
    return rota.at(turn);
  }

  [[nodiscard]] bool complete() const { return complete_; }

 private:
  struct Written {
    Ends ends;
    std::string_view par;
    std::string_view theme;
  };

  // A day's puzzle is the same with clues and without.
  static PuzzleRequest without_clues(PuzzleRequest request) {
    request.clues.reset();
    return request;
  }

  std::optional<Puzzle> written_for(Day day) {
    const auto found = written_.find(day);
    if (found == written_.end()) return std::nullopt;
    const auto& [from, to] = found->second.ends;
    if (!dictionary_.contains(from) || !dictionary_.contains(to)) return std::nullopt;
    std::optional<Puzzle> puzzle = source_.between(from, to);
    if (puzzle && before_exclusions_) {
      // Losing another of its ladders does not change the day.
      const std::optional<Puzzle> usual = before_exclusions_->between(from, to);
      if (usual && usual->solution == puzzle->solution) puzzle->score = usual->score;
    }
    const bool suits =
        puzzle && std::to_string(puzzle->par) == found->second.par &&
        request_.steps.value_or(puzzle->par) == puzzle->par &&
        (!request_.letters || source_.words().term(from).letters() == *request_.letters) &&
        request_.difficulty.value_or(puzzle->difficulty) == puzzle->difficulty &&
        (!request_.unique || puzzle->solutions == 1);
    if (!suits) return std::nullopt;
    puzzle->theme = titles_[std::string(found->second.theme)];
    return puzzle;
  }

  // The day's size, and how many days of that size have gone before it.
  [[nodiscard]] std::pair<std::optional<int>, std::int64_t> schedule(Day day) const {
    constexpr std::array kStepsFromMonday{4, 4, 5, 5, 5, 6, 6};
    if (!is_plain_ || request_.steps || request_.letters)
      return {request_.steps, day.time_since_epoch().count()};
    const auto since_monday = (std::chrono::weekday(day) - std::chrono::Monday).count();
    const auto* today = kStepsFromMonday.data() + since_monday;
    const auto monday = day - std::chrono::days(since_monday);
    const std::int64_t week = floor<std::chrono::weeks>(monday.time_since_epoch()).count();
    return {*today, week * std::count(kStepsFromMonday.begin(), kStepsFromMonday.end(), *today) +
                        std::count(kStepsFromMonday.data(), today, *today)};
  }

  Dictionary dictionary_;
  PuzzleRequest request_;
  const std::optional<ThemeText>& theme_;
  FairPuzzles source_;
  std::optional<FairPuzzles> before_exclusions_;
  bool is_plain_;  // A ready list, with no say in the ends or the moves.
  bool complete_ = true;
  std::map<Day, Written> written_;
  std::set<Ends> taken_;
  std::map<std::string, std::string> titles_;
  std::map<std::optional<int>, Rota> rotas_;
};

}  // namespace

void add_daily_puzzles(const Dictionary& dictionary, const PuzzleRequest& request,
                       const std::optional<ThemeText>& theme, PuzzleSet& set) {
  const Day first = parse_day(request.date);
  const std::size_t days = request.days.value_or(1);
  if (days > static_cast<std::size_t>((parse_day("9999-12-31") - first).count()) + 1)
    throw Error("a calendar must end by 9999-12-31.");
  Calendar calendar(dictionary, request, theme);
  WorkMeter meter(request.control, "making a calendar");
  std::set<Ends> seen;
  std::vector<std::string> blank;
  bool came_round = false;
  for (std::size_t i = 0; i < days && !came_round; ++i) {
    constexpr std::size_t kWorkPerDay = 5000;
    meter.add(kWorkPerDay);
    const Day day = first + std::chrono::days(i);
    std::optional<Puzzle> puzzle = calendar.on(day);
    if (!puzzle) blank.push_back(day_text(day));
    came_round = puzzle && !seen.insert(ends_of(*puzzle)).second;
    if (!puzzle || came_round) continue;
    if (request.days) puzzle->date = day_text(day);
    set.puzzles.push_back(std::move(*puzzle));
  }
  set.complete = calendar.complete() || set.puzzles.size() == days;
  if (set.puzzles.empty()) return;
  if (!blank.empty()) {
    set.notes.push_back(Message{} + "the list has too few fair puzzles to fill " +
                        counted(blank.size(), "day") + ", of which the first is " + blank[0] + ".");
  }
  if (came_round) {
    set.notes.push_back(Message{} + "the calendar ends after " + counted(seen.size(), "puzzle") +
                        ", since the next would be a repeat.");
  }
}

}  // namespace wordladder::detail
