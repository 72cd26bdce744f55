#include "wordladder/game.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "common/strings.hpp"
#include "graph/moves.hpp"
#include "puzzle/decency.hpp"
#include "wordladder/advice.hpp"

namespace wordladder {
namespace {

using detail::counted;

// Empty if the move is allowed.
std::string fault_of_move(const std::string& from, const std::string& to, Moves moves,
                          Folding folding) {
  const detail::Spelling before = detail::spell(from, folding);
  const detail::Spelling after = detail::spell(to, folding);
  if (detail::is_move(before, after, moves)) return {};
  const std::string step = in_quotes(from) + " to " + in_quotes(to);
  std::string fault = before.size() != after.size()
                          ? in_quotes(to) + " has " + counted(after.size(), "letter") + ", but " +
                                in_quotes(from) + " has " + std::to_string(before.size())
                          : step + " changes " +
                                counted(detail::hamming_distance(before, after), "letter") +
                                (moves.change ? ", not one" : ", which the rules do not allow");
  // Where a move changes the length in the right direction, it may be what was meant.
  detail::for_each_move(moves, [&](const detail::Move& move) {
    if ((move.length_after(before.size()) <=> before.size()) != (after.size() <=> before.size()))
      return;
    if (before.size() != after.size()) fault = step + " does more than " + move.instruction();
    if (!move.noun.empty()) fault.append(", and is not ").append(move.noun);
  });
  return fault + ".";
}

std::string fault_of_step(const Dictionary& dictionary, const std::string& from,
                          const std::string& to, Moves moves, bool used, bool must_be_listed) {
  if (used) return in_quotes(to) + " is already in the ladder.";
  std::string fault = from.empty() ? "" : fault_of_move(from, to, moves, dictionary.folding());
  if (fault.empty() && must_be_listed && !dictionary.contains(to)) {
    fault = in_quotes(to) + " is not in the word list.";
  }
  return fault;
}

}  // namespace

Verdict check_ladder(const Dictionary& dictionary, const std::vector<std::string>& words,
                     Moves moves, RequireListed require_listed) {
  if (words.empty()) throw Error("the ladder has no words.");
  Verdict verdict;
  for (const std::string& word : words)
    verdict.ladder.push_back(normalize(word, dictionary.folding()));
  const Ladder& ladder = verdict.ladder;
  std::unordered_set<std::string_view> used;
  for (std::size_t i = 0; i < ladder.size(); ++i) {
    const bool last = i + 1 == ladder.size();
    const bool must_be_listed = (i > 0 && !last) || require_listed == RequireListed::both ||
                                (last && require_listed == RequireListed::to);
    verdict.reason = fault_of_step(dictionary, i == 0 ? "" : ladder[i - 1], ladder[i], moves,
                                   !used.insert(ladder[i]).second, must_be_listed);
    if (verdict.reason.empty()) continue;
    verdict.bad_step = i;
    return verdict;
  }
  verdict.valid = true;
  verdict.par = Solver(dictionary).length(ladder.front(), ladder.back(), {moves}) - 1;
  return verdict;
}

std::optional<Hint> find_hint(const Dictionary& dictionary, const std::vector<std::string>& so_far,
                              std::string_view target, Moves moves) {
  const Verdict verdict = check_ladder(dictionary, so_far, moves,
                                       so_far.size() > 1 ? RequireListed::to : RequireListed::none);
  const Ladder& ladder = verdict.ladder;
  if (std::count(ladder.begin(), ladder.end(), normalize(target, dictionary.folding())) > 0) {
    throw Error("the ladder has already reached " + in_quotes(target) + ".");
  }
  if (!verdict.valid) {
    throw Error("step " + std::to_string(verdict.bad_step) +
                " of the ladder so far is bad: " + verdict.reason);
  }
  const Rules rules{.moves = moves, .avoid = {ladder.begin(), ladder.end() - 1}};
  for (const Mark allowed : {Mark::none, Mark::unsuitable, Mark::offensive}) {
    const Ladder onward = detail::decent_ladder(dictionary, ladder.back(), target, rules, allowed);
    if (!onward.empty()) return Hint{onward[1], static_cast<int>(onward.size()) - 2};
  }
  return std::nullopt;
}

Game::Game(Dictionary dictionary, Puzzle puzzle, Moves moves)
    : dictionary_(std::move(dictionary)), puzzle_(std::move(puzzle)), moves_(moves) {
  puzzle_.from = normalize(puzzle_.from, dictionary_.folding());
  puzzle_.to = normalize(puzzle_.to, dictionary_.folding());
  dictionary_ = detail::with_rerated(dictionary_, puzzle_.solution);
  ladder_ = {puzzle_.from};
  if (puzzle_.from == puzzle_.to) state_ = State::won;
}

std::optional<std::string> Game::play(std::string_view word) {
  if (state_ != State::playing) return "the game is over.";
  std::string next;
  try {
    next = normalize(word, dictionary_.folding());
  } catch (const Error& error) {
    return error.what();
  }
  const bool used = std::count(ladder_.begin(), ladder_.end(), next) > 0;
  std::string fault =
      fault_of_step(dictionary_, ladder_.back(), next, moves_, used, next != puzzle_.to);
  // A player cannot change an option, so this names none.
  if (!fault.empty() &&
      fault_of_step(dictionary_, ladder_.back(), next, moves_, used, false).empty()) {
    const Unlisted unlisted = explain_unlisted(dictionary_, next).value();
    if (unlisted.vocabulary) fault += " It is a word, but too rare for this game.";
    if (unlisted.left_out_as != Mark::none) fault += " This game leaves it out as unsuitable.";
  }
  if (!fault.empty()) return fault;
  ladder_.push_back(next);
  if (next == puzzle_.to) state_ = State::won;
  return std::nullopt;
}

bool Game::undo() {
  if (state_ != State::playing || ladder_.size() == 1) return false;
  ladder_.pop_back();
  return true;
}

std::optional<Hint> Game::hint() {
  if (state_ != State::playing) return std::nullopt;
  std::optional<Hint> found = find_hint(dictionary_, ladder_, puzzle_.to, moves_);
  if (found && std::exchange(hinted_at_, ladder_) != ladder_) ++hints_;
  return found;
}

void Game::give_up() {
  if (state_ == State::playing) state_ = State::given_up;
}

std::string Game::result() const {
  if (state_ == State::playing) return {};
  if (state_ == State::given_up) return "Given up. Par was " + counted(puzzle_.par, "step") + ".";
  const int over = steps() - puzzle_.par;
  return "Solved in " + counted(steps(), "step") + ": " +
         (over <= 0 ? "par" : std::to_string(over) + " over par") +
         (hints_ > 0 ? ", with " + counted(hints_, "hint") : "") + ".";
}

}  // namespace wordladder
