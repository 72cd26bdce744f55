// Times whole processes in turn, so that a noisy moment falls on all of them alike.
//
//     stopwatch ROUNDS < commands
//
// Each input line is a command, its arguments separated by tabs. Each output line is its median
// seconds and its peak memory in bytes. Being small, this adds little to either; a child of the
// Python driver would inherit the driver's peak.
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

namespace {

struct Subject {
  std::vector<std::string> words;
  std::vector<double> seconds;
  long peak_kilobytes = 0;
};

bool time_once(Subject& subject) {
  std::vector<char*> arguments;
  for (std::string& word : subject.words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);

  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  int status = 0;
  rusage usage{};
  const bool ran =
      posix_spawn(&child, arguments[0], &actions, nullptr, arguments.data(), environ) == 0 &&
      wait4(child, &status, 0, &usage) == child;
  subject.seconds.push_back(
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  subject.peak_kilobytes = std::max(subject.peak_kilobytes, usage.ru_maxrss);
  posix_spawn_file_actions_destroy(&actions);
  return ran && WIFEXITED(status) && WEXITSTATUS(status) <= 1;
}

}  // namespace

int main(int argc, char** argv) {
  const int rounds = argc == 2 ? std::max(1, std::stoi(argv[1])) : 1;
  std::vector<Subject> subjects;
  for (std::string line; std::getline(std::cin, line);) {
    Subject& subject = subjects.emplace_back();
    std::istringstream fields(line);
    for (std::string word; std::getline(fields, word, '\t');) subject.words.push_back(word);
  }
  for (int round = 0; round < rounds; ++round) {
    for (Subject& subject : subjects) {
      if (time_once(subject)) continue;
      std::cerr << "stopwatch: " << subject.words[0] << " failed\n";
      return 1;
    }
  }
  for (Subject& subject : subjects) {
    std::sort(subject.seconds.begin(), subject.seconds.end());
    std::cout << subject.seconds[subject.seconds.size() / 2] << ' ' << subject.peak_kilobytes * 1024
              << '\n';
  }
  return 0;
}
