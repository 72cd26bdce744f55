// Draws the histograms of `stats`: one panel of bars for each graph.
#include "render/formats.hpp"

namespace wordladder::detail {
namespace {

constexpr int kPanelWidth = 440;
constexpr int kPanelHeight = 230;
constexpr int kLeft = 92;
constexpr int kTop = 48;
constexpr int kPlotWidth = 330;
constexpr int kPlotHeight = 136;

// The least of 1, 2, 5, 10, 20, … that is at least `value`.
std::uint64_t round_up(std::uint64_t value) {
  for (std::uint64_t power = 1;; power *= 10) {
    for (const std::uint64_t digit : {1U, 2U, 5U}) {
      if (digit * power >= value) return digit * power;
    }
  }
}

std::string label(int x, int y, std::string_view anchor, const std::string& text) {
  return "<text" + attribute("x", x) + attribute("y", y) + attribute("text-anchor", anchor) + ">" +
         text + "</text>\n";
}

std::string panel(const GraphStats& stats) {
  const std::vector<std::uint64_t>& counts = stats.histogram;
  const std::uint64_t largest = *std::max_element(counts.begin(), counts.end());
  const std::uint64_t tick = round_up((largest + 3) / 4);
  const std::uint64_t axis_end = (largest + tick - 1) / tick * tick;
  const auto height_of = [axis_end](std::uint64_t count) {
    return static_cast<int>(count * kPlotHeight / axis_end);
  };
  constexpr int kBase = kTop + kPlotHeight;

  std::string svg = R"(<text x="12" y="26" font-size="14" font-weight="bold">)" +
                    (stats.letters == 0 ? "All words" : counted(stats.letters, "letter")) +
                    ": pairs by shortest ladder</text>\n";
  for (std::uint64_t value = 0; value <= axis_end; value += tick) {
    const int y = kBase - height_of(value);
    svg += "<path" +
           attribute("d", "M" + std::to_string(kLeft) + " " + std::to_string(y) + "h" +
                              std::to_string(kPlotWidth)) +
           " stroke=\"#d8dde3\"/>" + label(kLeft - 6, y + 4, "end", with_commas(value));
  }
  const std::size_t bars = std::max<std::size_t>(counts.size() - 2, 6);
  const std::uint64_t every = round_up((bars + 11) / 12);
  const auto left_of = [bars](std::size_t length) {
    return kLeft + static_cast<int>((length - 2) * kPlotWidth / bars);
  };
  for (std::size_t length = 2; length < counts.size(); ++length) {
    const int height = std::max(height_of(counts[length]), counts[length] > 0 ? 1 : 0);
    const int width = std::max(1, left_of(length + 1) - left_of(length) - 1);
    svg += "<rect fill=\"#0072b2\"" + attribute("x", left_of(length)) +
           attribute("y", kBase - height) + attribute("width", width) +
           attribute("height", height) + "><title>" + counted(length, "word") + ": " +
           counted(counts[length], "pair") + "</title></rect>\n";
    if (length % every == 0)
      svg += label(left_of(length) + width / 2, kBase + 15, "middle", std::to_string(length));
  }
  return svg + label(kLeft + kPlotWidth / 2, kBase + 32, "middle", "length in words");
}

}  // namespace

std::string histogram_chart(const std::vector<GraphStats>& stats) {
  std::vector<const GraphStats*> shown;
  for (const GraphStats& graph : stats) {
    const auto& counts = graph.histogram;
    if (counts.size() > 2 && counts.back() > 0) shown.push_back(&graph);
  }
  const int panels = std::max(1, static_cast<int>(shown.size()));
  const int columns = std::min(panels, 2);
  std::string svg =
      svg_start(columns * kPanelWidth, (panels + columns - 1) / columns * kPanelHeight,
                "Pairs of words by the length of their shortest ladder");
  svg += "<g font-family=\"sans-serif\" font-size=\"11\" fill=\"#1c2128\">\n";
  if (shown.empty())
    svg += label(kPanelWidth / 2, kPanelHeight / 2, "middle", "No two words are joined.");
  int number = 0;
  for (const GraphStats* graph : shown) {
    svg += "<g transform=\"translate(" + std::to_string(number % columns * kPanelWidth) + " " +
           std::to_string(number / columns * kPanelHeight) + ")\">\n" + panel(*graph) + "</g>\n";
    ++number;
  }
  return svg + "</g>\n</svg>\n";
}

}  // namespace wordladder::detail
