// A decoded list, as the reader of each format sees it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "read/limits.hpp"
#include "text/ascii.hpp"
#include "wordladder/source.hpp"

namespace wordladder::detail {

struct Input {
  std::string_view text;
  const std::string& name;
  const ReadOptions& options;
  // Among several lists, an option that does not fit this one was meant for another.
  bool one_of_several = false;

  [[nodiscard]] bool named(std::string_view extension) const {
    const std::string lower = lowered(name);
    return lower.ends_with(extension) || lower.ends_with(std::string(extension) + ".gz");
  }
  [[nodiscard]] bool named_as_table() const { return named(".csv") || named(".tsv"); }
};

// Walks the lines of a text. LF, CRLF and CR each end one.
class LineCursor {
 public:
  LineCursor(std::string_view text, const std::string& name, std::uint64_t first_number = 1)
      : rest_(text), name_(&name), number_(first_number - 1) {}

  bool next(std::string_view& line) {
    if (rest_.empty()) return false;
    std::size_t size = 0;
    while (size < rest_.size() && !is_line_break(rest_[size])) {
      if (++size > kMaxLineBytes) throw line_too_long(*name_, number_ + 1);
    }
    line = rest_.substr(0, size);
    rest_.remove_prefix(size);
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
    ++number_;
    return true;
  }

  // Of the line that `next` last gave.
  [[nodiscard]] std::uint64_t number() const { return number_; }
  [[nodiscard]] std::string_view rest() const { return rest_; }
  [[nodiscard]] const std::string& name() const { return *name_; }

 private:
  std::string_view rest_;
  const std::string* name_;
  std::uint64_t number_;
};

}  // namespace wordladder::detail
