"""Under default settings nothing is lost, and a slip gives no wrong result."""

import json
import os
import re
import subprocess
from xml.etree import ElementTree

import pytest
from conftest import PROGRAM, run, run_json

EXERCISE = 'beginWord = "hit", endWord = "cog", wordList = ["hot"]'


@pytest.mark.parametrize(
    "command",
    [
        "solve cat horse -d in",
        "words --add in",
        "words --exclude in",
        "solve --pairs in",
        "generate --pairs in",
        "generate --practice in",
        "generate --theme in",
        "solve --problem in",
        "check --problem exercise --answer in",
    ],
)
@pytest.mark.parametrize("name", ["in", "./in", "soft", "hard"])
def test_input_is_never_replaced_under_any_name(command, name, write, tmp_path):
    path = write("cat cot\n", "in")
    write(EXERCISE, "exercise")
    os.symlink("in", tmp_path / "soft")
    os.link(path, tmp_path / "hard")
    assert "would replace" in run(*command.split(), "-o", name, cwd=tmp_path, code=2).err
    assert path.read_text() == "cat cot\n"


def test_standard_input_and_an_affix_file_are_inputs_too(write):
    path = write("cat\ncot\n")
    for command in (["words", "-d", "-"], ["check", "-"], ["solve", "--pairs", "-"]):
        with path.open() as stdin:
            done = subprocess.run([PROGRAM, *command, "-o", path], stdin=stdin, capture_output=True)
        assert done.returncode == 2 and path.read_text() == "cat\ncot\n"
    affixes = write("SET UTF-8\n", "words.aff")
    run("words", "-d", write("1\ncat\n", "words.dic"), "-o", affixes, code=2)
    assert affixes.read_text() == "SET UTF-8\n"


def test_set_can_be_updated_in_place_but_only_by_a_set(tmp_path):
    path = tmp_path / "set.json"
    run("generate", "--seed", 1, "-o", path)
    run("generate", "--set", path, "--clues", "-o", path)
    run("generate", "--set", path, "--format", "html", "-o", path, code=2)
    assert all(json.loads(path.read_text())["puzzles"][0]["clues"])


@pytest.mark.parametrize("name", ["sheet.ps", "sheet.PNG", "sheet.docx", "a.csv.gz", "sheet.dot"])
def test_kind_of_file_that_cannot_be_written_is_refused(name, tmp_path):
    for format in ((), ("--format", "html")):
        done = run("generate", *format, "-o", tmp_path / name, code=2)
        assert "cannot write a ." in done.err and "text, json, csv, pdf, html" in done.err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("answer", ["", "\n", "\ufeff \r\n", "Output:\n"])
def test_empty_answer_is_wrong_even_where_there_is_no_ladder(answer, write):
    grade = ("check", "--problem", write(EXERCISE), "--answer", "-")
    assert run(*grade, stdin=answer, code=1).out.startswith("wrong: the answer is empty")
    for right in ("0", "[]"):
        assert run(*grade, stdin=right).out.startswith("right")


def test_lines_are_several_ladders_only_if_their_ends_agree():
    for text in ("cold cord card\nwart warm\n", "cold\ncord\ncard\n\nwart\nwarm\n"):
        done = run("check", "-", stdin=text, code=1)
        (verdict,) = done.out.splitlines()
        assert "add --each" in done.err
        assert verdict.startswith("invalid") and '"card" to "wart"' in verdict
        assert run("check", "-", "--each", stdin=text).out.count(": valid") == 2
    for text in ("cold,cord,\ncat,cot,\n", "cold cord\ncat\n", "1. to go\r\n\r\n2. at it\r\n"):
        assert run("check", "-", "--each", stdin=text).out.count(": valid") == 2
    wrapped = "cold cord card\nward warm\n"
    assert run("check", "-", stdin=wrapped).out.startswith("valid: 4 steps")
    assert run("check", "-", "--each", stdin=wrapped).out.count(": valid") == 2
    every = run("solve", "cold", "warm", "--all").out
    assert run("check", "-", stdin=every.title()).out.count(": valid") == 6


