"""Sets that rise, keep their puzzles apart, are scrambled or carry their words."""

import csv
import io
import itertools
import json

import networkx
import pytest
from conftest import large, passages, puzzles, run, run_json

PACK = "--number 300 --letters 3-5 --steps 3-8 --seed 1".split()


def is_step(a, b):
    return len(a) == len(b) and sum(x != y for x, y in zip(a, b)) == 1


def runs_in(made):
    threes = (tuple(p["solution"][i:i + 3]) for p in made for i in range(len(p["solution"]) - 2))
    return [min(three, three[::-1]) for three in threes]


def orders_of(solution):
    first, *middle, last = solution
    ladders = ([first, *order, last] for order in itertools.permutations(middle))
    return sum(all(map(is_step, ladder, ladder[1:])) for ladder in ladders)


def test_rising_orders_a_new_set_or_a_saved_one(write):
    options = ["--number", 20, "--letters", "3-5", "--steps", "3-6", "--seed", 1]
    plain = run_json("generate", *options)
    rising = sorted(plain["puzzles"], key=lambda each: each["score"])
    assert puzzles(*options, "--rising") == rising != plain["puzzles"]
    assert puzzles("--set", write(json.dumps(plain), "set.json"), "--rising") == rising


@large
@pytest.mark.parametrize(
    "options",
    [
        " ".join(PACK),
        "--number 200 --vocabulary children --seed 2",
        "--number 100 --unique --seed 3",
        "--number 100 --chain --seed 4",
        "--number 60 --taught digraphs --seed 5",
    ],
)
def test_no_end_or_run_of_three_repeats(options):
    made = puzzles(*options.split())
    ends, runs = [p[end] for p in made for end in ("from", "to")], runs_in(made)
    assert len(made) == int(options.split()[1])
    assert len(set(ends)) == len(ends) and len(set(runs)) == len(runs)


def test_ends_repeat_before_runs_do_and_every_puzzle_can_still_be_had(write):
    line = ["-d", write("aaaa\nbaaa\nbbaa\nbbba\nbbbb\ncbbb\nccbb\n"), "--seed", 1]
    assert len(puzzles(*line, "--steps", 3, "--number", 99)) == 4
    themed = puzzles("--theme", "animals", "--number", 60, "--seed", 1)
    assert len(set(runs_in(themed))) == len(runs_in(themed))


@large
def test_rare_size_does_not_keep_the_others_from_making_up_the_number():
    options = "--steps 3-6 --difficulty easy --number 1500 --effort 1 --seed 1"
    assert len(puzzles(*options.split())) == 1500


@large
def test_sets_of_different_sizes_open_on_different_words():
    firsts = [puzzles("--steps", steps, "--seed", 1)[0]["from"] for steps in range(3, 9)]
    assert len(set(firsts)) == len(firsts)


@large
def test_unique_calendar_keeps_its_themes_whatever_the_range():
    month = ["--date", "2027-03-01", "--days", 30]
    plain, unique = puzzles(*month), puzzles(*month, "--unique")
    assert len(unique) == 30 and all(p["theme"] and p["solutions"] == "1" for p in unique)
    assert sum(a["theme"] == b["theme"] for a, b in zip(plain, unique)) >= 20
    assert all(a == b for a, b in zip(plain, unique) if a["solutions"] == "1")
    assert puzzles("--date", "2027-03-20", "--days", 5, "--unique") == unique[19:24]


@large
def test_level_pack_has_exactly_the_words_that_its_levels_accept(write, everyday):
    pack = run_json("generate", *PACK, "--rising", "--with-words")
    accepted, hints = pack["words"]["accepted"], set(pack["words"]["hints"])
    playable = run("words", "--vocabulary", "large", "--allow-offensive").out.split()
    assert accepted == sorted(word for word in playable if 3 <= len(word) <= 5)
    assert all(word in everyday and not everyday[word]["marks"] for word in hints)
    assert all(hints >= set(level["solution"]) for level in pack["puzzles"])
    graph = networkx.Graph(
        (word, word[:i] + "?" + word[i + 1:]) for word in accepted for i in range(len(word))
    )
    for level in pack["puzzles"][::10]:
        assert networkx.shortest_path_length(graph, level["from"], level["to"]) == 2 * level["par"]
    assert run_json("generate", "--set", write(json.dumps(pack), "pack.json")) == pack


def test_words_follow_the_list_the_ends_and_the_moves(write):
    own = ["-d", write("cat\ncot\ncog\ndog\ncoat\n"), "--from", "bat", "--to", "dog"]
    stored = run_json("generate", *own, "--with-words")
    assert stored["words"]["accepted"] == ["bat", "cat", "cog", "cot", "dog"]
    longer = run_json("generate", *own, "--with-words", "--moves", "change,add,remove")
    assert "coat" in longer["words"]["accepted"]
    again = ["generate", "--set", write(json.dumps(stored), "set.json"), "--with-words"]
    assert "the word list that the set was made with" in run(*again, "--format=json", code=2).err
    assert "goes with --format json" in run("generate", "--with-words", code=2).err
    clean = run_json("generate", "--with-words", "--clean", "--seed", 1)["words"]["accepted"]
    assert "shit" not in clean and "shut" in clean


@pytest.mark.parametrize("kind", ["--steps 3-6", "--chain --steps 6 --letters 3"])
def test_scrambled_clues_are_out_of_order_and_have_one_ladder(kind):
    options = [*kind.split(), "--number", 20, "--seed", 1, "--scramble"]
    made = puzzles(*options)
    assert len(made) == 20 and all(orders_of(each["solution"]) == 1 for each in made)
    for each in made:
        assert sorted(each["scramble"]) == list(range(1, len(each["solution"]) - 1))
        assert each["scramble"] != sorted(each["scramble"])
    shown = [[p["clues"][i] for i in (0, *p["scramble"], -1)] for p in made]
    page = run("generate", *options, "--format", "html").out
    assert passages(page, "clue") == sum(shown, []) and not passages(page, "instruction")
    for each, answer in zip(made, passages(page, "answer")):
        by_letter = dict(zip("ABCDE", each["scramble"]))
        assert [by_letter[it] for it in answer.split("(")[1][:-1]] == sorted(each["scramble"])
    rows = csv.DictReader(io.StringIO(run("generate", *options, "--format", "csv").out))
    assert [row["clues"].lstrip("'") for row in rows] == [" | ".join(each) for each in shown]


def test_ladder_with_several_orders_keeps_its_clues_in_order(write):
    ladders = "cat bat hat mat man\ncat cot dot dog\ncat cot cog\n"
    done = run("generate", "--pairs", "-", "--scramble", "--format", "json", stdin=ladders)
    stored = json.loads(done.out)
    assert [each.get("scramble") for each in stored["puzzles"]] == [None, [2, 1], None]
    assert "cat to man is not scrambled: its words could make a ladder in another order" in done.err
    assert "3 to 27 steps" in run("generate", "--scramble", "--steps", 2, code=2).err
    assert run_json("generate", "--set", write(done.out, "set.json")) == stored
    for bad in ([1, 1], [1], [2, 3], ["2", 1], [-1, 1]):
        stored["puzzles"][1]["scramble"] = bad
        path = write(json.dumps(stored), "set.json")
        assert "scramble" in run("generate", "--set", path, code=2).err
