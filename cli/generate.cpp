#include "output.hpp"
#include "puzzle_options.hpp"

namespace wordladder::cli {
namespace {

ExitCode run_generate(const Arguments& arguments, Output& output) {
  arguments.require_operands(0);
  arguments.allow_one_of({"set", "number"});
  Style style = output.style();
  style.word_bank = arguments.has("word-bank");
  if (style.word_bank && style.format != Format::html)
    throw arguments.usage_error("--word-bank is for a worksheet. Add --format html.");
  PuzzleSet set = puzzles_of(arguments, open_material(arguments, puzzles_are_on_stdin(arguments)));
  style.digraphs = set.folding.digraphs;
  if (arguments.has("title")) set.title = printable(arguments.text("title"));
  write_puzzles(set, style, output.writer());
  const bool lacks_a_pair = !set.left_out.empty() && !arguments.has("practice");
  return set.puzzles.empty() || lacks_a_pair ? kNotFound : kFound;
}

}  // namespace

Command generate_command() {
  std::vector<Option> options = puzzle_options();
  options.insert(options.begin(), {"number", "N", "how many puzzles (default: 1)"});
  options.insert(options.end(),
                 {{"title", "TEXT", "the worksheet's title"},
                  {"word-bank", "", "list each ladder's missing words on the worksheet"}});
  return {"generate",           "",      "Set fair puzzles, as a list, a saved set or a worksheet.",
          "text|json|csv|html", options, run_generate};
}

}  // namespace wordladder::cli
