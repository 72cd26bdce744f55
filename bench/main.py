"""Runs the named parts of the benchmark, or all, and prints Markdown. A wrong answer stops it."""

import sys

from arrays import arrays
from formats import formats
from front_ends import python, web
from harness import COMPARED, heading, relative
from one_query import book, in_memory, lists, query, ready, rules, scaling
from warm import warm
from whole_graph import alike, batches, graph

RUNS = (
    query, ready, in_memory, lists, formats, scaling, rules, warm, batches, graph, alike, arrays,
    book, python, web,
)  # fmt: skip
PARTS = {run.__name__: run for run in RUNS}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        raise SystemExit(f"The parts are: {' '.join(PARTS)}")
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
    if COMPARED:
        heading("Against the earlier commit")
    for work, before, now in COMPARED:
        relative(work, now, "earlier", before)
