"""Puzzles, and sets of them."""

from __future__ import annotations

import base64
import dataclasses
import datetime
import json
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Literal, overload

from . import _core
from ._options import Difficulty, Names, Rules, WorksheetOptions
from ._pickles import VERSION, puzzle_state, set_state
from ._requests import Pasted, ask, record, to_digits, wrong_type
from ._stored import Origin, move_names, origin_of, puzzle_fields, stored_set

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclasses.dataclass(frozen=True)
class Puzzle:
    """A pair of words, with one familiar solution.

    Attributes:
        par: The fewest steps, over every word of the list.
        solutions: How many ladders have so few steps.
        score: Higher is harder, whatever the size.
        detours: The steps of the solution that take it no nearer to the spelling of `end`.
        kept: The solution was given, made to order, or goes round rare words, so it may have more
            steps than par.
        clues: One for each word of the solution, if the puzzle is clued.
        date: Its day in a calendar.
        theme: What joins the ends of a daily puzzle.
        title: Your own, for this ladder.
        written: Each word of the solution with its accents and capital, outside English.
        practice: The spelling words that the solution holds.
        graphemes: In a phonics chain, those of each word of the solution.
        sounds: The sound of each of those graphemes, as a teacher writes it.
        scramble: If the clues between the ends are shown out of order, their places in `solution`.
        origin: The "rules" and the "list" of the set that it came from, as they are stored. They
            go with it into another set, and do not count when puzzles are compared.
    """

    start: str
    end: str
    par: int
    solution: list[str]
    solutions: int
    difficulty: Difficulty | Literal["unsolvable"]
    score: int = 0
    detours: int = 0
    kept: bool = False
    clues: list[str] | None = None
    date: datetime.date | None = None
    theme: str | None = None
    origin: Origin | None = dataclasses.field(default=None, compare=False, repr=False)
    title: str | None = None
    written: list[str] | None = None
    practice: list[str] | None = None
    graphemes: list[list[str]] | None = None
    sounds: list[list[str]] | None = None
    scramble: list[int] | None = None

    @property
    def moves(self) -> list[str]:
        """The moves with which it was set."""
        return move_names(self.origin["rules"]["moves"] if self.origin else Rules.moves)

    @property
    def instructions(self) -> list[str] | None:
        """What to do to make each word: "Change the first letter".

        Only a clued puzzle, a phonics chain and a ladder that may take any step have them.
        """
        told = json.loads(PuzzleSet([self]).to_json())["puzzles"][0].get("instructions")
        return None if told is None else list(told)

    def with_clues(self, clues: Iterable[str]) -> Puzzle:
        """A copy with your own clues, one for each word of the solution."""
        given = [clues] if isinstance(clues, str) else list(clues)
        edited = dataclasses.replace(self, clues=given)
        PuzzleSet([edited])  # This raises if the clues do not fit.
        return edited

    def __getstate__(self) -> tuple[int, dict[str, Any]]:
        return VERSION, vars(self)

    def __setstate__(self, state: Any) -> None:
        vars(self).update(puzzle_state(state))

    def __repr__(self) -> str:
        # The usual one would fail where `solutions` has more digits than `repr` allows.
        fields = (f for f in dataclasses.fields(self) if f.repr)
        values = ((f.name, v) for f in fields if (v := getattr(self, f.name)) is not None)
        shown = (f"{k}={to_digits(v) if type(v) is int else repr(v)}" for k, v in values)
        return f"{type(self).__qualname__}({', '.join(shown)})"


def _shared_origin(puzzles: list[Puzzle], moves: Names | None) -> Origin:
    """A set names a list or a rule only if all its puzzles that came from sets agree on it."""
    origins = [puzzle.origin for puzzle in puzzles if puzzle.origin]

    def agreed(part: str) -> dict[str, Any]:
        first = origins[0][part] if origins else {}
        return {k: v for k, v in first.items() if all(o[part].get(k) == v for o in origins)}

    rules, words = agreed("rules"), {"fingerprint": "", **agreed("list")}
    if moves is None and origins and "moves" not in rules:
        raise _core.Error("the puzzles were set with different moves. Choose some with moves=.")
    names = move_names(rules.get("moves", Rules.moves) if moves is None else moves)
    if len(origins) < len(puzzles) or set(names) != set(rules.get("moves", ())):
        words["fingerprint"] = ""
    return {"rules": {**rules, "moves": names}, "list": words}


