class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        unseen = set(wordList) - {beginWord}
        parents = defaultdict(list)
        level = [beginWord]
        while level and endWord not in parents:
            reached = []
            for word in level:
                for at, letter in product(range(len(word)), string.ascii_lowercase):
                    near = word[:at] + letter + word[at + 1:]
                    if near in unseen:
                        if near not in reached:
                            reached.append(near)
                        parents[near].append(word)
            unseen -= set(reached)
            level = reached

        def ladders_to(word):
            if word == beginWord:
                return [[word]]
            return [ladder + [word] for parent in parents[word] for ladder in ladders_to(parent)]

        return ladders_to(endWord)
