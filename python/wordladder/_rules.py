"""What counts as a ladder."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from . import _core
from ._arguments import all_encoded, move_names, natural


@dataclass(frozen=True)
class Rules:
    """By default, the shortest ladders that change one letter at a time.

    Attributes:
        moves: Any of "change", "add", "remove" and "anagram", as a list or joined by commas.
        require_listed: The ends that must be in the dictionary.
        avoid: Words that must not appear.
        via: Words that must appear between the ends, in order.
        easiest: Make the rarest word as familiar as possible, and only then the ladder short.
        steps: Ladders of exactly this many steps, with no word repeated.
        pattern: The words between the ends, as in "? c?rd ?".
        effort: How many moves a search for steps, a pattern or via words may try; 0 is no limit.
    """

    moves: str | Sequence[str] = "change"
    require_listed: Literal["to", "both"] | None = None
    avoid: str | Sequence[str] = ()
    via: str | Sequence[str] = ()
    easiest: bool = False
    steps: int | None = None
    pattern: str | Sequence[str] = ()
    effort: int = 20_000_000


def compiled(rules: Rules | None) -> _core.Rules:
    if rules is None:
        return _CLASSIC
    return _core.rules(
        move_names(rules.moves),
        rules.require_listed or "",
        all_encoded(rules.avoid),
        all_encoded(rules.via),
        rules.easiest,
        None if rules.steps is None else natural("steps", rules.steps),
        all_encoded(rules.pattern.split() if isinstance(rules.pattern, str) else rules.pattern),
        rules.effort,
    )


_CLASSIC = compiled(Rules())
