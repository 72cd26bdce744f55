#include "puzzle/chain_draw.hpp"

namespace wordladder::detail {
namespace {

// A start stays until it has no chain left. One for which a narrow search failed waits until the
// others have gone, so that it cannot use up the effort while they would do.
class ChainDraw : public Draw {
 public:
  // In `size`, 0 letters means any.
  ChainDraw(ChainMaker& maker, PuzzleSize size)
      : Draw(size, std::nullopt),
        maker_(maker),
        words_(maker.words),
        request_(maker.pipeline.request()),
        acceptance_(maker.pipeline.acceptance()) {}

  void restart() override {
    starts_ = all_starts();
    doubtful_.clear();
    is_exhausted_ = false;
  }

  bool add_puzzle(Effort& effort) override {
    constexpr std::size_t kTriesPerStart = 20;
    constexpr std::size_t kTriesPerNarrowSearch = 20'000;
    // Another search from the same word may give a chain that passes the filters.
    constexpr int kRefusalsPerStart = 8;
    const bool may_be_shorter = !request_.steps && size().steps > kFewestChainSteps;
    while (!(is_exhausted_ = starts_.empty() && doubtful_.empty()) &&
           !acceptance_.is_out_of_patience() && effort.spend(kTriesPerStart)) {
      const bool is_first_try = !starts_.empty();
      std::vector<WordId>& pool = is_first_try ? starts_ : doubtful_;
      bring_good_start_to_back(pool);
      const Chain chain = chain_from(pool.back(), is_first_try, effort);
      if (!chain.words.empty()) {
        if (offer(chain.words)) return true;
        if (++refusals_ % kRefusalsPerStart != 0) continue;
      } else if (chain.may_exist && !is_first_try) {
        return false;
      } else if (chain.may_exist && acceptance_.is_strict()) {
        // A wider search is slow, so it waits for the loosest rule.
        acceptance_.note_waste(kTriesPerNarrowSearch);
      } else if (chain.may_exist && !may_be_shorter) {
        doubtful_.push_back(pool.back());
      }
      pool.pop_back();
    }
    return false;
  }

 private:
  bool offer(const std::vector<WordId>& chain) {
    Puzzle puzzle = maker_.pipeline.along(words_.fair().words().texts(chain), words_.phonics());
    if (!acceptance_.suits(puzzle)) return false;
    words_.remember(chain);
    acceptance_.accept(std::move(puzzle));
    return true;
  }

  [[nodiscard]] WordId id_of(const std::string& word) const {
    return words_.fair().words().term(word).id;
  }

  [[nodiscard]] std::vector<WordId> all_starts() const {
    if (!request_.from.empty()) return {id_of(request_.from)};
    if (maker_.related) return maker_.related->words();
    if (const Phonics* phonics = words_.phonics()) {
      std::vector<WordId> all = phonics->words();
      std::erase_if(all, [&](WordId id) {
        return !request_.focus.empty() && !phonics->has_new_grapheme(id);
      });
      return all;
    }
    const Lexicon& lexicon = words_.fair().words();
    const WordRange range =
        size().letters == 0 ? lexicon.all() : WordRange(lexicon.table(size().letters));
    std::vector<WordId> all;
    for (WordId id = range.first; id < range.end(); ++id) {
      const auto letters = static_cast<int>(lexicon.table_of(id).letters);
      if (maker_.letters.value_or(letters).holds(letters) &&
          (!lexicon.ranked() || lexicon.rarity(id) <= kEveryday))
        all.push_back(id);
    }
    return all;
  }

  // Takes the best of a few that are drawn by chance.
  void bring_good_start_to_back(std::vector<WordId>& pool) {
    constexpr int kDrawn = 6;
    constexpr int kRepeatCost = 100;
    const auto cost_of = [&](WordId id) {
      return words_.can_end(id) ? words_[id].cost + kRepeatCost * words_[id].uses : INT_MAX;
    };
    for (int drawn = 0; drawn < kDrawn; ++drawn) {
      WordId& other = pool[static_cast<std::size_t>(random_.below(pool.size()))];
      if (drawn == 0 || cost_of(other) < cost_of(pool.back())) std::swap(other, pool.back());
    }
  }

