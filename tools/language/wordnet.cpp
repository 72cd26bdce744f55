#include "wordnet.hpp"

#include <array>

#include "recipe.hpp"
#include "text/ascii.hpp"

namespace wordladder::maker {
namespace {

using detail::for_each_piece;
using detail::has;
using detail::pieces;

struct Part {
  const char* file;
  const char* name;
  std::string_view digits;  // The digits that stand for this part of speech in a sense key.
};
constexpr std::array<Part, 4> kParts{{{"noun", "noun", "1"},
                                      {"verb", "verb", "2"},
                                      {"adj", "adjective", "35"},
                                      {"adv", "adverb", "4"}}};

// The text after the bar is a definition, and then examples in quotes.
std::string definition_in(std::string_view synset) {
  std::string_view text = synset.substr(synset.find(" | ") + 3);
  for (const char* start : {"; \"", ": \"", ";\"", ", \"", " \""}) {
    // After a mere space or comma, a quote is an example only if it ends the gloss.
    if (start[0] == ';' || start[0] == ':' || detail::trim(text).ends_with('"'))
      text = text.substr(0, text.find(start));
  }
  text = detail::trim(text);
  std::string definition(text.substr(0, text.find_last_not_of(";:, ") + 1));
  std::replace(definition.begin(), definition.end(), '`', '\'');
  return definition;
}

bool is_offensive(std::string_view synset, std::string_view definition) {
  // The usage domains of disparagement, ethnic slurs and obscenity.
  for (const char* pointer : {";u 06717170", ";u 06718862", ";u 07124340"}) {
    if (has(synset, pointer)) return true;
  }
  for (const char* label : {"offensive term", "offensive name", "(offensive", "(ethnic slur",
                            "derogatory term", "disparaging term", "obscene term", "obscene word",
                            "vulgar slang", "vulgar term", "(vulgar", "now considered offensive"}) {
    if (has(definition, label)) return true;
  }
  // A few definitions use such a word themselves.
  for (const char* coarse : {"whores", "a slut", "fucked", "retarded in"}) {
    if (has(definition, coarse)) return true;
  }
  return false;
}

// Returns each sense's count, keyed by its lemma, the digit of its part of speech, and its number.
std::unordered_map<std::string, unsigned> read_sense_counts(const std::string& folder) {
  std::unordered_map<std::string, unsigned> counts;
  for_each_piece(content_of(folder + "/cntlist.rev"), "\n", [&](std::string_view line) {
    const auto fields = pieces(line, " ");
    const std::string key(line.substr(0, line.find('%') + 2));
    counts[key + std::string(fields.at(1))] = std::stoi(std::string(fields.at(2)));
  });
  return counts;
}

}  // namespace

WordNet::WordNet(const std::string& folder) {
  auto counts = read_sense_counts(folder);
  for (const Part& part : kParts) {
    const std::string data = content_of(folder + "/data." + part.file);
    for_each_piece(content_of(folder + "/index." + part.file), "\n", [&](std::string_view line) {
      const auto fields = pieces(line, " ");
      const std::string lemma(fields[0]);
      if (!std::all_of(lemma.begin(), lemma.end(), detail::is_lower)) return;
      // The line ends with the offset of each sense, commonest first.
      const std::size_t total = std::stoul(std::string(fields.at(2)));
      unsigned most = UINT32_MAX;
      for (std::size_t number = 1; number <= total; ++number) {
        const std::size_t at = std::stoul(std::string(fields[fields.size() - total + number - 1]));
        const auto synset = std::string_view(data).substr(at, data.find('\n', at) - at);
        // Its members are counted in hexadecimal. An adjective's may have a mark such as `(p)`.
        const auto members = pieces(synset.substr(0, synset.find(" | ")), " ");
        bool is_lower_case = false;
        for (int i = 0, size = std::stoi(std::string(members.at(3)), nullptr, 16); i < size; ++i) {
          const std::string_view member = members.at(4 + 2 * i);
          is_lower_case |= member.substr(0, member.find('(')) == lemma;
        }
        if (!is_lower_case) continue;
        unsigned count = 0;
        for (const char digit : part.digits) {
          const auto found = counts.find(lemma + '%' + digit + std::to_string(number));
          if (found != counts.end()) count += found->second;
        }
        const std::string text = definition_in(synset);
        senses[lemma].push_back(
            {part.name, text, most = std::min(most, count), is_offensive(synset, text)});
      }
    });
    for_each_piece(content_of(folder + "/" + part.file + ".exc"), "\n", [&](auto line) {
      const auto fields = pieces(line, " ");
      for (std::size_t i = 1; i < fields.size(); ++i)
        irregular[std::string(fields[0])].push_back({std::string(fields[i]), part.name});
    });
  }
  for (auto& [lemma, list] : senses) {
    std::stable_sort(list.begin(), list.end(), [](const Sense& a, const Sense& b) {
      return std::tie(a.offensive, b.count) < std::tie(b.offensive, a.count);
    });
  }
}

}  // namespace wordladder::maker
