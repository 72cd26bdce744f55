import collections
import csv
import io
import itertools
import json
import math
import subprocess
from xml.etree import ElementTree

import igraph
import networkx
import pytest
from conftest import PROGRAM, details, large, run, run_json


def test_figures_of_knuths_graph(knuth):
    (stats,) = run_json("stats", "-d", knuth, "--histogram")["lengths"]
    assert stats.pop("histogram")["9"] == 1_376_533
    assert stats == {
        "letters": 5,
        "words": 5757,
        "edges": 14135,
        "components": 853,
        "largest_component": 4493,
        "isolated": 671,
        "max_degree": 25,
        "longest": {"length": 30, "from": "amigo", "to": "highs"},
    }

    def listed(kind):
        return run_json("stats", "-d", knuth, "--list", kind)

    assert [pair["length"] for pair in listed("longest")] == [30] * 3
    assert len(listed("isolated")) == 671
    assert sum(island["size"] for island in listed("islands")) == 5757 - 4493 - 671
    assert listed("hubs")[:2] == [{"word": "bares", "degree": 25}, {"word": "cores", "degree": 25}]


def test_figures_of_english(english):
    rows = run_json("stats", "-d", english)["lengths"][3:8]
    assert [row["words"] for row in rows] == [7680, 17458, 32733, 46849, 57866]
    assert [row["edges"] for row in rows] == [55855, 63529, 64940, 54469, 35514]


@large
def test_dense_lists_need_little_memory(write):
    dna = write("\n".join(map("".join, itertools.product("acgt", repeat=10))))
    (stats,) = run_json("stats", "-d", dna, "--histogram", memory=600 << 20)["lengths"]
    assert (stats["edges"], stats["longest"]["length"]) == (4**10 * 15, 11)
    assert stats["histogram"]["4"] == 4**10 * math.comb(10, 3) * 27 // 2
    clique = write("\n".join(chr(0x4E00 + n) for n in range(20_000)))
    (stats,) = run_json("stats", "-d", clique, "--histogram", memory=200 << 20)["lengths"]
    assert stats["histogram"] == {"2": stats["edges"]} == {"2": math.comb(20_000, 2)}


def test_exports_load_in_networkx_igraph_and_graphviz(tmp_path):
    (stats,) = run_json("stats", "--letters", 3, "--histogram")["lengths"]
    size = (stats["words"], stats["edges"])
    path = tmp_path / "graph.graphml"
    run("export", "--letters", 3, "-o", path)
    graph = networkx.read_graphml(path)
    assert (len(graph), graph.number_of_edges()) == size
    assert networkx.number_of_isolates(graph) == stats["isolated"] > 0

    other = igraph.Graph.Read_GraphML(str(path))
    assert (other.vcount(), other.ecount()) == size
    assert other.diameter() + 1 == stats["longest"]["length"]
    bins = other.path_length_hist(directed=False).bins()
    assert {str(int(steps) + 1): pairs for steps, _, pairs in bins} == stats["histogram"]

    rows = list(csv.reader(io.StringIO(run("export", "--letters", 3).out)))
    assert rows[0] == ["source", "target"]
    assert networkx.utils.edges_equal(networkx.Graph(rows[1:]).edges, graph.edges)
    dot = run("export", "--letters", 3, "--format", "dot").stdout
    counted = subprocess.run(["gc", "-ne"], input=dot, capture_output=True, check=True).stdout
    assert tuple(map(int, counted.split()[:2])) == size

    component = run("export", "--component", "cat", "--format", "graphml").out
    steps = networkx.single_source_shortest_path_length(graph, "cat")
    assert set(networkx.parse_graphml(component)) == set(steps)
    table = run_json("export", "--distances-to", "cat")
    assert {row["word"]: row["steps"] for row in table} == steps
    levels = run_json("explore", "cat")["levels"]
    assert {level["steps"]: level["count"] for level in levels} == collections.Counter(
        steps.values()
    )
    assert run("neighbors", "cat").out.split() == sorted(graph["cat"])


def test_charts_and_neighbourhoods_are_pictures():
    chart = ElementTree.fromstring(run("stats", "--letters", 3, "--format", "svg").out)
    assert chart.findall(".//{*}rect/{*}title")[0].text.startswith("2 words: ")
    around = ElementTree.fromstring(run("explore", "cat", "--radius", 1, "--format", "svg").out)
    assert len(around.findall(".//{*}text")) == 1 + len(run("neighbors", "cat").out.split())
    assert "--radius" in run("explore", "cold", "--radius", 9, "--format", "svg", code=2).err


def test_every_word_is_listed_with_its_component(write):
    words = write("emu\ncart\ncat\ncard\ncot\ncog\na\n")
    listing = ["stats", "--list", "components", "-d", words]
    assert run(*listing).out == "a\t2\ncat\t0\ncog\t0\ncot\t0\nemu\t3\ncard\t1\ncart\t1\n"
    assert run_json(*listing, "--letters", 4, "--limit", 1) == [{"word": "card", "component": 0}]


