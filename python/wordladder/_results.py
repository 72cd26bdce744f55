"""Plain results: figures and verdicts."""

from __future__ import annotations

import json
from dataclasses import dataclass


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
