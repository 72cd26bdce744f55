#include "read/collector.hpp"

#include "read/definitions.hpp"
#include "text/utf8.hpp"
#include "words/ascii_key.hpp"

namespace wordladder::detail {
namespace {

constexpr std::size_t kTwoByteCodePoints = 0x800;

// In the order of `Flaw`.
constexpr std::array<std::string_view, 7> kReasons{"",
                                                   kPunctuation,
                                                   kPhrase,
                                                   "has a hyphen",
                                                   "has an apostrophe",
                                                   "longer than 255 letters",
                                                   "has a control character"};

// Lists mark a word as new, rare or plural with a sign before or after it, or remark on it in
// brackets. `c++` has no word in it.
std::string_view without_marks(std::string_view entry) {
  const std::string_view whole = entry = trim(entry);
  if (entry.ends_with(']') || entry.ends_with(')')) {
    // In `colo(u)r` and `ami(e)` the brackets hold letters of the word.
    const std::size_t at = find_any(entry, "[(");
    if (at != kNowhere && at > 0 && (is_space(entry[at - 1]) || !has_letter(entry.substr(at))))
      entry = trim(entry.substr(0, at));
  }
  for (std::size_t size = 0; std::exchange(size, entry.size()) != entry.size();) {
    for (const std::string_view mark : {"*", "%", "+", "$", "^", "~", "`", "†", "‡"}) {
      if (entry.starts_with(mark)) entry.remove_prefix(mark.size());
      if (entry.ends_with(mark)) entry.remove_suffix(mark.size());
    }
    if (!entry.empty() && has("#&=<!", entry.back())) entry.remove_suffix(1);
  }
  entry = trim(entry);
  const Spelling word = spell(entry, {});
  const bool is_word = word.flaw == Flaw::none && word.size() > 1 && !is_digit(entry.back());
  return is_word && !whole.ends_with("++") ? entry : whole;
}

Message read_as(const Message& place, std::string_view text, std::string_view word) {
  return place + ": " + in_quotes(trim(text)) + " was read as " + in_quotes(word) +
         ", and any like it in the same way.";
}

}  // namespace

Collector::Collector(LexiconBuilder& builder, const ReadOptions& options, const Input& input,
                     bool excluding, ReadReport& report, WorkMeter& meter)
    : builder_(builder),
      options_(options),
      report_(report),
      meter_(meter),
      input_(input),
      excluding_(excluding),
      surveying_(input.given.ranked || !input.given.frequency.empty() ||
                 (options.no_names && !excluding)),
      ceiling_(options.vocabulary ? ceiling_of(*options.vocabulary) : kAnyRarity),
      simple_codes_(kTwoByteCodePoints, kNoLetter) {
  for (char c = '0'; c <= 'z'; ++c) {
    if (!is_alnum(c) || options.folding.turkish_case || !options.folding.digraphs.empty()) continue;
    const char folded = options.folding.keep_case ? c : to_lower(c);
    simple_codes_[static_cast<std::size_t>(c)] = static_cast<unsigned char>(folded);
  }
}

void Collector::collect(const std::function<std::string()>& read) {
  if (surveying_) read();
  std::sort(scores_.begin(), scores_.end(), std::greater<>());
  surveying_ = false;
  entries_ = 0;
  report_.format = read();
  if (lines_cut_ > 0 && 2 * lines_cut_ < entries_) note(first_cut_);
}

Rarity Collector::rarity_of(double score) {
  if (surveying_) scores_.push_back(score);
  if (surveying_) return kUnranked;
  const auto commoner = std::lower_bound(scores_.begin(), scores_.end(), score, std::greater<>());
  return rarity_of_place(static_cast<std::uint64_t>(commoner - scores_.begin()), scores_.size());
}

void Collector::add(std::string_view entry, Place place, Frequency frequency) {
  const double sign = frequency.is_rank ? -1 : 1;
  figure_ = frequency.figure;
  add_rated(entry, place,
            rarity_of(figure_ ? sign * *figure_ : -std::numeric_limits<double>::infinity()));
  figure_.reset();
}

void Collector::add_rated(std::string_view entry, Place place, Rarity rarity) {
  if (++entries_ > kMaxEntries) throw too_many_entries(report_.name);
  meter_.add();
  if (surveying_) {
    if (has_lower_case_entry_ || !options_.no_names || excluding_) return;
    const Casing casing = casing_of(entry);
    has_lower_case_entry_ = casing.has_lower && !casing.starts_upper;
  } else if (has_lower_case_entry_ && casing_of(entry).starts_upper) {
    skip("a name (capitalised)", entry, place);
  } else if (in_order != nullptr || !add_simple(entry, rarity)) {
    add_general(entry, place, rarity);
  }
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
  if (wanted(letters, rarity)) keep(entry, key.data(), letters, rarity);
  return true;
}

void Collector::add_general(std::string_view entry, Place place, Rarity rarity) {
  const Spelling word = spell(entry, options_.folding);
  if (word.flaw == Flaw::not_utf8) {
    const Message where = detail::place(report_.name, line_of(place), "unknown-encoding");
    throw Error(input_.text.empty() ? where + ": " + in_quotes(entry) + " is not valid UTF-8."
                                    : where + ": " + not_text(entry, find_invalid_utf8(entry)));
  }
  if (word.flaw != Flaw::none && strips_marks && without_marks(entry) != trim(entry)) {
    if (!std::exchange(met_mark_, true))
      note(read_as(input_.at(place, "dropped-marks"), entry, without_marks(entry)));
    --entries_;
    return add_rated(without_marks(entry), place, rarity);
  }
  if (word.flaw >= Flaw::too_long || (word.flaw != Flaw::none && !options_.keep_punctuation)) {
    const std::string_view reason = kReasons.at(static_cast<std::size_t>(word.flaw));
    // Dictionaries are full of `it's` and `x-ray`, but not of those among other signs.
    const bool is_usual =
        !input_.is_typed && (word.flaw == Flaw::hyphen || word.flaw == Flaw::apostrophe);
    if (!is_usual || has(entry, ' ')) return drop(is_usual ? kPhrase : reason, entry, place);
    const bool has_sign = std::any_of(entry.begin(), entry.end(), [](char c) {
      return is_ascii(c) && !is_alnum(c) && !has("-'.", c);
    });
    return has_sign ? drop(kPunctuation, entry, place) : skip(reason, entry, place);
  }
  if (word.size() == 0 || !wanted(word.size(), rarity)) return;
  keep(entry, builder_.pack(word).data(), word.size(), rarity);
  if (in_order != nullptr) in_order->push_back(display(word.text, options_.folding));
  learn(entry);
}

void Collector::define(std::string_view entry, std::string_view text,
                       std::string_view part_of_speech) {
  Spelling word = spell(entry, options_.folding);
  if (word.flaw != Flaw::none && strips_marks) word = spell(without_marks(entry), options_.folding);
  std::string meaning = tidy_definition(text);
  if (word.size() == 0 || meaning.empty()) return;
  definitions->push_back({display(word.text, options_.folding), tidy_definition(part_of_speech),
                          std::move(meaning), Mark::none, report_.name});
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

void Collector::keep(std::string_view entry, const Limb* key, std::size_t letters, Rarity rarity) {
  if (figure_ && frequencies != nullptr) frequencies->add(entry, *figure_, rarity);
  builder_.add(key, letters, excluding_ ? LexiconBuilder::kExcluded : rarity);
  ++report_.accepted;
}

std::size_t Collector::expect_scan(std::size_t bytes) {
  constexpr std::size_t kMostExpected = 1 << 20;
  const Folding& folding = options_.folding;
  // A ligature may become two letters, and a digraph one, which the scan cannot foresee.
  if (surveying_ || !scores_.empty() || folding.ignore_accents || !folding.digraphs.empty())
    return 0;
  takes_ascii_runs_ = in_order == nullptr && !excluding_ && !options_.no_names &&
                      !folding.keep_case && !folding.turkish_case;
  if (letters() != 0) builder_.reserve(letters(), std::min(bytes / (letters() + 1), kMostExpected));
  return letters();
}

// `text_of` gives nothing for an entry that is not to be tried.
template <class Entry, class TextOf>
[[gnu::flatten]] std::size_t Collector::add_leading_ascii(std::span<const Entry> entries,
                                                          TextOf text_of) {
  if (!takes_ascii_runs_ || builder_.packing().bits() != 8) return 0;
  KeyBuffer key;  // NOLINT(*-member-init): written before it is read
  std::size_t taken = 0;
  for (; taken < entries.size(); ++taken) {
    const std::string_view word = text_of(entries[taken]);
    if (!pack_ascii_letters(word, key.data())) break;
    builder_.add_bytes(key.data(), word.size());
  }
  saw_word_ |= taken > 0;
  entries_ += taken;
  report_.accepted += taken;
  meter_.add(taken);
  return taken;
}

std::size_t Collector::add_ascii_run(std::span<const ScannedLine> lines) {
  return add_leading_ascii(
      lines, [](const ScannedLine& line) { return line.plain ? line.text() : std::string_view(); });
}

void Collector::add_strings(std::span<const std::string> words) {
  if (words.size() > kMaxEntries) throw too_many_entries(report_.name);
  expect_scan(0);
  // Such lists are often of one length.
  if (!words.empty() && !words[0].empty() && words[0].size() <= kMaxLetters)
    builder_.reserve(words[0].size(), words.size());
  while (!words.empty()) {
    const std::size_t taken = add_leading_ascii(words, [this](const std::string& word) {
      return letters() == 0 || word.size() == letters() ? word : std::string_view();
    });
    if (taken < words.size()) add(words[taken], words[taken]);
    words = words.subspan(std::min(taken + 1, words.size()));
  }
}

void Collector::skip(std::string_view reason, std::string_view example, Place place) {
  if (surveying_) return;
  for (ReadReport::Skipped& known : report_.skipped) {
    if (known.reason == reason) return void(++known.count);
  }
  const std::string shown = in_quotes(example);
  report_.skipped.push_back(
      {std::string(reason), 1, shown.substr(1, shown.size() - 2), line_of(place)});
}

void Collector::drop(std::string_view reason, std::string_view example, Place place) {
  const std::size_t reasons = report_.skipped.size();
  skip(reason, example, place);
  if (report_.skipped.size() > reasons) doubts_.emplace_back(reason);
}

void Collector::note(const Message& message) {
  if (!surveying_) report_.messages.push_back(message);
}

void Collector::cut_short(std::string_view row, std::string_view word) {
  if (!surveying_ && lines_cut_++ == 0) first_cut_ = read_as(input_.at(row, "cut-line"), row, word);
}

// Words that come as strings have no text, and are counted instead.
std::uint64_t Collector::line_of(Place place) const {
  return input_.text.empty() ? entries_ : input_.at(place).line;
}

}  // namespace wordladder::detail
