// Opens the word lists that the options name, and tells the user what is odd about them.
#pragma once

#include <string_view>

#include "arguments.hpp"
#include "wordladder/wordladder.hpp"

namespace wordladder::cli {

// This opens the excluded lists, so a command calls it at most once, itself or by `open_lists`.
ReadOptions read_options_of(const Arguments& arguments);

WordLists open_lists(const Arguments& arguments);
WordLists open_lists(const Arguments& arguments, const ReadOptions& options);

// Opens the lists once, for any number of problems. A problem's words take the place of the ready
// list.
std::function<WordLists(const Problem&)> open_lists_for_problems(const Arguments& arguments);

// Opens what `--problem` names.
Source problem_file(const Arguments& arguments);

// `--require-listed` overrules the exercise's own rule.
Problem with_given_rule(Problem problem, const Arguments& arguments);

GraphOptions graph_options_of(const Arguments& arguments, const WordLists& lists);

// Shows the reader's notes on `dictionary`, notes the options that it cannot honour, and returns
// it.
Dictionary with_notes(Dictionary dictionary, const Arguments& arguments);

// Notes the `consequence` if the list does not say how familiar its words are.
void note_if_unranked(const Dictionary& dictionary, const std::string& consequence);

// Returns a further line for a message, or nothing if `meant` is empty.
std::string did_you_mean(std::string_view word, const std::vector<std::string>& meant);

// Notes each word once. `dictionary` is what `lists` give around the word under these `moves`. If
// advice follows, the note offers no spellings or vocabularies, since the advice has better ones.
void note_if_unlisted(const WordLists& lists, const Dictionary& dictionary, std::string_view word,
                      Moves moves, bool advice_follows = false);

// Warns of marked words in output that may be shown to others. The note does not repeat them.
void note_marked(const Dictionary& dictionary, const std::vector<std::string>& shown);

}  // namespace wordladder::cli
