class Solution {
  private final Map<String, List<String>> parents = new HashMap<>();
  private final List<List<String>> ladders = new ArrayList<>();

  public List<List<String>> findLadders(String beginWord, String endWord, List<String> wordList) {
    Set<String> unseen = new HashSet<>(wordList);
    Set<String> level = Set.of(beginWord);
    while (!level.isEmpty() && !level.contains(endWord)) {
      unseen.removeAll(level);
      Set<String> reached = new HashSet<>();
      for (String word : level) {
        for (int at = 0; at < word.length(); at++) {
          char[] letters = word.toCharArray();
          for (letters[at] = 'a'; letters[at] <= 'z'; letters[at]++) {
            String near = new String(letters);
            if (!unseen.contains(near)) continue;
            reached.add(near);
            parents.computeIfAbsent(near, key -> new ArrayList<>()).add(word);
          }
        }
      }
      level = reached;
    }
    readBack(endWord, beginWord, new LinkedList<>());
    return ladders;
  }

  private void readBack(String word, String start, LinkedList<String> ladder) {
    ladder.addFirst(word);
    if (word.equals(start)) ladders.add(new ArrayList<>(ladder));
    for (String parent : parents.getOrDefault(word, List.of())) readBack(parent, start, ladder);
    ladder.removeFirst();
  }
}
