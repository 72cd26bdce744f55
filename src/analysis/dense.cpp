// Seen from one word, the VIEWER, another is DIRECT if a ladder can reach it by changing each
// letter that differs just once. A word is direct if it has a direct neighbour with one letter
// fewer to change. So indirect words begin at STUCK ones, whose nearer neighbours are all missing
// from the set. Those are rare, and can be listed from the gaps in the set.
#include "analysis/dense.hpp"

#include <unordered_map>

namespace wordladder::detail {
namespace {

// For each position, a number for each letter that stands there.
using Digits = std::vector<std::unordered_map<Code, std::uint32_t>>;

// Returns nothing if the letters make more than `most` combinations, which is soon clear for a
// language.
Digits digits_of(const Neighbors& graph, std::span<const WordId> component, std::uint64_t most) {
  constexpr std::size_t kWorthChecking = 32;
  if (component.size() < kWorthChecking || graph.moves() != Moves()) return {};
  const WordTable& table = graph.words().table_of(component.front());
  Digits digits(table.letters);
  std::uint64_t combinations = 1;
  for (const WordId word : component) {
    for (std::size_t position = 0; position < table.letters; ++position) {
      const auto known = static_cast<std::uint32_t>(digits[position].size());
      const Code letter = graph.words().packing().get(table.key(word), position);
      if (!digits[position].try_emplace(letter, known).second || known == 0) continue;
      combinations = combinations / known * (known + 1);
      if (combinations > most) return {};
    }
  }
  return digits;
}

// Every combination is a cell, numbered in mixed radix.
class Lattice {
 public:
  using Cell = std::uint32_t;

  Lattice(const Lexicon& words, std::span<const WordId> component, const Digits& digits)
      : cells_(component.size()) {
    const WordTable& table = words.table_of(component.front());
    Cell size = 1;
    for (std::size_t position = 0; position < digits.size(); ++position) {
      if (digits[position].size() == 1) continue;
      axes_.push_back({size, static_cast<Cell>(digits[position].size())});
      for (std::size_t i = 0; i < component.size(); ++i)
        cells_[i] +=
            size * digits[position].at(words.packing().get(table.key(component[i]), position));
      size *= axes_.back().radix;
    }
    states_.resize(size, State::missing);
    for (const Cell cell : cells_) states_[cell] = State::direct;
  }

  std::vector<std::uint32_t> bounds(WorkMeter& meter) {
    constexpr std::size_t kMostPerWord = 24;               // Past that, sweeping is as quick.
    std::vector<std::vector<Cell>> stuck(states_.size());  // By the word that they are seen from.
    std::size_t room = kMostPerWord * cells_.size();
    for (const Cell cell : cells_) {
      // It is stuck as seen from any word that has its own letter, or a missing one, at each place.
      std::vector<Cell> viewers{cell};
      for (const Axis& axis : axes_) {
        const std::size_t before = viewers.size();
        for (Cell digit = 0; digit < axis.radix && viewers.size() <= room; ++digit) {
          if (states_[axis.with(cell, digit)] != State::missing) continue;
          for (std::size_t i = 0; i < before; ++i) viewers.push_back(axis.with(viewers[i], digit));
        }
      }
      if (viewers.size() > room) return {};
      room -= viewers.size();
      meter.add(viewers.size());
      for (const Cell viewer : std::span(viewers).subspan(1)) stuck[viewer].push_back(cell);
    }
    std::vector<std::uint32_t> all;
    all.reserve(cells_.size());
    for (const Cell cell : cells_) {
      meter.add(1 + stuck[cell].size() * axes_.size());
      all.push_back(bound_from(cell, std::move(stuck[cell])));
    }
    return all;
  }

 private:
  enum class State : std::uint8_t { missing, direct, indirect };

  struct Axis {
    Cell step;
    Cell radix;

    [[nodiscard]] Cell of(Cell cell) const { return cell / step % radix; }
    [[nodiscard]] Cell with(Cell cell, Cell digit) const {
      return cell + (digit - of(cell)) * step;
    }
  };

  [[nodiscard]] bool has_direct_step(Cell cell, Cell viewer) const {
    return std::any_of(axes_.begin(), axes_.end(), [&](const Axis& axis) {
      const Cell nearer = axis.with(cell, axis.of(viewer));
      return nearer != cell && states_[nearer] == State::direct;
    });
  }

  // An upper bound on the steps to an indirect word, by way of a direct neighbour. It is huge if
  // there is no such neighbour.
  [[nodiscard]] std::uint32_t steps_to_indirect(Cell cell, Cell viewer) const {
    std::uint32_t differing = 0;
    std::uint32_t detour = UINT32_MAX / 2;
    for (const Axis& axis : axes_) {
      const bool differs = axis.of(cell) != axis.of(viewer);
      differing += differs ? 1 : 0;
      for (Cell digit = 0; digit < axis.radix && detour > 1; ++digit) {
        if (states_[axis.with(cell, digit)] == State::direct) detour = differs ? 1 : 2;
      }
    }
    return differing + detour;
  }

  std::uint32_t bound_from(Cell viewer, std::vector<Cell> indirect) {
    for (const Cell cell : indirect) states_[cell] = State::indirect;
    for (std::size_t i = 0; i < indirect.size(); ++i) {
      for (const Axis& axis : axes_) {
        if (axis.of(indirect[i]) != axis.of(viewer)) continue;
        for (Cell digit = 0; digit < axis.radix; ++digit) {
          const Cell farther = axis.with(indirect[i], digit);
          if (states_[farther] != State::direct || has_direct_step(farther, viewer)) continue;
          states_[indirect.emplace_back(farther)] = State::indirect;
        }
      }
    }
    auto bound = static_cast<std::uint32_t>(axes_.size());
    for (const Cell cell : indirect) bound = std::max(bound, steps_to_indirect(cell, viewer));
    for (const Cell cell : indirect) states_[cell] = State::direct;
    return bound;
  }

  std::vector<Axis> axes_;
  std::vector<Cell> cells_;  // By place in the component.
  std::vector<State> states_;
};

}  // namespace

std::vector<std::uint64_t> radixes_if_complete(const Neighbors& graph,
                                               std::span<const WordId> component) {
  std::vector<std::uint64_t> radixes;
  for (const auto& letters : digits_of(graph, component, component.size()))
    radixes.push_back(letters.size());
  return radixes;
}

std::vector<std::uint32_t> bound_by_letters(const Neighbors& graph,
                                            std::span<const WordId> component, WorkMeter& meter) {
  const Digits digits = digits_of(graph, component, component.size() * 3 / 2);
  if (digits.empty()) return {};
  return Lattice(graph.words(), component, digits).bounds(meter);
}

}  // namespace wordladder::detail
