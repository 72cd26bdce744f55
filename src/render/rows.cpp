#include <utility>

#include "render/formats.hpp"

namespace wordladder {
namespace {

std::string cell_text(const RowWriter::Cell& cell, Format format) {
  if (const auto* number = std::get_if<std::uint64_t>(&cell)) return std::to_string(*number);
  const auto* list = std::get_if<std::vector<std::string>>(&cell);
  if (list != nullptr && format == Format::json) return detail::json_strings(*list);
  std::string text = list != nullptr ? detail::joined(*list, " ") : std::get<std::string>(cell);
  if (format == Format::text) return text;
  return format == Format::json ? detail::json_string(text) : detail::csv_cell(text);
}

}  // namespace

RowWriter::RowWriter(std::vector<std::string> columns, Format format, Writer writer)
    : columns_(std::move(columns)), format_(format), writer_(std::move(writer)) {
  detail::require_format(format, {Format::text, Format::json, Format::csv}, "a list");
  if (format == Format::csv) writer_(detail::joined(columns_, ",") + "\n");
  if (format == Format::json) writer_("[");
}

void RowWriter::write(const std::vector<Cell>& row) {
  const bool keyed = format_ == Format::json && columns_.size() > 1;
  std::string line;
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (i > 0) line += format_ == Format::text ? '\t' : ',';
    if (keyed) line += detail::json_string(columns_.at(i)) + ":";
    line += cell_text(row[i], format_);
  }
  if (format_ != Format::json) return writer_(line + "\n");
  writer_((std::exchange(started_, true) ? ",\n" : "\n") + (keyed ? "{" + line + "}" : line));
}

void RowWriter::finish() {
  if (format_ == Format::json) writer_(started_ ? "\n]\n" : "]\n");
}

}  // namespace wordladder
