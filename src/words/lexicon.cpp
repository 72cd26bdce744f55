#include "words/lexicon.hpp"

#include <algorithm>

namespace wordladder::detail {
namespace {

// Erases the values of the words `ids`, which ascend. `values` is empty, or has `stride` values for
// each word from `first` on.
template <class Value>
void erase_rows(std::vector<Value>& values, std::size_t stride, WordId first,
                std::span<const WordId> ids) {
  if (values.empty() || ids.empty()) return;
  const auto row = [&](WordId id) { return values.data() + (id - first) * stride; };
  Value* end = row(ids.front());
  for (std::size_t i = 0; i < ids.size(); ++i) {
    Value* next = i + 1 < ids.size() ? row(ids[i + 1]) : values.data() + values.size();
    end = std::copy(row(ids[i] + 1), next, end);
  }
  values.resize(values.size() - ids.size() * stride);
}

}  // namespace

const WordTable& Lexicon::table_of(WordId id) const {
  return *std::partition_point(tables_.begin(), tables_.end(),
                               [id](const WordTable& table) { return table.end() <= id; });
}

Term Lexicon::term(std::string_view word) const {
  Term term{.spelling = spell_word(word, folding_), .key = {}};
  term.key.resize(packing_.limbs(term.letters()));
  packing_.pack(term.key.data(), term.letters(),
                [&](std::size_t position) { return alphabet_.find(term.spelling[position]); });
  term.id = find(term.key.data(), term.letters());
  return term;
}

WordId Lexicon::find(const Limb* key, std::size_t letters) const {
  const WordTable& words = table(letters);
  if (words.size == 0 || order_ == WordOrder::as_given) return kNoWord;
  // A binary search finds the last word that does not sort after `key`. The halves are chosen
  // without a branch, which would be mispredicted half of the time.
  WordId low = words.first;
  for (WordId size = words.size; size > 1; size -= size / 2)
    low += size / 2 * WordId{!key_precedes(key, words.key(low + size / 2), words)};
  return same_key(words.key(low), key, words.stride) ? low : kNoWord;
}

void Lexicon::set_mark(WordId id, Mark mark) {
  marks_.resize(size());
  marks_[id] = static_cast<std::uint8_t>(mark);
}

void Lexicon::mark_by(std::function<Mark(const std::string&)> judge) {
  judge_ = std::move(judge);
  marks_.assign(size(), kUnjudged);
}

// Threads that race to judge a word store the same mark.
Mark Lexicon::judge(WordId id) const {
  const Mark found = judge_(text(id));
  __atomic_store_n(&marks_[id], static_cast<std::uint8_t>(found), __ATOMIC_RELAXED);
  return found;
}

void Lexicon::drop(std::span<const WordId> ids) {
  erase_rows(rarities_, 1, 0, ids);
  erase_rows(marks_, 1, 0, ids);
  WordId kept = 0;
  for (WordTable& words : tables_) {
    const auto own = ids.first(std::lower_bound(ids.begin(), ids.end(), words.end()) - ids.begin());
    ids = ids.subspan(own.size());
    erase_rows(words.keys, words.stride, words.first, own);
    words.first = kept;
    words.size -= static_cast<WordId>(own.size());
    kept = words.end();
  }
}

const RatedWords::value_type* Lexicon::find_withheld(std::string_view word) const {
  if (withheld_.empty()) return nullptr;
  const std::string wanted = display(spell(word, folding_).text, folding_);
  for (const auto& entry : withheld_) {
    if (entry.first == wanted) return &entry;
  }
  return nullptr;
}

std::vector<WordId> Lexicon::with_other_accents(const Term& word) const {
  const auto bare = [](std::string_view letter) {
    return spell(letter, {.keep_case = true, .ignore_accents = true}).text;
  };
  std::vector<std::string> wanted;
  for (std::size_t p = 0; p < word.letters(); ++p) wanted.push_back(bare(word.spelling[p]));
  std::vector<std::string> bare_by_code;
  const auto bare_letter = [&](Code code) -> const std::string& {
    if (code >= bare_by_code.size()) bare_by_code.resize(code + 1);
    std::string& letter = bare_by_code[code];
    if (!letter.empty()) return letter;
    alphabet_.append_to(letter, code);
    return letter = bare(letter);
  };
  std::vector<WordId> found;
  const WordTable& words = table(word.letters());
  for (WordId id = words.first; id < words.end(); ++id) {
    std::size_t same = 0;
    while (same < words.letters && bare_letter(packing_.get(words.key(id), same)) == wanted[same])
      ++same;
    if (same == words.letters && id != word.id) found.push_back(id);
  }
  return found;
}

RatedWords Lexicon::excluded() const {
  RatedWords words;
  for (std::size_t at = 0; at < excluded_.size();) {
    const auto letters = static_cast<std::size_t>(excluded_[at++]);
    const auto rarity = static_cast<Rarity>(excluded_[at++]);
    words.emplace_back(display(folded_text(&excluded_[at], letters), folding_), rarity);
    at += packing_.limbs(letters);
  }
  return words;
}

std::string Lexicon::folded_text(const Limb* key, std::size_t letters) const {
  std::string text;
  for (std::size_t p = 0; p < letters; ++p) alphabet_.append_to(text, packing_.get(key, p));
  return text;
}

bool Lexicon::text_precedes(const Limb* a, const Limb* b, std::size_t letters) const {
  std::size_t p = 0;
  while (p < letters && packing_.get(a, p) == packing_.get(b, p)) ++p;
  if (p == letters) return false;
  // The first letters to differ decide, unless one of them starts the other.
  std::string first;
  std::string second;
  alphabet_.append_to(first, packing_.get(a, p));
  alphabet_.append_to(second, packing_.get(b, p));
  if (!first.starts_with(second) && !second.starts_with(first)) return first < second;
  return folded_text(a, letters) < folded_text(b, letters);
}

std::string Lexicon::text(WordId id) const {
  const WordTable& words = table_of(id);
  return display(folded_text(words.key(id), words.letters), folding_);
}

std::vector<std::string> Lexicon::texts(std::span<const WordId> ids) const {
  std::vector<std::string> result;
  result.reserve(ids.size());
  for (const WordId id : ids) result.push_back(text(id));
  return result;
}

bool Lexicon::precedes(WordId a, WordId b) const {
  return table_of(a).holds(b) ? a < b : text(a) < text(b);
}

std::vector<WordId> Lexicon::sorted(std::span<const WordId> distinct_ids) const {
  std::vector<WordId> ids(distinct_ids.begin(), distinct_ids.end());
  std::sort(ids.begin(), ids.end());
  assert(std::adjacent_find(ids.begin(), ids.end()) == ids.end());
  if (ids.empty() || table_of(ids.front()).holds(ids.back())) return ids;
  std::vector<std::pair<std::string, WordId>> named;
  named.reserve(ids.size());
  for (const WordId id : ids) named.emplace_back(text(id), id);
  std::sort(named.begin(), named.end());
  for (std::size_t i = 0; i < ids.size(); ++i) ids[i] = named[i].second;
  return ids;
}

}  // namespace wordladder::detail
