"""Answers as arrays, and lists of a million words and more."""

import json
import statistics
import sys
from pathlib import Path
from typing import Any

import rivals
import scipy.sparse.csgraph
import wordladder
from harness import ROOT, WORDLADDER, Command, check, faster, heading, output_of, relative, row
from harness import time_processes
from inputs import english, random_dna, words_in


def in_turn(rounds: int, *jobs: tuple[str, Path]) -> list[tuple[float, int, Any]]:
    """Each of array_jobs.py's jobs: its median seconds, its memory and its digest."""
    script: Command = [sys.executable, ROOT / "bench/array_jobs.py"]
    runs = [[json.loads(output_of([*script, *job])) for job in jobs] for _ in range(rounds)]
    return [(statistics.median(r[0] for r in own), own[0][1], own[0][2]) for own in zip(*runs)]


def every_distance() -> None:
    rival, expected = rivals.in_networkit("all_distances", [words_in(english(), 4)], 1)
    ((seconds, memory, (digest, size)),) = in_turn(7, ("distances", english()))
    check("the matrix of distances", [digest], expected)
    faster("`distances` of EN's four-letter words", seconds, "NetworKit `APSP`", rival)
    figures = (f"{memory / 1e6:.1f} MB", f"the matrix: {size / 1e6:.1f} MB")
    row("its peak memory", *figures, f"{memory / size:.2f}×")


def edges_and_components() -> None:
    million, more = random_dna(10**6, 12), random_dna(10**7, 14)
    names = ("by_wordladder", "by_table", "by_search")
    ours, table, search = in_turn(7, *((name, million) for name in names))
    check("the edges and components", [ours[2]] * 2, [table[2], search[2]])
    work = "`to_scipy` and `component_labels` of a million DNA 12-mers"
    faster(work, ours[0], "NumPy and SciPy, with a table of every 12-mer", table[0])
    faster("the same", ours[0], "NumPy and SciPy, with `searchsorted`", search[0])
    large, large_table = in_turn(3, ("by_wordladder", more), ("by_table", more))
    check("the edges and components", large[2], large_table[2])
    faster("ten million 14-mers", large[0], "NumPy and SciPy, with a table", large_table[0])
    relative("the same", large[0], "our million", ours[0])


def longest_among_a_million(seed: int) -> None:
    path = random_dna(10**6, 12, seed)
    stats: Command = [WORDLADDER, "stats", "-d", path, "--threads", 1]
    longest = json.loads(output_of(stats + ["--format", "json"]))["lengths"][0]["longest"]
    dictionary = wordladder.Dictionary(path)
    start, end = (dictionary.words().index(longest[name]) for name in ("from", "to"))
    steps = scipy.sparse.csgraph.dijkstra(dictionary.to_scipy(), indices=start, unweighted=True)
    farthest = steps[steps < len(steps)].max()
    check("the longest ladder", [steps[end], farthest], [longest["length"] - 1] * 2)
    (whole,) = time_processes(1, stats)
    (cheap,) = time_processes(5, stats + ["--no-longest"], compare=False)
    work = f"`stats` on a million DNA 12-mers, set {seed}"
    relative(work, whole.seconds, "`--no-longest`", cheap.seconds)


def arrays() -> None:
    heading("Arrays, and millions of words, on one thread")
    every_distance()
    edges_and_components()
    for seed in (1, 2, 3):
        longest_among_a_million(seed)
