// Tells a file's format. docs/word-lists.md has the same rules, in the same order.
#include "read/formats.hpp"

#include "read/program_lists.hpp"
#include "read/top.hpp"

namespace wordladder::detail {
namespace {

struct KnownFormat {
  std::string_view name;
  std::string_view description;
  std::string_view extensions;
};

// These are in the order of `ListFormat`.
constexpr auto kFormats = std::to_array<KnownFormat>({
    {"", "plain text", ""},
    {"lines", "one word a line", ""},
    {"words", "several words a line", ""},
    {"definitions", "words with definitions", ""},
    {"counts", "words with numbers", ""},
    {"table", "a table", "csv tsv"},
    {"fields", "named fields", ""},
    {"markdown", "Markdown", "md markdown"},
    {"code", "a program",
     "c cc clj cjs cpp cs dart elm ex exs gd go h hpp hs java jl js jsx kt lua m mjs mts php pl py "
     "r rb rs scala swift ts tsx vb"},
    {"json", "JSON", "json jsonl ndjson"},
    {"xml", "XML", "xml plist"},
    {"yaml", "YAML", "yaml yml"},
    {"hunspell", "Hunspell dictionary", ""},
    {"knuth", "Stanford GraphBase words.dat", ""},
});

ListFormat named_format(const std::string& name) {
  std::vector<std::string_view> names;
  for (const KnownFormat& format : kFormats) {
    if (format.name == name) return static_cast<ListFormat>(&format - kFormats.data());
    if (!format.name.empty()) names.push_back(format.name);
  }
  throw Error(in_quotes(name) + " is not a format of word lists. The formats are " +
              joined(names, ", ") + ".");
}

bool any_line(std::string_view text, const auto& test) {
  for (RowCursor cursor(text); cursor.next();) {
    if (test(trim(cursor.row))) return true;
  }
  return false;
}

// The searches for single characters spare a plain list every other test.
ListFormat format_by_syntax(std::string_view text) {
  if (text.starts_with('*') && any_line(text, [](std::string_view line) {
        return line.starts_with('*') && has(line, "Stanford GraphBase");
      }))
    return ListFormat::knuth;
  if (starts_like_json(text)) return ListFormat::json;
  if (has(text, '|') && any_line(text, [](std::string_view line) {
        return has(line, '|') && has(line, '-') && is_blank(line);
      }))
    return ListFormat::markdown;
  if ((has(text, '[') || has(text, '{') || has(text, '=')) && has_list_literal(text))
    return ListFormat::code;
  if (has(text, '=') && any_line(text, [](std::string_view line) {
        return line.starts_with("word=") || has(line, " word=") || has(line, ",word=");
      }))
    return ListFormat::fields;
  return ListFormat::plain;
}

}  // namespace

ListFormat format_of(const Input& input, bool has_affixes) {
  if (!input.given.format.empty()) return named_format(input.given.format);
  if (!input.given.separator.empty()) return ListFormat::table;
  if (trim(input.text).starts_with("<?xml")) return ListFormat::xml;
  const std::string extension = input.extension();
  if (has_affixes || (extension == "dic" && all_digits(trim(first_row(input.text)))))
    return ListFormat::hunspell;
  for (const KnownFormat& format : kFormats) {
    if (!extension.empty() &&
        has(" " + std::string(format.extensions) + " ", " " + extension + " "))
      return static_cast<ListFormat>(&format - kFormats.data());
  }
  if (has(input.text, " INTO ") &&
      any_line(input.text, [](std::string_view line) { return line.starts_with("INSERT INTO "); }))
    throw Error(input.name + " is an SQL dump.\nExport the words as CSV.");
  return format_by_syntax(input.text);
}

std::string_view description_of(ListFormat format) {
  return kFormats.at(static_cast<std::size_t>(format)).description;
}

}  // namespace wordladder::detail
