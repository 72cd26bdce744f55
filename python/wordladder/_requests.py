"""Turns Python's arguments into the engine's requests, and its answers into Python's values.

The engine checks every option against its table, so nothing here knows an option by name.
"""

from __future__ import annotations

import dataclasses
import datetime
import decimal
import json
import math
import operator
import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Optional, TypeVar

from . import _core
from ._options import File

Progress = Optional[Callable[[str, float], object]]
Record = TypeVar("Record")

_LARGEST_NUMBER = 2**64 - 1


@dataclasses.dataclass(frozen=True)
class Pasted:
    """Text that stands where a file could. Messages call it by its `name`."""

    name: str
    content: str


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def is_data_frame(value: object) -> bool:
    """Whether it is pandas' table, over which a loop would give only the names of the columns."""
    return hasattr(value, "columns") and hasattr(value, "to_csv")


def plain(name: str, value: Any) -> Any:
    """A copy of an option's value in the types of JSON, as src/api/request.hpp describes it."""
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, (list, tuple)):
        # A long list of words is much quicker to look over at once.
        is_words = not value or set(map(type, value)) == {str}
        return list(value) if is_words else [plain(name, each) for each in value]
    if isinstance(value, float):
        return _LARGEST_NUMBER if value == math.inf else value
    if isinstance(value, range):
        if value.step != 1 or not value:
            raise _core.Error(f"{name} must count up in ones, and {value!r} does not")
        return [value[0], value[-1]]
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    if isinstance(value, os.PathLike):
        return {"path": os.fsencode(value)}
    if isinstance(value, File):
        return {**plain_options(vars(value)), "path": os.fsencode(value.path)}
    if isinstance(value, Pasted):
        return plain_options(vars(value))
    if is_data_frame(value):
        text = value.to_csv(index=value.index.dtype.kind not in "iu")
        return {"name": "the DataFrame", "content": text, "separator": ",", "header": True}
    if isinstance(value, Mapping) and any(isinstance(text, str) for text in value.values()):
        rows = [[word, text if isinstance(text, str) else ""] for word, text in value.items()]
        return {"name": "the given words", "definitions": plain(name, rows)}
    if isinstance(value, Iterable):
        return plain(name, list(value))
    if hasattr(value, "item"):  # NumPy's scalars have this method.
        return plain(name, value.item())
    if hasattr(value, "__index__"):
        return operator.index(value)
    raise TypeError(f"{name} cannot be or hold a value of type {type(value).__name__}")


def plain_options(options: Mapping[str, object]) -> dict[str, Any]:
    return {name: plain(name, value) for name, value in options.items()}


def checked_progress(progress: Progress) -> Progress:
    if progress is not None and not callable(progress):
        raise wrong_type("progress", "a function", progress)
    return progress


def ask(request: str, about: _core.Words | None = None, /, **options: object) -> Any:
    """The answer to one of the requests that src/api/answer.cpp lists."""
    return json.loads(_core.answer(request, plain_options(options), about))


def record(kind: type[Record], answer: Mapping[str, Any], /, **changes: object) -> Record:
    """A dataclass with the answer's fields. The answer may have more than it needs."""
    values = {**answer, **changes}
    return kind(**{field.name: values[field.name] for field in dataclasses.fields(kind)})


def worded(note: dict[str, Any]) -> str:
    """One of the engine's notes, with each option named as the argument that sets it."""
    return _core.worded(note, True)


def warn(notes: Iterable[str]) -> None:
    """Reports the notes at the line that called the caller."""
    for note in notes:
        warnings.warn(note, stacklevel=3)


def as_pasted(name: str, ladders: str | Iterable[Any]) -> Pasted | list[Any]:
    """A list of strings is lines: the words of one ladder, or a ladder each."""
    given = [ladders] if isinstance(ladders, str) else list(ladders)
    is_lines = given and all(isinstance(line, str) for line in given)
    return Pasted(name, "\n".join(given)) if is_lines else given


# `str` and `int` refuse numbers of more than 4,300 digits, which a count of ladders can have.
def to_digits(number: int) -> str:
    return format(decimal.Decimal(operator.index(number)), "f")


def from_digits(digits: str) -> int:
    return int(digits if len(digits) < 100 else decimal.Decimal(digits))
