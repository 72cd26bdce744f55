"""Word graphs for NetworKit, igraph and NetworkX, built the quick way: by wildcard buckets."""

import collections
import itertools
import json
import string
from collections.abc import Sequence
from typing import Any

import igraph
import networkx
from harness import ROOT, Command, output_of


def edges_among(words: list[str]) -> list[tuple[str, str]]:
    buckets = collections.defaultdict(list)
    for word in words:
        for place in range(len(word)):
            buckets[word[:place] + "_" + word[place + 1:]].append(word)
    return [edge for bucket in buckets.values() for edge in itertools.combinations(bucket, 2)]


def networkx_graph(words: list[str]) -> Any:
    graph = networkx.Graph()
    graph.add_nodes_from(words)
    graph.add_edges_from(edges_among(words))
    return graph


def numbered(words: list[str]) -> tuple[int, list[tuple[int, int]]]:
    """The size of the graph and its edges. A word's vertex is its place in `words`."""
    number = {word: place for place, word in enumerate(words)}
    return len(words), [(number[a], number[b]) for a, b in edges_among(words)]


def igraph_graph(words: list[str]) -> Any:
    return igraph.Graph(*numbered(words))


def in_networkit(
    work: str, lists: list[list[str]], rounds: int, pairs: Sequence[tuple[int, int]] = ()
) -> tuple[float, list[float]]:
    """The seconds that `work` in networkit_rival.py takes on these graphs, and its answers."""
    request = {"work": work, "graphs": list(map(numbered, lists)), "rounds": rounds, "pairs": pairs}
    command: Command = [ROOT / "build/networkit/bin/python", ROOT / "bench/networkit_rival.py"]
    seconds, answers = json.loads(output_of(command, json.dumps(request)))
    return seconds, answers


def as_lengths(steps: list[float]) -> list[int]:
    """NetworKit's distances, as we give them."""
    return [int(each) + 1 if each < 1e9 else 0 for each in steps]


def networkx_ladders(words: list[str], start: str, end: str) -> list[list[str]]:
    return sorted(networkx.all_shortest_paths(networkx_graph(words), start, end))


def letters_moved(ladder: str) -> int:
    steps = itertools.pairwise(ladder.split())
    return sum(abs(ord(a) - ord(b)) for step in steps for a, b in zip(*step))


def four_move_length(listed: list[str], start: str, end: str) -> int:
    """A plain search that changes, adds, removes and rearranges letters."""
    words = set(listed)
    anagrams = collections.defaultdict(set)
    for word in words:
        anagrams["".join(sorted(word))].add(word)
    length, level, seen = 1, {start}, {start}
    while level and end not in level:
        reached: set[str] = set()
        for word in level:
            reached |= anagrams["".join(sorted(word))]
            for place, skip in itertools.product(range(len(word) + 1), (0, 1)):
                before, after = word[:place], word[place + skip:]
                reached |= words & {before + c + after for c in ["", *string.ascii_lowercase]}
        length, level = length + 1, reached - seen
        seen |= level
    return length if level else 0
