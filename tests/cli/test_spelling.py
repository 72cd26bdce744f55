"""American and British spellings."""

import re

import pytest
from conftest import ROOT, large, puzzles, run

PAIRS = [pair.split("/") for pair in "color/colour gray/grey mold/mould mom/mum tire/tyre".split()]


def words(*options):
    return set(run("words", *options).out.split())


@pytest.fixture(scope="module")
def only():
    every, us, uk = (words(*more) for more in ([], ["--spelling", "us"], ["--spelling", "uk"]))
    assert us | uk == every
    return {"us": every - uk, "uk": every - us}


def test_childrens_list_has_one_countrys_spellings():
    us, uk = (words("--vocabulary", "children", "--spelling", country) for country in ("us", "uk"))
    assert all(a in us - uk and b in uk - us for a, b in PAIRS) and "cat" in us & uk


@large
@pytest.mark.parametrize("country", ["us", "uk", None])
def test_puzzles_never_mix_them(country, only):
    options = ["--spelling", country] if country else []
    made = puzzles(*options, "--chain", "--letters", "4-5", "--number", 400, "--seed", 1)
    shown = {word for puzzle in made for word in puzzle["solution"]}
    assert {name for name in only if shown & only[name]} == {country} - {None}


@large
def test_calendar_is_the_same_for_everyone(only):
    for days in (["--date", "2027-01-01", "--days", 1096], ["--date", "2031-01-01", "--days", 99]):
        us, uk = (puzzles(*days, "--spelling", country) for country in only)
        shown = {word for puzzle in us for word in puzzle["solution"]}
        assert us == uk and not shown & (only["us"] | only["uk"])


@large
def test_clues_and_titles_suit_both(only):
    clues = re.findall(r"^[a-z]+ (.*)", (ROOT / "data/en/clues.txt").read_text(), re.MULTILINE)
    titles = re.findall(r"^[=>] \S+ (.*)", (ROOT / "data/en/themes.txt").read_text(), re.MULTILINE)
    used = set(re.findall("[a-z]+", " ".join(clues + titles).lower()))
    assert not used & (only["us"] | only["uk"])


def test_player_may_type_either_but_is_shown_her_own():
    played = run("play", "gold", "mild", "--spelling", "uk", stdin="mold\nmild\n")
    assert "Solved in 2 steps" in played.out
    run("check", "gram", "gray", "tray", "--spelling", "uk")
    assert run("solve", "mole", "told", "--spelling", "us", "--all").out.count("mold") == 1
    assert "mold" not in run("solve", "mole", "told", "--spelling", "uk", "--all").out
    assert run("hint", "mole", "told", "--spelling", "us").out == "mold\n"
    assert run("hint", "mole", "told", "--spelling", "uk").out != "mold\n"


def test_spelling_is_for_english(write):
    assert "is for English" in run("words", "--language", "fr", "--spelling", "uk", code=2).err
    own = ["-d", write("color\ncolour\ncat\n"), "--spelling", "uk"]
    assert "--language en" in run("words", *own, code=2).err
    assert words(*own, "--language", "en") == {"colour", "cat"}
