map<string, vector<string>> parents_of(const string& start, unordered_set<string> unseen) {
  map<string, vector<string>> parents;
  for (set<string> level{start}; !level.empty();) {
    for (const string& word : level) unseen.erase(word);
    for (const string& word : exchange(level, {})) {
      for (size_t at = 0; at < word.size(); ++at) {
        string near = word;
        for (near[at] = 'a'; near[at] <= 'z'; ++near[at]) {
          if (!unseen.contains(near)) continue;
          parents[near].push_back(word);
          level.insert(near);
        }
      }
    }
  }
  return parents;
}

vector<vector<string>> find_ladders(const string& start, string end, unordered_set<string>& dict) {
  dict.insert(end);
  auto parents = parents_of(start, dict);
  vector<vector<string>> ladders{{end}};
  while (!ladders.empty() && ladders[0][0] != start) {
    for (const vector<string>& ladder : exchange(ladders, {})) {
      for (const string& parent : parents[ladder[0]]) {
        ladders.push_back(ladder);
        ladders.back().insert(ladders.back().begin(), parent);
      }
    }
  }
  return ladders;
}
