"""Puts puzzles into the stored form of a set, and takes them out of it.

A puzzle is here a `dict` of the fields of `Puzzle`. An origin has a stored set's "rules" and
"list", which say what its puzzles were set with.
"""

from __future__ import annotations

import datetime
import json
from collections.abc import Iterable, Mapping
from typing import Any

from ._options import Names
from ._requests import Pasted, ask, from_digits, plain, to_digits

Origin = dict[str, dict[str, Any]]

_VERSION = 3
_OPTIONAL = ("clues", "title", "written", "practice", "graphemes", "sounds", "scramble")


def move_names(moves: Names) -> list[str]:
    return [name.strip() for name in moves.split(",")] if isinstance(moves, str) else list(moves)


def origin_of(stored: Mapping[str, Any]) -> Origin:
    return {"rules": stored["rules"], "list": stored["list"]}


def puzzle_fields(entry: Mapping[str, Any], origin: Origin) -> dict[str, Any]:
    """The fields of one puzzle of a stored set or game."""
    return {
        **entry,
        "start": entry["from"],
        "end": entry["to"],
        "solutions": from_digits(entry["solutions"]),
        "kept": entry.get("kept", False),
        **{name: entry.get(name) for name in _OPTIONAL},
        "date": datetime.date.fromisoformat(entry["date"]) if "date" in entry else None,
        "theme": entry.get("theme") or None,
        "origin": origin,
    }


def _entry(fields: Mapping[str, Any]) -> dict[str, Any]:
    entry = {name: plain(name, value) for name, value in fields.items() if name != "origin"}
    entry["from"], entry["to"] = entry.pop("start"), entry.pop("end")
    entry["solutions"] = to_digits(entry["solutions"])
    return {name: value for name, value in entry.items() if value is not None}


def stored_set(
    origin: Origin, puzzles: Iterable[Mapping[str, Any]], title: str = "", version: int = _VERSION
) -> str:
    """The set as the engine writes it today, which has also checked it."""
    document = {"format": "wordladder-puzzles", "version": version, **origin, "title": title}
    text = json.dumps({**document, "puzzles": list(map(_entry, puzzles))}, ensure_ascii=False)
    return str(ask("write-set", set=Pasted("the set", text)))
