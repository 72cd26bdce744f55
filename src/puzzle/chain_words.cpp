#include "puzzle/chain_words.hpp"

#include "language/built_in.hpp"
#include "words/moves.hpp"

namespace wordladder::detail {

Dictionary with_ends(const Dictionary& dictionary, const std::vector<std::string>& ends) {
  RatedWords more;
  for (const std::string& end : ends) {
    if (!end.empty() && !dictionary.contains(end)) more.emplace_back(end, kUnranked);
  }
  return with_words(dictionary, std::move(more));
}

// A list of no stated language is taken for English, which at worst keeps two words apart.
ChainWords::ChainWords(FairWords& fair, std::optional<Range> letters)
    : fair_(fair),
      letters_(letters),
      language_(fair.dictionary().language().empty() ? Language::open(kBuiltInCode)
                                                     : origin_of(fair.dictionary()).language),
      places_(fair.words().all()) {
  if (!fair.request().taught.empty())
    phonics_.emplace(fair.dictionary(), language_, fair.request());
}

ChainWords::Word& ChainWords::met(WordId id) {
  if (places_[id] == 0) {
    words_.push_back(judged(id));
    places_[id] = static_cast<std::uint32_t>(words_.size());
  }
  return words_[places_[id] - 1];
}

ChainWords::Word ChainWords::judged(WordId id) {
  constexpr int kUncommonCost = 40;
  constexpr int kDullCost = 90;
  constexpr int kInflectedCost = 80;
  constexpr int kTinyCost = 30;
  constexpr int kCostOfAnExtraSound = 15;
  constexpr int kNoClueCost = 10'000;
  const Lexicon& words = fair_.words();
  const auto letters = static_cast<int>(words.table_of(id).letters);
  const int strangeness = fair_.strangeness(id);
  // Only the setter's own pair gets a word without a clue, and only if it must.
  const int strangest = has_pairs(fair_.request()) ? kLacksClue : 0;
  Word word{.is_usable = strangeness <= strangest && letters_.value_or(letters).holds(letters)};
  if (phonics_) {
    word.is_usable = word.is_usable && phonics_->is_decodable(id) &&
                     (fair_.is_welcome(id) || !is_ready(fair_.dictionary()) ||
                      language_->is_for_children(words.text(id)));
    const int sounds = word.is_usable ? static_cast<int>(phonics_->respelt(id).size()) : 0;
    word.cost += kCostOfAnExtraSound * std::max(0, sounds - 3);
  }
  word.cost += (words.ranked() ? static_cast<int>(level_of(words.rarity(id))) / 2 : 0) +
               (fair_.is_common(id) ? 0 : kUncommonCost) +
               ((traits_of(fair_.dictionary(), id) & kDull) != 0 ? kDullCost : 0) +
               (fair_.is_inflected(id) ? kInflectedCost : 0) + (letters < 3 ? kTinyCost : 0) +
               (strangeness > 0 ? kNoClueCost : 0);
  word.base =
      bases_.try_emplace(base_of(id), static_cast<std::uint32_t>(bases_.size())).first->second;
  return word;
}

std::string ChainWords::base_of(WordId id) {
  std::string word = fair_.words().text(id);
  // `news` has no base, but a pupil takes it for a form of `new`.
  if (fair_.is_inflected(id) && word.ends_with('s') && language_->base_of(word).empty())
    word.pop_back();
  // `founded` is a form of `found`, and that of `find`.
  for (int hops = 0; hops < 2; ++hops) {
    if (std::string base = language_->base_of(word); !base.empty()) word = std::move(base);
  }
  return word;
}

std::vector<WordId> ChainWords::neighbors(WordId id, bool is_backward) {
  const Moves moves = is_backward ? reversed(fair_.request().moves) : fair_.request().moves;
  std::vector<WordId> all;
  if (phonics_) {
    all = phonics_->neighbors(id, moves);
  } else {
    const std::size_t letters = fair_.words().table_of(id).letters;
    Neighbors& graph = graphs_
                           .try_emplace({is_backward, moves.resize() ? 0 : letters},
                                        graph_of(fair_.dictionary()), moves, letters)
                           .first->second;
    all = graph.of(id);
    probes_ += graph.probes(id) + all.size();
  }
  std::sort(all.begin(), all.end());
  return all;
}

const std::vector<WordId>& ChainWords::sources_of(WordId id) {
  std::optional<std::vector<WordId>>& sources = met(id).sources;
  return sources ? *sources : sources.emplace(neighbors(id, true));
}

const std::vector<ChainWords::Step>& ChainWords::steps_from(WordId id) {
  constexpr std::size_t kAtTheEnd = 255;
  std::optional<std::vector<Step>>& known = met(id).steps;
  if (known) return *known;
  const auto letters_of = [&](WordId word) {
    return phonics_ ? phonics_->respelt(word)
                    : spell(fair_.words().text(word), fair_.words().folding());
  };
  const Writing written = writing_of(fair_.dictionary());
  const auto as_written = [&](WordId word) { return spell(written(fair_.words().text(word)), {}); };
  const std::vector<WordId> near = neighbors(id, false);
  // A word that phonics cannot decode has neither neighbours nor letters.
  if (near.empty()) return known.emplace();
  const Spelling from = letters_of(id);
  const Spelling from_as_written = written ? as_written(id) : from;
  std::vector<Step> steps;
  for (const WordId next : near) {
    const Spelling to = letters_of(next);
    const Stretch stretch = stretch_between(from, to);
    const bool is_at_end = stretch.start > 0 && stretch.start + stretch.taken == from.size();
    steps.push_back(
        {next,
         static_cast<std::uint8_t>(move_between(from, to, fair_.request().moves) - kMoves.data()),
         static_cast<std::uint8_t>(is_at_end ? kAtTheEnd : stretch.start),
         written && edit_distance(from_as_written, as_written(next)) > edit_distance(from, to)});
  }
  return known.emplace(std::move(steps));
}

void ChainWords::remember(const std::vector<WordId>& chain) {
  constexpr std::size_t kChainsOnASheet = 12;
  for (const WordId id : last_chains_.emplace_back(chain)) ++met(id).uses;
  if (last_chains_.size() <= kChainsOnASheet) return;
  for (const WordId id : last_chains_.front()) --met(id).uses;
  last_chains_.pop_front();
}

void ChainWords::forget_all() {
  for (Word& word : words_) word.uses = 0;
  last_chains_.clear();
}

}  // namespace wordladder::detail
