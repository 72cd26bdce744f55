"""One query, as a whole process."""

import itertools
import math
import random
import shutil
import statistics
from functools import partial
from pathlib import Path

import networkx
import rivals
from harness import BUILD, TEXTBOOK, WORDLADDER, Command, check, faster, heading, relative
from harness import compare_with_earlier, memory, output_of, time_call, time_processes
from inputs import POLISH, english, english_words, saved, words_in

ROUNDS = 400


def count_lines(path: Path) -> Command:
    return [shutil.which("wc"), "-l", path]


def checked_length(path: Path, start: str, end: str) -> Command:
    graph = rivals.igraph_graph(words := sorted({start, end, *words_in(path, len(start))}))
    steps = graph.distances(words.index(start), words.index(end))[0][0]
    length = steps + 1 if math.isfinite(steps) else 0
    command = [WORDLADDER, "solve", start, end, "--length", "-d", path]
    check(f"{start} to {end} on {path.name}", int(output_of(command)), length)
    return command


def query() -> None:
    heading("One query on EN")
    ends = ("atlases", "cabaret")
    long = [WORDLADDER, "solve", *ends, "--all", "-d", english()]
    in_networkx, ladders = time_call(lambda: rivals.networkx_ladders(words_in(english(), 7), *ends))
    check("atlases to cabaret", list(map(str.split, output_of(long).splitlines())), ladders)
    textbook = [TEXTBOOK, english(), *ends]
    check("the textbook solver", int(output_of(textbook)), len(ladders[0]))

    short = checked_length(english(), "cold", "warm")
    commands = (count_lines(english()), short, long, textbook)
    wc, ours_short, ours_long, plain = time_processes(ROUNDS, *commands)
    relative("`cold warm --length`", ours_short.seconds, "`wc -l`", wc.seconds)
    relative("`atlases cabaret --all`", ours_long.seconds, "`wc -l`", wc.seconds)
    faster("the same", ours_long.seconds, "textbook, length alone", plain.seconds)
    faster("the same", ours_long.seconds, "NetworkX, with building", in_networkx)
    memory("its peak memory", ours_long.peak_bytes, english())


def ready() -> None:
    heading("One query on a ready list")
    queries = [("cold warm", ""), ("batting letters", ""), ("katze mütze", "--language de")]
    commands: list[Command] = []
    for ends, options in queries:
        start, end = ends.split()
        commands.append([WORDLADDER, "solve", start, end, *options.split()])
        listed = output_of([WORDLADDER, "words", "--letters", len(start), *options.split()]).split()
        possible = rivals.networkx_ladders(listed, start, end)
        check(ends, output_of(commands[-1]).split() in possible, True)
    define: Command = [WORDLADDER, "define", "geese"]
    nothing: Command = [shutil.which("true")]
    empty, defined, *timings = time_processes(ROUNDS, nothing, define, *commands)
    for query, ours in zip(queries, timings):
        relative(f"`{' '.join(query).strip()}`", ours.seconds, "`true`", empty.seconds)
    relative("`define geese`", defined.seconds, "`true`", empty.seconds)


def book() -> None:
    heading("A book of 200 clued puzzles")
    options = "--number 200 --letters 3-5 --steps 3-7 --rising --clues --seed 1".split()
    saved: Command = [WORDLADDER, "generate", *options, "--format", "json"]
    check("the book's puzzles", output_of(saved).count('"clues"'), 200)
    printed: Command = [WORDLADDER, "generate", *options, "--book", "--paper=6x9", "--format=pdf"]
    alone, whole = time_processes(11, saved, printed, compare=False)
    relative("set and written as a PDF", whole.seconds, "set, and saved as JSON", alone.seconds)


def seconds_in_memory(files: Command, root: Path) -> float:
    ours = output_of([root / "build/release/bench/in_memory", *files]).splitlines()[0]
    return float(ours.split()[-1]) / 300


