// Deals puzzles from shuffled first words, one each in the first round so that a set is varied. A
// first word drops out when it has no unused target left, so the search always ends.
#include <algorithm>
#include <charconv>
#include <set>

#include "analysis/survey.hpp"
#include "puzzle/decency.hpp"
#include "puzzle/prospector.hpp"
#include "text/ascii.hpp"

namespace wordladder {
namespace detail {
namespace {

// Moves a random one of the items from `index` on to `index`.
void draw_into(std::vector<WordId>& items, std::size_t index, Random& random) {
  std::swap(items[index],
            items[index + static_cast<std::size_t>(random.below(items.size() - index))]);
}

class Dealer {
 public:
  Dealer(const Dictionary& dictionary, const PuzzleOptions& options)
      : graph_(graph_of(dictionary)),
        options_(options),
        prospector_(graph_, options.moves, options.allow_offensive, options.control),
        solver_(dictionary, options.control),
        random_(options.seed) {
    rules_.moves = options.moves;
  }

  std::vector<Puzzle> deal() {
    // The very commonest words make the best ends, so they go first.
    for (const bool common_ends : {true, false}) {
      if (!options_.from.empty()) {
        deal_from(graph_.words().term(options_.from), common_ends, options_.number);
      } else {
        deal_rounds(common_ends);
      }
    }
    return std::move(puzzles_);
  }

 private:
  [[nodiscard]] bool done() const { return puzzles_.size() >= options_.number || impossible_; }

  void deal_rounds(bool common_ends) {
    const WordTable& table = graph_.words().table(options_.letters);
    std::vector<WordId> starts;
    for (WordId id = table.first; id < table.end() && !done(); ++id) {
      if (!common_ends || prospector_.is_common(id)) starts.push_back(id);
    }
    for (std::size_t share = 1; !starts.empty() && !done(); share *= 4) {
      std::vector<WordId> fruitful;
      for (std::size_t i = 0; i < starts.size() && !done(); ++i) {
        draw_into(starts, i, random_);
        if (!prospector_.is_fair(starts[i])) continue;
        if (deal_from(graph_.words().term(starts[i]), common_ends, share))
          fruitful.push_back(starts[i]);
        take_stock();
      }
      starts = std::move(fruitful);
    }
  }

  // After some searches it pays to build the graph, and to check that any pair is far enough apart.
  void take_stock() {
    constexpr std::size_t kManySearches = 16;
    if (++searches_ != kManySearches || !options_.moves.two_way()) return;
    graph_.built(options_.moves, options_.letters, options_.control);
    if (!puzzles_.empty()) return;
    const Survey survey = survey_of(graph_, options_.moves, options_.letters, options_.control);
    const Rim rim = RimSearch(survey, options_.control).finish(options_.control);
    impossible_ = rim.steps < static_cast<std::uint32_t>(options_.steps);
  }

  // Returns whether `start` may have more targets.
  bool deal_from(const Term& start, bool common_ends, std::size_t share) {
    if (done()) return false;
    std::vector<WordId> targets = prospector_.targets(start, options_.steps);
    for (std::size_t i = 0; i < targets.size(); ++i) {
      if (share == 0 || done()) return true;
      draw_into(targets, i, random_);
      const WordId id = targets[i];
      const std::pair<WordId, WordId> ends = std::minmax(start.id, id);
      if ((common_ends && !prospector_.is_common(id)) || used_.contains(ends)) continue;
      if (options_.unique && !prospector_.has_one_fair_ladder(id)) continue;

      const Term target = graph_.words().term(id);
      Puzzle puzzle;
      puzzle.par = options_.steps;
      prospector_.rate(puzzle, start, target);
      if (options_.difficulty && puzzle.difficulty() != *options_.difficulty) continue;
      puzzle.from = graph_.words().text(start);
      puzzle.to = graph_.words().text(target);
      puzzle.solution = prospector_.solution(id);
      puzzle.solution.insert(puzzle.solution.begin(), puzzle.from);
      puzzle.solutions = solver_.solve(puzzle.from, puzzle.to, rules_).count();
      if (options_.unique && puzzle.solutions != 1) continue;
      puzzles_.push_back(std::move(puzzle));
      used_.insert(ends);
      --share;
    }
    return false;
  }

  const WordGraph& graph_;
  const PuzzleOptions& options_;
  Prospector prospector_;
  Solver solver_;
  Rules rules_;
  Random random_;
  std::vector<Puzzle> puzzles_;
  std::set<std::pair<WordId, WordId>> used_;
  std::size_t searches_ = 0;
  bool impossible_ = false;
};

}  // namespace
}  // namespace detail

PuzzleSet generate_puzzles(const Dictionary& dictionary, const PuzzleOptions& options) {
  if (options.steps < 1) throw Error("a puzzle needs at least 1 step.");
  if (options.letters < 1 || options.letters > kMaxLetters) {
    throw Error("a puzzle's words need from 1 to 255 letters.");
  }
  return {options.moves, dictionary.fingerprint(), detail::Dealer(dictionary, options).deal()};
}

std::optional<Puzzle> make_puzzle(const Dictionary& dictionary, std::string_view from,
                                  std::string_view to, Moves moves) {
  Solver solver(dictionary);
  Rules rules;
  rules.moves = moves;
  const Ladders ladders = solver.solve(from, to, rules);
  if (ladders.empty()) return std::nullopt;
  Puzzle puzzle{ladders.from(), ladders.to(), ladders.length() - 1,
                detail::decent_ladder(solver, from, to, rules), ladders.count()};
  const detail::WordGraph& graph = detail::graph_of(dictionary);
  const Control unwatched;
  detail::Prospector prospector(graph, moves, false, unwatched);
  const detail::Term start = graph.words().term(from);
  prospector.targets(start, puzzle.par);
  prospector.rate(puzzle, start, graph.words().term(to));
  return puzzle;
}

std::uint64_t seed_of_date(std::string_view date) {
  const auto field = [&](std::size_t at, std::size_t size) {
    unsigned value = 0;
    const std::string_view digits = date.substr(at, size);
    if (detail::all_digits(digits)) std::from_chars(digits.data(), digits.data() + size, value);
    return value;
  };
  if (date.size() == 10 && date[4] == '-' && date[7] == '-') {
    const unsigned year = field(0, 4);
    const unsigned month = field(5, 2);
    const unsigned day = field(8, 2);
    const bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    const std::array<unsigned, 12> days{31, leap ? 29U : 28U, 31, 30, 31, 30, 31, 31, 30, 31, 30,
                                        31};
    if (year > 0 && month >= 1 && month <= 12 && day >= 1 && day <= days.at(month - 1)) {
      return std::uint64_t{year} * 10000 + std::uint64_t{month} * 100 + day;
    }
  }
  throw Error(in_quotes(date) + " is not a date. Write it as year-month-day: 2027-01-31.");
}

std::string_view to_string(Difficulty difficulty) {
  if (difficulty == Difficulty::easy) return "easy";
  return difficulty == Difficulty::medium ? "medium" : "hard";
}

Difficulty parse_difficulty(std::string_view name) {
  for (const Difficulty known : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    if (to_string(known) == name) return known;
  }
  throw Error(in_quotes(name) + " is not a difficulty. Choose easy, medium or hard.");
}

}  // namespace wordladder
