// Writes the answers of `solve`.
#include <charconv>
#include <cstring>
#include <limits>
#include <utility>

#include "base/access.hpp"
#include "base/parallel.hpp"
#include "render/formats.hpp"

namespace wordladder {

using Mode = Selection::Mode;

namespace {

// Has threads make the rows of a batch, a piece each, and writes them in order.
template <class AppendRows>
void write_in_pieces(std::size_t rows, const Control& control, const Writer& writer,
                     AppendRows append_rows) {
  constexpr std::size_t kRows = 1 << 13;
  const std::size_t threads = detail::thread_count(control);
  std::vector<std::string> pieces(threads == 1 ? 1 : 8 * threads);
  for (std::size_t first = 0; first < rows; first += kRows * pieces.size()) {
    const std::size_t count = std::min(pieces.size(), (rows - first - 1) / kRows + 1);
    detail::parallel_for(count, control, "writing", [&](std::size_t piece, const detail::Worker&) {
      std::string text = std::move(pieces[piece]);  // A local string shares no cache line.
      text.clear();
      const std::size_t begin = first + piece * kRows;
      append_rows(text, begin, std::min(begin + kRows, rows));
      pieces[piece] = std::move(text);
    });
    for (std::size_t piece = 0; piece < count; ++piece) writer(pieces[piece]);
  }
}

// A word and a tab, in a size that takes one instruction to copy.
struct ShortCell {
  std::array<char, 15> text;
  std::uint8_t size;
};

// Returns nothing if some word is too long.
std::vector<ShortCell> short_cells(const std::vector<std::string>& words) {
  std::vector<ShortCell> cells(words.size());
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i].size() >= cells[i].text.size()) return {};
    *std::copy(words[i].begin(), words[i].end(), cells[i].text.begin()) = '\t';
    cells[i].size = static_cast<std::uint8_t>(words[i].size() + 1);
  }
  return cells;
}

// Opens the object that every answer is, and leaves its array of ladders open.
detail::JsonWriter json_start(std::string_view from, std::string_view to, int length,
                              const Count& count) {
  detail::JsonWriter json;
  json.open('{').field("from", from).field("to", to);
  json.field("length", length).field_if("steps", length > 0, length - 1);
  json.field("count", count.to_string()).key("ladders").open('[');
  return json;
}

std::string json_end(detail::JsonWriter& json, bool complete) {
  if (!complete) json.field("complete", false);
  return json.close('}').end_line();
}

}  // namespace

AnswerWriter::AnswerWriter(Selection selection, Style style, Writer writer, bool pairs)
    : selection_(selection),
      style_(std::move(style)),
      writer_(std::move(writer)),
      pairs_(pairs),
      random_(selection.seed) {
  if (pairs) {
    detail::require_format(style_.format, {Format::text, Format::json, Format::csv}, "pairs");
    style_.terminal = false;
  }
  detail::require_format(style_.format,
                         {Format::text, Format::json, Format::csv, Format::dot, Format::svg},
                         "ladders");
  if (style_.format != Format::csv) return;
  writer_("from,to,length,steps");
  if (selection.mode != Mode::length) writer_(selection.mode == Mode::count ? ",count" : ",ladder");
  writer_("\n");
}

void AnswerWriter::append_row(std::string& out, std::string_view from, std::string_view to,
                              int length, std::string_view answer) const {
  if (style_.format == Format::csv) {
    out.append(detail::csv_cell(from)).append(",").append(detail::csv_cell(to)).append(",");
    out.append(std::to_string(length))
        .append(",")
        .append(length > 0 ? std::to_string(length - 1) : "");
    if (selection_.mode != Mode::length) out.append(",").append(detail::csv_cell(answer));
  } else {
    if (pairs_) (((out += from) += '\t') += to) += '\t';
    out += answer;
  }
  out += '\n';
}

void AnswerWriter::write(std::string_view from, std::string_view to, int length) {
  detail::require_format(style_.format, {Format::text, Format::csv}, "a length alone");
  std::string answer = std::to_string(length);
  if (style_.terminal && length > 0) {
    answer = detail::counted(length, "word") + " (" + detail::counted(length - 1, "step") + ")";
  }
  std::string row;
  append_row(row, from, to, length, answer);
  writer_(row);
}

void AnswerWriter::write(const Pairs& pairs, std::span<const int> lengths, const Control& control) {
  detail::require_format(style_.format, {Format::text, Format::csv}, "lengths alone");
  if (lengths.size() != pairs.size()) throw Error("there must be one length for each pair.");
  const auto& places = std::get<1>(detail::Access::parts(pairs));
  const std::vector<ShortCell> cells = pairs_ && style_.format == Format::text
                                           ? short_cells(std::get<0>(detail::Access::parts(pairs)))
                                           : std::vector<ShortCell>();
  write_in_pieces(pairs.size(), control, writer_, [&](std::string& rows, auto begin, auto end) {
    if (cells.empty()) {
      for (std::size_t i = begin; i < end; ++i)
        append_row(rows, pairs.from(i), pairs.to(i), lengths[i], std::to_string(lengths[i]));
      return;
    }
    // Most batches are of short words, whose rows need no string appends.
    constexpr std::size_t kDigits = 11;
    rows.resize((end - begin) * (2 * sizeof(ShortCell) + kDigits + 1));
    char* out = rows.data();
    for (std::size_t i = begin; i < end; ++i) {
      for (const std::uint32_t word : {places[i].first, places[i].second}) {
        std::memcpy(out, &cells[word], sizeof(ShortCell));
        out += cells[word].size;
      }
      out = std::to_chars(out, out + kDigits, lengths[i]).ptr;
      *out++ = '\n';
    }
    rows.resize(out - rows.data());
  });
}

