// Spreads a set over the sizes and difficulties that were asked for. Each kind has its own `Draw`,
// and the next puzzle comes from the one whose letters, steps and difficulty the set has least of.
#include "puzzle/candidates.hpp"
#include "puzzle/draw.hpp"

namespace wordladder::detail {
namespace {

class Spread {
 public:
  Spread(Pipeline& pipeline, EndFinder& finder)
      : request_(pipeline.request()), set_(pipeline.acceptance().set()) {
    std::set<std::optional<Difficulty>> wanted(request_.difficulty.begin(),
                                               request_.difficulty.end());
    if (wanted.empty()) wanted.emplace();
    Random random(request_.seed);
    for (const PuzzleSize size : finder.sizes()) {
      for (const std::optional<Difficulty> difficulty : wanted)
        kinds_.push_back({Draw(pipeline, finder, size, difficulty), random()});
    }
  }

  // Returns false if it was cut short.
  bool fill() {
    // Each kind first gets a share of the effort, so that a rare one cannot hold up the others.
    const std::uint64_t share = request_.effort / std::max<std::size_t>(kinds_.size(), 1);
    if (kinds_.size() > 1 && share > 0) fill_with(share, true);
    fill_with(request_.effort, false);
    return is_full() || std::all_of(kinds_.begin(), kinds_.end(),
                                    [](const Kind& kind) { return kind.draw.is_exhausted(); });
  }

 private:
  struct Kind {
    Draw draw;
    std::uint64_t lot;  // It breaks ties.
    std::size_t puzzles = 0;
    std::pair<std::size_t, std::size_t> load{};
  };

  [[nodiscard]] bool is_full() const { return set_.puzzles.size() >= request_.number.value_or(1); }

  void fill_with(std::uint64_t allowance, bool each_kind_has_its_own) {
    std::vector<Kind*> live;
    for (Kind& kind : kinds_) {
      if (!kind.draw.is_exhausted()) live.push_back(&kind);
    }
    Effort effort(allowance, {request_.control, "setting puzzles"});
    while (!live.empty() && !is_full() && !effort.spent()) {
      for (Kind* kind : live) kind->load = load_of(kind->draw);
      std::sort(live.begin(), live.end(), [](const Kind* a, const Kind* b) {
        return std::tie(a->load, a->puzzles, a->lot) > std::tie(b->load, b->puzzles, b->lot);
      });
      for (; !live.empty() && !effort.spent(); live.pop_back()) {
        const bool has_added = live.back()->draw.add_puzzle(effort);
        if (has_added || each_kind_has_its_own) effort.renew();
        if (!has_added) continue;
        count(*live.back());
        break;
      }
    }
  }

  // How many of the set's puzzles share the draw's difficulty, and how many its letters or steps.
  std::pair<std::size_t, std::size_t> load_of(const Draw& draw) {
    return {by_difficulty_[draw.difficulty()],
            by_letters_[draw.size().letters] + by_steps_[draw.size().steps]};
  }

  void count(Kind& kind) {
    ++kind.puzzles;
    ++by_difficulty_[kind.draw.difficulty()];
    ++by_letters_[kind.draw.size().letters];
    ++by_steps_[kind.draw.size().steps];
  }

  const PuzzleRequest& request_;
  const PuzzleSet& set_;
  std::vector<Kind> kinds_;
  std::map<std::optional<Difficulty>, std::size_t> by_difficulty_;
  std::map<std::size_t, std::size_t> by_letters_;
  std::map<int, std::size_t> by_steps_;
};

}  // namespace

void add_drawn_puzzles(const Dictionary& dictionary, const PuzzleRequest& request,
                       const std::optional<ThemeText>& theme, PuzzleSet& set) {
  Pipeline pipeline(dictionary, request, set);
  EndFinder finder(pipeline.fair(), theme);
  set.complete = Spread(pipeline, finder).fill();
  if (set.puzzles.size() < request.number.value_or(1) && pipeline.fair().lacked_clues()) {
    set.notes.push_back(Message{"no-clue"} + "words that have no clue were not used. " +
                        request.clues->advice());
  }
}

}  // namespace wordladder::detail
