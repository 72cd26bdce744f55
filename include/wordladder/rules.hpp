// What counts as a ladder.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace wordladder {

/// The ways in which one word may follow another.
struct Moves {
  bool change = true;    ///< Replace one letter: the classic move.
  bool add = false;      ///< Insert one letter.
  bool remove = false;   ///< Delete one letter.
  bool anagram = false;  ///< Rearrange the letters.
  bool swap = false;     ///< Exchange two letters that stand side by side.

  /// A ladder that a setter gives may take any step. A search has only the moves above.
  bool any = false;

  /// Every move that a search knows.
  static Moves all();

  /// Reads names separated by commas: "change,add,remove". "any" alone has `change` too. Throws
  /// `Error` on any other name.
  static Moves parse(std::string_view names);
  [[nodiscard]] std::string to_string() const;

  /// Whether every move can be undone by another.
  [[nodiscard]] bool two_way() const;
  /// Whether a ladder can hold words of different lengths.
  [[nodiscard]] bool resize() const;

  friend bool operator==(const Moves&, const Moves&) = default;
};

/// Which ends of a ladder must be in the dictionary. The words between them always must.
enum class RequireListed { none, to, both };

/// What a ladder costs.
enum class Cost {
  alphabet,  ///< How far each changed letter moves, in code points: `a` to `c` is 2.
  /// Each word between the ends costs from 1, for the commonest, to 106. In an unranked list, each
  /// costs 1.
  rarity,
};

/// Throws `Error` for any name but "alphabet" and "rarity".
Cost parse_cost(std::string_view name);

/// Returns the cost of the step between two normalised words. The cost must be from 0 to 2^32 - 1,
/// and the same each time. A batch calls the function from several threads.
using CostFunction = std::function<std::int64_t(const std::string& from, const std::string& to)>;

/// The default rules ask for the shortest ladders under the classic move. No ladder ever repeats a
/// word.
struct Rules {
  Moves moves;
  RequireListed require_listed = RequireListed::none;
  std::vector<std::string> avoid;  ///< Words that must not appear.
  std::vector<std::string> via;    ///< Words that must appear between the ends, in this order.

  /// Asks for ladders whose rarest word between the ends is as familiar as possible, and for the
  /// shortest of those.
  bool easiest = false;

  /// Asks for ladders of exactly this many steps (at most 1,000) rather than the shortest.
  std::optional<int> steps;

  /// Has one entry for each word between the ends, and so also fixes `steps`. `?` alone matches any
  /// word. In `c?rd`, it matches any letter.
  std::vector<std::string> pattern;

  /// `steps`, `pattern` and `via` can take exponential time. Such a search is cut short after
  /// trying about this many moves. 0 means never.
  std::uint64_t effort = 20'000'000;

  /// Asks for all ladders of up to this many steps, shorter first. `steps` is then the fewest.
  std::optional<int> most_steps{};

  /// Asks for the cheapest ladders, and of those the shortest. It can be combined with `moves`,
  /// `require_listed`, `avoid` and `best`. With any other rule, the query throws `Error`.
  std::variant<std::monostate, Cost, CostFunction> cost{};

  /// Asks for this many ladders, of any lengths, best first: cheaper, then shorter, then more
  /// familiar, then in code-point order. It cannot be combined with `easiest`.
  std::optional<std::uint64_t> best{};
};

}  // namespace wordladder
