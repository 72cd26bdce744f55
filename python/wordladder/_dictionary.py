"""How a dictionary is read and pickled. Its other methods are in the modules of their jobs."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from . import _core
from ._arrays import ArrayMethods
from ._graphs import GraphMethods
from ._options import ListOptions, Words
from ._pickles import VERSION, dictionary_state
from ._playing import PuzzleMethods
from ._requests import ask, plain_options, warn
from ._solving import LadderMethods
from ._words import WordMethods

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Dictionary(LadderMethods, GraphMethods, ArrayMethods, WordMethods, PuzzleMethods):
    """An immutable set of words, safe to use from any number of threads, and to pickle.

    Long work releases the GIL and answers Ctrl-C. Where a method takes `progress`, it is called
    with the stage and the fraction done, and may raise to cancel. Bad input raises `Error`, and
    a file that cannot be read raises `OSError`.
    """

    def __init__(self, words: Words | None = None, **options: Unpack[ListOptions]) -> None:
        """Reads `words`: a path, a `File`, any iterable of words, or None for a ready list.

        Where a mapping has strings for values, they are its words' definitions. A pandas
        DataFrame is read as its CSV file would be. A note on how a file was read is given as a
        warning. `help(wordladder.ListOptions)` lists the options.
        """
        given = plain_options({"words": words, **options})
        self._words = _core.read(given)
        self._ready_options = given if self._words.is_ready_list() else None
        self._pickled_report: str | None = None
        warn(self._notes())

    def _notes(self) -> list[str]:
        notes = ask("describe", self._words)["notes"]
        return [_core.worded(note, self._words.lists() > 1) for note in notes]

    def __getstate__(self) -> tuple[int, dict[str, Any]]:
        if self._ready_options is not None:
            return VERSION, {"options": self._ready_options}
        return VERSION, {
            "contents": self._words.contents(None),
            "playable": self._words.playable_contents(),
            "definitions": self._words.definitions(),
            "report": json.dumps(self.report()),
        }

    def __setstate__(self, state: tuple[int, dict[str, Any]]) -> None:
        saved = dictionary_state(*state)
        self._ready_options, self._pickled_report = saved.get("options"), saved.get("report")
        if self._ready_options is not None:
            self._words = _core.reopen(self._ready_options)
        else:
            self._words = _core.restore(saved["contents"], saved["playable"], saved["definitions"])

    def __len__(self) -> int:
        return self._words.size()

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._words.contains(word)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words())

    def __repr__(self) -> str:
        return f"<Dictionary of {len(self):,} words>"

    def words(self, letters: int | None = None) -> list[str]:
        """The words, or those of one length: shortest first, then in code-point order."""
        return self._words.listed(plain_options({"letters": letters}))

    @property
    def language(self) -> str | None:
        """The code of the words' language, if it is known."""
        code: str | None = ask("describe", self._words)["language"]
        return code

    def report(self) -> dict[str, Any]:
        """How each list was read, as `wordladder words --report --format json` gives it."""
        if self._pickled_report is not None:
            return dict(json.loads(self._pickled_report))
        report = dict(ask("report", self._words))
        # The report's notes name the command line's flags, so each gives way to Python's wording.
        notes = iter(self._notes())
        for each in report["lists"]:
            each["notes"] = [next(notes) for _ in each["notes"]]
        return report
