"""Meanings, marks, bases and languages."""

import pickle

import pytest

import wordladder
from wordladder import Dictionary, File

spanish = pytest.mark.skipif("es" not in wordladder.languages(), reason="Spanish was not built")


@pytest.fixture(scope="module")
def english():
    return Dictionary()


def copied(value):
    return pickle.loads(pickle.dumps(value))


def test_word_has_meanings_a_base_and_a_mark(english):
    first = english.define("Geese")[0]
    assert (first.word, first.part_of_speech, first.list) == ("goose", "noun", None)
    assert english.define("zzyzx") == [] and english.details("zzyzx") is None
    assert (english.base_of("swum"), english.mark_of("swum")) == ("swim", None)
    details = english.details("slaves")
    assert (details.vocabulary, details.mark, details.base) == ("everyday", "unsuitable", "slave")
    assert Dictionary(["dick"]).details("dick") == wordladder.WordDetails("dick", *[None] * 4)


def test_clean_and_children_survive_pickling():
    for words in (Dictionary(clean=True), Dictionary(vocabulary="children", add=["zorb"])):
        assert "slave" not in copied(words) and len(copied(words)) == len(words)
        assert copied(words).details("cat").vocabulary == "children"


def test_clean_ladder_still_wins_after_pickling(english):
    ladders = english.solve("black", "white")
    assert "chink" not in ladders.most_familiar()
    assert copied(ladders).most_familiar() == ladders.most_familiar()


def test_check_and_hint_accept_the_large_vocabulary(english):
    assert "boma" not in english and english.check("bomb boma bora")
    assert english.hint("bomb boma bora", "bore").word == "bore"
    assert not Dictionary(vocabulary="standard").check("bomb boma bora")


def test_unlisted_word_is_explained(english):
    slip = english.explain_unlisted("haed")
    assert (slip.meant[0], slip.vocabulary) == ("head", "large")
    assert 'vocabulary="large"' in slip.reason and english.explain_unlisted("head") is None
    assert "clean=True" in Dictionary(clean=True, letters=4).explain_unlisted("slag").reason


def test_own_definitions_outlive_their_file_and_are_pickled(tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text("n;term;meaning\n1;goose;a big bird\n")
    lists = [Dictionary(path, column="term"), Dictionary(add=File(path, column=2))]
    path.unlink()
    for words in [*map(copied, lists), *lists]:
        assert [(m.text, m.list) for m in words.define("geese")] == [("a big bird", str(path))]


def test_mapping_of_words_to_text_is_a_list_with_definitions():
    assert [m.text for m in copied(Dictionary({"Cat": "a pet"})).define("cats")] == ["a pet"]
    assert Dictionary({"cat": 12}, language="en").define("cat")[0].list is None


def test_definitions_are_those_that_the_file_had_when_it_was_read(tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text("cold - not warm\ncord - thin rope\n")
    words = Dictionary(path)
    path.write_text("")
    assert words.define("cold")[0].text == "not warm"
    assert copied(words).define("cord")[0].text == "thin rope"


def test_mapping_keeps_its_words_and_their_text_as_they_are():
    given = {"word": 'a "unit", of speech', "café": "", "ox": None, "#tag": "a label"}
    words = Dictionary(given, keep_punctuation=True)
    assert list(words) == list(Dictionary(list(given), keep_punctuation=True))
    assert words.define("word")[0].text == given["word"] and words.define("ox") == []


def test_unknown_language_names_those_that_are_here():
    with pytest.raises(wordladder.Error, match="en") as raised:
        Dictionary(language="xx")
    assert raised.value.code == "no-such-language"


@spanish
def test_language_goes_with_dictionaries_and_puzzle_sets(tmp_path):
    words = copied(Dictionary(language="es", letters=4))
    assert words.language == "es" and words.length("Gató", "pato") == 2
    puzzles = wordladder.PuzzleSet(copied(words.generate(2, seed=1))[:1])
    (tmp_path / "set.json").write_text(copied(puzzles).to_json())
    assert list(words.open_puzzles(tmp_path / "set.json")) == list(puzzles)
    with pytest.raises(wordladder.Error, match='language="es"'):
        Dictionary().open_puzzles(tmp_path / "set.json")


@spanish
def test_written_forms_and_themes_of_a_language():
    words = Dictionary(language="es")
    assert words.generate(pairs=[("guia", "gula")])[0].written == ["guía", "gula"]
    assert words.written("arbol") == "árbol"
    assert len(words.generate(theme=next(iter(wordladder.themes("es"))), seed=1)) == 1


def test_offensive_word_counts_only_where_it_is_named_or_allowed():
    allowed = Dictionary(allow_offensive=True)
    assert "cock" in allowed and allowed.solve("rock", "cook").count == 2
    assert "offensive" in [meaning.mark for meaning in allowed.define("fairy")]
    for english in (Dictionary(), pickle.loads(pickle.dumps(Dictionary(letters=4, add=["qqqq"])))):
        assert "cock" not in english
        assert "allow_offensive=True" in english.explain_unlisted("cock").reason
        assert english.solve("rock", "cook").count == 1 and english.check("rock cock cook").valid
        assert english.length("rock", "cook", wordladder.Rules(via="cock")) == 3
        assert "offensive" not in [meaning.mark for meaning in english.define("fairy")]


def test_list_of_unstated_language_has_no_english_meanings():
    french = Dictionary(["pain", "bain"])
    assert french.define("pain") == [] and french.clue("pain") is None
    assert Dictionary(["pain"], language="en").define("pain")


def test_words_to_avoid_may_have_commas_between_them():
    ladders = Dictionary().solve("cold", "warm", wordladder.Rules(avoid="card, cord"))
    assert ladders and not {"card", "cord"} & {word for ladder in ladders for word in ladder}
