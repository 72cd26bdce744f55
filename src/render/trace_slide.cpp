// Draws a search as a slide. Each place in the ladder is a column, so the two sides grow towards
// each other, and share the column in which they meet.
#include <map>
#include <set>

#include "render/crossings.hpp"
#include "render/formats.hpp"

namespace wordladder {
namespace detail {
namespace {

struct Paint {
  std::string_view ink;
  std::string_view fill;
};

// Distinct to colour-blind readers too.
constexpr Paint kFromPaint{"#0072b2", "#e1f0fa"};
constexpr Paint kToPaint{"#c85200", "#fdebdc"};
constexpr Paint kMetPaint{"#1c2128", "#ffe27a"};
constexpr std::string_view kDark = "#1c2128";

// A word, or a count of the words left out.
struct Item {
  std::string text;
  Paint paint;
  bool is_word = true;
  bool kept = false;
};

// One of the levels in a column.
struct Growth {
  std::size_t turn;  // From 1.
  const Trace::Level* level;
};

struct Column {
  std::vector<Item> kept;  // In the middle, with the others above and below.
  std::vector<Item> above;
  std::vector<Item> below;
  std::vector<Growth> growths;

  [[nodiscard]] int rows() const {
    return static_cast<int>(above.size() + kept.size() + below.size());
  }
};

class Slide {
 public:
  explicit Slide(const Trace& trace) : trace_(trace) {
    // Sides that never meet have an empty column between them.
    columns_.resize(trace.ladders.empty() ? trace.levels.size() + 3 : trace.ladders.length());
    for (std::size_t i = 0; i < trace.levels.size(); ++i) {
      const Trace::Level& level = trace.levels[i];
      const std::size_t depth = level.depth;
      columns_[is_from(level) ? depth : columns_.size() - 1 - depth].growths.push_back(
          {i + 1, &level});
    }
    place_kept_words();
    for (Column& column : columns_) place_other_words(column);
    measure();
  }

  [[nodiscard]] std::string svg() const {
    const std::string title = "Searching from " + printable(trace_.ladders.from()) + " and from " +
                              printable(trace_.ladders.to());
    std::string svg = svg_start(kWidth, kHeight, title);
    svg += R"(<g font-family="DejaVu Sans, Helvetica, Arial, sans-serif" text-anchor="middle">)"
           "\n";
    svg += label(kWidth / 2, 56, title, std::min(34, 1800 / static_cast<int>(display_width(title))),
                 kDark, true);
    svg += label(kWidth / 2, 96, trace_outcome(trace_), 22, kDark) + legend();
    svg += "<g" + attribute("transform", "translate(640 396) scale(" + to_six_places(zoom_) + ")") +
           ">\n";
    for (std::size_t i = 0; i < columns_.size(); ++i) svg += headings(i);
    svg +=
        links() +
        "<g font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" text-anchor=\"middle\">\n";
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      int y = y_of_first_item(i);
      for (const auto* items : {&columns_[i].above, &columns_[i].kept, &columns_[i].below}) {
        for (const Item& item : *items) svg += box(x_of(i), std::exchange(y, y + kPitch), item);
      }
    }
    return svg + "</g>\n</g>\n</g>\n</svg>\n";
  }

 private:
  static constexpr int kWidth = 1280;
  static constexpr int kHeight = 720;
  static constexpr int kPitch = 40;
  static constexpr int kBoxHeight = 32;
  static constexpr std::size_t kRows = 10;

  static bool is_from(const Trace::Level& level) { return level.side == Trace::Level::Side::from; }

  [[nodiscard]] bool is_marked(const std::string& word) const {
    return trace_.ladders.dictionary().mark_of(word) != Mark::none;
  }

