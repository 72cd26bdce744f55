// The answer to one query.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "wordladder/count.hpp"
#include "wordladder/dictionary.hpp"
#include "wordladder/random.hpp"
#include "wordladder/text.hpp"

namespace wordladder {

namespace detail {
struct Access;
}

/// Words in order, both ends included.
using Ladder = std::vector<std::string>;

/// The most words that a picture may have.
inline constexpr std::size_t kMaxPictureWords = 2000;

/// Words in layers, with the moves from each layer to the next.
struct LayeredGraph {
  struct Node {
    std::string word;
    std::size_t layer = 0;
  };
  std::vector<Node> nodes;                                 ///< By layer, then in code-point order.
  std::vector<std::pair<std::size_t, std::size_t>> edges;  ///< Positions in `nodes`.
  LetterSet digraphs{};  ///< The dictionary's digraphs, so that a picture marks whole letters.
  Writing written{};     ///< How a picture shows a word.
};

/// A set of ladders. Shorter ladders come first, and those of one length are in code-point order,
/// word by word. With `Rules::best`, the best come first instead. The set is held as a graph, so
/// its size depends on the words involved and not on the number of ladders. It is immutable, cheap
/// to copy and safe to share between threads, and it keeps its dictionary alive.
class Ladders {
 public:
  struct Impl;

  /// Streams the ladders. A reference from `*` lasts until the next `++`.
  class Iterator {
   public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Ladder;
    using difference_type = std::ptrdiff_t;
    using pointer = const Ladder*;
    using reference = const Ladder&;

    Iterator() = default;
    reference operator*() const { return ladder_; }
    pointer operator->() const { return &ladder_; }
    Iterator& operator++();
    Iterator operator++(int);
    friend bool operator==(const Iterator& a, const Iterator& b) { return a.ladder_ == b.ladder_; }

   private:
    friend class Ladders;
    void descend(std::size_t depth);

    std::shared_ptr<const Impl> impl_;
    std::vector<std::vector<std::uint32_t>> untried_;
    Ladder ladder_;
  };

  /// The ends, normalised.
  [[nodiscard]] const std::string& from() const;
  [[nodiscard]] const std::string& to() const;

  /// The number of words in the first ladder, ends included; 0 if there is none. Steps are one
  /// fewer. Only `Rules::most_steps` and `Rules::best` give ladders of other lengths.
  [[nodiscard]] int length() const;
  [[nodiscard]] bool empty() const { return length() == 0; }

  /// Whether the rules give every ladder the same length and cost as the first.
  [[nodiscard]] bool alike() const;

  /// False if `Rules::effort` ran out, in which case there may be ladders that this set lacks.
  [[nodiscard]] bool complete() const;

  [[nodiscard]] Count count() const;

  /// The cost of the first ladder, or 0 if there is no ladder. It is empty without `Rules::cost`.
  [[nodiscard]] std::optional<std::uint64_t> cost() const;

  /// The ladder at `index` in the order of iteration. Throws `std::out_of_range` past the end.
  [[nodiscard]] Ladder operator[](const Count& index) const;

  /// Draws a ladder uniformly at random, or returns an empty one if there is none. Even if the set
  /// is not `complete()`, the draw is over all the ladders that the rules allow. Such a draw throws
  /// `Error` if it takes more than `Rules::effort`.
  [[nodiscard]] Ladder sample(Random& random) const;

  /// The same, from any standard random engine.
  template <class Engine>
  [[nodiscard]] Ladder sample(Engine& engine) const {
    const std::uint64_t high = engine();
    Random random((high << 32) ^ engine());
    return sample(random);
  }

  /// Chooses, among the ladders as long as the first, the one whose rarest word between the ends is
  /// most familiar. A tie goes to the ladder whose words are most familiar in sum, and then to the
  /// first. A word with a `Mark` counts as rarer than any without. The result is empty if there is
  /// no ladder.
  [[nodiscard]] Ladder most_familiar() const;

  /// The dictionary in which the ladders were found.
  [[nodiscard]] const Dictionary& dictionary() const;

  /// The number of nodes in `graph()`, without building it.
  [[nodiscard]] std::size_t graph_size() const;

  /// Every word and move that some ladder uses.
  [[nodiscard]] LayeredGraph graph() const;

  [[nodiscard]] Iterator begin() const;
  [[nodiscard]] Iterator end() const;

 private:
  friend struct detail::Access;
  explicit Ladders(std::shared_ptr<const Impl> impl) : impl_(std::move(impl)) {}
  std::shared_ptr<const Impl> impl_;
};

}  // namespace wordladder
