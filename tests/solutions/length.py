class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        words = set(wordList)
        if endWord not in words:
            return 0
        queue = deque([(beginWord, 1)])
        seen = {beginWord}
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            for near in self.neighbours(word, words):
                if near not in seen:
                    seen.add(near)
                    queue.append((near, length + 1))
        return 0

    def neighbours(self, word, words):
        for at in range(len(word)):
            for letter in string.ascii_lowercase:
                near = word[:at] + letter + word[at + 1:]
                if near != word and near in words:
                    yield near
