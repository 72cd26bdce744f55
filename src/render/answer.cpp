// Writes the answers of `solve`.
#include <limits>
#include <utility>

#include "parallel.hpp"
#include "render/formats.hpp"

namespace wordladder {

using Mode = Selection::Mode;

AnswerWriter::AnswerWriter(Selection selection, Style style, Writer writer, bool pairs)
    : selection_(selection),
      style_(style),
      writer_(std::move(writer)),
      pairs_(pairs),
      random_(selection.seed) {
  if (pairs) {
    detail::require_format(style.format, {Format::text, Format::json, Format::csv}, "pairs");
    style_.terminal = false;
  }
  detail::require_format(
      style.format, {Format::text, Format::json, Format::csv, Format::dot, Format::svg}, "ladders");
  if (style.format != Format::csv) return;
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
  constexpr std::size_t kRows = 1 << 14;
  std::vector<std::string> pieces(std::size_t{4} * detail::thread_count(control));
  for (std::size_t first = 0; first < pairs.size(); first += kRows * pieces.size()) {
    const std::size_t count = std::min(pieces.size(), (pairs.size() - first - 1) / kRows + 1);
    detail::parallel_for(count, control, "writing", [&](std::size_t piece, const detail::Worker&) {
      std::string rows = std::move(pieces[piece]);  // Its own, so that threads share no cache line.
      rows.clear();
      const std::size_t begin = first + piece * kRows;
      for (std::size_t i = begin; i < std::min(begin + kRows, pairs.size()); ++i) {
        append_row(rows, pairs.from(i), pairs.to(i), lengths[i], std::to_string(lengths[i]));
      }
      pieces[piece] = std::move(rows);
    });
    for (std::size_t piece = 0; piece < count; ++piece) writer_(pieces[piece]);
  }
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

void AnswerWriter::write_json(const Ladders& ladders) {
  detail::JsonWriter json;
  json.open('{').field("from", ladders.from()).field("to", ladders.to());
  json.field("length", ladders.length()).field_if("steps", !ladders.empty(), ladders.length() - 1);
  json.field("count", ladders.count().to_string()).key("ladders").open('[');
  for_each_selected(ladders, [&](const Ladder& ladder) { writer_(json.value(ladder).take()); });
  json.close(']');
  if (!ladders.complete()) json.field("complete", false);
  writer_(json.close('}').end_line());
}

void AnswerWriter::write_summary(const Ladders& ladders) const {
  const int length = ladders.length();
  const std::string count = ladders.count().to_string();
  writer_((style_.color ? "\x1B[2m" : "") + detail::counted(length, "word") + ", " +
          detail::counted(length - 1, "step") + "; " + (ladders.complete() ? "" : "at least ") +
          detail::grouped(count) + (count == "1" ? " such ladder" : " such ladders") +
          (style_.color ? "\x1B[0m\n" : "\n"));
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
