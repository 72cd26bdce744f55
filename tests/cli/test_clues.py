"""Clues, worksheets and hints."""

import csv
import html
import io
import json
import re

import pytest
from conftest import ROOT, large, passages, puzzles, run, run_json

LINES = (ROOT / "data/en/clues.txt").read_text().splitlines()
WRITTEN = dict(line.split(" ", 1) for line in LINES if not line.startswith("#"))


def faults_of(word, clue, known):
    def base(each):
        return known.get(each, {}).get("base", each)

    words = re.findall("[a-z]+", re.sub(r"'[a-z]+\b", "", clue.lower()))
    faults = [w for w in words if base(w) == base(word) or known.get(w, {}).get("marks")]
    return faults + ([] if 0 < len(clue.split()) <= 10 else ["length"])


@large
def test_every_short_everyday_word_has_a_clean_clue_without_its_answer(everyday):
    assert not {w for w, row in everyday.items() if len(w) < 7 and not row["marks"]} - set(WRITTEN)
    assert not {w: clue for w, clue in WRITTEN.items() if faults_of(w, clue, everyday)}
    assert not {w: clue for w, clue in WRITTEN.items() if len(w) > 2 and w in clue.lower()}


@large
def test_long_puzzles_have_only_written_clues():
    found = puzzles("--letters", "7-8", "--steps", 3, "--number", 200, "--seed", 1, "--clues")
    assert len(found) == 200
    assert all(p["clues"] == [WRITTEN[word] for word in p["solution"]] for p in found)
    assert "abdicates" not in WRITTEN
    assert puzzles("--from", "abdicated", "--to", "abdicates", "--clues")[0]["clues"] == ["", ""]


def test_each_rung_says_what_to_do(write):
    ladder = write("cat cart care are ape pea\n")
    (puzzle,) = puzzles("--pairs", ladder, "--clues", "--moves", "change,add,remove,anagram")
    assert puzzle["instructions"] == [
        "",
        "Add a letter",
        "Change the last letter",
        "Take away a letter",
        "Change the second letter",
        "Rearrange the letters",
    ]
    assert puzzle["clues"] == [WRITTEN[word] for word in puzzle["solution"]]


def test_users_definitions_win(write):
    own = write("cord - a rope; cords tie things\ncard - we send one at Christmas\n")
    pair = ["--from", "cold", "--to", "warm", "--clues"]
    clues = puzzles(*pair, "--add", own)[0]["clues"]
    assert clues[1:3] == ["A rope; ___ tie things", "We send one at Christmas"]
    assert "We send one at Christmas" in puzzles("--practice", own, "--clues")[0]["clues"]


def test_ladder_with_clues_is_chosen_or_the_lack_is_told(write):
    own = write("xqa - one\nxqb\nxqc - two\nxza - three\nxzb - four\nxzc\n")
    options = ["-d", own, "--letters", 3, "--steps", 2, "--number", 9, "--clues"]
    assert all(all(puzzle["clues"]) for puzzle in puzzles(*options))
    done = run("generate", "-d", own, "--pairs", write("xqa xqb xzb", "p.txt"), "--clues")
    assert 'puzzle 1 has no clue for "xqb"' in done.err
    assert "no clues for this" in run("generate", "-d", write("xqa xqb"), "--clues", code=2).err


def test_edited_clues_are_kept_and_stay_text(tmp_path):
    path = tmp_path / "set.json"
    stored = run_json("generate", "--clues", "--seed", 1, "--title", "<i>T</i>")
    stored["puzzles"][0]["clues"][:2] = ["=1+1", "<script>\x1b[2J"]
    path.write_text(json.dumps(stored, indent=2))
    assert run_json("generate", "--set", path) == stored
    page = run("generate", "--set", path, "--format", "html").out
    assert "<script>" in html.unescape(page) and not re.search("<script|<i>|\x1b", page)
    (row,) = csv.DictReader(io.StringIO(run("generate", "--set", path, "--format", "csv").out))
    assert row["clues"].startswith("'=1+1")
    assert "\x1b" not in run("play", "--set", path, code=1).out
    del stored["puzzles"][0]["clues"][0]
    path.write_text(json.dumps(stored))
    assert "6 words, but 5 clues" in run("generate", "--set", path, code=2).err


def test_worksheet_shows_the_missing_words_only_in_its_bank_and_key():
    options = ["generate", "--from", "cold", "--to", "warm", "--clues", "--format", "html"]
    for bank in ([], ["--word-bank"]):
        pupils, key = run(*options, *bank).out.split("<svg")[1:]
        words = re.findall(r"\b(?:card|cord|ward)\b", " ".join(passages(pupils, "[a-z-]+")))
        assert words == (["card", "cord", "ward"] if bank else [])
        assert passages(key, "answer") == ["cold → cord → card → ward → warm"]


@pytest.mark.parametrize("language, word", [("es", "letra"), ("fr", "lettre"), ("de", "Schritt")])
def test_worksheet_is_in_the_lists_language(language, word):
    page = run("generate", "--language", language, "--steps", 3, "--format", "html").out
    assert f'lang="{language}"' in page and word in page
    assert not re.search("letter|Answers|steps|easy|medium|hard", page.split("</style>")[1])

    def keys(code):
        text = (ROOT / f"data/{code}/phrases.txt").read_text().split("# Phonics")[0]
        return {line.split()[0] for line in text.splitlines() if line and line[0] != "#"}

    assert keys(language) - {"task-note"} == keys("en")


def test_clued_puzzle_is_played_by_its_clues():
    shown = run("play", "cold", "warm", "--clues", stdin="bold\n-\ncord\ncard\nward\nwarm\n").out
    assert f"Change the third letter: {WRITTEN['cord']}" in shown
    assert "You have left the clued ladder" in shown and "Solved in 4 steps: par." in shown


def test_only_the_last_level_of_hint_gives_the_word():
    told = [run("hint", "cold", "cord", "warm", "--level", level).out for level in (1, 2, 3, 4)]
    assert told == ["3\n", "2\tChange the second letter\n", WRITTEN["card"] + "\n", "card\n"]
    assert run_json("hint", "cold", "cord", "warm", "--level", 2) == {
        "word": None,
        "steps_left": 3,
        "position": 2,
        "instruction": "Change the second letter",
        "clue": None,
    }


def test_hint_prefers_a_known_word_and_says_what_that_costs():
    done = run("hint", "cold", "bold", "bolt", "warm")
    assert done.out == "boot\n" and "2 steps longer than the shortest" in done.err
    assert run("hint", "cold", "cord", "warm", "--avoid", "card").out == "word\n"
    easiest = run("solve", "black", "white", "--easiest", "--vocabulary", "large").out.split()
    hint = run_json("hint", "black", "white", "--easiest")
    assert (hint["word"], hint["steps_left"]) == (easiest[1], len(easiest) - 2)


@large
def test_table_of_distances_keeps_dailies_in_everyday_words(everyday):
    for puzzle in puzzles("--date", "2027-01-01", "--days", 60):
        table = run("export", "--distances-to", puzzle["to"], "--vocabulary", "large").out
        next_word = {row["word"]: row["next"] for row in csv.DictReader(io.StringIO(table))}
        word = puzzle["from"]
        while word := next_word[word]:
            assert word in everyday and not everyday[word]["marks"], puzzle
