"""A saved set opens as it was saved."""

import json

import pytest
from conftest import ROOT, large, run, run_json

FIXTURES = ROOT / "tests/fixtures"
# Digraphs have the whole ready list spelt again.
SETS = [
    pytest.param(path.name, marks=[large] if "digraphs" in path.name else [])
    for path in sorted(FIXTURES.glob("puzzles-*"))
]


def moves_for(puzzles):
    return "".join(word + "\n" for puzzle in puzzles for word in puzzle["solution"][1:])


def assert_whole(opened, stored):
    """An older puzzle gains only its written words."""
    for new, old in zip(opened, stored, strict=True):
        assert {"written": None, **new} == {"written": new.get("written"), **old}


@pytest.mark.parametrize("name", SETS)
def test_fixture_opens_whole_and_can_be_played_with_no_options(name):
    stored = json.loads((FIXTURES / name).read_text())
    opened = run_json("generate", "--set", FIXTURES / name)
    assert opened.get("title") == stored.get("title")
    assert_whole(opened["puzzles"], stored["puzzles"])
    # The first two versions do not store their digraphs.
    rules = ["--digraphs", "ll"] if name == "puzzles-v1-digraphs.json" else []
    played = run("play", "--set", FIXTURES / name, *rules, stdin=moves_for(stored["puzzles"]))
    assert played.out.count(": par.") == len(stored["puzzles"])


@pytest.mark.parametrize(
    "options",
    [
        ("--vocabulary", "children"),
        ("--vocabulary", "everyday", "--clean", "--moves", "change,swap", "--clues"),
        pytest.param(("--language", "es", "--digraphs", "ll", "--clean"), marks=large),
        pytest.param(("--language", "de", "--ignore-accents"), marks=large),
        ("--allow-offensive", "--date", "2027-03-01"),
    ],
)
def test_set_carries_what_it_needs(options, tmp_path):
    path = tmp_path / "set.json"
    seed = () if "--date" in options else ("--seed", 1, "--number", 2)
    run("generate", *options, *seed, "-o", path)
    saved = path.read_text()
    assert run("generate", "--set", path, "-o", path).err == "" and path.read_text() == saved
    sheet = run("generate", *options, *seed, "--format", "html").out
    assert run("generate", "--set", path, "--format", "html").out == sheet


def test_players_of_a_set_have_its_vocabulary_unless_another_is_given():
    play = ("play", "--set", FIXTURES / "puzzles-v1-children.json", "--puzzle", 2)
    assert "too rare for this game" in run(*play, stdin="plap\n", code=1).out
    wider = run(*play, "--vocabulary", "large", stdin="plap\nslap\nsnap\n")
    assert "Solved in 3 steps: 2 under par." in wider.out


def test_set_is_in_its_own_language(write):
    english = write(run("generate", "--seed", 1, "--format", "json").out, "set.json")
    unnamed = FIXTURES / "puzzles-v1.json"
    for path in (english, FIXTURES / "puzzles-v1-built-in.json", unnamed):
        assert "--language en" in run("generate", "--set", path, "--language", "fr", code=2).err
    own = ("-d", write("chat\n"), "--language", "fr")
    assert "--language en" in run("play", "--set", english, *own, code=2).err
    spanish = ("generate", "--set", FIXTURES / "puzzles-v1-spanish.json")
    assert 'lang="es"' in run(*spanish, "--format", "html").out and run(*spanish).err == ""
    assert "--language es" in run(*spanish, "--language", "en", code=2).err


def test_set_of_no_stated_language_gets_no_english_clues():
    clued = ("generate", "--set", FIXTURES / "puzzles-v1.json", "--clues")
    assert "--language en" in run(*clued).err
    opened = run_json(*clued)
    assert "language" not in opened["list"] and not any(opened["puzzles"][0]["clues"])
    assert all(run_json(*clued, "--language", "en")["puzzles"][0]["clues"])


def test_solution_typed_by_hand_is_used_and_an_invalid_one_is_named(write):
    saved = run_json("generate", "--from", "cold", "--to", "warm")

    def opened(solution, **more):
        saved["puzzles"][0]["solution"] = solution.split()
        return run("generate", "--set", write(json.dumps(saved, indent=1), "set.json"), **more)

    longer = "cold bold bolt boot foot fort form farm warm"
    assert opened(longer).out == f"cold\twarm\t8\teasy\t{longer}\n"
    assert '"cord" to "ward" changes 2' in opened("cold cord ward warm", code=2).err
    refusal = opened("cold cxld wxld wxlm walm warm", code=2).err
    assert "set.json, line " in refusal and '"cxld" is not in the word list' in refusal


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_set_opens_as_an_editor_on_windows_saved_it(write, encoding):
    stored = json.loads((FIXTURES / "puzzles-v1-german.json").read_text())
    stored["title"] = "Für Klasse 3"
    text = json.dumps(stored, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    command = ["generate", "--set", write(text.encode(encoding), "set.json")]
    if encoding in ("utf-16-be", "cp1252"):  # No byte-order mark declares these.
        assert "--encoding" in run(*command, code=2).err
        command += ["--encoding", encoding.replace("-be", "be")]
    opened = run_json(*command)
    assert opened["title"] == stored["title"]
    assert_whole(opened["puzzles"], stored["puzzles"])


def test_empty_set_gets_a_message(write):
    path = write(json.dumps({**run_json("generate", "--seed", 1), "puzzles": []}), "set.json")
    for command in ("generate", "play"):
        assert "set.json has no puzzles" in run(command, "--set", path, code=1).err
