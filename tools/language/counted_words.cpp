// Takes a language's words and their bases from a Hunspell dictionary, and levels from word counts.
#include <unordered_set>

#include "read/expander.hpp"
#include "recipe.hpp"

namespace wordladder::maker {
namespace {

using detail::Affix;
using detail::Expander;
using detail::Flags;
using detail::Stem;

// Receives a word as the sources spell it. Several such spellings can be typed alike: `papa` and
// `papá`, or `essen` and `Essen`.
using TakeForm = std::function<void(const std::string& form, const std::string& base)>;

// The `.aff` file states the encoding of both.
std::string hunspell_file(const Recipe& recipe, const std::string& ending) {
  const std::string stated = detail::hunspell_encoding(content_of(recipe["HUNSPELL"] + ".aff"));
  return content_of(recipe["HUNSPELL"] + ending, stated.empty() ? "LATIN1" : stated);
}

class HunspellForms {
 public:
  explicit HunspellForms(const Recipe& recipe)
      : rules_(hunspell_file(recipe, ".aff")),
        stems_(hunspell_file(recipe, ".dic")),
        affixes_({rules_, recipe["HUNSPELL"] + ".aff"}),
        skipped_(affixes_.flags_of(recipe["SKIPPED_FLAGS"])),
        spelling_(affixes_, recipe.folding()) {
    // An affix such as `l'` makes nothing that a player can type.
    for (std::vector<Affix>& members : affixes_.classes) {
      std::erase_if(members, [&](const Affix& affix) {
        return !affix.add.empty() && recipe.typed(affix.add).empty();
      });
    }
    expander_.emplace(affixes_, spelling_);
    for (const char32_t flag : affixes_.flags_of(recipe["DERIVING_FLAGS"])) {
      for (const Affix& suffix : affixes_.classes.at(2ULL * flag + 1)) deriving_.insert(&suffix);
    }
  }

  void for_each(const TakeForm& take) {
    detail::for_each_form(
        stems_, affixes_, *expander_, [](const Stem&) { return detail::kAnyLength; },
        [&](const Stem& stem) { return stem.flags.find_first_of(skipped_) == Flags::npos; },
        [&](const Stem& stem, const std::string& form, const auto& affixed, bool is_allowed) {
          if (is_allowed) take(std::string(spelling_(form)), base_of(stem.text, affixed));
        });
  }

 private:
  // A prefix or a deriving suffix makes a new base. Any other suffix inflects.
  [[nodiscard]] std::string base_of(std::string base, const Expander::Affixed& affixed) const {
    const bool derives_last = deriving_.contains(affixed.outer);
    for (const Affix* affix : {affixed.inner, affixed.outer, affixed.single}) {
      if (affix == nullptr || !(affix->is_prefix || derives_last || deriving_.contains(affix)))
        continue;
      if (std::string longer; affix->put_on(base, affixes_.may_strip_all, longer)) base = longer;
    }
    return base;
  }

