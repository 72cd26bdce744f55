import concurrent.futures
import datetime
import doctest
import gc
import itertools
import math
import random
import signal
import subprocess
import sys
import threading
from pathlib import Path
from xml.etree import ElementTree

import networkx
import pytest
import wordladder
from wordladder import Dictionary, Puzzle, PuzzleSet, Rules, _core

FOUNDING = ["hot", "dot", "dog", "lot", "log"]


def test_the_two_classic_problems():
    assert wordladder.ladder_length("hit", "cog", FOUNDING) == 5
    ladders = wordladder.find_ladders("hit", "cog", set(FOUNDING))
    assert list(ladders) == ["hit hot dot dog cog".split(), "hit hot lot log cog".split()]
    assert (ladders.count, ladders.steps, ladders[-1][2]) == (2, 4, "lot")
    assert ladders.sample(random.Random(1)) in list(ladders)
    none = wordladder.find_ladders("hit", "xyz", FOUNDING)
    assert (bool(none), none.count, none.steps, none.sample(), list(none)) == (0, 0, None, None, [])


def test_dictionary_from_a_path_or_any_iterable(tmp_path):
    path = tmp_path / "list.csv"
    path.write_bytes("word;n\nÉté;2\ncold;1\n".encode("cp1252"))
    with pytest.raises(wordladder.Error, match='line 2: .* is not UTF-8.\n.*encoding="windows'):
        Dictionary(path)
    file = wordladder.File(path, encoding="windows-1252")
    assert list(Dictionary(file, add=["ab"], exclude=["cold"])) == ["ab", "été"]
    assert "HOT" in Dictionary(word for word in FOUNDING)
    assert Dictionary(["it's"]).report()["lists"][0]["skipped"][0]["reason"] == "has an apostrophe"


def test_count_is_an_exact_int_and_ladders_are_lazy():
    words, word = [], ["a"] * 140
    for place in range(0, 140, 2):
        for pair in ("ab", "ba", "bb"):
            word[place], word[place + 1] = pair
            words.append("".join(word))
    ladders = wordladder.find_ladders("a" * 140, "b" * 140, words)
    assert ladders.count == 2**70
    assert next(iter(ladders)) == ladders[0] != ladders[2**70 - 1]
    with pytest.raises(IndexError):
        ladders[2**70]


def test_batches_stats_and_graph_agree_with_networkx():
    words = Dictionary(letters=3)
    graph = words.to_networkx()
    pairs = list(itertools.product(words.words()[::25], repeat=2))
    steps = dict(networkx.all_pairs_shortest_path_length(graph))
    assert words.lengths(pairs) == [steps[a].get(b, -1) + 1 for a, b in pairs]
    assert [ladders.length for ladders in words.solve_pairs(pairs)] == words.lengths(pairs)
    paths = networkx.all_shortest_paths(graph, "cat", "dog")
    assert list(words.solve("cat", "dog")) == sorted(paths)
    (stats,) = words.stats(histogram=True)
    assert stats.longest.length == 1 + max(max(row.values()) for row in steps.values())
    assert stats.histogram[2] == stats.edges == graph.number_of_edges()
    assert len(words.components()) == networkx.number_connected_components(graph)
    assert words.explore("cat")[1] == words.neighbors("cat") == sorted(graph["cat"])
    assert words.solve("cat", "dog").to_networkx().nodes["dog"] == {"layer": 3}


def test_rules_and_reasons():
    english = Dictionary()
    assert english.solve("cold", "warm", Rules(pattern="? c?rd ?"))[0][2] == "card"
    assert "cord" not in english.solve("cold", "warm", Rules(avoid="cord"))[0]
    assert english.length("cat", "coats", Rules(moves=["add"])) == 3
    assert "different lengths" in english.why_no_ladder("cat", "coats")
    assert english.why_no_ladder("cat", "dog") is None


