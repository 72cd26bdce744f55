#include "puzzle/rota.hpp"

namespace wordladder::detail {
namespace {

constexpr std::size_t kMostPlaces = 4096;
constexpr std::size_t kFullPool = 4 * kMostPlaces;
constexpr std::size_t kMostFromOneStart = 32;
constexpr std::size_t kPuzzlesPerSpare = 16;  // In a list that cannot fill the cycle.

std::uint64_t hash_of(std::string_view text, std::uint64_t hash = 0) {
  for (const char c : text) hash = Random(hash ^ static_cast<unsigned char>(c))();
  return hash;
}

}  // namespace

Rota::Rota(const Dictionary& dictionary, PuzzleRequest request,
           const std::optional<ThemeText>& theme, const std::set<Ends>& taken)
    : dictionary_(dictionary),
      request_(std::move(request)),
      source_(before_exclusions(dictionary), request_, theme) {
  if (!source_.has_impossible_difficulty()) gather(taken);
  deal();
}

void Rota::gather(std::set<Ends> taken) {
  const FairWords& fair = source_.fair();
  std::vector<std::pair<std::uint64_t, FairPuzzles::Start>> starts;
  for (const FairPuzzles::Start start : source_.starts(false)) {
    const std::string word = start.word == kNoWord ? "" : fair.words().text(start.word);
    starts.emplace_back(hash_of(word, static_cast<std::uint64_t>(start.steps)), start);
  }
  std::sort(starts.begin(), starts.end());

  Effort effort(request_.effort, {request_.control, "making a calendar"});
  for (const auto& [seed, start] : starts) {
    if (pool_.size() >= kFullPool || effort.spent()) break;
    if (!source_.is_usable(start)) continue;
    std::vector<std::tuple<bool, std::uint64_t, WordId>> ends;
    for (const WordId id : source_.search(start))
      ends.emplace_back(!fair.is_common(id), hash_of(fair.words().text(id), seed), id);
    source_.charge(effort);
    std::sort(ends.begin(), ends.end());
    const std::size_t enough =
        source_.has_fixed_end() ? kFullPool : pool_.size() + kMostFromOneStart;
    for (const auto& [is_rarer, hash, id] : ends) {
      if (pool_.size() >= enough) break;
      std::optional<FairPuzzles::Draft> draft = source_.draft(id);
      if (!draft || (request_.unique && !source_.finish(*draft))) continue;
      if (!taken.insert(ends_of(draft->puzzle)).second) continue;
      const bool has_rarer_end =
          is_rarer || (!source_.has_fixed_end() && !fair.is_common(start.word));
      // Hashed again, since the smallest hashes were chosen.
      pool_.push_back({std::move(*draft), Random(hash)(), has_rarer_end});
    }
  }
  complete_ = !effort.spent();
}

bool Rota::is_excluded(const Entry& entry) const {
  const Lexicon& all = source_.words();
  return all.size() != dictionary_.size() &&
         std::any_of(entry.draft.words.begin(), entry.draft.words.end(),
                     [&](WordId id) { return !dictionary_.contains(all.text(id)); });
}

void Rota::deal() {
  places_.resize(std::min(kMostPlaces, pool_.size() - pool_.size() / kPuzzlesPerSpare));
  std::stable_sort(pool_.begin(), pool_.end(), [](const Entry& a, const Entry& b) {
    return std::tie(a.has_rarer_end, a.hash) < std::tie(b.has_rarer_end, b.hash);
  });
  std::multimap<std::uint64_t, const Entry*> left_over;
  for (const Entry& entry : pool_) {
    const Entry*& place = places_[static_cast<std::size_t>(entry.hash % places_.size())];
    if (place == nullptr) {
      place = &entry;
    } else {
      left_over.emplace(entry.hash, &entry);
    }
  }
  // Each place looks from a point of its own, so that its choice seldom depends on another's.
  const auto fill = [&](std::size_t place) {
    places_[place] = nullptr;
    if (left_over.empty()) return;
    auto next = left_over.lower_bound(Random(place)());
    places_[place] = left_over.extract(next == left_over.end() ? left_over.begin() : next).mapped();
  };
  for (std::size_t place = 0; place < places_.size(); ++place) {
    if (places_[place] == nullptr) fill(place);
  }
  for (std::size_t place = 0; place < places_.size(); ++place) {
    while (places_[place] != nullptr && is_excluded(*places_[place])) fill(place);
  }
}

std::optional<Puzzle> Rota::at(std::int64_t turn) {
  const std::int64_t size = std::ssize(places_);
  const Entry* entry =
      size == 0 ? nullptr : places_[static_cast<std::size_t>((turn % size + size) % size)];
  std::optional<Puzzle> puzzle = entry == nullptr ? std::nullopt : source_.finish(entry->draft);
  if (puzzle) {
    puzzle->solutions =
        Solver(dictionary_).solve(puzzle->from, puzzle->to, {request_.moves}).count();
  }
  return puzzle;
}

}  // namespace wordladder::detail
