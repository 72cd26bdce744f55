#include <utility>

#include "render/formats.hpp"

namespace wordladder {
namespace {

std::string cell_text(const RowWriter::Cell& cell, Format format) {
  if (const auto* number = std::get_if<std::uint64_t>(&cell)) return std::to_string(*number);
  if (const auto* real = std::get_if<double>(&cell)) return detail::to_six_places(*real);
  if (const auto* figure = std::get_if<std::optional<double>>(&cell))
    return *figure ? detail::as_it_was_read(**figure) : "";
  const auto* list = std::get_if<std::vector<std::string>>(&cell);
  std::string text = list != nullptr ? detail::joined(*list, " ") : std::get<std::string>(cell);
  return format == Format::csv ? detail::csv_cell(text) : text;
}

}  // namespace

RowWriter::RowWriter(std::vector<std::string> columns, Format format, Writer writer)
    : columns_(std::move(columns)), format_(format), writer_(std::move(writer)) {
  detail::require_format(format, {Format::text, Format::json, Format::csv}, "a list");
  if (format == Format::csv) writer_(detail::joined(columns_, ",") + "\n");
  if (format == Format::json) writer_(detail::JsonWriter().open('[').take());
}

void RowWriter::write(const std::vector<Cell>& row) {
  if (format_ != Format::json) {
    std::string line;
    for (const Cell& cell : row) {
      line.append(&cell == row.data() ? "" : (format_ == Format::text ? "\t" : ",")) +=
          cell_text(cell, format_);
    }
    return writer_(line + "\n");
  }
  const bool keyed = columns_.size() > 1;
  detail::JsonWriter json(std::exchange(started_, true));
  json.new_line();
  if (keyed) json.open('{');
  for (std::size_t i = 0; i < row.size(); ++i) {
    std::visit([&](const auto& cell) { (keyed ? json.key(columns_.at(i)) : json).value(cell); },
               row[i]);
  }
  writer_((keyed ? json.close('}') : json).take());
}

void RowWriter::finish() {
  detail::JsonWriter json;
  if (format_ == Format::json) writer_((started_ ? json.new_line() : json).close(']').end_line());
}

}  // namespace wordladder
