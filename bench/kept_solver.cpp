// Asks one dictionary for one length at a time, as a game's server does.
//
//     kept_solver LIST PAIRS     prints every length, then the seconds taken, loading included
#include <chrono>
#include <fstream>
#include <iostream>
#include <iterator>
#include <vector>

#include "wordladder/wordladder.hpp"

int main(int argc, char** argv) {
  using Clock = std::chrono::steady_clock;
  if (argc != 3) return 2;
  std::ifstream file(argv[2]);
  const std::vector<std::string> ends(std::istream_iterator<std::string>(file), {});
  std::vector<int> lengths;
  const auto start = Clock::now();
  wordladder::Solver solver(wordladder::Dictionary::load(argv[1], {.letters = ends.at(0).size()}));
  for (std::size_t i = 0; i + 1 < ends.size(); i += 2)
    lengths.push_back(solver.length(ends[i], ends[i + 1]));
  const std::chrono::duration<double> taken = Clock::now() - start;
  for (const int length : lengths) std::cout << length << ' ';
  std::cout << taken.count() << '\n';
  return 0;
}
