// Reads a Hunspell `.dic`: a count, then stems with the flags of the affixes that they take.
#include "read/expander.hpp"
#include "read/formats.hpp"

namespace wordladder::detail {

// Without its .aff file: a count, and then flags.
bool is_hunspell(const Input& input) {
  const std::string_view head = trim(input.text.substr(0, 4096));
  const std::string_view count = trim(head.substr(0, head.find_first_of("\r\n")));
  if (!all_digits(count) || input.named({"dic"})) return all_digits(count);
  const auto lines = pieces(head, "\r\n");
  const bool counts_them = count == std::to_string(lines.size() - 1);
  return share(lines, [&](std::string_view line) {
           const std::string_view flags = split_entry(line).second;
           return !flags.empty() && !is_comment(line) && !is_digit(line[0]) &&
                  (counts_them || !std::all_of(flags.begin(), flags.end(), is_lower));
         }) > 0.1;
}

std::string read_hunspell(const Input& input, const Input& affix_file, Collector& collector) {
  refuse_column_options(input);
  Affixes affixes(affix_file);
  Respelling spelling(affixes, collector.folding());
  Expander expander(affixes, spelling);
  if (affix_file.text.empty()) {
    collector.note(
        place(input.name, 0, "no-affixes") +
        " has no .aff file beside it, so only its stems were read. If it is a plain list, use " +
        Setting{"read-as", "lines"} + ".");
  } else if (affixes.makes_compounds) {
    collector.note(place(input.name, 0) +
                   ": prefixes and suffixes were expanded, but compounds were not.");
  }
  const int letters = collector.letters() == 0 ? kAnyLength : static_cast<int>(collector.letters());
  const auto room_for = [&](const Stem& stem) {
    const int room = letters - spelling.least(stem.text);
    // A list with no word of this length is not a list with no words.
    return stem.is_forbidden || collector.saw_word() ? room : std::max(room, 0);
  };
  const auto wants = [&](const Stem& stem) {
    if (stem.is_forbidden) collector.skip("forbidden by the dictionary", stem.text, stem.line);
    return true;
  };
  for_each_form(input.text, affixes, expander, room_for, wants,
                [&](const Stem& stem, const std::string& form, auto&, bool is_allowed) {
                  collector.count_work();
                  if (is_allowed) collector.add(spelling(form), stem.line);
                });
  return "Hunspell dictionary";
}

}  // namespace wordladder::detail
