"""The setter's own material, themes, and what is fair by default."""

import collections
import json

import pytest
from conftest import details, large, passages, puzzles, run, run_json

LONG_WAY = ["cold", "bold", "bolt", "boat", "coat", "cost"]


@pytest.mark.parametrize(
    "content",
    [
        "cold warm\ncold bold bolt boat coat cost\n",
        "Ladders for Class 3\r\n\r\n1. Cold -> Warm\r\n2. Cold → bold → bolt → boat → coat → cost",
        "Word ladders\ncold warm\ncold bold bolt boat coat cost\n",
        "from,to\ncold,warm\ncold,bold,bolt,boat,coat,cost\n",
        "cold to warm # easy\ncold-bold-bolt-boat-coat-cost\n",
        "\ufeffcold;warm;;;;\n;;;;;\nCOLD;BOLD;BOLT;BOAT;COAT;COST\n",
        "from,to,solution\ncold,warm,\ncold,cost,cold bold bolt boat coat cost\n",
        "cold\twarm\ncold\tcost\t5\teasy\tcold bold bolt boat coat cost\n",
        "cold, warm\ncold, bold, bolt, boat, coat, cost.\n".encode("utf-16"),
    ],
)
def test_pairs_and_ladders_are_read_as_people_type_them(write, content):
    pair, ladder = puzzles("--pairs", write(content))
    assert pair["solution"] == ["cold", "cord", "card", "ward", "warm"]
    assert (ladder["solution"], ladder["par"], ladder["kept"]) == (LONG_WAY, 2, True)


def test_first_line_that_is_a_ladder_is_no_title(write):
    for line in ("Cold cord card ward warm", "start stare share shard", "word cord card"):
        assert puzzles("--pairs", write(line))[0]["solution"] == line.lower().split()


@pytest.mark.parametrize(
    "content",
    [
        "Start,End,Steps\ncat,dog,5\ncold,warm,\n",
        "Turn CAT into DOG in 5 steps\nChange COLD to WARM\n",
        "cat to dog (5 steps)\ncold warm 5\n",
    ],
)
def test_row_may_say_its_steps(write, content):
    lines = run("generate", "--pairs", write(content)).out.splitlines()
    rows = [line.split("\t")[:3] for line in lines]
    assert rows == [["cat", "dog", "5"], ["cold", "warm", "4"]]


def test_numbered_pair_in_capitals_is_no_title(write):
    assert run("solve", "--pairs", write("1. Cold -> Warm\n"), "--length").out == "cold\twarm\t5\n"


def test_given_ladder_is_kept_through_saving_and_opening(write, tmp_path):
    path = tmp_path / "set.json"
    run("generate", "--pairs", write(" ".join(LONG_WAY)), "--title", "Class 3", "-o", path)
    for options in ([], ["--vocabulary", "children"], ["-d", write("cold\ncolt\n", "other.txt")]):
        opened = run_json("generate", "--set", path, *options)
        assert (opened["title"], opened["puzzles"][0]["solution"]) == ("Class 3", LONG_WAY)
    played = run("play", "--set", path, stdin="\n".join(LONG_WAY[1:])).out
    assert "Par is 5 steps" in played and played.endswith("Solved in 5 steps: par.\n")


def test_every_bad_ladder_is_named_by_its_line(write):
    path = write("cold warm\ncold cxld cxlt\ncat cart card\ncat cat\n")
    done = run("generate", "--pairs", path, code=2)
    assert done.out == ""
    for fault in ('line 2: step 1 is bad: "cxld" is not', "line 3: step 1", "--moves", "line 4"):
        assert fault in done.err


def test_pair_without_a_ladder_is_left_out_and_named(write):
    done = run("generate", "--pairs", write("cat horse\ncat dog\n"), code=1)
    assert done.out.startswith("cat\tdog\t3") and "line 1: no puzzle from cat to horse" in done.err


def test_pair_keeps_to_familiar_words_and_says_what_that_costs():
    done = run("generate", "--from", "love", "--to", "hate")
    assert done.out.split("\t")[2] == "4" and "others can do it in 3" in done.err


def test_steps_with_a_pair_give_that_length_in_the_chosen_vocabulary(everyday):
    pair = ["--from", "cold", "--to", "warm", "--vocabulary", "children"]
    (puzzle,) = puzzles(*pair, "--steps", 11)
    assert run_json("check", *puzzle["solution"])["steps"] == 11
    assert {everyday[word]["vocabulary"] for word in puzzle["solution"]} == {"children"}
    assert "The shortest has 6" in run("generate", *pair, "--steps", 3, code=1).err


def test_spelling_words_are_worked_in_or_named(write, everyday):
    week = write("Week 3 spellings\n\ncake\nlake\nmake\nsame\nbike\nhake\nbecause\ncaik\ndon't\n")
    options = ["--practice", week, "--vocabulary", "children", "--seed", 1]
    done = run("generate", *options, "--format", "json")
    used = {word for puzzle in json.loads(done.out)["puzzles"] for word in puzzle["solution"]}
    chosen = {"cake", "lake", "make", "same", "bike", "hake"}
    assert chosen <= used and len(used) < 18
    assert all(everyday[word]["vocabulary"] == "children" for word in used - chosen)
    for told in ("caik: not in the word list", "because: on no ladder", "don't"):
        assert told in done.err
    assert "no room in 1 puzzle" in run("generate", *options, "--steps", 2, "--number", 1).err
    assert len(puzzles(*options, "--number", 4)) == 4


