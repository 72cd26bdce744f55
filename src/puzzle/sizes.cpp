// Finds sizes at which a list has the puzzles that it lacks at the size that was asked for.
//
// Finding puzzles is quick, and proving that there are none is slow. So the steps are tried from
// the fewest up, which meets one failure rather than many.
#include <algorithm>

#include "wordladder/error.hpp"
#include "wordladder/puzzle_request.hpp"

namespace wordladder {
namespace {

bool fits(const Dictionary& dictionary, PuzzleRequest request, PuzzleSize size) {
  constexpr std::uint64_t kBriefEffort = 1'000'000;
  if (request.effort == 0 || request.effort > kBriefEffort) request.effort = kBriefEffort;
  request.letters = size.letters;
  request.steps = size.steps;
  try {
    const std::size_t wanted = request.days.value_or(request.number.value_or(1));
    return make_puzzles(dictionary, request).puzzles.size() >= wanted;
  } catch (const Error& error) {
    if (error.message().code != "cut-short") throw;
    return false;
  }
}

std::optional<PuzzleSize> with_other_steps(const Dictionary& dictionary,
                                           const PuzzleRequest& request, PuzzleSize asked) {
  constexpr int kLatestFirstFit = 7;
  std::optional<PuzzleSize> nearest;
  for (PuzzleSize size{asked.letters, 1}; nearest || size.steps <= kLatestFirstFit; ++size.steps) {
    if (nearest && size.steps >= asked.steps) break;
    if (size == asked) continue;
    if (fits(dictionary, request, size)) {
      nearest = size;
    } else if (nearest) {
      break;
    }
  }
  return nearest;
}

}  // namespace

std::vector<PuzzleSize> sizes_that_fit(const Dictionary& dictionary, const PuzzleRequest& request) {
  const std::string& fixed_end = request.from.empty() ? request.to : request.from;
  if (request.pairs.index() != 0 || request.practice ||
      (!request.from.empty() && !request.to.empty()))
    return {};
  const PuzzleSize usual{PuzzleOptions().letters, PuzzleOptions().steps};
  const PuzzleSize asked{fixed_end.empty() ? request.letters.value_or(usual.letters)
                                           : split_letters(fixed_end, dictionary.folding()).size(),
                         request.steps.value_or(usual.steps)};
  std::vector<PuzzleSize> sizes;
  if (const auto size = with_other_steps(dictionary, request, asked)) sizes.push_back(*size);
  if (!fixed_end.empty()) return sizes;

  // Words of these lengths are the best joined.
  std::vector<std::size_t> others{4, 5, 3, 6};
  std::erase(others, asked.letters);
  constexpr std::size_t kMostSizes = 3;
  for (const std::size_t letters : others) {
    if (sizes.size() < kMostSizes && fits(dictionary, request, {letters, asked.steps}))
      sizes.push_back({letters, asked.steps});
  }
  for (const std::size_t letters : others) {
    if (!sizes.empty()) break;
    if (const auto size = with_other_steps(dictionary, request, {letters, asked.steps}))
      sizes.push_back(*size);
  }
  return sizes;
}

}  // namespace wordladder
