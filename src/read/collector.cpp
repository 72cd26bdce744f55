#include "read/collector.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "read/ascii_key.hpp"
#include "read/limits.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

constexpr std::size_t kTwoByteCodePoints = 0x800;

std::string_view reason_for(Flaw flaw) {
  switch (flaw) {
    case Flaw::apostrophe:
      return "has an apostrophe";
    case Flaw::hyphen:
      return "has a hyphen";
    case Flaw::space:
      return "has a space";
    case Flaw::too_long:
      return "longer than 255 letters";
    case Flaw::control:
      return "has a control character";
    default:
      return "has punctuation";
  }
}

}  // namespace

Collector::Collector(LexiconBuilder& builder, const ReadOptions& options, bool excluding,
                     ReadReport& report, WorkMeter& meter)
    : builder_(builder),
      options_(options),
      report_(report),
      meter_(meter),
      excluding_(excluding),
      surveying_(options.ranked || !options.frequency.empty() || options.no_names),
      ceiling_(options.vocabulary ? ceiling_of(*options.vocabulary) : kAnyRarity),
      simple_codes_(kTwoByteCodePoints, kNoLetter) {
  for (char c = '0'; c <= 'z'; ++c) {
    if (!is_alnum(c) || options.folding.turkish_case || !options.folding.digraphs.empty()) continue;
    const char folded = options.folding.keep_case ? c : to_lower(c);
    simple_codes_[static_cast<std::size_t>(c)] = static_cast<unsigned char>(folded);
  }
}

void Collector::survey(std::string_view entry) {
  if (has_lower_case_entry_ || !options_.no_names) return;
  const Casing casing = casing_of(entry);
  has_lower_case_entry_ = casing.has_lower && !casing.starts_upper;
}

void Collector::end_survey() {
  std::sort(scores_.begin(), scores_.end(), std::greater<>());
  surveying_ = false;
  entries_ = 0;
}

void Collector::add_scored(std::string_view entry, std::uint64_t line, double score) {
  Rarity rarity = kUnranked;
  if (surveying_) {
    scores_.push_back(score);
  } else {
    const auto commoner = std::lower_bound(scores_.begin(), scores_.end(), score, std::greater<>());
    rarity = rarity_of_rank(static_cast<std::uint64_t>(commoner - scores_.begin()), scores_.size());
  }
  add_rated(entry, line, rarity);
}

void Collector::add_rated(std::string_view entry, std::uint64_t line, Rarity rarity) {
  if (++entries_ > kMaxEntries) throw too_many_entries(report_.name);
  meter_.add();
  if (surveying_) return survey(entry);
  if (has_lower_case_entry_ && casing_of(entry).starts_upper) {
    return skip("a name (capitalised)", entry, line);
  }
  if (!add_simple(entry, rarity)) add_general(entry, line, rarity);
}

// Handles a word whose code points have all been learnt, with one table look-up for each.
bool Collector::add_simple(std::string_view entry, Rarity rarity) {
  if (entry.empty() || entry.size() > kMaxLetters) return false;
  KeyBuffer key;  // NOLINT(*-member-init): only the limbs written below are read
  const unsigned bits = builder_.packing().bits();
  const Code* codes = simple_codes_.data();
  Limb limb = 0;
  std::size_t filled = 0;
  for (std::size_t at = 0; at < entry.size(); ++at) {
    std::size_t point = static_cast<unsigned char>(entry[at]);
    if (point >= 0x80) {
      std::string_view rest = entry.substr(at);
      const bool two_bytes =
          point >= 0xC2 && point < 0xE0 && rest.size() > 1 && is_continuation(rest[1]);
      if (two_bytes) {
        point = (point & 0x1F) << 6 | (static_cast<unsigned char>(entry[++at]) & 0x3FU);
      } else {
        point = static_cast<std::size_t>(take_code_point(rest));
        if (point >= simple_codes_.size()) return false;
        at = entry.size() - rest.size() - 1;
      }
    }
    if (codes[point] == kNoLetter) return false;
    limb = limb << bits | codes[point];
    key[filled / 64] = limb;
    filled += bits;
  }
  key[(filled - 1) / 64] = limb << (0 - filled) % 64;
  const std::size_t letters = filled >> std::countr_zero(bits);
  if (wanted(letters, rarity)) keep(key.data(), letters, rarity);
  return true;
}

