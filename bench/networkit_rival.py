"""Times NetworKit's calls on graphs that are ready built. It runs in NetworKit's own Python.

Reads one JSON request, and prints the median seconds of its rounds and the answers.
"""

import json
import statistics
import sys
from typing import Any

import networkit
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


def diameters(graphs: list[Any], _: object) -> list[float]:
    exact = networkit.distance.DiameterAlgo.EXACT
    return [networkit.distance.Diameter(graph, exact).run().getDiameter()[0] for graph in graphs]


def betweenness(graphs: list[Any], _: object) -> list[float]:
    return list(networkit.centrality.Betweenness(graphs[0]).run().scores())


if __name__ == "__main__":
    networkit.setNumberOfThreads(1)
    request = json.load(sys.stdin)
    work = {call.__name__: call for call in (distances, diameters, betweenness)}[request["work"]]
    built = [graph_of(*graph) for graph in request["graphs"]]
    rounds = [time_call(lambda: work(built, request["pairs"])) for _ in range(request["rounds"])]
    print(json.dumps([statistics.median(seconds for seconds, _ in rounds), rounds[0][1]]))
