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
  // Forbidden stems come first. Their forms are forbidden too, unless they are listed themselves.
  std::unordered_map<std::string, bool> forbidden;  // Whether it is a stem.
  const int letters = collector.letters() == 0 ? kAnyLength : static_cast<int>(collector.letters());
  for (const bool forbidding : {true, false}) {
    bool counted = false;
    for (RowCursor cursor(forbidding && affixes.forbidden == 0 ? "" : input.text); cursor.next();) {
      const std::string_view line = cursor.row;
      if (trim(line).empty() || has("#\t/", line[0])) continue;
      if (!std::exchange(counted, true) && is_digit(trim(line)[0])) continue;
      const auto [word, flag_text] = split_entry(line);
      const std::string stem = affixes.cleaned(word);
      int room = letters - spelling.least(stem);
      // A list with no word of this length is not a list with no words.
      if (!forbidding && !collector.saw_word()) room = std::max(room, 0);
      if (!expander.may_fit(room)) continue;
      const Flags flags = affixes.flags_of(flag_text);
      if (holds(flags, affixes.forbidden) != forbidding) continue;
      if (forbidding) collector.skip("forbidden by the dictionary", stem, line);
      if (forbidding) forbidden[stem] = true;
      if (holds(flags, affixes.only_in_compound)) continue;
      expander.expand(stem, flags, room, [&](const std::string& form, bool affixed) {
        collector.count_work();
        const auto known = forbidding ? forbidden.emplace(form, false).first : forbidden.find(form);
        if (known == forbidden.end() || !(forbidding || affixed || known->second))
          collector.add(spelling(form), line);
      });
    }
  }
  return "Hunspell dictionary";
}

}  // namespace wordladder::detail
