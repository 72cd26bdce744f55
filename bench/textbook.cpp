// The baseline: the usual good solution. A hash set of the words of the right length, probing with
// a to z at each position, and a search from both ends on the smaller side.
//
//     textbook LIST FROM TO     prints the length
//     textbook LIST PAIRS       prints each length, then the seconds spent searching
#include <chrono>
#include <fstream>
#include <iostream>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

namespace {

using Words = std::unordered_set<std::string>;

Words read_words(const char* path, std::size_t letters) {
  Words words;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    if (line.size() == letters) words.insert(line);
  }
  return words;
}

int ladder_length(const std::string& from, const std::string& to, const Words& words) {
  if (from == to) return 1;
  Words near{from};
  Words far{to};
  Words seen{from, to};
  for (int length = 2; !near.empty() && !far.empty(); ++length) {
    if (near.size() > far.size()) near.swap(far);
    Words next;
    for (std::string word : near) {
      for (char& letter : word) {
        const char original = letter;
        for (letter = 'a'; letter <= 'z'; ++letter) {
          if (letter == original) continue;
          if (far.contains(word)) return length;
          if (words.contains(word) && seen.insert(word).second) next.insert(word);
        }
        letter = original;
      }
    }
    near = std::move(next);
  }
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc == 4) {
    const std::string from = argv[2];
    std::cout << ladder_length(from, argv[3], read_words(argv[1], from.size())) << '\n';
    return 0;
  }
  if (argc != 3) return 2;
  std::vector<std::pair<std::string, std::string>> pairs;
  std::ifstream file(argv[2]);
  for (std::string from, to; file >> from >> to;) pairs.emplace_back(from, to);
  if (pairs.empty()) return 2;
  const Words words = read_words(argv[1], pairs.front().first.size());
  const auto start = std::chrono::steady_clock::now();
  for (const auto& [from, to] : pairs) std::cout << ladder_length(from, to, words) << '\n';
  std::cout << std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()
            << '\n';
  return 0;
}
