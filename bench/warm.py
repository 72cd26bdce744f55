"""A program that keeps its dictionary, and asks for one pair at a time."""

import statistics

import rivals
import wordladder
from harness import BUILD, check, faster, heading, output_of, relative, time_call
from inputs import english, random_pairs, saved, words_in

PAIRS = 50_000


def warm() -> None:
    heading("One pair at a time, of 50,000 five-letter pairs of EN (times for each pair)")
    words = words_in(english(), 5)
    numbers = random_pairs(len(words), PAIRS)
    pairs = [(words[a], words[b]) for a, b in numbers]
    file = saved("warm-pairs", map(" ".join, pairs))

    def lengths() -> list[int]:
        dictionary = wordladder.Dictionary(english(), letters=5)
        return [dictionary.length(a, b) for a, b in pairs]

    def counts() -> list[int]:
        dictionary = wordladder.Dictionary(english(), letters=5)
        return [dictionary.solve(a, b).count for a, b in pairs]

    def in_cpp() -> tuple[float, list[int]]:
        *found, seconds = output_of([BUILD / "bench/kept_solver", english(), file]).split()
        return float(seconds), list(map(int, found))

    def in_networkit() -> tuple[float, list[int]]:
        seconds, steps = rivals.in_networkit("distances", [words], 3, numbers)
        return seconds, rivals.as_lengths(steps)

    rounds = [(in_networkit(), time_call(lengths), in_cpp(), time_call(counts)) for _ in range(5)]
    expected, *ours, counted = (answers for _, answers in rounds[0])
    check("the lengths", ours, [expected] * 2)
    graph = rivals.igraph_graph(words)
    some = [len(graph.get_all_shortest_paths(*pair)) for pair in numbers[-200:]]
    check("the counts", counted[-200:], some)
    medians = (statistics.median(seconds for seconds, _ in own) / PAIRS for own in zip(*rounds))
    rival, python, cpp, counting = medians
    faster("Python's `length`", python, "NetworKit `BidirectionalBFS`", rival)
    faster("`Solver::length` in C++", cpp, "NetworKit `BidirectionalBFS`", rival)
    relative("Python's `solve(…).count`", counting, "our `length`", python)
