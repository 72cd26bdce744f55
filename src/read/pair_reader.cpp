// Reads pair files. Unlike a word list, the file cannot be sampled first: a program that sends one
// line must get its answer. So a title or header is told from the lines that have already come.
#include <algorithm>
#include <utility>

#include "parallel.hpp"
#include "read/cells.hpp"
#include "read/foreign.hpp"
#include "read/input.hpp"
#include "read/pair_rows.hpp"
#include "read/text_stream.hpp"
#include "text/spelling.hpp"
#include "text/utf8.hpp"
#include "wordladder/pairs.hpp"

namespace wordladder {

using detail::Cells;

struct PairReader::Impl {
  // One thread's share of the lines.
  struct Slice {
    std::string_view text;
    std::uint64_t lines = 0;
    std::vector<std::pair<std::uint64_t, Message>> faults;  // By line within the slice.
    bool western = false;
  };

  Impl(std::string_view file, Pairs& batch, Options how)
      : name(printable(file)),
        pairs(batch),
        options(std::move(how)),
        stream(name, [this](std::string_view text) { read(text); }) {}

  void read(std::string_view text) {
    if (line == 0) {
      if (text.starts_with(detail::kByteOrderMark)) text.remove_prefix(3);
      detail::refuse_markup(text, name);
    }
    if (!past_top) text = skip_top(text);
    constexpr std::size_t kWorthAThread = 1 << 18;
    std::vector<Slice> slices(text.size() < 2 * kWorthAThread
                                  ? 1
                                  : std::min<std::size_t>(detail::thread_count(options.control),
                                                          text.size() / kWorthAThread));
    for (std::size_t i = 0; i < slices.size(); ++i) {
      const std::size_t end = text.find('\n', text.size() / (slices.size() - i));
      slices[i].text = text.substr(0, end == std::string_view::npos ? end : end + 1);
      text.remove_prefix(slices[i].text.size());
    }
    std::vector<Pairs> later(slices.size() - 1, Pairs(pairs.folding()));
    detail::parallel_for(slices.size(), options.control, "reading pairs",
                         [&](std::size_t i, const detail::Worker&) {
                           // On its own stack, so that threads share no cache line.
                           Slice slice = std::move(slices[i]);
                           read_slice(slice, i == 0 ? pairs : later[i - 1]);
                           slices[i] = std::move(slice);
                         });
    for (const Pairs& more : later) pairs.append(more);
    for (const Slice& slice : slices) report(slice);
    if (options.on_pairs) options.on_pairs();
  }

  void report(const Slice& slice) {
    if (slice.western && !std::exchange(noted_western, true) && options.on_note) {
      options.on_note(name + " is not UTF-8, so it was read as Windows-1252 (Latin-1).");
    }
    for (const auto& [offset, fault] : slice.faults) {
      Message message = detail::place(name, line + offset, fault.code) + ": ";
      message.parts.insert(message.parts.end(), fault.parts.begin(), fault.parts.end());
      if (!options.on_bad_row) throw Error(message);
      options.on_bad_row(message.text());
    }
    line += slice.lines;
  }

  // Returns the text after any title and header.
  std::string_view skip_top(std::string_view text) {
    constexpr int kLookAhead = 8;
    detail::LineCursor cursor(text, name, line + 1);
    bool in_title = true;
    int seen = 0;
    for (std::string_view row; seen < kLookAhead && cursor.next(row);) {
      const bool blank = detail::is_empty_row(row) || detail::is_comment(row);
      const Cells cells = blank ? Cells() : detail::cells_of_pair(row);
      const auto named = options.header == false ? std::nullopt : detail::header_columns(cells);
      const bool title = blank || detail::is_pair_title(row, cells);
      const bool header = !title && (named ? in_title || only_titles_above(text, row)
                                           : in_title && options.header == true);
      seen += blank ? 0 : 1;
      in_title &= title;
      if (!in_title && !header) continue;
      text = cursor.rest();
      line = cursor.number();
      if (!header) continue;
      columns = named;
      if (!options.header && options.on_note && detail::same_length(cells)) {
        const Message note = detail::place(name, line, "guessed-header") + ": " + in_quotes(row) +
                             " was taken for a header. If it is a pair, use " +
                             Setting{"header", "", Setting::Kind::off} + ".";
        options.on_note(note.text());
      }
      break;
    }
    past_top = !in_title;
    return text;
  }

