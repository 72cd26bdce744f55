"""Spanish, French and German."""

import os
import shutil
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT, existing, large, run, run_json

DATA = Path(PROGRAM).parent / "share/wordladder"

# Everyday words; words that must not be listed; marked words; forms and their bases.
LANGUAGES = {
    "es": ("gato pato niño cafe", "niñó etc madrid km", "tonto", {"gatos": "gato", "fui": "ser"}),
    "fr": ("chat lune ete oeuf", "été œuf etc lyon km", "con", {"yeux": "oeil", "irai": "aller"}),
    "de": ("haus käse fuß dick", "kase genf bern usw", "mohr", {"kühe": "kuh", "ging": "gehen"}),
}


@pytest.fixture(autouse=True)
def built():
    for code in LANGUAGES:
        existing(DATA / f"{code}.language", "run scripts/install-packages build, and build again")


def words(*options):
    return set(run("words", *options).out.split())


@pytest.mark.parametrize("code", LANGUAGES)
def test_list_has_three_vocabularies_and_no_names(code):
    common, absent, _, _ = LANGUAGES[code]
    everyday, standard, largest = (
        set().union(*(words("--language", code, "--vocabulary", name, "--letters", letters)
                      for letters in range(2, 7)))
        for name in ("everyday", "standard", "large")
    )
    assert set(common.split()) < everyday < standard < largest
    assert not set(absent.split()) & largest


@pytest.mark.parametrize("code", LANGUAGES)
def test_marks_and_bases_are_the_languages_own(code):
    common, _, marked, bases = LANGUAGES[code]
    rows = {
        row["word"]: row
        for letters in (3, 4, 5)
        for row in run_json("words", "--details", "--language", code, "--letters", letters,
                            "--allow-offensive")
    }
    assert rows[marked]["marks"] and not any(rows[word]["marks"] for word in common.split())
    assert {form: rows[form]["base"] for form in bases} == bases
    assert marked not in words("--language", code, "--letters", len(marked), "--clean")

    lines = run("generate", "--language", code, "--number", 100, "--seed", 1).out.splitlines()
    shown = {word for line in lines for word in line.split("\t")[-1].split()}
    assert len(lines) == 100
    assert all(rows[w]["vocabulary"] in ("children", "everyday") for w in shown)
    assert not any(rows[w]["marks"] for w in shown)


def test_words_are_typed_by_the_habit_of_each_languages_games():
    assert run("solve", "gato", "pato", "--language", "es").out == "gato pato\n"
    assert run("solve", "CAÑA", "caná", "--language", "ES").out == "caña cana\n"
    assert run("solve", "Cœur", "sœur", "--language", "fr").out == "coeur soeur\n"
    assert run("solve", "Käse", "käme", "--language", "de").out == "käse käme\n"
    plain = words("--language", "de", "--letters", 4, "--ignore-accents", "--clean")
    assert "kase" in plain and not {"käse", "blod"} & plain


@pytest.mark.parametrize("typed, meant", [("fuss", "fuß"), ("GRUEN", "grün"), ("gruesse", "grüße")])
def test_german_typed_without_its_letters_gets_them_offered(typed, meant):
    assert f"did you mean {meant}" in run("solve", typed, typed, "--language", "de").err


def test_language_of_a_list_of_ones_own_gives_its_habit_and_marks(write):
    assert words("-d", write("dick\nMohr\nCafé\n"), "--language", "de", "--clean") == {
        "dick", "cafe"
    }
    defined = write("Árbol - planta alta\nniño - persona joven\n")
    (sense,) = run_json("define", "arboles", "--language", "es", "--add", defined)
    assert (sense["base"], sense["meaning"]) == ("arbol", "planta alta")
    assert "--add" in run("define", "gato", "--language", "es", code=1).err


@large
@pytest.mark.parametrize("code, name", [("de", "de_DE"), ("fr", "fr"), ("es", "es_ES")])
def test_list_has_no_word_beyond_its_sources(code, name):
    stems = existing(f"/usr/share/hunspell/{name}.dic", "run scripts/install-packages build")
    sources = ["-d", stems, *(["--add", "/usr/share/dict/ngerman"] if code == "de" else [])]
    corrected = set((ROOT / f"data/{code}/levels.txt").read_text().split())
    listed = words("--language", code, "--vocabulary", "large", "--allow-offensive")
    assert listed - corrected <= words(*sources, "--language", code)


def test_prefix_can_complete_a_stem_and_combines_only_where_its_rule_says():
    french = words("--language", "fr", "--vocabulary", "large")
    assert {"gramme", "grammes", "watt", "centimetre", "kilometres"} <= french
    german = words("--language", "de", "--vocabulary", "large", "--letters", 15)
    assert "ververbrennbare" not in german and "wahrscheinliche" in german


def test_missing_language_says_what_to_install(tmp_path):
    bare = {**os.environ, "WORDLADDER_DATA": str(tmp_path)}
    done = run("solve", "gato", "pato", "--language", "es", env=bare, code=2)
    assert "scripts/install-packages build" in done.err and "es.language" in done.err
    assert run("solve", "cat", "cot", "--language", "en", env=bare).out == "cat cot\n"
    codes = sorted(path.parent.name for path in ROOT.glob("data/*/recipe.cmake"))
    for unknown in ("xx", "../es", "español"):
        assert ", ".join(codes) + "." in run("words", "--language", unknown, code=2).err


def test_file_that_was_cut_short_is_refused(tmp_path):
    shutil.copy(DATA / "es.language", tmp_path)
    os.truncate(tmp_path / "es.language", 100_000)
    env = {**os.environ, "WORDLADDER_DATA": str(tmp_path)}
    assert "es.language is damaged" in run("words", "--language", "es", env=env, code=2).err


def test_each_list_has_its_notices_beside_it():
    assert "GENERAL PUBLIC LICENSE" in (DATA / "GPL-3").read_text()
    for code in LANGUAGES:
        assert "Copyright" in (DATA / f"{code}.NOTICE").read_text()
