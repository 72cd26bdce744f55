// Takes a language's words and their bases from a Hunspell dictionary, and levels from word counts.
#include <unordered_set>

#include "read/expander.hpp"
#include "recipe.hpp"

namespace wordladder::maker {
namespace {

using detail::Affix;
using detail::Flags;

// A spelling of the sources. Several can be typed alike: `papa` and `papá`, `essen` and `Essen`.
using TakeForm = std::function<void(const std::string& form, const std::string& base)>;

// The `.aff` file states the encoding of both.
std::string hunspell_file(const Recipe& recipe, const std::string& ending) {
  const std::string stated = detail::hunspell_encoding(content_of(recipe["HUNSPELL"] + ".aff"));
  return content_of(recipe["HUNSPELL"] + ending, stated.empty() ? "LATIN1" : stated);
}

class Stems {
 public:
  explicit Stems(const Recipe& recipe)
      : rules_(hunspell_file(recipe, ".aff")),
        affixes_({rules_, recipe["HUNSPELL"] + ".aff"}),
        deriving_(affixes_.flags_of(recipe["DERIVING_FLAGS"])),
        skipped_(affixes_.flags_of(recipe["SKIPPED_FLAGS"])),
        spelling_(affixes_, recipe.folding()) {
    // An affix such as `l'` makes nothing that a player can type.
    for (std::vector<Affix>& members : affixes_.classes) {
      std::erase_if(members, [&](const Affix& affix) {
        return !affix.add.empty() && recipe.typed(affix.add).empty();
      });
    }
    expander_.emplace(affixes_, spelling_);
  }

  void expand(std::string_view line, const TakeForm& take) {
    const auto [stem, flag_text] = detail::split_entry(line);
    const Flags flags = affixes_.flags_of(flag_text);
    if (flags.find_first_of(skipped_ + affixes_.forbidden + affixes_.only_in_compound) ==
        Flags::npos)
      expand(stem, flags, take);
  }

 private:
  // A prefix or a deriving suffix makes a new base. Any other suffix inflects.
  void expand(const std::string& base, const Flags& flags, const TakeForm& take) {
    const auto affixes_of = [&](char32_t flag, bool prefixes) {
      const std::size_t key = 2ULL * flag + (prefixes ? 0 : 1);
      return key < affixes_.classes.size() ? std::span(affixes_.classes[key]) : std::span<Affix>();
    };
    Flags suffixes = flags;
    std::erase_if(suffixes, [&](char32_t flag) { return !affixes_of(flag, true).empty(); });
    Flags inflecting = suffixes;
    std::erase_if(inflecting, [&](char32_t flag) { return detail::holds(deriving_, flag); });
    expander_->expand(base, inflecting, detail::kAnyLength, [&](const std::string& form, bool) {
      take(std::string(spelling_(form)), base);
    });
    for (const char32_t flag : flags) {
      for (const Affix& affix : affixes_of(flag, !detail::holds(deriving_, flag))) {
        std::string derived;
        if (detail::holds(affix.continuation, affixes_.only_in_compound) ||
            !affix.put_on(base, affixes_.may_strip_all, derived))
          continue;
        expand(derived, affix.is_prefix && affix.combines ? suffixes : affix.continuation, take);
      }
    }
  }

  std::string rules_;
  detail::Affixes affixes_;
  Flags deriving_;
  Flags skipped_;
  detail::Respelling spelling_;
  std::optional<detail::Expander> expander_;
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
    // A word that is a base in any spelling is one. Else its commonest base wins.
    const std::uint64_t weight = typed_base_ == entry->first ? UINT64_MAX : count_of(base);
    if (std::uint64_t& best = weights_[&entry->second]; is_new || weight > best) {
      best = weight;
      known = typed_base_ == entry->first ? "" : typed_base_;
    }
    if (const auto count = unclaimed_.extract(form)) totals_[entry->first] += count.mapped();
  }

  // From a plain list, which cannot say that a form belongs to a name.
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
    }
    return std::move(words_);
  }

 private:
  // Capitals mean a name or an abbreviation, but for the first where nouns have one.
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
  std::unordered_map<const Word*, std::uint64_t> weights_;  // Of the bases chosen so far.
  Words words_;

  // Forms come in runs of one base.
  std::string last_base_;
  std::string typed_base_;  // Empty if it is no word.
};

}  // namespace

Words read_counted_words(const Recipe& recipe) {
  Gatherer gatherer(recipe);
  if (!recipe["HUNSPELL"].empty()) {
    Stems stems(recipe);
    detail::for_each_piece(hunspell_file(recipe, ".dic"), "\n", [&](auto line) {
      stems.expand(line, std::bind_front(&Gatherer::add, &gatherer));
    });
  }
  if (!recipe["LIST"].empty()) {
    detail::for_each_piece(content_of(recipe["LIST"]), "\n", [&](std::string_view form) {
      gatherer.add_unless_known(std::string(form));
    });
  }
  return std::move(gatherer).rated();
}

}  // namespace wordladder::maker
