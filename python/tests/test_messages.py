"""Every message is in Python's own terms: no flag, and no text from the binding library."""

import re

import pytest
import wordladder
from wordladder import Dictionary, Ladders, Puzzle, PuzzleSet, Rules

WORDS = Dictionary(["hot", "dot", "dog"])
PUZZLE = {"start": "a", "end": "b", "par": 1, "solution": ["a", "b"], "solutions": 1}
QUERY = {"start": "hit", "end": "cog", "rules": None}
BATCH = {"pairs": [("a", "b")], "rules": None, "threads": 1, "progress": None}
CALLS = [
    (Dictionary, "words add exclude", {"letters": 2}),
    (Dictionary, wordladder.ListOptions.__annotations__, {"words": []}),
    (lambda path: Dictionary(wordladder.File(path)), "path", {}),
    (WORDS.solve, QUERY, QUERY),
    (WORDS.why_no_ladder, QUERY, QUERY),
    (WORDS.lengths, BATCH, BATCH),
    (WORDS.solve_pairs, BATCH, BATCH),
    (WORDS.words, "letters", {}),
    (WORDS.neighbors, "word moves", {"word": "hot"}),
    (WORDS.explore, "word moves", {"word": "hot"}),
    (WORDS.components, "letters moves", {}),
    (WORDS.stats, "letters moves histogram threads progress", {}),
    (WORDS.to_networkx, "letters moves component", {}),
    (WORDS.generate, ["number", *wordladder.GenerateOptions.__annotations__], {}),
    (WORDS.define, "word", {}),
    (WORDS.restore_game, "saved", {}),
    (WORDS.open_puzzles, "path", {}),
    (WORDS.check, "ladder moves require_listed", {"ladder": "hot dot"}),
    (WORDS.hint, "so_far target moves level avoid easiest", {"so_far": "hot", "target": "dog"}),
    (WORDS.solve("hot", "dog").sample, "rng", {}),
    (wordladder.ladder_length, "words require_listed", {"start": "a", "end": "b", "words": []}),
    (lambda **rules: WORDS.solve("hot", "dog", Rules(**rules)), Rules.__dataclass_fields__, {}),
    (lambda **fields: PuzzleSet([Puzzle(**fields)]), PUZZLE, {**PUZZLE, "difficulty": "easy"}),
    (PuzzleSet, "puzzles moves title", {}),
    (lambda compiled: Ladders(compiled), "compiled", {}),
]
ODD = [None, -1, 1.5, 2.0, 10**5000, "x", "\ud800", b"x", [1], [(1, 2)], [("a",)], object(), True]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("function, names, usual", CALLS)
def test_odd_argument_works_or_gets_a_plain_error(function, names, usual):
    for name in names.split() if isinstance(names, str) else names:
        for number, value in enumerate(ODD):
            try:
                function(**{**usual, name: value})
            except (TypeError, ValueError, OSError) as error:
                raw = re.search(r"incompatible|Unable to cast|_core|--[a-z]", str(error))
                assert not raw, (name, number, error)


def test_errors_name_the_argument_that_helps(tmp_path):
    path = tmp_path / "--column.csv"
    path.write_text("name,latin\ncat,felis\n")
    with pytest.raises(wordladder.Error, match='with column="name", or .* column="all"') as caught:
        Dictionary(path)
    error = caught.value
    assert (error.code, error.file, error.line) == ("ambiguous-column", str(path), None)
    assert str(error).startswith(str(path)) and list(Dictionary(path, column="name")) == ["cat"]
    path.write_text("it's\n")
    with pytest.raises(wordladder.Error, match="keep_punctuation=True keeps them"):
        Dictionary(path)
    with pytest.raises(wordladder.Error, match="raise the effort argument"):
        Dictionary().length("cold", "warm", Rules(steps=12, effort=10))
    with pytest.raises(wordladder.Error, match="Leave out the letters argument"):
        WORDS.stats(3, "add,remove")


def test_notes_name_the_argument_that_helps(tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("name\ncold\ncord\n")
    with pytest.warns(UserWarning, match="If it is not, use header=False"):
        words = Dictionary(path)
    assert "header=False" in words.report()["lists"][0]["notes"][0]
    assert "name" in Dictionary(path, header=False)


def test_each_file_takes_its_own_options(tmp_path):
    listed, table = tmp_path / "list", tmp_path / "out.csv"
    listed.write_text("mine\ncold/cord\ncard/ward\n")
    table.write_text("name,latin\ncold,gelidus\n")
    mine = wordladder.File(listed, skip=1, separator="/", column="all")
    with pytest.raises(wordladder.Error, match=re.escape(f'File("{table}", column="name")')):
        Dictionary(mine, exclude=table)
    words = Dictionary(mine, exclude=wordladder.File(table, column="name"))
    assert list(words) == ["card", "cord", "ward"]
    with pytest.warns(UserWarning, match=re.escape(f'File("{table}", header=False)')):
        table.write_text("name\ncold\ncord\n")
        Dictionary(["card"], add=table)
    with pytest.warns(UserWarning, match="cold/cord"):
        assert list(Dictionary(listed, read_as="lines")) == ["mine"]
