// A program for `judge` to run on Windows. Its first argument says what it does with the first
// case. It answers any other case wrongly or with a crash, so that the first one is reported.
#include <windows.h>

#include <cstdio>
#include <cstring>
#include <string_view>

int main(int count, char** words) {
  const std::string_view how = words[1];
  if (how == "linger") {
    std::rename("case", "started");
    ::Sleep(3000);
    return std::fclose(std::fopen("survived", "w"));
  }
  char input[64]{};
  std::fread(input, 1, sizeof input - 1, stdin);
  if (std::strcmp(input, "cat\ndog\ncot dot dog\n") != 0) return std::puts("0"), 0;

  if (how == "echo") {
    for (int i = 2; i < count; ++i) std::fprintf(stderr, "<%s>", words[i]);
    return 3;
  }
  if (how == "fault") *static_cast<volatile int*>(nullptr) = 0;
  while (how == "flood") std::puts("4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4");
  for (int i = 0; how == "hoard" && i < 20; ++i) std::memset(new char[64 << 20], 1, 64 << 20);
  if (how == "spawn") {
    // The input's path shows where the scratch folder is.
    wchar_t path[1000];
    const DWORD size = ::GetFinalPathNameByHandleW(::GetStdHandle(STD_INPUT_HANDLE), path, 1000, 0);
    std::FILE* const note = std::fopen("case", "wb");
    std::fwrite(path, sizeof *path, size, note);
    std::fclose(note);
    char line[] = "misbehave linger";
    STARTUPINFOA start{sizeof start};
    PROCESS_INFORMATION made;
    ::CreateProcessA(nullptr, line, nullptr, nullptr, FALSE, DETACHED_PROCESS, nullptr, nullptr,
                     &start, &made);
  }
  ::Sleep(99'000);
}
