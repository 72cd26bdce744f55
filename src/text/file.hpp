// A file's bytes.
//
// A large file stays on the disk, and is read a piece at a time into one small buffer. Mapping it
// saves a fifth of a query's time, but SIGBUS strikes if the file is then shortened. A library may
// not handle signals, so only a program that does can have its files mapped.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "wordladder/error.hpp"

namespace wordladder::detail {

inline constexpr std::uint64_t kMaxListBytes = std::uint64_t{1} << 31;
inline constexpr std::size_t kMaxLineBytes = std::size_t{1} << 20;
inline constexpr std::size_t kPieceBytes = std::size_t{1} << 16;

inline Error too_large(const std::string& name) {
  return Error(name + " is past the limit of 2 GiB for a list, after decompression.");
}
inline Error line_too_long(const Message& where) {
  return Error(where + ": the line is past the limit of 1 MiB.");
}
inline Error changed_meanwhile(const std::string& name) {
  return Error(name + " was shortened or changed while it was being read. Try again.");
}

// Bytes in memory, and whatever keeps them alive.
struct Bytes {
  std::string_view view;
  std::shared_ptr<const void> owner;

  static Bytes owning(std::string content) {
    auto owner = std::make_shared<const std::string>(std::move(content));
    return {*owner, owner};
  }
};

class Content {
 public:
  Content() = default;
  explicit Content(std::string bytes) : bytes_(Bytes::owning(std::move(bytes))) {}

  // "-" is standard input.
  static Content of_file(const std::string& path, const std::string& name);

  [[nodiscard]] std::size_t size() const;

  // Up to `most` bytes, which may lie in `buffer`. Throws if the file is no longer as it was
  // opened.
  std::string_view read(std::size_t offset, std::size_t most, std::string& buffer) const;

  // The same bytes, which no longer depend on the file.
  [[nodiscard]] Content in_memory() const;

 private:
  struct OpenFile;

  Bytes bytes_;
  std::shared_ptr<const OpenFile> file_;
};

// For the files that are installed with the program, of which a query touches only a few pages.
Bytes map_file(const std::string& path);

// From now on, every large file is mapped, if that suits the system. `on_shortened` is called from
// a signal handler with the error's text, and must end the process. Only one thread may then open
// files.
void map_large_files(void (*on_shortened)(std::string_view error));

}  // namespace wordladder::detail
