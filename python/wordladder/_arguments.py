"""Turns Python's arguments into the forms that the compiled half takes."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import Union

from . import _core

Path = Union[str, "os.PathLike[str]"]
Words = Union[Path, Iterable[str]]
Moves = Union[str, Iterable[str]]


def encoded(word: str) -> bytes:
    """A lone surrogate gets through, for the engine to refuse as it does any invalid UTF-8."""
    if not isinstance(word, str):
        raise TypeError(f"a word must be a str, not {type(word).__name__}")
    return word.encode("utf-8", "surrogatepass")


def all_encoded(words: str | Iterable[str]) -> list[bytes]:
    """A lone string is one word, not a word for each character."""
    return [encoded(word) for word in ([words] if isinstance(words, str) else words)]


def move_names(moves: Moves) -> str:
    return moves if isinstance(moves, str) else ",".join(moves)


def natural(name: str, number: int | None) -> int:
    """None is 0, which the engine takes for "any"."""
    if number is not None and not 0 <= number < 2**31:
        raise _core.Error(f"{name} must be from 0 to {2**31 - 1}, not {number}")
    return number or 0


def source_of(words: Words) -> _core.Source:
    if isinstance(words, (str, os.PathLike)):
        return _core.file_source(os.fsencode(words))
    return _core.words_source(all_encoded(words))
