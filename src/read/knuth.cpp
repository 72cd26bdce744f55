// Reads `words.dat` of the Stanford GraphBase: five letters, a mark, then counts.
#include "read/columns.hpp"
#include "read/formats.hpp"

namespace wordladder::detail {

bool is_knuth(std::string_view text) {
  const std::string_view head = trim(text.substr(0, 200));
  return head.starts_with("* File ") && has(head, "GraphBase");
}

std::string read_knuth(const Input& input, Collector& collector) {
  constexpr std::size_t kLetters = 5;
  refuse_column_options(input);
  LineCursor cursor(input.text, input.name);
  bool ended = false;
  for (std::string_view line; cursor.next(line);) {
    line = trim(line);
    if (line.empty()) continue;
    if (line.starts_with('*')) {
      ended |= line.starts_with("* End of file");
      collector.skip("a comment", line, cursor.number());
      continue;
    }
    const char mark = line.size() > kLetters ? line[kLetters] : ' ';
    if (line.size() < kLetters || !has("*+ \t", mark)) {
      throw Error(place(input.name, cursor.number()) + ": " + in_quotes(line) +
                  " is not five letters and a mark, as an entry of words.dat must be.");
    }
    const Rarity unmarked = mark == '+' ? kStandard : rarity_of_level(80);
    collector.add_rated(line.substr(0, kLetters), cursor.number(),
                        mark == '*' ? kEveryday : unmarked);
  }
  if (!ended)
    collector.note(place(input.name, 0) + " lacks its closing line, and may have been cut short.");
  return "Stanford GraphBase words.dat";
}

}  // namespace wordladder::detail
