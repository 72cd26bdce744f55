"""Exact shortest word ladders on any word list.

>>> ladder_length("hit", "cog", ["hot", "dot", "dog", "lot", "log"])
5
>>> Dictionary().solve("cold", "warm").most_familiar()
['cold', 'cord', 'card', 'ward', 'warm']
"""

from __future__ import annotations

from collections.abc import Iterable

from . import _core
from ._arguments import RequireListed, listed
from ._core import Error
from ._dictionary import Dictionary
from ._games import Game, Hint
from ._ladders import Ladders
from ._problems import Fault, Grade, Problem
from ._puzzles import Puzzle, PuzzleSet, themes
from ._results import Longest, Stats, Verdict
from ._rules import Rules
from ._sources import File
from ._trace import Level, Trace
from ._words import Meaning, Unlisted, WordDetails, languages

__all__ = [
    "Dictionary",
    "Error",
    "Fault",
    "File",
    "Game",
    "Grade",
    "Hint",
    "Ladders",
    "Level",
    "Longest",
    "Meaning",
    "Problem",
    "Puzzle",
    "PuzzleSet",
    "Rules",
    "Stats",
    "Trace",
    "Unlisted",
    "Verdict",
    "WordDetails",
    "find_ladders",
    "ladder_length",
    "languages",
    "themes",
]
__version__ = _core.version


def _plain_list(words: Iterable[str]) -> Dictionary:
    if isinstance(words, str):
        raise TypeError("words must be a list of words. For a file, use Dictionary(path).")
    return Dictionary(listed("words", words), keep_punctuation=True)


def ladder_length(
    start: str, end: str, words: Iterable[str], *, require_listed: RequireListed = None
) -> int:
    """The number of words in a shortest ladder, ends included; 0 if there is none.

    The ends need not be among `words`, unless `require_listed` is "to" or "both".
    """
    return _plain_list(words).length(start, end, Rules(require_listed=require_listed))


def find_ladders(
    start: str, end: str, words: Iterable[str], *, require_listed: RequireListed = None
) -> Ladders:
    """All the shortest ladders, on the terms of `ladder_length`."""
    return _plain_list(words).solve(start, end, Rules(require_listed=require_listed))
