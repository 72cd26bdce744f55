"""Each option works or is refused, and help tells the truth about it."""

import datetime
import re
import subprocess
from pathlib import Path

import pytest
from conftest import PROGRAM, large, posix, puzzles, run, run_json

COMMANDS = "solve words define neighbors explore stats export generate check hint play".split()
JUDGING = ["judge", "cases"]  # Their own tests cover their defaults.
NO_LIMIT = ("all", "any")
FILES = {
    "pairs": "cold warm\ncat dog\n",
    "list": "cold\ncord\ncard\nward\nwarm\n",
    "table": "x,cold\ny,cord\nz,card\n",
    "banned": "cold\n",
    "exercise": 'beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","cog"]',
    "answer": "5\n",
}


@pytest.fixture
def ask(tmp_path):
    """Runs a command line in a folder that holds `FILES`."""
    for name, content in FILES.items():
        (tmp_path / name).write_text(content)
    return lambda line, **more: run(*line.split(), cwd=tmp_path, **more)


def help_entries(command):
    """Returns what the help says of each option, by the option's name."""
    entries = re.split(r"^  (?:-\w, )?--", run(command, "--help").out, flags=re.MULTILINE)[1:]
    return {entry.split()[0]: " ".join(entry.split()) for entry in entries}


def shown_values(command):
    """Returns the defaults that are one word, and so are values and not descriptions."""
    entries = help_entries(command).items()
    found = {name: re.search(r"\(default: (\S+)\)", entry) for name, entry in entries}
    return {name: shown[1] for name, shown in found.items() if shown and shown[1] not in NO_LIMIT}


@pytest.mark.parametrize(
    "line, message",
    [
        ("generate --from cold --to warm --number 3", "a given pair and --number do not go"),
        ("generate --from cold --to warm --date 2027-01-01", "a given pair and --date do not go"),
        ("play cold warm --number 3", "a given pair and --number do not go"),
        ("play cold warm --today", "--today and a given pair do not go"),
        ("play cold warm --from cat", "--from is given twice"),
        ("play --puzzle 2", "--puzzle goes with --set"),
        ("play --pairs pairs --puzzle 3", "the set has 2 puzzles"),
        ("play -d -", "play reads moves from standard input"),
        ("generate --pairs pairs --today", "--today and --pairs do not go"),
        ("generate --pairs pairs --date today", "--pairs and --date do not go"),
        ("generate --today --date 2027-01-01", "--today and --date do not go"),
        ("generate --title Monday", "--title goes with --format pdf"),
        ("generate --word-bank -o set.json", "--word-bank goes with --format pdf"),
        ("generate --practice list --practice banned", "--practice is given twice"),
        ("generate --skip-bad-lines", "--skip-bad-lines goes with --pairs"),
        ("generate --theme animals --column 2", "--column describes a file"),
        ("generate --theme animals --for animals --header", '"animals" is not a file'),
        ("generate --pairs pairs --column 2", "needs two columns"),
        ("generate --practice list --ranked", "--ranked goes with --dict or --add"),
        ("generate --practice list --keep-punctuation", "--keep-punctuation goes with --dict"),
        ("solve cold warm --count --format svg", "--count and --format svg do not go"),
        ("solve cold warm --count -o picture.svg", "--count and --format svg do not go"),
        ("solve cold warm --length --format dot", "--length and --format dot do not go"),
        ("solve cold warm --all --limit 2 --format svg", "--limit and --format svg do not go"),
        ("solve cold warm --random 2 --format dot", "--random and --format dot do not go"),
        ("solve cold warm --trace --format csv", "--trace goes with --format text"),
        ("solve cold warm --seed 1", "--seed goes with --random"),
        ("solve cold warm --column 2", "--column goes with --dict"),
        ("solve cold warm --encoding nonesuch", "--encoding goes with --dict"),
        ("solve cold warm --keep-case", "--keep-case goes with --dict"),
        ("solve cold warm --no-names", "--no-names goes with --dict"),
        ("solve cold warm --keep-letters ñ", "--keep-letters goes with --ignore-accents"),
        ("solve cold warm -d list --keep-case --turkish-case", "do not go together"),
        ("solve cold warm --exclude banned --frequency 2", "--frequency goes with --dict"),
        ("solve cold warm -d list --header --for list", "must come before the file's options"),
        ("solve cold warm -d list --for list --header --no-header", "do not go together"),
        ("solve --pairs pairs -d list --for pairs --ranked", "--ranked goes with --dict"),
        ("solve --problem exercise --column 2", "--column goes with --dict"),
        ("solve --problem exercise --add list --for exercise --skip 1", "--skip goes with --dict"),
        ("check --problem - --answer -", "only once"),
        ("check --problem exercise --answer answer --each", "do not go together"),
        ("check cold cord --encoding utf-8", "--encoding goes with --dict"),
        ("explore cold --radius 1", "--radius goes with --format svg"),
        ("stats --limit 3", "--limit goes with --list"),
        ("export --format json", "--format json goes with --distances-to"),
        ("export --distances-to warm -o graph.dot", "--distances-to goes with --format csv"),
        ("words --report --letters 4", "do not go together"),
    ],
)
def test_option_that_would_be_ignored_is_refused(ask, tmp_path, line, message):
    done = ask(line, code=2)
    assert message in done.err and done.out == ""
    assert {path.name for path in tmp_path.iterdir()} == set(FILES)


