// Results as text, JSON, CSV, DOT, SVG, GraphML and HTML. Words always stay text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "wordladder/analysis.hpp"
#include "wordladder/game.hpp"
#include "wordladder/glossary.hpp"
#include "wordladder/ladders.hpp"
#include "wordladder/pairs.hpp"
#include "wordladder/problem.hpp"
#include "wordladder/puzzle.hpp"
#include "wordladder/trace.hpp"

namespace wordladder {

/// Receives output a piece at a time. It may throw to stop the writing.
using Writer = std::function<void(std::string_view)>;

enum class Format { text, json, csv, dot, svg, graphml, html };

/// A function below throws `Error` for a format that it does not list.
struct Style {
  Format format = Format::text;
  bool terminal = false;  ///< Text for people: arrows, summaries, aligned columns.
  bool color = false;
  LetterSet digraphs{};    ///< The dictionary's, so that colour marks whole letters.
  bool word_bank = false;  ///< A worksheet lists each ladder's missing words, in order.
};

/// A layered drawing with few crossings and the changed letters marked; `route` stands out. Each
/// word is a `<g class="wl-word" data-word="…">`. Both throw `Error` past the limit.
std::string to_svg(const LayeredGraph& graph, const Ladder& route = {});
std::string to_dot(const LayeredGraph& graph, const Ladder& route = {});

/// The search as a slide of 16 by 9. A level with too many words shows those on a ladder first.
std::string trace_to_svg(const Trace& trace);

/// `ladders.graph()`, but throws `Error` first if that is too large to draw.
LayeredGraph drawable_graph(const Ladders& ladders);

/// Which letters of `word` differ from `before`.
std::vector<bool> changed_letters(std::string_view before, std::string_view word);

/// One letter of a ladder, as a game shows it.
struct Tile {
  std::string letter;
  bool changed = false;  ///< It differs from the word before.
  bool placed = false;   ///< `goal` has the same letter in this place.
};

/// A row of tiles for each word of `ladder`.
std::vector<std::vector<Tile>> tiles_of(const Ladder& ladder, std::string_view goal = {},
                                        const LetterSet& digraphs = {});

/// For a player: "At each step, change or add one letter, or rearrange the letters."
std::string instructions_for(Moves moves);

/// What to show of an answer.
struct Selection {
  enum class Mode { one, length, count, all, random };

  Mode mode = Mode::one;
  std::optional<std::uint64_t> limit;  ///< For `all`, at most; for `random`, the number of draws.
  std::uint64_t seed = 0;
};

/// Writes the answers to queries: text, JSON or CSV, and for a single query also DOT or SVG.
class AnswerWriter {
 public:
  /// With `pairs`, each line of text starts with the two ends.
  AnswerWriter(Selection selection, Style style, Writer writer, bool pairs = false);

  void write(const Ladders& ladders);

  /// The search and then the answer, as text; the answer with a field `trace`, as JSON; or as SVG.
  void write(const Trace& trace);

  /// One ladder of a stream, as text or CSV.
  void write(const Ladder& ladder);

  /// Lengths alone, as text or CSV.
  void write(std::string_view from, std::string_view to, int length);
  void write(const Pairs& pairs, std::span<const int> lengths, const Control& control = {});

  /// Lengths or counts alone, as text, JSON or CSV.
  void write(const Pairs& pairs, std::span<const LadderCount> counts, const Control& control = {});

 private:
  void append_row(std::string& out, std::string_view from, std::string_view to, int length,
                  std::string_view answer) const;
  void write_json(const Ladders& ladders, const Trace* trace = nullptr);
  void write_summary(const Ladders& ladders) const;
  void for_each_selected(const Ladders& ladders, const std::function<void(const Ladder&)>& visit);

  Selection selection_;
  Style style_;
  Writer writer_;
  bool pairs_;
  Random random_;
};

/// Writes rows as tab-separated text, as CSV with a header, or as a JSON array of objects (of plain
/// values, if there is one column).
class RowWriter {
 public:
  /// A `double` is written to six places, less any final zeros.
  using Cell = std::variant<std::string, std::uint64_t, std::vector<std::string>, double>;

  RowWriter(std::vector<std::string> columns, Format format, Writer writer);
  void write(const std::vector<Cell>& row);
  void finish();

 private:
  std::vector<std::string> columns_;
  Format format_;
  Writer writer_;
  bool started_ = false;
};

/// A word with the letters that differ from `before` in colour, if the style has colour.
std::string highlighted(std::string_view before, std::string_view word, const Style& style);

/// For people: what `everyday_instead` gave, with its steps. Nothing, if that is empty.
void write_everyday_ladder(const Ladder& ladder, const Style& style, const Writer& writer);

/// Text or JSON.
void write_reports(const Dictionary& dictionary, const Style& style, const Writer& writer);
void write_verdict(const Verdict& verdict, const Style& style, const Writer& writer);
void write_grade(const Grade& grade, const Style& style, const Writer& writer);

/// Words with what `Glossary::define` gave for each, as text, JSON or CSV: a row for each sense.
void write_meanings(const std::vector<std::pair<std::string, std::vector<Meaning>>>& entries,
                    const Style& style, const Writer& writer);

/// Every word with its vocabulary, marks, base form and commonest meaning, as text, JSON or CSV.
void write_details(const Dictionary& dictionary, const Glossary& glossary, Format format,
                   const Writer& writer);

/// JSON: `{"word", "steps_left"}`, both null if there is no hint. Below `HintLevel::word` the word
/// is null, and `"position"`, `"instruction"` and `"clue"` follow. `"extra_steps"` does if it is
/// not 0.
void write_hint(const std::optional<Hint>& hint, const Writer& writer);

/// For a player: "Change the first letter: Opposite of new." `before` is her last word.
std::string hint_text(const Hint& hint, std::string_view before, const Style& style = {});

/// Text, JSON or CSV; SVG is a chart of the histograms.
void write_stats(const std::vector<GraphStats>& stats, const Style& style, const Writer& writer);

/// The levels from `explore`, as text, JSON or CSV.
void write_levels(const std::vector<std::vector<std::string>>& levels, const Style& style,
                  const Writer& writer);

/// What `walk_graph` visits, as a CSV edge list, GraphML or DOT.
void write_graph(const Dictionary& dictionary, const GraphOptions& options,
                 std::string_view component_of, Format format, const Writer& writer);

/// Text, JSON (the stored form), CSV, or HTML (a worksheet with the answers on their own page).
void write_puzzles(const PuzzleSet& set, const Style& style, const Writer& writer);

}  // namespace wordladder
