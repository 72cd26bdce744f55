/**
 * @param {string} beginWord
 * @param {string} endWord
 * @param {string[]} wordList
 * @return {number}
 */
var ladderLength = function (beginWord, endWord, wordList) {
  const unseen = new Set(wordList);
  const queue = new Queue([[beginWord, 1]]);
  while (!queue.isEmpty()) {
    const [word, length] = queue.dequeue();
    if (word === endWord) return length;
    for (let at = 0; at < word.length; at++) {
      for (const letter of "abcdefghijklmnopqrstuvwxyz") {
        const near = word.slice(0, at) + letter + word.slice(at + 1);
        if (unseen.delete(near)) queue.enqueue([near, length + 1]);
      }
    }
  }
  return 0;
};
