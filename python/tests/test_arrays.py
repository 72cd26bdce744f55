import io
import itertools
import pickle
import subprocess
import sys

import networkx
import numpy
import pandas
import pytest
import scipy.sparse.csgraph
import wordladder
from wordladder import Dictionary

SMALL = ["emu", "cat", "cot", "cog", "dog", "cart", "card", "a"]
PAIRS = [("cat", "dog"), ("cat", "emu"), ("cart", "card")]


@pytest.fixture(scope="module")
def english():
    return Dictionary()


def test_arrays_agree_with_scipy_and_networkx(english):
    words, steps = english.distances(letters=3)
    edges = english.to_scipy(letters=3)
    assert words == english.words(3) and steps.dtype == numpy.int8 and len(words) > 512
    expected = networkx.to_numpy_array(english.to_networkx(3), nodelist=words)
    assert (edges.toarray() == expected).all() and edges.has_canonical_format
    plain = scipy.sparse.csgraph.shortest_path(edges, unweighted=True)
    assert (steps == numpy.where(numpy.isinf(plain), -1, plain)).all()
    labels = english.component_labels(letters=3)
    assert ((labels[:, None] == labels) == (steps >= 0)).all()
    assert list(numpy.bincount(labels)) == list(map(len, english.components(3)))


def test_rows_follow_the_words_of_every_length():
    small = Dictionary(SMALL)
    words, steps = small.distances()
    assert words == ["a", "cat", "cog", "cot", "dog", "emu", "card", "cart"]
    assert list(steps[1]) == [-1, 0, 2, 1, 3, -1, -1, -1]
    assert list(small.component_labels()) == [2, 0, 0, 0, 0, 3, 1, 1]
    assert list(small.component_labels(moves="change,add,remove")) == [1, 0, 0, 0, 0, 2, 0, 0]
    assert [list(part) for part in small.to_scipy(moves="add").nonzero()] == [[1], [7]]
    with pytest.raises(wordladder.Error, match="one-way"):
        small.distances(moves="add")


def test_arrays_can_be_changed_outlive_their_dictionary_and_be_empty():
    _, steps = Dictionary(SMALL).distances(4)
    steps += 1
    assert steps.tolist() == [[1, 2], [2, 1]]
    none = Dictionary(SMALL)
    assert none.distances(9)[1].shape == (0, 0) and len(none.component_labels(9)) == 0
    assert none.to_scipy(9).shape == (0, 0) and none.to_scipy(1).nnz == 0


def test_matrix_past_its_limit_names_the_argument(english):
    with pytest.raises(wordladder.Error, match="65,536 .* the letters argument"):
        english.distances()


def test_numpy_is_needed_only_for_arrays():
    script = """if True:
        import sys, wordladder
        sys.modules["numpy"] = None
        words = wordladder.Dictionary(["cat", "cot"])
        print(words.lengths([("cat", "cot")]))
        words.distances()"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "[2]\n" and "ModuleNotFoundError" in done.stderr


@pytest.mark.parametrize(
    "pairs",
    [
        numpy.array(PAIRS),
        numpy.array(PAIRS, dtype=object),
        numpy.array(PAIRS, dtype="S"),
        pandas.DataFrame(PAIRS, columns=["ab", "cd"]),
        pandas.DataFrame(PAIRS, dtype="category"),
        pandas.Series(PAIRS),
        zip(*numpy.array(PAIRS).T),
    ],
)
def test_lengths_take_arrays_and_tables(pairs):
    assert Dictionary(SMALL).lengths(pairs) == [4, 0, 2]


def test_table_that_is_not_of_pairs_says_what_to_pass():
    small = Dictionary(SMALL)
    assert small.counts(pandas.DataFrame(PAIRS)) == [1, 0, 1]
    with pytest.raises(TypeError, match="two columns, not 3"):
        small.lengths(pandas.DataFrame(PAIRS).assign(n=1))
    with pytest.raises(wordladder.Error, match="keep_default_na"):
        small.lengths(pandas.read_csv(io.StringIO("a,b\nnull,dull\n")))


def test_data_frame_gives_its_words_and_never_its_headings():
    words = ["cat", "cot", "dog"]
    counted = pandas.DataFrame({"n": [5, 70, 1], "word": words})
    for table in (pandas.DataFrame(words), counted, counted.set_index("word"), counted[::-1]):
        assert Dictionary(table).words() == words
    assert Dictionary(counted["word"]).words() == Dictionary(numpy.array(words)).words() == words
    assert wordladder.ladder_length("hat", "cog", counted) == 4
    assert Dictionary(counted, frequency="n").details("cot").frequency == 70
    assert "cot" not in Dictionary(words, exclude=counted[1:2])

    two = pandas.DataFrame({"english": words, "french": ["chat", "lit", "chien"]})
    with pytest.raises(wordladder.Error, match='column="english"'):
        Dictionary(two)
    assert Dictionary(two, column="french").words() == ["lit", "chat", "chien"]


def test_data_frame_of_pairs_sets_puzzles(english):
    (puzzle,) = english.generate(pairs=pandas.DataFrame({"start": ["cat"], "end": ["dog"]}))
    assert (puzzle.start, puzzle.end) == ("cat", "dog")


def test_frequencies_reach_the_graph_and_survive_a_pickle(tmp_path):
    (tmp_path / "n.csv").write_text("word,count\nCat,12\ncot,2.5e-9\ncog,\n")
    read = Dictionary(tmp_path / "n.csv", frequency="count")
    for words in (read, pickle.loads(pickle.dumps(read))):
        assert [words.details(word).frequency for word in words] == [12, None, 2.5e-9]
        assert dict(words.to_networkx().nodes(data="frequency"))["cat"] == 12
    ladders = pickle.loads(pickle.dumps(read.solve("cat", "cog")))
    assert ladders.to_networkx(familiarity=True).nodes["cot"]["frequency"] == 2.5e-9


def test_longest_ladder_can_be_left_out(english):
    (whole,), (cheap,) = english.stats(4), english.stats(4, longest=False)
    assert whole.longest.length == 19 and cheap.longest is None and cheap.edges == whole.edges


def test_ideal_pairs_change_every_letter_once():
    assert Dictionary(SMALL).ideal_pairs() == [("cat", "dog")]
    binary = Dictionary(map("".join, itertools.product("ab", repeat=4)))
    assert len(binary.ideal_pairs()) == 8
