"""The right solutions of tests/solutions, and the edits that put a mistake into each."""

from typing import NamedTuple

from conftest import ROOT

FOLDER = ROOT / "tests/solutions"
RIGHT = {path.name: path.read_text() for path in sorted(FOLDER.iterdir()) if path.is_file()}


def edited(name, *edits):
    """The solution, with each old text replaced by the new one that follows it."""
    source = RIGHT[name]
    for old, new in zip(edits[::2], edits[1::2]):
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


class Mistake(NamedTuple):
    file: str
    edits: tuple
    verdict: str
    words: int  # How many the failing case keeps.
    told: str  # The report has this.


def mistake(file, *edits, verdict="wrong", words, told):
    return Mistake(file, edits, verdict, words, told)


MISTAKES = {
    "counts steps": mistake(
        "length.py", "(beginWord, 1)", "(beginWord, 0)", words=1, told="and not the steps"
    ),
    "takes an unlisted end": mistake(
        "length.py",
        *("words = set(wordList)", "words = {endWord, *wordList}"),
        words=2,
        told="the end must be in the list, or there is no ladder. If your exercise has another",
    ),
    "needs a listed start": mistake(
        "length.py",
        *("if endWord not in words", "if not {beginWord, endWord} <= words"),
        words=1,
        told="The start need not be in the list.",
    ),
    "returns nothing": mistake(
        "length.py",
        *("length + 1))\n        return 0", "length + 1))"),
        words=1,
        told="It returned None, which is not a whole number.\nWhen the search runs out of words",
    ),
    "marks nothing": mistake(
        "length.py",
        *("seen.add(near)", "pass"),
        verdict="timeout",
        words=3,
        told="goes round in circles",
    ),
    "searches depth first": mistake(
        "length.py", "popleft()", "pop()", words=6, told="depth-first search finds"
    ),
    "lacks z": mistake(
        "length.py",
        *("string.ascii_lowercase", "map(chr, range(ord('a'), ord('z')))"),
        words=1,
        told="Try all 26 letters",
    ),
    "keeps right letters": mistake(
        "length.py",
        *("if near not in seen:", "if near not in seen and near[0] in (word[0], endWord[0]):"),
        words=5,
        told="may have to change a letter that is already right",
    ),
    "compares every pair": mistake(
        "length.py",
        *("self.neighbours(word, words)", "(w for w in words if sum(map(ne, w, word)) == 1)"),
        *("class Solution", "from operator import ne\nclass Solution"),
        verdict="timeout",
        words=5000,
        told="Comparing every two words",
    ),
    "keeps one parent": mistake(
        "ladders.py",
        *("parents[near].append(word)", "parents[near] = [word]"),
        words=3,
        told="A search that stops as soon as it reaches the end",
    ),
    "marks too soon": mistake(
        "ladders.py",
        *("parents[near].append(word)", "parents[near].append(word); unseen -= {near} - {endWord}"),
        words=4,
        told="Two ladders may share a word.",
    ),
    "queues a word twice": mistake(
        "ladders.py", "if near not in reached:", "if True:", words=4, told="into the queue once"
    ),
    "reads ladders backwards": mistake(
        "ladders.py", "ladder + [word]", "[word] + ladder", words=1, told="Reverse one"
    ),
    "shares its parents between calls": mistake(
        "ladders.py",
        *("parents = defaultdict(list)", "parents = self.parents"),
        *("class Solution:", "class Solution:\n    parents = defaultdict(list)"),
        words=2,
        told="a second call, after one from hit to cog with the words hot, cot, cog.",
    ),
    "tries five places": mistake(
        "length.py",
        *("range(len(word))", "range(len(word))[-5:]"),
        words=1,
        told="Any letter of a long word may change.",
    ),
    "lacks an import": mistake(
        "length.py", "deque(", "Deque_(", verdict="crash", words=1, told="import it or define it"
    ),
    "overflows a byte": mistake(
        "length.cpp", "int length = 1", "signed char length = 1", words=127, told="overflows"
    ),
    "reads past the end": mistake(
        "ladders.cpp",
        *("!ladders.empty() && ", ""),
        verdict="crash",
        words=1,
        told="__n < this->size()",
    ),
    "compares strings by identity": mistake(
        "Length.java",
        *("word.equals(end)", "word == end"),
        words=1,
        told="expected: 2\ngot:      0\n",
    ),
    "meets null": mistake(
        "Ladders.java",
        *("getOrDefault(word, List.of())", "get(word)"),
        verdict="crash",
        words=1,
        told="NullPointerException",
    ),
    "queues the start again and counts it": mistake(
        "length.js",
        *("while (!queue.isEmpty())", "for (let taken = 1; !queue.isEmpty(); taken++)"),
        *("return length;", "return taken;"),
        words=2,
        told="The start may be in the list.",
    ),
    "forgets its direction": mistake(
        "ladders.js",
        *("near, !isForward]", "near, isForward]"),
        words=2,
        told="If two searches swap sides",
    ),
    "stops at the first meeting": mistake(
        "ladders.js",
        *("for (const word of near) {", "for (const word of near) {\nif (hasMet) break;"),
        words=4,
        told='That is "bad bat bit bin".\nKeep every parent',
    ),
}
