"""Puzzles, and sets of them."""

from __future__ import annotations

import copy
import datetime
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from typing import Any, Literal, NamedTuple, overload

from . import _core
from ._arguments import Moves, all_encoded, encoded, from_digits, listed, move_names, natural
from ._arguments import flag, text, to_digits, whole, wrong_type
from ._pickling import VERSION, check_version

Difficulty = Literal["easy", "medium", "hard"]


@dataclass(frozen=True)
class Puzzle:
    """A pair with its `par` in steps, one familiar `solution`, and the number of `solutions`."""

    start: str
    end: str
    par: int
    solution: list[str]
    solutions: int
    difficulty: Difficulty | Literal["unsolvable"]

    # The rest are not fields, since a program may unpack `dataclasses.astuple(puzzle)`.
    @property
    def kept(self) -> bool:
        """Whether the solution was given or made to order. It may then be longer than par."""
        return bool(vars(self).get("_kept"))

    @property
    def clues(self) -> list[str] | None:
        """One for each word of the solution, if the puzzle is clued."""
        return list(vars(self).get("_clues") or ()) or None

    @property
    def instructions(self) -> list[str] | None:
        """With the clues, what to do to make each word: "Change the first letter"."""
        if not self.clues:
            return None
        return list(json.loads(PuzzleSet([self]).to_json())["puzzles"][0]["instructions"])

    @property
    def date(self) -> datetime.date | None:
        """Its day in a calendar."""
        date = vars(self).get("_date")
        return datetime.date.fromisoformat(date) if date else None

    @property
    def theme(self) -> str | None:
        """Of a daily puzzle, what joins its ends."""
        return vars(self).get("_theme") or None

    def with_clues(self, clues: Iterable[str]) -> Puzzle:
        """A copy with your own clues, one for each word of the solution."""
        edited = copy.copy(self)
        vars(edited)["_clues"] = [clue.decode() for clue in all_encoded("clues", clues)]
        _compiled(edited)
        return edited

    def __repr__(self) -> str:
        values = ((field.name, getattr(self, field.name)) for field in fields(self))
        shown = (f"{k}={to_digits(v) if isinstance(v, int) else repr(v)}" for k, v in values)
        return f"{type(self).__qualname__}({', '.join(shown)})"


class _Origin(NamedTuple):
    """What a set knew of a puzzle, which goes with it into another set."""

    preamble: str
    score: int
    detours: int

    @property
    def moves(self) -> str:
        return ",".join(json.loads(self.preamble)["rules"]["moves"])


def _preamble(rules: dict[str, Any], words: dict[str, Any], version: int = 3) -> str:
    """A stored set with no puzzles, which says only what its rules and its list are."""
    stored = {"format": "wordladder-puzzles", "version": version, "rules": rules, "list": words}
    return json.dumps({**stored, "puzzles": []}, ensure_ascii=False)


def _migrated_preamble(moves: str, fingerprint: str, digraphs: str = "", language: str = "") -> str:
    """From what a pickle of version 1 has, which is as much as a stored set of version 2."""
    rules = {"moves": moves.split(","), "digraphs": digraphs}
    return _preamble(rules, {"fingerprint": fingerprint, "language": language}, version=2)


def _shared_preamble(origins: list[_Origin | None], moves: Moves | None) -> str:
    """A set names a list or a rule only if all its puzzles that came from sets agree on it."""
    known = [origin for origin in origins if origin]
    preambles = dict.fromkeys(origin.preamble for origin in known)
    sets = [json.loads(_core.puzzle_set(each, []).render(False, False)) for each in preambles]
    own_moves = [",".join(each["rules"]["moves"]) for each in sets] or ["change"]
    if moves is None and len(set(own_moves)) > 1:
        raise _core.Error("the puzzles were set with different moves. Choose some with moves=.")
    usual = own_moves[0]
    names = move_names(usual if moves is None else moves).decode(errors="replace")

    def agreed(part: str) -> dict[str, Any]:
        first = sets[0][part] if sets else {}
        return {k: v for k, v in first.items() if all(s[part].get(k) == v for s in sets)}

    words = {"fingerprint": "", **agreed("list")}
    if len(known) < len(origins) or names != usual:
        words["fingerprint"] = ""
    return _preamble({**agreed("rules"), "moves": names.split(",")}, words)


def _origin_of(puzzle: Puzzle) -> _Origin | None:
    origin = vars(puzzle).get("_origin")
    if origin and len(origin) > len(_Origin._fields):
        moves, fingerprint, score, detours, *spelling = origin
        return _Origin(_migrated_preamble(moves, fingerprint, *spelling), score, detours)
    return _Origin(*origin) if origin else None


