"""Checks Python's arguments, and turns them into the forms that the compiled half takes."""

from __future__ import annotations

import decimal
import operator
import os
from collections.abc import Callable, Iterable
from typing import Any, Literal, Optional, Union

from . import _core

Path = Union[str, "os.PathLike[str]"]
Moves = Union[str, Iterable[str]]
Progress = Optional[Callable[[str, float], object]]
RequireListed = Optional[Literal["to", "both"]]


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def encoded(word: str, name: str = "a word") -> bytes:
    """A lone surrogate gets through, for the engine to refuse as it does any invalid UTF-8."""
    if not isinstance(word, str):
        raise wrong_type(name, "a str", word)
    return word.encode("utf-8", "surrogatepass")


def text(name: str, value: str | bytes | None) -> bytes:
    """None is empty, which the engine takes for "not given"."""
    return value if isinstance(value, bytes) else encoded(value or "", name)


def listed(name: str, values: Iterable[Any]) -> list[Any]:
    try:
        items = iter(values)
    except TypeError:
        raise wrong_type(name, "a list or another iterable", values) from None
    return list(items)


def all_encoded(name: str, words: str | Iterable[str]) -> list[bytes]:
    """A lone string is one word, not a word for each character."""
    return list(map(encoded, [words] if isinstance(words, str) else listed(name, words)))


def comma_separated(name: str, words: str | Iterable[str]) -> list[bytes]:
    """A lone string may name several words, as "card,cord" does."""
    if isinstance(words, str) and "," in words:
        words = [word for word in words.split(",") if word.strip()]
    return all_encoded(name, words)


def as_pasted(ladders: str | Iterable[Any]) -> str | list[Any]:
    """A list of strings is lines: the words of one ladder, or a ladder each."""
    given = [ladders] if isinstance(ladders, str) else listed("the ladders", ladders)
    return "\n".join(given) if given and all(isinstance(line, str) for line in given) else given


def move_names(moves: Moves) -> bytes:
    names = [moves] if isinstance(moves, str) else listed("moves", moves)
    return b",".join(encoded(name, "a move") for name in names)


def flag(name: str, value: object) -> bool:
    if value is not None and not hasattr(value, "__bool__"):
        raise wrong_type(name, "True or False", value)
    return bool(value)


def whole(name: str, number: Any) -> int:
    """A float such as 1e8 will do."""
    if isinstance(number, float):
        if not number.is_integer():
            raise _core.Error(f"{name} must be a whole number, not {number}")
        return int(number)
    if not hasattr(number, "__index__"):
        raise wrong_type(name, "a whole number", number)
    return operator.index(number)


def natural(name: str, number: int | None, most: int = 2**31 - 1) -> int:
    """None is 0, which the engine takes for "any"."""
    value = 0 if number is None else whole(name, number)
    if not 0 <= value <= most:
        raise _core.Error(f"{name} must be from 0 to {most}, not {to_digits(value)}")
    return value


# `str` and `int` refuse numbers of more than 4,300 digits, which a count of ladders can have.
def to_digits(number: int) -> str:
    return format(decimal.Decimal(number), "f")


def from_digits(digits: str) -> int:
    return int(decimal.Decimal(digits))


def required_ends(require_listed: RequireListed) -> int:
    if require_listed and require_listed not in ("to", "both"):
        raise _core.Error('require_listed must be "to", "both" or None.')
    return (None, "to", "both").index(require_listed or None)


def control(threads: int | None, progress: Progress) -> tuple[int, Progress]:
    if progress is not None and not callable(progress):
        raise wrong_type("progress", "a function", progress)
    return natural("threads", threads), progress


def pair_list(pairs: Iterable[tuple[str, str]]) -> _core.WordPairs:
    given = listed("pairs", pairs)
    if any(isinstance(pair, str) for pair in given):
        raise TypeError("each pair must be two words, not one str")
    try:
        return _core.word_pairs(given)
    except TypeError:
        pass  # Checking every pair here is slow, so it is left until one is known to be odd.
    rows = [listed("each pair", pair) for pair in given]
    for row in rows:
        if len(row) != 2:
            raise TypeError(f"each pair must be two words, not {len(row)}")
    return _core.word_pairs([[w if isinstance(w, bytes) else encoded(w) for w in r] for r in rows])
