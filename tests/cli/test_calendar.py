import collections
import datetime
import statistics

import networkx
import pytest
from conftest import ROOT, large, puzzles, run

LINES = (ROOT / "data/en/calendar.txt").read_text().splitlines()
WRITTEN = [line.split() for line in LINES if line and not line.startswith("#")]
THEMED = [row for row in WRITTEN if row[0] >= "2027"]


@pytest.fixture(scope="module")
def days():
    return puzzles("--date", "2027-01-01", "--days", len(THEMED))


def test_released_days_keep_their_pairs():
    released = "sing lord,test cars,dare beat,pump says,tens luck,bogs rule,hunt tool".split(",")
    for day, pair in enumerate(released, 25):
        for options in ([], ["--letters", 4, "--steps", 5]):
            row = run("generate", "--date", f"2026-12-{day}", *options).out.split("\t")
            assert row[:3] == [*pair.split(), "5"] and len(row) == 5


@large
def test_every_par_is_true_and_fair(days, everyday):
    edges = run("export", "--letters", 4, "--vocabulary", "large").out.splitlines()[1:]
    graph = networkx.Graph(line.split(",") for line in edges)
    assert len(days) == len(THEMED) >= 3 * 365 + 1
    for puzzle, (date, start, end, par, _) in zip(days, THEMED):
        ladder = puzzle["solution"]
        assert (puzzle["date"], ladder[0], ladder[-1]) == (date, start, end) and puzzle["theme"]
        assert networkx.is_simple_path(graph, ladder)
        assert networkx.shortest_path_length(graph, start, end) == int(par) == len(ladder) - 1
        assert not any(everyday[word]["marks"] for word in ladder)
        assert (everyday[start]["base"], everyday[end]["base"]) == (start, end)


def test_ends_belong_to_one_group_of_their_theme():
    text = (ROOT / "data/en/themes.txt").read_text().replace("\n> ", "\n= ")
    groups = {}
    for section in text.split("\n= ")[1:]:
        heading, body = section.split("\n", 1)
        groups[heading.split()[0]] = [set(group.split()) for group in body.split(",")]
    for _, start, end, _, theme in THEMED:
        assert any({start, end} <= group for group in groups[theme]), (start, end)


def test_no_pair_comes_twice_and_no_end_within_sixty_days():
    assert len({frozenset(row[1:3]) for row in WRITTEN}) == len(WRITTEN)
    last_seen = {}
    for number, row in enumerate(WRITTEN):
        for end in row[1:3]:
            assert number - last_seen.get(end, -99) > 60, row
            last_seen[end] = number


@large
def test_week_grows_harder(days):
    by_weekday = collections.defaultdict(list)
    for puzzle in days:
        by_weekday[datetime.date.fromisoformat(puzzle["date"]).weekday()].append(puzzle)
    scores = [statistics.mean(p["score"] for p in by_weekday[day]) for day in range(7)]
    assert scores == sorted(scores)
    assert {p["difficulty"] for p in by_weekday[0]} == {"easy"}
    assert "easy" not in {p["difficulty"] for p in by_weekday[5] + by_weekday[6]}


@large
@pytest.mark.parametrize(
    "options",
    [[], ["--language", "es"], ["--language", "fr"], ["--language", "de"], ["--letters", 5],
     ["--vocabulary", "children"], ["--theme", "animals"]],
)  # fmt: skip
def test_any_calendar_has_no_repeats_and_survives_a_ban(options, write):
    count = 40 if "--theme" in options else 400
    year = ["--date", "2029-10-01", "--days", count, *options]
    whole = puzzles(*year)
    assert len({frozenset((p["from"], p["to"])) for p in whole}) == count
    assert puzzles("--date", whole[-3]["date"], "--days", 3, *options) == whole[-3:]
    assert puzzles("--date", whole[-1]["date"], *options)[0]["solution"] == whole[-1]["solution"]

    banned = whole[-1]["solution"][1]
    after = puzzles(*year, "--exclude", write(banned))
    assert len(after) == count
    for old, new in zip(whole, after):
        assert (old["solution"] != new["solution"]) == (banned in old["solution"])
        assert old["score"] == new["score"] or banned in old["solution"]


def test_short_list_ends_its_calendar_rather_than_repeat(founding):
    done = run("generate", "-d", founding, "--letters", 3, "--steps", 2, "--today", "--days", 9)
    assert len(done.out.splitlines()) == 4 and "ends after 4 puzzles" in done.err
