"""The lists that the benchmark reads. Each is made from a system package or a fixed seed."""

import functools
import re
from collections.abc import Iterable
from pathlib import Path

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


def words_in(path: Path, letters: int) -> list[str]:
    """What a one-word-a-line list holds, read the plain way."""
    lines = path.read_text().lower().splitlines()
    return sorted({word for word in lines if len(word) == letters and word.isalnum()})
