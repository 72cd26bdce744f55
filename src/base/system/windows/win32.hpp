// What the files of this folder share.
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "base/strings.hpp"
#include "base/system/file.hpp"

namespace wordladder::os {

// Between UTF-8 and the system's UTF-16. What is not valid becomes U+FFFD.
std::wstring widened(std::string_view text);
std::string narrowed(std::wstring_view text);

// "cannot write marks.csv: Sharing violation." The cause is in the system's own words.
FileError failure(std::string_view verb, const std::string& name, DWORD error = ::GetLastError());

// The same, after `open_path` has failed.
FileError failure_to_open(std::string_view verb, const std::string& path, const std::string& name,
                          DWORD error = ::GetLastError());

// Gives a handle, or INVALID_HANDLE_VALUE. A folder can be opened only with no `access`.
HANDLE open_path(const std::string& path, DWORD access, DWORD disposition = OPEN_EXISTING);

// The bytes that wait in a pipe. Gives nothing at its end, or for a file of another kind.
std::optional<std::size_t> waiting_in(const File& pipe);

// Makes a name that is unlikely to be taken.
std::string with_random_ending(const std::string& start);

inline HANDLE handle_of(const File& file) { return reinterpret_cast<HANDLE>(file.handle); }

inline File owning(HANDLE handle, const std::string& name) {
  return {reinterpret_cast<std::intptr_t>(handle), name, {handle, ::CloseHandle}};
}

}  // namespace wordladder::os
