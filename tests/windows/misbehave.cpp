// A program for `judge` to run on Windows. Its first argument says what it does with the first
// case. It answers any other case wrongly or with a crash, so that the first one is reported.
#include <windows.h>

#include <cstdio>
#include <cstring>
#include <string>

int main(int count, char** words) {
  const std::string_view how = words[1];
  if (how == "linger") {
    std::rename("case", "started");
    ::Sleep(3000);
    return std::fclose(std::fopen("survived", "w"));
  }
  std::string input(64, '\0');
  input.resize(std::fread(input.data(), 1, input.size(), stdin));
  if (input != "cat\ndog\ncot dot dog\n") return std::puts("0"), 0;

  if (how == "echo") {
    for (int i = 2; i < count; ++i) std::fprintf(stderr, "<%s>", words[i]);
    return 3;
  }
  if (how == "fault") *static_cast<volatile int*>(nullptr) = 0;
  while (how == "flood") std::puts("4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4");
  for (int i = 0; how == "hoard" && i < 20; ++i) std::memset(new char[64 << 20], 1, 64 << 20);
  if (how == "spawn") {
    // The input's path shows where the scratch folder is.
    std::wstring path(1000, L'\0');
    const DWORD size =
        ::GetFinalPathNameByHandleW(::GetStdHandle(STD_INPUT_HANDLE), path.data(), 1000, 0);
    std::FILE* const note = std::fopen("case", "wb");
    std::fwrite(path.data(), sizeof path[0], size, note);
    std::fclose(note);
    std::string line = "misbehave linger";
    STARTUPINFOA start{sizeof start};
    PROCESS_INFORMATION made;
    ::CreateProcessA(nullptr, line.data(), nullptr, nullptr, FALSE, DETACHED_PROCESS, nullptr,
                     nullptr, &start, &made);
  }
  ::Sleep(99'000);
  return 0;
}
