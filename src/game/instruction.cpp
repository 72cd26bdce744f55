#include "game/instruction.hpp"

#include "words/moves.hpp"

namespace wordladder::detail {
namespace {

// The word at `index` in a phrase that is a list, such as "first second third". Empty past its end.
std::string listed_at(const Phrases& phrases, std::string_view key, std::size_t index) {
  const std::string all = phrases(key);
  const std::vector<std::string_view> words = pieces(all, " ");
  return index < words.size() ? std::string(words[index]) : "";
}

std::string in_words(std::size_t number, const Phrases& phrases) {
  const std::string word = listed_at(phrases, "numbers", number - 2);
  return word.empty() ? std::to_string(number) : word;
}

std::string change_of_one_letter(const Stretch& stretch, std::size_t letters,
                                 const Phrases& phrases) {
  const std::string place = stretch.start > 0 && stretch.start + 1 == letters
                                ? phrases("last")
                                : listed_at(phrases, "places", stretch.start);
  return place.empty() ? phrases("do-change-number", std::to_string(stretch.start + 1))
                       : phrases("do-change", place);
}

std::string change_of_stretch(const Stretch& stretch, std::size_t letters, const Phrases& phrases) {
  if (stretch.taken == 1) return change_of_one_letter(stretch, letters, phrases);
  if (stretch.taken == letters) return phrases("do-change-all");
  const std::string count = in_words(stretch.taken, phrases);
  if (stretch.start == 0) return phrases("do-change-first", count);
  return phrases(stretch.start + stretch.taken == letters ? "do-change-last" : "do-change-middle",
                 count);
}

std::string instruction_in_letters(const Spelling& from, const Spelling& to, Moves moves,
                                   const Phrases& phrases) {
  const Move* move = move_between(from, to, moves);
  if (move == nullptr) move = move_between(from, to, Moves::all());
  if (move != nullptr && move->lookup != Move::in_change_index)
    return phrases("do-" + std::string(move->name));

  const std::size_t edits = edit_distance(from, to);
  if (from.size() + edits == to.size()) return phrases("do-add-some", in_words(edits, phrases));
  if (to.size() + edits == from.size()) return phrases("do-remove-some", in_words(edits, phrases));
  // A stretch is named only if all of its letters change.
  const Stretch stretch = stretch_between(from, to);
  if (edits == std::max(stretch.taken, stretch.put)) {
    const std::string change = change_of_stretch(stretch, from.size(), phrases);
    const bool grows = stretch.put > stretch.taken && stretch.taken < from.size();
    return grows ? phrases("do-change-into", change, in_words(stretch.put, phrases)) : change;
  }
  if (from.size() != to.size()) return phrases("do-change-several");
  return phrases("do-change-some", in_words(hamming_distance(from, to), phrases));
}

using Sounds = std::vector<std::string>;

// "/t/", or "the last /t/" in a word that has two.
std::string sound_at(const Sounds& sounds, std::size_t place, const Phrases& phrases) {
  std::string sound = "/" + sounds[place] + "/";
  if (std::count(sounds.begin(), sounds.end(), sounds[place]) == 1) return sound;
  const auto here = sounds.begin() + static_cast<std::ptrdiff_t>(place);
  return phrases(std::find(sounds.begin(), here, *here) == here ? "first-sound" : "last-sound",
                 sound);
}

std::string instruction_in_sounds(const Sounds& from, const Sounds& to, const Phrases& phrases) {
  const auto [start, taken, put] = stretch_between(from, to);
  if (std::max(taken, put) != 1) return phrases("say-change-several");
  if (put == 0) return phrases("say-remove", sound_at(from, start, phrases));
  const std::string sound = "/" + to[start] + "/";
  if (taken == 1) return phrases("say-change", sound_at(from, start, phrases), sound);
  if (start == 0 || start == from.size())
    return phrases(start == 0 ? "say-add-first" : "say-add-last", sound);
  return phrases("say-add", sound, sound_at(from, start - 1, phrases));
}

}  // namespace

std::string instruction_between(std::string_view from, std::string_view to, Moves moves,
                                const LetterSet& digraphs, const Phrases& phrases) {
  const Spelling before = spell(from, {.keep_case = true});
  // Readers disagree on how to count a digraph, so a change beside one is named, and not counted.
  const Spelling joined_before = spell(from, {.keep_case = true, .digraphs = digraphs});
  const Spelling joined_after = spell(to, {.keep_case = true, .digraphs = digraphs});
  if (joined_before.size() < before.size() && is_move(joined_before, joined_after, Moves()))
    return phrases("do-change-named", joined_before[first_difference(joined_before, joined_after)]);
  return instruction_in_letters(before, spell(to, {.keep_case = true}), moves, phrases);
}

std::vector<std::string> instructions_along(const Puzzle& puzzle, const PuzzleSet& set,
                                            const Phrases& phrases) {
  const Ladder& words = puzzle.solution;
  std::vector<std::string> all(words.size());
  for (std::size_t i = 1; i < words.size(); ++i) {
    all[i] =
        i < puzzle.sounds.size()
            ? instruction_in_sounds(puzzle.sounds[i - 1], puzzle.sounds[i], phrases)
            : instruction_between(words[i - 1], words[i], set.moves, set.folding.digraphs, phrases);
  }
  return all;
}

}  // namespace wordladder::detail
