#include "lists.hpp"
#include "output.hpp"
#include "status.hpp"
#include "typed_ladder.hpp"

namespace wordladder::cli {
namespace {

std::string line_of(Hint hint, const std::string& before, const Style& style) {
  if (hint.level == HintLevel::word) {
    return highlighted(before, hint.word, style) +
           (style.terminal ? " (then " + plural(hint.steps_left, "more step") + ")" : "");
  }
  hint.extra_steps = 0;  // That goes in a note.
  if (style.terminal) return hint_text(hint, before, style);
  if (hint.level == HintLevel::steps) return std::to_string(hint.steps_left);
  if (!hint.clue.empty()) return hint.clue;
  return std::to_string(hint.position) + "\t" + hint.instruction;
}

ExitCode run_hint(const Arguments& arguments, Output& output) {
  const WordLists lists = open_lists(arguments, ladder_is_on_stdin(arguments)).for_players();
  Ladder so_far = typed_ladder(arguments);
  std::string target = arguments.text("to");
  if (target.empty()) {
    if (so_far.size() < 2)
      throw arguments.usage_error("hint needs the ladder so far, then the target.");
    target = so_far.back();
    so_far.pop_back();
  }
  const Dictionary dictionary =
      with_notes(lists.around({so_far.front()}, arguments.moves()), arguments);
  if (expects_listed_words(dictionary)) {
    for (const std::string& word : so_far)
      note_if_unlisted(lists, dictionary, word, arguments.moves());
    note_if_unlisted(lists, dictionary, target, arguments.moves());
  }
  for (const std::string& word : arguments.words("avoid"))
    note_if_unlisted(lists, dictionary, word, arguments.moves());
  HintOptions options{static_cast<HintLevel>(arguments.number("level", 1).value_or(4)),
                      arguments.moves(), arguments.words("avoid"), arguments.has("easiest")};
  if (options.level == HintLevel::clue) options.glossary = Glossary(lists);
  const std::optional<Hint> hint = make_hint(dictionary, so_far, target, options);
  if (output.style().format == Format::json) {
    write_hint(hint, output.writer());
  } else if (hint) {
    output.write(line_of(*hint, normalize(so_far.back(), dictionary.folding()), output.style()) +
                 "\n");
    output.flush();
  }
  if (hint && hint->level == HintLevel::clue && hint->clue.empty())
    note("no clue is known for the next word. --level 4 gives the word itself. " +
         arguments.worded(options.glossary.value().advice()));
  if (hint && hint->extra_steps > 0) {
    note("to keep to known words, this way is " + plural(hint->extra_steps, "step") +
         " longer than the shortest.");
  }
  if (hint) return kFound;
  tell("no ladder leads on from " + in_quotes(so_far.back()) + " to " + in_quotes(target) +
       (arguments.has("avoid") ? " past the avoided words" : "") +
       (so_far.size() > 1 ? " without using a word twice. Take a step back." : "."));
  return kNotFound;
}

}  // namespace

Command hint_command() {
  return {
      "hint",
      "WORD... TARGET",
      "Give a hint, or the next word, for the ladder so far.",
      "text|json",
      {{"to", "TARGET", "the target, instead of giving it last"},
       {"level", "1|2|3|4", "the steps left, the letter to change, a clue, or the word (default)"},
       {"avoid", "WORDS", "keep these out of the way on", '\0', true},
       {"easiest", "", "make the rarest word on the way as familiar as possible"},
       moves_option()},
      run_hint};
}

}  // namespace wordladder::cli
