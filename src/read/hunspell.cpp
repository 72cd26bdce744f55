// Reads a Hunspell `.dic`: a count, then stems with the flags of the affixes that they take.
#include <unordered_set>
#include <utility>

#include "read/affixes.hpp"
#include "read/columns.hpp"
#include "read/formats.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

struct Stem {
  std::string word;
  std::string_view flags;
};

Stem parse_stem(std::string_view line) {
  // A tab, or a field such as ` po:noun`, starts the notes on morphology.
  line = line.substr(0, line.find('\t'));
  for (auto at = line.find(':', 3); at != std::string_view::npos; at = line.find(':', at + 1)) {
    if (line[at - 3] == ' ') line = line.substr(0, at - 3);
  }
  line = trim(line);
  Stem stem;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '/' && at > 0) {
      stem.flags = line.substr(at + 1, line.find(' ', at) - at - 1);
      break;
    }
    if (line.substr(at, 2) == "\\/") ++at;
    stem.word += line[at];
  }
  return stem;
}

template <class Visit>
void for_each_stem(const Input& input, Visit visit) {
  LineCursor cursor(input.text, input.name);
  bool counted = false;
  for (std::string_view line; cursor.next(line);) {
    if (trim(line).empty() || line.starts_with('#') || line.starts_with('\t')) continue;
    if (!std::exchange(counted, true) && is_digit(trim(line).front())) continue;
    visit(parse_stem(line), cursor.number());
  }
}

}  // namespace

bool is_hunspell(const Input& input, bool has_affixes) {
  if (has_affixes) return true;
  const std::string_view head = trim(input.text.substr(0, 4096));
  if (!all_digits(trim(head.substr(0, head.find_first_of("\r\n"))))) return false;
  const auto lines = pieces(head, "\r\n");
  return input.named(".dic") || std::any_of(lines.begin(), lines.end(), [](auto line) {
           const std::string_view entry = line.substr(0, line.find_first_of(" \t"));
           return has(entry.substr(1), '/') && !entry.starts_with('#');
         });
}

std::string hunspell_encoding(std::string_view affixes) {
  if (affixes.starts_with(kByteOrderMark)) return std::string(kUtf8);
  for (const std::string_view line : pieces(affixes, "\r\n")) {
    if (!line.starts_with("SET")) continue;
    const auto fields = pieces(line, " \t\v\f");
    if (fields.size() < 2 || fields[0] != "SET") continue;
    const std::string_view name = fields[1];
    if (name == "microsoft-cp1251") return "WINDOWS-1251";
    if (name.starts_with("TIS620")) return "TIS-620";
    return name.starts_with("ISO8859") ? "ISO-" + std::string(name.substr(3)) : std::string(name);
  }
  return {};
}

std::string read_hunspell(const Input& input, std::string_view affixes, Collector& collector) {
  refuse_column_options(input);
  const Affixes rules(affixes, "the .aff file of " + input.name);
  if (affixes.empty()) {
    collector.note(place(input.name, 0) +
                   " has no .aff file beside it, so only its stems were read.");
  } else if (rules.makes_compounds()) {
    collector.note(place(input.name, 0) +
                   ": prefixes and suffixes were expanded, but compounds were not.");
  }
  std::unordered_set<std::string> forbidden;
  for_each_stem(input, [&](const Stem& stem, std::uint64_t line) {
    if (!rules.forbids(rules.flags_of(stem.flags))) return;
    forbidden.insert(stem.word);
    collector.skip("forbidden by the dictionary", stem.word, line);
  });
  for_each_stem(input, [&](const Stem& stem, std::uint64_t line) {
    rules.expand(stem.word, rules.flags_of(stem.flags), [&](const std::string& word) {
      if (!forbidden.contains(word)) collector.add(word, line);
    });
  });
  return "Hunspell dictionary";
}

}  // namespace wordladder::detail
