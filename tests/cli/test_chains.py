"""Chains of any length, a teacher's own steps, and the help that a sheet gives."""

import collections
import html
import json
import re

import pytest
from conftest import ROOT, large, passages, puzzles, run

WEEK = "cake lake make bike like kite hope rope note cute tube five".split()


def place_changed(before, after):
    return next(at for at, (a, b) in enumerate(zip(before, after)) if a != b)


def steps_of(chain):
    return list(zip(chain["solution"], chain["solution"][1:]))


@large
def test_chains_have_their_steps_and_vary(everyday):
    chains = puzzles("--chain", "--steps", 12, "--number", 60, "--seed", 1)
    assert collections.Counter(len(chain["from"]) for chain in chains) == {3: 20, 4: 20, 5: 20}
    run("check", "--each", "-", stdin="\n".join(" ".join(chain["solution"]) for chain in chains))
    text = (ROOT / "data/en/dull.txt").read_text()
    dull = set(re.sub("#.*", "", text).split())
    words = [word for chain in chains for word in chain["solution"]]
    assert sum(word in dull for word in words) < len(words) / 50
    same_place = 0
    for chain in chains:
        assert len({everyday[word]["base"] for word in chain["solution"]}) == 13
        places = [place_changed(*step) for step in steps_of(chain)]
        same_place += sum(a == b for a, b in zip(places, places[1:]))
    assert same_place < 60 * 11 / 50


def test_letters_bound_every_word_and_each_move_has_its_turn():
    moves = ["--moves", "change,add,remove,anagram"]
    chains = puzzles("--chain", *moves, "--letters", "4-5", "--number", 10, "--seed", 1, "--clues")
    assert {len(word) for chain in chains for word in chain["solution"]} == {4, 5}
    for chain in chains:
        verbs = {each.split()[0] for each in chain["instructions"][1:]}
        assert all(chain["clues"]) and len(verbs) > 2


@large
def test_chain_goes_with_a_theme_a_pair_an_end_and_spelling_words(write):
    themed = puzzles("--theme", "opposites", "--chain", "--steps", 10, "--number", 6, "--seed", 1)
    assert [len(chain["solution"]) for chain in themed] == [11] * 6
    text = (ROOT / "data/en/themes.txt").read_text()
    pairs = re.split(r"\n[=>] ", text.split("= opposites")[1])[0]
    groups = [set(group.split()) for group in pairs.split(",")]
    assert all(any({each["from"], each["to"]} <= group for group in groups) for each in themed)

    for ends in (["--from", "cat"], ["--to", "dog"], ["--from", "cat", "--to", "dog"]):
        (chain,) = puzzles("--chain", *ends, "--seed", 1)
        assert len(chain["solution"]) == 11 and {chain["from"], chain["to"]} >= set(ends[1::2])
    weekly = puzzles("--chain", "--practice", write(" ".join(WEEK)), "--seed", 1)
    assert {len(chain["solution"]) for chain in weekly} == {11}
    assert sorted(word for chain in weekly for word in chain["practice"]) == sorted(WEEK)


def test_small_list_gives_the_longest_chains_that_it_has(founding):
    assert len(puzzles("-d", founding, "--chain", "--seed", 1)[0]["solution"]) == 5
    done = run("generate", "-d", founding, "--chain", "--steps", 5, code=1)
    assert "no such chain exists" in done.err and "Without --steps" in done.err


@large
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_spelling_words_are_spread_evenly(write, seed):
    made = puzzles("--practice", write(" ".join(WEEK)), "--number", 5, "--seed", seed)
    held = [[word for word in puzzle["solution"] if word in WEEK] for puzzle in made]
    assert sorted(map(len, held)) == [2, 2, 2, 3, 3] and set(sum(held, [])) == set(WEEK)


def test_spare_ladders_practise_the_words_again(write):
    made = puzzles("--practice", write("cake bike"), "--number", 4, "--seed", 1)
    assert len(made) == 4 and all(puzzle["practice"] for puzzle in made)


INSTRUCTIONS = {
    "shark bark": "Change the first two letters",
    "bark shark": "Change the first letter to two letters",
    "sunshine moonshine": "Change the first two letters to three letters",
    "corn cone": "Change the last two letters",
    "boat belt": "Change two letters in the middle",
    "cold bolt": "Change two letters",
    "cat dog": "Change every letter",
    "rain strain": "Add two letters",
    "stream team": "Take away two letters",
    "stone notes": "Rearrange the letters",
    "stone tons": "Change some of the letters",
}


@pytest.mark.parametrize("step, instruction", INSTRUCTIONS.items())
def test_any_step_has_a_true_instruction(step, instruction):
    (puzzle,) = puzzles("--pairs", "-", "--moves", "any", stdin=f"{step} zebra")
    assert puzzle["instructions"][1] == instruction and puzzle["par"] == 2


def test_pair_that_no_move_joins_is_one_step():
    made = puzzles("--pairs", "-", "--moves", "any", stdin="shark bark\ncat dog")
    assert [len(puzzle["solution"]) for puzzle in made] == [2, 4]


