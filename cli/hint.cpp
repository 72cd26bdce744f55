#include "lists.hpp"
#include "output.hpp"
#include "status.hpp"
#include "typed_ladders.hpp"

namespace wordladder::cli {
namespace {

std::string line_of(Hint hint, const std::string& before, const Style& style) {
  if (hint.level == HintLevel::word) {
    return highlighted(before, hint.word, style) +
           (style.terminal ? " (then " + plural(hint.steps_left, "more step") + ")" : "");
  }
  hint.extra_steps = 0;  // A note tells of the extra steps.
  if (style.terminal) return hint_text(hint, before, style);
  if (hint.level == HintLevel::steps) return std::to_string(hint.steps_left);
  if (!hint.clue.empty()) return hint.clue;
  return std::to_string(hint.position) + "\t" + hint.instruction;
}

}  // namespace

ExitCode run_hint(const Arguments& arguments, Output& output) {
  const WordLists lists = open_lists(arguments).for_players();
  Ladder so_far = TypedLadders(arguments).one();
  std::string target = arguments.text("to");
  if (target.empty()) {
    if (so_far.size() < 2) throw usage_error("hint needs the ladder so far, then the target.");
    target = so_far.back();
    so_far.pop_back();
  }
  const HintOptions options = api::hint_options_of(arguments, [&] { return Glossary(lists); });
  const Moves moves = options.moves;
  const Dictionary dictionary = with_notes(lists.around({so_far.front()}, moves), arguments);
  if (expects_listed_words(dictionary)) {
    for (const std::string& word : so_far) note_if_unlisted(lists, dictionary, word, moves);
    note_if_unlisted(lists, dictionary, target, moves);
  }
  for (const std::string& word : options.avoid) note_if_unlisted(lists, dictionary, word, moves);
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

}  // namespace wordladder::cli