  std::string rules_;
  std::string stems_;
  detail::Affixes affixes_;
  Flags skipped_;
  detail::Respelling spelling_;
  std::optional<Expander> expander_;
  std::unordered_set<const Affix*> deriving_;
};

using Counts = std::unordered_map<std::string, std::uint64_t>;

// Lines of a count and a word. Any other line is passed over, so a language model will do.
Counts read_counts(const std::string& path) {
  Counts counts;
  detail::for_each_piece(content_of(path), "\n", [&](std::string_view line) {
    const auto fields = detail::pieces(line, " \t");
    if (fields.size() == 2 && detail::all_digits(fields[0]))
      counts[std::string(fields[1])] += std::stoull(std::string(fields[0]));
  });
  return counts;
}

// The thresholds give vocabularies about as hard as SCOWL's sizes of the same number.
unsigned level_of_rank(std::size_t rank) {
  if (rank < 1'000) return 10;
  if (rank < 3'000) return 20;
  if (rank < 8'000) return kEverydayLevel;
  return rank < 16'000 ? 50 : 60;
}

class Gatherer {
 public:
  explicit Gatherer(const Recipe& recipe)
      : recipe_(recipe),
        capital_nouns_(recipe["CAPITAL_NOUNS"] == "TRUE"),
        unclaimed_(read_counts(recipe["COUNTS"])),
        counts_(unclaimed_) {
    recipe.for_each_line("non-words.txt", [&](const auto& entries) {
      for (const std::string& entry : entries) non_words_.insert(recipe.typed(entry, true));
    });
  }

  void add(const std::string& form, const std::string& base) {
    const std::string cased = recipe_.typed(form, true);
    if (cased.empty()) return;
    if (base != last_base_) {
      last_base_ = base;
      typed_base_ = is_word(recipe_.typed(base, true)) ? recipe_.typed(base) : "";
    }
    if (typed_base_.empty() || !is_word(cased)) return void(refused_.insert(form));

    const auto [entry, is_new] = words_.try_emplace(recipe_.typed(cased));
    std::string& known = entry->second.base;
    // If any spelling of a word is a base, the word is a base. Otherwise it gets the commonest of
    // its bases.
    const std::uint64_t weight = typed_base_ == entry->first ? UINT64_MAX : count_of(base);
    if (std::uint64_t& best = weights_[&entry->second]; is_new || weight > best) {
      best = weight;
      known = typed_base_ == entry->first ? "" : typed_base_;
    }
    if (const auto count = unclaimed_.extract(form)) totals_[entry->first] += count.mapped();
    std::vector<std::string>& written = entry->second.written;
    if (std::find(written.begin(), written.end(), form) == written.end()) written.push_back(form);
  }

  // Adds a word from a plain list. Such a list cannot say that a form belongs to a name, so
  // Hunspell's verdict on the word comes first.
  void add_unless_known(const std::string& form) {
    if (!refused_.contains(form) && !words_.contains(recipe_.typed(form))) add(form, form);
  }

  Words rated() && {
    std::vector<std::pair<std::string, std::uint64_t>> ranked(totals_.begin(), totals_.end());
    std::sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) {
      return std::tie(b.second, a.first) < std::tie(a.second, b.first);
    });
    for (std::size_t rank = 0; rank < ranked.size(); ++rank)
      words_[ranked[rank].first].level = level_of_rank(rank);
    // Counts miss many forms of words that everyone knows.
    for (auto& [text, word] : words_) {
      const auto base = words_.find(word.base);
      if (base != words_.end() && base->second.level <= kEverydayLevel)
        word.level = std::min(word.level, kStandardLevel);
      if (word.written.size() == 1 && word.written[0] == text) word.written.clear();
      std::stable_sort(word.written.begin(), word.written.end(),
                       [&](auto& a, auto& b) { return count_of(a) > count_of(b); });
    }
    return std::move(words_);
  }

 private:
  // A capital shows a name or an abbreviation. Where nouns are capitalised, the first letter does
  // not count.
  [[nodiscard]] bool is_word(const std::string& cased) const {
    std::string_view rest = cased;
    if (rest.empty()) return false;
    detail::take_code_point(rest);
    return !detail::casing_of(capital_nouns_ ? rest : cased).has_upper && !rest.empty() &&
           !non_words_.contains(cased);
  }

  [[nodiscard]] std::uint64_t count_of(const std::string& form) const {
    const auto found = counts_.find(form);
    return found == counts_.end() ? 0 : found->second;
  }

  const Recipe& recipe_;
  bool capital_nouns_;
  Counts unclaimed_;  // By spelling. Each is added to a total once, however many stems make it.
  Counts counts_;
  Counts totals_;  // By typed word.
  std::unordered_set<std::string> non_words_;
  std::unordered_set<std::string> refused_;
  // The weight of each word's best base so far.
  std::unordered_map<const Word*, std::uint64_t> weights_;
  Words words_;

  // Forms come in runs of one base.
  std::string last_base_;
  std::string typed_base_;  // Empty if it is no word.
};

}  // namespace

Words read_counted_words(const Recipe& recipe) {
  Gatherer gatherer(recipe);
  if (!recipe["HUNSPELL"].empty())
    HunspellForms(recipe).for_each(std::bind_front(&Gatherer::add, &gatherer));
  if (!recipe["LIST"].empty()) {
    detail::for_each_piece(content_of(recipe["LIST"]), "\n", [&](std::string_view form) {
      gatherer.add_unless_known(std::string(form));
    });
  }
  return std::move(gatherer).rated();
}

}  // namespace wordladder::maker
