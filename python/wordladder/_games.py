"""Verdicts, hints, and the state of a game."""

from __future__ import annotations

import json
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, Optional, cast

from . import _core
from ._puzzles import Puzzle
from ._requests import ask, record
from ._stored import origin_of, puzzle_fields

State = Literal["playing", "won", "given_up"]


@dataclass(frozen=True)
class Verdict:
    """Whether a ladder is valid: if so with its `par` in steps, else with its first bad step."""

    ladder: list[str]
    valid: bool
    par: int | None
    bad_step: int | None
    reason: str | None

    def __bool__(self) -> bool:
        return self.valid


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


def hint_from(answer: dict[str, Any] | None) -> Hint | None:
    return record(Hint, answer) if answer else None


class Game:
    """One puzzle being played. `Dictionary.play` and `Dictionary.restore_game` make one."""

    def __init__(
        self, words: _core.Words, turn: dict[str, Any], restore: Callable[[str], Game]
    ) -> None:
        self._words = words
        self._turn = turn  # This is the engine's last answer, which has the whole game.
        self._restore = restore
        self._lock = threading.Lock()

    def _act(self, action: str, **operands: str) -> Any:
        # The engine works without the GIL, so a second thread could lose this turn.
        with self._lock:
            self._turn = ask("turn", self._words, game=self.save(), action=action, **operands)
            return self._turn["outcome"]

    def __reduce__(self) -> tuple[Callable[[str], Game], tuple[str]]:
        return self._restore, (self.save(),)

    def __repr__(self) -> str:
        return f"<Game {' '.join(self.ladder)}, to {self.puzzle.end}: {self.state}>"

    @property
    def puzzle(self) -> Puzzle:
        stored = json.loads(self.save())
        return record(Puzzle, puzzle_fields(stored["puzzle"], origin_of(stored)))

    @property
    def ladder(self) -> list[str]:
        """The words so far."""
        return list(self._turn["ladder"])

    @property
    def par(self) -> int:
        """The steps of the solution that the player is scored against; 0 if there is none."""
        return int(self._turn["par"])

    @property
    def hints(self) -> int:
        """At how many words a hint was taken."""
        return int(self._turn["hints"])

    @property
    def state(self) -> State:
        return cast(State, self._turn["state"].replace("-", "_"))

    @property
    def won_cleanly(self) -> bool:
        """Whether the game was won with no hint, and without having given up first."""
        return bool(self._turn["won_cleanly"])

    @property
    def result(self) -> str | None:
        """A sentence on how the game ended; None while it goes on."""
        return cast(Optional[str], self._turn["result"])

    def play(self, word: str) -> str | None:
        """Adds a word to the ladder, or returns why it cannot be added."""
        return cast(Optional[str], self._act("play", word=word))

    def undo(self) -> bool:
        """Takes back the last word. False if there is none, or the game is over."""
        return bool(self._act("undo"))

    def hint(self) -> Hint | None:
        """Each request at one word tells more. None at a dead end, or if the game is over."""
        return hint_from(self._act("hint"))

    def told(self) -> Hint | None:
        """The last hint that was given at this word, again. It is free."""
        return hint_from(self._act("told"))

    def clue(self) -> Hint | None:
        """A clued puzzle's next rung, which is free. None if the player has left its solution."""
        return hint_from(self._turn["clue"])

    def give_up(self) -> None:
        self._act("give-up")

    def restart(self) -> None:
        """Goes back to the first word. Hints, and having given up, are remembered."""
        self._act("restart")

    def save(self) -> str:
        """The stored form, which every later release can open."""
        return str(self._turn["saved"])
