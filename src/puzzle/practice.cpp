// Works a list of spelling words into ladders.
//
// Each ladder is the one that holds most of the words still unused, and then is most pleasant. A
// word counts for more between the ends, where the pupil has to write it.
#include <climits>
#include <set>

#include "puzzle/fair_puzzles.hpp"
#include "puzzle/ladder_beam.hpp"
#include "puzzle/setting.hpp"

namespace wordladder::detail {
namespace {

class PracticeLadders {
 public:
  PracticeLadders(FairWords& fair, std::size_t letters, std::set<WordId> words)
      : fair_(fair), beam_(fair, letters), unused_(std::move(words)) {}

  // Empty if no ladder holds an unused word.
  std::vector<WordId> next() {
    constexpr int kFewestSteps = 2;
    constexpr int kEnoughSteps = 4;
    constexpr int kLongestUsual = 7;
    constexpr int kCostOfMissingStep = 400;
    const PuzzleRequest& request = fair_.request();
    if (unused_.empty()) return {};
    std::vector<LadderBeam::Tip> tips;
    for (const WordId id : near_unused(request.steps.value_or(kLongestUsual))) {
      if (fair_.can_end(id)) tips.push_back({id, cost_of(id) + cost_as_end(id)});
    }
    beam_.start(tips);

    Effort effort(request.effort, {request.control, "setting puzzles"});
    std::vector<WordId> best;
    int least = INT_MAX;
    for (int steps = 1; steps <= request.steps.value_or(kLongestUsual); ++steps) {
      if (!beam_.advance([&](WordId id) { return cost_of(id); }, effort)) break;
      if (steps < request.steps.value_or(kFewestSteps)) continue;
      for (const LadderBeam::Tip& tip : beam_.tips()) {
        const int cost = tip.cost + cost_as_end(tip.word) +
                         kCostOfMissingStep * std::max(0, kEnoughSteps - steps);
        if (cost >= least || !fair_.can_end(tip.word)) continue;
        std::vector<WordId> ladder = beam_.ladder_to(tip);
        if (unused_in(ladder) == 0 || ends_.contains(std::minmax(ladder.front(), ladder.back())))
          continue;
        least = cost;
        best = std::move(ladder);
      }
    }
    cut_short_ |= effort.spent();
    if (best.empty()) return best;
    ends_.insert(std::minmax(best.front(), best.back()));
    for (const WordId id : best) unused_.erase(id);
    recent_.add(best);
    return best;
  }

  [[nodiscard]] std::size_t unused() const { return unused_.size(); }
  [[nodiscard]] bool cut_short() const { return cut_short_; }

 private:
  static constexpr int kWorthOfAWord = 1200;
  static constexpr int kCostOfAStep = 150;

  // The fair words from which an unused one lies within `steps`, ascending.
  std::vector<WordId> near_unused(int steps) {
    const Moves backward = reversed(fair_.request().moves);
    Bfs bfs{
        {graph_of(fair_.dictionary()), backward, fair_.words().table_of(*unused_.begin()).letters}};
    bfs.start(kNoWord);
    for (const WordId id : unused_) bfs.depths.add(id, 0);
    const WordFilter usable = [&](WordId id) { return fair_.is_fair(id); };
    while (steps-- > 0 && bfs.advance(bfs.frontier(), usable)) continue;
    std::vector<WordId> words(bfs.reached().begin(), bfs.reached().end());
    std::sort(words.begin(), words.end());
    return words;
  }

  [[nodiscard]] int cost_of(WordId id) const {
    constexpr std::uint64_t kMostChance = 30;  // So that another seed gives other ladders.
    if (unused_.contains(id)) return kCostOfAStep - kWorthOfAWord;
    const auto chance = static_cast<int>(Random(fair_.request().seed + id).below(kMostChance));
    return kCostOfAStep + cost_of_rung(id, fair_, recent_) + chance;
  }

  [[nodiscard]] int cost_as_end(WordId id) const {
    return unused_.contains(id) ? kWorthOfAWord / 5 : 0;
  }

  [[nodiscard]] std::ptrdiff_t unused_in(const std::vector<WordId>& ladder) const {
    return std::count_if(ladder.begin(), ladder.end(),
                         [&](WordId id) { return unused_.contains(id); });
  }

