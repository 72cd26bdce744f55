"""Hints, and the state of a game."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from . import _core
from ._arguments import encoded
from ._puzzles import Puzzle, puzzle_from

if TYPE_CHECKING:
    from ._dictionary import Dictionary

State = Literal["playing", "won", "given_up"]
_STATES: tuple[State, ...] = ("playing", "won", "given_up")


@dataclass(frozen=True)
class Hint:
    """What a hint of some `level` tells. The rest is None.

    `steps_left` are counted after `word`, or after the ladder so far if that is not told.
    `extra_steps` are what it costs to keep to known words. `position` counts from 1.
    """

    level: int
    steps_left: int
    extra_steps: int
    position: int | None
    instruction: str | None
    clue: str | None
    word: str | None


def hint_from(fields: _core.HintFields | None) -> Hint | None:
    if fields is None:
        return None
    position, instruction, clue, word = fields[3:]
    return Hint(*fields[:3], position or None, instruction or None, clue or None, word or None)


class Game:
    """One puzzle being played. `Dictionary.play` and `Dictionary.restore_game` make one."""

    def __init__(self, dictionary: Dictionary, compiled: _core.Game) -> None:
        self._dictionary = dictionary
        self._compiled = compiled

    def __reduce__(self) -> tuple[Callable[[str], Game], tuple[str]]:
        return self._dictionary.restore_game, (self.save(),)

    def __repr__(self) -> str:
        return f"<Game {' '.join(self.ladder)}, to {self.puzzle.end}: {self.state}>"

    @property
    def puzzle(self) -> Puzzle:
        return puzzle_from(json.loads(self.save())["puzzle"])

    @property
    def ladder(self) -> list[str]:
        """The words so far."""
        return self._compiled.ladder()

    @property
    def par(self) -> int:
        """The steps of the solution that the player is scored against; 0 if there is none."""
        return self._compiled.par()

    @property
    def hints(self) -> int:
        """At how many words a hint was taken."""
        return self._compiled.hints()

    @property
    def state(self) -> State:
        return _STATES[self._compiled.state()]

    @property
    def won_cleanly(self) -> bool:
        """With no hint, and without having given up first."""
        return self._compiled.won_cleanly()

    @property
    def result(self) -> str | None:
        """A sentence on how the game ended; None while it goes on."""
        return self._compiled.result() or None

    def play(self, word: str) -> str | None:
        """Adds a word to the ladder, or returns why it cannot be added."""
        return self._compiled.play(encoded(word))

    def undo(self) -> bool:
        """Takes back the last word. False if there is none, or the game is over."""
        return self._compiled.undo()

    def hint(self) -> Hint | None:
        """Each request at one word tells more. None at a dead end, or if the game is over."""
        return hint_from(self._compiled.hint(self._dictionary._meanings()))

    def told(self) -> Hint | None:
        """The last hint that was given at this word, again. It is free."""
        return hint_from(self._compiled.told(self._dictionary._meanings()))

    def clue(self) -> Hint | None:
        """A clued puzzle's next rung, which is free. None if the player has left its solution."""
        return hint_from(self._compiled.clue())

    def give_up(self) -> None:
        self._compiled.give_up()

    def restart(self) -> None:
        """Goes back to the first word. Hints, and having given up, are remembered."""
        self._compiled.restart()

    def save(self) -> str:
        """The stored form, which every later release can open."""
        return self._compiled.save()
