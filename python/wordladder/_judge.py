"""Tests a solution of the exercise."""

from __future__ import annotations

import contextlib
import copy
import faulthandler
import inspect
import json
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from . import _core
from ._problems import Problem
from ._requests import plain_options, record, wrong_type

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import JudgeOptions


@dataclass(frozen=True, repr=False)
class Judgement:
    """How a solution did. It is true if the solution was accepted, and prints as a report.

    The fields from `problem` on describe the first failure, once it is shrunk. `got` is None if
    nothing came that could be an answer, and `advice` is empty if no one mistake is likely.
    """

    verdict: Literal["accepted", "wrong", "timeout", "crash"]
    passed: int
    cases: int
    problem: Problem | None
    expected: int | list[list[str]] | None
    got: int | list[list[str]] | None
    reason: str
    advice: str
    report: str = field(compare=False)

    def __bool__(self) -> bool:
        return self.verdict == "accepted"

    def __repr__(self) -> str:
        return self.report


def _facts_about(function: Callable[..., object]) -> tuple[str, str, str, str]:
    """Its name, its third parameter's name, that parameter as it is declared, and its source."""
    name = getattr(function, "__name__", "the function")
    if not callable(function) or inspect.isclass(function):
        raise wrong_type("the solution", "a function such as Solution().ladderLength", function)
    try:
        signature = inspect.signature(function)
    except ValueError:  # A compiled function may not tell.
        return name, "words", "words", ""
    try:
        third = list(signature.bind("start", "end", "words").arguments)[-1]
    except TypeError:
        raise TypeError(
            f"{name} must take the start, the end and the words. "
            "For a method, pass Solution().ladderLength."
        ) from None
    try:
        source = inspect.getsource(function)
    except (OSError, TypeError):
        source = inspect.getdoc(function) or ""
    return name, third, str(signature.parameters[third]), source


def judge(function: Callable[..., object], **options: Unpack[JudgeOptions]) -> Judgement:
    """Tests a function of the start, the end and the words, and shrinks a case that it fails.

    It must return the length or, if it is called `findLadders` or `find_ladders`, every shortest
    ladder. Each case runs in a forked copy of this process, which is no sandbox.
    `help(wordladder.JudgeOptions)` lists the options.
    """
    facts = _facts_about(function)
    harness: dict[str, Any] = {"__name__": "harness"}
    exec(compile(_core.harness, "harness.py", "exec"), harness)

    def fresh() -> Callable[..., object]:
        # Judges make a new object for each call, so a method may keep its work in `self`.
        with contextlib.suppress(Exception):
            return copy.deepcopy(function)
        return function

    def serve(as_set: bool, cases: bytes, answer: bytes) -> object:
        sys.settrace(None)  # A tracer would slow the copy, and what it gathered would be lost.
        faulthandler.disable()  # It would write to the caller's terminal.
        return harness["serve"](lambda: fresh, as_set, cases, answer)

    written, report, rule, reason, advice = _core.judge(serve, facts, plain_options(options))
    found = json.loads(written)
    case = found["case"]
    required = None if rule == "none" else rule
    problem = case and Problem(case["from"], case["to"], case["words"], required)
    told = {"reason": reason, "advice": advice, "report": report.rstrip()}
    return record(Judgement, found, problem=problem, **told)
