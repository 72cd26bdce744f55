// Runs `solve --pairs`. Pairs gather into a batch while more input is ready, since a large batch is
// cheaper for each pair, and are answered as soon as the input pauses or the batch is full.
#include <chrono>
#include <memory>

#include "base/system/file.hpp"
#include "solve.hpp"
#include "status.hpp"
#include "text/file.hpp"

namespace wordladder::cli {
namespace {

class PairFile {
 public:
  explicit PairFile(const std::string& path)
      : file_(os::open_to_read(path, path == "-" ? "standard input" : printable(path))),
        at_first_(os::facts_of(file_)) {}

  // Returns nothing at the end of the file. The result lasts until the next call.
  std::string_view read() {
    const std::size_t size = os::read_some(file_, {buffer_.get(), kPiece});
    // The end has come too soon if it lies before where it was at first.
    if (size == 0 && regular() && os::facts_of(file_).size < at_first_.size)
      throw detail::changed_meanwhile(name());
    return {buffer_.get(), size};
  }

  bool ready_within(int milliseconds) { return os::is_ready_within(file_, milliseconds); }

  [[nodiscard]] const std::string& name() const { return file_.name; }
  [[nodiscard]] bool regular() const { return at_first_.is_regular; }

 private:
  static constexpr std::size_t kPiece = 1 << 20;

  os::File file_;
  os::FileFacts at_first_;
  // NOLINTNEXTLINE(*-avoid-c-arrays): it is not zeroed, so a small file costs few pages.
  std::unique_ptr<char[]> buffer_{new char[kPiece]};
};

class PairAnswerer {
 public:
  PairAnswerer(const Arguments& arguments, const WordLists& lists, const Rules& rules,
               const Selection& selection, Output& output)
      : arguments_(arguments),
        lists_(lists),
        rules_(rules),
        output_(output),
        writer_(selection, output.style(), output.writer(), true),
        mode_(selection.mode),
        // Other searches can be cut short, and each such pair is told of in its turn.
        never_cut_short_(!rules.steps && rules.pattern.empty() && rules.via.empty()),
        // A cost in JSON needs the whole answer.
        figures_only_((mode_ == Selection::Mode::length || mode_ == Selection::Mode::count) &&
                      (output.style().format != Format::json || rules.cost.index() == 0)),
        one_is_enough_(mode_ != Selection::Mode::all && mode_ != Selection::Mode::count) {}

  // If this is the only batch, words of other lengths need not be read.
  void answer(Pairs& pairs, bool last) {
    if (pairs.size() == 0 && (dictionary_ || !last)) return;
    if (!dictionary_) {
      dictionary_ = with_notes(
          lists_.read(last && !rules_.moves.resize() ? pairs.common_letters() : 0), arguments_);
      for (const std::string& word : rules_.avoid)
        note_if_unlisted(lists_, *dictionary_, word, rules_.moves);
    }
    answered_ |= pairs.size() > 0;
    const Control& control = lists_.options().control;
    if (never_cut_short_ && mode_ == Selection::Mode::length &&
        output_.style().format != Format::json) {
      writer_.write(pairs, ladder_lengths(*dictionary_, pairs, rules_, control), control);
    } else if (never_cut_short_ && figures_only_) {
      writer_.write(pairs, ladder_counts(*dictionary_, pairs, rules_, control), control);
    } else {
      solve_pairs(*dictionary_, pairs, rules_, control,
                  [this](const Ladders& ladders) { write(ladders); });
    }
    pairs.clear();
    output_.flush();
  }

  void fail(const std::string& message) {
    tell(message);
    failed_ = true;
  }

  [[nodiscard]] bool answered() const { return answered_; }
  [[nodiscard]] bool failed() const { return failed_; }

 private:
  void write(const Ladders& ladders) {
    if (!ladders.complete() && (ladders.empty() || !one_is_enough_)) {
      fail("the search from " + in_quotes(ladders.from()) + " to " + in_quotes(ladders.to()) +
           " was cut short. Raise --effort.");
    }
    if (!ladders.complete() && ladders.empty() && output_.style().format != Format::json)
      return write_unknown(ladders);
    try {
      writer_.write(ladders);
    } catch (const Error& error) {
      if (error.message().code != "cut-short") throw;
      fail(error.what());  // Draws were refused.
      write_unknown(ladders);
    }
  }

  void write_unknown(const Ladders& ladders) {
    if (output_.style().format == Format::text)
      output_.write(ladders.from() + "\t" + ladders.to() + "\t?\n");
  }

  const Arguments& arguments_;
  const WordLists& lists_;
  const Rules& rules_;
  Output& output_;
  AnswerWriter writer_;
  std::optional<Dictionary> dictionary_;
  Selection::Mode mode_;
  bool never_cut_short_;
  bool figures_only_;
  bool one_is_enough_;
  bool answered_ = false;
  bool failed_ = false;
};

}  // namespace

ExitCode solve_pair_file(const Arguments& arguments, const Rules& rules, const Selection& selection,
                         Output& output) {
  constexpr std::size_t kFullBatchPairs = 1 << 20;
  constexpr std::size_t kFullBatchBytes = 32 << 20;
  constexpr std::size_t kBulkRead = 4096;
  arguments.require_operands(0);
  const WordLists lists = open_lists(arguments);
  const std::string path = arguments.text("pairs");
  arguments.files().refuse_as_output(path);
  PairFile file(path);
  PairAnswerer answerer(arguments, lists, rules, selection, output);
  Pairs pairs(lists.options().folding);

  PairReader::Options options;
  options.file = arguments.files().options_for("pairs", path);
  options.control = lists.options().control;
  options.on_message = [&](const Message& message, bool bad_row) {
    bad_row ? answerer.fail(arguments.worded(message)) : note(arguments.worded(message));
  };
  options.on_pairs = [&] {
    if (pairs.size() >= kFullBatchPairs || pairs.footprint() >= kFullBatchBytes)
      answerer.answer(pairs, false);
  };
  PairReader reader(file.name(), pairs, options);

  using Clock = std::chrono::steady_clock;
  auto due = Clock::now() + std::chrono::seconds(1);
  // What stands above a fault is answered, however the input was cut into pieces.
  const auto read = [&](std::string_view bytes) {
    try {
      bytes.empty() ? reader.finish() : reader.feed(bytes);
    } catch (const Error&) {
      answerer.answer(pairs, false);
      throw;
    }
  };
  output.while_read([&] {
    for (std::string_view bytes = file.read(); !bytes.empty(); bytes = file.read()) {
      read(bytes);
      // A program that writes in bulk gets a moment to refill the pipe; one that waits does not.
      const bool more = file.ready_within(bytes.size() >= kBulkRead ? 20 : 0);
      if (more && (file.regular() || Clock::now() < due)) continue;
      answerer.answer(pairs, false);
      due = Clock::now() + std::chrono::seconds(1);
    }
    read("");
    answerer.answer(pairs, true);
  });
  if (file.regular() && !answerer.answered() && !answerer.failed())
    throw Error(file.name() + " has no pairs.");
  return answerer.failed() ? kFailed : kFound;
}

}  // namespace wordladder::cli
