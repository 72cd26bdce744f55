"""The answer to one query."""

from __future__ import annotations

import operator
import random
from collections.abc import Iterator
from typing import Any

from . import _core
from ._pickles import VERSION, ladders_state
from ._requests import from_digits, to_digits, wrong_type

# Past this many words, picking them out of a dictionary costs more than pickling it whole.
_FEW_WORDS = 5000


class Ladders:
    """A set of ladders, in order. Each is made only when it is asked for.

    There is no `len()`, since a count can pass what that allows: use `count`.

    Attributes:
        start: The first word, normalised.
        end: The last word.
        length: The words in the first ladder, ends included; 0 if there is none. Only a range of
            steps and `Rules.best` give other lengths.
        cost: What the first ladder costs; None without `Rules.cost`, or without a ladder.
        complete: False if the search ran out of effort, so that there may be more ladders.
    """

    def __init__(self, *arguments: object) -> None:
        raise TypeError("Ladders cannot be made directly. Use Dictionary.solve or find_ladders.")

    @classmethod
    def _of(cls, compiled: _core.Ladders, words: _core.Words, rules: dict[str, Any]) -> Ladders:
        made = cls.__new__(cls)
        made._take(compiled, words, rules)
        return made

    def _take(self, compiled: _core.Ladders, words: _core.Words, rules: dict[str, Any]) -> None:
        self._compiled, self._words, self._rules = compiled, words, rules
        self.start, self.end, self.length, self.complete, cost = compiled.facts()
        self.cost = cost if self.length else None

    def __getstate__(self) -> tuple[Any, ...]:
        """A pickle holds the query. The ladders' own words are enough to give the same answer."""
        only, rules = None, self._rules
        if self.complete and self._compiled.graph_size() <= _FEW_WORDS:
            only, rules = [word for word, _ in self._compiled.graph()[0]], {**rules, "effort": 0}
        return VERSION, self._words.contents(only), self.start, self.end, rules

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        contents, start, end, rules = ladders_state(*state)
        words = _core.restore(contents, None, [])
        self._take(_core.solve(words, start, end, _core.rules(rules)), words, rules)

    @property
    def steps(self) -> int | None:
        """The moves in the first ladder; None if there is none."""
        return self.length - 1 if self.length else None

    @property
    def count(self) -> int:
        """Exactly how many ladders there are."""
        return from_digits(self._compiled.count())

    def __bool__(self) -> bool:
        return self.length > 0

    def __iter__(self) -> Iterator[list[str]]:
        cursor = self._compiled.cursor()
        while (ladder := cursor.next()) is not None:
            yield ladder

    def __getitem__(self, index: int) -> list[str]:
        index, count = operator.index(index), self.count
        if not -count <= index < count:
            raise IndexError(f"there is no ladder {to_digits(index)} among {to_digits(count)}")
        return self._compiled.at(to_digits(index % count))

    def most_familiar(self) -> list[str] | None:
        """The ladder whose rarest word is most familiar; None if there is no ladder."""
        return self._compiled.most_familiar() or None

    def sample(self, rng: random.Random | None = None) -> list[str] | None:
        """One ladder, each with the same probability; None if the set is empty.

        If the set is not complete, the draw is still over every ladder there is, or raises `Error`.
        """
        if rng and not hasattr(rng, "getrandbits"):
            raise wrong_type("rng", "a random.Random", rng)
        return self._compiled.sample((rng or random).getrandbits(64)) or None

    def to_svg(self) -> str:
        """A picture of all the ladders. Raises `Error` past 2,000 words."""
        return self._compiled.draw(False)

    def to_dot(self) -> str:
        """The same picture, for Graphviz."""
        return self._compiled.draw(True)

    def to_networkx(self, *, familiarity: bool = False) -> Any:
        """A `networkx.DiGraph` of the words and moves used.

        Each node has its first `layer`, and with `familiarity` what the dictionary's graph has.
        """
        import networkx

        nodes, edges = self._compiled.graph()
        graph = networkx.DiGraph()
        for word, _ in nodes:
            graph.add_node(word, **(self._words.familiarity(word) if familiarity else {}))
        graph.add_nodes_from((word, {"layer": layer}) for word, layer in reversed(nodes))
        graph.add_edges_from((nodes[a][0], nodes[b][0]) for a, b in edges)
        return graph

    def __repr__(self) -> str:
        count = f"{self._compiled.count()}{'' if self.complete else ' or more'}"
        return f"<Ladders {self.start!r} to {self.end!r}: {count} of length {self.length}>"

    def _repr_svg_(self) -> str | None:
        try:
            return self.to_svg() if self else None
        except _core.Error:
            return None  # They are too many to draw, so a notebook shows the text.
