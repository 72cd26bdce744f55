// Results as text, JSON, CSV, DOT, SVG, GraphML, HTML and PDF. Words always stay text.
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
#include "wordladder/judge.hpp"
#include "wordladder/ladders.hpp"
#include "wordladder/pairs.hpp"
#include "wordladder/problem.hpp"
#include "wordladder/puzzle.hpp"
#include "wordladder/trace.hpp"

namespace wordladder {

/// Receives output a piece at a time. It may throw to stop the writing.
using Writer = std::function<void(std::string_view)>;

enum class Format { text, json, csv, dot, svg, graphml, html, pdf };

/// The size of a page in millimetres, which is A4 unless it is given. Each side is 4 to 20 inches.
struct Paper {
  double width = 210;
  double height = 297;
};

/// Reads "a4", "letter", or inches as in "6x9". Throws `Error` for anything else.
Paper parse_paper(std::string_view name);

/// How to write a result. Each function below names its formats, and throws `Error` for any other.
struct Style {
  Format format = Format::text;
  bool terminal = false;  ///< Text for people: arrows, summaries, aligned columns.
  bool color = false;
  LetterSet digraphs{};  ///< The dictionary's digraphs, so that colour marks whole letters.

  /// A worksheet lists each ladder's missing words, sorted. By default it does where a pupil has no
  /// clue to a spelling word, a hidden last word or a step that may be anything.
  std::optional<bool> word_bank{};

  /// Each rung of a worksheet says what to do. By default it does beside clues, and where a step
  /// may be anything.
  std::optional<bool> instructions{};

  bool first_letter = false;  ///< A worksheet gives the first letter of each missing word.
  bool hide_last = false;     ///< It leaves each last word blank.
  bool bottom_up = false;     ///< Its ladders are climbed from the bottom.

  Writing written{};  ///< How text for people shows a word. See `writing_of`.

  /// Without it a PDF is A4, and HTML shrinks to fit whatever it is printed on.
  std::optional<Paper> paper{};

  /// The worksheet has a title page, how to play, a section for each difficulty, page numbers,
  /// margins for binding and compact answers.
  bool book = false;
};

/// Both draw the graph with few crossings, mark the changed letters and highlight `route`. In SVG,
/// each word is a `<g class="wl-word" data-word="…">`. Both throw `Error` for more than
/// `kMaxPictureWords` words.
std::string to_svg(const LayeredGraph& graph, const Ladder& route = {});
std::string to_dot(const LayeredGraph& graph, const Ladder& route = {});

/// Draws the search as a 16:9 slide. If a level has too many words to show, those on a ladder are
/// preferred.
std::string trace_to_svg(const Trace& trace);

/// Returns `ladders.graph()`. If that is too large to draw, throws `Error` without building it.
LayeredGraph drawable_graph(const Ladders& ladders);

/// One letter of a ladder, as a game shows it.
struct Tile {
  std::string letter;
  bool changed = false;   ///< The word before does not have this letter here.
  bool placed = false;    ///< `goal` has the same letter in this place.
  std::string written{};  ///< The letter as the word is written, with any accent or capital.
};

/// A row of tiles for each word of `ladder`.
std::vector<std::vector<Tile>> tiles_of(const Ladder& ladder, std::string_view goal = {},
                                        const LetterSet& digraphs = {},
                                        const Writing& written = {});

/// States the rules for a player: "At each step, change or add one letter, or rearrange the
/// letters."
std::string instructions_for(Moves moves);

/// What to show of an answer.
struct Selection {
  enum class Mode { one, length, count, all, random };

  Mode mode = Mode::one;
  /// The most ladders to show for `all`, or the number of draws for `random`.
  std::optional<std::uint64_t> limit;
  std::uint64_t seed = 0;
};

/// Writes the answers to queries: text, JSON or CSV, and for a single query also DOT or SVG.
class AnswerWriter {
 public:
  /// With `pairs`, each line of text starts with the two ends.
  AnswerWriter(Selection selection, Style style, Writer writer, bool pairs = false);

  void write(const Ladders& ladders);

  /// Writes a search and its answer. Text has one after the other, JSON adds a field `trace` to the
  /// answer, and SVG is a slide.
  void write(const Trace& trace);

  /// Writes one ladder of a stream, as text or CSV.
  void write(const Ladder& ladder);

