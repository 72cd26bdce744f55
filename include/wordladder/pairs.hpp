// Many queries at once.
#pragma once

#include <any>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "wordladder/control.hpp"
#include "wordladder/dictionary.hpp"
#include "wordladder/ladders.hpp"
#include "wordladder/rules.hpp"

namespace wordladder {

/// A batch of FROM and TO words, of any lengths. A word that recurs is stored and checked once.
class Pairs {
 public:
  /// `folding` should be the dictionary's.
  explicit Pairs(Folding folding = {}) : folding_(folding) {}

  /// Throws `Error`, and adds nothing, for a word that `normalize` refuses.
  void add(std::string_view from, std::string_view to);
  void append(const Pairs& more);
  void clear() { *this = Pairs(folding_); }

  [[nodiscard]] std::size_t size() const { return pairs_.size(); }
  [[nodiscard]] Folding folding() const { return folding_; }

  /// The ends of pair `i`, normalised.
  [[nodiscard]] const std::string& from(std::size_t i) const { return words_[pairs_[i].first]; }
  [[nodiscard]] const std::string& to(std::size_t i) const { return words_[pairs_[i].second]; }

  /// The number of letters, if every word has the same; else 0.
  [[nodiscard]] std::size_t common_letters() const { return mixed_ ? 0 : letters_; }

  /// About how much memory the batch holds, in bytes.
  [[nodiscard]] std::size_t footprint() const { return pairs_.size() * 8 + word_bytes_; }

 private:
  friend struct detail::Access;
  std::uint32_t intern(std::string_view spelling);
  std::uint32_t add_word(std::string_view spelling, std::uint64_t tag);
  void append(const Pairs& more, std::vector<std::uint32_t>& numbers);

  // Runs `fill(part, batch)` on a thread for each part, and appends what each adds, in order.
  void add_on_threads(std::size_t parts, const Control& control,
                      const std::function<void(std::size_t, Pairs&)>& fill);

  Folding folding_;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> pairs_;
  std::vector<std::string> words_;
  std::vector<std::string> spellings_;
  std::any numbers_;  // It hides a third-party map, whose headers users would otherwise need.
  std::size_t word_bytes_ = 0;
  std::size_t letters_ = 0;
  bool mixed_ = false;
  // The batches that other threads fill are kept, so that each meets a word only once.
  std::vector<Pairs> helpers_;
  std::vector<std::uint32_t> numbers_in_owner_;  // For each of a helper's words.
};

/// Returns `Solver::length` for each pair. Where it is quicker, one search starts from hundreds of
/// words at once, so a large batch costs far less for each pair.
std::vector<int> ladder_lengths(const Dictionary& dictionary, const Pairs& pairs,
                                const Rules& rules = {}, const Control& control = {});

/// The `length()`, `count()` and `complete()` of one pair's `Ladders`.
struct LadderCount {
  int length = 0;
  Count count;
  bool complete = true;
};

/// Counts each pair's ladders. Like `ladder_lengths`, it shares searches in a large batch.
std::vector<LadderCount> ladder_counts(const Dictionary& dictionary, const Pairs& pairs,
                                       const Rules& rules = {}, const Control& control = {});

/// Runs `Solver::solve` for each pair, on several threads. `visit` gets the answers in order, on
/// the caller's thread.
void solve_pairs(const Dictionary& dictionary, const Pairs& pairs, const Rules& rules,
                 const Control& control, const std::function<void(const Ladders&)>& visit);

/// Reads a file of pairs as its bytes arrive: separated by spaces, tabs, commas or semicolons,
/// perhaps with a title and header, or as records of JSON, YAML or XML; in any encoding that a word
/// list may have, gzipped or not.
class PairReader {
 public:
  struct Options {
    FileOptions file;  ///< `file.column` names two columns here: "from,to".
    Control control;

    /// Receives each note about the file, and each bad row. Without it, a bad row throws `Error`.
    std::function<void(const Message&, bool bad_row)> on_message;
    std::function<void()> on_pairs;  ///< Is called after pairs are added. It may clear the batch.
  };

  /// Adds the pairs that it reads to `pairs`, which must outlive it.
  PairReader(std::string_view name, Pairs& pairs, Options options);
  PairReader(PairReader&&) noexcept;
  PairReader& operator=(PairReader&&) noexcept;
  ~PairReader();

  /// Reads every row that `bytes` complete. How the file is cut into pieces makes no difference.
  /// Throws `Error` if the file itself is bad, after adding the pairs above the fault.
  void feed(std::string_view bytes);
  void finish();

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace wordladder
