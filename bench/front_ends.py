"""The Python module, the JavaScript package and the web page."""

import json
import statistics
import sys
from functools import partial
from pathlib import Path
from typing import Any

import rivals
import wordladder
from harness import BUILD, ROOT, check, compare_with_earlier, faster, heading, output_of
from harness import relative, row, time_call
from inputs import english


def python_seconds(letters: int | None, root: Path) -> float:
    script = (
        f"import sys; sys.path.insert(0, '{root}/build/bench'); "
        "import statistics, timeit, wordladder; "
        f"words = lambda: wordladder.Dictionary('{english()}', letters={letters}); "
        "work = lambda: list(words().solve('black', 'white')); "
        "print(statistics.median(timeit.repeat(work, number=1, repeat=25)))"
    )
    return float(output_of([sys.executable, "-c", script]))


def in_chromium(*request: str) -> Any:
    return json.loads(output_of(["node", ROOT / "web/tests/measure.js", *request]))


def python() -> None:
    heading("Python: from loading EN to all the ladders of `black white`")

    def with_networkx() -> list[list[str]]:
        words = [word for word in english().read_text().split() if len(word) == 5]
        return rivals.networkx_ladders(words, "black", "white")

    def with_wordladder(letters: int | None) -> list[list[str]]:
        return list(wordladder.Dictionary(english(), letters=letters).solve("black", "white"))

    runs = (with_networkx, lambda: with_wordladder(5), lambda: with_wordladder(None))
    rounds = [[time_call(run) for run in runs] for _ in range(15)]
    check("black to white", [answer for _, answer in rounds[0]], [rounds[0][0][1]] * 3)
    rival, one_length, whole = (statistics.median(r[i][0] for r in rounds) for i in range(3))
    faster("`Dictionary(path, letters=5)`", one_length, "NetworkX", rival)
    faster("`Dictionary(path)`, every length", whole, "NetworkX", rival)
    for letters in (5, None):
        compare_with_earlier(f"Python, `letters={letters}`", partial(python_seconds, letters))


def web() -> None:
    heading("The JavaScript package and the web page")
    native = output_of([BUILD / "bench/warm_queries", "--benchmark_format=json"])
    for result in json.loads(native)["benchmarks"]:
        ends = result["name"].split("/")[1].split("_")
        page = in_chromium("query", *ends)
        check("the page's answer", page["answer"], result["label"])
        work = f"warm `{' '.join(ends)}` in Chromium"
        relative(work, page["seconds"], "native", result["real_time"] / 1e9)
    days = in_chromium("daily")
    check("the daily puzzles", days["different"], 2 * days["each"])
    relative("a generated daily puzzle, warm", days["generated"], "a written one", days["written"])
    relative("the first of each size", days["first"], "a written one", days["written"])
    size = in_chromium("load", "#solve")["bytes"]
    row("the page before its first answer, gzipped", f"{size / 1e3:.0f} kB", "", "")