def test_any_step_is_for_the_setter_and_not_the_player(tmp_path):
    path = tmp_path / "set.json"
    assert "--moves any" in run("generate", "--pairs", "-", stdin="shark bark barn", code=2).err
    assert "goes with --pairs" in run("generate", "--moves", "any,add", code=2).err
    assert 'cannot be "any"' in run("solve", "cat", "dog", "--moves", "any", code=2).err
    run("generate", "--pairs", "-", "--moves", "any", "-o", path, stdin="shark bark barn")
    played = run("play", "--set", path, stdin="barn\nbark\nbarn\n")
    assert played.err == "" and "Change the first two letters." in played.out
    assert '"barn" has 4 letters' in played.out and "Solved in 2 steps: par." in played.out


def test_change_beside_a_digraph_is_named(write):
    options = ["-d", write("ship shop chop hop"), "--digraphs", "sh,ch", "--language", "en"]
    (puzzle,) = puzzles(*options, "--clues", "--pairs", "-", stdin="ship shop chop hop")
    assert puzzle["instructions"][1:] == ["Change “i”", "Change “sh”", "Change “ch”"]


def sheet(*options, ladder="cat cot dot dog"):
    """The letters that are given, the instructions and the word bank."""
    page = run("generate", *options, "--format", "html", stdin=ladder).out
    bank = re.findall(r"[:·] (\w+)", "".join(passages(page, "bank")))
    return passages(page, "(?:given|first-letter)"), passages(page, "instruction"), bank


def test_each_level_of_support():
    own = ["--pairs", "-"]
    told = ["Start here", *(f"Change the {place} letter" for place in ("second", "first", "last"))]
    assert sheet(*own) == (["cat", "dog"], [], [])
    assert sheet(*own, "--instructions")[1] == sheet(*own, "--clues")[1] == told
    assert sheet(*own, "--clues", "--no-instructions")[1] == []
    assert sheet(*own, "--first-letter")[0] == ["cat", "c", "d", "dog"]
    assert sheet(*own, "--hide-last") == (["cat"], [], ["cot", "dog", "dot"])
    assert sheet(*own, "--hide-last", "--clues")[2] == []
    assert sheet(*own, "--bottom-up", "--instructions")[:2] == (["dog", "cat"], told[::-1])
    assert "goes with --format pdf" in run("generate", "--hide-last", code=2).err


def test_spelling_sheet_steers_to_its_words_even_when_saved(tmp_path):
    path = tmp_path / "set.json"
    run("generate", "--practice", "-", "--seed", 1, "-o", path, stdin="cake lake")
    assert {"cake", "lake"} <= set(sheet("--set", path)[2])
    assert sheet("--set", path, "--clues")[2] == sheet("--set", path, "--no-word-bank")[2] == []


@pytest.mark.parametrize(
    "text",
    [
        "Pets & <co>: cat cot dot dog\ncold warm\n",
        "Week 3: our ladders\n\n1. Pets & <co>: cat -> cot -> dot -> dog\r\n2. cold to warm\r\n",
        "Title,Ladder\r\nPets & <co>,cat cot dot dog\r\n,cold warm\r\n",
        "Pets & <co> - cat, cot, dot, dog\ncold - warm\n",
        "Pets & <co>:cat cot dot dog\ncold warm\n",
        "Pets & <co>\u00a0:\u00a0cat\u00a0dog\ncold warm\n",
        "Pets & <co>\u00a0–\u00a0cat dog\ncold warm\n",
        "Pets & <co>\tcat\tcot\tdot\tdog\ncold\twarm\n",
        "title,from,to\nPets & <co>,cat,dog\n,cold,warm\n",
    ],
)
def test_each_ladder_can_have_a_title(text, tmp_path):
    path = tmp_path / "set.json"
    run("generate", "--pairs", "-", "-o", path, stdin=text)
    made = json.loads(path.read_text())["puzzles"]
    assert {each["to"]: each.get("title") for each in made} == {"dog": "Pets & <co>", "warm": None}
    page = run("generate", "--set", path, "--format", "html").out
    assert "<co>" not in page and html.unescape(page).count("Pets & <co>") == 2
    table = run("generate", "--set", path, "--format", "csv").out
    assert puzzles("--pairs", "-", stdin=table)[0]["title"] == "Pets & <co>"


def test_title_is_never_silently_a_header_or_a_rung():
    options = ["generate", "--pairs", "-", "--moves", "any"]
    text = "From Sea to Tree: shark bark bar\nStart to finish: hot hat ham\n"
    assert [row.split("\t")[-2:] for row in run(*options, stdin=text).out.splitlines()] == [
        ["shark bark bar", "From Sea to Tree"],
        ["hot hat ham", "Start to finish"],
    ]
    assert "If it is a title" in run(*options, stdin="pets,cat,cot,dot").err


@pytest.mark.parametrize(
    "code, text, words",
    [("de", "der Hund\ndie Hand", "hand hund"), ("fr", "le pain, la main, le", "le main pain")],
)
def test_article_before_a_spelling_word_is_not_one(code, text, words):
    made = puzzles("--language", code, "--practice", "-", "--seed", 1, stdin=text)
    assert sorted(word for puzzle in made for word in puzzle["practice"]) == words.split()


def test_theme_is_found_by_a_near_name():
    spooky = run("generate", "--theme", "spooky", "--seed", 1)
    near = run("generate", "--theme", "Halloween", "--seed", 1)
    assert (near.out, spooky.err) == (spooky.out, "") and "is spooky." in near.err
    assert "is animals." in run("generate", "--theme", "animal").err
    assert "Did you mean spooky?" in run("generate", "--theme", "haloween", code=2).err
