#include "lists.hpp"

#include <set>

#include "status.hpp"

namespace wordladder::cli {

ReadOptions read_options_of(const Arguments& arguments) {
  ReadOptions options = api::read_options_of(arguments);
  options.file = arguments.files().options_for_lists();
  options.control = control_of(arguments);
  return options;
}

WordLists open_lists(const Arguments& arguments) {
  return open_lists(arguments, read_options_of(arguments));
}

WordLists open_lists(const Arguments& arguments, const ReadOptions& options) {
  std::vector<Source> sources = api::sources_of(arguments, options.language);
  // A ready list is a file too, though no option names it.
  for (const std::string& path : sources.front().paths()) arguments.files().refuse_as_output(path);
  return WordLists(std::move(sources), options);
}

std::function<WordLists(const Problem&)> open_lists_for_problems(const Arguments& arguments) {
  ReadOptions options = read_options_of(arguments);
  options.keep_punctuation = true;
  return [options, added = arguments.sources("add")](const Problem& problem) {
    std::vector<Source> sources = added;
    sources.insert(sources.begin(), Source::words(problem.words));
    return WordLists(std::move(sources), options);
  };
}

Source problem_file(const Arguments& arguments) {
  arguments.require_operands(0);
  return arguments.sources("problem").front();
}

Problem with_given_rule(Problem problem, const Arguments& arguments) {
  if (arguments.has("require-listed")) problem.require_listed = api::require_listed_of(arguments);
  return problem;
}

GraphOptions graph_options_of(const Arguments& arguments, const WordLists& lists) {
  return {lists.options().letters, api::moves_of(arguments), lists.options().control};
}

Dictionary with_notes(Dictionary dictionary, const Arguments& arguments) {
  for (const ReadReport& report : dictionary.reports()) {
    for (const Message& message : report.messages) note(arguments.worded(message));
  }
  if (arguments.has("vocabulary")) note_if_unranked(dictionary, "--vocabulary does nothing");
  if (arguments.has("easiest")) note_if_unranked(dictionary, "--easiest does nothing");
  if (arguments.text("cost") == "rarity") note_if_unranked(dictionary, "every word costs 1");
  return dictionary;
}

void note_if_unranked(const Dictionary& dictionary, const std::string& consequence) {
  if (dictionary.knows_familiarity()) return;
  note("the list says nothing of familiarity, so " + consequence +
       ". See --ranked and --frequency.");
}

std::string did_you_mean(std::string_view word, const std::vector<std::string>& meant) {
  if (meant.empty()) return {};
  return "\nFor " + in_quotes(word) + ", did you mean " + joined(meant, ", ") + "?";
}

void note_if_unlisted(const WordLists& lists, const Dictionary& dictionary, std::string_view word,
                      Moves moves, bool advice_follows) {
  static std::set<std::string> told;
  if (dictionary.contains(word)) return;
  const std::optional<Unlisted> unlisted =
      advice_follows ? explain_unlisted(dictionary, word) : explain_unlisted(lists, word, moves);
  if (!unlisted || unlisted->withheld || !told.insert(unlisted->word).second) return;
  const bool offers = !advice_follows && expects_listed_words(dictionary);
  note(unlisted->reason().text() + (offers ? did_you_mean(unlisted->word, unlisted->meant) : ""));
}

void note_marked(const Dictionary& dictionary, const std::vector<std::string>& shown) {
  const auto count = std::count_if(shown.begin(), shown.end(), [&](const std::string& word) {
    return dictionary.mark_of(word) != Mark::none;
  });
  if (count == 0) return;
  note("this shows " + plural(count, "word") + " marked unsuitable or offensive. --clean leaves " +
       (count == 1 ? "it" : "them") + " out.");
}

}  // namespace wordladder::cli
