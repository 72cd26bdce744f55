"""Pickles, sets and games open as they were saved."""

import json
import pickle
from pathlib import Path

import pytest
import wordladder
from wordladder import Dictionary, PuzzleSet, Rules

FIXTURES = Path(__file__).parents[2] / "tests/fixtures"
PLAN_TO_SNAP = "plan play clay clap slap snap".split()
other_languages = pytest.mark.skipif(len(wordladder.languages()) < 4, reason="they were not built")


def unpickled(name):
    return pickle.loads((FIXTURES / name).read_bytes())


def list_of(stored):
    return {key: value for key, value in json.loads(stored)["list"].items() if key != "fingerprint"}


def test_first_pickles_open():
    english, words, ladders, puzzles = unpickled("python-v1.pickle")
    assert list(english) == list(Dictionary(letters=2, vocabulary="everyday"))
    assert words.report()["fingerprint"] == "66e4a8d4d80674a0"
    for answer in (ladders, words.solve("hit", "cog")):
        assert (answer.count, answer.most_familiar()) == (2, "hit hot lot log cog".split())
    assert puzzles.to_json() == words.generate(2, letters=3, steps=1, seed=1).to_json()


@other_languages
def test_every_kind_of_object_opens_from_version_one():
    stored = unpickled("python-v1-objects.pickle")
    spanish = Dictionary(language="es", vocabulary="everyday", clean=True)
    assert list(stored["ready"]) == list(spanish)
    assert len(stored["added"]) == 87 and "qq" in stored["added"] and "ox" not in stored["added"]
    assert stored["own"].define("hot")[0].text == "not cold"
    assert list(stored["ladders"]) == [["rock", "cock", "cook"]]
    assert stored["trace"].ladders.count == 2 and stored["problem"].solve().length == 4
    assert stored["rules"] == Rules(steps=(4, 6), avoid=["card"])
    sheet = stored["puzzles"]
    assert (sheet.title, sheet[0].clues[2], sheet[1].kept) == ("Class 3", "Bird that quacks", True)
    assert json.loads(PuzzleSet([stored["puzzle"]]).to_json())["puzzles"] == (
        json.loads(sheet.to_json())["puzzles"][1:]
    )
    assert stored["plain"][1].solution == PLAN_TO_SNAP
    assert list_of(stored["plain"].to_json()) == {"language": "en", "vocabulary": "children"}
    assert stored["calendar"][0].theme == "Fruit and vegetables"
    game = stored["game"]
    assert (game.ladder, game.told().level) == (["plan", "play"], 2)
    assert game.puzzle.solution == PLAN_TO_SNAP
    assert stored["own_game"].told().word == "dot"


def test_version_two_pickles_open_and_a_later_one_is_refused():
    stored = unpickled("python-v2.pickle")
    assert "cock" in stored["ready"] and len(stored["added"]) == 87
    assert list(stored["ladders"]) == [["rock", "cock", "cook"]]
    assert stored["puzzles"].to_json() == (FIXTURES / "puzzles-v3.json").read_text()
    assert stored["puzzle"].clues == stored["puzzles"][1].clues
    assert stored["game"].save() == (FIXTURES / "game-v3.json").read_text()
    with pytest.raises(wordladder.Error, match="version 3"):
        Dictionary.__new__(Dictionary).__setstate__((3, {}))


@pytest.mark.filterwarnings("error")
def test_set_and_game_keep_their_vocabulary_in_a_larger_dictionary():
    english = Dictionary()
    opened = english.open_puzzles(FIXTURES / "puzzles-v1-children.json")
    assert opened[1].solution == PLAN_TO_SNAP
    for again in (opened, PuzzleSet(opened[1:]), pickle.loads(pickle.dumps(opened))):
        assert list_of(again.to_json()) == {"language": "en", "vocabulary": "children"}
    game = english.restore_game((FIXTURES / "game-v2-children.json").read_text())
    assert game.undo() and "too rare" in game.play("plap")


def test_set_of_puzzles_from_several_lists_names_only_what_they_share():
    children = Dictionary(vocabulary="children").generate(seed=1)
    mixed = PuzzleSet([*children, *Dictionary().generate(seed=1)])
    assert json.loads(mixed.to_json())["list"] == {"fingerprint": "", "language": "en"}


@other_languages
def test_another_language_is_an_error():
    french = Dictionary(language="fr")
    saved = Dictionary().play(Dictionary().generate(seed=1)[0]).save()
    for game in (saved, (FIXTURES / "game-v2-english.json").read_text()):
        with pytest.raises(wordladder.Error, match='language="en"') as caught:
            french.restore_game(game)
        assert caught.value.code == "other-language"
