"""`cases`, which writes test cases for other judges."""

import networkx
import pytest
from conftest import run


def written(folder, *flags):
    run("cases", "-o", folder, *flags)
    return {path.name: path.read_text() for path in sorted(folder.iterdir())}


def of_ending(files, ending):
    return [text for name, text in files.items() if name.endswith(ending)]


def plain_answer(case, task, rule):
    start, end, words = case.splitlines()
    words = set(words.split())
    if rule != "none" and end not in words or rule == "both" and start not in words:
        return ["0"]
    alike = {}
    for word in words | {start, end}:
        for at in range(len(word)):
            alike.setdefault(word[:at] + "_" + word[at + 1:], []).append(word)
    graph = networkx.Graph((a, b) for group in alike.values() for a in group for b in group)
    if not networkx.has_path(graph, start, end):
        return ["0"]
    if task == "length":
        return [str(networkx.shortest_path_length(graph, start, end) + 1)]
    return sorted(" ".join(ladder) for ladder in networkx.all_shortest_paths(graph, start, end))


@pytest.mark.parametrize("task, rule", [("length", "to"), ("ladders", "none"), ("ladders", "both")])
def test_answers_are_right_and_check_grades_them_all_at_once(tmp_path, write, task, rule):
    files = written(tmp_path / "new/cases", "--task", task, "--require-listed", rule)
    cases, answers = of_ending(files, ".in"), of_ending(files, ".ans")
    assert len(cases) == len(answers) == 40
    assert [answer.splitlines() for answer in answers] == [
        plain_answer(case, task, rule) for case in cases
    ]
    sizes = [len(case.split()) for case in cases]
    assert sizes == sorted(sizes) and sizes[-1] == 2 + (5000 if task == "length" else 500)

    arguments = ("--problem", write("".join(cases)), "--answer", "-", "--require-listed", rule)
    assert run("check", *arguments, stdin="".join(answers)).out.endswith("40 of 40 cases right.\n")


def test_defaults_are_as_help_shows_and_a_seed_changes_no_name(tmp_path):
    usual = written(tmp_path)
    spelt_out = "--number 40 --task length --require-listed to --seed 1".split()
    assert written(tmp_path, *spelt_out) == usual
    other = written(tmp_path, "--seed", 2)
    assert other != usual and list(other) == list(usual)


@pytest.mark.parametrize(
    "number, last", [(1, "01-unlisted-start"), (5, "05-full-size"), (100, "100-full-size")]
)
def test_any_number_of_cases_starts_plain_and_ends_large(tmp_path, number, last):
    names = list(written(tmp_path / "set.json", "--number", number, "--task", "ladders"))
    assert len(names) == 2 * number and names[-1] == f"{last}.in"


def test_two_sets_are_never_mixed_and_other_files_are_left_alone(tmp_path, write):
    write("mine", "01-mine.in")
    before = written(tmp_path, "--number", 5)
    assert "has cases of another set" in run("cases", "-o", tmp_path, "--number", 3, code=2).err
    assert before == {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert before["01-mine.in"] == "mine"


def test_folder_is_needed(write):
    assert "-o DIR" in run("cases", code=2).err
    assert "cannot make the folder" in run("cases", "-o", write("a file"), code=2).err
