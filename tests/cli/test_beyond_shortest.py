import itertools
import json

import networkx
import pytest
from conftest import existing, large, run, run_json


@pytest.fixture(scope="module")
def knuth_graph(knuth):
    rows = run("export", "-d", knuth).out.splitlines()[1:]
    return networkx.Graph(row.split(",") for row in rows)


def ladders_of(*arguments):
    return [line.split() for line in run("solve", *arguments).out.splitlines()]


def test_best_ladders_are_as_long_as_networkx_has_them(knuth, knuth_graph):
    best = ladders_of("tears", "smile", "--best", 40, "-d", knuth)
    theirs = itertools.islice(networkx.shortest_simple_paths(knuth_graph, "tears", "smile"), 40)
    assert list(map(len, best)) == list(map(len, theirs))
    assert len(set(map(tuple, best))) == 40
    assert all(networkx.is_simple_path(knuth_graph, ladder) for ladder in best)
    assert run_json("solve", "tears", "smile", "--best", 40, "-d", knuth)["ladders"] == best


def test_best_of_an_exact_length_need_not_try_rare_words():
    best = ladders_of("cold", "warm", "--steps", 10, "--best", 3)
    assert best[0] == ladders_of("cold", "warm", "--steps", 10, "--easiest")[0]


def test_alphabet_cost_agrees_with_networkx(knuth, knuth_graph):
    def price(a, b, _):
        return 1000 * sum(abs(ord(x) - ord(y)) for x, y in zip(a, b)) + 1

    for ends in [("chaos", "order"), ("black", "white"), ("nodes", "graph")]:
        answer = run_json("solve", *ends, "--cost", "alphabet", "--all", "-d", knuth)
        assert answer["ladders"] == sorted(networkx.all_shortest_paths(knuth_graph, *ends, price))
        least = networkx.shortest_path_length(knuth_graph, *ends, price)
        assert (answer["cost"], answer["steps"]) == divmod(least, 1000)


def test_cost_reaches_every_mode():
    query = ("black", "white", "--cost", "rarity")
    every = ladders_of(*query, "--all")
    assert len(every[0]) > 8
    assert ladders_of(*query, "--length") == [[str(len(every[0]))]]
    assert ladders_of(*query, "--count") == [[str(len(every))]]
    assert ladders_of(*query, "--random", 1)[0] in every
    assert f'data-word="{every[0][5]}"' in run("solve", *query, "--format", "svg").out
    pairs = run("solve", "--pairs=-", *query[2:], "--count", "--format=json", stdin="black white")
    assert json.loads(pairs.out)["cost"] == run_json("solve", *query)["cost"]


def test_range_of_steps_is_its_lengths_in_turn():
    query = ("cold", "warm", "--steps")
    every = [ladder for steps in (4, 5, 6) for ladder in ladders_of(*query, steps, "--all")]
    assert ladders_of(*query, "2-6", "--all") == every
    assert run_json("solve", *query, "2-6", "--all")["ladders"] == every
    assert ladders_of(*query, "2-6", "--count") == [[str(len(every))]]
    assert ladders_of(*query, "5-900", "--length") == [["6"]]
    assert ladders_of(*query, "5-900") == ladders_of(*query, 5)
    assert set(map(len, ladders_of(*query, "5-6", "--random=200", "--seed=1"))) == {6, 7}
    assert run("solve", *query, "4-5", "--format", "svg").out.count('data-word="warm"') == 2
    assert "none has 1 to 3 steps" in run("solve", *query, "1-3", code=1).err
    for bad in ("6-4", "4-", "-4", "4-5-6", "4-1001"):
        run("solve", *query, bad, code=2)


def test_one_via_word_is_found_whatever_the_effort():
    query = ("flakes", "mended", "--via", "singly", "--effort", 1)
    (ladder,) = ladders_of(*query)
    assert (len(ladder), len(set(ladder)), "singly" in ladder) == (29, 29, True)
    assert ladders_of(*query, "--length") == [["29"]]
    run("check", *ladder)


def test_draws_are_not_from_the_first_few_ladders():
    draws = ladders_of("cold", "warm", "--steps", 12, "--random", 300, "--seed", 1, "--effort", 1)
    assert len({ladder[1] for ladder in draws}) > 10
    assert all(len(set(ladder)) == 13 for ladder in draws)
    refused = run("solve", "cold", "warm", "--steps", 200, "--random", 1, "--effort", 3, code=2)
    assert refused.out == "" and "cut short" in refused.err


@large
def test_effort_bounds_a_search_on_millions_of_words():
    polish = existing("/usr/share/dict/polish", "install wpolish")
    flags = ("--steps", 20, "--moves", "change,add,remove,anagram", "--effort", 2, "-d", polish)
    assert "cut short" in run("solve", "kot", "pies", *flags, code=None).err


def test_note_on_the_easiest_ladder_blames_no_other_rule():
    query = ("solve", "black", "white", "--easiest")
    assert run(*query, "--steps", 10).err == ""
    assert "also a shortest one within --steps" in run(*query, "--steps", "9-12").err
    assert "than the shortest, which takes 7 steps" in run(*query).err


def test_generate_stops_at_its_effort():
    done = run("generate", "--moves", "change,add", "--steps", 60, "--effort", 1, code=2)
    assert done.out == "" and "raise --effort" in done.err


def test_central_and_cut_words_agree_with_networkx():
    flags = ("--letters", 3, "--vocabulary", "everyday")
    graph = networkx.Graph(row.split(",") for row in run("export", *flags).out.split()[1:])
    rows = [row.split("\t") for row in run("stats", *flags, "--list=central").out.splitlines()]
    scores = {word: float(score) for word, score in rows if word in graph}
    theirs = networkx.betweenness_centrality(graph, normalized=False)
    assert scores == pytest.approx(theirs, abs=1e-6)
    assert list(scores.values()) == sorted(scores.values(), reverse=True)
    top = run_json("stats", *flags, "--list", "central", "--limit", 1)
    assert top == [{"word": rows[0][0], "score": float(rows[0][1])}]
    cut = run_json("stats", *flags, "--list", "cut-words")
    assert {row["word"] for row in cut} == set(networkx.articulation_points(graph))


@pytest.mark.parametrize("form", ["text", "json", "csv"])
@pytest.mark.parametrize("mode", ["--length", "--count"])
def test_batch_of_figures_is_what_each_query_gives(form, mode):
    pairs = [("cold", "warm"), ("ocean", "black"), ("cat", "cat"), ("a" * 20, "a" * 19 + "b")]
    for some in (pairs[:3], pairs):
        text = "".join(f"{a} {b}\n" for a, b in some)
        batch = run("solve", "--pairs", "-", mode, "--format", form, stdin=text).out.splitlines()
        for row, ends in zip(batch[form == "csv":], some):
            alone = run("solve", *ends, mode, "--format", form, code=int("ocean" in ends)).out
            assert row == ("\t".join(ends) + "\t") * (form == "text") + alone.splitlines()[-1]
