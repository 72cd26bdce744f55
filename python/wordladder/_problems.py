"""The exercise of the coding judges."""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from ._dictionary import Dictionary
from ._ladders import Ladders
from ._options import File, Path, RequireListed, Rules
from ._requests import Pasted, as_pasted, ask, from_digits, is_data_frame, record, to_digits
from ._trace import Trace


def _exercise_list(words: Iterable[str]) -> Dictionary:
    if isinstance(words, (str, os.PathLike)):
        raise TypeError("words must be a list of words. For a file, use Dictionary(path).")
    return Dictionary(words if is_data_frame(words) else list(words), keep_punctuation=True)


def _rules_for(require_listed: RequireListed | None) -> Rules | None:
    return None if require_listed is None else Rules(require_listed=require_listed)


def ladder_length(
    start: str, end: str, words: Iterable[str], *, require_listed: RequireListed | None = None
) -> int:
    """The number of words in a shortest ladder, ends included; 0 if there is none.

    The ends need not be among `words`, unless `require_listed` is "to" or "both".
    """
    return _exercise_list(words).length(start, end, _rules_for(require_listed))


def find_ladders(
    start: str, end: str, words: Iterable[str], *, require_listed: RequireListed | None = None
) -> Ladders:
    """All the shortest ladders, on the terms of `ladder_length`."""
    return _exercise_list(words).solve(start, end, _rules_for(require_listed))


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
    require_listed: RequireListed | None = "to"
    counts_steps: bool = False

    @classmethod
    def parse(cls, text: str) -> Problem:
        """An exercise as it is pasted: `beginWord = "hit", endWord = "cog", wordList = [...]`."""
        return cls._read(Pasted("the exercise", text))

    @classmethod
    def load(cls, path: Path) -> Problem:
        """An exercise from a file."""
        return cls._read(File(path))

    @classmethod
    def _read(cls, text: Pasted | File) -> Problem:
        found = ask("problem", text=text)
        required = None if found["require_listed"] == "none" else found["require_listed"]
        return record(cls, found, start=found["from"], end=found["to"], require_listed=required)

    def dictionary(self) -> Dictionary:
        return _exercise_list(self.words)

    def _with_own_rule(self, rules: Rules | None) -> Rules:
        rules = rules or Rules()
        required = rules.require_listed or self.require_listed
        return dataclasses.replace(rules, require_listed=required)

    def solve(self, rules: Rules | None = None) -> Ladders:
        """As `Dictionary.solve`, under the judge's rule unless `rules` have their own."""
        return self.dictionary().solve(self.start, self.end, self._with_own_rule(rules))

    def trace(self, rules: Rules | None = None) -> Trace:
        """As `Dictionary.trace`, on the same terms."""
        return self.dictionary().trace(self.start, self.end, self._with_own_rule(rules))

    def grade(self, answer: int | str | Iterable[Iterable[str]]) -> Grade:
        """Grades a length, a set of ladders, or either as it is pasted."""
        given = answer if isinstance(answer, Iterable) else to_digits(answer)
        found = ask(
            "grade",
            self.dictionary()._words,
            start=self.start,
            end=self.end,
            require_listed=self.require_listed,
            counts_steps=self.counts_steps,
            answer=as_pasted("the answer", given),
        )
        counts = {name: from_digits(found[name]) for name in ("count", "missing_count")}
        return record(Grade, found, faults=[record(Fault, f) for f in found["faults"]], **counts)