def _compiled(puzzle: Puzzle) -> _core.Puzzle:
    solution = all_encoded("solution", puzzle.solution)
    solutions = to_digits(whole("solutions", puzzle.solutions))
    origin = _origin_of(puzzle)
    return _core.puzzle(
        encoded(puzzle.start),
        encoded(puzzle.end),
        natural("par", puzzle.par, len(solution) - 1 if solution else 1000),
        solution,
        solutions,
        text("difficulty", puzzle.difficulty),
        (origin.score, origin.detours) if origin else None,
        puzzle.kept,
        all_encoded("clues", puzzle.clues or []),
        date_text(puzzle.date),
        (puzzle.theme or "").encode(),
    )


def compiled_with_moves(puzzle: Puzzle, moves: Moves | None) -> tuple[_core.Puzzle, bytes]:
    if not isinstance(puzzle, Puzzle):
        raise wrong_type("puzzle", "a Puzzle", puzzle)
    origin = _origin_of(puzzle)
    usual = origin.moves if origin else "change"
    return _compiled(puzzle), move_names(usual if moves is None else moves)


def date_text(date: datetime.date | str | None) -> bytes:
    return text("date", date.isoformat()[:10] if isinstance(date, datetime.date) else date)


def puzzle_from(stored: dict[str, Any]) -> Puzzle:
    """One puzzle of a stored set or game."""
    sizes = (stored["par"], stored["solution"], from_digits(stored["solutions"]))
    puzzle = Puzzle(stored["from"], stored["to"], *sizes, stored["difficulty"])
    later = (name for name in ("kept", "clues", "date", "theme") if name in stored)
    vars(puzzle).update({f"_{name}": stored[name] for name in later})
    return puzzle


def themes(language: str = "en") -> dict[str, str]:
    """The names of a language's ready themes, with their titles. Only English has any."""
    return dict(_core.themes(text("language", language)))


class PuzzleSet(Sequence[Puzzle]):
    """Puzzles, with the rules and the fingerprint of the list in which their pars hold.

    `left_out` has the practice words or the given pairs that could not be used.
    """

    def __init__(
        self, puzzles: Iterable[Puzzle] = (), moves: Moves | None = None, *, title: str = ""
    ) -> None:
        """A set of your own puzzles, or of some from other sets, whose `moves` they remember."""
        given: list[Puzzle] = listed("puzzles", puzzles)
        for puzzle in given:
            if not isinstance(puzzle, Puzzle):
                raise wrong_type("each puzzle", "a Puzzle", puzzle)
        preamble = _shared_preamble(list(map(_origin_of, given)), moves)
        untitled = _core.puzzle_set(preamble, list(map(_compiled, given)))
        self._take(untitled.titled(text("title", title)))

    @classmethod
    def _of(cls, compiled: _core.PuzzleSet) -> PuzzleSet:
        made = cls.__new__(cls)
        made._take(compiled)
        return made

    def _take(self, compiled: _core.PuzzleSet) -> None:
        self._compiled = compiled
        stored = json.loads(self.to_json())
        self._preamble = _preamble(stored["rules"], stored["list"])
        self._title: str = stored.get("title", "")
        self.left_out = compiled.left_out()
        self._puzzles = []
        for p in stored["puzzles"]:
            puzzle = puzzle_from(p)
            vars(puzzle)["_origin"] = (self._preamble, p["score"], p["detours"])
            self._puzzles.append(puzzle)

    def __getstate__(self) -> tuple[int, dict[str, Any]]:
        return VERSION, {name: value for name, value in vars(self).items() if name != "_compiled"}

    def __setstate__(self, state: tuple[int, dict[str, Any]]) -> None:
        version, saved = state
        check_version(version)
        if version == 1:
            spelling = (saved.get("_digraphs", ""), saved.get("_language", ""))
            moves, fingerprint = saved["_rules"]
            saved["_preamble"] = _migrated_preamble(moves, fingerprint, *spelling)
        compiled = _core.puzzle_set(saved["_preamble"], list(map(_compiled, saved["_puzzles"])))
        self._take(compiled.titled(text("title", saved.get("_title"))))
        self.left_out = saved.get("left_out", [])

    @property
    def title(self) -> str:
        """Of the worksheet; empty if it has the plain one."""
        return self._title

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
        return self._compiled.render(False, False)

    def to_html(self, *, word_bank: bool = False) -> str:
        """A worksheet to print, with the answers on their own page."""
        return self._compiled.render(True, flag("word_bank", word_bank))
