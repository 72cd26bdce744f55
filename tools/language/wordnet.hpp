// Reads WordNet's database, as wndb(5WN) describes it.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

namespace wordladder::maker {

struct Sense {
  std::string part_of_speech;
  std::string text;
  unsigned count = 0;  // How often it was met in a tagged corpus.
  bool offensive = false;
};

// A word taken as a form of `base`.
struct Reading {
  std::string base;
  std::string part_of_speech;

  friend bool operator==(const Reading&, const Reading&) = default;
};

struct WordNet {
  explicit WordNet(const std::string& folder);

  // Commonest first. Names and abbreviations, which have capitals, are left out.
  std::unordered_map<std::string, std::vector<Sense>> senses;

  // Irregular forms. A word that is listed as its own base is not inflected, though it looks so.
  std::unordered_map<std::string, std::vector<Reading>> irregular;
};

}  // namespace wordladder::maker
