// Finds sizes at which a list has the puzzles that it lacks at the size that was asked for.
//
// Finding puzzles is quick, and proving that there are none is slow. So the steps are tried from
// the fewest up, which meets one failure rather than many.
#include "puzzle/chain_words.hpp"
#include "puzzle/end_finder.hpp"
#include "puzzle/set_puzzles.hpp"

namespace wordladder::detail {
namespace {

std::size_t number_wanted(const PuzzleRequest& request) {
  return request.days.value_or(request.number.value_or(1));
}

// Returns an empty set where `set_puzzles` would throw for lack of effort.
PuzzleSet try_to_set(const Dictionary& dictionary, const PuzzleRequest& request) {
  try {
    return set_puzzles(dictionary, request);
  } catch (const Error& error) {
    if (error.message().code != "cut-short") throw;
    return {.complete = false};
  }
}

bool fits(const Dictionary& dictionary, PuzzleRequest request, PuzzleSize size) {
  constexpr std::uint64_t kBriefEffort = 1'000'000;
  if (request.effort == 0 || request.effort > kBriefEffort) request.effort = kBriefEffort;
  if (size.letters != 0) request.letters = static_cast<int>(size.letters);
  request.steps = size.steps;
  return try_to_set(dictionary, request).puzzles.size() >= number_wanted(request);
}

// A range stands for its least.
PuzzleSize size_asked_for(const Dictionary& dictionary, const PuzzleRequest& request) {
  constexpr int kMostAutoSteps = 5;
  const std::string& fixed_end = request.from.empty() ? request.to : request.from;
  const int letters = fixed_end.empty()
                          ? request.letters.value_or(kUsualLetters).least
                          : static_cast<int>(spell(fixed_end, dictionary.folding()).size());
  return {static_cast<std::size_t>(letters), request.steps == kAutoSteps
                                                 ? std::min(letters + 1, kMostAutoSteps)
                                                 : request.steps.value_or(kUsualSteps).least};
}

// A size of 0 letters stands for the request's own.
std::optional<PuzzleSize> with_other_steps(const Dictionary& dictionary,
                                           const PuzzleRequest& request, PuzzleSize asked) {
  constexpr int kStepsWorthTrying = 7;  // If no shorter puzzle fits, a longer one is unlikely to.
  std::optional<PuzzleSize> nearest;
  for (PuzzleSize size{asked.letters, 1}; nearest || size.steps <= kStepsWorthTrying;
       ++size.steps) {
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

PuzzleSet set_puzzles_that_fit(const Dictionary& dictionary, const PuzzleRequest& request) {
  if (request.steps != kAutoSteps) return set_puzzles(dictionary, request);
  PuzzleRequest sized = request;
  sized.steps.reset();
  if (has_pairs(request) || request.practice || request.theme.index() != 0 || wants_chains(request))
    return set_puzzles(dictionary, sized);
  const int usual = size_asked_for(dictionary, request).steps;
  sized.steps = usual;
  PuzzleSet set = try_to_set(dictionary, sized);
  if (set.puzzles.size() >= number_wanted(request)) return set;
  sized.steps =
      with_other_steps(dictionary, request, {0, usual}).value_or(PuzzleSize{0, usual}).steps;
  return set_puzzles(dictionary, sized);
}

std::vector<PuzzleSize> other_sizes(const Dictionary& dictionary, const PuzzleRequest& request) {
  if (has_pairs(request) || request.practice || wants_chains(request)) return {};
  const PuzzleSize asked = size_asked_for(dictionary, request);
  std::vector<PuzzleSize> sizes;
  if (const auto size = with_other_steps(dictionary, request, asked)) sizes.push_back(*size);
  if (!request.from.empty() || !request.to.empty()) return sizes;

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

}  // namespace wordladder::detail
