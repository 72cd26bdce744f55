"""Calls a solution in Python, and writes what it returned. See src/judge/runner.hpp."""

from __future__ import annotations

import builtins
import os
import sys
import types
from collections.abc import Callable, Iterable, Mapping
from typing import Any

# A solution may use these without importing them. Later lines overrule earlier ones, so `copy` and
# `bisect` are the modules and not their functions.
GIVEN = """
from sys import maxsize
from typing import *
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from math import *
from operator import *
from string import *
from builtins import abs, pow
import bisect, collections, copy, functools, heapq, itertools, math, operator, random, re
import string, sys
xrange = range
"""


def written(value: object) -> str:
    """The value as a literal, with a list for any collection."""
    if isinstance(value, str):
        return repr(str(value))
    if isinstance(value, Iterable) and not isinstance(value, Mapping):
        return "[" + ",".join(map(written, value)) + "]"
    return str(value)


def serve(load: Callable[[], Callable[[], Any]], as_set: bool, cases: str, answer: str) -> int:
    """Returns the exit code. What `load` returns makes a fresh function for each case."""
    sys.stdout = sys.stderr = open(os.devnull, "w")
    setattr(builtins, "print", lambda *values, **options: None)
    sys.setrecursionlimit(50_000)
    with open(cases) as file:
        lines = file.read().splitlines()
    try:
        make_function = load()
        for start, end, words in zip(lines[0::3], lines[1::3], lines[2::3]):
            given = set(words.split()) if as_set else words.split()
            result = written(make_function()(start, end, given))
            with open(answer, "w", encoding="utf-8", errors="replace") as file:
                file.write(result)
    except BaseException as error:
        report(error)
        return 1
    return 0


def report(error: BaseException) -> None:
    import traceback

    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename != serve.__code__.co_filename]
    lines = traceback.format_list(own[-3:]) + traceback.format_exception_only(type(error), error)
    os.write(2, "".join(lines).encode(errors="replace"))


def load_file(path: str, owner: str, name: str) -> Callable[[], Any]:
    module = sys.modules["solution"] = types.ModuleType("solution")
    exec(GIVEN, vars(module))
    with open(path, encoding="utf-8") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    sys.argv = [path]
    try:
        exec(code, vars(module))
    except (EOFError, SystemExit):
        # Below its functions, the file may ask for input or run its own tests.
        if not hasattr(module, owner or name):
            raise
    return lambda: getattr(getattr(module, owner)() if owner else module, name)


if __name__ == "__main__":
    path, owner, name, kind, cases, answer = sys.argv[1:]
    answer = os.path.abspath(answer)  # The solution may move to another folder.
    os._exit(serve(lambda: load_file(path, owner, name), kind == "set", cases, answer))
