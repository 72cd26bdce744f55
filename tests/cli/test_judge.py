"""`judge`, on solutions in each language."""

import csv
import io
import json
import os
import re

import pytest
from conftest import has_tool, large, run, run_json, with_python
from solutions import MISTAKES, RIGHT, edited


# A user's own settings and version managers would slow the start of every case.
PLAIN = {"PATH": f"/usr/bin:{os.environ['PATH']}"}
TOOLS = {"py": "python", "cpp": "c++", "java": "javac", "js": "node"}


@pytest.fixture
def judge(write, tmp_path):
    """Judges a source under a file's name, in a folder of its own."""

    def judge_source(name, source, *flags, **more):
        if (tool := TOOLS.get(name.split(".")[-1])) and not has_tool(tool):
            pytest.skip(f"WINEPATH has no {tool}.exe")
        write(source, name)
        return run("judge", name, *flags, cwd=tmp_path, **{"env": PLAIN, **more})

    return judge_source


# These print in their innermost loops, have code of their own around the solution, or use modules
# that they do not import.
DEBUGGED = {
    "length.py": (
        *("near = word[:at]", "print(words); near = word[:at]"),
        *("yield near\n", "yield near\nprint(Solution().ladderLength(input(), input(), []))\n"),
    ),
    "ladders.py": (
        *("set(wordList)", "set(copy.deepcopy(deepcopy(wordList)))"),
        *("reached.append(near)", "bisect.insort(reached, near)"),
    ),
    "Ladders.java": (
        *("class Solution {", "package course;\npublic class Task {\nclass Solution {"),
        *("removeFirst();\n  }", "removeFirst();\n  }}"),
    ),
    "length.cpp": (
        *("string near = word;", 'string near = word; cout << word << endl; puts("0");'),
        *("}\n};", "}\n};\nint main() { return 1; }"),
    ),
    "Length.java": ("char[] letters", "System.out.println(dict); char[] letters"),
    "length.js": ("const near", "console.log(unseen); const near"),
}


@large
@pytest.mark.parametrize("name", RIGHT)
def test_right_solution_is_accepted_whatever_it_prints(judge, tmp_path, name):
    done = judge(name, edited(name, *DEBUGGED.get(name, ())))
    assert (done.out, done.err) == (f"accepted: {name} passes all 40 cases.\n", "")
    assert os.listdir(tmp_path) == [name]


@large
@pytest.mark.parametrize("name", MISTAKES)
def test_mistake_is_caught_shrunk_and_named(judge, tmp_path, name):
    file, edits, verdict, words, told = MISTAKES[name]
    flags = ("--time-limit", 0.5) if name == "marks nothing" else ()
    report = judge(file, edited(file, *edits), *flags, code=1).out
    assert report.startswith(f"{verdict}: {file} passes ") and told in report

    saved = re.search(r"The case is in (.*)\.\n", report)
    assert bool(saved) == (verdict == "timeout" or words > 60)
    exercise = (tmp_path / saved[1]).read_text() if saved else report
    assert len(json.loads(re.search(r"(?:wordList|dict) = (.*)", exercise)[1])) == words
    expected = json.loads(re.search(r"^expected: (.*)", report, re.MULTILINE)[1])
    solved = run_json("solve", "--problem", "-", "--all", stdin=exercise, code=0 if expected else 1)
    assert expected == solved["length" if "length" in file.lower() else "ladders"]


@large
@pytest.mark.parametrize(
    "name, source, told",
    [
        ("a.py", "def ladderLength(a, b, c):\nreturn 0", 'File "a.py", line 2'),
        ("a.py", "import nonesuch\ndef ladderLength(a, b, c): pass", "No module named 'nonesuch'"),
        ("a.js", "function ladderLength(a, b, c) {\n  return 0 0;\n}", "a.js:2"),
        ("a.js", "function ladderLength(a, b, c) {}\nnull.split()", "its input is empty"),
        ("a.cpp", "int ladderLength(string a, string b, set<string> c) {\nreturn d; }", "a.cpp:2"),
        (
            "a.java",
            "package course;\nimport java.util.List;\npublic final class Task {\n"
            "  int ladderLength(String a, String b, List<String> c) { return d; }\n}",
            "a.java:4: error: cannot find symbol",
        ),
        ("a.py", "# def ladderLength(a, b, c):\nladderLength(1, 2, 3)", "has no function"),
        ("a.py", RIGHT["length.py"] + RIGHT["ladders.py"], "Choose one with --task length or"),
        ("a.rb", "", "does not end in .py"),
        ("a.py", "#" * 2**20 + "\n", "past the limit of 1 MiB"),
    ],
    ids=lambda value: value[:24],
)
def test_solution_that_cannot_be_run_gets_its_compilers_errors(judge, name, source, told):
    done = judge(name, source, code=2)
    assert told in done.err and "wordladder-" not in done.err and done.out == ""


