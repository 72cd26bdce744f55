#include "base/system/console.hpp"

#include <atomic>

#include "base/system/windows/win32.hpp"

// The C library's own parser of the command line, which its headers do not declare.
// NOLINTNEXTLINE(*-reserved-identifier)
extern "C" int __wgetmainargs(int* count, wchar_t*** arguments, wchar_t*** environment,
                              int expands_wildcards, int* start_info);

namespace wordladder::os {
namespace {

std::atomic<bool> is_patient = false;
std::atomic<bool> is_stop_asked_for = false;

// The system calls this on a thread of its own, for Ctrl-C, Ctrl-Break and a window that is closed.
BOOL WINAPI put_off_stopping(DWORD /*event*/) {
  is_stop_asked_for = true;
  while (is_patient) ::Sleep(10);
  ::ExitProcess(CONTROL_C_EXIT);
}

}  // namespace

// The arguments of `main` are in the user's code page, which may lack their letters.
std::vector<std::string> start_program(int count, char** /*arguments*/) {
  ::SetConsoleCtrlHandler(put_off_stopping, TRUE);
  // A solution inherits this, so one that lacks a DLL fails without opening a window.
  ::SetErrorMode(SEM_FAILCRITICALERRORS);
  wchar_t** wide = nullptr;
  wchar_t** environment = nullptr;
  int start_info = 0;
  ::__wgetmainargs(&count, &wide, &environment, 0, &start_info);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(narrowed(wide[i]));
  return arguments;
}

bool takes_escape_codes(const File& file) {
  DWORD mode = 0;
  return ::GetConsoleMode(handle_of(file), &mode) &&
         ::SetConsoleMode(handle_of(file),
                          mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

PatientStop::PatientStop() { is_patient = true; }

PatientStop::~PatientStop() {
  is_patient = false;
  if (is_asked_for()) ::ExitProcess(CONTROL_C_EXIT);
}

bool PatientStop::is_asked_for() { return is_stop_asked_for; }

std::vector<std::string> files_matching(const std::string& argument) {
  if (argument.find_first_of("*?") == std::string::npos) return {argument};
  WIN32_FIND_DATAW found{};
  HANDLE search = ::FindFirstFileW(widened(argument).c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return {argument};
  const std::unique_ptr<void, decltype(&::FindClose)> closer(search, ::FindClose);
  const std::string folder = argument.substr(0, argument.find_last_of("\\/:") + 1);
  std::vector<std::string> paths;
  do {
    if ((found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0)
      paths.push_back(folder + narrowed(found.cFileName));
  } while (::FindNextFileW(search, &found));
  std::sort(paths.begin(), paths.end());
  return paths.empty() ? std::vector{argument} : paths;
}

// Both cmd and PowerShell take these forms.
std::string quoted_for_shell(const std::string& word) {
  if (word.find_first_of(" \"'`$&|;<>(){}^@#") == std::string::npos) return word;
  std::string quoted = "\"";
  for (const char c : word) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + "\"";
}

std::string command_that_prints(const std::vector<std::string>& lines) {
  return "cmd /c \"echo " + detail::joined(lines, "&echo ") + "\"";
}

}  // namespace wordladder::os