  // Places the words that are on a ladder, in the order that crosses fewest links. If a column has
  // too many, the most familiar ladder's word is sure of a place.
  void place_kept_words() {
    const Ladders& ladders = trace_.ladders;
    if (ladders.empty()) {
      columns_.front().kept = {{ladders.from(), kFromPaint, true, true}};
      columns_.back().kept = {{ladders.to(), kToPaint, true, true}};
      return;
    }
    const Ladder route = ladders.most_familiar();
    if (ladders.graph_size() <= kMaxPictureWords) {
      graph_ = ladders.graph();
    } else {
      for (const std::string& word : route) {
        if (!graph_.nodes.empty())
          graph_.edges.emplace_back(graph_.nodes.size() - 1, graph_.nodes.size());
        graph_.nodes.push_back({word, graph_.nodes.size()});
      }
    }
    const std::size_t meeting = trace_.levels.empty() ? columns_.size() : meeting_place(trace_);
    const Ordering ordering = order_layers(graph_);
    for (std::size_t place = 0; place < ordering.size(); ++place) {
      const bool is_last = place > 0 && place + 1 == ordering.size();
      const Paint paint =
          place == meeting ? kMetPaint : (place > meeting || is_last ? kToPaint : kFromPaint);
      std::size_t room = kRows - 3;
      const bool crowded = ordering[place].size() > room + 1;
      for (const std::size_t node : ordering[place]) {
        const std::string& word = graph_.nodes[node].word;
        if (word != route[place] && crowded && (room == 0 || is_marked(word))) continue;
        if (word != route[place]) --room;
        columns_[place].kept.push_back({word, paint, true, true});
      }
    }
  }

  // Where two levels share a column, the start's goes above and the end's below. A marked word is
  // only counted.
  void place_other_words(Column& column) const {
    std::set<std::string_view> shown;
    for (const Item& item : column.kept) shown.insert(item.text);
    for (const auto& [turn, level] : column.growths) {
      const Paint paint = is_from(*level) ? kFromPaint : kToPaint;
      std::vector<Item> items;
      std::size_t others = 0;
      for (const std::string& word : level->words) {
        if (shown.contains(word)) continue;
        ++others;
        if (items.size() < kRows && !is_marked(word)) items.push_back({word, paint});
      }
      const std::size_t room = (kRows - column.kept.size()) / column.growths.size();
      if (others > std::min(room, items.size())) {
        items.resize(std::min(items.size(), room - 1));
        items.push_back({"+" + with_commas(others - items.size()), paint, false});
      }
      const std::size_t half =
          column.growths.size() == 1 ? items.size() / 2 : (is_from(*level) ? items.size() : 0);
      const auto middle = items.begin() + static_cast<std::ptrdiff_t>(half);
      column.above.insert(column.above.end(), items.begin(), middle);
      column.below.insert(column.below.end(), middle, items.end());
    }
  }

  // The columns are laid out around the origin, and then zoomed to fill the slide.
  void measure() {
    constexpr double kRoomAcross = 1220;
    constexpr double kRoomDown = 540;
    constexpr double kMostZoom = 2;
    std::size_t letters = 3;
    for (const Column& column : columns_) {
      rows_ = std::max(rows_, column.rows());
      for (const auto* items : {&column.above, &column.kept, &column.below}) {
        for (const Item& item : *items) letters = std::max(letters, display_width(item.text));
      }
    }
    box_width_ = static_cast<int>(letters) * 13 + 20;
    const auto count = static_cast<double>(columns_.size());
    zoom_ = std::min({kMostZoom, kRoomDown / (rows_ * kPitch + 120),
                      kRoomAcross / count / (std::max(box_width_, 90) + 30)});
    step_ = static_cast<int>(kRoomAcross / count / zoom_);
  }

  [[nodiscard]] int x_of(std::size_t column) const {
    return (2 * static_cast<int>(column) + 1 - static_cast<int>(columns_.size())) * step_ / 2;
  }
  [[nodiscard]] int y_of_first_item(std::size_t column) const {
    return (1 - columns_[column].rows()) * kPitch / 2;
  }

