import html.parser
import json

from conftest import run, run_json


def test_generated_puzzles_check_out_at_par():
    options = ["--letters", 5, "--steps", 4, "--number", 4, "--unique", "--seed", 3]
    rows = [line.split("\t") for line in run("generate", *options).out.splitlines()]
    assert len(rows) == 4
    for start, end, steps, _, solution in rows:
        assert steps == "4"
        assert run_json("check", solution, "--vocabulary", "everyday")["shortest"]
        assert run("solve", start, end, "--all", "--vocabulary", "large").out == solution + "\n"


def test_daily_puzzle_depends_on_the_date_alone():
    first, again, other = (run("generate", "--date", f"2027-01-0{day}").out for day in (1, 1, 2))
    assert first == again != other
    assert "not a date" in run("generate", "--date", "1/2/2027", code=2).err


def test_too_few_puzzles_are_given_and_counted(founding):
    done = run("generate", "-d", founding, "--letters", 3, "--steps", 2, "--number", 99)
    assert len(done.out.splitlines()) == 4 and "only 4 such fair puzzles" in done.err
    assert "no such fair puzzle" in run("generate", "--steps", 200, code=1).err


def test_saved_set_reopens_and_warns_of_another_list(tmp_path, founding):
    path = tmp_path / "set.json"
    run("generate", "--number", 3, "--from", "cold", "--seed", 1, "-o", path)
    stored = json.loads(path.read_text())
    assert [puzzle["from"] for puzzle in stored["puzzles"]] == ["cold"] * 3
    same = run("generate", "--set", path, "--format", "json")
    assert json.loads(same.out) == stored and same.err == ""
    assert "another word list" in run("generate", "--set", path, "-d", founding).err


def test_worksheet_keeps_words_as_text(write):
    class Tags(html.parser.HTMLParser):
        seen = []

        def handle_starttag(self, tag, attributes):
            self.seen.append(tag)

    options = ["-d", write("<i>a\n<i>b\n"), "--keep-punctuation", "--steps", 1, "--format", "html"]
    Tags().feed(run("generate", *options).out)
    assert "i" not in Tags.seen and Tags.seen.count("svg") == 2


def test_check_compares_with_par_or_names_the_bad_step():
    assert "which is par" in run("check", "COLD", "->", "cord", "->", "card").out
    assert "2 over the par of 2" in run("check", "-", stdin="cold\ncord\ncore\ncare\ncard\n").out
    done = run("check", "cold, cord, xord, word", code=1)
    assert done.out == 'invalid at step 2: "xord" is not in the word list.\n'
    assert "--vocabulary standard" in run(
        "check", "cold wold word", "--vocabulary", "everyday", code=1
    ).err


def test_hint_gives_an_unused_next_word(founding):
    assert run("hint", "cold", "cord", "warm").out == "card\n"
    assert run_json("hint", "hit", "hot", "dot", "lot", "--to", "cog", "-d", founding) == {
        "word": "log",
        "steps_left": 1,
    }
    assert "step 1" in run("hint", "cold", "card", "warm", code=2).err
    assert "no ladder leads on" in run("hint", "hit", "xyz", "-d", founding, code=1).err
