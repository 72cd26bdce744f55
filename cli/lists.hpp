// The word lists that the options name.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "arguments.hpp"

namespace wordladder::cli {

class Lists {
 public:
  // Opens the files. `stdin_taken` says that the command reads standard input itself.
  explicit Lists(const Arguments& arguments, bool stdin_taken = false);

  // A player may use any word, so that no ordinary one is refused.
  void default_to_large_vocabulary();

  // Keeps only the words of `letters` letters, unless that is 0. Passes on the reader's notes.
  Dictionary load(std::size_t letters = 0);

  // Only the words that `moves` could reach from `word`.
  Dictionary load_around(std::string_view word, Moves moves);

  // The same lists with each larger vocabulary.
  [[nodiscard]] std::vector<std::pair<Vocabulary, Dictionary>> load_larger(
      std::size_t letters) const;

  [[nodiscard]] std::size_t letters_around(std::string_view word, Moves moves) const;
  [[nodiscard]] const ReadOptions& options() const { return options_; }

 private:
  std::vector<Source> sources_;
  ReadOptions options_;
  bool built_in_;
  bool noted_ = false;
};

void note_if_unlisted(const Dictionary& dictionary, std::string_view word);

}  // namespace wordladder::cli
