"""How a search went."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from typing import Literal

from ._core import Error
from ._ladders import Ladders


@dataclass(frozen=True)
class Level:
    """The words first reached at one `depth` from the start or from the end."""

    side: Literal["start", "end"]
    depth: int
    words: list[str]


@dataclass(frozen=True)
class Trace:
    """A search as it ran. `str` tells it in words, and in Jupyter it draws itself.

    Attributes:
        ladders: What it found.
        levels: In the order in which they were grown; none if no search was needed.
        met: The words on both sides.
        kept: For each place between the ends, the words that reading back kept.
    """

    ladders: Ladders
    levels: list[Level]
    met: list[str]
    kept: list[list[str]]
    _text: str = field(repr=False)
    _svg: str = field(repr=False)

    def __str__(self) -> str:
        return self._text

    def to_svg(self) -> str:
        """A slide of 16 by 9. Raises `Error` past 2,000 levels."""
        if not self._svg:
            raise Error("the search is past the limit of 2,000 levels for a picture.")
        return self._svg

    def _repr_svg_(self) -> str | None:
        return self._svg or None


def trace_from(ladders: Ladders, as_json: str, as_text: str, as_svg: str) -> Trace:
    trace = json.loads(as_json)["trace"]
    levels = [
        Level("start" if level["side"] == "from" else "end", level["depth"], level["words"])
        for level in trace["levels"]
    ]
    return Trace(ladders, levels, trace["met"], trace["kept"], as_text.rstrip("\n"), as_svg)
