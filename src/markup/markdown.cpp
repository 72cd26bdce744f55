// Keeps the first line of each list item, and the cells of each table. The rest is prose.
#include <md4c.h>

#include <functional>

#include "markup/translation.hpp"

namespace wordladder::detail {
namespace {

class MarkdownLines {
 public:
  explicit MarkdownLines(std::string_view text) : text_(text) {}

  // A negative result stops the parser.
  int enter(MD_BLOCKTYPE type) {
    // The parser fills out short rows, so a wide table could be far larger than its text.
    constexpr int kMostColumns = 256;
    if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
      if (cells_++ > 0) (is_open_ ? lines : waiting_) += '\t';
      return cells_ > kMostColumns ? -1 : 0;
    }
    if (type == MD_BLOCK_P && kind_ == kItem && !is_open_) return 0;
    in_head_ = type == MD_BLOCK_THEAD || (in_head_ && type == MD_BLOCK_TR);
    start(type == MD_BLOCK_LI   ? kItem
          : type == MD_BLOCK_TR ? (in_head_ ? kHeaderRow : kTableRow)
          : type == MD_BLOCK_H  ? '\0'
                                : kProse);
    return 0;
  }

  void add(MD_TEXTTYPE type, std::string_view part) {
    const bool is_break = type == MD_TEXT_BR || type == MD_TEXT_SOFTBR || part == "\n";
    if (is_break) return start(kind_ == '\0' ? '\0' : kProse);
    if (type == MD_TEXT_HTML && kind_ != kProse) part = part.starts_with("<br") ? " " : "";
    if (part == "&nbsp;") part = " ";
    // Some of the parser's text is its own, and says nothing of the line.
    const bool is_in_text = std::less_equal()(text_.data() + read_, part.data()) &&
                            std::less()(part.data(), text_.data() + text_.size());
    if (kind_ == '\0' || (!is_open_ && !is_in_text)) return;
    if (!is_open_) open(part.data() - text_.data());
    for (const char c : part) lines += c == '\t' || c == '\n' || c == '\r' ? ' ' : c;
  }

  std::string lines;
  std::size_t line = 1;

 private:
  void start(char kind) {
    kind_ = kind;
    is_open_ = false;
    cells_ = 0;
    waiting_.clear();
  }

  void open(std::size_t offset) {
    for (; read_ < offset; ++read_) {
      if (text_[read_] != '\n' && (text_[read_] != '\r' || text_[read_ + 1] == '\n')) continue;
      ++line;
      line_start_ = read_ + 1;
    }
    lines += keeper_.breaks_to(line);
    if (lines.empty() || lines.back() == '\n') lines += kind_;
    // As in any other table, a bar at the start of a row has an empty cell before it.
    const bool is_row = kind_ == kHeaderRow || kind_ == kTableRow;
    if (is_row && text_[text_.find_first_not_of(" \t>", line_start_)] == '|') lines += '\t';
    lines += waiting_;
    is_open_ = true;
  }

  std::string_view text_;
  std::size_t read_ = 0;
  std::size_t line_start_ = 0;
  LineKeeper keeper_;
  char kind_ = kProse;  // A heading has none.
  bool is_open_ = false;
  bool in_head_ = false;
  int cells_ = 0;
  std::string waiting_;  // The empty cells that a row starts with.
};

}  // namespace

std::string markdown_as_lines(std::string_view text) {
  static const auto parse = WORDLADDER_FROM("md4c", "0", md_parse);
  if (parse == nullptr) return not_installed("Markdown", "libmd4c0");
  const auto pass = [](auto, void*, void*) { return 0; };
  const MD_PARSER parser{
      .flags = MD_FLAG_TABLES | MD_FLAG_TASKLISTS,
      .enter_block = [](MD_BLOCKTYPE type, void*,
                        void* own) { return static_cast<MarkdownLines*>(own)->enter(type); },
      .leave_block = pass,
      .enter_span = pass,
      .leave_span = pass,
      .text =
          [](MD_TEXTTYPE type, const char* part, MD_SIZE size, void* own) {
            return static_cast<MarkdownLines*>(own)->add(type, {part, size}), 0;
          }};
  MarkdownLines own(text);
  if (parse(text.data(), static_cast<MD_SIZE>(text.size()), &parser, &own) != 0)
    return fault_at(own.line, "the table is past the limit of 256 columns.");
  return std::move(own.lines);
}

}  // namespace wordladder::detail
