public int ladderLength(String start, String end, HashSet<String> dict) {
  dict.add(end);
  Queue<Pair<String, Integer>> queue = new ArrayDeque<>();
  queue.add(new Pair<>(start, 1));
  while (!queue.isEmpty()) {
    Pair<String, Integer> next = queue.remove();
    String word = next.getKey();
    if (word.equals(end)) return next.getValue();
    for (int at = 0; at < word.length(); at++) {
      char[] letters = word.toCharArray();
      for (letters[at] = 'a'; letters[at] <= 'z'; letters[at]++) {
        String near = new String(letters);
        if (dict.remove(near)) queue.add(new Pair<>(near, next.getValue() + 1));
      }
    }
  }
  return 0;
}
