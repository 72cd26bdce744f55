"""What a dictionary knows of one word."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, Optional, cast

from . import _core
from ._options import Vocabulary
from ._requests import ask, record, worded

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

    `frequency` is the number in its list's column of frequencies.
    Each is None where it is not known, and `mark` also for a clean word.
    """

    word: str
    vocabulary: Vocabulary | None
    familiarity: float | None
    mark: Mark | None
    base: str | None
    frequency: float | None = None


@dataclass(frozen=True)
class Unlisted:
    """Why a word is not listed, what may have been `meant`, and a `vocabulary` that has it."""

    word: str
    reason: str
    meant: list[str]
    vocabulary: Vocabulary | None


class WordMethods:
    """The methods of `Dictionary` that tell of one word."""

    _words: _core.Words

    def define(self, word: str) -> list[Meaning]:
        """The meanings of any word, commonest first; for an inflected form, those of its base too.

        A definition in one of the dictionary's own lists wins. Only English has others, and a
        list of your own gets those only with `language="en"`.
        """
        return [record(Meaning, each) for each in ask("define", self._words, word=word)]

    def clue(self, word: str) -> str | None:
        """A short clue that holds no form of `word`; None if there is none."""
        return cast(Optional[str], ask("clue", self._words, word=word))

    def base_of(self, word: str) -> str:
        """The base form: "die" for "dies". Any word that is no known inflection is its own."""
        return cast(str, ask("base", self._words, word=word))

    def written(self, word: str) -> str:
        """Any word as it is usually written, with its accents and capital: "Haus" for "haus"."""
        return cast(str, ask("written", self._words, word=word))

    def mark_of(self, word: str) -> Mark | None:
        """Whether any word of the language is "unsuitable" or "offensive"; None for a clean one."""
        return cast(Optional[Mark], ask("mark", self._words, word=word))

    def details(self, word: str) -> WordDetails | None:
        """All that is known of a word but its meanings; None if it is not listed."""
        found = ask("details", self._words, word=word)
        return record(WordDetails, found) if found else None

    def explain_unlisted(self, word: str) -> Unlisted | None:
        """What to tell someone who typed `word`; None if it is listed."""
        found = ask("unlisted", self._words, word=word)
        return record(Unlisted, found, reason=worded(found["reason"])) if found else None
