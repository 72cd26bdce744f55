// The textbook solver as a program. It keeps only the words of the right length.
//
//     textbook LIST FROM TO     prints the length
//     textbook LIST PAIRS       prints each length, then the seconds spent searching
#include "textbook.hpp"

#include <chrono>
#include <fstream>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

namespace {

using textbook::Words;

Words read_words(const char* path, std::size_t letters) {
  Words words;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    if (line.size() == letters) words.insert(line);
  }
  return words;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc == 4) {
    const std::string from = argv[2];
    std::cout << textbook::ladder_length(from, argv[3], read_words(argv[1], from.size())) << '\n';
    return 0;
  }
  if (argc != 3) return 2;
  std::vector<std::pair<std::string, std::string>> pairs;
  std::ifstream file(argv[2]);
  for (std::string from, to; file >> from >> to;) pairs.emplace_back(from, to);
  if (pairs.empty()) return 2;
  const Words words = read_words(argv[1], pairs.front().first.size());
  const auto start = std::chrono::steady_clock::now();
  for (const auto& [from, to] : pairs)
    std::cout << textbook::ladder_length(from, to, words) << '\n';
  std::cout << std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()
            << '\n';
  return 0;
}
