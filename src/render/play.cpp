// What every game shows: the rule, a hint, and a ladder as tiles.
#include "render/formats.hpp"
#include "words/moves.hpp"

namespace wordladder {
namespace {

// A word's last sigma is printed in another form, and is still the same letter.
bool same_letter(std::string_view a, std::string_view b) {
  return a == b || (detail::is_one_of(a, {"σ", "ς"}) && detail::is_one_of(b, {"σ", "ς"}));
}

std::vector<bool> changes(const detail::Spelling& old_letters, const detail::Spelling& letters) {
  std::vector<bool> changed(letters.size());
  if (letters.size() == old_letters.size()) {
    for (std::size_t p = 0; p < letters.size(); ++p)
      changed[p] = !same_letter(old_letters[p], letters[p]);
  } else if (old_letters.size() > 0) {
    const detail::Stretch stretch = detail::stretch_between(old_letters, letters, same_letter);
    std::fill_n(changed.begin() + static_cast<std::ptrdiff_t>(stretch.start), stretch.put, true);
  }
  return changed;
}

// One for each letter that is played. `cœur` is played as five, so its ligature comes apart.
std::vector<std::string> written_letters(const detail::Spelling& played, const Writing& written,
                                         const LetterSet& digraphs) {
  const detail::Spelling whole =
      written ? detail::letters_of(written(played.text), digraphs) : played;
  std::vector<std::string> letters;
  for (const std::string_view letter : whole.letters()) {
    const bool may_be_joined = whole.size() != played.size();
    const auto apart = detail::spell(letter, {.keep_case = true, .ignore_accents = may_be_joined});
    if (!may_be_joined || apart.size() < 2) letters.emplace_back(letter);
    for (std::size_t p = 0; may_be_joined && apart.size() > 1 && p < apart.size(); ++p)
      letters.emplace_back(apart[p]);
  }
  return letters.size() == played.size() ? letters : written_letters(played, {}, digraphs);
}

}  // namespace

std::vector<std::vector<Tile>> tiles_of(const Ladder& ladder, std::string_view goal,
                                        const LetterSet& digraphs, const Writing& written) {
  const detail::Spelling wanted = detail::letters_of(goal, digraphs);
  std::vector<std::vector<Tile>> rows(ladder.size());
  for (std::size_t i = 0; i < ladder.size(); ++i) {
    const detail::Spelling letters = detail::letters_of(ladder[i], digraphs);
    const std::vector<bool> changed =
        changes(detail::letters_of(ladder[i > 0 ? i - 1 : 0], digraphs), letters);
    const std::vector<std::string> shown = written_letters(letters, written, digraphs);
    // Hebrew's final letters are played as the usual ones, and take as many bytes.
    const std::string whole = detail::display(detail::joined(shown, ""), {.keep_case = true});
    for (std::size_t p = 0, at = 0; p < letters.size(); at += shown[p++].size()) {
      const bool placed = p < wanted.size() && same_letter(wanted[p], letters[p]);
      rows[i].push_back(
          {std::string(letters[p]), changed[p], placed, whole.substr(at, shown[p].size())});
    }
  }
  return rows;
}

std::string hint_text(const Hint& hint, std::string_view before, const Style& style) {
  std::string text = hint.instruction + (hint.clue.empty() ? "" : ": " + printable(hint.clue));
  if (hint.level == HintLevel::steps) text = detail::counted(hint.steps_left, "step") + " to go";
  if (hint.level == HintLevel::word) text = "Try " + highlighted(before, hint.word, style);
  if (text.empty() || !detail::has(".?!", text.back())) text += '.';
  if (hint.extra_steps == 0) return text;
  return text + "\nTo keep to known words, this way is " +
         detail::counted(hint.extra_steps, "step") + " longer than the shortest.";
}

std::string instructions_for(Moves moves) {
  if (moves.any) return "At each step, follow the instruction.";
  std::string text = "At each step, ";
  std::string object;  // Said once for a run of verbs that share it.
  detail::for_each_move(moves, [&](const detail::Move& move) {
    if (!object.empty()) text += object == move.object ? " or " : " " + object + ", or ";
    text += move.verb;
    object = move.object;
  });
  return text + " " + object + ".";
}

}  // namespace wordladder