def test_unknown_theme_lists_them():
    listing = run("generate", "--theme", "zzz", code=2).err.splitlines()[-1]
    names = listing.rstrip(".").split(", ")
    assert {"opposites", "animals", "food", "weather", "body"} < set(names) and len(names) > 60
    assert "animales" in run("generate", "--theme", "zzz", "--language", "es", code=2).err


def test_theme_keeps_its_pairs_apart_and_in_order():
    ends = {(p["from"], p["to"]) for p in puzzles("--theme", "opposites", "--from", "warm")}
    assert ends <= {("warm", "cold"), ("warm", "cool")} and ends
    compounds = puzzles("--theme", "compounds", "--letters", 4, "--number", 999)
    ends = {(p["from"], p["to"]) for p in compounds}
    assert ("camp", "fire") in ends and not {("fire", "camp"), ("camp", "mill")} & ends


def test_own_theme_may_have_rare_or_inflected_words(write):
    theme = write("cats\nhake\nqqqq\n")
    done = run("generate", "--theme", theme, "--number", 5)
    assert sorted(done.out.split("\t")[:2]) == ["cats", "hake"] and "qqqq" in done.err


@pytest.mark.parametrize(
    "options",
    ["--pairs x --letters 4", "--from cat --to dog --unique", "--days 3", "--word-bank",
     "--today --days 2 --number 2", "--practice x --theme food", "--to cat --letters 4"],
)  # fmt: skip
def test_options_that_do_not_go_together_are_refused(options, write):
    words = [write("cold warm") if word == "x" else word for word in options.split()]
    assert run("generate", *words, code=2).out == ""


@large
@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_no_end_is_inflected_and_no_word_is_marked(language):
    known = details("--language", language, "--letters", 4)
    for puzzle in puzzles("--language", language, "--number", 150, "--steps", 4, "--seed", 1):
        assert all(known[end]["base"] == end for end in (puzzle["from"], puzzle["to"]))
        assert not any(known[word]["marks"] for word in puzzle["solution"])


def test_own_list_of_a_known_language_has_no_inflected_end(write):
    known = details("--letters", 4)
    own = ["-d", write(run("words", "--letters", 4).out), "--language", "en"]
    for puzzle in puzzles(*own, "--number", 200, "--seed", 1):
        assert all(known[end]["base"] == end for end in (puzzle["from"], puzzle["to"]))


@pytest.mark.parametrize("letters, vocabulary", [(4, "large"), (3, "large"), (3, "children")])
def test_no_word_comes_twice_on_a_sheet(letters, vocabulary):
    for seed in range(3):
        words = ["--letters", letters, "--vocabulary", vocabulary]
        sheet = puzzles(*words, "--number", 12, "--seed", seed)
        uses = collections.Counter(word for puzzle in sheet for word in puzzle["solution"])
        assert len(sheet) == 12 and max(uses.values()) == 1


def test_one_scale_rates_every_size(write):
    given = puzzles("--pairs", write("lad lid lie lye aye axe\nfry fly sly sky\ncat cot cog dog\n"))
    assert [puzzle["difficulty"] for puzzle in given] == ["hard", "easy", "easy"]
    assert given[0]["score"] > given[1]["score"] > given[2]["score"]
    refused = run("generate", "--steps", 9, "--difficulty", "easy", code=1)
    assert "Longer ladders are harder" in refused.err


def test_pair_is_one_puzzle_however_it_is_given():
    plain = run("play", "poor", "rich", stdin=":give up\n", code=1)
    named = run("play", "--from", "poor", "--to", "rich", stdin=":give up\n", code=1)
    assert plain.out == named.out and "Par is 8 steps" in plain.out and "done in 5" in plain.out


def test_puzzle_that_was_stored_as_unsolvable_is_called_so(write):
    stored = run_json("generate", "--pairs", write("cold warm\ncat dog\n"))
    stored["puzzles"][0].update(par=0, difficulty="unsolvable", solutions="0", solution=[])
    options = ["--set", write(json.dumps(stored), "set.json")]
    assert "puzzle 1 (cold to warm) was saved without a solution" in run("generate", *options).err
    assert run("generate", *options).out.splitlines()[0] == "cold\twarm\t\tunsolvable\t"
    assert puzzles(*options)[0]["difficulty"] == "unsolvable"
    assert passages(run("generate", *options, "--format", "html").out, "given") == ["cat", "dog"]


def test_play_states_only_a_par_that_it_will_show(write):
    around = write("shit\nslit\nslip\nship\n")
    shown = run("play", "skit", "shim", "-d", around, stdin=":give up\n", code=1).out
    assert "Par is 4 steps" in shown and "skit → slit → slip → ship → shim" in shown
    refused = run("play", "skit", "shim", "-d", write("shit\n"), stdin=":give up\n", code=1)
    assert refused.out == "" and "every ladder has a marked word" in refused.err