def test_puzzles(tmp_path):
    english = Dictionary()
    puzzles = english.generate(3, seed=1)
    assert [english.check(puzzle.solution).par for puzzle in puzzles] == [5, 5, 5]
    assert english.hint("cold -> cord", "warm").word == "card"
    assert english.check("cold, card").bad_step == 1
    path = tmp_path / "set.json"
    path.write_text(puzzles.to_json())
    assert list(english.open_puzzles(path)) == list(puzzles)
    with pytest.warns(UserWarning, match="another word list"):
        assert list(Dictionary(FOUNDING).open_puzzles(path)) == list(puzzles)
    assert "Answers" in puzzles.to_html()


def test_daily_puzzle_is_the_command_lines():
    manual = (Path(__file__).parents[2] / "docs/puzzles.md").read_text()
    shown = manual.split("$ wordladder generate --date 2027-03-01 --days 3\n")[1].splitlines()[:3]
    for words in (Dictionary(), Dictionary(exclude=["zebra"])):
        days = words.generate(date=datetime.date(2027, 3, 1), days=3)
        assert [" ".join(day.solution) for day in days] == [row.split("\t")[4] for row in shown]
    (daily,) = Dictionary(letters=4).generate(date=datetime.date(2027, 3, 1))
    assert daily.solution == days[0].solution


def test_set_of_ones_own_puzzles(tmp_path):
    own = Puzzle("hit", "dot", 2, ["hit", "hot", "dot"], 1, "medium")
    assert list(PuzzleSet([own])) == [own] and "2 steps, medium" in PuzzleSet([own]).to_html()
    (tmp_path / "set.json").write_text(PuzzleSet([own]).to_json())
    assert list(Dictionary(FOUNDING).open_puzzles(tmp_path / "set.json")) == [own]
    made = Dictionary().generate(3, moves="change,swap", seed=1)
    assert PuzzleSet(made).to_json() == made.to_json()
    assert "swap two letters" in PuzzleSet(made[:1] + [own]).to_html()
    with pytest.raises(wordladder.Error, match="different moves"):
        PuzzleSet([*made, *Dictionary().generate(seed=1)])


def test_ends_can_be_required_to_be_listed():
    assert wordladder.ladder_length("hit", "cog", FOUNDING, require_listed="to") == 0
    assert wordladder.ladder_length("hit", "dog", FOUNDING, require_listed="to") == 4
    assert not wordladder.find_ladders("hit", "dog", FOUNDING, require_listed="both")
    words = Dictionary(FOUNDING)
    assert words.check("hit hot", require_listed="to")
    assert words.check("hit hot", require_listed="both").bad_step == 0


@pytest.mark.parametrize("effort", [1e8, 2**64 - 1, math.inf])
def test_any_large_effort_is_enough(effort):
    ladders = Dictionary().solve("cold", "warm", Rules(steps=6, effort=effort))
    assert ladders.complete and ladders.count > 100


