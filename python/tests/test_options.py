"""Options come from the engine's table, and take Python's own kinds of value."""

import datetime
import os
from pathlib import Path

import pytest
import wordladder
from wordladder import Dictionary, Error, File, Rules

ENGLISH = Dictionary()


def test_puzzles_are_spread_over_ranges_and_difficulties():
    puzzles = ENGLISH.generate(12, letters=(3, 5), steps="4-6", difficulty=["easy", "hard"], seed=1)
    assert len(puzzles) == 12
    assert {len(puzzle.start) for puzzle in puzzles} == {3, 4, 5}
    assert {len(puzzle.solution) - 1 for puzzle in puzzles} == {4, 5, 6}
    assert {puzzle.difficulty for puzzle in puzzles} == {"easy", "hard"}


@pytest.mark.parametrize("steps", [range(3, 5), [3, 4], "3-4"])
def test_range_may_be_written_in_any_way(steps):
    wanted = ENGLISH.generate(4, steps=(3, 4), difficulty=["easy", "medium"], seed=1)
    assert list(ENGLISH.generate(4, steps=steps, difficulty="easy,medium", seed=1)) == list(wanted)


def test_steps_may_be_left_to_suit_the_letters():
    assert ENGLISH.generate(letters=3, steps="auto", seed=1)[0].par == 4


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: ENGLISH.generate(colour="red"), 'no option "colour"'),
        (lambda: ENGLISH.generate(today=True), 'no option "today"'),
        (lambda: Dictionary(dict=["cat"]), "no option"),
        (lambda: ENGLISH.generate(unique="yes"), "the unique argument must be true or false"),
        (lambda: ENGLISH.generate(start=4), "the start argument must be a string"),
        (lambda: ENGLISH.generate(seed=datetime.date(2027, 1, 1)), "the seed argument"),
        (lambda: ENGLISH.generate(letters=(3, 4, 5)), "the least and the most"),
        (lambda: ENGLISH.generate(theme=object()), "theme cannot be or hold a value of type obj"),
        (lambda: ENGLISH.hint("cold", None), "the last word must be a string"),
        (lambda: ENGLISH.solve("cold", "warm", Rules(avoid=[1])), "the avoid argument"),
    ],
)
def test_unknown_option_or_wrong_type_is_a_type_error(call, message):
    with pytest.raises(TypeError, match=message):
        call()


@pytest.mark.parametrize(
    "call, code",
    [
        (lambda: ENGLISH.generate(date="2027-01-01", seed=1), "conflicting-options"),
        (lambda: ENGLISH.generate(3, start="cat", end="dog"), "conflicting-options"),
        (lambda: Dictionary(encoding="nonesuch"), "conflicting-options"),
        (lambda: ENGLISH.generate(steps=(6, 4)), "bad-option"),
        (lambda: ENGLISH.generate(seed=2**64), "bad-option"),
    ],
)
def test_option_that_cannot_be_used_is_refused(call, code):
    with pytest.raises(Error) as caught:
        call()
    assert caught.value.code == code


def test_defaults_of_rules_change_nothing():
    assert (Rules().moves, Rules().effort, Rules().require_listed) == ("change", 20_000_000, None)
    spelt_out = Rules(["change"], "none", [], [], effort=2e7)
    assert list(ENGLISH.solve("cold", "warm", spelt_out)) == list(ENGLISH.solve("cold", "warm"))


def test_help_tells_of_each_option():
    for options in (Rules, wordladder.ListOptions, wordladder.GenerateOptions):
        assert all(f" {name}: " in options.__doc__ for name in options.__annotations__)
    assert "Default: 5." in wordladder.GenerateOptions.__doc__


def test_path_is_a_file_even_if_a_theme_has_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("animals").write_text("cold\nwarm\n")
    for theme in (Path("animals"), File("animals"), "./animals"):
        assert ENGLISH.generate(theme=theme)[0].start in ("cold", "warm")
    assert ENGLISH.generate(theme="animals", seed=1).title == "Animals"


def test_name_of_a_file_need_not_be_utf8(tmp_path):
    path = tmp_path / os.fsdecode(b"caf\xe9.txt")
    path.write_text("cold\n")
    assert list(Dictionary(path)) == list(Dictionary(str(path))) == ["cold"]


def test_numbers_of_other_libraries_will_do():
    class Scalar:
        def item(self):
            return True

    class Integer:
        def __index__(self):
            return 3

    words = Dictionary(["cat", "Cat", "cold"], letters=Integer(), keep_case=Scalar())
    assert list(words) == ["Cat", "cat"]


def test_options_for_a_file_leave_a_mapping_beside_it_alone(tmp_path):
    (tmp_path / "list.txt").write_bytes("My list\nété\n".encode("cp1252"))
    words = Dictionary(tmp_path / "list.txt", skip=1, encoding="cp1252", add={"café": "coffee"})
    assert list(words) == ["été", "café"] and words.define("café")[0].text == "coffee"