@pytest.mark.parametrize(
    "line, note",
    [
        ("define abaft --vocabulary everyday", '"abaft" is not'),
        ("define cold --exclude banned", '"cold" is not'),
        ("hint cold warm -d list --easiest", "--easiest does nothing"),
        ("solve cold warm -d list --easiest", "--easiest does nothing"),
        ("solve --pairs pairs -d list --cost rarity", "every word costs 1"),
        ("words -d list --vocabulary everyday", "--vocabulary does nothing"),
    ],
)
def test_option_that_cannot_change_the_result_gets_a_note(ask, line, note):
    done = ask(line)
    assert note in done.err and done.out != ""


def test_file_options_reach_the_only_file(ask):
    assert ask("check - --column 2 --no-header", stdin=FILES["table"]).out.startswith("valid: 2")
    assert "cord" in ask("generate --practice table --column 2 --no-header").out
    assert ask("solve --pairs - --column 3,2 -d list --length", stdin="x,warm,cold\n").out == (
        "cold\twarm\t5\n"
    )


def test_number_takes_the_first_of_the_pairs(ask):
    assert ask("generate --pairs pairs --number 1").out.startswith("cold\twarm\t")
    assert len(ask("generate --pairs pairs --number 1").out.splitlines()) == 1


def test_today_is_the_local_date():
    before = datetime.date.today()
    days = [puzzles(*words, "--days", 1)[0]["date"] for words in (["--today"], ["--date=today"])]
    assert set(days) <= {str(before), str(datetime.date.today())}


@posix
def test_title_is_text_whatever_bytes_were_typed():
    assert run_json("generate", "--title", "a\udcffb")["title"] == "a\\xffb"


def test_two_words_after_play_are_from_and_to():
    given, named = (
        run("play", *ends, stdin=":give up\n", code=1)
        for ends in (["poor", "rich"], ["--from", "poor", "--to", "rich"])
    )
    assert (given.out, given.err) == (named.out, named.err)
    assert "Par is 8 steps. It can be done in 5, perhaps with rare words." in given.out
    assert "rarer" not in run("play", "cold", "warm", code=1).out


@pytest.mark.parametrize("span", ["3-5", "3..5", "3–5"])
def test_letters_and_steps_take_a_range(span):
    assert {len(p["from"]) for p in puzzles("--letters", span, "--number", 3)} == {3, 4, 5}
    assert {p["par"] for p in puzzles("--steps", span, "--number", 3)} == {3, 4, 5}


