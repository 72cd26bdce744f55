#include "puzzle/written.hpp"

#include <map>

#include "dictionary/dictionary.hpp"
#include "read/pair_rows.hpp"

namespace wordladder::detail {
namespace {

// The setter's words, with their accents and capitals. Any fault in her files has been told
// already.
std::vector<std::string> words_as_typed(const PuzzleRequest& request) {
  constexpr Folding kAsTyped{.keep_case = true};
  std::vector<std::string> all{request.from, request.to};
  const auto add = [&](const std::vector<std::string>& words) {
    all.insert(all.end(), words.begin(), words.end());
  };
  if (const Source* list =
          request.practice ? &*request.practice : std::get_if<Source>(&request.theme))
    add(read_typed_words(*list, kAsTyped, request.control).words);
  if (const auto* ladders = std::get_if<std::vector<Ladder>>(&request.pairs)) {
    for (const Ladder& ladder : *ladders) add(ladder);
  } else if (const auto* file = std::get_if<Source>(&request.pairs)) {
    for (const LadderRow& row : read_ladder_rows(*file, kAsTyped, [](const Message&, bool) {}))
      add(row.words);
  }
  return all;
}

// By the word as it is played. Someone who types no accent or capital has not chosen any spelling.
std::map<std::string, std::string> spellings_chosen(const Language& language,
                                                    const PuzzleRequest& request) {
  std::map<std::string, std::string> chosen;
  bool types_properly = false;
  for (const std::string& typed : words_as_typed(request)) {
    const std::span<const std::string> known = language.spellings_of(typed);
    for (const bool keep_case : {true, false}) {
      const std::string word = spell(typed, {.keep_case = keep_case}).text;
      const std::string played = language.typed(word);
      if (std::count(known.begin(), known.end(), word) == 0 || (!keep_case && word == played))
        continue;
      chosen.emplace(played, word);
      types_properly |= word != played;
    }
  }
  if (!types_properly) chosen.clear();
  return chosen;
}

}  // namespace

void add_written(Puzzle& puzzle, const Dictionary& dictionary) {
  const Writing written = writing_of(dictionary);
  if (!written || puzzle.written.size() == puzzle.solution.size()) return;
  puzzle.written.clear();
  for (const std::string& word : puzzle.solution) puzzle.written.push_back(written(word));
}

void add_written(PuzzleSet& set, const Dictionary& dictionary, const PuzzleRequest& request) {
  if (!writing_of(dictionary)) return;
  const auto chosen = spellings_chosen(*origin_of(dictionary).language, request);
  for (Puzzle& puzzle : set.puzzles) {
    add_written(puzzle, dictionary);
    for (std::size_t i = 0; i < puzzle.solution.size(); ++i) {
      if (const auto own = chosen.find(puzzle.solution[i]); own != chosen.end())
        puzzle.written[i] = own->second;
    }
  }
}

void forget_stale_written(Puzzle& puzzle) {
  const auto is_alike = [](const std::string& a, const std::string& b) {
    return spell(a, {.ignore_accents = true}).text == spell(b, {.ignore_accents = true}).text;
  };
  if (!std::equal(puzzle.written.begin(), puzzle.written.end(), puzzle.solution.begin(),
                  puzzle.solution.end(), is_alike))
    puzzle.written.clear();
}

}  // namespace wordladder::detail