  FairWords& fair_;
  LadderBeam beam_;
  std::set<WordId> unused_;
  std::set<std::pair<WordId, WordId>> ends_;
  RecentWords recent_;
  bool cut_short_ = false;
};

// The words that were not used, gathered under their reasons.
class Leftovers {
 public:
  void add(const std::string& word, const Message& reason) {
    const auto is_same = [&](auto& group) { return group.first.text() == reason.text(); };
    const auto group = std::find_if(groups_.begin(), groups_.end(), is_same);
    (group == groups_.end() ? groups_.emplace_back(reason, Ladder()) : *group)
        .second.push_back(word);
  }

  void tell(PuzzleSet& set) const {
    for (const auto& [reason, words] : groups_) {
      set.notes.push_back(Message{"unused-words"} + "could not use " + joined(words, ", ") + ": " +
                          reason);
      set.left_out.insert(set.left_out.end(), words.begin(), words.end());
    }
  }

 private:
  std::vector<std::pair<Message, std::vector<std::string>>> groups_;
};

}  // namespace

void add_practice_puzzles(const Dictionary& dictionary, const PuzzleRequest& request,
                          const std::vector<std::string>& words, PuzzleSet& set) {
  FairPuzzles source(dictionary, request);
  FairWords& fair = source.fair();
  Leftovers leftovers;
  std::map<std::size_t, std::set<WordId>> by_graph;
  for (const std::string& word : words) {
    const Term term = fair.words().term(word);
    if (!term.listed()) {
      leftovers.add(word, Message{} + "not in the word list.");
    } else if (!fair.is_decent(term.id)) {
      leftovers.add(word, Message{} + "marked as unfit for a classroom, without " +
                              Setting{"allow-offensive", "", Setting::Kind::on} + ".");
    } else if (request.letters.value_or(term.letters()) != term.letters() &&
               !request.moves.resize()) {
      leftovers.add(word, Message{} + "not of " + counted(*request.letters, "letter") + ".");
    } else {
      fair.welcome(term.id);
      by_graph[request.moves.resize() ? 1 : term.letters()].insert(term.id);
    }
  }

  // With how many new words each holds.
  std::vector<std::pair<std::size_t, std::vector<WordId>>> ladders;
  const std::size_t number = request.number.value_or(SIZE_MAX);
  bool is_full = false;
  for (const auto& [letters, ids] : by_graph) {
    PracticeLadders maker(fair, letters, ids);
    std::size_t made = 0;
    for (; made < number; ++made) {
      const std::size_t before = maker.unused();
      std::vector<WordId> ladder = maker.next();
      if (ladder.empty()) break;
      ladders.emplace_back(before - maker.unused(), std::move(ladder));
    }
    is_full |= made == number || ladders.size() > number;
    set.complete &= !maker.cut_short() || maker.unused() == 0;
  }
  std::stable_sort(ladders.begin(), ladders.end(),
                   [](auto& a, auto& b) { return a.first > b.first; });
  ladders.resize(std::min(ladders.size(), number));
  std::set<WordId> used;
  std::set<WordId> written;  // By the pupil, between the ends.
  for (const auto& [count, ladder] : ladders) {
    set.puzzles.push_back(source.along(fair.words().texts(ladder), true));
    used.insert(ladder.begin(), ladder.end());
    written.insert(ladder.begin() + 1, ladder.end() - 1);
  }

  std::vector<std::string> only_ends;
  Message no_ladder = Message{} + "on no ladder of familiar words" +
                      (request.steps ? " with " + counted(*request.steps, "step") + "." : ".");
  if (!request.moves.resize())
    no_ladder = no_ladder + " " + Setting{"moves", "change,add,remove"} + " joins more.";
  const Message no_room = Message{} + "no room in " + counted(number, "puzzle") + ".";
  for (const auto& [letters, ids] : by_graph) {
    LadderBeam beam(fair, letters);
    for (const WordId id : ids) {
      if (used.contains(id) && !written.contains(id)) only_ends.push_back(fair.words().text(id));
      if (used.contains(id)) continue;
      const bool may_fit = is_full && !beam.neighbors_of(id).empty();
      leftovers.add(fair.words().text(id), may_fit ? no_room : no_ladder);
    }
  }
  leftovers.tell(set);
  if (!only_ends.empty())
    set.notes.push_back(Message{} +
                        "printed as an end, not left blank: " + joined(only_ends, ", ") + ".");
}

}  // namespace wordladder::detail