  /// Both write lengths alone, as text or CSV.
  void write(std::string_view from, std::string_view to, int length);
  void write(const Pairs& pairs, std::span<const int> lengths, const Control& control = {});

  /// Writes lengths or counts alone, as text, JSON or CSV.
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
  /// A `double` is written to six places, less any final zeros. An optional one is a figure from a
  /// file: it keeps up to 15 digits, and is blank or null if it is missing.
  using Cell = std::variant<std::string, std::uint64_t, std::vector<std::string>, double,
                            std::optional<double>>;

  RowWriter(std::vector<std::string> columns, Format format, Writer writer);
  void write(const std::vector<Cell>& row);
  void finish();

 private:
  std::vector<std::string> columns_;
  Format format_;
  Writer writer_;
  bool started_ = false;
};

/// The same style, in which a puzzle's own words are written as its setter wrote them.
Style with_written_words(Style style, const Puzzle& puzzle);

/// A word as the style writes it. The letters that differ from `before` are in colour, if it has
/// any.
std::string highlighted(std::string_view before, std::string_view word, const Style& style);

/// Writes the ladder from `everyday_instead` and its number of steps, for people. It writes nothing
/// for an empty ladder.
void write_everyday_ladder(const Ladder& ladder, const Style& style, const Writer& writer);

/// These three write text or JSON.
void write_reports(const Dictionary& dictionary, const Style& style, const Writer& writer);
void write_verdict(const Verdict& verdict, const Style& style, const Writer& writer);
void write_grade(const Grade& grade, const Style& style, const Writer& writer);

/// Writes how solutions were judged. JSON has a line for each. So has CSV, and so has text for
/// several. Text for one is a report, with the case that it failed.
class JudgementWriter {
 public:
  JudgementWriter(const std::vector<std::string>& solutions, Format format, Writer writer);

  /// If not, there is no need to shrink them.
  [[nodiscard]] bool shows_cases() const { return format_ == Format::json || is_report_; }

  /// A solution that could not be run is a crash without a `failure`.
  void write(const std::string& solution, const Judgement& judgement);

 private:
  void write_row(std::vector<std::string> cells);

  Format format_;
  Writer writer_;
  bool is_report_;
  std::size_t name_width_ = 0;
};

/// Whether a report leaves the case out, for its length.
bool is_too_long_to_show(const Problem& problem);

/// Writes words with their senses from `Glossary::define`, as text, JSON or CSV. Each sense is a
/// row.
void write_meanings(const std::vector<std::pair<std::string, std::vector<Meaning>>>& entries,
                    const Style& style, const Writer& writer);

/// Writes every word with its vocabulary, marks, base form and commonest meaning, as text, JSON or
/// CSV. A dictionary that `knows_frequencies` adds those.
void write_details(const Dictionary& dictionary, const Glossary& glossary, Format format,
                   const Writer& writer);

/// Writes a hint as JSON: `{"word", "steps_left"}`. Both are null if there is no hint. Below
/// `HintLevel::word`, the word is null and the object gains `"position"`, `"instruction"` and
/// `"clue"`. It gains `"extra_steps"` unless that is 0.
void write_hint(const std::optional<Hint>& hint, const Writer& writer);

/// Words a hint for a player: "Change the first letter: Opposite of new." `before` is the word that
/// was played last.
std::string hint_text(const Hint& hint, std::string_view before, const Style& style = {});

/// Writes the figures as text, JSON or CSV, or their histograms as an SVG chart.
void write_stats(const std::vector<GraphStats>& stats, const Style& style, const Writer& writer);

/// Writes the levels from `explore`, as text, JSON or CSV.
void write_levels(const std::vector<std::vector<std::string>>& levels, const Style& style,
                  const Writer& writer);

/// Writes what `walk_graph` visits, as a CSV edge list, GraphML or DOT.
void write_graph(const Dictionary& dictionary, const GraphOptions& options,
                 std::string_view component_of, Format format, const Writer& writer);

/// Writes a set as text, JSON (the stored form), CSV, or a worksheet in PDF or HTML, with the
/// answers on their own page. SVG is a picture of a set of one puzzle. A PDF throws `Error` for a
/// script that its font lacks.
void write_puzzles(const PuzzleSet& set, const Style& style, const Writer& writer);

}  // namespace wordladder
