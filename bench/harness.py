"""Runs, times and reports."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build/release"
WORDLADDER = BUILD / "wordladder"
TEXTBOOK = BUILD / "bench/textbook"
# A built checkout of an earlier commit, and what has been timed in both: there, then here.
EARLIER = Path(path) if (path := os.environ.get("WORDLADDER_EARLIER")) else None
COMPARED: list[tuple[str, float, float]] = []

Command = list[object]
T = TypeVar("T")


@dataclass
class Timing:
    seconds: float
    peak_bytes: int


def output_of(command: Command, stdin: str = "") -> str:
    # The C locale is the one in which `wc` starts fastest.
    environment = {**os.environ, "LC_ALL": "C"}
    words = [str(word) for word in command]
    done = subprocess.run(words, input=stdin, capture_output=True, text=True, env=environment)
    if done.returncode not in (0, 1):
        raise SystemExit(f"{words} failed: {done.stderr}")
    return done.stdout


def time_processes(rounds: int, *commands: Command, compare: bool = True) -> list[Timing]:
    """Median times of whole processes, taken in turn. `compare` times the earlier commit too."""
    ours = [command for command in commands if compare and EARLIER and command[0] == WORDLADDER]
    twins = [[f"{EARLIER}/build/release/wordladder", *command[1:]] for command in ours]
    lines = "".join("\t".join(map(str, command)) + "\n" for command in (*commands, *twins))
    rows = output_of([BUILD / "bench/stopwatch", rounds], lines).splitlines()
    check("the number of timings", len(rows), len(commands) + len(twins))
    timings = [Timing(float(seconds), int(peak)) for seconds, peak in map(str.split, rows)]
    for command, before in zip(ours, timings[len(commands):]):
        work = " ".join(Path(str(word)).name[-20:] for word in command[1:])
        COMPARED.append((f"`{work}`", before.seconds, timings[commands.index(command)].seconds))
    return timings[: len(commands)]


def compare_with_earlier(work: str, seconds_in: Callable[[Path], float]) -> None:
    """For what is not a whole process. `seconds_in` is given each checkout in turn."""
    if EARLIER:
        rounds = [(seconds_in(EARLIER), seconds_in(ROOT)) for _ in range(7)]
        before, now = (statistics.median(pair[side] for pair in rounds) for side in (0, 1))
        COMPARED.append((work, before, now))


def time_call(work: Callable[[], T]) -> tuple[float, T]:
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def check(what: str, ours: object, expected: object) -> None:
    if ours != expected:
        raise SystemExit(f"Wrong answer for {what}: {ours!r:.200} instead of {expected!r:.200}")


def duration(seconds: float) -> str:
    for unit, size in (("s", 1.0), ("ms", 1e-3), ("µs", 1e-6)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e9:.3g} ns"


def heading(title: str) -> None:
    print(f"\n### {title}\n\n| work | ours | baseline | ratio |\n|---|---|---|---|")


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def relative(work: str, ours: float, name: str, baseline: float) -> None:
    row(work, duration(ours), f"{name}: {duration(baseline)}", f"{ours / baseline:.2f}× the time")


def faster(work: str, ours: float, name: str, baseline: float) -> None:
    ratio = baseline / ours
    shown = f"{ratio:,.0f}× faster" if ratio >= 20 else f"{ratio:.2f}× faster"
    row(work, duration(ours), f"{name}: {duration(baseline)}", shown)


def memory(work: str, peak: int, file: Path) -> None:
    size = file.stat().st_size
    figures = (f"{peak / 1e6:.1f} MB", f"the file: {size / 1e6:.1f} MB")
    row(work, *figures, f"{(peak - size) / 1e6:+.1f} MB")