  Chain chain_from(WordId start, bool is_first_try, Effort& effort) {
    constexpr int kWorthOfAThemesWord = 60;
    if (request_.from.empty() && !words_.can_end(start)) return {};
    if (!acceptance_.may_end(start)) return {};
    const std::optional<RelatedWords>& related = maker_.related;
    ChainOrder order{.starts = {start}, .steps = size().steps, .seed = random_()};
    order.are_ends_free = [&](WordId first, WordId last) {
      return first != last && !acceptance_.has_pair(ends_of(first, last)) &&
             (!related || related->are_related(first, last)) && acceptance_.may_end(last);
    };
    order.is_run_free = [&](WordId a, WordId b, WordId c) { return acceptance_.may_run(a, b, c); };
    if (!request_.to.empty()) {
      order.goals = {id_of(request_.to)};
    } else if (related) {
      order.goals = related->words();
    }
    std::erase_if(order.goals, [&](WordId goal) {
      return !order.are_ends_free(start, goal) || (request_.to.empty() && !words_.can_end(goal));
    });
    if (order.goals.empty() && (related || !request_.to.empty())) return {};
    if (related) {
      order.welcome = [&](WordId id, bool) {
        return related->holds(id) ? Welcome::wanted : Welcome::plain;
      };
      order.worth = kWorthOfAThemesWord;
    }
    want_new_graphemes(order, words_);
    return maker_.search.find(
        order, is_first_try ? ChainSearch::Width::narrow : ChainSearch::Width::widening, effort);
  }

  ChainMaker& maker_;
  ChainWords& words_;
  const PuzzleRequest& request_;
  Acceptance& acceptance_;
  int refusals_ = 0;
  Random random_ = random_for(request_.seed);
  std::vector<WordId> starts_;
  std::vector<WordId> doubtful_;
};

// A ready list's chains keep to short words, unless something else chooses the words.
std::optional<Range> letters_for(const FairWords& fair, bool has_theme) {
  constexpr Range kUsualRange(3, 5);
  const PuzzleRequest& request = fair.request();
  const bool is_free = !has_theme && request.taught.empty() && (request.from + request.to).empty();
  return !request.letters && is_free && is_ready(fair.dictionary()) ? kUsualRange : request.letters;
}

}  // namespace

ChainMaker::ChainMaker(Pipeline& stages, const std::optional<ThemeText>& theme)
    : pipeline(stages),
      related(stages.fair().related_words(theme)),
      letters(letters_for(stages.fair(), theme.has_value())),
      words(stages.fair(), letters) {
  for (const std::string& end : {stages.request().from, stages.request().to}) {
    if (!end.empty() && words.phonics() != nullptr &&
        !words.phonics()->is_decodable(stages.words().term(end).id))
      throw Error(in_quotes(end) + " is " + std::string(kNotDecodable) + ".");
  }
}

std::vector<std::unique_ptr<Draw>> ChainMaker::draws(Range steps) {
  const PuzzleRequest& request = pipeline.request();
  // Only a chain that keeps its length has one size, by which the set can be spread.
  const bool has_one_length = letters && !request.moves.resize() && !related &&
                              request.taught.empty() && (request.from + request.to).empty();
  const Range lengths = has_one_length ? *letters : 0;
  std::vector<std::unique_ptr<Draw>> all;
  for (int length = lengths.least; length <= lengths.most; ++length) {
    for (int each = steps.least; each <= steps.most; ++each)
      all.push_back(
          std::make_unique<ChainDraw>(*this, PuzzleSize{static_cast<std::size_t>(length), each}));
  }
  return all;
}

}  // namespace wordladder::detail
