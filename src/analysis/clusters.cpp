// A source's distances to a few landmarks make it a point. The points are halved, again and again,
// across the direction in which they are most spread out. On English, a word is then active for 7
// steps of a sweep. With batches of the words nearest to one word, it is 10.
#include "analysis/clusters.hpp"

#include "base/parallel.hpp"
#include "search/breadth_first.hpp"

namespace wordladder::detail {
namespace {

constexpr std::size_t kLandmarks = 16;
constexpr std::string_view kGrouping = "grouping words";

using Coordinates = std::array<float, kLandmarks>;

struct SourcePoint {
  WordId word = kNoWord;
  Coordinates at{};
};

// Moves the points so that their mean is the origin, and returns the landmark that parts them most.
std::size_t centre(std::span<SourcePoint> points) {
  Coordinates sum{};
  Coordinates squares{};
  for (const SourcePoint& point : points) {
    for (std::size_t k = 0; k < kLandmarks; ++k) sum[k] += point.at[k];
  }
  const float share = 1 / static_cast<float>(points.size());
  for (SourcePoint& point : points) {
    for (std::size_t k = 0; k < kLandmarks; ++k) point.at[k] -= sum[k] * share;
    for (std::size_t k = 0; k < kLandmarks; ++k) squares[k] += point.at[k] * point.at[k];
  }
  return std::max_element(squares.begin(), squares.end()) - squares.begin();
}

void halve(std::span<SourcePoint> points, std::size_t lanes, std::vector<SourceBatch>& batches) {
  if (points.size() <= lanes) {
    SourceBatch& batch = batches.emplace_back();
    for (const SourcePoint& point : points) batch.push_back(point.word);
    return;
  }
  // One round of power iteration turns that landmark's axis towards the principal one.
  const std::size_t widest = centre(points);
  Coordinates direction{};
  for (const SourcePoint& point : points) {
    for (std::size_t k = 0; k < kLandmarks; ++k) direction[k] += point.at[widest] * point.at[k];
  }
  std::vector<std::pair<float, std::uint32_t>> order(points.size());
  for (std::uint32_t i = 0; i < points.size(); ++i) {
    order[i] = {std::inner_product(direction.begin(), direction.end(), points[i].at.begin(), 0.F),
                i};
  }
  // It fills whole batches.
  const std::size_t half = (points.size() + lanes - 1) / lanes / 2 * lanes;
  const auto middle = order.begin() + static_cast<std::ptrdiff_t>(half);
  std::nth_element(order.begin(), middle, order.end());
  // Each point that belongs in the first half changes places with one that does not.
  auto leaving = middle;
  for (auto coming = order.begin(); coming != middle; ++coming) {
    if (coming->second < half) continue;
    while (leaving->second >= half) ++leaving;
    std::swap(points[coming->second], points[(leaving++)->second]);
  }
  halve(points.first(half), lanes, batches);
  halve(points.subspan(half), lanes, batches);
}

}  // namespace

std::vector<SourceBatch> cluster_sources(const Neighbors& neighbors,
                                         const std::vector<std::vector<WordId>>& groups,
                                         std::size_t lanes, const Control& control) {
  std::vector<std::unique_ptr<Bfs>> searches(thread_count(control));
  std::vector<SourceBatch> batches;
  for (const std::vector<WordId>& sources : groups) {
    if (sources.size() <= lanes) {
      if (!sources.empty()) batches.push_back(sources);
      continue;
    }
    // Few sweeps would not repay many landmarks.
    std::vector<std::vector<float>> steps(std::min(kLandmarks, (sources.size() - 1) / lanes + 1));
    parallel_for(steps.size(), control, kGrouping, [&](std::size_t k, const Worker& worker) {
      std::unique_ptr<Bfs>& bfs = searches[worker.number];
      if (!bfs) bfs = std::make_unique<Bfs>(Bfs{neighbors});
      bfs->meter = {worker.control, kGrouping};
      bfs->run(sources[(2 * k + 1) * sources.size() / (2 * steps.size())]);
      std::vector<float> own(sources.size());
      for (std::size_t i = 0; i < own.size(); ++i)
        own[i] = static_cast<float>(bfs->depths[sources[i]]);
      steps[k] = std::move(own);
    });
    std::vector<SourcePoint> points(sources.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
      points[i].word = sources[i];
      for (std::size_t k = 0; k < steps.size(); ++k) points[i].at[k] = steps[k][i];
    }
    halve(points, lanes, batches);
  }
  return batches;
}

}  // namespace wordladder::detail
