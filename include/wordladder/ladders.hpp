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
  LetterSet digraphs{};  ///< The dictionary's, so that a picture marks whole letters.
};

/// A set of ladders, shorter first and then in code-point order word by word, or else in the order
/// of `Rules::best`. It is held as a graph, never as a list, so its size follows the words involved
/// and not the number of ladders. It is immutable, cheap to copy, safe to share between threads,
/// and keeps its dictionary alive.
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

  /// Whether the rules make every ladder as long and as dear as the first.
  [[nodiscard]] bool alike() const;

  /// False if `Rules::effort` ran out, in which case there may be ladders that this set lacks.
  [[nodiscard]] bool complete() const;

  [[nodiscard]] Count count() const;

  /// Under `Rules::cost`, what the first ladder costs, or 0 if there is none.
  [[nodiscard]] std::optional<std::uint64_t> cost() const;

  /// The ladder at `index` in the order of iteration. Throws `std::out_of_range` past the end.
  [[nodiscard]] Ladder operator[](const Count& index) const;

  /// One ladder, each with the same probability. Empty if the set is. If the set is not
  /// complete, the draw is still over all the ladders there are, or throws `Error` if that passes
  /// the effort.
  [[nodiscard]] Ladder sample(Random& random) const;

  /// The same, from any standard random engine.
  template <class Engine>
  [[nodiscard]] Ladder sample(Engine& engine) const {
    const std::uint64_t high = engine();
    Random random((high << 32) ^ engine());
    return sample(random);
  }

  /// Of those as long as the first, the ladder whose rarest word between the ends is most familiar,
  /// then whose words are most familiar in sum, then the first. A word with a `Mark` counts as
  /// rarer than any without. Empty if there is no ladder.
  [[nodiscard]] Ladder most_familiar() const;

  /// The one in which they were found.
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
