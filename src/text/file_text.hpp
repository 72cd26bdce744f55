// A file's text, as UTF-8 that has not yet been checked.
//
// Only a file that is compressed, or in another encoding, has to be held in memory.
#pragma once

#include "base/work_meter.hpp"
#include "text/decoder.hpp"
#include "text/file.hpp"

namespace wordladder::detail {

// The whole lines among the first 64 KiB, or 2 MiB if the first is very long. A file's syntax,
// title and header are told from these.
std::string_view top_of(std::string_view text);

// Where the first line past the limit starts, or `kNowhere`.
std::size_t find_long_line(std::string_view text);

class FileText {
 public:
  FileText(Content content, const std::string& encoding, ReadReport& report, WorkMeter& meter);
  FileText(const FileText&) = delete;
  FileText& operator=(const FileText&) = delete;

  [[nodiscard]] std::size_t size() const { return text_.size() - start_; }

  // These two last as long as this object.
  [[nodiscard]] std::string_view top() const { return top_; }
  std::string_view whole();

  // Passes on the text from `offset`, in pieces that end where a line does. A line past the limit
  // is cut, for `take` to refuse.
  void for_each_piece(std::size_t offset, const TakeText& take) const;

 private:
  Content text_;
  std::size_t start_ = 0;  // The byte-order mark ends here.
  std::string head_;
  std::string_view top_;
};

}  // namespace wordladder::detail
