"""The graph as NumPy's and SciPy's arrays. Each is imported only by a call that needs it."""

from __future__ import annotations

from typing import Any

from . import _core
from ._options import Names
from ._requests import Progress, checked_progress, plain_options


class ArrayMethods:
    """The methods of `Dictionary` that give arrays. A word's row is its place in `words(letters)`.

    `letters` keeps to the words of one length. The default of `moves` is "change".
    """

    _words: _core.Words

    def distances(
        self,
        letters: int | None = None,
        moves: Names | None = None,
        *,
        threads: int | None = None,
        progress: Progress = None,
    ) -> tuple[list[str], Any]:
        """The words, and a NumPy matrix of the steps between each two; -1 where no ladder is.

        An entry takes one byte, unless some ladder has more than 127 words. Raises `Error` past
        65,536 words.
        """
        import numpy

        options = plain_options({"letters": letters, "moves": moves, "threads": threads})
        steps = _core.distances(self._words, options, checked_progress(progress))
        words = self._words.listed(plain_options({"letters": letters}))
        return words, numpy.asarray(steps).reshape(len(words), len(words))

    def to_scipy(self, letters: int | None = None, moves: Names | None = None) -> Any:
        """A `scipy.sparse.csr_array` with 1 where a row's word leads to a column's in a move."""
        import numpy
        import scipy.sparse

        options = plain_options({"letters": letters, "moves": moves})
        starts, neighbors = map(numpy.asarray, _core.adjacency(self._words, options))
        shape = (len(starts) - 1,) * 2
        return scipy.sparse.csr_array((numpy.ones_like(neighbors), neighbors, starts), shape=shape)

    def component_labels(self, letters: int | None = None, moves: Names | None = None) -> Any:
        """A NumPy array of each word's component. The largest is 0, the next 1, and so on."""
        import numpy

        options = plain_options({"letters": letters, "moves": moves})
        return numpy.asarray(_core.component_labels(self._words, options))
