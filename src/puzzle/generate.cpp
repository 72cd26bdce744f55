// Sets puzzles from shuffled first words, one each in the first round so that a set is varied. A
// first word drops out when it has no unused target left, so the search always ends. That can take
// a search from every word, so each puzzle also has an allowance of effort.
#include <charconv>
#include <chrono>
#include <set>

#include "analysis/periphery.hpp"
#include "dictionary.hpp"
#include "puzzle/decency.hpp"
#include "puzzle/fair_ladders.hpp"

namespace wordladder {
namespace detail {
namespace {

// Fills in the detours and the score of a puzzle that has its par.
void rate(Puzzle& puzzle, const Spelling& from, const Spelling& to, Moves moves,
          const FairLadders::Summary& fair) {
  const std::size_t edits = moves.resize() ? edit_distance(from, to) : hamming_distance(from, to);
  const int direct = std::min(puzzle.par, static_cast<int>(std::max(from.size(), to.size())));
  puzzle.detours = std::max(0, direct - static_cast<int>(edits));
  puzzle.score = 2 * puzzle.detours + (fair.count < 2 ? 1 : 0) + (fair.common ? 0 : 1);
}

// The highest score that `rate` could give, by the rules alone.
int highest_score(const PuzzleOptions& options, std::size_t letters, bool has_commonest) {
  // Ends that differ in one letter are one step apart, if letters may be changed.
  const int fewest_edits =
      options.moves.change && !options.moves.resize() && options.steps > 1 ? 2 : 1;
  const int direct =
      options.moves.resize() ? options.steps : std::min(options.steps, static_cast<int>(letters));
  return 2 * std::max(0, direct - fewest_edits) + 1 + (has_commonest && options.steps > 1 ? 1 : 0);
}

class PuzzleGenerator {
 public:
  PuzzleGenerator(const Dictionary& dictionary, const PuzzleOptions& options)
      : words_(words_of(dictionary)),
        options_(options),
        letters_(options.from.empty() ? options.letters : words_.term(options.from).letters()),
        fair_(dictionary, letters_, options),
        solver_(dictionary, options.control),
        random_(options.seed),
        effort_(options.effort, {options.control, "setting puzzles"}) {
    const Puzzle hardest{.score = highest_score(options, letters_, fair_.has_commonest())};
    impossible_ = options.difficulty > hardest.difficulty();
  }

  // Adds to `set`.
  void generate(PuzzleSet& set) && {
    // The very commonest words make the best ends, so they go first.
    for (const bool common_ends : {true, false}) {
      if (!options_.from.empty()) {
        add_puzzles_from(words_.term(options_.from), common_ends, options_.number);
      } else {
        run_rounds(common_ends);
      }
    }
    set.complete = !effort_.spent() || impossible_ || puzzles_.size() >= options_.number;
    set.puzzles = std::move(puzzles_);
  }

 private:
  [[nodiscard]] bool done() const {
    return puzzles_.size() >= options_.number || impossible_ || effort_.spent();
  }

  // One step of a shuffle: moves a random one of the items from `index` on to `index`.
  WordId draw(std::vector<WordId>& items, std::size_t index) {
    std::swap(items[index],
              items[index + static_cast<std::size_t>(random_.below(items.size() - index))]);
    return items[index];
  }

  void run_rounds(bool common_ends) {
    constexpr std::size_t kManySearches = 16;
    const WordTable& table = words_.table(letters_);
    std::vector<WordId> starts;
    for (WordId id = table.first; id < table.end() && !done(); ++id) {
      if (!common_ends || fair_.is_common(id)) starts.push_back(id);
    }
    for (std::size_t share = 1; !starts.empty() && !done(); share *= 4) {
      std::vector<WordId> fruitful;
      for (std::size_t i = 0; i < starts.size() && !done(); ++i) {
        const WordId start = draw(starts, i);
        if (!fair_.is_fair(start)) continue;
        if (add_puzzles_from(words_.term(start), common_ends, share)) fruitful.push_back(start);
        if (++searches_ == kManySearches && options_.moves.two_way()) prepare_for_many_searches();
      }
      starts = std::move(fruitful);
    }
  }

