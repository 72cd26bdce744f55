// Tells how a search went, as text and as JSON.
#include "render/formats.hpp"

namespace wordladder::detail {
namespace {

using Side = Trace::Level::Side;

// On a terminal, a long level is cut to about a line.
std::string shown_words(const std::vector<std::string>& words, const Style& style) {
  constexpr std::size_t kWidth = 32;
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (style.terminal && display_width(text) > kWidth && i + 1 < words.size())
      return text + " and " + with_commas(words.size() - i) + " more";
    text += " " + words[i];
  }
  return text;
}

std::string growth_text(const Trace& trace, const Style& style) {
  const Ladders& ladders = trace.ladders;
  std::string text =
      "Grow a level at a time: first each side, then the one with the smaller frontier.\n";
  for (const auto& [side, depth, words] : trace.levels) {
    text += "  from " + (side == Side::from ? ladders.from() : ladders.to()) + ", depth " +
            std::to_string(depth) + ", " +
            (words.empty() ? "no word" : counted(words.size(), "word") + ":") +
            shown_words(words, style) + "\n";
  }
  return text;
}

}  // namespace

int meeting_place(const Trace& trace) {
  int depth = 0;
  for (const Trace::Level& level : trace.levels)
    depth = level.side == Side::from ? level.depth : depth;
  return depth;
}

std::string trace_outcome(const Trace& trace) {
  const int length = trace.ladders.length();
  if (trace.levels.empty() && length == 0)
    return "The rules allow no ladder, so there is no search.";
  if (trace.levels.empty())
    return std::string("The ends are ") + (length == 1 ? "the same word" : "one move apart") +
           ", so there is no search.";
  if (length == 0) return "One side has run out of words before they met, so there is no ladder.";
  const int near = meeting_place(trace);
  return "The sides meet: " + std::to_string(near) + " + " + std::to_string(length - 1 - near) +
         " = " + counted(length - 1, "step") + ", so the length is " + counted(length, "word") +
         ".";
}

std::string trace_text(const Trace& trace, const Style& style) {
  if (trace.levels.empty()) return trace_outcome(trace) + "\n";
  std::string text = growth_text(trace, style) + trace_outcome(trace) + "\n";
  if (trace.ladders.empty()) return text;
  text += "  on both sides:" + shown_words(trace.met, style) + "\n";
  const auto near = static_cast<std::size_t>(meeting_place(trace));
  const std::size_t steps = trace.kept.size() + 1;
  if (steps > 2) text += "Read back to each end, keeping the words next to those already kept.\n";
  for (std::size_t place = near - 1; place > 0; --place) {
    text += "  to " + trace.ladders.from() + ", depth " + std::to_string(place) + ":" +
            shown_words(trace.kept[place - 1], style) + "\n";
  }
  for (std::size_t place = near + 1; place < steps; ++place) {
    text += "  to " + trace.ladders.to() + ", depth " + std::to_string(steps - place) + ":" +
            shown_words(trace.kept[place - 1], style) + "\n";
  }
  const Count count = trace.ladders.count();
  return text + "Link each kept word to its neighbours in the next layer. That makes " +
         grouped(count.to_string()) + (count == 1 ? " ladder.\n" : " ladders.\n");
}

void write_trace(const Trace& trace, JsonWriter& json) {
  json.open('{').key("levels").open('[');
  for (const auto& [side, depth, words] : trace.levels) {
    json.open('{').field("side", side == Side::from ? "from" : "to").field("depth", depth);
    json.field("words", words).close('}');
  }
  json.close(']').field("met", trace.met).field("kept", trace.kept).close('}');
}

}  // namespace wordladder::detail
