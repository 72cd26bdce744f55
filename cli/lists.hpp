// The word lists that the options name.
#pragma once

#include <string_view>

#include "arguments.hpp"

namespace wordladder::cli {

inline Error stdin_read_twice() {
  return Error("standard input (-) can be read only once. Give one of them as a file.");
}

// Opens the files. `stdin_taken` says that the command reads standard input itself. The words of a
// `problem` take the place of the ready list. A `saved` set brings its own language and rules.
WordLists open_lists(const Arguments& arguments, bool stdin_taken = false,
                     const Problem* problem = nullptr, const PuzzleSet* saved = nullptr);

// The file that `option` names, which is not a word list.
Source open_small_file(const Arguments& arguments, std::string_view option);

// For the file that `--pairs` names.
FileOptions pair_file_options(const Arguments& arguments);

// The list of spelling words or theme words that `option` names.
Source open_chosen_words(const Arguments& arguments, std::string_view option);

// What `--problem` names, with `--require-listed` applied.
std::optional<Problem> problem_of(const Arguments& arguments);

// Passes on what the reader had to say of `dictionary`, and returns it.
Dictionary with_notes(Dictionary dictionary, const Arguments& arguments);

// A further line of a message; empty if nothing may have been meant.
std::string did_you_mean(std::string_view word, const std::vector<std::string>& meant);

// Once for each word. `dictionary` is what `lists` give around it under these `moves`. `Advice` has
// spellings of every length and tries other vocabularies, so where it follows, they are left to it.
void note_if_unlisted(const WordLists& lists, const Dictionary& dictionary, std::string_view word,
                      Moves moves, bool advice_follows = false);

// For output that will be put before others. It does not repeat the words.
void note_marked(const Dictionary& dictionary, const std::vector<std::string>& shown);

}  // namespace wordladder::cli