def test_ideal_pairs_are_those_that_networkx_finds():
    options = ["--letters", 4, "--vocabulary", "children"]
    edges = run("export", *options).out.splitlines()[1:]
    near = networkx.all_pairs_shortest_path_length(networkx.Graph(e.split(",") for e in edges), 4)
    expected = [
        f"{start}\t{end}"
        for start, ends in near
        for end in ends
        if start < end and all(map(str.__ne__, start, end))
    ]
    assert run("stats", "--list", "ideal", *options).out.splitlines() == sorted(expected) != []
    assert "Leave out --moves" in run("stats", "--list", "ideal", "--moves", "swap", code=2).err


@pytest.mark.parametrize("form", ["text", "csv"])
def test_no_longest_leaves_out_just_that(founding, form):
    command = ["stats", "-d", founding, "--format", form]
    whole, cheap = (run(*command, *more).out.splitlines() for more in ([], ["--no-longest"]))
    assert [row[: len(start)] for row, start in zip(whole, cheap)] == cheap
    assert cheap[0].endswith("degree") and len(cheap) == len(whole) == 2
    (expected,) = run_json("stats", "-d", founding, "--histogram")["lengths"]
    del expected["longest"]
    assert run_json("stats", "-d", founding, "--histogram", "--no-longest")["lengths"] == [expected]


@pytest.mark.parametrize(
    "table, column, expected",
    [
        ("word,n\ncat,23135851162\ncot,0.00000012\ncog,\n", "n", ["23135851162", "", "1.2e-07"]),
        ("word;n\nCat;1.234,5\ncat;7\ncot*;3\ncog;0\n", "n", ["1234.5", "0", "3"]),
        ("rank,word\n1,cat\n2,cot\n3,cog\n4,Cat\n", "rank", ["1", "3", "2"]),
    ],
)
def test_frequencies_come_out_as_they_were_read(write, table, column, expected):
    options = ["-d", write(table, "counts.csv"), "--frequency", column]
    assert [row["frequency"] for row in details(*options).values()] == expected
    numbers = [float(figure) if figure else None for figure in expected]
    assert [row["frequency"] for row in run_json("words", "--details", *options)] == numbers
    graph = networkx.parse_graphml(run("export", "--format", "graphml", *options).out)
    assert [figure for _, figure in graph.nodes(data="frequency")] == numbers
    assert "frequency" not in details(*options[:2])["cat"]


def test_stats_say_why_one_way_moves_have_none():
    assert "one-way" in run("stats", "--moves", "change,add", code=2).err
    rows = run_json("stats", "-d", "-", "--moves", "add,remove", stdin="a\nat\ncat\n")["lengths"]
    assert [(row["letters"], row["longest"]["length"]) for row in rows] == [(None, 3)]


def test_pairs_in_every_mode(founding):
    def answers(*options):
        pairs = "\ufeffLadder report;\r\n;\r\nFrom;To\r\nHIT;cog\r\nab;xyz\r\n"
        return run("solve", "--pairs", "-", "-d", founding, *options, stdin=pairs).out.splitlines()

    first, second = "hit\tcog\thit hot dot dog cog", "hit\tcog\thit hot lot log cog"
    assert answers() == [first, "ab\txyz\t"]
    assert answers("--all") == [first, second, "ab\txyz\t"]
    assert answers("--length") == ["hit\tcog\t5", "ab\txyz\t0"]
    assert answers("--count") == ["hit\tcog\t2", "ab\txyz\t0"]
    assert set(answers("--random", 30, "--seed", 1)[:30]) == {first, second}
    assert [json.loads(line)["count"] for line in answers("--format", "json")] == ["2", "0"]
    assert answers("--length", "--format", "csv")[1:] == ["hit,cog,5,4", "ab,xyz,0,"]


def test_bad_pair_is_reported_and_the_rest_answered():
    done = run("solve", "--pairs", "-", "--length", stdin="cold warm\nlone\ncat dog\n", code=2)
    assert done.out == "cold\twarm\t5\ncat\tdog\t4\n" and "line 2" in done.err


def test_pairs_work_as_a_co_process():
    command = [PROGRAM, "solve", "--pairs", "-", "--length"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        for pair, length in ((b"a\ti", b"2"), (b"cold\twarm", b"5"), (b"cat\tdog", b"4")):
            child.stdin.write(pair + b"\n")
            child.stdin.flush()
            assert child.stdout.readline() == pair + b"\t" + length + b"\n"
    assert child.returncode == 0


@large
def test_memory_does_not_grow_with_the_pairs(founding):
    pairs = b"hot dog\n" * 12_000_000
    options = ["--length", "--threads", 1, "-d", founding]
    done = run("solve", "--pairs", "-", *options, stdin=pairs, memory=96 << 20)
    assert done.stdout == b"hot\tdog\t3\n" * 12_000_000


@pytest.mark.parametrize(
    "command",
    [
        ["stats", "--histogram", "--letters", 4],
        ["solve", "--pairs", "-", "--length"],
        ["solve", "--pairs", "-", "--random", 2, "--seed", 5],
    ],
)
def test_threads_do_not_change_the_bytes(command):
    words = run("words", "--letters", 4).out.split()
    pairs = "".join(f"{a} {b}\n" for a, b in zip(words, reversed(words)))
    outputs = {run(*command, "--threads", threads, stdin=pairs).out for threads in (1, 2, 5)}
    assert len(outputs) == 1 and len(outputs.pop()) > 200
