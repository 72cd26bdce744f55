// The textbook solver as a program. It keeps only the words of the right length.
//
//     textbook LIST FROM TO     prints the length
#include "textbook.hpp"

#include <fstream>
#include <iostream>
#include <string>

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
  if (argc != 4) return 2;
  const std::string from = argv[2];
  std::cout << textbook::ladder_length(from, argv[3], read_words(argv[1], from.size())) << '\n';
  return 0;
}
