// The founding call, from a vector of words to a length, by the library and by the textbook solver.
//
//     in_memory WORDS PAIRS     prints a line for each: every length, then the seconds taken
#include <chrono>
#include <fstream>
#include <iostream>
#include <iterator>
#include <vector>

#include "textbook.hpp"
#include "wordladder/wordladder.hpp"

int main(int argc, char** argv) {
  using Clock = std::chrono::steady_clock;
  if (argc != 3) return 2;
  std::ifstream list(argv[1]);
  const std::vector<std::string> words(std::istream_iterator<std::string>(list), {});
  std::ifstream file(argv[2]);
  const std::vector<std::string> ends(std::istream_iterator<std::string>(file), {});
  // Each does all the pairs in turn, so that neither tidies the heap after the other.
  const auto run = [&](auto solve) {
    const auto start = Clock::now();
    for (std::size_t i = 0; i + 1 < ends.size(); i += 2)
      std::cout << solve(ends[i], ends[i + 1]) << ' ';
    std::cout << std::chrono::duration<double>(Clock::now() - start).count() << '\n';
  };
  run([&](auto& from, auto& to) { return wordladder::ladder_length(from, to, words); });
  run([&](auto& from, auto& to) {
    return textbook::ladder_length(from, to, {words.begin(), words.end(), words.size()});
  });
  return 0;
}
