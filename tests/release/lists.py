"""The fixed lists of the transcript. Their words are made up, and chosen by a hash."""

import itertools
import zlib


def number_of(word):
    return zlib.crc32(word.encode())


def some_words(alphabet, letters, one_in):
    words = map("".join, itertools.product(alphabet, repeat=letters))
    return [word for word in words if number_of(word) // 7 % one_in == 0]


def write_lists(folder):
    sizes = {2: 3, 3: 5, 4: 13, 5: 97}
    mixed = [word for size in sizes.items() for word in some_words("abdeilmnorst", *size)]
    mixed.sort(key=lambda word: number_of(word[::-1] + "!"))
    four = [word for word in mixed if len(word) == 4]
    lists = {
        "founding.txt": ["hot", "dot", "dog", "lot", "log"],
        "mixed.txt": mixed,
        "counts.csv": ["word,count", *(f"{word},{number_of(word) % 9}" for word in mixed)],
        "primes.txt": [str(n) for n in range(1000, 10000) if all(n % d for d in range(2, 100))],
        "dna.txt": some_words("acgt", 4, 1),
        "wide.txt": some_words([chr(0x4E00 + n) for n in range(60)], 2, 3),
        "greek.txt": some_words("αβλοσ", 3, 2),
        "pairs.txt": [f"{a} {b}" for a, b in zip(four * 20, sorted(four * 20))],
    }
    for name, lines in lists.items():
        (folder / name).write_text("".join(line + "\n" for line in lines), encoding="utf-8")
