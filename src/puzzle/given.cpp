// Puzzles from the setter's own pairs and ladders.
#include "puzzle/fair_puzzles.hpp"
#include "puzzle/familiar_ladder.hpp"
#include "puzzle/setting.hpp"
#include "read/pair_rows.hpp"
#include "wordladder/advice.hpp"
#include "wordladder/game.hpp"

namespace wordladder::detail {
namespace {

std::vector<LadderRow> rows_of(const PuzzleRequest& request, Folding folding,
                               std::vector<Message>& notes) {
  if (const auto* file = std::get_if<Source>(&request.pairs))
    return read_ladder_rows(*file, folding, notes);
  const auto* given = std::get_if<std::vector<Ladder>>(&request.pairs);
  std::vector<LadderRow> rows;
  for (const Ladder& words :
       given != nullptr ? *given : std::vector<Ladder>(1, {request.from, request.to})) {
    LadderRow& row = rows.emplace_back();
    if (given != nullptr) row.place = Message{} + ("pair " + std::to_string(rows.size()) + ": ");
    if (words.size() < 2) throw Error(row.place + "a puzzle needs two words, or a whole ladder.");
    for (const std::string& word : words) row.words.push_back(normalize(word, folding));
  }
  return rows;
}

// Names every bad row at once, so that the file can be mended in one go.
void require_valid(const std::vector<LadderRow>& rows, const Dictionary& dictionary, Moves moves) {
  constexpr std::size_t kMostNamed = 20;
  std::optional<Message> faults;
  std::size_t named = 0;
  for (const auto& [ladder, where, steps] : rows) {
    Message fault;
    if (ladder.size() == 2) {
      if (ladder[0] != ladder[1]) continue;
      fault = where + "both ends are " + in_quotes(ladder[0]) + ".";
    } else {
      const Verdict verdict = check_ladder(dictionary, ladder, moves);
      if (verdict.valid) continue;
      fault = where + "step " + std::to_string(verdict.bad_step) + " is bad: " + verdict.reason;
      if (check_ladder(dictionary, ladder, Moves::all()).valid)
        fault = fault + " To allow it, see " + Setting{"moves"} + ".";
    }
    faults = faults ? *faults + "\n" + fault : fault;
    if (++named == kMostNamed) break;
  }
  if (faults) throw Error(*faults);
}

class GivenPuzzles {
 public:
  GivenPuzzles(const Dictionary& dictionary, const PuzzleRequest& request, PuzzleSet& set)
      : dictionary_(dictionary),
        usual_steps_(request.steps),
        request_(request),
        without_clues_(request),
        clued_(dictionary, request_),
        any_(dictionary, without_clues_),
        set_(set) {
    without_clues_.clues.reset();
  }

  void add(const LadderRow& row) {
    place_ = row.place;
    request_.steps = without_clues_.steps = row.steps ? row.steps : usual_steps_;
    if (has_unknown_end(row.words)) return set_.left_out.push_back(joined(row.words, " "));
    note_odd_words(row.words);
    const int given_steps = static_cast<int>(row.words.size()) - 1;
    if (given_steps > 1 && request_.steps.value_or(given_steps) != given_steps)
      note(Message{} + ("the ladder is kept as it is, with " + counted(given_steps, "step") + "."));
    std::optional<Puzzle> puzzle =
        row.words.size() > 2 ? any_.along(row.words, true) : for_pair(row.words[0], row.words[1]);
    if (!puzzle) return set_.left_out.push_back(joined(row.words, " "));
    recent_.add(puzzle->solution, any_.words());
    set_.puzzles.push_back(std::move(*puzzle));
  }

 private:
  void note(const Message& message, std::string code = {}) {
    set_.notes.push_back(place_ + message);
    set_.notes.back().code = std::move(code);
  }

  bool has_unknown_end(const Ladder& words) {
    bool found = false;
    for (const std::string& end : {words.front(), words.back()}) {
      const std::optional<Message> refusal = unknown_end(dictionary_, end);
      if (refusal) note(no_puzzle(words.front(), words.back()) + *refusal, refusal->code);
      found |= refusal.has_value();
    }
    return found;
  }

  static Message no_puzzle(const std::string& from, const std::string& to) {
    return Message{} + ("no puzzle from " + from + " to " + to + ": ");
  }

