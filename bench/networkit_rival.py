"""Times NetworKit's calls on graphs that are ready built. It runs in NetworKit's own Python.

Reads one JSON request, and prints the median seconds of its rounds and the answers.
"""

import json
import statistics
import sys
import zlib
from typing import Any

import networkit
import numpy
from harness import time_call


def graph_of(size: int, edges: list[list[int]]) -> Any:
    graph = networkit.Graph(size)
    for a, b in edges:
        graph.addEdge(a, b)
    return graph


def distances(graphs: list[Any], pairs: list[list[int]]) -> list[float]:
    # One object cannot be given new ends: in 11.2 its second run never returns.
    search = networkit.distance.BidirectionalBFS
    return [search(graphs[0], a, b, False).run().getDistance() for a, b in pairs]


def all_distances(graphs: list[Any], _: object) -> Any:
    return networkit.distance.APSP(graphs[0]).run()


def digest(search: Any) -> list[int]:
    """Only the search is timed, and not the copying out of its matrix."""
    steps = search.getDistances(asarray=True)
    return [zlib.crc32(numpy.where(steps < 1e9, steps, -1).astype(numpy.int8).tobytes())]


def diameters(graphs: list[Any], _: object) -> list[float]:
    exact = networkit.distance.DiameterAlgo.EXACT
    return [networkit.distance.Diameter(graph, exact).run().getDiameter()[0] for graph in graphs]


def betweenness(graphs: list[Any], _: object) -> list[float]:
    return list(networkit.centrality.Betweenness(graphs[0]).run().scores())


if __name__ == "__main__":
    networkit.setNumberOfThreads(1)
    request = json.load(sys.stdin)
    calls = (distances, all_distances, diameters, betweenness)
    work = {call.__name__: call for call in calls}[request["work"]]
    built = [graph_of(*graph) for graph in request["graphs"]]
    rounds = [time_call(lambda: work(built, request["pairs"])) for _ in range(request["rounds"])]
    answers = digest(rounds[0][1]) if work is all_distances else rounds[0][1]
    print(json.dumps([statistics.median(seconds for seconds, _ in rounds), answers]))
