"""The built-in list: what it accepts, its marks, children's words, meanings and slips."""

import csv
import io
import re

import pytest
from conftest import run, run_json


@pytest.fixture(scope="module")
def details():
    rows = run_json("words", "--details", "--vocabulary", "everyday")
    return {row["word"]: row for row in rows}


def test_ordinary_words_are_accepted_by_default():
    ordinary = "mown hewn sawn shorn snuck gaol loch soya caddy blest foci tech maths vlog unmute"
    assert set(ordinary.split()) <= set(run("words").out.split())
    others = "injunction beanery app apps ok donut wifi yay abs is us"
    assert set(others.split()) <= set(run("words", "--vocabulary", "large").out.split())


def test_check_and_hint_accept_what_play_does():
    ladder = ["bomb", "boma", "bora"]
    assert "boma" not in run("words", "--letters", 4).out.split()
    assert run_json("check", *ladder)["valid"]
    assert run("hint", *ladder, "bore").out == "bore\n"
    assert "Solved" in run("play", "bomb", "bora", stdin="boma\nbora\n").out
    assert "large" in run("check", *ladder, "--vocabulary", "standard", code=1).err


def test_clean_ladder_wins_a_tie_while_counts_stay_exact():
    solve = ("solve", "black", "white", "--allow-offensive")
    assert "chink" not in run(*solve).out
    assert run(*solve, "--all").out.count("chink") == 5
    assert "chink" not in run(*solve, "--best", 4).out
    assert "boob" in run("solve", "bomb", "park", "--vocabulary", "large", "--all").out
    assert "boob" not in run("solve", "bomb", "park", "--vocabulary", "large").out
    table = run("export", "--distances-to", "dial", "--allow-offensive").out
    assert ",dick\n" not in table.split("\ndeck,")[1][:9]


def test_clean_takes_marked_words_out_and_a_picture_with_one_says_so():
    assert run("solve", "black", "white", "--count", "--clean").out == "4\n"
    drawn = run("solve", "black", "white", "--format", "svg", "--allow-offensive")
    assert "chink" in drawn.out and "--clean" in drawn.err and "chink" not in drawn.err
    clean = run("solve", "black", "white", "--format", "svg", "--clean")
    assert "chink" not in clean.out and clean.err == ""
    assert "marked unsuitable" in run("check", "slog slag slam", "--clean", code=1).err


def test_slide_of_a_search_counts_a_marked_word_without_showing_it(write):
    slide = ["solve", "duck", "lack", "--trace", "--format", "svg", "-d", write("dick\nluck\n")]
    assert ">dick<" in run(*slide).out
    marked = run(*slide, "--language", "en").out
    assert "dick" not in marked and ">+1<" in marked


def test_marks_have_two_grades_and_puzzles_have_neither(details):
    rows = run_json("words", "--details", "--letters", 5, "--allow-offensive")
    marks = {row["word"]: row["marks"] for row in rows}
    assert [marks[w] for w in ("chink", "noose", "slave", "flogs", "grape")] == [
        ["offensive"], ["unsuitable"], ["unsuitable"], ["unsuitable"], []
    ]
    for letters in (3, 4, 5):
        lines = run("generate", "--letters", letters, "--number", 300, "--seed", 1).out.splitlines()
        shown = {word for line in lines for word in line.split("\t")[-1].split()}
        assert len(shown) > 200 and not any(details[word]["marks"] for word in shown)


def test_hint_on_a_list_of_ones_own_never_denies_a_ladder(write):
    german = write("dich\ndick\ndeck\nleck\n")
    assert run_json("hint", "dich", "leck", "-d", german) == {"word": "dick", "steps_left": 2}
    assert [row["marks"] for row in run_json("words", "--details", "-d", german)] == [[]] * 4
    guessed = run("words", "-d", german, "--clean")
    assert "dick" not in guessed.out and "--language" in guessed.err


def test_childrens_words_are_everyday_unmarked_and_many(details):
    children = run("words", "--vocabulary", "children").out.split()
    assert sum(2 <= len(word) <= 6 and details[word]["base"] == word for word in children) >= 1500
    assert set(children) == {w for w, row in details.items() if row["vocabulary"] == "children"}
    assert not any(details[word]["marks"] for word in children)
    assert {"cat", "frog", "jump"} <= set(children)
    assert not {"onus", "gout", "bide", "flog", "bras"} & set(children)
    line = run("generate", "--vocabulary", "children", "--seed", 1).out
    assert set(line.split("\t")[-1].split()) <= set(children)


def test_only_the_built_in_list_knows_what_children_read(founding):
    done = run("words", "-d", founding, "--ranked", "--vocabulary", "children", code=2)
    assert "--vocabulary everyday" in done.err
    assert "dot" in run("words", "--add", founding, "--vocabulary", "children").out.split()


def test_nearly_every_short_everyday_word_has_a_meaning(details):
    short = [row for word, row in details.items() if len(word) <= 6]
    assert sum(bool(row["meaning"]) for row in short) >= 0.99 * len(short) > 9000