def test_count_may_have_more_digits_than_int_reads():
    words, word, diamonds = [], ["a"] * 4, 14_400
    for n in range(diamonds):
        place, letter = n % 2 * 2, chr(0x4E00 + n // 2)
        for pair in ((letter, word[place + 1]), (word[place], letter), (letter, letter)):
            words.append("".join([*word[:place], *pair, *word[place + 2:]]))
        word = list(words[-1])
    ladders = wordladder.find_ladders("aaaa", words[-1], words)
    assert ladders.count == 2**diamonds > 10**4300 and len(repr(ladders)) > 4300
    assert ladders[-1] == ladders[2**diamonds - 1] != ladders[0]
    with pytest.raises(IndexError):
        ladders[2**diamonds]
    (puzzle,) = PuzzleSet([Puzzle("a", "b", 1, ["a", "b"], ladders.count, "easy")])
    assert puzzle.solutions == ladders.count and len(repr(puzzle)) > 4300


def test_ladders_draw_themselves_unless_too_large():
    picture = ElementTree.fromstring(wordladder.find_ladders("hit", "cog", FOUNDING)._repr_svg_())
    assert len(picture.findall(".//{*}text")) == 7
    cube = wordladder.find_ladders("0" * 12, "1" * 12, (f"{n:012b}" for n in range(4096)))
    assert cube._repr_svg_() is None and str(math.factorial(12)) in repr(cube)


@pytest.mark.parametrize(
    "action, error",
    [
        (lambda: Dictionary("/nonexistent"), FileNotFoundError),
        (lambda: Dictionary([1]), TypeError),
        (lambda: Dictionary(["\ud800"]), wordladder.Error),
        (lambda: Dictionary(vocabulary="huge"), ValueError),
        (lambda: Dictionary().solve("", "a"), wordladder.Error),
        (lambda: Dictionary().solve(None, "a"), TypeError),
        (lambda: Dictionary().lengths(["ab"]), TypeError),
        (lambda: Dictionary().lengths([("a", "b", "c")]), TypeError),
        (lambda: Dictionary().define(None), TypeError),
        (lambda: Dictionary(b"words.txt"), TypeError),
        (lambda: Dictionary().generate(letters=-1), wordladder.Error),
        (lambda: Dictionary().stats(moves="add"), wordladder.Error),
        (lambda: wordladder.ladder_length("a", "b", "list.txt"), TypeError),
        (lambda: len(Dictionary.__new__(Dictionary)), AttributeError),
        (lambda: _core.Ladders.__new__(_core.Ladders), TypeError),
        (lambda: object.__new__(_core.Ladders), TypeError),
        (lambda: _core.Ladders.count(None), (TypeError, RuntimeError)),
    ],
)
def test_misuse_raises(action, error):
    with pytest.raises(error):
        action()


def test_results_outlive_their_dictionary():
    ladders = iter(Dictionary(FOUNDING).solve("hit", "cog"))
    gc.collect()
    assert [ladder[2] for ladder in ladders] == ["dot", "lot"]


def test_threads_share_a_dictionary_and_an_answer():
    english = Dictionary()
    shared = english.solve("black", "white")
    with concurrent.futures.ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda _: [*english.solve("black", "white"), *shared], range(64))
        assert all(answer == list(shared) * 2 for answer in answers)


def test_long_work_releases_the_gil_and_can_be_cancelled():
    holey = Dictionary(f"{n:018b}" for n in range(1, 1 << 18))
    started, stop = threading.Event(), threading.Event()

    def progress(stage, fraction):
        started.set()
        if stop.is_set():
            raise LookupError

    with concurrent.futures.ThreadPoolExecutor(1) as pool:
        work = pool.submit(holey.stats, histogram=True, progress=progress)
        started.wait()
        stop.set()
        assert isinstance(work.exception(), LookupError)
    assert holey.length("0" * 18, "1" * 18) == 19


@pytest.mark.parametrize(
    "call", ["holey.stats(histogram=True)", "holey.solve('1' * 18, '0' * 18, endless)"]
)
def test_ctrl_c_interrupts(call):
    script = (
        "import signal, wordladder\n"
        "holey = wordladder.Dictionary(f'{n:018b}' for n in range(1, 1 << 18))\n"
        "endless = wordladder.Rules(steps=40, effort=0)\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "signal.signal(signal.SIGALRM, lambda *_: signal.raise_signal(signal.SIGINT))\n"
        f"signal.setitimer(signal.ITIMER_REAL, 0.5)\n{call}"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=30)
    assert done.returncode == -signal.SIGINT and b"KeyboardInterrupt" in done.stderr


@pytest.mark.parametrize(
    "page", ["README.md", "docs/python.md", "docs/exercises.md", "python/wordladder/__init__.py"]
)
def test_examples_in_the_docs_are_real_output(page):
    text = (Path(__file__).parents[2] / page).read_text().replace("```", "").replace('"""', "")
    names = dict(vars(wordladder))
    examples = doctest.DocTestParser().get_doctest(text, names, page, page, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert tried > 0 and failed == 0
