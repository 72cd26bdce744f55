"""A spelling list or a theme is whatever words someone typed."""

import re

import pytest
from conftest import puzzles, run

TYPED = {
    "ai: rain, pain, main\nay: day, play, say": "rain pain main day play say",
    "1. rain\t3. day\n2. pain\t4. play": "rain pain day play",
    "hop - hopping\nrun - running": "hop hopping run running",
    "cake, lake, make\nbike, like, hike\nrain, train, brain": "cake lake make bike like hike "
    "rain train brain",
    "1. rain 2. pain 3. main": "rain pain main",
    "rain, pain and main.": "rain pain main",
    "their/there\nword\nwork": "their there word work",
    "Long a - rain, pain\nLong e - seed, feed": "rain pain seed feed",
    "a) rain b) pain (n.) c) main": "rain pain main",
    "word ward\ncold": "word ward cold",
    "the and was\nthe, and, was": "the and was",
    "Cake, lake\n\nmake": "cake lake make",
    "Cake\nlake\n\nMake\nbike": "cake lake make bike",
    "Week 3 spellings\n\n• rain\n☐ pain\n- main\n12": "rain pain main",
    "Week 5 Spelling Words\nrain\npain": "rain pain",
    "Monday Tuesday\nMay": "monday tuesday may",
    "Long a words:\nrain train\nWeek 3: night boat": "rain train night boat",
    "ai: rain snail  ay: day, stay": "rain snail day stay",
    "ai: rain snail\nanimals: cat dog hen": "rain snail cat dog hen",
    "hop - hopping, run - running\nbig: bigger": "hop hopping run running big bigger",
    "rain;pain;main\nday;;say": "rain pain main day say",
    "1)rain 2)pain (3) main 4.day": "rain pain main day",
    "cold - not warm\ncord (thin rope)\ncard\tstiff paper\nward,to guard": "cold cord card ward",
    "Word,Meaning\ncold,chilly\ncord,rope": "cold cord",
}


@pytest.mark.parametrize("text", TYPED)
@pytest.mark.parametrize("name", ["week.txt", "week.csv"])
def test_every_typed_word_counts(write, text, name):
    # No word has nine letters, so the notes on those that could not be used name them all.
    done = run("generate", "--practice", write(text, name), "--letters", 9, code=1)
    named = ", ".join(re.findall(r"could not use (.*?):", done.err)).split(", ")
    assert sorted(named) == sorted(TYPED[text].split())


def test_items_of_markdown_are_typed_words_too(write):
    theme = write("# Pets\n\nSome prose.\n\n- small: cat, rat\n", "pets.md")
    (puzzle,) = puzzles("--theme", theme, "--steps", 1)
    assert {puzzle["from"], puzzle["to"]} == {"cat", "rat"}


@pytest.mark.parametrize("line", ["cord - a {}", "cord: a {}", "cord (a {})", "2. cord\ta {}"])
def test_phrase_after_a_word_is_its_clue(write, line):
    (puzzle,) = puzzles("--practice", write("cold\n" + line.format("piece of string")), "--clues")
    assert puzzle["clues"][puzzle["solution"].index("cord")] == "A piece of string"


def test_words_that_may_have_been_a_list_are_not_taken_for_a_clue_in_silence(write):
    done = run("generate", "--practice", write("cat\npets: horse dog\n"))
    assert 'line 2: "horse dog" was taken for the clue to "pets"' in done.err


def test_word_that_may_have_had_a_clue_is_not_taken_for_a_label_in_silence(write):
    done = run("generate", "--practice", write("cold: not hot"), "--seed", 1)
    assert '"cold" was taken for a label' in done.err