@pytest.mark.parametrize(
    "word, base, part, text",
    [
        ("geese", "goose", "noun", "bird"),
        ("Baked", "bake", "verb", "oven"),
        ("taller", "tall", "adjective", "stature"),
        ("bears", "bear", "noun", "fur"),
        ("café", "cafe", "noun", "restaurant"),
        ("and", "and", "conjunction", ""),
    ],
)
def test_commonest_sense_comes_first(word, base, part, text):
    (sense,) = run_json("define", word, "--limit", 1)
    assert (sense["base"], sense["part_of_speech"]) == (base, part) and text in sense["meaning"]


@pytest.mark.parametrize("option", [["--clean"], ["--vocabulary", "children"]])
def test_unsuitable_sense_of_a_clean_word_is_kept_from_children(option):
    coarse = re.compile("penis|intercourse|cocaine|contraceptive")
    assert len(coarse.findall(run("define", "button screw, snow", "safe").out)) >= 4
    assert not coarse.search(run("define", "button screw, snow", "safe", *option).out)
    assert run("define", "ass", *option, code=1).out == ""


def test_define_answers_what_it_can_and_fails_for_the_rest():
    done = run("define", "wrold", "cat", code=1)
    assert done.out.startswith("cat\tcat\tnoun\t") and "did you mean world" in done.err
    assert "needs a word" in run("define", code=2).err


DEFINED = {
    "dashes.txt": "cold - not warm\ncord - thin rope\n",
    "colons.txt": "1. Cold: not warm\n2. Cord: thin rope  # from last week\n",
    "capitals.txt": "Club Words (2019).\n\nCOLD\tnot warm\r\nCORD\r\nCARD\r\n",
    "pasted.txt": "cold\xa0-\xa0not\xa0warm\ncord - thin rope\ncard - stiff paper\n",
    "equals.txt": "cold = not warm\ncord = thin rope\n",
    "table.csv": 'Example,Word,Definition\nA cold day,cold,"not\n warm"\nPull it,cord,thin rope\n',
    "bare.tsv": "cold\tADJ\t120\tnot warm\ncord\tN\t30\tthin rope\ncard\tN\t9\tstiff paper\n",
    "table.md": "| word | meaning |\n|---|---|\n| cold | not warm |\n| cord | thin rope |\n",
    "keyed.json": '{"cold": "not warm", "cord": "thin rope"}',
    "arrays.json": '{"cold": ["not warm"], "cord": ["thin rope"], "keys": []}',
    "records.json": '[{"word": "cold", "definitions": ["not warm"]}, {"word": "cord"}]',
    "school.csv": "Word;What it means\ncold;not warm\ncord;thin rope\n",
    "unusual.csv": "word,explanation,example\ncold,not warm,A cold day\ncord,thin rope,Pull it\n",
    "nested.json": '[{"word":"cold","meanings": [{"definitions": [{"definition": "not warm"}]}]}]',
    "tournament.txt": "COLD not {warm=adj} [adj COLDER, COLDEST] / <chill=n> [n -S]\nCORD\n",
    "entries.xml": '<?xml version="1.0"?><all><e word="cold">not warm</e><e word="cord"/></all>',
    "keyed.yaml": "cold: not warm\ncord: thin rope\n",
    "items.md": "- **cold** - not warm\n- cord\n",
    "program.js": 'export const words = [{word: "cold", clue: "not warm"}];\n',
}


@pytest.mark.parametrize("name", DEFINED)
def test_definition_in_a_list_of_ones_own_wins(name, write):
    path = write(DEFINED[name], name)
    column = {"bare.tsv": 1, "colons.txt": 1, "arrays.json": "keys"}.get(name)
    column = ["--column", column] if column else []
    for option in ("-d", "--add"):
        senses = run_json("define", "COLD", "colder", option, path, *column)
        assert [(s["meaning"], s["list"]) for s in senses] == [("not warm", str(path))] * 2
    rows = run_json("words", "--details", "-d", path, *column)
    assert {row["word"]: row["meaning"] for row in rows}["cold"] == "not warm"


@pytest.mark.parametrize(
    "content",
    [
        "cold /kəʊld/\ncord /kɔːd/\n",
        "cold K OW1 L D\ncord K AO1 R D\n",
        "cold 120\ncord 30\n",
        "word,level\ncold,1a\ncord,2b\n",
    ],
)
def test_what_is_no_meaning_does_not_hide_one(content, write):
    own = ("-d", write(content), "--language", "en")
    assert run("define", "cold", *own).out == run("define", "cold").out


def test_definition_stays_text(write):
    path = write('word,meaning\ncold,"=1+1 \x1b[31m""red"""\n', "list.csv")
    assert "\x1b" not in run("define", "cold", "-d", path).out
    table = run("define", "cold", "-d", path, "--format", "csv").out
    assert list(csv.DictReader(io.StringIO(table)))[0]["meaning"].startswith("'=1+1")


def test_slip_that_has_a_ladder_still_gets_its_spellings():
    done = run("solve", "haed", "tail")
    assert done.out.startswith("haed ") and "did you mean head," in done.err
    assert "It is in --vocabulary large." in done.err
    assert "--vocabulary everyday" in run("solve", "gout", "goat", "--vocabulary", "children").err
    assert run("solve", "wrold", "peace", code=1).err.count("did you mean") == 1
    assert "did you mean cold" in run("hint", "codl", "coal").err
    assert "house" in run("solve", "hous", "home").err
    assert "did you mean head" in run("check", "heal heaf leaf", code=1).err
    assert "--clean" not in run("solve", "bitch", "batch", "--clean").err
