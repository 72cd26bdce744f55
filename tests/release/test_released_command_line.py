"""The command line still prints what release 1.0.0 printed."""

import os
import re

import pytest
from lists import write_lists
from transcript import HERE, entries, printed_by

PROGRAM = os.environ.get("WORDLADDER", HERE.parents[1] / "build/release/wordladder")

LISTS = (
    "dict add exclude vocabulary keep-case ignore-accents keep-punctuation no-names encoding "
    "column header no-header frequency ranked threads help"
)
PUZZLES = "letters steps from unique difficulty seed date today moves allow-offensive set"
OPTIONS = {
    "solve": "length count all limit random seed pairs require-listed moves avoid via easiest "
    "steps pattern effort format output",
    "words": "letters report format output",
    "neighbors": "moves format output",
    "explore": "moves radius format output",
    "stats": "letters histogram list limit moves format output",
    "export": "letters component distances-to moves format output",
    "generate": f"number {PUZZLES} format output",
    "check": "moves require-listed format output",
    "hint": "to moves format output",
    "play": f"{PUZZLES} puzzle",
}


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("release")
    write_lists(path)
    return path


@pytest.mark.parametrize("command, released", entries(), ids=[c for c, _ in entries()])
def test_output_is_the_releases(command, released, folder):
    assert printed_by(command, PROGRAM, folder) == released


@pytest.mark.parametrize("command", OPTIONS)
def test_every_released_option_is_offered(command, folder):
    text = printed_by(f"wordladder {command} --help", PROGRAM, folder)
    offered = re.findall(r"^  (?:-\w, )?--([a-z-]+)", text, re.MULTILINE)
    assert set(f"{OPTIONS[command]} {LISTS}".split()) <= set(offered)
