"""The lists that the benchmark reads. Each is made from a system package or a fixed seed."""

import functools
import random
import re
from collections.abc import Iterable
from pathlib import Path

import numpy
from harness import ROOT

INSANE = Path("/usr/share/dict/american-english-insane")
POLISH = Path("/usr/share/dict/polish")


def saved(name: str, lines: Iterable[str], ending: str = "\n") -> Path:
    path = ROOT / "build/bench" / name
    path.write_bytes("".join(line + ending for line in lines).encode())
    return path


@functools.cache
def english_words() -> list[str]:
    return re.findall(r"^[a-z]+$", INSANE.read_text(), re.MULTILINE)


@functools.cache
def english() -> Path:
    return saved("EN", english_words())


def random_pairs(words: int, count: int) -> list[tuple[int, int]]:
    rng = random.Random(1)
    return [(rng.randrange(words), rng.randrange(words)) for _ in range(count)]


def random_dna(count: int, letters: int, seed: int = 1) -> Path:
    """Different words, in no order."""
    codes = numpy.random.default_rng(seed).choice(4**letters, count, replace=False)
    lines = numpy.full((count, letters + 1), ord("\n"), numpy.uint8)
    for place in range(letters):
        lines[:, place] = numpy.frombuffer(b"acgt", numpy.uint8)[codes >> 2 * place & 3]
    path = saved(f"dna-{count}-{seed}", [])
    lines.tofile(path)
    return path


def words_in(path: Path, letters: int) -> list[str]:
    """What a one-word-a-line list holds, read the plain way."""
    lines = path.read_text().lower().splitlines()
    return sorted({word for word in lines if len(word) == letters and word.isalnum()})
