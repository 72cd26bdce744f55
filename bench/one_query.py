"""One query, as a whole process."""

import itertools
import json
import math
import random
import shutil
import statistics
from functools import partial
from pathlib import Path

import networkx
import rivals
from harness import BUILD, TEXTBOOK, WORDLADDER, Command, at_most, check, faster, heading
from harness import compare_with_earlier, memory, output_of, time_call, time_processes
from inputs import INSANE, POLISH, english, english_words, saved, words_in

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

    def with_igraph() -> int:
        words = words_in(english(), 7)
        return len(rivals.igraph_graph(words).get_all_shortest_paths(*map(words.index, ends)))

    in_igraph, count = time_call(with_igraph)
    check("igraph's count", count, len(ladders))
    textbook = [TEXTBOOK, english(), *ends]
    check("the textbook solver", int(output_of(textbook)), len(ladders[0]))

    short = checked_length(english(), "cold", "warm")
    commands = (count_lines(english()), short, long, textbook)
    wc, ours_short, ours_long, plain = time_processes(ROUNDS, *commands)
    at_most("`cold warm --length`", ours_short.seconds, "`wc -l`", wc.seconds, 1.5)
    at_most("`atlases cabaret --all`", ours_long.seconds, "`wc -l`", wc.seconds, 3)
    faster("the same", ours_long.seconds, "textbook, length alone", plain.seconds, 6)
    faster("the same", ours_long.seconds, "igraph, with building", in_igraph, None)
    faster("the same", ours_long.seconds, "NetworkX, with building", in_networkx, None)
    memory("its peak memory", ours_long.peak_bytes, english(), english().stat().st_size + 16e6)


def ready() -> None:
    heading("One query on a ready list")
    queries = [
        ("cold warm", ""),
        ("black white", ""),
        ("black white", "--clean"),
        ("batting letters", ""),
        ("gato lobo", "--language es"),
        ("perro gallo", "--language es"),
        ("chat loup", "--language fr"),
        ("poule vache", "--language fr"),
        ("haus geld", "--language de"),
        ("katze mütze", "--language de"),
    ]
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
        at_most(f"`{' '.join(query).strip()}`", ours.seconds, "`true`", empty.seconds, 2)
    at_most("`define geese`", defined.seconds, "`true`", empty.seconds, None)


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
        faster(f"words of {letters} letters", ours, "textbook, with its set", plain, 5)
        work = f"`ladder_length`, {letters} letters"
        compare_with_earlier(work, partial(seconds_in_memory, command[1:]))


def lists() -> None:
    heading("Other kinds of list")
    title = ["Club Word List (2019). Printed with the permission of the club.", ""]
    shouted = saved("EN-upper", title + [word.upper() for word in english_words()], "\r\n")
    # A fresh copy, like the other two: how a file came into the page cache changes its speed.
    paths = (english(), shouted, saved(INSANE.name, [INSANE.read_text()], ""))
    clean, *others = time_processes(ROUNDS, *(checked_length(p, "cold", "warm") for p in paths))
    for name, timing in zip(("EN in upper case, CRLF, titled", f"`{INSANE.name}`"), others):
        at_most(f"`cold warm` on {name}", timing.seconds, "on EN", clean.seconds, 1.5)
    for pair in ("kotek rybka", "malowanie budowanie", "malowaniami budowaniami"):
        start, end = pair.split()
        wc, ours = time_processes(21, count_lines(POLISH), checked_length(POLISH, start, end))
        at_most(f"`{start} {end}` on `polish`", ours.seconds, "`wc -l`", wc.seconds, 8)
    memory("its peak memory", ours.peak_bytes, POLISH, POLISH.stat().st_size + 64e6)


def scaling() -> None:
    heading("Ten times the words")
    rng = random.Random(1)

    def compare(name: str, small: Command, large: Command) -> None:
        before, after = time_processes(15, small, large)
        at_most(name, after.seconds, "a tenth", before.seconds, 12)

    tenth = saved("EN-tenth", english_words()[::10] + ["cord", "card", "ward"])
    compare("EN", *(checked_length(path, "cold", "warm") for path in (tenth, english())))

    def numbers(prefix: str, digits: int, share: float) -> Command:
        """Random numbers, and one ladder that changes each digit once, so is surely shortest."""
        ladder = [prefix + "9" * done + "0" * (digits - done) for done in range(digits + 1)]
        chosen = (f"{prefix}{n:0{digits}}" for n in range(10**digits) if rng.random() < share)
        path = saved(f"numbers-{len(prefix)}-{digits}-{share}", itertools.chain(chosen, ladder))
        command = [WORDLADDER, "solve", ladder[0], ladder[-1], "--length", "-d", path]
        check(path.name, int(output_of(command)), len(ladder))
        return command

    compare("dense: all 10⁶ six-digit numbers", numbers("", 5, 1), numbers("", 6, 1))
    compare("dense: 5% of seven-digit numbers", numbers("", 6, 0.05), numbers("", 7, 0.05))
    prefix = "p" * 60
    compare("the same after a 60-letter prefix", numbers(prefix, 6, 0.05), numbers(prefix, 7, 0.05))


def rules() -> None:
    heading("Other rules, and puzzles")
    for start, end in (("cold", "warm"), ("atlases", "cabaret")):
        command = [WORDLADDER, "solve", start, end, "-d", english()]
        command += ["--moves", "change,add,remove,anagram"]
        expected = rivals.four_move_length(english_words(), start, end)
        check("four moves", len(output_of(command).split()), expected)
        wc, ours = time_processes(40, count_lines(english()), command)
        at_most(f"`{start} {end}`, all four moves", ours.seconds, "`wc -l`", wc.seconds, 30)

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
    at_most("1,000 fair five-letter puzzles", many.seconds, "`solve black white`", one.seconds, 100)

    for letters in (4, 5, 6):
        plain = [WORDLADDER, "generate", "--letters", letters, "--number", 1000, "--seed", 1]
        plain += ["--format", "json"]
        puzzles = json.loads(output_of(plain + ["--clues"]))["puzzles"]
        check("clued puzzles", sum(all(puzzle["clues"]) for puzzle in puzzles), 1000)
        bare, clued = time_processes(40, plain, plain + ["--clues"])
        work = f"1,000 clued puzzles of {letters} letters"
        at_most(work, clued.seconds, "without clues", bare.seconds, 2)
