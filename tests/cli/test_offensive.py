"""Offensive words and senses appear only when they are asked for."""

import random
import re

import pytest
from conftest import details, existing, large, run, run_json


@pytest.fixture(scope="module")
def offensive():
    every = ("words", "--vocabulary", "large")
    return set(run(*every, "--allow-offensive").out.split()) - set(run(*every).out.split())


def words_in(text):
    return set(re.findall(r"\w+", text))


@pytest.mark.parametrize(
    "command",
    [
        "solve rock cook --all",
        "solve rock cook --best 50",
        "solve dock pink --trace",
        "solve dock pink --all --steps 4",
        "neighbors dock",
        "explore dock",
        "export --letters 4",
        "export --distances-to give --vocabulary large",
        "stats --letters 4 --list hubs --limit 9999",
        "words --letters 4",
        "words --letters 4 --language fr",
    ],
)
def test_nothing_shows_one_unless_it_is_allowed(command, offensive):
    rude = offensive
    if "fr" in command.split():
        rows = details("--language", "fr", "--letters", 4, "--allow-offensive")
        rude = {word for word, row in rows.items() if row["marks"] == "offensive"}
    assert not words_in(run(*command.split()).out) & rude
    assert words_in(run(*command.split(), "--allow-offensive").out) & rude


def test_no_ladder_between_everyday_words_has_one(offensive):
    words = run("words", "--letters", 5, "--vocabulary", "everyday").out.split()
    draw = random.Random(1)
    pairs = "".join(f"{draw.choice(words)} {draw.choice(words)}\n" for _ in range(300))
    batch = ("solve", "--pairs", "-", "--all")
    assert not words_in(run(*batch, stdin=pairs).out) & offensive
    assert words_in(run(*batch, "--allow-offensive", stdin=pairs).out) & offensive


def test_word_that_is_named_counts_without_a_note():
    for command, expected in [
        ("solve cock cook --require-listed both", "cock cook\n"),
        ("solve rock cook --via cock --length", "3\n"),
        ("solve rock cook --pattern cock --count", "1\n"),
        ("check rock cock cook", "valid: 2 steps, which is par: no ladder is shorter.\n"),
        ("hint rock cock cook", "cook\n"),
    ]:
        done = run(*command.split())
        assert (done.out, done.err) == (expected, ""), command
    assert "cock,cook" in run("export", "--component", "cock").out
    via = run("solve", "--pairs", "-", "--via", "cock", "--length", stdin="rock cook\n")
    assert via.out == "rock\tcook\t3\n"
    assert "Solved in 2 steps" in run("play", "rock", "cook", stdin="cock\ncook\n").out


@pytest.mark.parametrize("word", ["fairy", "tool", "tools", "pander", "backward", "snafu"])
def test_offensive_sense_is_kept_back(word):
    def marks(*options):
        return [mark for sense in run_json("define", word, *options) for mark in sense["marks"]]

    assert "offensive" not in marks() and "offensive" in marks("--allow-offensive")


def test_word_that_is_only_a_slur_is_defined_for_someone_who_asks():
    assert "offensive" in run("define", "gringo").out + run("define", "kraut").out


def test_one_ladder_of_an_own_list_avoids_a_coarse_word_on_a_tie(english):
    assert run("solve", "funk", "puck", "-d", english).out == "funk punk puck\n"
    assert run("solve", "funk", "puck", "-d", english, "--count").out == "2\n"


DISPARAGING = re.compile(
    r"(offensive|disparaging|derogatory|pejorative|obscene|contemptuous|uncomplimentary)"
    r"( and \w+)? (term|name|reference)|(now considered|regarded as|sometimes) offensive"
    r"|ethnic slur|vulgar slang|term of abuse|derogatory of"
)

# Most people think first of another sense, and that is the one that is shown first.
INNOCENT = {"colored", "cop", "mongrel", "paddy", "peewee", "runt", "shrimp", "taco", "throwaway",
            "tom"}


@large
def test_word_whose_first_sense_is_disparaging_is_marked(offensive):
    assert {"coloreds", "coloureds", "pom", "poms", "butches"} <= offensive
    rows = details("--vocabulary", "large", "--allow-offensive")
    unmarked = {word for word, row in rows.items() if not row["marks"]}
    assert not {word for word in unmarked if DISPARAGING.search(rows[word]["meaning"])}
    first_senses = set()
    for part in ("noun", "verb", "adj", "adv"):
        index = existing(f"/usr/share/wordnet/index.{part}", "install wordnet-base")
        data = index.with_stem("data").read_text("latin1")
        for word, _, senses, *rest in (line.split() for line in index.open() if line[0] != " "):
            start = int(rest[-int(senses)])
            if DISPARAGING.search(data[start:data.index("\n", start)].split('; "')[0]):
                first_senses.add(word)
    assert first_senses & unmarked == INNOCENT
