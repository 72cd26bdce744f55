#include "base/system/host.hpp"

#include <cstdio>

#include "base/system/windows/win32.hpp"

namespace wordladder::os {
namespace {

constexpr DWORD kLongestText = 32'768;  // The system's limit, for a path and for a variable.

}  // namespace

std::string environment_variable(const char* name) {
  std::wstring value(kLongestText, L'\0');
  value.resize(::GetEnvironmentVariableW(widened(name).c_str(), value.data(), kLongestText));
  return narrowed(value);
}

std::string own_folder() {
  HMODULE own = nullptr;
  ::GetModuleHandleExW(
      GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
      reinterpret_cast<const wchar_t*>(&kLongestText), &own);
  std::wstring path(kLongestText, L'\0');
  path.resize(::GetModuleFileNameW(own, path.data(), kLongestText));
  return narrowed(path.substr(0, path.find_last_of(L"\\/")));
}

std::vector<std::string> shared_data_folders() { return {}; }

void move_to_another_core(std::thread&) {}

// libharu is compiled to call this in place of `fopen`. The font is in a folder beside the program.
extern "C" std::FILE* open_font(const char* path, const char* mode) {
  return ::_wfopen(widened(own_folder() + "/" + path).c_str(), widened(mode).c_str());
}

}  // namespace wordladder::os
