"""Programs written against release 1.0.0 keep working: these calls stay as they are."""

import dataclasses
import datetime
import inspect
import json
import random
from pathlib import Path

import pytest
import wordladder
from wordladder import Dictionary, Longest, Puzzle, Rules, Stats, Verdict

FIXTURES = Path(__file__).parents[2] / "tests/fixtures"
WORDS = ["hit", "hot", "dot", "dog", "cog", "lot", "log"]
FIRST, SECOND = "hit hot dot dog cog".split(), "hit hot lot log cog".split()

BATCH = "pairs, rules=None, *, threads=None, progress=None"
SIGNATURES = {
    "ladder_length": "start, end, words",
    "find_ladders": "start, end, words",
    "Dictionary": "words=None, *, add=None, exclude=None, vocabulary=None, letters=None, "
    "keep_case=False, ignore_accents=False, keep_punctuation=False, no_names=False, encoding=None, "
    "column=None, header=None, frequency=None, ranked=False",
    "Dictionary.words": "letters=None",
    "Dictionary.solve": "start, end, rules=None",
    "Dictionary.length": "start, end, rules=None",
    "Dictionary.why_no_ladder": "start, end, rules=None",
    "Dictionary.lengths": BATCH,
    "Dictionary.solve_pairs": BATCH,
    "Dictionary.neighbors": "word, moves='change'",
    "Dictionary.explore": "word, moves='change'",
    "Dictionary.components": "letters=None, moves='change'",
    "Dictionary.stats": "letters=None, moves='change', *, histogram=False, threads=None, "
    "progress=None",
    "Dictionary.to_networkx": "letters=None, moves='change', *, component=None",
    "Dictionary.generate": "number=1, *, letters=4, steps=5, start=None, unique=False, "
    "difficulty=None, seed=None, moves='change', allow_offensive=False",
    "Dictionary.open_puzzles": "path",
    "Dictionary.check": "ladder, moves='change'",
    "Dictionary.hint": "so_far, target, moves='change'",
    "Ladders.sample": "rng=None",
    "Rules": "moves='change', require_listed=None, avoid=(), via=(), easiest=False, steps=None, "
    "pattern=(), effort=20000000",
    "Longest": "length, start, end",
    "Stats": "letters, words, edges, components, largest_component, isolated, max_degree, longest, "
    "histogram",
    "Verdict": "ladder, valid, par, bad_step, reason",
    "Puzzle": "start, end, par, solution, solutions, difficulty",
}


@pytest.mark.parametrize("name", SIGNATURES)
def test_parameters_keep_their_names_places_and_defaults(name):
    owner, _, method = name.partition(".")
    function = getattr(wordladder, owner)
    parameters = inspect.signature(getattr(function, method) if method else function).parameters
    now = [p.replace(annotation=p.empty) for p in parameters.values() if p.name != "self"]
    placed, _, named = SIGNATURES[name].partition(", *, ")
    placed, named = placed.split(", "), named.split(", ") if named else []
    assert [str(p) for p in now if p.kind == p.POSITIONAL_OR_KEYWORD][: len(placed)] == placed
    assert set(named) <= set(map(str, now))
    assert all(p.default is not p.empty for p in now if str(p) not in placed)


def test_ladders_answer_as_before():
    ladders = Dictionary(WORDS).solve("HIT", "cog")
    assert isinstance(ladders, wordladder.Ladders) and wordladder.__version__
    facts = (ladders.start, ladders.end, ladders.length, ladders.steps, ladders.count)
    assert facts == ("hit", "cog", 5, 4, 2) and ladders.complete and ladders
    assert [*ladders, ladders[-1], ladders.most_familiar()] == [FIRST, SECOND, SECOND, FIRST]
    assert [ladders.sample(random.Random(n))[2] for n in range(4)] == ["lot", "dot", "lot", "dot"]
    assert ladders.to_svg().startswith("<svg") and ladders.to_dot().startswith("digraph")
    assert dict(ladders.to_networkx().nodes(data="layer"))["log"] == 3
    assert repr(ladders) == "<Ladders 'hit' to 'cog': 2 of length 5>"


def test_dictionaries_answer_as_before():
    words = Dictionary(WORDS, add=["zzz"], exclude=["zzz"])
    assert (len(words), "HOT" in words, 5 in words) == (7, True, False)
    assert list(words) == words.words(3) == words.components()[0] == sorted(WORDS)
    assert words.report()["fingerprint"] == "66e4a8d4d80674a0"
    assert words.length("hit", "cog", Rules(["change"], "to", "dot", "lot", 1, 4, "? ? ?", 0)) == 5
    assert words.lengths(iter([("hit", "cog"), [b"hot", b"dot"]]), threads=1) == [5, 2]
    assert words.solve_pairs([("hit", "cog")], progress=print)[0].count == 2
    assert words.why_no_ladder("hit", "xyz") == '"xyz" has no neighbours.'
    assert words.explore("hit")[:2] == [["hit"], words.neighbors("hit")]
    assert words.to_networkx(component="hit").number_of_edges() == 9
    figures = Stats(3, 7, 9, 1, 7, 0, 3, Longest(5, "cog", "hit"), {2: 9, 3: 8, 4: 3, 5: 1})
    assert words.stats(histogram=True) == [figures]
    assert words.check("hit hot") == Verdict(["hit", "hot"], True, 1, None, None)
    assert words.check(["hit", "dot"]).bad_step == 1 and words.hint("hit", "cog") == "hot"
    assert issubclass(wordladder.Error, ValueError)


def test_puzzles_are_set_and_opened_as_before():
    words = Dictionary(WORDS)
    puzzles = words.generate(2, letters=3, steps=3, seed=datetime.date(2027, 1, 1))
    assert [(p.start, p.end) for p in puzzles] == [("cog", "hot"), ("hit", "dog")]
    assert isinstance(puzzles, wordladder.PuzzleSet) and puzzles[:1] == [puzzles[0]]
    opened = words.open_puzzles(FIXTURES / "puzzles-v1.json")
    assert opened[0] == Puzzle("hit", "cog", 4, FIRST, 2, "easy")
    assert dataclasses.astuple(opened[0]) == ("hit", "cog", 4, FIRST, 2, "easy")
    assert opened.to_json() == (FIXTURES / "puzzles-v1.json").read_text()
    assert opened.to_html().startswith("<!doctype html>")


@pytest.mark.filterwarnings("error")
def test_set_made_in_the_standard_vocabulary_opens_unchanged(tmp_path):
    stored = Dictionary(vocabulary="standard").generate(5, seed=1).to_json()
    (tmp_path / "set.json").write_text(stored)
    opened = Dictionary().open_puzzles(tmp_path / "set.json")
    assert json.loads(opened.to_json()) == json.loads(stored)
