"""Word graphs for NetworkX and igraph, built the quick way: by wildcard buckets."""

import collections
import itertools
import string
from typing import Any

import igraph
import networkx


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


def igraph_graph(words: list[str]) -> Any:
    """A word's vertex is its place in `words`."""
    number = {word: place for place, word in enumerate(words)}
    return igraph.Graph(len(words), [(number[a], number[b]) for a, b in edges_among(words)])


def networkx_ladders(words: list[str], start: str, end: str) -> list[list[str]]:
    return sorted(networkx.all_shortest_paths(networkx_graph(words), start, end))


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