def test_steps_may_follow_from_the_letters():
    assert puzzles("--letters", 3, "--steps", "auto")[0]["par"] == 4


def test_difficulty_takes_several():
    chosen = puzzles("--difficulty", "easy,hard", "--number", 4, "--seed", 1)
    assert sorted(p["difficulty"] for p in chosen) == ["easy", "easy", "hard", "hard"]


@pytest.mark.parametrize(
    "line, message",
    [
        ("generate --steps 6-4", "smaller number first"),
        ("generate --steps 4-", "or a range such as 4-6"),
        ("generate --letters 0-3", "from 1 to 255"),
        ("generate --letters auto", "whole number"),
        ("solve cold warm --steps auto", "whole number"),
        ("words --letters 3-5", "whole number"),
        ("generate --difficulty easy,evil", 'cannot be "evil". Choose from easy, medium, hard'),
    ],
)
def test_bad_range_or_choice_is_named(line, message):
    error = run(*line.split(), code=2).err
    assert message in error and error.endswith(f"See `wordladder {line.split()[0]} --help`.\n")


# Each line's result depends on the option, as the other value shows.
DEFAULTS = [
    ("solve cold warm", "format", "json"),
    ("solve form from", "moves", "swap"),
    ("solve xold warm", "require-listed", "both"),
    ("solve cold warm --steps 14 --count", "effort", "1"),
    ("words -d list", "format", "json"),
    ("define cold", "format", "json"),
    ("neighbors cold", "format", "json"),
    ("neighbors cold", "moves", "add"),
    ("explore cold -d list", "format", "json"),
    ("explore cold -d list", "moves", "swap"),
    ("explore cold -d list --format dot", "radius", "1"),
    ("stats -d list", "format", "json"),
    ("stats -d list", "moves", "swap"),
    ("export -d list", "format", "dot"),
    ("export -d list", "moves", "swap"),
    ("check cold cord", "format", "json"),
    ("check cold cord", "moves", "swap"),
    ("check xold cold", "require-listed", "both"),
    ("hint cold warm", "format", "json"),
    ("hint cold warm", "level", "1"),
    ("hint form from", "moves", "swap"),
    ("generate --seed 1", "format", "json"),
    ("generate --seed 1 --format pdf", "paper", "letter"),
    *(
        (f"{command} --seed 1", option, other)
        for command in ("generate", "play")
        for option, other in [("number", 2), ("letters", 3), ("steps", 4), ("moves", "change,swap")]
    ),
    ("play --pairs pairs", "puzzle", "2"),
]


@large
@pytest.mark.parametrize("line, option, other", DEFAULTS)
def test_default_that_help_shows_is_what_happens(tmp_path, ask, line, option, other):
    def result(*more):
        words = [PROGRAM, *line.split(), *map(str, more)]
        return subprocess.run(words, cwd=tmp_path, input=b"", capture_output=True).stdout

    shown = shown_values(line.split()[0])[option]
    assert result() == result(f"--{option}", shown) != result(f"--{option}", other)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_default_that_is_a_value_is_tested(command):
    tested = {option for line, option, _ in DEFAULTS if line.split()[0] == command}
    # One row of the table gives every command its effort, and `solve` tests that row.
    assert set(shown_values(command)) - {"effort"} == tested - {"effort"}


def test_help_fits_a_terminal_and_comes_before_any_check():
    for command in COMMANDS + JUDGING:
        assert max(map(len, run(command, "--help").out.splitlines())) <= 80
    assert run("solve", "--all", "--count", "--help").out == run("help", "solve").out


@posix
@pytest.mark.parametrize("name", ["wordladder.1", "wordladder.bash", "_wordladder"])
def test_manual_page_and_completions_have_every_option(name):
    text = (Path(PROGRAM).parent / "cli" / name).read_text().replace("\\-", "-")
    offered = {option for command in COMMANDS + JUDGING for option in help_entries(command)}
    assert offered <= set(re.findall(r"--([a-z-]+)", text))
