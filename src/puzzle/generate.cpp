// Sets puzzles from shuffled first words, one each in the first round so that a set is varied. A
// first word drops out when it has no unused target left, so the search always ends. That can take
// a search from every word, so each puzzle also has an allowance of effort.
#include <set>

#include "analysis/periphery.hpp"
#include "puzzle/fair_puzzles.hpp"
#include "puzzle/setting.hpp"
#include "puzzle/variety.hpp"

namespace wordladder::detail {
namespace {

class PuzzleGenerator {
 public:
  PuzzleGenerator(FairPuzzles& source, PuzzleSet& set)
      : source_(source),
        fair_(source.fair()),
        request_(fair_.request()),
        puzzles_(set.puzzles),
        number_(request_.number.value_or(1)),
        random_(request_.seed),
        effort_(request_.effort, {request_.control, "setting puzzles"}),
        impossible_(source.has_impossible_difficulty()) {
    const Lexicon& words = fair_.words();
    for (const Puzzle& puzzle : puzzles_) {
      used_.insert(std::minmax(words.term(puzzle.from).id, words.term(puzzle.to).id));
      recent_.add(puzzle.solution, words);
    }
  }

  // Returns false if it was cut short.
  bool generate() && {
    if (is_ready(fair_.dictionary()) || source_.has_theme()) {
      draw_varied();
    } else {
      draw_freely();
    }
    return !effort_.spent() || impossible_ || puzzles_.size() >= number_;
  }

 private:
  using Start = FairPuzzles::Start;

  struct Round {
    bool common_ends;       // The very commonest words make the best ends, so they go first.
    std::size_t share;      // The most puzzles from one start.
    std::size_t most_uses;  // Of one word, in puzzles that share a sheet.
  };

  [[nodiscard]] bool done() const {
    return puzzles_.size() >= number_ || impossible_ || effort_.spent();
  }

  // One step of a shuffle: moves a random one of the items from `index` on to `index`.
  template <class Item>
  Item draw(std::vector<Item>& items, std::size_t index) {
    std::swap(items[index],
              items[index + static_cast<std::size_t>(random_.below(items.size() - index))]);
    return items[index];
  }

  // For a user's own list, where a seed names its puzzles for good. So the draws must stay as they
  // are.
  void draw_freely() {
    for (const bool common_ends : {true, false}) {
      std::vector<Start> starts = source_.starts(common_ends);
      if (source_.has_fixed_end()) {
        add_puzzles_from(starts.front(), {common_ends, number_, SIZE_MAX});
        continue;
      }
      for (std::size_t share = 1; !starts.empty() && !done(); share *= 4)
        run({common_ends, share, SIZE_MAX}, starts);
    }
  }

  // No word is used twice on a sheet until no other puzzle is left, and so on.
  void draw_varied() {
    std::vector<Start> common = source_.starts(true);
    std::vector<Start> all = source_.starts(false);
    for (std::size_t uses = 1; !all.empty() && !done(); uses += (uses + 1) / 2) {
      const std::size_t share =
          source_.has_fixed_end() ? number_ : std::max<std::size_t>(uses - 1, 1);
      run({true, share, uses}, common);
      run({false, share, uses}, all);
    }
  }

  // Leaves in `starts` those that may have more puzzles.
  void run(const Round& round, std::vector<Start>& starts) {
    constexpr std::size_t kManySearches = 16;
    std::vector<Start> fruitful;
    for (std::size_t i = 0; i < starts.size() && !done(); ++i) {
      const Start start = draw(starts, i);
      if (!source_.is_usable(start)) continue;
      if (add_puzzles_from(start, round)) fruitful.push_back(start);
      if (++searches_ == kManySearches && request_.moves.two_way() && !source_.has_theme())
        prepare_for_many_searches(start.steps);
    }
    starts = std::move(fruitful);
  }

  // It now pays to store the edges and, if nothing was found, to see if any pair is far enough
  // apart.
  void prepare_for_many_searches(int steps) {
    Neighbors graph(graph_of(fair_.dictionary()), request_.moves, source_.letters());
    if (!puzzles_.empty()) return graph.store_edges(request_.control);
    const Components components(graph, request_.control);
    impossible_ = Periphery(components, request_.control).diameter(request_.control) <
                  static_cast<std::uint32_t>(steps);
  }

  // Returns whether `start` may have more targets.
  bool add_puzzles_from(Start start, const Round& round) {
    if (done() || barren_.contains(start)) return false;
    if (is_overused(start, round)) return true;
    std::vector<WordId> targets = source_.search(start);
    if (targets.empty()) barren_.insert(start);
    const std::size_t before = puzzles_.size();
    const bool has_more = add_puzzles_to(targets, start, round);
    if (puzzles_.size() == before && !has_more) source_.charge(effort_);
    return has_more;
  }

  [[nodiscard]] bool is_overused(Start start, const Round& round) const {
    return !source_.has_fixed_end() && recent_.uses(start.word) >= round.most_uses;
  }

  bool add_puzzles_to(std::vector<WordId>& targets, Start start, Round round) {
    constexpr std::size_t kTriesPerTarget = 4;
    constexpr std::size_t kTriesPerQuery = 500;
    bool put_off = false;
    for (std::size_t i = 0; i < targets.size(); ++i) {
      if (round.share == 0 || done() || is_overused(start, round)) return true;
      const WordId id = draw(targets, i);
      const std::pair<WordId, WordId> ends = std::minmax(start.word, id);
      if ((round.common_ends && !fair_.is_common(id)) || used_.contains(ends)) continue;
      effort_.spend(kTriesPerTarget);
      const std::optional<FairPuzzles::Draft> draft = source_.draft(id);
      if (!draft) continue;
      if (std::any_of(draft->words.begin(), draft->words.end(),
                      [&](WordId word) { return recent_.uses(word) >= round.most_uses; })) {
        put_off = true;
        continue;
      }
      effort_.spend(kTriesPerQuery);
      std::optional<Puzzle> puzzle = source_.finish(*draft);
      if (!puzzle) continue;
      puzzles_.push_back(std::move(*puzzle));
      used_.insert(ends);
      recent_.add(draft->words);
      --round.share;
      effort_.renew();
    }
    return put_off;
  }

  FairPuzzles& source_;
  FairWords& fair_;
  const PuzzleRequest& request_;
  std::vector<Puzzle>& puzzles_;
  std::size_t number_;
  Random random_;
  Effort effort_;
  bool impossible_;
  std::set<Start> barren_;  // Those that have no target at all.
  std::set<std::pair<WordId, WordId>> used_;
  RecentWords recent_;
  std::size_t searches_ = 0;
};

}  // namespace

void add_drawn_puzzles(const Dictionary& dictionary, const PuzzleRequest& request,
                       const std::optional<ThemeText>& theme, PuzzleSet& set) {
  FairPuzzles source(dictionary, request, theme);
  set.complete = PuzzleGenerator(source, set).generate();
  if (set.puzzles.size() < request.number.value_or(1) && source.fair().lacked_clues()) {
    set.notes.push_back(Message{"no-clue"} + "words that have no clue were not used. " +
                        request.clues->advice());
  }
}

}  // namespace wordladder::detail