  void note_odd_words(const Ladder& words) {
    for (const std::string& word : words) {
      const Mark mark = request_.allow_offensive ? Mark::none : dictionary_.mark_of(word);
      if (mark != Mark::none) {
        note(Message{} + in_quotes(word) + " is marked " + std::string(to_string(mark)) + ".");
      } else if (is_ready(dictionary_) && !dictionary_.contains(word)) {
        const Unlisted unlisted = explain_unlisted(dictionary_, word).value();
        note(unlisted.reason() +
             (unlisted.meant.empty() ? "" : " Did you mean " + unlisted.meant.front() + "?"));
      }
    }
  }

  std::optional<Puzzle> for_pair(const std::string& from, const std::string& to) {
    const int par = Solver(dictionary_).length(from, to, {request_.moves}) - 1;
    const Message none = no_puzzle(from, to);
    if (par < 0) {
      note(none + explain_no_ladder(dictionary_, from, to, {request_.moves}), "no-ladder");
      return std::nullopt;
    }
    FamiliarLadder familiar;
    for (FairPuzzles* source : {&clued_, &any_}) {
      if (source == &clued_ && !request_.clues) continue;
      if (request_.steps.value_or(par) == par) {
        if (std::optional<Puzzle> fair = source->between(from, to)) return fair;
      }
      familiar = familiar_ladder(from, to, source->fair(), recent_);
      if (familiar.words.empty()) continue;
      if (!request_.steps && familiar.fewest_steps > par) {
        note(Message{} + (from + " to " + to + " takes " + counted(familiar.fewest_steps, "step") +
                          " in familiar words" + (source == &clued_ ? " with clues" : "") +
                          ", though others can do it in " + std::to_string(par) + "."));
      }
      return source->along(familiar.words, true);
    }
    if (!request_.steps) return in_rarer_words(from, to, none);
    note(none + why_not_in_steps(familiar), "no-ladder");
    return std::nullopt;
  }

  [[nodiscard]] Message why_not_in_steps(const FamiliarLadder& familiar) const {
    if (familiar.cut_short)
      return Message{} + "the search was cut short. Raise " +
             Setting{"effort", "", Setting::Kind::placeholder} + ".";
    if (familiar.fewest_steps == 0)
      return Message{} + "familiar words do not join them. Try without " + Setting{"steps"} + ".";
    return Message{} +
           ("no ladder of familiar words has " + counted(request_.steps.value_or(0), "step") +
            ". The shortest has " + std::to_string(familiar.fewest_steps) + ".");
  }

  std::optional<Puzzle> in_rarer_words(const std::string& from, const std::string& to,
                                       const Message& none) {
    const Mark allowed = request_.allow_offensive ? Mark::offensive : Mark::none;
    const Ladder ladder = best_known_ladder(dictionary_, from, to, {request_.moves}, allowed);
    if (ladder.empty()) {
      note(none + "every ladder has a marked word. " +
               Setting{"allow-offensive", "", Setting::Kind::on} + " allows them.",
           "no-ladder");
      return std::nullopt;
    }
    std::vector<std::string> rarer(ladder.begin() + 1, ladder.end() - 1);
    std::erase_if(rarer,
                  [&](auto& word) { return any_.fair().is_everyday(any_.words().term(word).id); });
    note(Message{} +
         (from + " to " + to + " needs words that are not everyday: " + joined(rarer, ", ") + "."));
    return any_.along(ladder, true);
  }

  const Dictionary& dictionary_;
  std::optional<int> usual_steps_;
  PuzzleRequest request_;  // With the steps of the row at hand.
  PuzzleRequest without_clues_;
  FairPuzzles clued_;
  FairPuzzles any_;
  PuzzleSet& set_;
  RecentWords recent_;
  Message place_;
};

}  // namespace

void add_given_puzzles(const Dictionary& dictionary, const PuzzleRequest& request, PuzzleSet& set) {
  const std::vector<LadderRow> rows = rows_of(request, dictionary.folding(), set.notes);
  // A setter may use a word that is beyond her pupils' vocabulary, but the pairs get none.
  std::vector<std::string> chosen;
  for (const LadderRow& row : rows) {
    if (row.words.size() > 2) chosen.insert(chosen.end(), row.words.begin(), row.words.end());
  }
  const Dictionary wider = with_rarer_words(dictionary, chosen);
  require_valid(rows, wider, request.moves);
  GivenPuzzles for_pairs(dictionary, request, set);
  GivenPuzzles for_ladders(wider, request, set);
  for (const LadderRow& row : rows) {
    if (set.puzzles.size() >= request.number.value_or(SIZE_MAX)) break;
    (row.words.size() > 2 ? for_ladders : for_pairs).add(row);
  }
}

}  // namespace wordladder::detail
