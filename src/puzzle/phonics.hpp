// The words that a class can decode, and which of them differ in one sound.
//
// Each word is respelt with one letter for each grapheme and its sound, so `ship` and `tip` are one
// change apart. The engine's own indexes then find the neighbours.
#pragma once

#include <unordered_map>

#include "dictionary/dictionary.hpp"
#include "graph/neighbors.hpp"
#include "language/sounds.hpp"
#include "wordladder/puzzle_request.hpp"

namespace wordladder::detail {

inline constexpr std::string_view kNotDecodable =
    "not built of the sounds that are taught, in a shape that is allowed";

class Phonics {
 public:
  // Throws `Error` for a grapheme, a stage or a shape that is not known.
  Phonics(const Dictionary& dictionary, std::shared_ptr<const Language> language,
          const PuzzleRequest& request);

  // A word is decodable if it has only the taught graphemes, and one of the shapes.
  [[nodiscard]] bool is_decodable(WordId id) const { return respelt_.contains(id); }
  [[nodiscard]] const Spelling& respelt(WordId id) const { return respelt_.at(id); }

  [[nodiscard]] std::vector<WordId> words() const;  // The decodable ones, ascending.

  // Whether the word has the focus or, without one, a grapheme that was added to a stage, or else
  // one of the latest stage.
  [[nodiscard]] bool has_new_grapheme(WordId id) const;

  // Whether one grapheme, and so exactly one sound as it is taught, is changed, added or removed.
  [[nodiscard]] bool is_one_sound_apart(WordId from, WordId to) const;

  // Those of such words that `moves` reach, and whose other sounds the dictionary gives alike. It
  // has two vowels for `o`, so `dog` is no neighbour of `dot`.
  [[nodiscard]] std::vector<WordId> neighbors(WordId id, Moves moves) const;

  // Fills in the graphemes and sounds of a puzzle whose words are decodable.
  void annotate(Puzzle& puzzle) const;

 private:
  [[nodiscard]] std::vector<std::size_t> places_named(std::string name) const;
  [[nodiscard]] std::vector<const Grapheme*> graphemes_in(WordId id) const;
  [[nodiscard]] bool may_sound_alike(const Grapheme& a, const Grapheme& b) const;

  Dictionary dictionary_;
  std::shared_ptr<const Language> language_;
  std::vector<Grapheme> graphemes_;
  std::vector<std::size_t> new_graphemes_;
  std::unordered_map<WordId, Spelling> respelt_;
  std::optional<Dictionary> respelt_words_;
  std::unordered_map<WordId, WordId> word_of_respelt_;
};

}  // namespace wordladder::detail
