"""Every line of a list is taken, left out by a rule, or told of."""

import itertools
import os
import random
import subprocess

import pytest
from conftest import PROGRAM, existing, large, run, run_json
from test_kinds_of_file import made_up, suggestions

MANY = ["".join(letters) for letters in itertools.product("abcdefghij", repeat=3)]
ODD = ["gray/grey", "pets: cat dog", "red, green", "<b>bold</b>", "aback*2", "cat 1 dog 2"]
ODD += ["cold means not warm"]


@pytest.mark.parametrize("line", ODD)
@pytest.mark.parametrize("options", [[], ["--letters", 3]])
def test_line_that_is_not_understood_is_a_note_up_to_a_tenth_and_then_an_error(line, options):
    def reading(odd_lines, code):
        lines = MANY[:5] + [line] * odd_lines + MANY[5:100 - odd_lines]
        return run("words", "-d", "-", *options, stdin="\n".join(lines), code=code)

    for count in (1, 10):
        done = reading(count, 0)
        assert done.out.split() == MANY[: 100 - count] and f'line 6: "{line}"' in done.err
    assert "11 of its 100 lines" in reading(11, 2).err


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_line_is_named_rightly_far_into_a_large_file(write, ending):
    lines = MANY * 80 + ["", "gray/grey"] + MANY
    for options in ([], ["--letters", 3], ["--letters", 7]):
        assert "line 80002:" in run("words", "-d", write(ending.join(lines)), *options).err


@pytest.mark.parametrize("seed", range(20))
def test_report_adds_up_to_the_lines_of_the_file(seed):
    rng = random.Random(seed)
    forms = ["{0}"] * 30 + ["{0} - {1} {1}", "{0} {1}", "# {0}", "{0}'s", "{0}-{1}", "{0}/{1}"]
    lines = [rng.choice(forms).format(made_up(rng, 0), made_up(rng, 0)) for _ in range(300)]
    (report,) = run_json("words", "--report", "-d", "-", stdin="\n".join(lines))["lists"]
    assert report["accepted"] + sum(each["count"] for each in report["skipped"]) == len(lines)
    told = [each for each in report["skipped"] if each["example"] in " ".join(report["notes"])]
    assert {each["reason"] for each in told} == {"has a space", "has punctuation"}


@pytest.mark.parametrize(
    "content, advised",
    [
        ("pets: cat dog\nfood: bun pie\n", "--column 1|--column all"),
        ("import x\nWORDS = 'cold', 'cord', 'card'\nreturn\n", "--read-as code"),
        ("<all>\n<w>cold</w>\n<w>cord</w>\n</all>\n", "--read-as xml"),
        ("it's\nhe's\n", "--keep-punctuation"),
        ("# Nothing\n# but comments\n", ""),
    ],
)
def test_error_names_just_the_options_that_mend_it(content, advised):
    options = suggestions(run("words", "-d", "-", stdin=content, code=2).err)
    assert "|".join(map(" ".join, options)) == advised
    for option in options:
        assert run("words", "-d", "-", *option, stdin=content).out


def test_note_offers_to_split_lines_only_where_no_phrase_would_be_split():
    plain = "\n".join(MANY + ["gray/grey"])
    assert suggestions(run("words", "-d", "-", stdin=plain).err) == [["--column", "all"]]
    assert "--column" not in run("words", "-d", "-", stdin=plain + "\nice cream").err
    assert "--column" not in run("words", "-d", "-", stdin=plain + "\ncold - not warm").err


@pytest.mark.parametrize("heading", ["Unit {}", "{} letters"])
def test_numbered_headings_are_left_out_with_a_note(heading):
    content = f"{heading.format(3)}\ncat\ndog\n{heading.format(4)}\ncold\n"
    done = run("words", "-d", "-", stdin=content)
    assert done.out.split() == ["cat", "dog", "cold"] and "is a heading" in done.err


@pytest.mark.parametrize("options", [[], ["--letters", 3]])
def test_line_that_is_cut_at_a_space_gets_a_note_unless_most_are(options):
    def notes(content):
        return run("words", "-d", "-", *options, stdin=content).err

    assert 'line 3: "vitamin C" was read as "vitamin"' in notes("cold\nwarm\nvitamin C\ncord\n")
    assert notes("cold 12\nwarm 3\ncord\n") == ""


def test_table_in_parts_side_by_side_is_read_whole(write):
    path = write("Word,Meaning,,Word,Meaning\ncat,a pet,,hen,a bird\ndog,a pal,,,\n", "a.csv")
    assert run("words", "-d", path).out.split() == ["cat", "dog", "hen"]
    meaning = run("define", "hen", "-d", path).out
    assert "a bird" in meaning and "a pet" not in meaning


@pytest.mark.parametrize("copies", [1, 30])
def test_list_on_one_line_is_no_header_for_having_usual_names(copies):
    listed = ["word", "name", "note"] + MANY * copies
    assert len(run("words", "-d", "-", stdin=",".join(listed)).out.split()) == len(MANY) + 3


def test_header_may_be_very_long(write):
    header = "word," + ",".join(f"c{number}" for number in range(30000))
    path = write(header + "\ncat" + ",1" * 30000 + "\ndog" * 100000, "a.csv")
    assert run("words", "-d", path).out.split() == ["cat", "dog"]


def test_sql_dump_is_refused():
    dump = "INSERT INTO words VALUES (1, 'cat');\n"
    assert "SQL dump" in run("words", "-d", "-", stdin=dump, code=2).err


def test_column_that_no_list_has_is_an_error(write):
    table, plain = write("word,n\ncold,1\n", "a.csv"), write("cord\n")
    for lists in (["--add", table], ["--exclude", table], ["-d", table, "--exclude", plain]):
        assert '"latin"' in run("words", *lists, "--column", "latin", code=2).err
    assert run("words", "-d", table, "-d", plain, "--column", "word").out == "cold\ncord\n"


def test_networkxs_copy_of_knuths_words_is_read_whole():
    copy = "/usr/share/doc/python3-networkx/examples/graph/words_dat.txt.gz"
    path = existing(copy, "install python3-networkx with its examples")
    assert len(run("words", "-d", path).out.split()) == 5757
    assert run("solve", "chaos", "order", "--length", "-d", path).out == "13\n"


@pytest.mark.parametrize("name", ["list.txt", "list.csv", "list.json"])
def test_file_that_shrinks_while_it_is_read_is_an_error(write, tmp_path, name):
    path = write("\n".join(MANY * 100), name)
    # The program opens its lists in turn, so it has the first open while it waits for the second.
    os.mkfifo(pipe := tmp_path / "pipe")
    command = [PROGRAM, "solve", "aaa", "bbb", "-d", path, "-d", pipe]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as program:
        with pipe.open("w") as second:
            os.truncate(path, 70_000)
            second.write("abc\n")
        out, err = program.communicate(timeout=60)
    assert (program.returncode, out) == (2, b"") and f"{name} was shortened".encode() in err


@large
def test_pair_file_that_shrinks_is_an_error(write):
    path = write("cold warm\n" * 3_000_000)
    command = [PROGRAM, "solve", "--length", "--pairs", path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as program:
        program.stdout.read(1)  # It now waits until its first answers have been read.
        os.truncate(path, 10)
        err = program.communicate(timeout=60)[1]
    assert program.returncode == 2 and b"was shortened" in err
