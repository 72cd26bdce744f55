class Solution {
 public:
  // NOLINTNEXTLINE(performance-unnecessary-value-param): this is the judge's own signature.
  int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
    unordered_set<string> unseen(wordList.begin(), wordList.end());
    unseen.erase(beginWord);
    vector<string> level{beginWord};
    for (int length = 1; !level.empty(); ++length) {
      vector<string> reached;
      for (const string& word : level) {
        if (word == endWord) return length;
        for (size_t at = 0; at < word.size(); ++at) {
          string near = word;
          for (near[at] = 'a'; near[at] <= 'z'; ++near[at]) {
            if (unseen.erase(near) > 0) reached.push_back(near);
          }
        }
      }
      level = reached;
    }
    return 0;
  }
};
