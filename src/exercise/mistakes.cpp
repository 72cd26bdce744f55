#include "exercise/mistakes.hpp"

#include <array>

#include "base/strings.hpp"

namespace wordladder::detail {
namespace {

using enum Symptom;

constexpr unsigned any_of(auto... symptoms) {
  return ((1U << static_cast<unsigned>(symptoms)) | ...);
}

constexpr unsigned kAnySymptom = ~0U;
constexpr unsigned kNoAnswer = any_of(found_none, crashed);

struct Mistake {
  std::string_view kinds;  // They stand between spaces. If there are none, any kind will do.
  unsigned symptoms;
  std::string_view advice;
};

// The first row that fits is taken.
constexpr auto kMistakes = std::to_array<Mistake>({
    {"", any_of(unknown_name), "If your own judge supplies that name, import it or define it."},
    {kSecondCall, kAnySymptom,
     "Judges make all their calls in one run, so a global, a static or a class's own variable must "
     "be set afresh in each call."},
    {kEveryCase, any_of(invalid),
     "A ladder runs from the start to the end, and has both. Reverse one that was read backwards, "
     "and copy one that is saved while it is still being changed."},
    {"every-case no-ladder unlisted-end", any_of(slow),
     "A search that does not mark the words that it has seen goes round in circles."},
    {kEveryCase, any_of(wrong_type),
     "A function must return its answer. What it prints is ignored."},
    {kEveryCase, kAnySymptom, ""},
    {"unlisted-start", kNoAnswer, "The start need not be in the list."},
    {"listed-start", kAnySymptom,
     "The start may be in the list. Mark it as seen before the search begins."},
    {"one-step", kAnySymptom, "The end may be next to the start. That ladder has two words."},
    {"no-ladder", any_of(found_one, crashed, wrong_type, unreadable),
     "When the search runs out of words, there is no ladder. The answer is then 0, or an empty "
     "list of ladders."},
    {"near-miss", any_of(found_one),
     "Two words are neighbours only if they differ in exactly one place. Compare them place by "
     "place."},
    {"one-letter", kNoAnswer,
     "Words may have one letter, and then each is next to all the others."},
    {"detour", kNoAnswer | any_of(too_short),
     "A ladder may have to change a letter that is already right. Try every place at every step."},
    {"last-step", any_of(missing),
     "A search that stops as soon as it reaches the end, or that keeps one parent for each word, "
     "misses the other ladders. Finish the level, and keep every parent."},
    {"shared-word", any_of(missing),
     "Two ladders may share a word. Mark words as seen only when their level is finished, and keep "
     "every parent of each."},
    {"last-step shared-word same-level", any_of(repeated),
     "A word that is reached twice in one level gets both parents, but goes into the queue once."},
    {"same-level", any_of(too_long),
     "Two words of one level may be neighbours, but no shortest ladder takes that step. Follow "
     "only the steps that lead to the next level."},
    {"shortcut", any_of(too_long),
     "The first ladder that a depth-first search finds need not be the shortest. Search level by "
     "level."},
    {"meetings", any_of(missing),
     "Two searches may meet in more than one place. Finish the level in which they first meet."},
    {"last-step lopsided", any_of(found_none),
     "If two searches swap sides, the steps that they record must still point from the start to "
     "the end."},
    {"alphabet", kNoAnswer, "Try all 26 letters, from a to z with both included."},
    {"every-place", kNoAnswer | any_of(too_short),
     "Any letter of a long word may change. A word of ten letters does not fit in 32 bits."},
    {"long-chain", kAnySymptom & ~any_of(slow),
     "A ladder may have hundreds of words. Look for a limit on the depth, or a counter that "
     "overflows."},
    {"many-ladders dead-ends", any_of(slow),
     "Few words can make billions of paths, so the search must not follow each path. Queue each "
     "word once, marking it as it goes in. For all the ladders, record each word's parents, and "
     "read the ladders back from the end."},
    {"dense full-size", any_of(slow),
     "Comparing every two words, or looking a word up in a list, is too slow for a list this long. "
     "Put the words in a set, and try each letter in each place."},
    {"dense full-size", any_of(crashed),
     "Look for an array that is too small for a list this long."},
    {"", any_of(too_long),
     "Search level by level, and stop after the first level that has the end. Count the levels, "
     "and not the words that are taken from the queue."},
    {"", any_of(invalid),
     "A recursive search must undo each step when its call returns. If two searches swap sides, "
     "their steps must still point from the start to the end."},
    {"", any_of(missing),
     "Keep every parent of each word, and finish the level in which the end is reached or two "
     "searches meet."},
});

// The solution may be right, but for an exercise with the other rule.
Message about_unlisted_ends(RequireListed rule) {
  constexpr std::array<const char*, 3> kRules{
      "Here the end need not be in the list, as where a function calls its list dict.",
      "Here the end must be in the list, or there is no ladder.",
      "Here both ends must be in the list, or there is no ladder."};
  return Message() + kRules.at(static_cast<std::size_t>(rule)) +
         " If your exercise has another rule, pass " +
         Setting{"require-listed", rule == RequireListed::to ? "none" : "to"} + ".";
}

}  // namespace

Message usual_mistake(std::string_view kind, Symptom symptom, RequireListed rule) {
  const bool is_about_the_rule =
      kind == "unlisted-end" || (kind == "unlisted-start" && rule == RequireListed::both);
  if (is_about_the_rule && symptom != slow && symptom != unknown_name)
    return about_unlisted_ends(rule);
  for (const Mistake& mistake : kMistakes) {
    if ((mistake.symptoms & any_of(symptom)) != 0 &&
        (mistake.kinds.empty() || is_among(kind, mistake.kinds)))
      return Message() + std::string(mistake.advice);
  }
  return {};
}

}  // namespace wordladder::detail
