// Reads a Hunspell `.dic`: a count, then stems with the flags of the affixes that they take.
#include "read/expander.hpp"
#include "read/formats.hpp"
#include "read/table.hpp"

namespace wordladder::detail {

namespace {

// Its flags may be single bytes in a text that is otherwise UTF-8, so that cannot be checked whole.
void require_text_unless_set(const Input& input, std::string_view set) {
  input.require_short_lines();
  if (set != kUtf8) input.require_text(input.text);
}

void expand(const Input& input, const Input& affix_file, Collector& collector) {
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
}

}  // namespace

std::string declared_encoding(const Content& affixes, const std::string& name, WorkMeter& meter) {
  ReadReport report{.name = "the .aff file of " + name};
  return hunspell_encoding(FileText(affixes, "", report, meter).whole());
}

void read_hunspell(const Input& input, const Content& affixes, WorkMeter& meter,
                   Collector& collector) {
  ReadReport report{.name = "the .aff file of " + input.name};
  FileText file(affixes, input.given.encoding, report, meter);
  const Input affix_file{file.whole(), report.name};
  for (const Input* each : {&input, &affix_file})
    require_text_unless_set(*each, hunspell_encoding(affix_file.text));
  expand(input, affix_file, collector);
}

}  // namespace wordladder::detail
