#include "wordladder/game.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "access.hpp"
#include "graph/navigator.hpp"
#include "list/cells.hpp"
#include "list/source_data.hpp"
#include "list/text_stream.hpp"
#include "puzzle/decency.hpp"
#include "text/ascii.hpp"

namespace wordladder {
namespace {

using detail::counted;

std::string counted_steps(int steps) { return counted(static_cast<std::uint64_t>(steps), "step"); }

// Empty if the move is allowed.
std::string fault_of_move(const std::string& from, const std::string& to, Moves moves,
                          Folding folding) {
  const detail::Spelling before = detail::spell(from, folding);
  const detail::Spelling after = detail::spell(to, folding);
  if (detail::is_move(before, after, moves)) return {};
  const std::string step = in_quotes(from) + " to " + in_quotes(to);
  if (before.size() != after.size()) {
    const bool longer = after.size() > before.size();
    if (!(longer ? moves.add : moves.remove)) {
      return in_quotes(to) + " has " + counted(after.size(), "letter") + ", but " +
             in_quotes(from) + " has " + std::to_string(before.size()) + ".";
    }
    return step + " does more than " + (longer ? "add" : "remove") + " one letter.";
  }
  std::size_t changed = 0;
  for (std::size_t p = 0; p < before.size(); ++p) changed += before[p] != after[p] ? 1 : 0;
  return step + " changes " + counted(changed, "letter") +
         (moves.change ? ", not one" : ", which the rules do not allow") +
         (moves.anagram ? ", and is not an anagram." : ".");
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

std::vector<std::string> split_ladder(std::string_view text) {
  std::string spaced;
  for (const std::string_view line : detail::pieces(text, "\r\n")) {
    if (detail::is_comment(line)) continue;
    spaced.append(detail::without_marker(detail::without_comment(line))).append(" ");
  }
  for (const std::string_view mark : {"-->", "->", "=>", "→", "⇒", "⟶", "➔", "➜", "➡\uFE0F", "➡",
                                      "↓", "»", "—", "–", "…", "“", "”", "\u00A0", "\uFEFF"}) {
    for (auto at = spaced.find(mark); at != std::string::npos; at = spaced.find(mark, at)) {
      spaced.replace(at, mark.size(), mark.size(), ' ');
    }
  }
  std::vector<std::string> words;
  detail::for_each_piece(spaced, " \t,;>|/[](){}\"", [&](std::string_view piece) {
    const bool numbering = piece.ends_with('.') && piece.size() <= 3 &&
                           detail::all_digits(piece.substr(0, piece.size() - 1));
    piece = piece.substr(0, piece.find_last_not_of(".!-=") + 1);
    if (!piece.empty() && !numbering) words.emplace_back(detail::without_quotes(piece));
  });
  // `cold-cord-card`, where hyphens are all there is.
  if (words.size() == 1 && detail::has(words[0], '-')) {
    const std::string whole = words[0];
    const auto parts = detail::pieces(whole, "-");
    words.assign(parts.begin(), parts.end());
  }
  return words;
}

std::vector<std::string> split_ladder(const Source& source) {
  const detail::SourceData& data = detail::Access::impl(source);
  if (data.kind != detail::SourceData::Kind::bytes) return data.words;
  return split_ladder(detail::whole_text(data.content.view, data.name));
}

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
  Rules rules;
  rules.moves = moves;
  verdict.valid = true;
  verdict.par = Solver(dictionary).length(ladder.front(), ladder.back(), rules) - 1;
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
  Rules rules;
  rules.moves = moves;
  rules.avoid.assign(ladder.begin(), ladder.end() - 1);
  Solver solver(dictionary);
  const Ladder onward = detail::decent_ladder(solver, ladder.back(), target, rules);
  if (onward.empty()) return std::nullopt;
  return Hint{onward[1], static_cast<int>(onward.size()) - 2};
}

Game::Game(Dictionary dictionary, Puzzle puzzle, Moves moves)
    : dictionary_(std::move(dictionary)), puzzle_(std::move(puzzle)), moves_(moves) {
  puzzle_.from = normalize(puzzle_.from, dictionary_.folding());
  puzzle_.to = normalize(puzzle_.to, dictionary_.folding());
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
  if (state_ == State::given_up) return "Given up. Par was " + counted_steps(puzzle_.par) + ".";
  const int over = steps() - puzzle_.par;
  return "Solved in " + counted_steps(steps()) + ": " +
         (over <= 0 ? "par" : std::to_string(over) + " over par") +
         (hints_ > 0 ? ", with " + counted(static_cast<std::uint64_t>(hints_), "hint") : "") + ".";
}

}  // namespace wordladder