def test_slip_is_not_set_as_a_puzzle(write):
    for ends in ("--from colf --to warm", "--from colf", "--to colf"):
        done = run("generate", *ends.split(), code=2)
        assert done.out == "" and re.search("Did you mean .*cold.*--add", done.err)
    assert "cold" in run("play", "colf", "warm", code=2).err
    done = run("generate", "--pairs", "-", stdin="hoase mouse\ncat dog\ncot cat czt\n", code=1)
    assert done.out == "cat\tdog\t3\teasy\tcat cot cog dog\n"
    assert re.search("line 1.*house", done.err) and "line 3" in done.err
    named = run("generate", "--from", "Kath", "--to", "bath", "--add", write("Kath\n"))
    assert named.out.startswith("kath\tbath\t1")


def test_words_to_avoid_may_be_given_together():
    for given in (["card,cord"], ["card, cord"], ["card cord"], ["card", "--avoid", "CORD"]):
        done = run("solve", "cold", "warm", "--all", "--avoid", *given)
        assert done.out and not {"card", "cord"} & set(done.out.split()) and done.err == ""
    assert run("solve", "cold", "warm", "--via", "cord,corm").out == "cold cord corm worm warm\n"
    assert run("hint", "cat", "dog", "--avoid", "cot,cag").out not in ("cot\n", "cag\n")
    for command in ("solve cold warm", "solve --pairs -", "hint cold warm"):
        done = run(*command.split(), "--avoid", "crad", stdin="cold warm\n")
        assert '"crad" is not in the word list' in done.err and "card" in done.err


def test_list_of_unstated_language_gets_no_english_meanings_or_clues(write):
    own = ("-d", write("pain\nbain\nbail\nmain\n"))
    for command, code in [
        ("define pain", 1),
        ("define pain --clean", 1),
        ("generate --from pain --to bail --clues", 2),
        ("hint pain bail --level 3", 0),
    ]:
        done = run(*command.split(), *own, code=code)
        assert "--language en" in done.err and done.out in ("", "1\tChange the first letter\n")
    assert "--language en" in run("play", "pain", "bail", *own, stdin=":define\n", code=1).out
    assert "discomfort" in run("define", "pain", *own, "--language", "en").out


def test_word_typed_without_its_accents_gets_them_offered_first(write):
    crowd = [f"{a}{b}{c}" for a in "abcdefghij" for b in "abcdefghijt" for c in "abcdefghij"]
    crowd = [word for word in crowd if word != "ete"]
    crowd += [word + "e" for word in crowd[:900]] + "bere cere dere fere gere here".split()
    own = write("\n".join([*crowd, "père", "été"]))
    for typed, meant in [("pere", "père"), ("ete", "été"), ("pére", "père")]:
        assert f"did you mean {meant}" in run("solve", typed, typed, "-d", own).err
    played = run("play", "mère", "péri", "-d", write("père\npèri\n"), stdin="pere\n", code=1)
    assert 'Did you mean "père"?' in played.out


@pytest.mark.parametrize("pair", [("&lt;", "&gt;"), (r"a\N", r"b\N"), ("%1", "%2"), ("a\\", 'a"')])
def test_graphviz_draws_each_word_as_it_is(pair, write):
    own = ("-d", write(json.dumps(pair), "list.json"), "--keep-punctuation", "--keep-case")
    for command in (("export",), ("solve", *pair), ("explore", pair[0])):
        dot = run(*command, *own, "--format", "dot").stdout
        svg = ElementTree.fromstring(subprocess.check_output(["dot", "-Tsvg"], input=dot))
        nodes = [group for group in svg.findall(".//{*}g") if group.get("class") == "node"]
        drawn = ["".join(text.text for text in node.findall("{*}text")) for node in nodes]
        assert sorted(drawn) == sorted(pair), command


def test_json_escapes_what_a_terminal_would_act_on(write):
    meaning = "red\u009b31m \u202e\u2028\x7f é"
    own = write(json.dumps({"cat": meaning, "cot": "a small bed"}), "list.json")
    written = run("define", "cat", "-d", own, "--format", "json").out
    assert r"red\u009b31m \u202e" in written and not set(written) & set("\u009b\u202e\u2028\x7f")
    saved = {**run_json("generate", "--seed", 1), "title": meaning}
    again = run("generate", "--set", write(json.dumps(saved), "set.json"), "--format", "json").out
    assert json.loads(again)["title"] == meaning and "\u009b" not in again
