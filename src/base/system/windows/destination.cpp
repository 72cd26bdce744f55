#include "base/system/destination.hpp"

#include "base/system/windows/win32.hpp"
#include "wordladder/text.hpp"

namespace wordladder::os {
namespace {

std::string draft_path;

// The system removes such a file when it is closed, however the program ends.
bool set_temporary(const File& file, bool is_temporary) {
  FILE_DISPOSITION_INFO disposition{is_temporary};
  return ::SetFileInformationByHandle(handle_of(file), FileDispositionInfo, &disposition,
                                      sizeof disposition);
}

// A link survives, and its target is replaced. Some drives cannot tell where a link leads.
std::string real_path_of(const File& file, const std::string& path) {
  std::wstring real(::GetFinalPathNameByHandleW(handle_of(file), nullptr, 0, 0), L'\0');
  real.resize(::GetFinalPathNameByHandleW(handle_of(file), real.data(),
                                          static_cast<DWORD>(real.size()), 0));
  return real.empty() ? path : narrowed(real);
}

}  // namespace

Destination::Destination(const std::string& path) {
  if (path.empty() || path == "-") return;
  const std::string name = printable(path);
  std::string target = path;
  if (HANDLE old = open_path(path, GENERIC_WRITE); old != INVALID_HANDLE_VALUE) {
    file_ = owning(old, name);
    if (!facts_of(file_).is_regular) return;  // It is NUL, CON or a pipe.
    target = real_path_of(file_, path);
    // A file that another program holds open cannot be replaced. That is told before any work.
    HANDLE replaceable = open_path(target, DELETE);
    if (replaceable == INVALID_HANDLE_VALUE) throw failure("write", name);
    ::CloseHandle(replaceable);
  } else if (const DWORD error = ::GetLastError(); error != ERROR_FILE_NOT_FOUND) {
    throw failure_to_open("write", path, name, error);
  }
  draft_path =
      with_random_ending(target.substr(0, target.find_last_of("\\/:") + 1) + ".wordladder-");
  HANDLE draft = open_path(draft_path, GENERIC_WRITE | DELETE, CREATE_NEW);
  if (draft == INVALID_HANDLE_VALUE) throw failure("write", name);
  file_ = owning(draft, name);
  set_temporary(file_, true);
  target_ = target;
}

Destination::~Destination() = default;

void Destination::commit() {
  if (!has_draft()) return;
  const std::wstring draft = widened(draft_path);
  const std::wstring target = widened(std::exchange(target_, ""));
  if (!::FlushFileBuffers(handle_of(file_)) || !set_temporary(file_, false))
    throw failure("write", file_.name);
  file_.closer.reset();
  // Replacing keeps the old file's permissions and attributes. Moving makes a file that is new.
  if (::ReplaceFileW(target.c_str(), draft.c_str(), nullptr, 0, nullptr, nullptr) ||
      ::MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING))
    return;
  const FileError error = failure("write", file_.name);
  // Replacing can fail after the old file has gone. The draft is then all that there is.
  if (!facts_of(narrowed(target))) {
    throw FileError(error.what() + (" The result is in " + printable(draft_path) + "."),
                    error.code());
  }
  ::DeleteFileW(draft.c_str());
  throw FileError(error);
}

void exit_at_once(int code) { ::ExitProcess(code); }

}  // namespace wordladder::os
