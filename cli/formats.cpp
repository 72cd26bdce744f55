#include "formats.hpp"

#include <array>

#include "base/strings.hpp"

namespace wordladder::cli {
namespace {

using detail::is_among;

struct FormatName {
  Format format;
  std::string_view name;
  std::string_view endings;
};

constexpr auto kFormatNames = std::to_array<FormatName>({
    {Format::text, "text", "text"},
    {Format::json, "json", "json"},
    {Format::csv, "csv", "csv"},
    {Format::dot, "dot", "dot gv"},
    {Format::svg, "svg", "svg"},
    {Format::graphml, "graphml", "graphml xml"},
    {Format::html, "html", "html htm"},
    {Format::pdf, "pdf", "pdf"},
});

// No command writes these kinds of file, and they would be broken with text in them.
constexpr std::string_view kForeignEndings =
    "ps eps png jpg jpeg gif webp avif heic bmp tif tiff ico doc docx odt rtf pages epub xls "
    "xlsx ods numbers ppt pptx odp zip gz tgz bz2 xz zst 7z tar sqlite db parquet npy npz gexf gml";

}  // namespace

Format format_named(std::string_view name) {
  for (const FormatName& known : kFormatNames) {
    if (known.name == name) return known.format;
  }
  return Format::text;
}

std::string_view format_implied_by(std::string_view path, const Command& command) {
  const std::size_t dot = path.rfind('.');
  if (dot == std::string_view::npos) return {};
  const std::string ending = detail::lowered(path.substr(dot + 1));
  std::string_view implied;
  for (const FormatName& known : kFormatNames) {
    if (is_among(ending, known.endings)) implied = known.name;
  }
  if (is_among(implied, command.formats)) return implied;
  if (implied.empty() && !is_among(ending, kForeignEndings)) return {};
  throw Error(std::string(command.name) + " cannot write a ." + ending + " file. It writes " +
              detail::joined(detail::pieces(command.formats, "|"), ", ") + ".");
}

}  // namespace wordladder::cli