  // A title of two words looks like a pair, until a header turns up below it.
  static bool only_titles_above(std::string_view text, std::string_view row) {
    const auto above = text.substr(0, static_cast<std::size_t>(row.data() - text.data()));
    const auto rows = detail::pieces(above, "\r\n");
    return std::none_of(rows.begin(), rows.end(), [&](std::string_view other) {
      other = other.substr(0, other.find_last_not_of("\t,; ") + 1);
      if (detail::has_any(row, "\t,;") && !detail::has_any(other, "\t,;")) return false;
      const Cells cells = detail::cells_of_pair(other);
      return cells.size() == 2 && detail::same_length(cells);
    });
  }

  void read_slice(Slice& slice, Pairs& batch) const {
    const bool plain_order = !columns || (columns->from == 0 && columns->to == 1);
    const auto word_end = [](const char* at, const char* end) {
      while (at < end && static_cast<unsigned char>(*at) >= '0' && *at != ';' && *at != '|') ++at;
      return at;
    };
    const char* end = slice.text.data() + slice.text.size();
    for (const char* at = slice.text.data(); at < end;) {
      ++slice.lines;
      const char* gap = word_end(at, end);
      const char* stop = gap < end && (*gap == ' ' || *gap == '\t' || *gap == ',' || *gap == ';')
                             ? word_end(gap + 1, end)
                             : gap;
      const bool plain = plain_order && gap > at && stop > gap + 1 &&
                         (stop == end || detail::is_line_break(*stop));
      while (stop < end && !detail::is_line_break(*stop)) ++stop;
      const std::string_view row(at, static_cast<std::size_t>(stop - at));
      const auto split = static_cast<std::size_t>(gap - at);
      try {
        if (plain && (all_ascii(row) || detail::is_utf8(row))) {
          batch.add(row.substr(0, split), row.substr(split + 1));
        } else {
          read_row(row, slice, batch);
        }
      } catch (const Error& error) {
        slice.faults.emplace_back(slice.lines, error.message());
      }
      if (stop == end) break;
      at = stop + (stop + 1 < end && stop[0] == '\r' && stop[1] == '\n' ? 2 : 1);
    }
  }

  static bool all_ascii(std::string_view row) {
    char bits = 0;
    for (const char c : row) bits = static_cast<char>(bits | c);
    return detail::is_ascii(bits);
  }

  void read_row(std::string_view row, Slice& slice, Pairs& batch) const {
    if (row.size() > detail::kMaxLineBytes) throw Error("the line is past the limit of 1 MiB.");
    if (detail::is_empty_row(row) || detail::is_comment(row)) return;
    std::string decoded;
    if (!detail::is_utf8(row)) {
      try {
        if (options.encoding.empty()) detail::require_western(row, name);
        row = decoded = detail::to_utf8(
            row, options.encoding.empty() ? detail::kWestern : options.encoding, name);
      } catch (const Error&) {
        throw Error(Message{"unknown-encoding"} + in_quotes(row) +
                    " is not valid UTF-8. Name its encoding with " + Setting{"encoding"} + ".");
      }
      slice.western = options.encoding.empty();
    }
    Cells cells = detail::cells_of_pair(row);
    if (cells.empty() && detail::has(row, '"')) throw Error("a quotation mark is never closed.");
    if (columns && cells.size() > std::max(columns->from, columns->to)) {
      return batch.add(cells[columns->from], cells[columns->to]);
    }
    std::erase(cells, "");
    // Row numbers, or the answers of an earlier run, may stand beside the words.
    const auto numbers = std::count_if(cells.begin(), cells.end(), detail::is_number);
    if (cells.size() == static_cast<std::size_t>(numbers) + 2)
      std::erase_if(cells, detail::is_number);
    if (cells.size() != 2) {
      throw Error("a row needs two words, but " + in_quotes(row) + " has " +
                  std::to_string(cells.size()) + ".");
    }
    batch.add(cells[0], cells[1]);
  }

  std::string name;
  Pairs& pairs;
  Options options;
  detail::TextStream stream;
  std::uint64_t line = 0;  // Lines read so far.
  std::optional<detail::PairColumns> columns;
  bool past_top = false;
  bool noted_western = false;
};

PairReader::PairReader(std::string_view name, Pairs& pairs, Options options)
    : impl_(std::make_unique<Impl>(name, pairs, std::move(options))) {}
PairReader::PairReader(PairReader&&) noexcept = default;
PairReader& PairReader::operator=(PairReader&&) noexcept = default;
PairReader::~PairReader() = default;

void PairReader::feed(std::string_view bytes) {
  impl_->stream.feed(bytes);
  if (impl_->stream.overlong()) throw detail::line_too_long(impl_->name, impl_->line + 1);
}

void PairReader::finish() { impl_->stream.finish(); }

}  // namespace wordladder
