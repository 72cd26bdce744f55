"""The answer to one query."""

from __future__ import annotations

import operator
import random
from collections.abc import Iterator
from typing import Any

from . import _core


class Ladders:
    """A set of ladders of one length, in order. Each is made only when it is asked for.

    There is no `len()`, since a count can pass what that allows: use `count`.

    Attributes:
        start: The first word, normalised.
        end: The last word.
        length: The words in each ladder, ends included; 0 if there is none.
        complete: False if the search ran out of effort, so that there may be more ladders.
    """

    def __init__(self, compiled: _core.Ladders) -> None:
        self._compiled = compiled
        self.start, self.end, self.length, self.complete = compiled.facts()

    @property
    def steps(self) -> int | None:
        """The moves in each ladder; None if there is none."""
        return self.length - 1 if self.length else None

    @property
    def count(self) -> int:
        """Exactly how many ladders there are."""
        return int(self._compiled.count())

    def __bool__(self) -> bool:
        return self.length > 0

    def __iter__(self) -> Iterator[list[str]]:
        cursor = self._compiled.cursor()
        while (ladder := cursor.next()) is not None:
            yield ladder

    def __getitem__(self, index: int) -> list[str]:
        index, count = operator.index(index), self.count
        if not -count <= index < count:
            raise IndexError(f"there is no ladder {index} among {count}")
        return self._compiled.at(str(index % count))

    def most_familiar(self) -> list[str] | None:
        """The ladder whose rarest word is most familiar; None if there is no ladder."""
        return self._compiled.most_familiar() or None

    def sample(self, rng: random.Random | None = None) -> list[str] | None:
        """One ladder, each with the same probability; None if there is no ladder."""
        return self._compiled.sample((rng or random).getrandbits(64)) or None

    def to_svg(self) -> str:
        """A picture of all the ladders. Raises `Error` past 2,000 words."""
        return self._compiled.draw(False)

    def to_dot(self) -> str:
        """The same picture, for Graphviz."""
        return self._compiled.draw(True)

    def to_networkx(self) -> Any:
        """A `networkx.DiGraph` of the words and moves used. Each node has its first `layer`."""
        import networkx

        nodes, edges = self._compiled.graph()
        graph = networkx.DiGraph()
        graph.add_nodes_from(word for word, _ in nodes)
        graph.add_nodes_from((word, {"layer": layer}) for word, layer in reversed(nodes))
        graph.add_edges_from((nodes[a][0], nodes[b][0]) for a, b in edges)
        return graph

    def __repr__(self) -> str:
        count = f"{self.count}{'' if self.complete else ' or more'}"
        return f"<Ladders {self.start!r} to {self.end!r}: {count} of length {self.length}>"

    def _repr_svg_(self) -> str | None:
        try:
            return self.to_svg() if self else None
        except _core.Error:
            return None  # Too large to draw, so a notebook shows the text.