def in_memory() -> None:
    heading("`ladder_length` on 5,000 shuffled words in memory (times for each call)")
    rng = random.Random(1)
    for letters in (4, 5, 6):
        words = rng.sample(words_in(english(), letters), 5000)
        pairs = saved("ends", (" ".join(rng.sample(words, 2)) for _ in range(300)))
        command: Command = [BUILD / "bench/in_memory", saved("shuffled", words), pairs]
        rounds = [[line.split() for line in output_of(command).splitlines()] for _ in range(15)]
        check("the textbook's lengths", rounds[0][0][:-1], rounds[0][1][:-1])
        ours, plain = (statistics.median(float(r[i][-1]) for r in rounds) / 300 for i in (0, 1))
        faster(f"words of {letters} letters", ours, "textbook, with its set", plain)
        work = f"`ladder_length`, {letters} letters"
        compare_with_earlier(work, partial(seconds_in_memory, command[1:]))


def lists() -> None:
    heading("One query on four million words")
    for pair in ("kotek rybka", "malowaniami budowaniami"):
        start, end = pair.split()
        wc, ours = time_processes(21, count_lines(POLISH), checked_length(POLISH, start, end))
        relative(f"`{start} {end}` on `polish`", ours.seconds, "`wc -l`", wc.seconds)
    memory("its peak memory", ours.peak_bytes, POLISH)


def scaling() -> None:
    heading("Ten times the words")
    rng = random.Random(1)

    def compare(name: str, small: Command, large: Command) -> None:
        before, after = time_processes(15, small, large)
        relative(name, after.seconds, "a tenth", before.seconds)

    def numbers(digits: int, share: float) -> Command:
        """Random numbers, and one ladder that changes each digit once, so is surely shortest."""
        ladder = ["9" * done + "0" * (digits - done) for done in range(digits + 1)]
        chosen = (f"{n:0{digits}}" for n in range(10**digits) if rng.random() < share)
        path = saved(f"numbers-{digits}-{share}", itertools.chain(chosen, ladder))
        command = [WORDLADDER, "solve", ladder[0], ladder[-1], "--length", "-d", path]
        check(path.name, int(output_of(command)), len(ladder))
        return command

    compare("dense: all 10⁶ six-digit numbers", numbers(5, 1), numbers(6, 1))
    compare("dense: 5% of seven-digit numbers", numbers(6, 0.05), numbers(7, 0.05))


def rules() -> None:
    heading("Other rules, and puzzles")
    for start, end in (("cold", "warm"), ("atlases", "cabaret")):
        command = [WORDLADDER, "solve", start, end, "-d", english()]
        command += ["--moves", "change,add,remove,anagram"]
        expected = rivals.four_move_length(english_words(), start, end)
        check("four moves", len(output_of(command).split()), expected)
        wc, ours = time_processes(40, count_lines(english()), command)
        relative(f"`{start} {end}`, all four moves", ours.seconds, "`wc -l`", wc.seconds)

    best: Command = [WORDLADDER, "solve", "black", "white", "--best", 10_000]
    cheapest = best + ["--cost", "alphabet"]
    ladders = output_of(cheapest).splitlines()
    costs = list(map(rivals.letters_moved, ladders))
    check("the cheapest ladders", (len(set(ladders)), costs), (10_000, sorted(costs)))
    free, costed = time_processes(3, best, cheapest)
    work = "`black white --best 10000 --cost alphabet`"
    relative(work, costed.seconds, "without the cost", free.seconds)

    generate = [WORDLADDER, "generate", "--letters", 5, "--number", 1000, "--seed", 1]
    solutions = [line.split("\t")[-1].split() for line in output_of(generate).splitlines()]
    listing = [WORDLADDER, "words", "--letters", 5, "--vocabulary"]
    graph = rivals.networkx_graph(output_of(listing + ["large"]).split())
    everyday = graph.subgraph(output_of(listing + ["everyday"]).split())
    fair = [
        all(everyday.has_edge(*step) for step in itertools.pairwise(ladder))
        and networkx.shortest_path_length(graph, ladder[0], ladder[-1]) == len(ladder) - 1
        for ladder in solutions
    ]
    check("fair puzzles", sum(fair), 1000)
    one, many = time_processes(40, [WORDLADDER, "solve", "black", "white"], generate)
    relative("1,000 fair five-letter puzzles", many.seconds, "`solve black white`", one.seconds)