def themes(language: str = "en") -> dict[str, str]:
    """The names of a language's ready themes, with their titles."""
    return {theme["name"]: theme["title"] for theme in ask("themes", language=language)}


def stages() -> dict[str, list[str]]:
    """The stages of English phonics, in order, each with the graphemes that it adds."""
    return {stage["name"]: stage["graphemes"] for stage in ask("stages")}


class PuzzleSet(Sequence[Puzzle]):
    """Puzzles, with the rules and the fingerprint of the list in which their pars hold.

    `left_out` has the practice words or the given pairs that could not be used.
    """

    def __init__(
        self, puzzles: Iterable[Puzzle] = (), moves: Names | None = None, *, title: str = ""
    ) -> None:
        """A set of your own puzzles, or of some from other sets, whose `moves` they remember."""
        given = list(puzzles)
        for puzzle in given:
            if not isinstance(puzzle, Puzzle):
                raise wrong_type("each puzzle", "a Puzzle", puzzle)
        self._take(stored_set(_shared_origin(given, moves), map(vars, given), title), [])

    @classmethod
    def _of(cls, stored: str, left_out: list[str]) -> PuzzleSet:
        made = cls.__new__(cls)
        made._take(stored, left_out)
        return made

    def _take(self, stored: str, left_out: list[str]) -> None:
        self._stored, self.left_out = stored, left_out
        parts = json.loads(stored)
        origin = origin_of(parts)
        self._title: str = parts.get("title", "")
        self._puzzles = [record(Puzzle, puzzle_fields(each, origin)) for each in parts["puzzles"]]

    def __getstate__(self) -> tuple[int, dict[str, Any]]:
        return VERSION, {"stored": self._stored, "left_out": self.left_out}

    def __setstate__(self, state: tuple[int, dict[str, Any]]) -> None:
        self._take(**set_state(*state))

    @property
    def title(self) -> str:
        """The worksheet's title; empty if it has the plain one."""
        return self._title

    @property
    def words(self) -> dict[str, list[str]] | None:
        """With `with_words`, the words that a game has "accepted", and those fit for "hints"."""
        words: dict[str, list[str]] | None = json.loads(self._stored).get("words")
        return words

    def __len__(self) -> int:
        return len(self._puzzles)

    @overload
    def __getitem__(self, index: int) -> Puzzle:
        ...

    @overload
    def __getitem__(self, index: slice) -> list[Puzzle]:
        ...

    def __getitem__(self, index: int | slice) -> Puzzle | list[Puzzle]:
        return self._puzzles[index]

    def __repr__(self) -> str:
        return f"PuzzleSet({self._puzzles!r})"

    def to_json(self) -> str:
        """The stored form, which `Dictionary.open_puzzles` and the command line open."""
        return self._stored

    def to_html(self, **options: Unpack[WorksheetOptions]) -> str:
        """A worksheet to print, with the answers on their own page.

        `help(wordladder.WorksheetOptions)` has the options, such as `word_bank`.
        """
        return self._written("html", options)

    def to_pdf(self, **options: Unpack[WorksheetOptions]) -> bytes:
        """The same pages as a PDF, with its font embedded. `book=True` makes a book of them."""
        return base64.b64decode(self._written("pdf", options))

    def to_svg(self, **options: Unpack[WorksheetOptions]) -> str:
        """A picture of a set of one puzzle, without its answer."""
        return self._written("svg", options)

    def _written(self, format: str, options: WorksheetOptions) -> str:
        return str(ask("write-set", set=Pasted("the set", self._stored), format=format, **options))
