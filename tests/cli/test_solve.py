import csv
import io
import math
import os
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from conftest import PROGRAM, large, posix, run, run_json

BOTH = ["hit hot dot dog cog", "hit hot lot log cog"]


def test_founding_example_in_every_mode(founding):
    def solve(*options):
        return run("solve", "hit", "cog", "-d", founding, *options)

    assert solve().out == BOTH[0] + "\n"
    assert '"hit" is not in the word list' in solve().err
    assert solve("--length").out == "5\n"
    assert solve("--count").out == "2\n"
    assert solve("--all").out.splitlines() == BOTH
    assert solve("--all", "--limit", 1).out.splitlines() == BOTH[:1]
    drawn = solve("--random", 40, "--seed", 1).out
    assert len(drawn.splitlines()) == 40 and set(drawn.splitlines()) == set(BOTH)
    assert drawn == solve("--random", 40, "--seed", 1).out != solve("--random", 40, "--seed", 2).out
    assert solve("--all", "--format", "csv").out.splitlines() == [
        "from,to,length,steps,ladder",
        *(f"hit,cog,5,4,{ladder}" for ladder in BOTH),
    ]
    assert run_json("solve", "HIT", "cog", "-d", founding, "--all") == {
        "from": "hit",
        "to": "cog",
        "length": 5,
        "steps": 4,
        "count": "2",
        "ladders": [ladder.split() for ladder in BOTH],
    }


@pytest.mark.parametrize(
    "query, reason",
    [
        (["hit", "xyz"], '"xyz" leads to no word'),
        (["hit", "cogs"], "different lengths"),
        (["hit", "cog", "--require-listed", "to"], '"cog" is not in the list'),
        (["hit", "dog", "--require-listed", "both"], '"hit" is not in the list'),
        (["hit", "cog", "--avoid", "hot"], "to be avoided"),
        (["hit", "cog", "--steps", "3"], "the shortest ladder takes 4 steps"),
    ],
)
def test_no_ladder_exits_1_with_the_reason(founding, query, reason):
    done = run("solve", *query, "-d", founding, code=1)
    assert done.out == "" and reason in done.err
    for mode in ("--length", "--count"):
        assert run("solve", *query, "-d", founding, mode, code=1).out == "0\n"
    answer = run_json("solve", *query, "-d", founding, code=1)
    assert (answer["length"], answer["steps"], answer["ladders"]) == (0, None, [])


@pytest.mark.parametrize(
    "name, start, end, length, count",
    [
        ("knuth", "chaos", "order", 13, 37),
        ("knuth", "black", "white", 8, 9),
        ("knuth", "nodes", "graph", 10, 2),
        ("knuth", "tears", "smile", 7, 1),
        ("knuth", "pound", "marks", 0, 0),
        ("knuth", "sturm", "drang", 11, 7),
        ("english", "cold", "warm", 5, 7),
        ("english", "black", "white", 7, 7),
        ("english", "charge", "comedo", 20, 28),
        ("english", "atlases", "cabaret", 29, 24),
        ("english", "airplane", "tricycle", 0, 0),
    ],
)
def test_known_answers(request, name, start, end, length, count):
    path = request.getfixturevalue(name)
    answer = run_json("solve", start, end, "-d", path, "--all", code=int(length == 0))
    assert (answer["length"], answer["count"]) == (length, str(count))
    assert len(answer["ladders"]) == count


def test_primes_make_ladders():
    primes = [n for n in range(1000, 10000) if all(n % d for d in range(2, 100))]
    answer = run_json("solve", 1033, 8179, "-d", "-", stdin="\n".join(map(str, primes)))
    assert (answer["length"], answer["count"]) == (7, "7")


def test_portable_code_gives_the_same_answer(english):
    if "avx2" not in Path("/proc/cpuinfo").read_text().split():
        pytest.skip("this processor lacks AVX2, so there is only the portable code")
    if not list(Path("/usr/include").glob("*/sys/platform/x86.h")):
        pytest.skip("this C library cannot turn AVX2 off")
    without_avx2 = {**os.environ, "GLIBC_TUNABLES": "glibc.cpu.hwcaps=-AVX2"}
    queries = (["solve", "atlases", "cabaret", "--all"], ["stats", "--histogram", "--letters=3"])
    for query in queries:
        assert run(*query, "-d", english, env=without_avx2).out == run(*query, "-d", english).out


def test_built_in_list_prefers_familiar_words():
    assert run("solve", "cold", "warm").out == "cold cord card ward warm\n"
    sizes = ("everyday", "standard", "large")
    everyday, standard, most = (set(run("words", "--vocabulary", v).out.split()) for v in sizes)
    assert everyday < standard < most
    assert standard == set(run("words").out.split())
    assert {"colour", "color", "cafe", "shitake"} <= most
    assert not {"cs", "fuck", "fucking", "bitches", "london", "cat's"} & most


