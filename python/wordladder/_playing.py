"""Setting puzzles, checking ladders, giving hints and starting games."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from . import _core
from ._games import Game, Hint, Verdict, hint_from
from ._options import CheckOptions, File, GenerateOptions, HintOptions, Names, OpeningOptions, Path
from ._puzzles import Puzzle, PuzzleSet
from ._requests import Pasted, as_pasted, ask, record, warn, worded, wrong_type
from ._stored import move_names, stored_set

if TYPE_CHECKING:
    from typing_extensions import Unpack


class PuzzleMethods:
    """The methods of `Dictionary` for setters and players.

    In a ready list they all use the large vocabulary, unless the dictionary was given another.
    """

    _words: _core.Words

    def generate(self, number: int | None = None, **options: Unpack[GenerateOptions]) -> PuzzleSet:
        """One fair puzzle, or `number` of them. `help(wordladder.GenerateOptions)` has the options.

        What could not be done is reported as a warning, as when too few puzzles exist. If the
        `effort` runs out before the first puzzle is found, it raises `Error`.
        """
        made = ask("generate", self._words, number=number, **options)
        warn(map(worded, made["notes"]))
        return PuzzleSet._of(made["stored"], made["left_out"])

    def open_puzzles(self, path: Path, **options: Unpack[OpeningOptions]) -> PuzzleSet:
        """A saved set, as it was saved. Warns of a solution that this list does not allow."""
        opened = ask("open-set", self._words, set=File(path), **options)
        warn(map(worded, opened["notes"]))
        return PuzzleSet._of(opened["stored"], opened["left_out"])

    def check(
        self, ladder: Names, moves: Names | None = None, **options: Unpack[CheckOptions]
    ) -> Verdict:
        """Checks a list of words, or a ladder as people paste it: "cold -> cord -> card"."""
        return record(Verdict, ask("check", self._words, ladder=ladder, moves=moves, **options))

    def check_each(
        self,
        ladders: str | Iterable[Iterable[str]],
        moves: Names | None = None,
        **options: Unpack[CheckOptions],
    ) -> list[Verdict]:
        """`check` for several ladders, which may be pasted: as nested arrays, or one to a line."""
        given = as_pasted("the ladders", ladders)
        each = ask("split", text=given) if isinstance(given, Pasted) else given
        return [self.check(ladder, moves, **options) for ladder in each]

    def hint(
        self, so_far: Names, target: str, moves: Names | None = None, **options: Unpack[HintOptions]
    ) -> Hint | None:
        """Points to a familiar next word that is not yet used; None at a dead end.

        A `level` below 4 tells less than the word. `help(wordladder.HintOptions)` has the options.
        """
        found = ask("hint", self._words, ladder=so_far, end=target, moves=moves, **options)
        return hint_from(found)

    def play(self, puzzle: Puzzle, moves: Names | None = None) -> Game:
        """A new game. A puzzle from a set remembers its `moves`."""
        if not isinstance(puzzle, Puzzle):
            raise wrong_type("puzzle", "a Puzzle", puzzle)
        # The game folds the words as this dictionary does, so they must reach it unchanged.
        rules = {"moves": puzzle.moves if moves is None else move_names(moves), "keep_case": True}
        stored = stored_set({"rules": rules, "list": {"fingerprint": ""}}, [vars(puzzle)])
        turn = ask("turn", self._words, set=Pasted("the puzzle", stored))
        return Game(self._words, turn, self.restore_game)

    def restore_game(self, saved: str) -> Game:
        """Opens what `Game.save` gave, as it was. Warns if this list lacks some of its words."""
        turn = ask("turn", self._words, game=saved)
        if turn["warning"]:
            warn([turn["warning"]])
        return Game(self._words, turn, self.restore_game)
