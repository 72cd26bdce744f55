// Runs the program in a job, which holds all its descendants and ends them when it is closed. The
// system closes it if this process dies.
#include "base/system/process.hpp"

#include "base/system/windows/win32.hpp"
// This needs windows.h before it.
#include <psapi.h>

#include <charconv>

namespace wordladder::os {
namespace {

using Clock = std::chrono::steady_clock;

File checked_for_a_run(HANDLE handle) {
  if (handle == nullptr || handle == INVALID_HANDLE_VALUE) throw failure("start", "a program");
  return owning(handle, "a program's output");
}

// Quotes each word so that the C library's parser gives it back. Backslashes are doubled only where
// a quotation mark follows them.
std::wstring command_line_of(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) {
    const bool is_plain = !word.empty() && word.find_first_of(" \t\n\"") == std::string::npos;
    line += line.empty() ? "" : " ";
    if (is_plain) {
      line += word;
      continue;
    }
    line += '"';
    std::size_t backslashes = 0;
    for (const char c : word) {
      line.append(c == '"' ? backslashes + 1 : 0, '\\') += c;
      backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    line.append(backslashes, '\\') += '"';
  }
  return widened(line);
}

// Each setting ends with a zero, and so does the whole.
std::wstring environment_of(const Program& program) {
  std::vector<std::wstring> settings;
  const std::unique_ptr<wchar_t, decltype(&::FreeEnvironmentStringsW)> own(
      ::GetEnvironmentStringsW(), ::FreeEnvironmentStringsW);
  for (const wchar_t* next = own.get(); *next != 0;) next += settings.emplace_back(next).size() + 1;
  for (const auto& [name, value] : program.environment) {
    const std::wstring start = widened(name + "=");
    std::erase_if(settings, [&](const std::wstring& setting) {
      return ::_wcsnicmp(setting.c_str(), start.c_str(), start.size()) == 0;
    });
    settings.push_back(start + widened(value));
  }
  std::wstring block;
  for (const std::wstring& setting : settings) block.append(setting.c_str(), setting.size() + 1);
  return block;
}

struct Pipe {
  File from;
  File into;
};

Pipe open_pipe() {
  constexpr DWORD kRoom = 1 << 20;  // The program then seldom waits for us to look.
  HANDLE from = nullptr;
  HANDLE into = nullptr;
  ::CreatePipe(&from, &into, nullptr, kRoom);
  return {checked_for_a_run(from), checked_for_a_run(into)};
}

class Job {
 public:
  Job() : job_(checked_for_a_run(::CreateJobObjectW(nullptr, nullptr))) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // A crash would otherwise open a window, and wait for the user.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    ::SetInformationJobObject(handle_of(job_), JobObjectExtendedLimitInformation, &limits,
                              sizeof limits);
  }
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  // A process keeps its files in use until it has quite ended.
  ~Job() {
    constexpr DWORD kMillisecondsToWait = 5000;
    const std::vector<File> ending = members();
    ::TerminateJobObject(handle_of(job_), 1);
    for (const File& process : ending)
      ::WaitForSingleObject(handle_of(process), kMillisecondsToWait);
  }

  // The program inherits its three `streams` and no other handle.
  File start(const Program& program, std::array<HANDLE, 3> streams) const {
    for (HANDLE stream : streams)
      ::SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    SIZE_T size = 0;
    ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> attributes(size);
    STARTUPINFOEXW how{{.cb = sizeof how,
                        .dwFlags = STARTF_USESTDHANDLES,
                        .hStdInput = streams[0],
                        .hStdOutput = streams[1],
                        .hStdError = streams[2]},
                       reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
    std::wstring line = command_line_of(program.words);
    std::wstring environment = environment_of(program);
    const std::wstring folder = widened(program.folder);
    ::InitializeProcThreadAttributeList(how.lpAttributeList, 1, 0, &size);
    const std::shared_ptr<void> cleaner(how.lpAttributeList, ::DeleteProcThreadAttributeList);
    ::UpdateProcThreadAttribute(how.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                streams.data(), sizeof streams, nullptr, nullptr);
    // In a group of its own, the program does not get Ctrl-C, which goes to the caller alone.
    constexpr DWORD kFlags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP |
                             CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
    PROCESS_INFORMATION made{};
    if (!::CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, kFlags, environment.data(),
                          folder.empty() ? nullptr : folder.c_str(), &how.StartupInfo, &made))
      throw failure("run", program.words[0]);
    const File thread = checked_for_a_run(made.hThread);
    File process = checked_for_a_run(made.hProcess);
    if (!::AssignProcessToJobObject(handle_of(job_), made.hProcess)) {
      const DWORD error = ::GetLastError();
      ::TerminateProcess(made.hProcess, 1);
      throw failure("run", program.words[0], error);
    }
    ::ResumeThread(made.hThread);
    return process;
  }

