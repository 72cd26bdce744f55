"""Plain results: figures, puzzles and verdicts."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, overload

from . import _core

Difficulty = Literal["easy", "medium", "hard"]


@dataclass(frozen=True)
class Longest:
    """The longest shortest ladder: its length in words, and the first pair that needs it."""

    length: int
    start: str
    end: str


@dataclass(frozen=True)
class Stats:
    """The figures of one graph.

    `letters` is None for a graph of all lengths. `histogram`, if asked for, maps a length in words
    to the number of unordered pairs with that shortest ladder.
    """

    letters: int | None
    words: int
    edges: int
    components: int
    largest_component: int
    isolated: int
    max_degree: int
    longest: Longest
    histogram: dict[int, int] | None


def stats_from(text: str) -> list[Stats]:
    graphs = []
    for row in json.loads(text)["lengths"]:
        pair, counts = row.pop("longest"), row.pop("histogram", None)
        histogram = None if counts is None else {int(length): n for length, n in counts.items()}
        longest = Longest(pair["length"], pair["from"], pair["to"])
        graphs.append(Stats(**row, longest=longest, histogram=histogram))
    return graphs


@dataclass(frozen=True)
class Verdict:
    """Whether a ladder is valid: if so with its `par` in steps, else with its first bad step."""

    ladder: list[str]
    valid: bool
    par: int | None
    bad_step: int | None
    reason: str | None

    def __bool__(self) -> bool:
        return self.valid


@dataclass(frozen=True)
class Puzzle:
    """A pair with its `par` in steps, one familiar `solution`, and the number of `solutions`."""

    start: str
    end: str
    par: int
    solution: list[str]
    solutions: int
    difficulty: Difficulty


class PuzzleSet(Sequence[Puzzle]):
    """Puzzles, with the rules and the fingerprint of the list in which their pars hold."""

    def __init__(self, compiled: _core.PuzzleSet) -> None:
        self._compiled = compiled
        self._puzzles = [
            Puzzle(
                p["from"], p["to"], p["par"], p["solution"], int(p["solutions"]), p["difficulty"]
            )
            for p in json.loads(self.to_json())["puzzles"]
        ]

    def __len__(self) -> int:
        return len(self._puzzles)

    @overload
    def __getitem__(self, index: int) -> Puzzle:
        ...

    @overload
    def __getitem__(self, index: slice) -> list[Puzzle]:
        ...

    def __getitem__(self, index: int | slice) -> Puzzle | list[Puzzle]:
        return self._puzzles[index]

    def __repr__(self) -> str:
        return f"PuzzleSet({self._puzzles!r})"

    def to_json(self) -> str:
        """The stored form, which `Dictionary.open_puzzles` and the command line open."""
        return self._compiled.render(False)

    def to_html(self) -> str:
        """A worksheet to print, with the answers on their own page."""
        return self._compiled.render(True)
