"""What counts as a ladder."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ._arguments import RequireListed, all_encoded, flag, move_names, natural, required_ends
from ._arguments import whole, wrong_type


@dataclass(frozen=True)
class Rules:
    """By default, the shortest ladders that change one letter at a time.

    Attributes:
        moves: Any of "change", "add", "remove", "anagram" and "swap", in a list or with commas.
        require_listed: The ends that must be in the dictionary.
        avoid: Words that must not appear.
        via: Words that must appear between the ends, in order.
        easiest: Make the rarest word as familiar as possible, and only then the ladder short.
        steps: Ladders of exactly this many steps, with no word repeated.
        pattern: The words between the ends, as in "? c?rd ?".
        effort: How many moves a search for steps, a pattern or via words may try; 0 is no limit.
    """

    moves: str | Sequence[str] = "change"
    require_listed: RequireListed = None
    avoid: str | Sequence[str] = ()
    via: str | Sequence[str] = ()
    easiest: bool = False
    steps: int | None = None
    pattern: str | Sequence[str] = ()
    effort: float = 20_000_000


class CheckedRules(NamedTuple):
    """The same, as the compiled half takes them."""

    moves: bytes
    require_listed: int
    avoid: list[bytes]
    via: list[bytes]
    easiest: bool
    steps: int | None
    pattern: list[bytes]
    effort: int


def checked(rules: Rules | None) -> CheckedRules:
    if rules is None:
        return _CLASSIC
    if not hasattr(rules, "moves"):
        raise wrong_type("rules", "a Rules", rules)
    pattern = rules.pattern.split() if isinstance(rules.pattern, str) else rules.pattern
    # No search could make more tries than the engine can count.
    effort = _MOST_EFFORT if rules.effort == math.inf else whole("effort", rules.effort)
    return CheckedRules(
        move_names(rules.moves),
        required_ends(rules.require_listed),
        all_encoded("avoid", rules.avoid),
        all_encoded("via", rules.via),
        flag("easiest", rules.easiest),
        None if rules.steps is None else natural("steps", rules.steps),
        all_encoded("pattern", pattern),
        natural("effort", min(effort, _MOST_EFFORT), _MOST_EFFORT),
    )


_MOST_EFFORT = 2**64 - 1
_CLASSIC = checked(Rules())
