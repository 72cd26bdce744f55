"""The exercise of the coding judges."""

from __future__ import annotations

import dataclasses
import json
import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from . import _core
from ._arguments import Path, RequireListed, all_encoded, encoded, from_digits, listed
from ._arguments import as_pasted, required_ends, whole
from ._dictionary import Dictionary
from ._ladders import Ladders
from ._rules import Rules
from ._trace import Trace

_HUGE = 2**63 - 1  # No length is larger, and the engine takes no larger number.


def _compiled_answer(answer: int | Iterable[Iterable[str]]) -> int | list[list[bytes]]:
    if isinstance(answer, Iterable):
        return [all_encoded("a ladder", ladder) for ladder in answer]
    return max(-_HUGE, min(whole("answer", answer), _HUGE))


@dataclass(frozen=True)
class Fault:
    """A ladder that should not be in an answer. `number` is its place there, from 1."""

    kind: Literal["invalid", "too long", "repeated"]
    number: int
    ladder: list[str]
    reason: str


@dataclass(frozen=True)
class Grade:
    """Whether an answer is right. `length` and `count` are the right answer's.

    `missing` has the first hundred of the `missing_count` ladders that a set lacks.
    """

    correct: bool
    summary: str
    length: int
    count: int
    faults: list[Fault]
    missing: list[list[str]]
    missing_count: int

    def __bool__(self) -> bool:
        return self.correct


@dataclass(frozen=True)
class Problem:
    """An exercise, with its judge's rule on unlisted ends, and whether that judge counts steps."""

    start: str
    end: str
    words: list[str]
    require_listed: RequireListed = "to"
    counts_steps: bool = False

    @classmethod
    def parse(cls, text: str) -> Problem:
        """An exercise as it is pasted: `beginWord = "hit", endWord = "cog", wordList = [...]`."""
        return cls._read(_core.text_source("the exercise", encoded(text)))

    @classmethod
    def load(cls, path: Path) -> Problem:
        """The same from a file."""
        return cls._read(_core.file_source(os.fsencode(path)))

    @classmethod
    def _read(cls, source: _core.Source) -> Problem:
        start, end, words, needs_end, counts_steps = _core.read_problem(source)
        return cls(start, end, words, "to" if needs_end else None, counts_steps)

    def dictionary(self) -> Dictionary:
        return Dictionary(listed("words", self.words), keep_punctuation=True)

    def _with_own_rule(self, rules: Rules | None) -> Rules:
        rules = rules or Rules()
        required = rules.require_listed or self.require_listed
        return dataclasses.replace(rules, require_listed=required)

    def solve(self, rules: Rules | None = None) -> Ladders:
        """As `Dictionary.solve`, under the judge's rule unless `rules` require more."""
        return self.dictionary().solve(self.start, self.end, self._with_own_rule(rules))

    def trace(self, rules: Rules | None = None) -> Trace:
        """As `Dictionary.trace`, on the same terms."""
        return self.dictionary().trace(self.start, self.end, self._with_own_rule(rules))

    def grade(self, answer: int | str | Iterable[Iterable[str]]) -> Grade:
        """Grades a length, a set of ladders, or either as it is pasted."""
        if isinstance(answer, Iterable):
            answer = as_pasted(answer)
        given: int | list[list[bytes]] | None
        if isinstance(answer, str):
            read = _core.read_answer(_core.text_source("the answer", encoded(answer)))
            given = None if read is None else _compiled_answer(read)
        else:
            given = _compiled_answer(answer)
        ends = (encoded(self.start), encoded(self.end), required_ends(self.require_listed))
        fields = json.loads(_core.grade(self.dictionary()._words, *ends, self.counts_steps, given))
        fields["faults"] = [Fault(**fault) for fault in fields["faults"]]
        for name in ("count", "missing_count"):
            fields[name] = from_digits(fields[name])
        return Grade(**fields)
