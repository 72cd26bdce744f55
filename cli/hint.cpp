#include "lists.hpp"
#include "output.hpp"
#include "status.hpp"
#include "typed_ladder.hpp"

namespace wordladder::cli {
namespace {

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
  const std::optional<Hint> hint = find_hint(dictionary, so_far, target, arguments.moves());
  const Style& style = output.style();
  if (style.format == Format::json) {
    write_hint(hint, output.writer());
  } else if (hint) {
    output.write(
        highlighted(normalize(so_far.back(), dictionary.folding()), hint->word, style) +
        (style.terminal ? " (then " + plural(hint->steps_left, "more step") + ")\n" : "\n"));
  }
  if (hint) return kFound;
  tell("no ladder leads on from " + in_quotes(so_far.back()) + " to " + in_quotes(target) +
       (so_far.size() > 1 ? " without using a word twice. Take a step back." : "."));
  return kNotFound;
}

}  // namespace

Command hint_command() {
  return {"hint",
          "WORD... TARGET",
          "Give a best next word for the ladder so far.",
          "text|json",
          {{"to", "TARGET", "the target, instead of giving it last"}, moves_option()},
          run_hint};
}

}  // namespace wordladder::cli
