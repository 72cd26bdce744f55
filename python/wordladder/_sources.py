"""Where a dictionary's words come from, and how each file is written."""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Iterable
from typing import Union

from . import _core
from ._arguments import Path, all_encoded, encoded, flag, listed, natural, text


@dataclasses.dataclass(frozen=True)
class File:
    """A word list with options of its own, which overrule those given to `Dictionary`."""

    path: Path
    read_as: str | None = None
    separator: str | None = None
    skip: int | None = None
    header: bool | None = None
    column: str | int | None = None
    encoding: str | None = None
    frequency: str | int | None = None
    ranked: bool = False


Words = Union[Path, File, Iterable[str]]
GivenPairs = Union[Path, File, Iterable[Union[str, Iterable[str]]]]


def file_options(file: File) -> dict[str, object]:
    return {
        "read_as": text("read_as", file.read_as),
        "separator": text("separator", file.separator),
        "skip": None if file.skip is None else natural("skip", file.skip),
        "header": None if file.header is None else flag("header", file.header),
        "column": encoded("" if file.column is None else str(file.column)),
        "encoding": text("encoding", file.encoding),
        "frequency": encoded("" if file.frequency is None else str(file.frequency)),
        "ranked": bool(file.ranked),
    }


def letter_set(name: str, letters: str | Iterable[str] | None) -> bytes:
    parts = [letters] if isinstance(letters, str) else listed(name, letters or ())
    return b",".join(encoded(part, name) for part in parts)


def source_of(name: str, words: Words) -> _core.Source:
    if isinstance(words, File):
        return _core.with_options(_core.file_source(os.fsencode(words.path)), file_options(words))
    if isinstance(words, (str, os.PathLike)):
        return _core.file_source(os.fsencode(words))
    return _core.words_source(all_encoded(name, words))


def pairs_of(pairs: GivenPairs) -> _core.Source | list[list[bytes]]:
    """Each pair or ladder is a list of words, or is as people paste it."""
    if isinstance(pairs, (str, os.PathLike, File)):
        return source_of("pairs", pairs)
    rows = listed("pairs", pairs)
    split = (_core.split_ladder(encoded(row)) if isinstance(row, str) else row for row in rows)
    return [all_encoded("each pair", row) for row in split]


def theme_of(theme: Words) -> _core.Source | bytes:
    """A str is a theme's name, unless it is written as a path."""
    if isinstance(theme, str) and not set("./") & set(theme):
        return encoded(theme)
    return source_of("theme", theme)
