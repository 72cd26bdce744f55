import itertools
import os
import random
import signal

import pexpect
import pytest
from conftest import PROGRAM, posix, run

pytestmark = posix  # Wine redraws what its console is sent. test_windows.py has the like for it.


def terminal(*arguments, **environment):
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment}
    words = list(map(str, arguments))
    return pexpect.spawn(PROGRAM, words, env=environment, encoding="utf-8", timeout=60)


def finish(child):
    child.expect(pexpect.EOF)
    child.close()
    return child.exitstatus


def test_terminal_gets_arrows_colour_and_a_summary():
    assert "co\x1b[1;4;36mr\x1b[0md" in terminal("solve", "cold", "warm").read()
    assert terminal("solve", "cold", "warm", NO_COLOR="1").read().splitlines() == [
        "cold → cord → card → ward → warm",
        "5 words, 4 steps; 6 such ladders",
    ]
    assert "█" in terminal("stats", "--letters", 3, "--histogram").read()


def test_terminal_is_also_offered_a_ladder_of_everyday_words():
    lines = terminal("solve", "love", "hate", NO_COLOR="1").read().splitlines()
    assert lines[0] == "love → hove → have → hate"
    assert lines[-2] == "In everyday words, it takes 4 steps:"
    assert lines[-1] == "love → live → hive → have → hate"
    assert run("solve", "love", "hate").out == "love hove have hate\n"


def test_game_with_a_mistake_an_undo_and_a_hint():
    game = terminal("play", "cold", "warm")
    game.expect("Par is 4 steps")
    for typed, reply in [
        ("card", "changes 2 letters"),
        ("cxld", "not in the word list"),
        ("-", "Nothing to undo"),
        ("bold", "   1  "),
        (":undo", "> "),
        ("CORD", "   1  "),
        ("?", "3 steps to go"),
        ("?", "Change the second letter."),
        ("?", "Change the second letter: Birthday"),
        ("?", "Try c"),
        (":define", "(noun)"),
        (":d xyzzy", "No meaning is known"),
        ("card", "   2  "),
        ("ward", "   3  "),
        ("warm", "Solved in 4 steps: par, with 1 hint"),
    ]:
        game.sendline(typed)
        game.expect_exact(reply)
    assert finish(game) == 0


def test_giving_up_on_the_daily_puzzle_shows_its_solution():
    solution = run("generate", "--date", "2027-03-01").out.split("\t")[-1].split()
    game = terminal("play", "--date", "2027-03-01")
    game.sendline(":give up")
    game.expect_exact(" → ".join(solution))
    assert finish(game) == 1


def test_saved_set_is_played_in_order(tmp_path):
    path = tmp_path / "set.json"
    rows = run("generate", "--number", 2, "--seed", 1).out.splitlines()
    run("generate", "--number", 2, "--seed", 1, "-o", path)
    game = terminal("play", "--set", path, NO_COLOR="1")
    for number, row in enumerate(rows, 1):
        game.expect_exact(f"Puzzle {number} of 2")
        for word in row.split("\t")[-1].split()[1:]:
            game.sendline(word)
        game.expect_exact("Solved in 5 steps: par.")
    assert finish(game) == 0


def test_end_of_input_leaves_the_game():
    game = terminal("play", "--today")
    game.expect("> ")
    game.sendeof()
    assert finish(game) == 1


@pytest.mark.parametrize("threads", [1, 2])
def test_long_work_shows_progress_and_ctrl_c_leaves_no_file(tmp_path, threads):
    graph = ["--vocabulary", "large", "--moves", "change,add,remove,anagram"]
    options = ["--threads", threads, "-o", tmp_path / "out.txt"]
    child = terminal("stats", "--histogram", *graph, *options)
    child.expect("measuring distances…")
    child.sendintr()
    finish(child)
    assert child.signalstatus == signal.SIGINT and os.listdir(tmp_path) == []


def test_slow_stats_show_the_cheap_figures_first_and_quick_ones_only_once(write):
    rng = random.Random(1)
    dna = ["".join(word) for word in itertools.product("acgt", repeat=9) if rng.random() < 0.6]
    child = terminal("stats", "-d", write("\n".join(dna)), "--threads", 1)
    child.expect(f"degree\r\n +9 +{len(dna):,} ")
    child.expect("measuring distances…")
    assert "longest" not in child.before
    child.sendintr()
    finish(child)
    assert terminal("stats", "-d", write("cat\ncot\n")).read().count("degree") == 1
