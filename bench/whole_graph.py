"""Batches and whole-graph figures. A rival gets its graph ready built; ours is a whole process."""

import itertools
import json
import math
import os
import random
import warnings

import rivals
from harness import WORDLADDER, Command, check, faster, heading, relative, memory
from harness import output_of, time_call, time_processes
from inputs import POLISH, english, english_words, random_pairs, saved, words_in

ONE: Command = ["--threads", 1]
ALL: Command = ["--threads", os.cpu_count()]
JSON: Command = ["--format", "json"]


def answers(command: Command) -> list[int]:
    return [int(line.split("\t")[2]) for line in output_of(command).splitlines()]


def batches() -> None:
    heading("Many pairs, on one thread unless stated (times for each pair)")
    warnings.simplefilter("ignore")  # igraph warns of every pair that has no path.
    words = words_in(english(), 5)
    five = rivals.igraph_graph(words)
    pairs = random_pairs(len(words), 10**6)
    lines = [f"{words[a]} {words[b]}" for a, b in pairs]
    files = {size: saved(f"pairs-{size}", lines[:size]) for size in (1000, 10**4, 10**6)}

    def batch(size: int, mode: str) -> Command:
        return [WORDLADDER, "solve", "--pairs", files[size], mode, "-d", english()]

    def against_networkit(size: int, rounds: int) -> None:
        command = batch(size, "--length") + ONE
        seconds, steps = rivals.in_networkit("distances", [words], rounds, pairs[:size])
        (ours,) = time_processes(21, command)
        check("NetworKit's lengths", answers(command), rivals.as_lengths(steps))
        work = f"{size:,} five-letter pairs, `--length`"
        faster(work, ours.seconds / size, "NetworKit `BidirectionalBFS`", seconds / size)

    against_networkit(10**4, 11)
    against_networkit(10**6, 1)

    million, counting = batch(10**6, "--length"), batch(10**6, "--count")
    lengths = answers(million + ONE)
    check("all threads", answers(million + ALL), lengths)
    timings = time_processes(21, million + ONE, million + ALL, counting + ONE)
    one, every, counted = (timing.seconds / 1e6 for timing in timings)
    faster(f"the same on {ALL[1]} threads", every, "one thread", one)
    relative("the same with `--count`", counted, "our `--length`", one)

    thousand = batch(1000, "--count")
    every_path = five.get_all_shortest_paths
    in_igraph, counts = time_call(lambda: [len(every_path(*pair)) for pair in pairs[:1000]])
    check("igraph's counts", (answers(thousand), answers(counting)[:1000]), (counts, counts))
    one = time_processes(21, thousand + ONE)[0].seconds / 1000
    faster("1,000 pairs, `--count`", one, "igraph `get_all_shortest_paths`", in_igraph / 1000)


def central() -> None:
    command = [WORDLADDER, "stats", "--list", "central", "--letters", 4, "-d", english()]
    words = words_in(english(), 4)
    seconds, ordered = rivals.in_networkit("betweenness", [words], 1)
    ours = {row["word"]: row["score"] for row in json.loads(output_of(command + JSON))}
    for word, score in zip(words, ordered):  # NetworKit counts each pair both ways.
        check(f"the score of {word}", math.isclose(ours[word], score / 2, abs_tol=2e-6), True)
    one, every = time_processes(3, command + ONE, command + ALL)
    work = "`stats --list central --letters 4`"
    faster(work, one.seconds, "NetworKit `Betweenness`", seconds)
    faster(f"the same on {ALL[1]} threads", every.seconds, "one thread", one.seconds)


def alike() -> None:
    """Graphs in which nearly every word is as far out as any other."""
    heading("`stats` where all words are alike, on one thread")
    rng = random.Random(1)
    dna = ["".join(letters) for letters in itertools.product("acgt", repeat=8)]
    lists = {
        f"{share}% of the DNA words of eight letters": rng.sample(dna, len(dna) * share // 100)
        for share in (99, 70)
    }
    for name, words in lists.items():
        command = [WORDLADDER, "stats", "-d", saved("alike", words)] + ONE
        longest = json.loads(output_of(command + JSON))["lengths"][0]["longest"]
        # The histogram searches from every word, so it is both the check and the baseline.
        seconds, swept = time_call(lambda: output_of(command + JSON + ["--histogram"]))
        check(name, longest["length"], max(map(int, json.loads(swept)["lengths"][0]["histogram"])))
        ours = time_processes(3, command)[0]
        faster(name, ours.seconds, "`--histogram`", seconds)


def graph() -> None:
    heading("The whole graph, on one thread unless stated")
    stats = [WORDLADDER, "stats", "-d", english()]
    histogram = stats + ["--histogram"]
    ours = json.loads(output_of(histogram + JSON))["lengths"]
    sizes = sorted(set(map(len, english_words())))
    lists = [words_in(english(), letters) for letters in sizes]
    for_diameter, diameters = rivals.in_networkit("diameters", lists, 11)
    (one,) = time_processes(21, stats + ONE)
    check("the longest ladders", [row["longest"]["length"] - 1 for row in ours], diameters)
    faster("`stats` on EN", one.seconds, "NetworKit `Diameter`", for_diameter)
    central()

    graphs = list(map(rivals.igraph_graph, lists))
    for_histogram, tallies = time_call(lambda: [g.path_length_hist(directed=False) for g in graphs])
    expected = [{str(int(low) + 1): n for low, _, n in tally.bins()} for tally in tallies]
    check("the histograms", [row["histogram"] for row in ours], expected)

    polish = [WORDLADDER, "stats", "-d", POLISH]
    five = json.loads(output_of(polish + JSON))["lengths"][4]
    words = words_in(POLISH, 5)
    other = rivals.igraph_graph(words)
    apart = other.distances(*(words.index(five["longest"][end]) for end in ("from", "to")))[0][0]
    check("polish", (five["edges"], five["longest"]["length"]), (other.ecount(), apart + 1))

    one, slow_one, large = time_processes(5, stats + ONE, histogram + ONE, polish + ONE)
    faster("`stats --histogram`", slow_one.seconds, "igraph `path_length_hist`", for_histogram)
    relative("`stats` on `polish`", large.seconds, "on EN", one.seconds)
    memory("its peak memory", large.peak_bytes, POLISH)
