// Reads pair files. A program may send one line and wait for its answer, so there can be no census:
// what a row means depends only on that row and on the header, and never on how the bytes arrive.
#include <cmath>

#include "base/access.hpp"
#include "base/parallel.hpp"
#include "read/formats.hpp"
#include "read/pair_rows.hpp"
#include "wordladder/pairs.hpp"

namespace wordladder {
namespace detail {

// Tells the usual row, which is two words and nothing else, in one pass.
class PlainRows {
 public:
  // With no `separators`, no row is plain.
  explicit PlainRows(std::string_view separators) {
    for (std::size_t c = 0; c < kinds_.size(); ++c) {
      if (is_alnum(static_cast<char>(c)) || !is_ascii(static_cast<char>(c))) kinds_[c] = in_word;
    }
    for (const char c : separators) {
      if (kind_of(c) == other && !is_line_break(c)) kinds_[static_cast<unsigned char>(c)] = between;
    }
  }

  // The first word and the whole of the row that `text` starts with; empty unless it is plain.
  [[nodiscard]] std::pair<std::string_view, std::string_view> first_in(
      std::string_view text) const {
    const std::size_t gap = word_end(text, 0);
    if (gap == 0 || gap == text.size() || kind_of(text[gap]) != between) return {};
    const std::size_t end = word_end(text, gap + 1);
    if (end == gap + 1 || (end < text.size() && !is_line_break(text[end]))) return {};
    return {text.substr(0, gap), text.substr(0, end)};
  }

 private:
  enum Kind : std::uint8_t { other, in_word, between };

  [[nodiscard]] Kind kind_of(char c) const { return kinds_[static_cast<unsigned char>(c)]; }
  [[nodiscard]] std::size_t word_end(std::string_view text, std::size_t at) const {
    while (at < text.size() && kind_of(text[at]) == in_word) ++at;
    return at;
  }

  std::array<Kind, 256> kinds_{};
};

struct PairStream {
  // One thread's share of the rows.
  struct Slice {
    std::string_view text;
    std::uint64_t lines = 0;
    std::vector<std::pair<std::uint64_t, Message>> faults;  // By line within the slice.
  };

  PairStream(std::string_view file, Pairs& batch, PairReader::Options how)
      : pairs(batch),
        options(std::move(how)),
        report{.name = printable(file)},
        decoder(options.file.encoding, report) {
    if (!is_one_of(given.format, {"", "table"}))
      throw Error(report.name + " is a pair file, which can only be read as a table.");
  }

  void feed(std::string_view bytes, bool last) {
    decoder.feed(bytes, last, [&](std::string_view lines) { take(lines, false); });
    if (last) take("", true);
  }

  void take(std::string_view lines, bool last) {
    for (const Message& note : std::exchange(report.messages, {})) tell(note, false);
    // A quoted cell that is still open ends at a quotation mark, if at all.
    const bool still_open = past_header && !held.empty() && !has(lines, '"');
    if (!held.empty()) lines = held.append(lines);
    if (still_open && !last && held.size() < kMaxLineBytes) return;
    const std::size_t overlong = find_long_line(lines);
    last |= overlong != kNowhere;
    lines = lines.substr(0, overlong);
    if (!past_header) lines = skip_titles_and_header(lines, last);
    held = std::string(past_header ? read_rows(lines, last) : lines);
    if (overlong != kNowhere) throw line_too_long(place(report.name, line + 1));
    if (options.on_pairs) options.on_pairs();
  }

  void tell(const Message& message, bool bad_row) const {
    if (options.on_message) return options.on_message(message, bad_row);
    if (bad_row) throw Error(message);
  }

