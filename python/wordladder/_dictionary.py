"""A set of words, and every question that can be asked of it."""

from __future__ import annotations

import datetime
import json
import random
import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal, Optional

from . import _core
from ._arguments import Moves, Path, Words, all_encoded, encoded, move_names, natural, source_of
from ._ladders import Ladders
from ._results import Difficulty, PuzzleSet, Stats, Verdict, stats_from
from ._rules import Rules, compiled

Progress = Optional[Callable[[str, float], object]]


def _ladder_words(ladder: str | Iterable[str]) -> list[bytes]:
    return all_encoded(_core.split_ladder(encoded(ladder)) if isinstance(ladder, str) else ladder)


def _pair_list(pairs: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    listed = list(pairs)
    if any(isinstance(pair, str) for pair in listed):
        raise TypeError("each pair must be two words, not one str")
    return listed


class Dictionary:
    """An immutable set of words, safe to use from any number of threads.

    Long work releases the GIL and answers Ctrl-C. Where a method takes `progress`, it is called
    with the stage and the fraction done, and may raise to cancel. Bad input raises `Error`, and
    a file that cannot be read raises `OSError`.
    """

    def __init__(
        self,
        words: Words | None = None,
        *,
        add: Words | None = None,
        exclude: Words | None = None,
        vocabulary: Literal["everyday", "standard", "large"] | None = None,
        letters: int | None = None,
        keep_case: bool = False,
        ignore_accents: bool = False,
        keep_punctuation: bool = False,
        no_names: bool = False,
        encoding: str | None = None,
        column: str | int | None = None,
        header: bool | None = None,
        frequency: str | int | None = None,
        ranked: bool = False,
    ) -> None:
        """Reads `words`: a path, any iterable of words, or None for the built-in English list.

        `add` and `exclude` are further lists of either kind. `letters` keeps one word length, which
        is quicker to load. The rest are the command line's options of the same names. A guess
        about a file's format is reported as a warning.
        """
        sources = [_core.english_source() if words is None else source_of(words)]
        if add is not None:
            sources.append(source_of(add))
        options: dict[str, object] = {
            "exclude": [] if exclude is None else [source_of(exclude)],
            "vocabulary": vocabulary or "",
            "letters": natural("letters", letters),
            "keep_case": bool(keep_case),
            "ignore_accents": bool(ignore_accents),
            "keep_punctuation": bool(keep_punctuation),
            "no_names": bool(no_names),
            "encoding": encoding or "",
            "column": "" if column is None else str(column),
            "header": header,
            "frequency": "" if frequency is None else str(frequency),
            "ranked": bool(ranked),
        }
        self._words = _core.read(sources, options)
        self._solvers = _core.solvers(self._words)
        for note in self._words.notes():
            warnings.warn(note, stacklevel=2)

    def __len__(self) -> int:
        return self._words.size()

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._words.contains(encoded(word))

    def __iter__(self) -> Iterator[str]:
        return iter(self.words())

    def __repr__(self) -> str:
        return f"<Dictionary of {len(self):,} words>"

    def words(self, letters: int | None = None) -> list[str]:
        """The words, or those of one length: shortest first, then in code-point order."""
        return self._words.words(natural("letters", letters))

    def report(self) -> dict[str, Any]:
        """How each list was read, as `wordladder words --report --format json` gives it."""
        return dict(json.loads(self._words.report()))

    def solve(self, start: str, end: str, rules: Rules | None = None) -> Ladders:
        """All the shortest ladders, or all that `rules` ask for. The ends need not be listed."""
        return Ladders(self._solvers.solve(encoded(start), encoded(end), compiled(rules)))

    def length(self, start: str, end: str, rules: Rules | None = None) -> int:
        """The number of words in such a ladder; 0 if there is none."""
        return self._solvers.length(encoded(start), encoded(end), compiled(rules))

    def why_no_ladder(self, start: str, end: str, rules: Rules | None = None) -> str | None:
        """One sentence that says why there is no ladder; None if there is one."""
        if self.length(start, end, rules):
            return None
        return _core.explain(self._words, encoded(start), encoded(end), compiled(rules))

    def lengths(
        self,
        pairs: Iterable[tuple[str, str]],
        rules: Rules | None = None,
        *,
        threads: int | None = None,
        progress: Progress = None,
    ) -> list[int]:
        """`length` for each pair, on all cores. A large batch costs far less for each pair."""
        how = (compiled(rules), natural("threads", threads), progress)
        return _core.lengths(self._words, _pair_list(pairs), *how)

    def solve_pairs(
        self,
        pairs: Iterable[tuple[str, str]],
        rules: Rules | None = None,
        *,
        threads: int | None = None,
        progress: Progress = None,
    ) -> list[Ladders]:
        """`solve` for each pair, on all cores."""
        how = (compiled(rules), natural("threads", threads), progress)
        return list(map(Ladders, _core.solve_pairs(self._words, _pair_list(pairs), *how)))

    def neighbors(self, word: str, moves: Moves = "change") -> list[str]:
        """The listed words one move away."""
        return self._solvers.neighbors(encoded(word), move_names(moves))

    def explore(self, word: str, moves: Moves = "change") -> list[list[str]]:
        """The words at each number of steps from `word`, which stands alone at 0."""
        return _core.explore(self._words, encoded(word), move_names(moves))

    def components(self, letters: int | None = None, moves: Moves = "change") -> list[list[str]]:
        """The islands of each word length, largest first."""
        return _core.components(self._words, natural("letters", letters), move_names(moves))

    def stats(
        self,
        letters: int | None = None,
        moves: Moves = "change",
        *,
        histogram: bool = False,
        threads: int | None = None,
        progress: Progress = None,
    ) -> list[Stats]:
        """The figures of each word length's graph, with its exact longest shortest ladder."""
        graph = (natural("letters", letters), move_names(moves))
        how = (natural("threads", threads), progress)
        return stats_from(_core.stats(self._words, *graph, histogram, *how))

    def to_networkx(
        self, letters: int | None = None, moves: Moves = "change", *, component: str | None = None
    ) -> Any:
        """The graph of all words, of one length, or of the words joined to `component`.

        It is a `networkx.Graph`, or a `networkx.DiGraph` if the moves are one-way.
        """
        import networkx

        words, edges, two_way = _core.graph(
            self._words, natural("letters", letters), move_names(moves), encoded(component or "")
        )
        graph = networkx.Graph() if two_way else networkx.DiGraph()
        graph.add_nodes_from(words)
        graph.add_edges_from(edges)
        return graph

    def generate(
        self,
        number: int = 1,
        *,
        letters: int = 4,
        steps: int = 5,
        start: str | None = None,
        unique: bool = False,
        difficulty: Difficulty | None = None,
        seed: int | datetime.date | None = None,
        moves: Moves = "change",
        allow_offensive: bool = False,
    ) -> PuzzleSet:
        """`number` fair puzzles, or all that exist if they are fewer.

        A date as the `seed` gives that day's puzzle. For the command line's puzzles, use
        `Dictionary(vocabulary="large")`.
        """
        if isinstance(seed, datetime.date):
            seed = _core.seed_of_date(seed.isoformat()[:10])
        size = (natural("letters", letters), natural("steps", steps), natural("number", number))
        kind = (encoded(start or ""), unique, difficulty or "")
        seed = random.getrandbits(64) if seed is None else seed % 2**64
        return PuzzleSet(
            _core.generate(self._words, *size, *kind, seed, move_names(moves), allow_offensive)
        )

    def open_puzzles(self, path: Path) -> PuzzleSet:
        """A saved set. If it was set with another list, warns and works each par out afresh."""
        opened, notes = _core.open_puzzles(source_of(path), self._words)
        for note in notes:
            warnings.warn(note, stacklevel=2)
        return PuzzleSet(opened)

    def check(self, ladder: str | Iterable[str], moves: Moves = "change") -> Verdict:
        """Checks a list of words, or a ladder as people paste it: "cold -> cord -> card"."""
        words, valid, par, step, reason = _core.check(
            self._words, _ladder_words(ladder), move_names(moves)
        )
        if valid:
            return Verdict(words, True, par, None, None)
        return Verdict(words, False, None, step, reason)

    def hint(self, so_far: str | Iterable[str], target: str, moves: Moves = "change") -> str | None:
        """A familiar best next word that is not yet used; None at a dead end."""
        return _core.hint(self._words, _ladder_words(so_far), encoded(target), move_names(moves))