void AnswerWriter::write(const Pairs& pairs, std::span<const LadderCount> counts,
                         const Control& control) {
  detail::require_format(style_.format, {Format::text, Format::json, Format::csv}, "counts alone");
  if (counts.size() != pairs.size()) throw Error("there must be one count for each pair.");
  write_in_pieces(pairs.size(), control, writer_, [&](std::string& rows, auto begin, auto end) {
    for (std::size_t i = begin; i < end; ++i) {
      const auto& [length, count, complete] = counts[i];
      if (style_.format == Format::json) {
        rows +=
            json_end(json_start(pairs.from(i), pairs.to(i), length, count).close(']'), complete);
      } else {
        append_row(rows, pairs.from(i), pairs.to(i), length,
                   selection_.mode == Mode::length ? std::to_string(length)
                                                   : count.to_string() + (complete ? "" : "+"));
      }
    }
  });
}

void AnswerWriter::write(const Ladder& ladder) {
  detail::require_format(style_.format, {Format::text, Format::csv}, "a stream of ladders");
  if (ladder.empty()) return;
  const bool for_people = style_.terminal && style_.format == Format::text;
  std::string row;
  append_row(row, ladder.front(), ladder.back(), static_cast<int>(ladder.size()),
             for_people ? detail::arrowed(ladder, style_) : detail::joined(ladder, " "));
  writer_(row);
}

void AnswerWriter::for_each_selected(const Ladders& ladders,
                                     const std::function<void(const Ladder&)>& visit) {
  if (ladders.empty()) return;
  if (selection_.mode == Mode::one) visit(ladders.most_familiar());
  if (selection_.mode == Mode::random) {
    for (std::uint64_t i = 0; i < selection_.limit.value_or(1); ++i) visit(ladders.sample(random_));
  }
  if (selection_.mode != Mode::all) return;
  std::uint64_t left = selection_.limit.value_or(std::numeric_limits<std::uint64_t>::max());
  for (auto ladder = ladders.begin(); left > 0 && ladder != ladders.end(); ++ladder, --left) {
    visit(*ladder);
  }
}

void AnswerWriter::write_json(const Ladders& ladders, const Trace* trace) {
  auto json = json_start(ladders.from(), ladders.to(), ladders.length(), ladders.count());
  // Draws from a set that is not complete may be refused part-way, which must leave no half line.
  const bool holds_back = selection_.mode == Mode::random && !ladders.complete();
  for_each_selected(ladders, [&](const Ladder& ladder) {
    json.value(ladder);
    if (!holds_back) writer_(json.take());
  });
  json.close(']');
  if (ladders.cost()) json.field_if("cost", !ladders.empty(), *ladders.cost());
  if (trace != nullptr) detail::write_trace(*trace, json.key("trace"));
  writer_(json_end(json, ladders.complete()));
}

void AnswerWriter::write_summary(const Ladders& ladders) const {
  const int length = ladders.length();
  const Count count = ladders.count();
  const std::string size = detail::counted(length, "word") + ", " +
                           detail::counted(length - 1, "step") +
                           (ladders.cost() ? ", cost " + detail::with_commas(*ladders.cost()) : "");
  const std::string many =
      (ladders.complete() ? "" : "at least ") + detail::grouped(count.to_string());
  const std::string noun = count == 1 ? " ladder" : " ladders";
  writer_((style_.color ? "\x1B[2m" : "") +
          (ladders.alike() ? size + "; " + many + " such" + noun
                           : many + noun + "; the first has " + size) +
          (style_.color ? "\x1B[0m\n" : "\n"));
}

void AnswerWriter::write(const Trace& trace) {
  detail::require_format(style_.format, {Format::text, Format::json, Format::svg}, "a trace");
  if (style_.format == Format::json) return write_json(trace.ladders, &trace);
  if (style_.format == Format::svg) return writer_(trace_to_svg(trace));
  writer_(detail::trace_text(trace, style_));
  write(trace.ladders);
}

void AnswerWriter::write(const Ladders& ladders) {
  if (style_.format == Format::json) return write_json(ladders);
  if (style_.format == Format::dot || style_.format == Format::svg) {
    const auto draw = style_.format == Format::dot ? to_dot : to_svg;
    return writer_(draw(drawable_graph(ladders), ladders.most_familiar()));
  }
  if (selection_.mode == Mode::length) return write(ladders.from(), ladders.to(), ladders.length());
  if (selection_.mode == Mode::count || (ladders.empty() && pairs_)) {
    std::string answer = selection_.mode == Mode::count ? ladders.count().to_string() : "";
    if (!ladders.complete() && selection_.mode == Mode::count) answer += "+";
    std::string row;
    append_row(row, ladders.from(), ladders.to(), ladders.length(), answer);
    writer_(row);
  }
  for_each_selected(ladders, [this](const Ladder& ladder) { write(ladder); });
  if (style_.terminal && style_.format == Format::text && !ladders.empty()) write_summary(ladders);
}

}  // namespace wordladder