  // Returns the text after the titles and the header, or all that is still in doubt.
  std::string_view skip_titles_and_header(std::string_view text, bool last) {
    constexpr int kMostInDoubt = 8;
    if (line == 0 && text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
    int in_doubt = 0;
    for (RowCursor cursor(text, kSeparators); !past_header && cursor.next();) {
      const std::string_view row = cursor.row;
      if (cursor.quotes == RowCursor::Quotes::open && !last) return text;
      refuse_markup(row, report.name);
      if (separator.empty()) separator = excel_separator(row);
      const bool ignored =
          line < given.skip || !excel_separator(row).empty() || is_no_pair(row, kSeparators);
      const auto [cells, cut_at] = cut_pair(row, separator);
      const auto is_asked_for = [&](auto& cell) {
        return !is_number(cell) &&
               has("," + lowered(given.column) + ",", "," + lowered(cell) + ",");
      };
      const bool is_ladder = ladders != nullptr && is_utf8(row) && is_a_puzzle(row);
      const bool named = !is_ladder && (!ends_named(cells).empty() ||
                                        (!given.column.empty() && share(cells, is_asked_for) > 0));
      const bool title = !ignored && !named && !is_ladder && !given.skip && is_title(bare(row));
      const bool is_header = !ignored && !title && given.header.value_or(named);
      if (!ignored && !title && !is_header)
        past_header = given.skip || given.header || !may_be_pair_title(bare(row)) ||
                      ++in_doubt == kMostInDoubt;
      if (past_header || is_header) choose_columns(is_header ? cells : Cells(), cells);
      if (past_header || (in_doubt > 0 && !is_header)) continue;
      if (title || in_doubt > 0)
        tell(title_note(place(report.name, line + 1, "guessed-title"),
                        text.substr(0, text.find_first_of("\r\n"))),
             false);
      line += line_at(text, row.data() + row.size() - text.data());
      text = cursor.rest;
      if (!is_header) continue;
      past_header = true;
      separator = std::string(cut_at);
      const bool certain =
          cells.size() != 2 || has_any(row, "12_") ||
          is_one_of(lowered(cells[0] + cells[1]), {"fromto", "startend", "sourcetarget"});
      if (certain) header = row;
      if (!certain && !given.header)
        tell(guess(place(report.name, line, "guessed-header"), row,
                   "was taken for a header. If it is a pair", no_header()),
             false);
    }
    past_header |= last;
    return text;
  }

  // A setter's file seldom has a header to show that `Word ladders` was a title.
  [[nodiscard]] bool is_title(std::string_view row) const {
    if (is_pair_title(row)) return true;
    const auto words = pieces(row, " ");
    return ladders != nullptr && may_be_pair_title(row) && !has(row, '-') && !has(row, "→") &&
           (words.size() == 1 || !same_length(words));
  }

  // Whether a row at the top of a setter's file is sure to be no title or header.
  [[nodiscard]] bool is_a_puzzle(std::string_view row) const {
    const bool has_steps = !take_steps(row).empty();
    const Cells cells = cut_pair(row, separator).first;
    const Ladder words = ladder_in_row(row, cells, {});
    const bool is_sentence = words.size() == 2 && cells.size() > 2 && !has_any(row, kSeparators);
    return is_like_a_ladder(words) ||
           (words.size() == 2 && (has_steps || is_sentence) && same_length(words));
  }

  void choose_columns(const Cells& headings, const Cells& first_row) {
    const auto is_steps = [](const std::string& heading) { return lowered(heading) == "steps"; };
    if (const auto named = std::find_if(headings.begin(), headings.end(), is_steps);
        named != headings.end())
      steps_column = named - headings.begin();
    columns = given.column.empty() ? ends_named(headings) : std::vector<std::size_t>();
    for (const std::string_view name : pieces(given.column, ","))
      columns.push_back(
          find_column(name, headings, {&first_row, 1}, {.name = report.name}).value_or(0));
    if (!given.column.empty() && columns.size() != 2)
      throw Error(place(report.name, 0, "no-such-column") + " needs two columns, as in " +
                  Setting{"column", "1,2"} + ".");
  }

  // Returns the row whose quoted cell is still open, with all that follows it.
  std::string_view read_rows(std::string_view text, bool last) {
    constexpr std::size_t kWorthAThread = 1 << 18;
    // Only without quotes is every line break sure to end a row.
    const std::size_t most = has(text, '"') || ladders != nullptr ? 1 : text.size() / kWorthAThread;
    std::vector<Slice> slices(
        most < 2 ? 1 : std::min<std::size_t>(thread_count(options.control), most));
    for (std::size_t i = 0; i < slices.size(); ++i) {
      const std::size_t end = text.find('\n', text.size() / (slices.size() - i));
      slices[i].text = text.substr(0, end == kNowhere ? end : end + 1);
      text.remove_prefix(slices[i].text.size());
    }
    std::vector<Pairs> later(slices.size() - 1, Pairs(pairs.folding()));
    parallel_for(slices.size(), options.control, "reading pairs",
                 [&](std::size_t i, const Worker&) {
                   slices[i] = read_slice(slices[i].text, i == 0 ? pairs : later[i - 1], last);
                 });
    for (const Pairs& more : later) pairs.append(more);
    for (const Slice& slice : slices) {
      for (const auto& [offset, fault] : slice.faults)
        tell(place(report.name, line + offset, fault.code) + ": " + fault, true);
      line += slice.lines;
    }
    return slices.back().text;
  }

  [[nodiscard]] Slice read_slice(std::string_view text, Pairs& batch, bool last) const {
    const bool in_order = columns.empty() || (columns[0] == 0 && columns[1] == 1);
    const std::string_view between = separator.empty() ? kBetweenWords : separator;
    const PlainRows plain(in_order && ladders == nullptr ? between : "");
    const auto is_clean = [](std::string_view part) { return is_utf8(part) && !has(part, "•"); };
    const bool all_clean = is_clean(text);
    // Without separators, the cursor does not search each row for quotes.
    const std::string_view before_quotes =
        has(text, '"') ? (separator.empty() ? kSeparators : between) : "";
    Slice slice;
    while (!text.empty()) {
      const std::uint64_t first_line = slice.lines + 1;
      try {
        const auto [from, row] = plain.first_in(text);
        if (!row.empty() && row != header && (all_clean || is_clean(row))) {
          ++slice.lines;
          text = past_line_break(text.substr(row.size()));
          batch.add(from, row.substr(from.size() + 1));
          continue;
        }
        RowCursor cursor(text, before_quotes);
        if (cursor.next() && cursor.quotes == RowCursor::Quotes::open && !last) break;
        text = cursor.rest;
        slice.lines += line_at(cursor.row, cursor.row.size());
        if (cursor.quotes != RowCursor::Quotes::closed)
          throw Error("a quotation mark is never closed.");
        read_row(cursor.row, line + first_line, batch);
      } catch (const Error& error) {
        slice.faults.emplace_back(first_line, error.message());
      }
    }
    slice.text = text;
    return slice;
  }

  void read_row(std::string_view row, std::uint64_t number, Pairs& batch) const {
    // Files that were joined repeat their header.
    if (row == header ||
        is_no_pair(row, row.size() > 1 && (is_digit(row[1]) || (!columns.empty() && columns[0] > 0))
                            ? kSeparators
                            : ""))
      return;
    if (!is_utf8(row))
      throw Error(Message{"unknown-encoding"} + in_quotes(row) +
                  " is not valid UTF-8. Name its encoding with " + Setting{"encoding"} + ".");
    std::string steps(ladders != nullptr ? take_steps(row) : "");
    Cells cells =
        cut_pair(row.substr(columns.empty() && row.starts_with('#') ? 1 : 0), separator).first;
    if (ladders != nullptr) {
      if (steps_column < cells.size()) steps = cells[steps_column];
      const Ladder words = ladder_in_row(row, cells, columns);
      if (words.size() > 1) return add_ladder(words, steps, number);
    }
    if (!columns.empty() && cells.size() > std::max(columns[0], columns[1])) {
      cells = {cells[columns[0]], cells[columns[1]]};
    } else {
      std::erase(cells, "");
      // Row numbers, or the answers of an earlier run, may stand beside the words.
      if (std::count_if(cells.begin(), cells.end(), std::not_fn(is_number)) == 2)
        std::erase_if(cells, is_number);
    }
    if (cells.size() == 2) {
      const std::string_view from = without_quotes(without_comment(cells[0]));
      const std::string_view to = without_quotes(without_comment(cells[1]));
      if (ladders == nullptr) return batch.add(from, to);
      return add_ladder({std::string(from), std::string(to)}, steps, number);
    }
    const std::string fault =
        (ladders == nullptr ? "a row needs two words, but "
                            : "a row needs two words or a whole ladder, but ") +
        in_quotes(row) + " has " + std::to_string(cells.size()) + ".";
    if (const std::size_t at = row.find_first_of("-:/"); cells.size() < 2 && at != kNowhere)
      throw Error(Message{} + fault + " To part them, use " + Setting{"separator", {row[at]}} +
                  ".");
    if (cells.size() < 2) throw Error(fault);
    throw Error(Message{"ambiguous-column"} + fault + " Choose two, as in " +
                Setting{"column", "1,2"} + ".");
  }

  void add_ladder(Ladder words, const std::string& steps, std::uint64_t number) const {
    for (std::string& word : words) word = normalize(word, pairs.folding());
    LadderRow row{std::move(words), place(report.name, number) + ": "};
    if (!steps.empty()) {
      const double stated = parse_number(steps, '.').value_or(0);
      if (stated < 1 || stated > kMostSteps || stated != std::floor(stated))
        throw Error(in_quotes(steps) + " is not a number of steps from 1 to 1,000.");
      row.steps = static_cast<int>(stated);
    }
    ladders->push_back(std::move(row));
  }

  Pairs& pairs;
  std::vector<LadderRow>* ladders = nullptr;  // If set, takes every row in place of `pairs`.
  PairReader::Options options;
  FileOptions& given = options.file;
  ReadReport report;
  Decoder decoder;
  std::string separator = separator_named(given.separator);  // Or as the header shows it.
  std::string header;
  std::vector<std::size_t> columns;  // Two, or none.
  std::size_t steps_column = kNowhere;
  std::string held;        // Rows that cannot be told yet.
  std::uint64_t line = 0;  // The lines above those.
  bool past_header = false;
};

std::vector<LadderRow> read_ladder_rows(
    const Source& source, Folding folding,
    const std::function<void(const Message&, bool)>& on_message) {
  const SourceData& data = Access::impl(source);
  bool has_bad_row = false;
  const auto pass_on = [&](const Message& message, bool is_bad_row) {
    has_bad_row |= is_bad_row;
    on_message(message, is_bad_row);
  };
  Pairs none(folding);
  std::vector<LadderRow> rows;
  PairStream stream(data.name, none, {.file = data.options, .on_message = pass_on});
  stream.ladders = &rows;
  const std::string lines = joined(data.words, "\n");
  stream.feed(lines.empty() ? data.content.view : lines, true);
  if (rows.empty() && !has_bad_row)
    throw Error(data.name + " has no pairs or ladders. Write one on each line, as in `cold warm`.");
  return rows;
}

}  // namespace detail

struct PairReader::Impl : detail::PairStream {
  using PairStream::PairStream;
};

PairReader::PairReader(std::string_view name, Pairs& pairs, Options options)
    : impl_(std::make_unique<Impl>(name, pairs, std::move(options))) {}
PairReader::PairReader(PairReader&&) noexcept = default;
PairReader& PairReader::operator=(PairReader&&) noexcept = default;
PairReader::~PairReader() = default;

void PairReader::feed(std::string_view bytes) { impl_->feed(bytes, false); }
void PairReader::finish() { impl_->feed("", true); }

}  // namespace wordladder