  // Memory is watched rather than capped, because Java and Node.js claim far more than they use.
  [[nodiscard]] std::uint64_t memory_in_use() const {
    std::uint64_t total = 0;
    for (const File& process : members()) {
      PROCESS_MEMORY_COUNTERS memory{};
      ::K32GetProcessMemoryInfo(handle_of(process), &memory, sizeof memory);
      total += memory.WorkingSetSize;
    }
    return total;
  }

 private:
  [[nodiscard]] std::vector<File> members() const {
    // This is JOBOBJECT_BASIC_PROCESS_ID_LIST, with room for more than one.
    struct {
      DWORD assigned;
      DWORD listed;
      std::array<ULONG_PTR, 1024> ids;
    } list{};
    ::QueryInformationJobObject(handle_of(job_), JobObjectBasicProcessIdList, &list, sizeof list,
                                nullptr);
    std::vector<File> processes;
    for (const ULONG_PTR id : std::span(list.ids).first(list.listed)) {
      HANDLE process = ::OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | SYNCHRONIZE, FALSE,
                                     static_cast<DWORD>(id));
      if (process != nullptr) processes.push_back(owning(process, ""));
    }
    return processes;
  }

  File job_;
};

// Appends what is waiting, and returns whether there was any.
bool take_waiting(const File& stream, std::string& text) {
  std::string piece(waiting_in(stream).value_or(0), '\0');
  if (piece.empty()) return false;
  text.append(piece, 0, read_some(stream, piece));
  return true;
}

void note_ending(const File& process, Finished& finished) {
  DWORD code = 0;
  ::GetExitCodeProcess(handle_of(process), &code);
  // A fault that nothing caught becomes the exit code. Those start with 0xC0.
  finished.how = code >> 24 == 0xC0 ? Finished::How::signalled : Finished::How::exited;
  finished.code = static_cast<int>(code);
}

}  // namespace

Finished run_program(const Program& program, const RunLimits& limits,
                     const std::function<void()>& on_waiting) {
  using enum Finished::How;
  constexpr std::chrono::milliseconds kMemoryInterval(50);
  constexpr DWORD kMillisecondsToWait = 5;
  const File nothing = checked_for_a_run(open_path("NUL", GENERIC_WRITE));
  const File input = open_to_read(program.input.empty() ? "NUL" : program.input, "the case");
  const Pipe output = open_pipe();
  const Pipe errors = open_pipe();
  const Job job;
  const File process =
      job.start(program, {handle_of(input), handle_of(limits.output > 0 ? output.into : nothing),
                          handle_of(errors.into)});

  const Clock::time_point deadline = Clock::now() + limits.time;
  Clock::time_point next_look = Clock::now() + kMemoryInterval;
  Finished finished;
  for (bool is_busy = false;;) {
    const bool has_ended =
        ::WaitForSingleObject(handle_of(process), is_busy ? 0 : kMillisecondsToWait) ==
        WAIT_OBJECT_0;
    on_waiting();
    is_busy = take_waiting(output.from, finished.output);
    is_busy |= take_waiting(errors.from, finished.errors);
    finished.shorten_errors();
    if (finished.output.size() > limits.output) return {too_much_output, 0, "", finished.errors};
    if (has_ended) return note_ending(process, finished), finished;
    if (Clock::now() >= deadline) return {out_of_time};
    if (Clock::now() < next_look) continue;
    if (job.memory_in_use() > limits.memory) return {out_of_memory};
    next_look = Clock::now() + kMemoryInterval;
  }
}

std::string signal_name(int signal) {
  const auto fault = static_cast<DWORD>(signal);
  if (fault == EXCEPTION_ACCESS_VIOLATION) return "an access violation";
  if (fault == EXCEPTION_STACK_OVERFLOW) return "a stack overflow";
  if (fault == EXCEPTION_INT_DIVIDE_BY_ZERO) return "an arithmetic fault";
  if (fault == STATUS_STACK_BUFFER_OVERRUN) return "an abort";
  if (fault == STATUS_DLL_NOT_FOUND) return "the lack of a DLL that it needs";
  std::array<char, 8> digits{};
  std::to_chars(digits.begin(), digits.end(), fault, 16);
  return "fault 0x" + std::string(digits.begin(), digits.end());
}

// The folder for temporary files is the user's own.
std::string make_private_folder(const std::string& start) {
  std::string path = with_random_ending(start);
  if (!::CreateDirectoryW(widened(path).c_str(), nullptr)) throw failure("make", path);
  return path;
}

// A fresh Windows has a `python` that only points to its store. Python's installer adds `py`.
std::vector<std::string> python_commands() { return {"python", "py"}; }

bool gives_deep_stack() { return false; }

}  // namespace wordladder::os
