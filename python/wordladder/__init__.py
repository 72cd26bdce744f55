"""Exact shortest word ladders on any word list.

>>> ladder_length("hit", "cog", ["hot", "dot", "dog", "lot", "log"])
5
>>> Dictionary().solve("cold", "warm").most_familiar()
['cold', 'cord', 'card', 'ward', 'warm']
"""

from . import _core
from ._core import Error
from ._dictionary import Dictionary
from ._games import Game, Hint, Verdict
from ._graphs import Longest, Stats
from ._judge import Judgement, judge
from ._ladders import Ladders
from ._options import CheckOptions, File, GenerateOptions, HintOptions, ListOptions, Rules
from ._options import JudgeOptions, OpeningOptions, WorksheetOptions
from ._problems import Fault, Grade, Problem, find_ladders, ladder_length
from ._puzzles import Puzzle, PuzzleSet, stages, themes
from ._trace import Level, Trace
from ._words import Meaning, Unlisted, WordDetails, languages

__all__ = [
    "CheckOptions",
    "Dictionary",
    "Error",
    "Fault",
    "File",
    "Game",
    "GenerateOptions",
    "Grade",
    "Hint",
    "HintOptions",
    "JudgeOptions",
    "Judgement",
    "Ladders",
    "Level",
    "ListOptions",
    "Longest",
    "Meaning",
    "OpeningOptions",
    "Problem",
    "Puzzle",
    "PuzzleSet",
    "Rules",
    "Stats",
    "Trace",
    "Unlisted",
    "Verdict",
    "WordDetails",
    "WorksheetOptions",
    "find_ladders",
    "judge",
    "ladder_length",
    "languages",
    "stages",
    "themes",
]
__version__ = _core.version
