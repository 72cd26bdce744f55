"""The graph in which words are joined when they are one move apart."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Any

from . import _core
from ._options import Names
from ._requests import Progress, ask, checked_progress, plain_options, record


@dataclass(frozen=True)
class Longest:
    """The longest shortest ladder: its length in words, and the first pair that needs it."""

    length: int
    start: str
    end: str


@dataclass(frozen=True)
class Stats:
    """The figures of one graph.

    `letters` is None for a graph of all lengths, and `longest` if it was left out. `histogram`, if
    asked for, maps a length in words to the number of unordered pairs with that shortest ladder.
    """

    letters: int | None
    words: int
    edges: int
    components: int
    largest_component: int
    isolated: int
    max_degree: int
    longest: Longest | None
    histogram: dict[int, int] | None


def _stats_from(row: dict[str, Any]) -> Stats:
    pair, counts = row.get("longest"), row.get("histogram")
    histogram = None if counts is None else {int(length): n for length, n in counts.items()}
    longest = pair and Longest(pair["length"], pair["from"], pair["to"])
    return record(Stats, row, longest=longest, histogram=histogram)


def _options(**options: object) -> dict[str, Any]:
    return plain_options(options)


class GraphMethods:
    """The methods of `Dictionary` that study its graph.

    `letters` keeps to the words of one length. The default of `moves` is "change".
    """

    _words: _core.Words

    def explore(self, word: str, moves: Names | None = None) -> list[list[str]]:
        """The words at each number of steps from `word`, which stands alone at 0."""
        return list(ask("explore", self._words, word=word, moves=moves))

    def components(self, letters: int | None = None, moves: Names | None = None) -> list[list[str]]:
        """The islands of each word length, largest first."""
        return _core.components(self._words, _options(letters=letters, moves=moves))

    def stats(
        self,
        letters: int | None = None,
        moves: Names | None = None,
        *,
        histogram: bool = False,
        longest: bool = True,
        threads: int | None = None,
        progress: Progress = None,
    ) -> list[Stats]:
        """The figures of each word length's graph, with its exact longest shortest ladder.

        That ladder can take far longer than the rest, and `longest=False` leaves it out.
        """
        wanted = {"histogram": histogram, "no_longest": not longest}
        options = _options(letters=letters, moves=moves, threads=threads, **wanted)
        figures = json.loads(_core.stats(self._words, options, checked_progress(progress)))
        return list(map(_stats_from, figures["lengths"]))

    def ideal_pairs(
        self, letters: int | None = None, *, progress: Progress = None
    ) -> list[tuple[str, str]]:
        """Each pair, once, whose ladder changes every letter exactly once."""
        return _core.ideal_pairs(self._words, _options(letters=letters), checked_progress(progress))

    def central(
        self,
        letters: int | None = None,
        moves: Names | None = None,
        *,
        threads: int | None = None,
        progress: Progress = None,
    ) -> dict[str, float]:
        """Each word's exact betweenness, highest first: over unordered pairs, not normalised."""
        options = _options(letters=letters, moves=moves, threads=threads)
        return _core.central(self._words, options, checked_progress(progress))

    def cut_words(
        self,
        letters: int | None = None,
        moves: Names | None = None,
        *,
        threads: int | None = None,
        progress: Progress = None,
    ) -> dict[str, int]:
        """The words whose loss splits a component, each with how many it cuts off, most first."""
        options = _options(letters=letters, moves=moves, threads=threads)
        return _core.cut_words(self._words, options, checked_progress(progress))

    def to_networkx(
        self,
        letters: int | None = None,
        moves: Names | None = None,
        *,
        component: str | None = None,
    ) -> Any:
        """The graph of all words, of one length, or of the words joined to `component`.

        It is a `networkx.Graph`, or a `networkx.DiGraph` if the moves are one-way. Where the list
        knows it, each node has its `familiarity`, from 0 to 1, `vocabulary` and `frequency`.
        """
        import networkx

        options = _options(letters=letters, moves=moves, component=component)
        words, edges, two_way = _core.graph(self._words, options)
        graph = networkx.Graph() if two_way else networkx.DiGraph()
        graph.add_nodes_from((word, self._words.familiarity(word)) for word in words)
        graph.add_edges_from(edges)
        return graph
