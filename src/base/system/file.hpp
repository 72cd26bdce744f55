// Open files and streams.
//
// This folder has all that differs between operating systems. Each header here is implemented once
// in posix/ and once in windows/. Every path and every text is UTF-8, and no line ending is
// changed.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace wordladder::os {

// Copies share the handle, and the last one closes it, unless it is a standard stream's.
struct File {
  std::intptr_t handle = -1;
  std::string name;  // What a `FileError` calls it.
  std::shared_ptr<const void> closer;
};

File standard_output();
File standard_error();

// "-" is standard input.
File open_to_read(const std::string& path, const std::string& name);

// Gives nothing if it kept a file that was there.
enum class IfExists { replace, keep };
std::optional<File> open_to_write(const std::string& path, IfExists if_exists);

struct FileFacts {
  bool is_regular = false;
  std::uint64_t size = 0;
  std::int64_t last_written = 0;            // In the system's own units.
  std::array<std::uint64_t, 2> identity{};  // Two names of one regular file have the same.
};

FileFacts facts_of(const File& file);

// "-" is standard input. Gives nothing if there is no such file.
std::optional<FileFacts> facts_of(const std::string& path);

bool is_at_start(const File& file);
bool is_terminal(const File& file);

// Waits for some bytes, and returns how many came. That is 0 only at the end. The `room` must have
// at least 16 bytes.
std::size_t read_some(const File& file, std::span<char> room);

// Threads may share a regular file in this way.
std::size_t read_some_at(const File& file, std::uint64_t offset, std::span<char> room);

// Whether `read_some` would return without waiting, now or within so long.
bool is_ready_within(const File& file, int milliseconds);

// Returns false if the file is a pipe whose reader has gone.
bool write_all(const File& file, std::string_view bytes);

// Gives null if the file cannot be mapped. `if_shortened` is the error for `guard_mappings`.
std::shared_ptr<const char> map_to_memory(const File& file, std::size_t size,
                                          const std::string& if_shortened);

// Where a mapped file is shortened and then read, `fail` is called from a signal handler, and must
// end the process. Returns false on a system where mapping a file would stop others from saving it.
bool guard_mappings(void (*fail)(std::string_view error));

}  // namespace wordladder::os
