#include "base/system/windows/win32.hpp"

#include <random>

namespace wordladder::os {

std::wstring widened(std::string_view text) {
  const auto size = static_cast<int>(text.size());
  std::wstring wide(text.size(), L'\0');
  wide.resize(::MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

std::string narrowed(std::wstring_view text) {
  const auto size = static_cast<int>(text.size());
  std::string narrow(3 * text.size(), '\0');
  narrow.resize(::WideCharToMultiByte(CP_UTF8, 0, text.data(), size, narrow.data(), 3 * size,
                                      nullptr, nullptr));
  return narrow;
}

FileError failure(std::string_view verb, const std::string& name, DWORD error) {
  const int code = std::system_category().default_error_condition(static_cast<int>(error)).value();
  std::array<wchar_t, 512> words{};
  const DWORD size = ::FormatMessageW(
      FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
      nullptr, error, 0, words.data(), words.size(), nullptr);
  // The commonest cause reads alike on every system.
  if (code == ENOENT || size == 0) return detail::cannot(verb, name, code);
  const std::string cause(detail::trim(narrowed({words.data(), size})));
  return {"cannot " + std::string(verb) + " " + name + ": " + cause, code};
}

FileError failure_to_open(std::string_view verb, const std::string& path, const std::string& name,
                          DWORD error) {
  // Of a folder, the system would only say that access is denied.
  const DWORD kind = ::GetFileAttributesW(widened(path).c_str());
  const bool is_folder = kind != INVALID_FILE_ATTRIBUTES && (kind & FILE_ATTRIBUTE_DIRECTORY) != 0;
  return is_folder ? detail::cannot(verb, name, EISDIR) : failure(verb, name, error);
}

HANDLE open_path(const std::string& path, DWORD access, DWORD disposition) {
  // Others may then use, save or remove a file that we have open, as they may on other systems.
  constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  const std::wstring wide = widened(path);
  return ::CreateFileW(wide.c_str(), access, kShareAll, nullptr, disposition,
                       access == 0 ? FILE_FLAG_BACKUP_SEMANTICS : FILE_ATTRIBUTE_NORMAL, nullptr);
}

std::optional<std::size_t> waiting_in(const File& pipe) {
  DWORD size = 0;
  if (!::PeekNamedPipe(handle_of(pipe), nullptr, 0, nullptr, &size, nullptr)) return std::nullopt;
  return size;
}

std::string with_random_ending(const std::string& start) {
  return start + std::to_string(std::random_device()());
}

}  // namespace wordladder::os
