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
    assert [(p.solution, p.score) for p in puzzles] == [(["hot", "hit"], 1), (["hot", "lot"], 1)]
    assert json.loads(puzzles.to_json())["list"] == {"fingerprint": "66e4a8d4d80674a0"}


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


def test_version_two_pickles_open():
    stored = unpickled("python-v2.pickle")
    assert "cock" in stored["ready"] and len(stored["added"]) == 87
    assert list(stored["ladders"]) == [["rock", "cock", "cook"]]
    assert stored["puzzles"].to_json() == (FIXTURES / "puzzles-v3.json").read_text()
    assert stored["puzzle"].clues == stored["puzzles"][1].clues
    assert stored["game"].save() == (FIXTURES / "game-v3.json").read_text()


def test_version_three_pickles_open_and_a_later_one_is_refused():
    stored = unpickled("python-v3.pickle")
    assert "cock" in stored["ready"] and len(stored["added"]) == 87
    assert stored["own"].define("hot")[0].text == "not cold"
    assert list(stored["ladders"]) == [["rock", "cock", "cook"]]
    assert stored["rules"] == Rules(steps=(4, 6), avoid=["card"])
    assert stored["puzzles"].title == "Class 3" and stored["puzzles"][1] == stored["puzzle"]
    assert (stored["puzzle"].solution, stored["puzzle"].difficulty) == (PLAN_TO_SNAP, "medium")
    assert list_of(PuzzleSet([stored["puzzle"]]).to_json())["vocabulary"] == "children"
    assert stored["day"].date.isoformat() == "2027-03-01"
    assert stored["game"].ladder == ["plan", "play"]
    with pytest.raises(wordladder.Error, match="version 4"):
        Dictionary.__new__(Dictionary).__setstate__((4, {}))


def test_pickle_opens_though_its_options_are_now_refused():
    with pytest.raises(wordladder.Error, match="goes with"):
        Dictionary(keep_case=True, column=2)
    options = {"letters": 2, "keep_case": True, "column": b"2", "encoding": b"", "exclude": []}
    old = Dictionary.__new__(Dictionary)
    old.__setstate__((2, {"_built_in_options": options}))
    for words in (old, pickle.loads(pickle.dumps(old))):
        assert "ox" in words and "OX" not in words


def test_pickled_ladders_keep_a_range_of_steps_from_version_two():
    contents = (["hit", "hot", "dot", "dog", "lot", "log"], [], False, False)
    rules = (b"change", 1, [b"log"], [], False, 2, [], 0, 3, b"", None)
    ladders = wordladder.Ladders.__new__(wordladder.Ladders)
    ladders.__setstate__((2, contents, "hit", "dot", rules))
    assert list(ladders) == [["hit", "hot", "dot"], ["hit", "hot", "lot", "dot"]]


@pytest.mark.parametrize("place", ["_results\nVerdict", "_results\nStats", "_sources\nFile"])
def test_class_that_has_moved_is_found_where_a_pickle_names_it(place):
    assert pickle.loads(f"cwordladder.{place}\n.".encode()) is getattr(wordladder, place.split()[1])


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