void Collector::add_general(std::string_view entry, std::uint64_t line, Rarity rarity) {
  const Spelling word = spell(entry, options_.folding);
  if (word.flaw == Flaw::not_utf8) {
    throw Error(place(report_.name, line) + ": " + in_quotes(entry) + " is not valid UTF-8.");
  }
  if (word.flaw >= Flaw::too_long || (word.flaw != Flaw::none && !options_.keep_punctuation)) {
    return skip(reason_for(word.flaw), entry, line);
  }
  if (word.size() == 0 || !wanted(word.size(), rarity)) return;
  keep(builder_.pack(word).data(), word.size(), rarity);
  learn(entry);
}

void Collector::learn(std::string_view entry) {
  while (!entry.empty()) {
    const std::string_view before = entry;
    const std::int32_t point = take_code_point(entry);
    const auto index = static_cast<std::size_t>(point);
    if (index < simple_codes_.size() && simple_codes_[index] != kNoLetter) continue;
    if (!stands_alone(point, options_.folding)) continue;
    const Spelling letter = spell(before.substr(0, before.size() - entry.size()), options_.folding);
    if (letter.size() != 1 || letter.flaw != Flaw::none) continue;
    if (index >= simple_codes_.size()) simple_codes_.resize(index + 1, kNoLetter);
    simple_codes_[index] = builder_.intern(letter[0]);
  }
}

bool Collector::wanted(std::size_t letters, Rarity rarity) {
  saw_word_ = true;
  if (rarity != kUnranked && !excluding_) {
    builder_.mark_ranked();
    if (rarity > ceiling_) return false;
  }
  return options_.letters == 0 || letters == options_.letters;
}

void Collector::keep(const Limb* key, std::size_t letters, Rarity rarity) {
  builder_.add(key, letters, excluding_ ? LexiconBuilder::kExcluded : rarity);
  ++report_.accepted;
}

std::size_t Collector::add_ascii_run(std::span<const ScannedLine> lines) {
  if (excluding_ || options_.folding.keep_case || builder_.packing().bits() != 8) return 0;
  // Keys of one length are gathered here and handed over together.
  constexpr std::size_t kRoom = 512;
  std::array<Limb, kRoom + kMaxLetters> keys;  // NOLINT(*-member-init): written before it is read
  std::size_t filled = 0;
  std::size_t letters = 0;
  const auto hand_over = [&] {
    if (filled > 0) builder_.add_unranked({keys.data(), std::exchange(filled, 0)}, letters);
  };
  std::size_t taken = 0;
  for (; taken < lines.size() && lines[taken].plain; ++taken) {
    if (lines[taken].size != letters || filled >= kRoom) hand_over();
    letters = lines[taken].size;
    if (!pack_ascii_letters(lines[taken].text(), &keys[filled])) break;
    filled += (letters + 7) / 8;
  }
  hand_over();
  saw_word_ |= taken > 0;
  report_.accepted += taken;
  meter_.add(taken);
  return taken;
}

void Collector::expect(std::size_t most_words, std::function<std::uint64_t()> find_line) {
  if (options_.letters != 0) builder_.reserve(options_.letters, most_words);
  find_line_ = std::move(find_line);
}

void Collector::skip(std::string_view reason, std::string_view example, std::uint64_t line) {
  if (surveying_) return;
  for (ReadReport::Skipped& known : report_.skipped) {
    if (known.reason != reason) continue;
    ++known.count;
    return;
  }
  if (line == 0 && find_line_) line = find_line_();
  const std::string shown = in_quotes(example);
  report_.skipped.push_back({std::string(reason), 1, shown.substr(1, shown.size() - 2), line});
}

void Collector::note(const Message& message) {
  if (!surveying_) report_.messages.push_back(message);
}

}  // namespace wordladder::detail
