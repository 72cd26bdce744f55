#include "search/two_ended.hpp"

namespace wordladder::detail {
namespace {

// Depth 0, which no reached word has.
constexpr std::uint32_t kSpent = 0;

}  // namespace

template <class ForEachNeighbor>
void TwoEndedSearch::advance(Side& side, ForEachNeighbor for_each_neighbor) {
  const Side& other = sides_[1 - side.parity];
  const std::uint32_t mark = 2 * (side.depth + 1) + side.parity;
  const std::uint32_t meeting = other.depth == 0 ? mark ^ 1 : 2 * other.depth + other.parity;
  const Lexicon& words = navigator_.words();
  next_.clear();
  for_each_neighbor([&](WordId id) {
    if (!marks_.has(id)) {
      if (ceiling_ != kAnyRarity && words.rarity(id) > ceiling_) return;
      marks_.set(id, mark);
      next_.push_back(id);
    } else if (marks_.get(id) == meeting) {
      marks_.set(id, kSpent);
      met_.push_back(id);
    }
  });
  side.frontier.swap(next_);
  ++side.depth;
}

int TwoEndedSearch::run(const Term& from, const Term& to, const Passable& passable, Pulse& pulse,
                        Layers* layers) {
  if (layers != nullptr) layers->clear();
  if (is_move(from.spelling, to.spelling, navigator_.moves())) return 2;

  ceiling_ = passable.ceiling;
  marks_.reset(navigator_.words().size());
  for (const WordId id : passable.blocked) marks_.set(id, kSpent);
  for (const Term* end : {&from, &to}) {
    if (end->listed()) marks_.set(end->id, kSpent);
  }
  met_.clear();
  for (Side& side : sides_) {
    side.depth = 0;
    side.opened.reset(0);
  }
  for (Side& side : sides_) {
    advance(side, [&](auto reach) {
      for (const WordId id : navigator_.neighbors(side.parity == 0 ? from : to, side.direction)) {
        reach(id);
      }
    });
  }

  while (met_.empty()) {
    Side& side = sides_[sides_[0].frontier.size() <= sides_[1].frontier.size() ? 0 : 1];
    if (side.frontier.empty()) return 0;
    advance(side, [&](auto reach) {
      for (const WordId id : side.frontier) {
        const Links links = navigator_.links(id, side.direction);
        pulse.beat(1 + links.words.size());
        for_each_new_link(links, side.opened, reach);
        if (layers == nullptr && !met_.empty()) return;
      }
    });
  }
  // The meeting words are on the last level of both sides.
  const std::uint32_t between = sides_[0].depth + sides_[1].depth - 1;
  if (layers != nullptr) {
    layers->resize(between);
    trace(*layers, sides_[0].depth - 1, pulse);
  }
  return static_cast<int>(between) + 2;
}

void TwoEndedSearch::trace(Layers& layers, std::size_t meeting, Pulse& pulse) {
  layers[meeting] = met_;
  for (Side& side : sides_) {
    const Direction homeward = sides_[1 - side.parity].direction;
    std::size_t layer = meeting;
    for (std::uint32_t depth = side.depth - 1; depth > 0; --depth) {
      const std::vector<WordId>& outer = layers[layer];
      layer = side.parity == 0 ? layer - 1 : layer + 1;
      side.opened.reset(0);
      for (const WordId id : outer) {
        const Links links = navigator_.links(id, homeward);
        pulse.beat(1 + links.words.size());
        for_each_new_link(links, side.opened, [&](WordId inner) {
          if (marks_.get(inner) != 2 * depth + side.parity) return;
          marks_.set(inner, kSpent);
          layers[layer].push_back(inner);
        });
      }
    }
  }
}

}  // namespace wordladder::detail
