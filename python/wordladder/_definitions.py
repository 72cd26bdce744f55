"""The definitions in a user's lists, which are read only once a meaning is asked for."""

from __future__ import annotations

import os
import warnings
import weakref
from collections.abc import Mapping
from typing import Any, Literal, Union

from . import _core
from ._sources import File, Words, file_options
from ._words import Mark

Fields = tuple[str, str, str, Union[Mark, Literal[""]], str]

_GIVEN = "the given words"


def definitions_in(words: Mapping[str, object]) -> list[Fields]:
    defined = ((word, text) for word, text in words.items() if isinstance(text, str))
    return [(word, "", text, "", _GIVEN) for word, text in defined if text]


def _state(descriptor: int) -> tuple[int, int]:
    status = os.fstat(descriptor)
    return status.st_size, status.st_mtime_ns


class _HeldFile:
    """Kept open, so that it may be moved or deleted. A mapping would crash if it were shortened."""

    def __init__(self, file: File) -> None:
        self._file = file
        self._descriptor = os.open(file.path, os.O_RDONLY)
        weakref.finalize(self, os.close, self._descriptor)
        self._as_read = _state(self._descriptor)

    def source(self) -> _core.Source:
        content = os.pread(self._descriptor, self._as_read[0], 0)
        if _state(self._descriptor) != self._as_read:
            raise _core.Error(
                f"{os.fspath(self._file.path)!r} has changed since the dictionary was made, so its "
                "definitions are gone. Make the dictionary again."
            )
        source = _core.text_source(os.fsencode(self._file.path), content)
        return _core.with_options(source, file_options(self._file))


class Definitions:
    def __init__(self, lists: list[tuple[Words, _core.Source]], options: dict[str, object]) -> None:
        """`lists` are those that have definitions, as they were given and as they were opened."""
        self._held: list[_HeldFile | _core.Source] = []
        self._given: list[Fields] = []
        for words, source in lists:
            file = File(words) if isinstance(words, (str, os.PathLike)) else words
            if isinstance(words, Mapping):
                self._given += definitions_in(words)
            elif isinstance(file, File) and file.path != "-" and os.path.isfile(file.path):
                self._held.append(_HeldFile(file))
            else:
                self._held.append(source)  # What came from a pipe is in memory.
        self._options: dict[str, object] = {**options, "exclude": []}
        self._fields: list[Fields] | None = None

    def read(self) -> list[Fields]:
        held = self._held
        if self._fields is None:
            sources = [each.source() if isinstance(each, _HeldFile) else each for each in held]
            # With a second list, a column that one lacks is taken to be meant for another.
            sources.append(_core.words_source([]))
            self._fields = self._given + _core.read_definitions(sources, self._options)
            self._held = []
        return self._fields

    def __getstate__(self) -> dict[str, Any]:
        try:
            return {"_fields": self.read(), "_held": []}
        except _core.Error as error:
            warnings.warn(str(error))
            return {"_fields": self._given, "_held": []}