  // It now pays to store the edges and, if nothing was found, to see if any pair is far enough
  // apart.
  void prepare_for_many_searches() {
    Neighbors graph(graph_of(solver_.dictionary()), options_.moves, letters_);
    if (!puzzles_.empty()) return graph.store_edges(options_.control);
    const Components components(graph, options_.control);
    impossible_ = Periphery(components, options_.control).diameter(options_.control) <
                  static_cast<std::uint32_t>(options_.steps);
  }

  // Adds up to `share`. Returns whether `start` may have more targets.
  bool add_puzzles_from(const Term& start, bool common_ends, std::size_t share) {
    if (done() || barren_.contains(start.id)) return false;
    std::vector<WordId> targets = fair_.search(start, options_.steps);
    if (targets.empty()) barren_.insert(start.id);
    const std::size_t before = puzzles_.size();
    const bool has_more = add_puzzles_to(targets, start, common_ends, share);
    if (puzzles_.size() == before) fair_.charge(effort_);
    return has_more;
  }

  bool add_puzzles_to(std::vector<WordId>& targets, const Term& start, bool common_ends,
                      std::size_t share) {
    constexpr std::size_t kTriesPerTarget = 4;
    constexpr std::size_t kTriesPerQuery = 500;
    for (std::size_t i = 0; i < targets.size(); ++i) {
      if (share == 0 || done()) return true;
      const WordId id = draw(targets, i);
      const std::pair<WordId, WordId> ends = std::minmax(start.id, id);
      if ((common_ends && !fair_.is_common(id)) || used_.contains(ends)) continue;
      effort_.spend(kTriesPerTarget);
      const FairLadders::Summary ladders = fair_.ladders_to(id);
      assert(ladders.count > 0);
      if (options_.unique && ladders.count > 1) continue;

      Puzzle puzzle{words_.text(start), words_.text(id), options_.steps};
      rate(puzzle, start.spelling, spell(puzzle.to, words_.folding()), options_.moves, ladders);
      if (options_.difficulty && puzzle.difficulty() != *options_.difficulty) continue;
      effort_.spend(kTriesPerQuery);
      puzzle.solutions = solver_.solve(puzzle.from, puzzle.to, {options_.moves}).count();
      if (options_.unique && puzzle.solutions != 1) continue;
      puzzle.solution = fair_.cheapest(ladders);
      puzzle.solution.insert(puzzle.solution.begin(), puzzle.from);
      puzzle.solution.push_back(puzzle.to);
      puzzles_.push_back(std::move(puzzle));
      used_.insert(ends);
      --share;
      effort_.renew();
    }
    return false;
  }

  const Lexicon& words_;
  const PuzzleOptions& options_;
  std::size_t letters_;
  FairLadders fair_;
  Solver solver_;
  Random random_;
  Effort effort_;
  std::vector<Puzzle> puzzles_;
  std::set<WordId> barren_;  // First words that have no target at all.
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
  PuzzleSet set{options.moves, dictionary.fingerprint(), {}, dictionary.folding().digraphs};
  set.language = dictionary.language();
  detail::PuzzleGenerator(dictionary, options).generate(set);
  if (set.complete || !set.puzzles.empty()) return set;
  throw Error(
      Message{"cut-short"} +
      "the search was cut short before it found such a puzzle. There may still be one: raise " +
      Setting{"effort", "", Setting::Kind::placeholder} + ".");
}

std::optional<Puzzle> make_puzzle(const Dictionary& dictionary, std::string_view from,
                                  std::string_view to, Moves moves) {
  const Ladders ladders = Solver(dictionary).solve(from, to, {moves});
  if (ladders.empty()) return std::nullopt;
  Puzzle puzzle{ladders.from(), ladders.to(), ladders.length() - 1,
                detail::decent_ladder(dictionary, from, to, {moves}), ladders.count()};
  const detail::Term start = detail::words_of(dictionary).term(from);
  const detail::Term target = detail::words_of(dictionary).term(to);
  const PuzzleOptions options{.moves = moves};
  detail::FairLadders fair(dictionary, start.letters(), options);
  fair.search(start, puzzle.par);
  detail::rate(puzzle, start.spelling, target.spelling, moves, fair.ladders_to(target.id));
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
    namespace chrono = std::chrono;
    if (year > 0 &&
        (chrono::year(static_cast<int>(year)) / chrono::month(month) / chrono::day(day)).ok()) {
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
