"""Batches and whole-graph figures. igraph gets its graph ready built; ours is a whole process."""

import json
import os
import random
import warnings

import rivals
from harness import TEXTBOOK, WORDLADDER, Command, at_most, check, faster, heading, memory
from harness import output_of, time_call, time_processes
from inputs import POLISH, english, english_words, saved, words_in

ONE: Command = ["--threads", 1]
ALL: Command = ["--threads", os.cpu_count()]


def answers(command: Command) -> list[int]:
    return [int(line.split("\t")[2]) for line in output_of(command).splitlines()]


def batches() -> None:
    heading("Many pairs, on one thread unless stated (times for each pair)")
    warnings.simplefilter("ignore")  # igraph warns of every pair that has no path.
    words = words_in(english(), 5)
    five = rivals.igraph_graph(words)
    rng = random.Random(1)
    pairs = [(rng.randrange(len(words)), rng.randrange(len(words))) for _ in range(10**6)]
    lines = [f"{words[a]} {words[b]}" for a, b in pairs]
    sample = saved("pairs-1000", lines[:1000])

    million = [WORDLADDER, "solve", "--pairs", saved("pairs", lines), "--length", "-d", english()]
    lengths = answers(million + ONE)
    check("all threads", answers(million + ALL), lengths)
    *plain, seconds = output_of([TEXTBOOK, english(), sample]).split()
    check("the textbook solver", lengths[:1000], list(map(int, plain)))
    # Of igraph's calls for one pair, this is the one that stops at the target.
    in_igraph, paths = time_call(lambda: [five.get_shortest_paths(*p)[0] for p in pairs[::1000]])
    check("igraph's lengths", lengths[::1000], list(map(len, paths)))
    by_distances, _ = time_call(lambda: [five.distances(*pair) for pair in pairs[:1000]])
    one, every = (t.seconds / 1e6 for t in time_processes(11, million + ONE, million + ALL))
    faster("1,000,000 five-letter pairs, `--length`", one, "textbook", float(seconds) / 1000, 2000)
    faster("the same", one, "igraph `distances`", by_distances / 1000, 2000)
    faster("the same", one, "igraph `get_shortest_paths`", in_igraph / 1000, 2000)
    faster(f"the same on {ALL[1]} threads", every, "one thread", one, 1.7)

    counting = [WORDLADDER, "solve", "--pairs", sample, "--count", "-d", english()]
    every_path = five.get_all_shortest_paths
    in_igraph, counts = time_call(lambda: [len(every_path(*pair)) for pair in pairs[:1000]])
    check("igraph's counts", answers(counting), counts)
    one, every = (t.seconds / 1000 for t in time_processes(21, counting + ONE, counting + ALL))
    faster("1,000 pairs, `--count`", one, "igraph `get_all_shortest_paths`", in_igraph / 1000, 500)
    faster(f"the same on {ALL[1]} threads", every, "one thread", one, None)


def graph() -> None:
    heading("The whole graph, on one thread unless stated")
    stats = [WORDLADDER, "stats", "-d", english()]
    histogram = stats + ["--histogram"]
    ours = json.loads(output_of(histogram + ["--format", "json"]))["lengths"]
    sizes = sorted(set(map(len, english_words())))
    graphs = [rivals.igraph_graph(words_in(english(), letters)) for letters in sizes]
    for_diameter, diameters = time_call(lambda: [g.diameter(directed=False) for g in graphs])
    check("the longest ladders", [row["longest"]["length"] - 1 for row in ours], diameters)
    for_histogram, tallies = time_call(lambda: [g.path_length_hist(directed=False) for g in graphs])
    expected = [{str(int(low) + 1): n for low, _, n in tally.bins()} for tally in tallies]
    check("the histograms", [row["histogram"] for row in ours], expected)

    polish = [WORDLADDER, "stats", "-d", POLISH]
    five = json.loads(output_of(polish + ["--format", "json"]))["lengths"][4]
    words = words_in(POLISH, 5)
    other = rivals.igraph_graph(words)
    apart = other.distances(*(words.index(five["longest"][end]) for end in ("from", "to")))[0][0]
    check("polish", (five["edges"], five["longest"]["length"]), (other.ecount(), apart + 1))

    commands = (stats + ONE, stats + ALL, histogram + ONE, histogram + ALL, polish + ONE)
    one, every, slow_one, slow_every, large = time_processes(5, *commands)
    faster("`stats` on EN", one.seconds, "igraph `diameter`", for_diameter, 200)
    faster(f"the same on {ALL[1]} threads", every.seconds, "one thread", one.seconds, None)
    faster("`stats --histogram`", slow_one.seconds, "igraph `path_length_hist`", for_histogram, 50)
    faster(f"the same on {ALL[1]} threads", slow_every.seconds, "one thread", slow_one.seconds, 1.7)
    at_most("`stats` on `polish`", large.seconds, "on EN", one.seconds, 15)
    memory("its peak memory", large.peak_bytes, POLISH, 1e9)
