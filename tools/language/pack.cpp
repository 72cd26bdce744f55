// Writes the file that src/language/format.hpp describes.
#include <zlib.h>

#include "language/format.hpp"
#include "recipe.hpp"
#include "text/ascii.hpp"
#include "text/spelling.hpp"

namespace wordladder::maker {
namespace {

std::string archive(const Parts& parts) {
  std::string whole;
  for (const auto& [name, part] : parts) whole += name + " " + std::to_string(part.size()) + "\n";
  whole += "\n";
  for (const auto& [name, part] : parts) whole += part;
  return whole;
}

std::string gzipped(std::string text) {
  constexpr int kGzipWrapper = 16;
  z_stream stream{};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + kGzipWrapper, 8,
                   Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc();
  std::string bytes(deflateBound(&stream, text.size()), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(text.data());
  stream.avail_in = static_cast<uInt>(text.size());
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = static_cast<uInt>(bytes.size());
  deflate(&stream, Z_FINISH);
  bytes.resize(stream.total_out);
  deflateEnd(&stream);
  return bytes;
}

std::string table(Rows rows) {
  std::stable_sort(rows.begin(), rows.end(), [](auto& a, auto& b) { return a.first < b.first; });
  Parts shards;
  for (const auto& [key, value] : rows) shards[detail::shard_of(key)] += key + '\t' + value + '\n';
  for (auto& [name, shard] : shards) shard = gzipped(std::move(shard));
  return archive(shards);
}

// Words must come in order, so that each shares much with the one before.
class Run {
 public:
  void add(const std::string& letters, unsigned value) {
    const auto [dropped, added] =
        std::mismatch(before_.begin(), before_.end(), letters.begin(), letters.end());
    if (!words_.empty()) words_.back() = with_top_bit(before_.end() - dropped);
    words_.append(added, letters.end()) += with_top_bit(0);
    values_ += with_top_bit(value);
    before_ = letters;
  }

  [[nodiscard]] std::string bytes() const {
    return words_ + std::string(values_.rbegin(), values_.rend());
  }

 private:
  static char with_top_bit(std::size_t number) {
    return static_cast<char>(detail::kTopBit + number);
  }

  std::string words_;
  std::string values_;
  std::string before_;
};

std::string front_coded(const std::vector<std::string_view>& spellings) {
  std::string bytes;
  std::string_view before;
  for (const std::string_view each : spellings) {
    const auto [dropped, added] =
        std::mismatch(before.begin(), before.end(), each.begin(), each.end());
    auto left = static_cast<std::size_t>(before.end() - dropped);
    for (; left > detail::kMostDropped; left -= detail::kMostDropped)
      bytes += static_cast<char>(detail::kMostDropped);
    (bytes += static_cast<char>(left)).append(added, each.end());
    before = each;
  }
  return bytes + '\0';
}

// `odds` is a word in its own right, but a player takes it for a plural all the same.
bool is_like_a_form(const std::string& text, const Words& words) {
  if (!words.at(text).base.empty()) return true;
  if (text.size() < 3 || !text.ends_with('s') || text.ends_with("ss")) return false;
  const auto stem = words.find(text.substr(0, text.size() - 1));
  return stem != words.end() && stem->second.listed && stem->second.level <= kEverydayLevel;
}

char traits_of(const std::string& text, const Words& words) {
  const Word& word = words.at(text);
  unsigned sum = detail::kNoTraits;
  if (is_like_a_form(text, words)) sum += detail::kForm;
  if (word.is_dull) sum += detail::kDull;
  if (word.country) sum += detail::trait_of(*word.country);
  return static_cast<char>(sum);
}

template <class Visit>
void for_each_letter(const std::string& word, Visit visit) {
  const detail::Spelling spelling = detail::spell(word, {});
  for (std::size_t p = 0; p < spelling.size(); ++p) visit(spelling[p]);
}

}  // namespace

std::string language_file(const Parts& parts) {
  return std::string(detail::kLanguageMagic) + archive(parts);
}

Parts parts_of(const Recipe& recipe, const Words& words, bool compact) {
  std::vector<const Words::value_type*> kept;
  std::map<std::string, char, std::less<>> numbers;
  for (const auto& entry : words) {
    if (!entry.second.listed && entry.second.mark == Mark::none) continue;
    kept.push_back(&entry);
    for_each_letter(entry.first, [&](std::string_view letter) {
      if (!numbers.contains(letter)) numbers.emplace(letter, 0);
    });
  }
  std::sort(kept.begin(), kept.end(), [](auto* a, auto* b) { return a->first < b->first; });
  if (numbers.size() >= detail::kTopBit) throw Error("a language may have at most 127 letters.");

  Parts parts{{"name", recipe["NAME"]},
              {"credit", recipe["CREDIT"]},
              {"keep-letters", recipe["KEEP_LETTERS"]},
              {"stand-ins", recipe["STAND_INS"]}};
  if (recipe.folding().ignore_accents) parts["drop-accents"] = "yes";
  char next = 0;
  for (auto& [letter, number] : numbers) {
    number = ++next;
    parts["letters"] += letter + " ";
  }
  std::map<std::string, Run> runs;
  std::map<std::size_t, std::vector<std::string_view>> spellings;
  for (const auto* entry : kept) {
    const auto& [text, word] = *entry;
    std::string letters;
    for_each_letter(text,
                    [&](std::string_view letter) { letters += numbers.find(letter)->second; });
    if (letters.size() >= detail::kTopBit) throw Error(in_quotes(text) + " is too long.");
    const std::string group = "/" + std::to_string(compact ? 0 : letters.size());
    if (word.mark != Mark::none)
      runs["marks" + group].add(letters, static_cast<unsigned>(word.mark));
    if (!word.listed) continue;
    if (word.for_children) parts["children"] = "yes";
    const bool is_rare = word.level > kStandardLevel && !compact;
    runs[(is_rare ? "rare" : "words") + group].add(
        letters, word.level + (word.for_children ? detail::kForChildren : 0) +
                     (word.mark == Mark::offensive ? detail::kOffensive : 0));
    if (word.level <= kEverydayLevel)
      parts[std::string(detail::kTraitsPart) + group] += traits_of(text, words);
    for (const std::string& spelling : word.written)
      spellings[compact ? 0 : letters.size()].push_back(spelling);
  }
  for (const auto& [letters, each] : spellings)
    parts[std::string(detail::kWrittenPart) + "/" + std::to_string(letters)] = front_coded(each);
  for (const auto& [name, run] : runs) parts[name] = run.bytes();
  parts[std::string(detail::kPhrasesPart)] = recipe.data_file("phrases.txt");
  parts[std::string(detail::kCalendarPart)] = recipe.data_file("calendar.txt");
  parts[std::string(detail::kThemesPart)] = recipe.data_file("themes.txt");
  if (!recipe["SOURCE"].empty())
    parts[std::string(detail::kUnknownLanguagePart)] = recipe.data_file("../unknown-language.txt");
  return parts;
}

Parts tables_of(const Words& words, std::map<std::string_view, Rows> others) {
  Rows& bases = others[detail::kBasesPart];
  Rows& countries = others[detail::kCountriesPart];
  for (const auto& [text, word] : words) {
    if (!word.listed) continue;
    if (!word.base.empty()) bases.emplace_back(text, word.base);
    if (word.country) countries.emplace_back(to_string(*word.country), text);
  }
  std::sort(countries.begin(), countries.end());
  Parts tables;
  for (auto& [name, rows] : others) {
    if (!rows.empty()) tables.emplace(name, table(std::move(rows)));
  }
  return tables;
}

}  // namespace wordladder::maker
