"""Brings the state of every older pickle up to date. No other module knows of them.

A pickle holds words, not the names of files, and starts with the version of its form.
"""

from __future__ import annotations

import datetime
import json
import sys
from typing import Any

from . import _core
from ._stored import Origin, origin_of, stored_set

VERSION = 3

# Pickles of versions 1 and 2 name these modules. The package has all their public classes.
for _module in ("_results", "_rules", "_sources"):
    sys.modules[f"{__package__}.{_module}"] = sys.modules[__package__]
sys.modules[f"{__package__}._definitions"] = sys.modules[__name__]


class Definitions:
    """Versions 1 and 2 kept a dictionary's own definitions in an object of this name."""

    _fields: list[tuple[str, str, str, str, str]]


def _is_current(version: int) -> bool:
    if not 1 <= version <= VERSION:
        raise _core.Error(
            f"the pickle has version {version}, which this release does not know. "
            "Upgrade wordladder."
        )
    return version == VERSION


def _whole_contents(contents: tuple[Any, ...]) -> tuple[Any, ...]:
    """`Words.contents` has grown at its end, and the first pickles have only four parts."""
    usual: Any = ([], [], False, False, False, "", "", "", "", False, False, [], False, [], [], "")
    return (*contents, *usual[len(contents):])


def _as_text(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_as_text, value))
    return value.decode() if isinstance(value, bytes) else value


def dictionary_state(version: int, state: dict[str, Any]) -> dict[str, Any]:
    if _is_current(version):
        lists = [name for name in ("contents", "playable") if state.get(name)]
        return {**state, **{name: _whole_contents(state[name]) for name in lists}}
    if (options := state["_built_in_options"]) is not None:
        return {"options": {name: _as_text(value) for name, value in options.items() if value}}
    meanings = state["_definitions"]._fields if state.get("_definitions") else []
    return {
        "contents": _whole_contents(state["_words"]),
        "playable": state["_puzzle_words"] and _whole_contents(state["_puzzle_words"]),
        "definitions": [(word, part, text, name) for word, part, text, _mark, name in meanings],
        "report": state["_report"],
    }


def ladders_state(version: int, contents: Any, start: str, end: str, rules: Any) -> tuple[Any, ...]:
    if _is_current(version):
        return _whole_contents(contents), start, end, rules
    names = "moves require_listed avoid via easiest steps pattern effort most_steps cost best"
    named = {name: _as_text(value) for name, value in zip(names.split(), rules)}
    named["require_listed"] = ("none", "to", "both")[named["require_listed"]]
    named["cost"] = named.get("cost") or None
    if (most_steps := named.pop("most_steps", None)) is not None:
        named["steps"] = [named["steps"], most_steps]
    return _whole_contents(contents), start, end, named


def _first_origin(moves: str, fingerprint: str, digraphs: str = "", language: str = "") -> Origin:
    """A pickle of version 1 knew as much as a stored set of version 2."""
    return {
        "rules": {"moves": moves.split(","), "digraphs": digraphs},
        "list": {"fingerprint": fingerprint, "language": language},
    }


def puzzle_state(state: tuple[int, dict[str, Any]] | dict[str, Any]) -> dict[str, Any]:
    """Before version 3, a puzzle had no version, and kept its later fields under private names."""
    if isinstance(state, tuple):
        _is_current(state[0])
        return state[1]
    fields = {name: value for name, value in state.items() if not name.startswith("_")}
    fields["kept"] = bool(state.get("_kept"))
    fields["clues"] = state.get("_clues") or None
    fields["date"] = datetime.date.fromisoformat(state["_date"]) if state.get("_date") else None
    fields["theme"] = state.get("_theme") or None
    fields.update(score=0, detours=0, origin=None)
    origin = state.get("_origin", ())
    if len(origin) == 3:
        preamble, fields["score"], fields["detours"] = origin
        fields["origin"] = origin_of(json.loads(preamble))
    elif origin:
        moves, fingerprint, fields["score"], fields["detours"], *spelling = origin
        stored = stored_set(_first_origin(moves, fingerprint, *spelling), [fields], version=2)
        fields["origin"] = origin_of(json.loads(stored))
    return fields


def set_state(version: int, state: dict[str, Any]) -> dict[str, Any]:
    if _is_current(version):
        return state
    if version == 1:
        spelling = (state.get("_digraphs", ""), state.get("_language", ""))
        moves, fingerprint = state["_rules"]
        origin, stored_version = _first_origin(moves, fingerprint, *spelling), 2
    else:
        origin, stored_version = origin_of(json.loads(state["_preamble"])), 3
    puzzles = map(vars, state["_puzzles"])
    return {
        "stored": stored_set(origin, puzzles, state.get("_title", ""), stored_version),
        "left_out": state.get("left_out", []),
    }
