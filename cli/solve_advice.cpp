#include "solve.hpp"
#include "status.hpp"

namespace wordladder::cli {

void tell_no_ladder(Lists& lists, const Dictionary& dictionary, const std::string& from,
                    const std::string& to, const Rules& rules, bool with_advice) {
  std::string message = "no ladder: " + explain_no_ladder(dictionary, from, to, rules);
  if (!with_advice) return tell(message);

  const std::size_t letters = lists.options().letters;
  const auto larger = lists.load_larger(letters);
  const Dictionary whole = letters == 0 ? dictionary : lists.load();
  std::vector<std::string> words{from, to};
  words.insert(words.end(), rules.via.begin(), rules.via.end());
  for (const std::string& word : words) {
    if (whole.contains(word)) continue;
    const std::vector<std::string> near = near_spellings(whole, word);
    if (!near.empty())
      message += "\nFor " + in_quotes(word) + ", did you mean " + join(near, ", ") + "?";
  }
  for (const Remedy& remedy : find_remedies(whole, from, to, rules, larger)) {
    message += (remedy.value.empty() ? "\nWithout --" + remedy.option
                                     : "\nWith --" + remedy.option + " " + remedy.value) +
               " there is a ladder of " + plural(remedy.length - 1, "step") + ".";
  }
  tell(message);
}

}  // namespace wordladder::cli
