// Spreads a set over the sizes and difficulties that were asked for. Each kind has its own `Draw`,
// and the next puzzle comes from the one whose letters, steps and difficulty the set has least of.
#include "puzzle/candidates.hpp"
#include "puzzle/chain_draw.hpp"
#include "puzzle/shortest_draw.hpp"

namespace wordladder::detail {
namespace {

class Spread {
 public:
  Spread(Pipeline& pipeline, std::vector<std::unique_ptr<Draw>> draws)
      : request_(pipeline.request()), acceptance_(pipeline.acceptance()) {
    Random random(request_.seed);
    for (std::unique_ptr<Draw>& draw : draws) kinds_.push_back({std::move(draw), random()});
  }

  // Returns false if it was cut short.
  bool fill() {
    // Each kind first gets a share of the effort, so that a rare one cannot hold up the others.
    const std::uint64_t share = request_.effort / std::max<std::size_t>(kinds_.size(), 1);
    acceptance_.be_strict();
    do {
      for (Kind& kind : kinds_) kind.draw->restart();
      if (kinds_.size() > 1 && share > 0) fill_with(share, true);
      fill_with(request_.effort, false);
      if (is_full()) return true;
      // One kind may have spent the effort while another has only the rule against it.
      if (exhausted_kinds() == 0 && !acceptance_.is_out_of_patience()) break;
    } while (acceptance_.relax());
    return exhausted_kinds() == kinds_.size();
  }

 private:
  struct Kind {
    std::unique_ptr<Draw> draw;
    std::uint64_t lot;  // It breaks ties.
    std::size_t puzzles = 0;
    std::pair<std::size_t, std::size_t> load{};
  };

  [[nodiscard]] bool is_full() const {
    return acceptance_.set().puzzles.size() >= request_.number.value_or(1);
  }

  [[nodiscard]] std::size_t exhausted_kinds() const {
    return static_cast<std::size_t>(std::count_if(
        kinds_.begin(), kinds_.end(), [](const Kind& kind) { return kind.draw->is_exhausted(); }));
  }

  void fill_with(std::uint64_t allowance, bool each_kind_has_its_own) {
    std::vector<Kind*> live;
    for (Kind& kind : kinds_) {
      if (!kind.draw->is_exhausted()) live.push_back(&kind);
    }
    Effort effort(allowance, {request_.control, "setting puzzles"});
    while (!live.empty() && !is_full() && !effort.spent()) {
      for (Kind* kind : live) kind->load = load_of(*kind->draw);
      std::sort(live.begin(), live.end(), [](const Kind* a, const Kind* b) {
        return std::tie(a->load, a->puzzles, a->lot) > std::tie(b->load, b->puzzles, b->lot);
      });
      for (; !live.empty() && !effort.spent(); live.pop_back()) {
        const bool has_added = live.back()->draw->add_puzzle(effort);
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
    ++by_difficulty_[kind.draw->difficulty()];
    ++by_letters_[kind.draw->size().letters];
    ++by_steps_[kind.draw->size().steps];
  }

  const PuzzleRequest& request_;
  Acceptance& acceptance_;
  std::vector<Kind> kinds_;
  std::map<std::optional<Difficulty>, std::size_t> by_difficulty_;
  std::map<std::size_t, std::size_t> by_letters_;
  std::map<int, std::size_t> by_steps_;
};

// Both return false if they were cut short.
bool add_shortest(Pipeline& pipeline, const std::optional<ThemeText>& theme) {
  const Difficulties& asked = pipeline.request().difficulty;
  std::set<std::optional<Difficulty>> wanted(asked.begin(), asked.end());
  if (wanted.empty()) wanted.emplace();
  EndFinder finder(pipeline.fair(), theme);
  std::vector<std::unique_ptr<Draw>> draws;
  for (const PuzzleSize size : finder.sizes()) {
    for (const std::optional<Difficulty> difficulty : wanted)
      draws.push_back(std::make_unique<ShortestDraw>(pipeline, finder, size, difficulty));
  }
  return Spread(pipeline, std::move(draws)).fill();
}

// Unless the steps are given, shorter chains make up the number once the longer ones run out.
bool add_chains(Pipeline& pipeline, const std::optional<ThemeText>& theme) {
  const PuzzleRequest& request = pipeline.request();
  ChainMaker maker(pipeline, theme);
  if (request.steps) return Spread(pipeline, maker.draws(*request.steps)).fill();
  bool is_complete = true;
  for (int steps = kUsualChainSteps; steps >= kFewestChainSteps; --steps) {
    is_complete &= Spread(pipeline, maker.draws(steps)).fill();
    if (pipeline.acceptance().set().puzzles.size() >= request.number.value_or(1)) return true;
  }
  return is_complete;
}

}  // namespace

void add_drawn_puzzles(const Dictionary& dictionary, const PuzzleRequest& request,
                       const std::optional<ThemeText>& theme, PuzzleSet& set) {
  const bool is_chain = wants_chains(request);
  Pipeline pipeline(is_chain ? with_ends(dictionary, {request.from, request.to}) : dictionary,
                    request, set);
  set.complete = is_chain ? add_chains(pipeline, theme) : add_shortest(pipeline, theme);
  if (set.puzzles.size() < request.number.value_or(1) && pipeline.fair().lacked_clues()) {
    set.notes.push_back(Message{"no-clue"} + "words that have no clue were not used. " +
                        request.clues->advice());
  }
}

}  // namespace wordladder::detail