  static std::string label(int x, int y, std::string_view text, int size, std::string_view ink,
                           bool bold = false) {
    return "<text" + attribute("x", x) + attribute("y", y) + attribute("font-size", size) +
           attribute("fill", ink) + (bold ? " font-weight=\"bold\">" : ">") + xml_text(text) +
           "</text>\n";
  }

  [[nodiscard]] std::string headings(std::size_t i) const {
    std::string svg;
    const std::vector<Growth>& growths = columns_[i].growths;
    for (std::size_t k = 0; k < growths.size(); ++k) {
      const auto& [turn, level] = growths[k];
      const std::string_view ink = (is_from(*level) ? kFromPaint : kToPaint).ink;
      const bool is_below = growths.size() > 1 && !is_from(*level);
      const int y = is_below ? rows_ * kPitch / 2 + 26 : -rows_ * kPitch / 2 - 38;
      const std::string order = "turn " + std::to_string(turn);
      svg += label(x_of(i), y, is_from(*level) ? order + " →" : "← " + order, 19, ink, true);
      svg += label(x_of(i), y + 24, counted(level->words.size(), "word"), 17, ink);
    }
    return svg;
  }

  [[nodiscard]] std::string links() const {
    std::map<std::pair<std::size_t, std::string_view>, int> heights;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      int y = y_of_first_item(i) + static_cast<int>(columns_[i].above.size()) * kPitch;
      for (const Item& item : columns_[i].kept)
        heights[{i, item.text}] = std::exchange(y, y + kPitch);
    }
    std::string path;
    for (const auto& [from, to] : graph_.edges) {
      const std::size_t place = graph_.nodes[from].layer;
      const auto left = heights.find({place, graph_.nodes[from].word});
      const auto right = heights.find({place + 1, graph_.nodes[to].word});
      if (left == heights.end() || right == heights.end()) continue;
      path += "M" + std::to_string(x_of(place) + box_width_ / 2) + " " +
              std::to_string(left->second) + "L" +
              std::to_string(x_of(place + 1) - box_width_ / 2) + " " +
              std::to_string(right->second);
    }
    return "<path" + attribute("d", path) + attribute("stroke", kDark) +
           " stroke-width=\"2\" fill=\"none\"/>\n";
  }

  [[nodiscard]] std::string box(int x, int y, const Item& item) const {
    std::string text =
        label(x, y + 7, printable(item.text), 21, item.kept ? kDark : item.paint.ink, item.kept);
    if (!item.is_word) return text;
    return "<g class=\"wl-word\"" + attribute("data-word", printable(item.text)) + "><rect" +
           attribute("x", x - box_width_ / 2) + attribute("y", y - kBoxHeight / 2) +
           attribute("width", box_width_) + attribute("height", kBoxHeight) + " rx=\"7\"" +
           attribute("fill", item.kept ? item.paint.fill : "#fff") +
           attribute("stroke", item.paint.ink) +
           (item.kept ? " stroke-width=\"2.5\"/>" : " stroke-opacity=\".45\"/>") + text + "</g>\n";
  }

  [[nodiscard]] std::string legend() const {
    if (trace_.met.empty()) return {};
    const Count count = trace_.ladders.count();
    return label(kWidth / 2, kHeight - 20,
                 "Yellow words are on both sides. Reading back from them keeps the bold words, "
                 "whose links make " +
                     grouped(count.to_string()) + (count == 1 ? " ladder." : " ladders."),
                 18, kDark);
  }

  const Trace& trace_;
  LayeredGraph graph_;
  std::vector<Column> columns_;
  int box_width_ = 0;
  int rows_ = 0;
  int step_ = 0;
  double zoom_ = 1;
};

}  // namespace
}  // namespace detail

std::string trace_to_svg(const Trace& trace) {
  if (trace.levels.size() > kMaxPictureWords)
    throw Error("the search has " + detail::counted(trace.levels.size(), "level") +
                ", which is past the limit of 2,000 for a picture.");
  return detail::Slide(trace).svg();
}

}  // namespace wordladder
