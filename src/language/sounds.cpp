#include "language/sounds.hpp"

#include <charconv>

#include "language/built_in.hpp"

namespace wordladder::detail {

std::vector<Grapheme> graphemes_of(const Language& language) {
  std::vector<Grapheme> all;
  for (const std::string_view row : language.sounds().values_of("graphemes")) {
    const std::vector<std::string_view> fields = pieces(row, " ");
    if (fields.size() < 3) throw damaged(language.where());
    all.push_back(
        {fields[0], fields[1], pieces(fields[2], "+"), fields.size() > 3 ? fields[3] : ""});
  }
  if (!all.empty()) return all;
  if (language.code() != kBuiltInCode)
    throw Error("there are no phonics for " + language.name() + ".");
  throw Error("this build has no phonics. Install pocketsphinx-en-us, and build again.");
}

void for_each_sounded_word(const Language& language, const SoundedWordVisit& visit) {
  const std::size_t graphemes = language.sounds().values_of("graphemes").size();
  for (const std::string_view row : language.sounds().values_of("words")) {
    const std::size_t gap = std::min(row.find(' '), row.size());
    std::vector<std::size_t> places;
    for_each_piece(row.substr(gap), " ", [&](std::string_view digits) {
      std::from_chars(digits.data(), digits.data() + digits.size(), places.emplace_back(kNowhere));
      if (places.back() >= graphemes) throw damaged(language.where());
    });
    visit(row.substr(0, gap), std::move(places));
  }
}

std::string spelt_by(const std::vector<std::string>& graphemes) {
  std::string word;
  bool owes_e = false;
  for (const std::string& grapheme : graphemes) {
    word += grapheme.substr(0, grapheme.size() - (is_split_digraph(grapheme) ? 2 : 0));
    if (std::exchange(owes_e, is_split_digraph(grapheme))) word += 'e';
  }
  return word;
}

std::vector<std::string> cards_for(const std::vector<std::vector<std::string>>& words) {
  std::vector<std::string> cards;
  for (const std::vector<std::string>& word : words) {
    for (const std::string& each : word) {
      if (std::count(cards.begin(), cards.end(), each) < std::count(word.begin(), word.end(), each))
        cards.insert(std::upper_bound(cards.begin(), cards.end(), each), each);
    }
  }
  return cards;
}

}  // namespace wordladder::detail
