"""The queries between two words. They are hot, so they call the engine directly."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from . import _core
from ._ladders import Ladders
from ._options import Names, Rules
from ._requests import Progress, checked_progress, from_digits, plain, plain_options, wrong_type
from ._trace import Trace, trace_from

_DEFAULTS = vars(Rules())
_CLASSIC: tuple[dict[str, Any], _core.Rules] = ({}, _core.rules({}))


def _checked(rules: Rules | None) -> tuple[dict[str, Any], _core.Rules]:
    """The rules as a pickle holds them, and as the engine takes them."""
    if rules is None:
        return _CLASSIC
    if not isinstance(rules, Rules):
        raise wrong_type("rules", "a Rules", rules)
    # Checking a rule takes as long as a short query, so those left at their defaults are skipped.
    given = {
        name: plain(name, value)
        for name, value in vars(rules).items()
        if value is not _DEFAULTS[name]
    }
    return given, _core.rules(given)


def _listed(pairs: Any) -> list[Any]:
    """The pairs of any iterable, of a NumPy array with two columns, or of such a DataFrame."""
    if not hasattr(pairs, "shape") or len(pairs.shape) != 2:
        return list(pairs)
    if pairs.shape[1] != 2:
        raise TypeError(
            f"pairs must have two columns, not {pairs.shape[1]}. Choose them, as in "
            'table[["start", "end"]], or pass zip(starts, ends).'
        )
    cells = pairs.to_numpy() if hasattr(pairs, "to_numpy") else pairs
    columns = cells.T.tolist()
    if cells.dtype.kind == "S":
        columns = [[word.decode() for word in column] for column in columns]
    if hasattr(pairs, "isna") and pairs.isna().to_numpy().any():
        raise _core.Error(
            'a word of the pairs is missing. pandas takes words such as "null" and "nan" for '
            "missing, unless it reads with keep_default_na=False."
        )
    return list(zip(*columns))


def _how_to_run(threads: int | None, progress: Progress) -> tuple[dict[str, Any], Progress]:
    return plain_options({"threads": threads}), checked_progress(progress)


class LadderMethods:
    """The methods of `Dictionary` that find ladders."""

    _words: _core.Words

    def solve(self, start: str, end: str, rules: Rules | None = None) -> Ladders:
        """All the shortest ladders, or all that `rules` ask for. The ends need not be listed."""
        given, checked = _checked(rules)
        return Ladders._of(_core.solve(self._words, start, end, checked), self._words, given)

    def length(self, start: str, end: str, rules: Rules | None = None) -> int:
        """The number of words in the first ladder that `solve` would give; 0 if there is none."""
        return _core.length(self._words, start, end, _checked(rules)[1])

    def trace(self, start: str, end: str, rules: Rules | None = None) -> Trace:
        """The classic search as it ran. Its only rules are moves, avoid and require_listed."""
        given, checked = _checked(rules)
        found, *written = _core.trace(self._words, start, end, checked)
        return trace_from(Ladders._of(found, self._words, given), *written)

    def why_no_ladder(self, start: str, end: str, rules: Rules | None = None) -> str | None:
        """One sentence that says why there is no ladder; None if there is one."""
        query = (self._words, start, end, _checked(rules)[1])
        return None if _core.length(*query) else _core.explain(*query)

    def neighbors(self, word: str, moves: Names | None = None) -> list[str]:
        """The listed words one move away. The default move changes a letter."""
        rules = _CLASSIC[1] if moves is None else _core.rules({"moves": plain("moves", moves)})
        return _core.neighbors(self._words, word, rules)

    def lengths(
        self,
        pairs: Iterable[tuple[str, str]],
        rules: Rules | None = None,
        *,
        threads: int | None = None,
        progress: Progress = None,
    ) -> list[int]:
        """`length` for each pair, on all cores. A large batch costs far less for each pair.

        `pairs` may also be a NumPy array or a pandas DataFrame with two columns.
        """
        how = _how_to_run(threads, progress)
        return _core.lengths(self._words, _listed(pairs), _checked(rules)[1], *how)

    def counts(
        self,
        pairs: Iterable[tuple[str, str]],
        rules: Rules | None = None,
        *,
        threads: int | None = None,
        progress: Progress = None,
    ) -> list[int]:
        """How many ladders each pair has, as `lengths` gives their length."""
        how = _how_to_run(threads, progress)
        counts = _core.counts(self._words, _listed(pairs), _checked(rules)[1], *how)
        return [from_digits(digits) for digits in counts]

    def solve_pairs(
        self,
        pairs: Iterable[tuple[str, str]],
        rules: Rules | None = None,
        *,
        threads: int | None = None,
        progress: Progress = None,
    ) -> list[Ladders]:
        """`solve` for each pair, on all cores."""
        given, checked = _checked(rules)
        how = _how_to_run(threads, progress)
        answers = _core.solve_pairs(self._words, _listed(pairs), checked, *how)
        return [Ladders._of(found, self._words, given) for found in answers]
