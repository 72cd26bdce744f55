// The baseline: the usual good solution. A hash set of the words, probing with a to z at each
// position, and a search from both ends on the smaller side.
#pragma once

#include <string>
#include <unordered_set>
#include <utility>

namespace textbook {

using Words = std::unordered_set<std::string>;

inline int ladder_length(const std::string& from, const std::string& to, const Words& words) {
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

}  // namespace textbook
