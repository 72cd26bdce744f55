// Gives each day its puzzle: the one in the language's calendar.txt if that suits the request, and
// otherwise one from a `Cycle`.
#include <array>

#include "puzzle/candidates.hpp"
#include "puzzle/cycle.hpp"
#include "puzzle/written_days.hpp"

namespace wordladder::detail {

// A cycle takes a thousand searches to make, and a game asks for its days one by one. So a
// dictionary keeps those in which the request has no filter, and no say in the ends or the moves.
struct Cycles {
  std::map<std::string, Cycle> by_shape;
};

namespace {

class Calendar {
 public:
  Calendar(const Dictionary& dictionary, const PuzzleRequest& request,
           const std::optional<ThemeText>& theme, PuzzleSet& set)
      : dictionary_(dictionary),
        pipeline_(before_exclusions(dictionary), request, set),
        finder_(pipeline_.fair(), theme),
        is_plain_(!theme && !finder_.has_fixed_end() && request.moves == Moves()),
        written_(pipeline_, is_plain_ && !dictionary.language().empty()
                                ? origin_of(dictionary).language->text(kCalendarPart)
                                : "") {
    if (pipeline_.words().size() != dictionary.size())
      is_excluded_ = [this](const Puzzle& puzzle) { return holds_excluded_word(puzzle); };
    if (shares_cycles()) cycles_ = Access::impl(dictionary).idle_cycles.take();
    if (!cycles_) cycles_ = std::make_unique<Cycles>();
  }
  Calendar(const Calendar&) = delete;
  Calendar& operator=(const Calendar&) = delete;
  ~Calendar() {
    constexpr std::size_t kMostKept = 32;
    if (shares_cycles() && cycles_->by_shape.size() <= kMostKept)
      Access::impl(dictionary_).idle_cycles.give_back(std::move(cycles_));
  }

  Acceptance& acceptance() { return pipeline_.acceptance(); }

  std::optional<Puzzle> on(Day day) {
    std::optional<Puzzle> puzzle = written_.on(day);
    if (!puzzle || holds_excluded_word(*puzzle)) puzzle = cycled_for(day);
    // Losing another of its ladders changes a day's count, but not its rating.
    if (puzzle && is_excluded_) {
      puzzle->solutions =
          Solver(dictionary_).solve(puzzle->from, puzzle->to, {pipeline_.request().moves}).count();
    }
    return puzzle;
  }

  [[nodiscard]] bool complete() const { return complete_; }

 private:
  bool shares_cycles() { return is_plain_ && !acceptance().has_filters(); }

  [[nodiscard]] bool holds_excluded_word(const Puzzle& puzzle) const {
    return std::any_of(puzzle.solution.begin(), puzzle.solution.end(), [&](auto& word) {
      return !dictionary_.contains(word) && !finder_.is_fixed_end(word);
    });
  }

  std::optional<Puzzle> cycled_for(Day day) {
    const auto [steps, turn] = schedule(day);
    const Cycle& cycle = cycle_of(steps);
    complete_ &= cycle.complete;
    const Cycle::Place ends = cycle.at(turn);
    return ends ? std::optional(puzzle_of(pipeline_, finder_, *ends)) : std::nullopt;
  }

  const Cycle& cycle_of(std::optional<int> steps) {
    const PuzzleRequest& request = pipeline_.request();
    const auto bounds = [](const std::optional<Range>& range) {
      return range ? std::to_string(range->least) + "-" + std::to_string(range->most) : "";
    };
    // This names all that can shape a cycle which is kept.
    const std::vector<std::string> shape{std::to_string(steps.value_or(0)),
                                         bounds(request.steps),
                                         bounds(request.letters),
                                         std::to_string(request.effort),
                                         request.allow_offensive ? "offensive" : "",
                                         request.spelling ? "spelling" : ""};
    const std::string name = joined(shape, ",");
    std::map<std::string, Cycle>& cycles = cycles_->by_shape;
    if (const auto known = cycles.find(name); known != cycles.end()) return known->second;

    std::vector<PuzzleSize> sizes = finder_.sizes();
    for (PuzzleSize& size : sizes) size.steps = steps.value_or(size.steps);
    Cycle made = make_cycle(pipeline_, finder_, sizes, written_.pairs(), is_excluded_);
    return cycles[name] = std::move(made);
  }

  // The day's steps, if the week chooses them, and how many such days have gone before it.
  [[nodiscard]] std::pair<std::optional<int>, std::int64_t> schedule(Day day) const {
    constexpr std::array kStepsFromMonday{4, 4, 5, 5, 5, 6, 6};
    if (!is_plain_ || pipeline_.request().steps || pipeline_.request().letters)
      return {std::nullopt, day.time_since_epoch().count()};
    const auto since_monday = (std::chrono::weekday(day) - std::chrono::Monday).count();
    const auto* today = kStepsFromMonday.data() + since_monday;
    const auto monday = day - std::chrono::days(since_monday);
    const std::int64_t week = floor<std::chrono::weeks>(monday.time_since_epoch()).count();
    return {*today, week * std::count(kStepsFromMonday.begin(), kStepsFromMonday.end(), *today) +
                        std::count(kStepsFromMonday.data(), today, *today)};
  }

  Dictionary dictionary_;
  Pipeline pipeline_;  // It has the words that were excluded too.
  EndFinder finder_;
  bool is_plain_;  // The request has no say in the ends or the moves.
  WrittenDays written_;
  IsExcluded is_excluded_;
  std::unique_ptr<Cycles> cycles_;
  bool complete_ = true;
};

}  // namespace

void add_daily_puzzles(const Dictionary& dictionary, const PuzzleRequest& request,
                       const std::optional<ThemeText>& theme, PuzzleSet& set) {
  const Day first = parse_day(request.date);
  const std::size_t days = request.days.value_or(1);
  if (days > static_cast<std::size_t>((parse_day("9999-12-31") - first).count()) + 1)
    throw Error("a calendar must end by 9999-12-31.");
  // A day's puzzle is the same with clues and without.
  PuzzleRequest without_clues = request;
  without_clues.clues.reset();
  without_clues.scramble = false;
  Calendar calendar(dictionary, without_clues, theme, set);
  Acceptance& acceptance = calendar.acceptance();
  WorkMeter meter(request.control, "making a calendar");
  std::vector<std::string> blank;
  bool came_round = false;
  for (std::size_t i = 0; i < days && !came_round; ++i) {
    constexpr std::size_t kWorkPerDay = 5000;
    meter.add(kWorkPerDay);
    const Day day = first + std::chrono::days(i);
    std::optional<Puzzle> puzzle = calendar.on(day);
    if (!puzzle) blank.push_back(day_text(day));
    came_round = puzzle && acceptance.has_pair_of(*puzzle);
    if (!puzzle || came_round) continue;
    if (request.days) puzzle->date = day_text(day);
    acceptance.accept(std::move(*puzzle));
  }
  set.complete = calendar.complete() || set.puzzles.size() == days;
  if (set.puzzles.empty()) return;
  if (!blank.empty()) {
    set.notes.push_back(Message{} + "the list has too few fair puzzles to fill " +
                        counted(blank.size(), "day") + ", of which the first is " + blank[0] + ".");
  }
  if (came_round) {
    set.notes.push_back(Message{} + "the calendar ends after " +
                        counted(set.puzzles.size(), "puzzle") +
                        ", since the next would be a repeat.");
  }
}

}  // namespace wordladder::detail