@large
def test_ladders_are_never_held_as_a_list(write):
    path = write("".join(f"{n:022b}\n" for n in range(1 << 22)))
    query = ["solve", "0" * 22, "1" * 22, "-d", path]
    assert run(*query, "--count", memory=2 << 30).out == f"{math.factorial(22)}\n"
    with subprocess.Popen(
        [PROGRAM, *query, "--all"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as child:
        assert len(child.stdout.readline().split()) == 23
        child.stdout.close()
        assert child.stderr.read() == b""
    assert child.returncode == 0


@pytest.mark.parametrize(
    "arguments, message",
    [
        (["cold", "warm"], "wordladder solve cold warm"),
        (["slove", "cold", "warm"], "Did you mean solve?"),
        (["solve", "cold", "warm", "--lenght"], "Did you mean --length?"),
        (["solve", "cold", "warm", "--len"], "Did you mean --length?"),
        (["solve", "cold", "warm", "--all", "--count"], "do not go together"),
        (["solve", "cold", "warm", "--limit", "3"], "goes with --all"),
        (["solve", "cold", "warm", "--random", "-1"], "whole number"),
        (["solve", "cold", "warm", "--format", "xml"], "Choose one of"),
        (["solve", "cold", "warm", "--moves", "jump"], "Choose from change, add"),
        (["solve", "cold", "warm", "-d"], "needs a value"),
        (["solve", "cold"], "needs two words"),
        (["solve", "", "warm"], "empty"),
        pytest.param(["solve", "c\udcffld", "warm"], "not valid UTF-8", marks=posix),
        (["solve", "cold", "warm", "-d", "/nonexistent"], "No such file"),
        (["solve", "cold", "warm", "-d", "/"], "Is a directory"),
        (["solve", "cold", "warm", "-d", "/dev/null"], "is empty"),
        (["solve", "cold", "warm", "-d", "/dev/zero"], "binary file"),
        (["solve", "cold", "warm", "-d", "/bin/sh"], "binary file"),
        pytest.param(["solve", "cold", "warm", "-o", "/dev/full"], "No space left", marks=posix),
        (["solve", "cold", "warm", "-o", "/nonexistent/out"], "cannot write"),
        (["solve", "--pairs", "-", "-d", "-"], "only once"),
        (["help", "slove"], "Did you mean solve?"),
        ([], "a command is needed"),
    ],
)
def test_bad_input_exits_2_with_the_cause(arguments, message):
    done = run(*arguments, code=2)
    assert message in done.err and done.out == ""


def test_words_stay_text_in_pictures_and_csv(write):
    words = ['<a&"', "<b&\\", '<b&"', '=b&"']
    options = ["-d", write("\n".join(words[2:])), "--keep-punctuation"]
    query = ["solve", words[0], words[1], *options, "--format"]
    svg = ElementTree.fromstring(run(*query, "svg").out)
    labels = ["".join(text.itertext()) for text in svg.findall(".//{*}text")]
    assert sorted(labels) == sorted(words[:3])
    assert [span.text for span in svg.findall(".//{*}tspan")] == ["b", "\\"]
    drawn = subprocess.run(["dot", "-Tsvg"], input=run(*query, "dot").stdout, capture_output=True)
    assert drawn.returncode == 0 and drawn.stderr == b""
    pieces = [text.text for text in ElementTree.fromstring(drawn.stdout).findall(".//{*}text")]
    assert "".join(pieces) == words[0] + words[2] + words[1]
    rows = list(csv.reader(io.StringIO(run("words", *options, "--format", "csv").out)))
    assert rows == [["word"], [words[2]], ["'" + words[3]]]


@pytest.mark.parametrize("words", [["שלום", "חלום", "חלון"], ["كتاب", "كباب", "شباب"]])
def test_right_to_left_words_are_drawn_in_one_piece(write, words):
    query = ["solve", words[0], words[-1], "-d", write("\n".join(words)), "--format"]
    drawn = subprocess.run(["dot", "-Tsvg"], input=run(*query, "dot").stdout, capture_output=True)
    for picture in (drawn.stdout, run(*query, "svg").stdout):
        labels = ElementTree.fromstring(picture).findall(".//{*}text")
        assert [label.text for label in labels] == words


def test_rules_on_the_command_line():
    assert run("solve", "form", "from", "--moves", "swap").out == "form from\n"
    assert run("neighbors", "form", "--moves", "swap,anagram").out.split().count("from") == 1
    assert "is not a swap" in run("check", "stop", "pots", "--moves", "change,swap", code=1).out
    assert run("solve", "cat", "coats", "--moves", "add", "--length").out == "3\n"
    assert "different lengths" in run("solve", "coats", "cat", "--moves", "add", code=1).err
    assert run("solve", "cold", "warm", "--pattern", "? c?rd ?").out == "cold cord card ward warm\n"
    ladder = run("solve", "cold", "warm", "--via", "bold", "--via", "farm").out.split()
    assert ladder.index("bold") < ladder.index("farm") and len(set(ladder)) == len(ladder)
    assert "longer than the shortest" in run("solve", "black", "white", "--easiest").err
    streamed = run("solve", "cold", "warm", "--steps", 30, "--all", "--limit", 3).out.splitlines()
    assert [len(set(line.split())) for line in streamed] == [31] * 3


def test_search_that_is_cut_short_is_not_called_no_ladder():
    done = run("solve", "cold", "warm", "--steps", 14, "--count", "--effort", 1, code=2)
    assert done.out.endswith("+\n") and "cut short" in done.err and "no ladder" not in done.err


def test_suggestions_have_been_checked():
    advice = run("solve", "wrold", "peace", "--vocabulary", "everyday", code=1).err
    assert "did you mean world" in advice
    suggested = [line.split() for line in advice.splitlines() if line.startswith("With ")]
    assert suggested
    for _, option, value, *_, steps, _ in suggested:
        options = {"--vocabulary": "everyday", option: value}
        answer = run_json("solve", "wrold", "peace", *(f"{k}={v}" for k, v in options.items()))
        assert answer["steps"] == int(steps)
