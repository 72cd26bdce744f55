// Aligns each word's spelling with its pronunciation, one grapheme for each sound.
//
// A word is kept only if it has one syllable, and phonics.txt can build it in one best way. So
// `was` and `put` are left out, since no grapheme there has their vowels.
#include <unordered_set>

#include "recipe.hpp"
#include "text/ascii.hpp"

namespace wordladder::maker {
namespace {

using Phones = std::span<const std::string_view>;
using Numbers = std::vector<std::size_t>;

bool is_vowel_phone(std::string_view phone) { return detail::has("AEIOU", phone.front()); }

struct Grapheme {
  std::string letters;  // Those before the gap, if it is a split digraph.
  bool is_split;
  std::vector<std::string> phones;
};

class Aligner {
 public:
  explicit Aligner(std::vector<Grapheme> graphemes) : graphemes_(std::move(graphemes)) {}

  // The way with the fewest graphemes, so that `for` is f-or. Empty if there is none, or a tie.
  Numbers best(std::string_view word, Phones phones) {
    found_.clear();
    extend({}, word, phones, false);
    std::stable_sort(found_.begin(), found_.end(),
                     [](auto& a, auto& b) { return a.size() < b.size(); });
    if (found_.empty() || (found_.size() > 1 && found_[1].size() == found_[0].size())) return {};
    return found_[0];
  }

 private:
  // `owes_e` says that the last grapheme was a split digraph, whose `e` follows the next one.
  void extend(const Numbers& so_far, std::string_view letters, Phones phones, bool owes_e) {
    if (letters.empty() && phones.empty() && !owes_e) found_.push_back(so_far);
    for (std::size_t number = 0; number < graphemes_.size(); ++number) {
      const Grapheme& next = graphemes_[number];
      if (!letters.starts_with(next.letters + (owes_e ? "e" : "")) ||
          phones.size() < next.phones.size() ||
          !std::equal(next.phones.begin(), next.phones.end(), phones.begin()))
        continue;
      const Phones rest = phones.subspan(next.phones.size());
      // Most British speakers say an `r` only before a vowel.
      if (next.phones.front() == "R" && (rest.empty() || !is_vowel_phone(rest.front()))) continue;
      Numbers longer = so_far;
      longer.push_back(number);
      extend(longer, letters.substr(next.letters.size() + (owes_e ? 1 : 0)), rest, next.is_split);
    }
  }

  std::vector<Grapheme> graphemes_;
  std::vector<Numbers> found_;
};

}  // namespace

Rows align_sounds(const Recipe& recipe, const Words& words) {
  if (recipe["SOUNDS"].empty()) return {};
  Rows rows;
  std::vector<Grapheme> graphemes;
  std::unordered_set<std::string> left_out;
  std::string stage;
  recipe.for_each_line("phonics.txt", [&](const std::vector<std::string>& fields) {
    if (fields[0] == "-") return left_out.insert(fields.begin() + 1, fields.end());
    if (fields[0] == "~")
      return void(rows.emplace_back("alike", detail::joined(std::span(fields).subspan(1), " ")));
    if (fields[0] == "=") return void(stage = fields.size() > 1 ? fields[1] : "");
    if (fields.size() < 3) throw Error("a line needs a grapheme, its sound and its phones.");
    const std::string& name = fields[0];
    const Grapheme& added =
        graphemes.emplace_back(Grapheme{name.substr(0, name.find_first_of("-:")),
                                        detail::has(name, "-e"),
                                        {fields.begin() + 2, fields.end()}});
    rows.emplace_back("graphemes", name + " " + fields[1] + " " +
                                       detail::joined(added.phones, "+") + " " + stage);
  });

  // Only a word's first pronunciation is read. The others are headed as `read(2)`.
  Aligner aligner(std::move(graphemes));
  detail::for_each_piece(content_of(recipe["SOUNDS"]), "\n", [&](std::string_view line) {
    const auto word = words.find(std::string(line.substr(0, line.find(' '))));
    if (word == words.end() || word->second.level > kWellKnown || left_out.contains(word->first))
      return;
    // `waved` could be built as w-a_e-v-d, but its ending is taught as an ending.
    if (word->first.ends_with("ed") && word->second.base.size() + 1 == word->first.size()) return;
    const std::vector<std::string_view> phones =
        detail::pieces(line.substr(word->first.size()), " ");
    if (std::count_if(phones.begin(), phones.end(), is_vowel_phone) != 1) return;
    std::string row = word->first;
    for (const std::size_t number : aligner.best(word->first, phones))
      row += " " + std::to_string(number);
    if (row != word->first) rows.emplace_back("words", row);
  });
  return rows;
}

}  // namespace wordladder::maker
