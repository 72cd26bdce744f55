// Reads pair files. A program may send one line and wait for its answer, so what a row means
// depends only on that row and on the header, and never on how the bytes arrive.
#include <cmath>

#include "base/access.hpp"
#include "base/parallel.hpp"
#include "read/documents.hpp"
#include "read/pair_rows.hpp"
#include "text/utf8.hpp"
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

  // What a row says beside its words.
  struct Remarks {
    std::string_view steps;
    std::string_view title;
  };

  PairStream(std::string_view file, Pairs& batch, PairReader::Options how)
      : pairs(batch),
        options(std::move(how)),
        report{.name = printable(file)},
        decoder(options.file.encoding, report),
        input{"", report.name, options.file} {
    if (!is_one_of(input.given.format, {"", "table", "json", "xml", "yaml"}))
      throw Error(report.name +
                  " is a pair file, which can only be read as table, json, xml or yaml.");
  }

  void feed(std::string_view bytes, bool last) {
    decoder.feed(bytes, last, [&](std::string_view text) { take(text, false); });
    if (last) take("", true);
    for (const Message& note : std::exchange(report.messages, {})) tell(note, false);
  }

  void take(std::string_view text, bool last) {
    // A quoted cell that is still open ends at a quotation mark, if at all.
    const bool may_end_row = is_quote_open ? has(text, '"') : has(text, '\n') || has(text, '\r');
    hold(text);
    if (held.size() > kMaxListBytes) throw too_large(report.name);
    if (!last && (is_document(format) || (!may_end_row && held.size() <= kMaxLineBytes))) return;
    if (line == 0 && held.starts_with(kByteOrderMark)) held.erase(0, kByteOrderMark.size());
    const std::size_t whole = last ? held.size() : held.rfind('\n') + 1;
    const std::size_t overlong = find_long_line(held);
    if (format == ListFormat::plain &&
        !tell_format(overlong == kNowhere ? whole : held.size(), last))
      return;
    if (is_document(format)) {
      if (last) read_records();
    } else {
      last |= overlong != kNowhere;
      std::string_view lines = std::string_view(held).substr(0, std::min(whole, overlong));
      if (!past_top) lines = read_top(lines, last);
      if (past_top) lines = read_rows(lines, last);
      is_quote_open = past_top && !lines.empty() && !has(held.substr(whole), '"');
      held.erase(0, std::min(whole, overlong) - lines.size());
      if (overlong != kNowhere) throw line_too_long(place(report.name, line + 1));
    }
    if (options.on_pairs) options.on_pairs();
  }

  // Every line break becomes LF, so that a line that ends at CR need not wait for what follows.
  void hold(std::string_view text) {
    if (!after_return && !has(text, '\r')) return void(held += text);
    for (const char c : text) {
      if (!std::exchange(after_return, c == '\r') || c != '\n') held += c == '\r' ? '\n' : c;
    }
  }

  // Only the first row can be waited for, so of plain text's syntax only JSON is told.
  bool tell_format(std::size_t whole, bool last) {
    input.text = first_row(std::string_view(held).substr(0, whole));
    if (input.text.empty() && !last && whole <= kPieceBytes) return false;
    format = format_of(input);
    if (!is_document(format) || format == ListFormat::code) format = ListFormat::table;
    return true;
  }

  void tell(const Message& message, bool bad_row) const {
    if (options.on_message) return options.on_message(message, bad_row);
    if (bad_row) throw Error(message);
  }

  // Returns the text after the title and the header, or all that is still in doubt.
  std::string_view read_top(std::string_view text, bool last) {
    for (RowCursor cursor(text); input.given.skip > 0 && cursor.next(); text = cursor.rest) {
      input.given.skip = input.given.skip.value_or(1) - 1;
      ++line;
    }
    input.text = text;
    input.lines_above = line;
    const std::optional<Top> top = find_top(input, pair_role(input.given), !last);
    if (!top) return text;
    for (const Message& note : top->notes) tell(note, false);
    past_top = true;
    separator = top->separator;
    columns = PairColumns(top->header, input);
    // Files that were joined repeat their header, but `first last` may come again as a pair.
    if (top->notes.empty() || top->notes.back().code != "guessed-header") header = top->header_row;
    line += line_at(text, top->size) - 1;
    return text.substr(top->size);
  }

  void read_records() {
    input.text = held;
    input.require_text(held);
    const auto take_table = [&](CellTable table, const std::string&) {
      const auto for_each_row = [&](const TakeRow& take) {
        table.for_each_row(table.header, take);
      };
      for_each_row([](const Cells&, std::string_view) {});  // This gathers the fields' names.
      columns = PairColumns(table.header, input);
      std::size_t counted_to = 0;
      line = 1;
      for_each_row([&](const Cells& row, std::string_view text) {
        const std::size_t from = std::exchange(counted_to, input.offset_of(text));
        line += line_at(input.text.substr(from), counted_to - from) - 1;
        try {
          take_row(row, joined(row, ","), {}, line, pairs);
        } catch (const Error& error) {
          tell(place(report.name, line, error.message().code) + ": " + error.message(), true);
        }
      });
    };
    const auto is_record = [](const Cells& keys) { return !ends_named(keys).empty(); };
    find_tables_in_document(format, input,
                            {.takes_all = true, .is_record = is_record, .take_table = take_table});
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
    Access::add_on_threads(pairs, slices.size(), options.control, [&](std::size_t i, Pairs& batch) {
      slices[i] = read_slice(slices[i].text, batch, last);
    });
    for (const Slice& slice : slices) {
      for (const auto& [offset, fault] : slice.faults)
        tell(place(report.name, line + offset, fault.code) + ": " + fault, true);
      line += slice.lines;
    }
    return slices.back().text;
  }

  [[nodiscard]] Slice read_slice(std::string_view text, Pairs& batch, bool last) const {
    const bool in_order = columns.ends.empty() || columns.ends == std::vector<std::size_t>{0, 1};
    const std::string_view between = separator.empty() ? " \t,;|" : std::string_view(separator);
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
    // `#1,cold,warm` is a numbered row, and `#cold,warm` a comment.
    const bool may_have_hash =
        row.size() > 1 && (is_digit(row[1]) || (!columns.ends.empty() && columns.ends[0] > 0));
    if (row == header || is_blank(row) || is_comment(row, may_have_hash ? kSeparators : "")) return;
    if (const std::size_t bad = find_non_text(row); bad != kNowhere)
      throw Error(not_text(row, bad));
    if (columns.ends.empty() && row.starts_with('#')) row.remove_prefix(1);
    const Remarks remarks{take_steps(row),
                          ladders != nullptr && header.empty() ? take_title(row) : ""};
    take_row(cut_pair(row, separator), row, remarks, number, batch);
  }

  void take_row(Cells cells, std::string_view row, Remarks remarks, std::uint64_t number,
                Pairs& batch) const {
    auto [steps, title] = remarks;
    const std::string titled =
        columns.title < cells.size() ? std::exchange(cells[columns.title], "") : "";
    Ladder words = ladders != nullptr ? columns.ladder_in(cells, row) : Ladder();
    if (words.size() < 2) words = columns.pair_in(cells, row, ladders != nullptr);
    if (ladders == nullptr) return batch.add(words[0], words[1]);
    for (std::string& word : words) word = normalize(word, pairs.folding());
    LadderRow ladder{std::move(words), place(report.name, number) + ": "};
    ladder.title = printable(titled.empty() ? title : titled);
    if (columns.steps < cells.size()) steps = cells[columns.steps];
    if (!steps.empty()) {
      const double stated = parse_number(steps, '.').value_or(0);
      if (stated < 1 || stated > kMostSteps || stated != std::floor(stated))
        throw Error(in_quotes(steps) + " is not a number of steps from 1 to 1,000.");
      ladder.steps = static_cast<int>(stated);
    }
    ladders->push_back(std::move(ladder));
  }

  Pairs& pairs;
  std::vector<LadderRow>* ladders = nullptr;  // If set, takes every row in place of `pairs`.
  PairReader::Options options;
  ReadReport report;
  Decoder decoder;
  Input input;
  ListFormat format = ListFormat::plain;  // Until it is known.
  std::string separator;
  std::string header;
  PairColumns columns;
  std::string held;        // This text cannot be read yet.
  std::uint64_t line = 0;  // The lines above it.
  bool past_top = false;
  bool is_quote_open = false;
  bool after_return = false;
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
  std::string bytes = joined(data.words, "\n");
  stream.feed(
      bytes.empty() ? data.content.read(0, data.content.size(), bytes) : std::string_view(bytes),
      true);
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
