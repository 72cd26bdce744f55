#include <iostream>
#include <wordladder/wordladder.hpp>

int main() {
  std::cout << wordladder::ladder_length("hit", "cog", {"hot", "dot", "dog", "lot", "log"}) << '\n';

  const auto dictionary = wordladder::Dictionary::english();  // or Dictionary::load("words.txt")
  wordladder::Solver solver(dictionary);
  const wordladder::Ladders ladders = solver.shortest("cold", "warm");
  std::cout << ladders.count().to_string() << " ladders, such as:";
  for (const std::string& word : ladders.most_familiar()) std::cout << ' ' << word;
  std::cout << '\n';
}
