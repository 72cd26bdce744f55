#include "base/system/windows/win32.hpp"

namespace wordladder::os {
namespace {

// One call moves at most this much, since a size has 32 bits.
DWORD portion(std::size_t size) { return static_cast<DWORD>(std::min<std::size_t>(size, 1 << 30)); }

File standard_stream(DWORD which, const char* name) {
  return {reinterpret_cast<std::intptr_t>(::GetStdHandle(which)), name};
}

std::uint64_t from_halves(DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; }

// A console gives UTF-16, whatever its code page. Ctrl-Z at the start of a line ends the input.
std::size_t read_console(const File& file, std::span<char> room) {
  constexpr wchar_t kCtrlZ = 0x1A;
  std::wstring typed(std::min<std::size_t>(room.size() / 3, 4096), L'\0');
  DWORD size = 0;
  DWORD more = 0;
  // Ctrl-C ends a read with no text. That must not pass for the end of the input.
  while (size == 0) {
    if (!::ReadConsoleW(handle_of(file), typed.data(), portion(typed.size() - 1), &size, nullptr) &&
        ::GetLastError() != ERROR_OPERATION_ABORTED)
      throw failure("read", file.name);
  }
  if (IS_HIGH_SURROGATE(typed[size - 1]))
    ::ReadConsoleW(handle_of(file), &typed[size], 1, &more, nullptr);
  typed.resize(size + more);
  return typed[0] == kCtrlZ ? 0 : narrowed(typed).copy(room.data(), room.size());
}

std::size_t read_bytes(const File& file, std::span<char> room, OVERLAPPED* place) {
  DWORD size = 0;
  while (::ReadFile(handle_of(file), room.data(), portion(room.size()), &size, place)) {
    // A program may write nothing into a pipe, and then go on.
    if (size > 0 || !waiting_in(file)) return size;
  }
  const DWORD error = ::GetLastError();
  if (error == ERROR_BROKEN_PIPE || error == ERROR_HANDLE_EOF) return 0;
  throw failure("read", file.name, error);
}

void write_console(const File& file, std::string_view text) {
  const std::wstring wide = widened(text);
  DWORD written = 0;
  for (std::size_t done = 0; done < wide.size(); done += written) {
    if (!::WriteConsoleW(handle_of(file), &wide[done], portion(wide.size() - done), &written,
                         nullptr))
      throw failure("write", file.name);
  }
}

}  // namespace

File standard_output() { return standard_stream(STD_OUTPUT_HANDLE, "standard output"); }
File standard_error() { return standard_stream(STD_ERROR_HANDLE, "standard error"); }

File open_to_read(const std::string& path, const std::string& name) {
  if (path == "-") return standard_stream(STD_INPUT_HANDLE, "standard input");
  HANDLE handle = open_path(path, GENERIC_READ);
  if (handle != INVALID_HANDLE_VALUE) return owning(handle, name);
  throw failure_to_open("read", path, name);
}

std::optional<File> open_to_write(const std::string& path, IfExists if_exists) {
  HANDLE handle =
      open_path(path, GENERIC_WRITE, if_exists == IfExists::keep ? CREATE_NEW : CREATE_ALWAYS);
  if (handle != INVALID_HANDLE_VALUE) return owning(handle, path);
  if (::GetLastError() == ERROR_FILE_EXISTS) return std::nullopt;
  throw failure("write", path);
}

FileFacts facts_of(const File& file) {
  if (::GetFileType(handle_of(file)) != FILE_TYPE_DISK) return {};
  BY_HANDLE_FILE_INFORMATION about{};
  if (!::GetFileInformationByHandle(handle_of(file), &about)) throw failure("read", file.name);
  const FILETIME written = about.ftLastWriteTime;
  return {(about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0,
          from_halves(about.nFileSizeHigh, about.nFileSizeLow),
          static_cast<std::int64_t>(from_halves(written.dwHighDateTime, written.dwLowDateTime)),
          {about.dwVolumeSerialNumber, from_halves(about.nFileIndexHigh, about.nFileIndexLow)}};
}

std::optional<FileFacts> facts_of(const std::string& path) {
  if (path == "-") return facts_of(open_to_read(path, path));
  HANDLE handle = open_path(path, 0);
  if (handle == INVALID_HANDLE_VALUE) return std::nullopt;
  return facts_of(owning(handle, path));
}

bool is_at_start(const File& file) {
  LARGE_INTEGER place{};
  return ::SetFilePointerEx(handle_of(file), {}, &place, FILE_CURRENT) && place.QuadPart == 0;
}

bool is_terminal(const File& file) {
  DWORD mode = 0;
  return ::GetFileType(handle_of(file)) == FILE_TYPE_CHAR &&
         ::GetConsoleMode(handle_of(file), &mode);
}

std::size_t read_some(const File& file, std::span<char> room) {
  return is_terminal(file) ? read_console(file, room) : read_bytes(file, room, nullptr);
}

std::size_t read_some_at(const File& file, std::uint64_t offset, std::span<char> room) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32);
  return read_bytes(file, room, &place);
}

bool is_ready_within(const File& file, int milliseconds) {
  if (::GetFileType(handle_of(file)) != FILE_TYPE_PIPE) return !is_terminal(file);
  // A pipe cannot be waited for, only looked into.
  for (const ULONGLONG end = ::GetTickCount64() + milliseconds;; ::Sleep(1)) {
    const std::optional<std::size_t> waiting = waiting_in(file);
    if (waiting ? *waiting > 0 : ::GetLastError() == ERROR_BROKEN_PIPE) return true;
    if (::GetTickCount64() >= end) return false;
  }
}

bool write_all(const File& file, std::string_view bytes) {
  if (is_terminal(file)) return write_console(file, bytes), true;
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    if (::WriteFile(handle_of(file), bytes.data(), portion(bytes.size()), &written, nullptr))
      continue;
    const DWORD error = ::GetLastError();
    if (error == ERROR_NO_DATA || error == ERROR_BROKEN_PIPE || error == ERROR_PIPE_NOT_CONNECTED)
      return false;
    throw failure("write", file.name, error);
  }
  return true;
}

std::shared_ptr<const char> map_to_memory(const File& file, std::size_t size, const std::string&) {
  HANDLE mapping = ::CreateFileMappingW(handle_of(file), nullptr, PAGE_READONLY, 0, 0, nullptr);
  if (mapping == nullptr) return nullptr;
  const void* const start = ::MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, size);
  ::CloseHandle(mapping);
  if (start == nullptr) return nullptr;
  return {static_cast<const char*>(start), ::UnmapViewOfFile};
}

bool guard_mappings(void (*)(std::string_view)) { return false; }

}  // namespace wordladder::os
