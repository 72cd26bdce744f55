"""What a teacher needs of each language beyond English: written words, clues and themes."""

import json
import re
import unicodedata

import pexpect
import pytest
from conftest import PROGRAM, ROOT, large, passages, puzzles, run

CODES = sorted({path.parent.name for path in ROOT.glob("data/*/clues.txt")} - {"en"})


def words(code, *options):
    return set(run("words", "--language", code, *options).out.split())


def bare(word):
    apart = unicodedata.normalize("NFD", word.lower().replace("œ", "oe").replace("æ", "ae"))
    return "".join(each for each in apart if not unicodedata.combining(each))


def lines_of(code, name):
    lines = (ROOT / f"data/{code}/{name}.txt").read_text().splitlines()
    return [line for line in lines if line and not line.startswith("#")]


@large
@pytest.mark.parametrize("code", CODES)
def test_short_everyday_words_and_childrens_words_have_clean_clues(code):
    clues = dict(line.split(" ", 1) for line in lines_of(code, "clues"))
    everyday = words(code, "--vocabulary", "everyday")
    clean = words(code, "--vocabulary", "everyday", "--clean")
    children = words(code, "--vocabulary", "children")
    assert len(children) > 1500
    needed = children | {word for word in clean if 3 <= len(word) <= 5}
    assert not set(map(bare, needed)) - set(map(bare, clues))
    for word, clue in clues.items():
        said = set(re.findall(r"\w+", clue.lower()))
        assert len(clue.split(" ")) <= 10 and word.lower() not in said, word
        assert not said & (everyday - clean), word


@large
@pytest.mark.parametrize("code", CODES)
def test_a_dozen_themes_give_clued_puzzles(code):
    names = [line.split()[1] for line in lines_of(code, "themes") if line[0] in "=>"]
    assert len(names) >= 12
    for name in names[:: len(names) // 4]:
        made = puzzles("--language", code, "--theme", name, "--clues", "--number", 3, "--seed", 1)
        assert len(made) == 3 and all(all(puzzle["clues"]) for puzzle in made)


FRENCH_PAIRS = ["--language", "fr", "--pairs", "-"]
LADDERS = {"es": "guía gula mula", "fr": "pâle pâte tâte tête", "de": "Haus Maus Maut laut"}


@large
@pytest.mark.parametrize("code, ladder", LADDERS.items())
def test_people_read_words_as_they_are_written(code, ladder):
    options = ["generate", "--language", code, "--pairs", "-"]
    assert run(*options, stdin=bare(ladder)).out.endswith(f"\t{bare(ladder)}\n")
    (puzzle,) = json.loads(run(*options, "--format", "json", stdin=bare(ladder)).out)["puzzles"]
    assert [bare(word) for word in puzzle["written"]] == puzzle["solution"]
    first, *_, last = ladder.split()
    assert (puzzle["written"][0], puzzle["written"][-1]) == (first, last)
    page = re.sub("<.*?>", "", run(*options, "--format", "html", stdin=bare(ladder)).out)
    assert page.count(first) == 2 and " → ".join(puzzle["written"]) in page

    played = run("play", bare(first), bare(last), "--language", code, code=1).out
    assert f"{first} to {last}" in played and "".join(f"[{letter}]" for letter in first) in played
    command = f"{PROGRAM} solve {bare(first)} {bare(last)} --language {code}"
    assert f"{first} → " in pexpect.run(command, env={"NO_COLOR": "1"}).decode()


def test_ligature_takes_two_boxes_and_is_whole_in_the_answers():
    page = run("generate", *FRENCH_PAIRS, "--format", "html", stdin="coeur soeur").out
    assert passages(page, "given")[0] == "coeur" and passages(page, "answer") == ["cœur → sœur"]


def test_teachers_own_spelling_wins_and_gets_no_clue_for_another_word(tmp_path):
    path = tmp_path / "set.json"
    done = run("generate", *FRENCH_PAIRS, "--clues", "-o", path, stdin="pâle pâté date")
    stored = json.loads(path.read_text())
    assert stored["puzzles"][0]["written"] == ["pâle", "pâté", "date"] and "no clue" in done.err
    assert "pâté" in re.sub("<.*?>", "", run("generate", "--set", path, "--format", "html").out)
    (german,) = puzzles("--language", "de", "--pairs", "-", stdin="Reh weh weg Wer")
    assert german["written"] == ["Reh", "weh", "weg", "wer"]

    stored["puzzles"][0]["solution"][1:] = ["pile", "file"]
    stored["puzzles"][0]["to"] = "file"
    path.write_text(json.dumps(stored))
    assert puzzles("--set", path)[0]["written"] == ["pâle", "pile", "file"]


@pytest.mark.parametrize("code, odd", [("es", "leas ames"), ("fr", "agis gave"), ("de", "zieh")])
def test_odd_verb_forms_are_for_players_only(code, odd):
    everyday = words(code, "--letters", 4, "--vocabulary", "everyday")
    assert set(odd.split()) <= words(code, "--letters", 4) - everyday
