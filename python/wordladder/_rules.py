"""What counts as a ladder."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ._arguments import RequireListed, all_encoded, comma_separated, flag, move_names, natural
from ._arguments import required_ends, text, whole, wrong_type
from ._core import Error


@dataclass(frozen=True)
class Rules:
    """By default, the shortest ladders that change one letter at a time.

    Attributes:
        moves: Any of "change", "add", "remove", "anagram" and "swap", in a list or with commas.
        require_listed: The ends that must be in the dictionary.
        avoid: Words that must not appear, in a list or with commas.
        via: Words that must appear between the ends, in order, given likewise.
        easiest: Make the rarest word as familiar as possible, and only then the ladder short.
        steps: Ladders of exactly this many steps, with no word repeated. A `range`, or a pair of
            the fewest and the most, gives every length in it, shorter first.
        pattern: The words between the ends, as in "? c?rd ?".
        effort: How many moves a search for steps, a pattern or via words may try; 0 is no limit.
        cost: The cheapest ladders, by how far letters move or by how rare words are.
        best: This many ladders, of any lengths: shorter first, then more familiar.
    """

    moves: str | Sequence[str] = "change"
    require_listed: RequireListed = None
    avoid: str | Sequence[str] = ()
    via: str | Sequence[str] = ()
    easiest: bool = False
    steps: int | range | tuple[int, int] | None = None
    pattern: str | Sequence[str] = ()
    effort: float = 20_000_000
    cost: Literal["alphabet", "rarity"] | None = None
    best: int | None = None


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
    most_steps: int | None = None  # An older pickle has none of these three.
    cost: bytes = b""
    best: int | None = None


def checked_effort(effort: float) -> int:
    # No search could make more tries than the engine can count.
    tries = _MOST_EFFORT if effort == math.inf else whole("effort", effort)
    return natural("effort", min(tries, _MOST_EFFORT), _MOST_EFFORT)


def _step_bounds(steps: int | range | tuple[int, int] | None) -> tuple[int | None, int | None]:
    if isinstance(steps, range):
        if steps.step != 1 or not steps:
            raise Error(f"steps must count up in ones, and {steps!r} does not")
        steps = (steps[0], steps[-1])
    if isinstance(steps, (tuple, list)):
        if len(steps) != 2:
            raise TypeError(f"steps must be the fewest and the most, not {len(steps)} numbers")
        return natural("steps", steps[0]), natural("steps", steps[1])
    return None if steps is None else natural("steps", steps), None


def checked(rules: Rules | None) -> CheckedRules:
    if rules is None:
        return _CLASSIC
    if not hasattr(rules, "moves"):
        raise wrong_type("rules", "a Rules", rules)
    pattern = rules.pattern.split() if isinstance(rules.pattern, str) else rules.pattern
    steps, most_steps = _step_bounds(rules.steps)
    best = getattr(rules, "best", None)
    return CheckedRules(
        move_names(rules.moves),
        required_ends(rules.require_listed),
        comma_separated("avoid", rules.avoid),
        comma_separated("via", rules.via),
        flag("easiest", rules.easiest),
        steps,
        all_encoded("pattern", pattern),
        checked_effort(rules.effort),
        most_steps,
        text("cost", getattr(rules, "cost", None)),
        None if best is None else natural("best", max(whole("best", best), 0)),
    )


_MOST_EFFORT = 2**64 - 1
_CLASSIC = checked(Rules())