def test_missing_compiler_is_named(judge, tmp_path):
    source = RIGHT["length.cpp"]
    assert "needs c++, which is not" in judge("a.cpp", source, code=2, env={"PATH": "/none"}).err
    assert "needs my++, which is not" in judge("a.cpp", source, code=2, env={"CXX": "my++ -g"}).err


@large
def test_options_overrule_the_signature(judge):
    both = RIGHT["ladders.py"] + RIGHT["length.py"].replace("class Solution:\n", "\n")
    done = judge("a.py", both, "--task", "ladders", "--require-listed", "none", code=1)
    assert 'start = "bat", end = "fit", dict = ["bit"]' in done.out
    assert "the end need not be in the list" in done.out and "pass --require-listed to" in done.out


@with_python
def test_class_gets_a_table_though_some_solutions_cannot_be_run(write, tmp_path):
    # It is saved as Notepad would, with a comment in Windows-1252.
    write(b"# Zo\xeb\r\n" + RIGHT["length.py"].replace("\n", "\r\n").encode(), "=zoe.py")
    copied_from_a_page = edited("length.py", *MISTAKES["lacks z"].edits).replace("  ", "\xa0 ")
    write(copied_from_a_page.encode("utf-16"), "b.py")
    write("def ladderLength(", "c.py")
    names = ("=zoe.py", "c.py", "b.py", "d.py")
    done = run("judge", *names, "-o", "marks.csv", cwd=tmp_path, env=PLAIN, code=2)
    assert "different exercises" not in done.err
    assert "c.py has no function" in done.err and "cannot read d.py" in done.err
    assert list(csv.reader(io.StringIO((tmp_path / "marks.csv").read_text()))) == [
        ["solution", "verdict", "passed", "cases", "first_failed"],
        ["'=zoe.py", "accepted", "40", "40", ""],
        ["c.py", "crash", "0", "40", "could not be run"],
        ["b.py", "wrong", "32", "40", "alphabet"],
        ["d.py", "crash", "0", "40", "could not be run"],
    ]


@with_python
def test_class_is_told_if_its_signatures_differ(write):
    files = [write(f"def ladderLength(a, b, {w}): 1 / 0", f"{w}.py") for w in ("words", "dict")]
    assert "different exercises" in run("judge", *files, env=PLAIN, code=1).err


def test_result_never_replaces_a_solution_or_an_earlier_result(write, tmp_path):
    write(RIGHT["length.py"], "a.py")
    write("kept", "marks.csv")
    for solution in (["a.py"], ["--", "python3", "a.py"]):
        done = run("judge", "-o", "a.py", *solution, cwd=tmp_path, code=2)
        assert "would replace a.py" in done.err
    run("judge", "b.py", "-o", "marks.csv", cwd=tmp_path, code=2)
    assert (tmp_path / "marks.csv").read_text() == "kept"


@pytest.mark.parametrize(
    "line, told",
    [
        ("judge", "either the files of solutions, or -- and a command"),
        ("judge --", "either the files"),
        ("judge a.py -- cat", "either the files"),
        ("judge a.py --time-limit 0", "a number of seconds from 0.001 to 3600"),
        ("judge a.py --time-limit 2s", "a number of seconds"),
        ("judge a.py --time-limit 1.2.3", "a number of seconds"),
        ("judge a.py --time-limit 3601", "a number of seconds"),
        ("judge -- ./nonesuch", "cannot run ./nonesuch: No such file"),
    ],
)
def test_bad_call_is_refused(line, told):
    assert told in run(*line.split(), code=2).err
