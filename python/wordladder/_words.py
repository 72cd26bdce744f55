"""What is known of one word."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from . import _core

Vocabulary = Literal["children", "everyday", "standard", "large"]
Mark = Literal["unsuitable", "offensive"]


def languages() -> list[str]:
    """The codes of the languages that have a ready list here."""
    return _core.languages()


@dataclass(frozen=True)
class Meaning:
    """One sense of `word`, which is "goose" where "geese" was asked for.

    `mark` is of this sense alone. `list` names the user's list that gave it, if one did.
    """

    word: str
    part_of_speech: str | None
    text: str
    mark: Mark | None
    list: str | None


@dataclass(frozen=True)
class WordDetails:
    """A listed word's smallest `vocabulary`, `familiarity` from 0 to 1, `mark` and `base` form.

    Each is None where it is not known, and `mark` also for a clean word.
    """

    word: str
    vocabulary: Vocabulary | None
    familiarity: float | None
    mark: Mark | None
    base: str | None


@dataclass(frozen=True)
class Unlisted:
    """Why a word is not listed, what may have been `meant`, and a `vocabulary` that has it."""

    word: str
    reason: str
    meant: list[str]
    vocabulary: Vocabulary | None
