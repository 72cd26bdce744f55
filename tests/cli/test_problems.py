import json
import re
import xml.etree.ElementTree as ElementTree

import pytest
from conftest import run, run_json

WORDS = '["hot","dot","dog","lot","log","cog"]'
QUOTED = WORDS[1:-1]
EXERCISE = f'beginWord = "hit", endWord = "cog", wordList = {WORDS}'
LADDERS = ["hit hot dot dog cog", "hit hot lot log cog"]
NESTED = json.dumps([ladder.split() for ladder in LADDERS])
GENES = 'startGene = "AACCGGTT", endGene = "AAACGGTA", bank = ["AACCGGTA","AACCGCTA","AAACGGTA"]'

FORMS = {
    "page": f"Example 1:\n\nInput: {EXERCISE}\nOutput: 5\n"
    'Explanation: it\'s "hit" -> "hot" -> cog".\nendWord.length == beginWord.length\n',
    "test box": f'beginWord =\n"hit"\nendWord =\n"cog"\nwordList =\n{WORDS}\n',
    "bare": f'"hit"\n"cog"\n{WORDS}\n',
    "bare, unquoted": "hit\ncog\nhot dot dog lot log cog\n",
    "bare, labelled": "Input:\nhit\ncog\nhot dot dog lot log cog\n",
    "bare, answered": f'"hit"\n"cog"\n{WORDS}\nExpected output: {NESTED}\n',
    "array": f'["hit", "cog", {WORDS}]',
    "call": f'ladderLength("hit", "cog", {WORDS})',
    "JSON": f'{{"beginWord": "hit", "endWord": "cog", "wordList": {WORDS}}}',
    "YAML": "beginWord: hit\nendWord: cog\nwordList:\n" + re.sub(r'"(...)",?', r"- \1\n", QUOTED),
    "wrapped": "beginWord: hit\nendWord: cog\nwordList: hot, dot, dog,\n lot, log, cog\nOutput: 5",
    "Markdown": f"**Input:** `{EXERCISE}`\n",
    "fenced": f"```python\nbegin_word, end_word = 'hit', 'cog'\nword_list = set({WORDS})\n```\n",
    "wide signs": "输入：" + EXERCISE.replace(", ", "，"),
    "curly quotes": re.sub(r'"(\w+)"', r"“\1”", EXERCISE),
    "Java": 'String beginWord = "hit";\nString endWord = "cog";\n'
    f"List<String> wordList = new ArrayList<>(Arrays.asList({QUOTED}));\n",
    "C++": f'string start = "hit", target = "cog";\nvector<string> wordList{{{QUOTED}}};',
    "TypeScript": f'const beginWord: string = "hit", endWord = "cog", words: string[] = {WORDS};',
    "with its solution": "def solve(beginWord: str, endWord: str, wordList: List[str]):\n"
    "    words = set(wordList)\n    start = time.time()\n\n" + EXERCISE.replace(", ", "\n"),
    "C": f'char *s = "hit", *e = "cog";\nchar *wordList[6] = {{{QUOTED}}};',
    "C#": f'var src = "hit"; var dst = "cog"; var words = new List<string>() {{{QUOTED}}};',
    "Go": f'beginWord := "hit"\nendWord := "cog"\nwordList := []string{{{QUOTED}}}',
    "unpacked": f'wordList, endWord, beginWord = {WORDS}, "cog", "hit"',
    "split": 'string beginWord("hit"), endWord("cog"); words = "hot dot dog lot log cog".split()',
    "UTF-16": EXERCISE.replace(", ", "\r\n").encode("utf-16"),
}


@pytest.mark.parametrize("form", FORMS)
def test_exercise_is_read_as_it_is_pasted(form):
    done = run("solve", "--problem", "-", "--all", stdin=FORMS[form])
    assert (done.out.splitlines(), done.err) == (LADDERS, "")


@pytest.mark.parametrize(
    "exercise, flags, length",
    [
        ('beginWord = "hit", endWord = "dot", wordList = ["hot"]', [], 0),
        ('beginWord = "hit", endWord = "dot", wordList = ["hot"]', ["--require-listed=none"], 3),
        ('startGene = "hit", endGene = "dot", bank = ["hot"]', [], 0),
        ('start = "hit", end = "dot", bank = ["hot"]', [], 0),
        ('"hit"\n"dot"\n["hot"]', [], 0),
        ('start = "hit", end = "dot", dict = ["hot"]', [], 3),
        ('start = "hit", end = "dot", dict = ["hot"]', ["--require-listed=to"], 0),
        ('beginWord = "hit", endWord = "hot", wordList = []', [], 0),
        ('start = "hit", end = "dot", dict = []', [], 0),
        ('start = "a", end = "c", dict = []', [], 2),
    ],
)
def test_each_judge_has_its_rule(exercise, flags, length):
    done = run("solve", "--problem=-", "--length", *flags, stdin=exercise, code=0 if length else 1)
    assert done.out == f"{length}\n"


@pytest.mark.parametrize(
    "text, cause",
    [
        ("", "is empty"),
        (f'beginWord = "hit", wordList = {WORDS}', "no last word"),
        (EXERCISE[:-7], "line 1: the JSON ends too soon"),
        (EXERCISE + "\n\n" + EXERCISE.replace("hit", "hat"), "line 3: a second exercise"),
        (f'"hit"\n"cog"\n{WORDS}\n"a"\n"c"\n[]', "line 4: a second exercise"),
        (EXERCISE.replace('"dog"', "..."), "where a word should be"),
        ('\nbeginWord = "", endWord = "a", wordList = ["a"]', "line 2: a word is empty"),
        ('{"beginWord": null, "endWord": "a", "wordList": ["a"]}', "no first word"),
        (EXERCISE.replace('"cog"]', "endWord]"), "where a word should be"),
        (EXERCISE.replace('"dog"', '"dog".into()'), "where a word should be"),
        (EXERCISE.replace(WORDS, "[w.strip() for w in lines]"), "where a word should be"),
        (EXERCISE.replace(WORDS, 'load("words")'), "no list"),
        (EXERCISE.replace(WORDS, 'data["words"]'), "no list"),
        (EXERCISE.replace(WORDS, '{"hot"s, "cog"s}'), "where a word should be"),
        (EXERCISE + ' + ["cot"]', "changed by code"),
        (EXERCISE + '\nwordList.remove("cog")', "line 2: the list is changed by code"),
        (EXERCISE + '\nwordList += ["cot"]', "line 2: the list is changed by code"),
        (f'b = "cog"\na = "hit"\nw = {WORDS}', "does not say which part"),
        ("hot\ndot\ndog\nlot\n", "is not an exercise"),
    ],
)
def test_what_is_no_one_exercise_is_refused(write, text, cause):
    error = run("solve", "--problem", write(text, "p.txt"), code=2).err
    assert "p.txt" in error and cause in error


def graded(write, answer, code, exercise=EXERCISE, *flags):
    arguments = ("--problem", write(exercise), "--answer", "-", *flags)
    return run("check", *arguments, stdin=answer, code=code).out


@pytest.mark.parametrize(
    "answer",
    [
        "5",
        "Output: 5\r\nExplanation: one ladder is hit -> hot",
        "Output\n5\nExpected\n5\n",
        "Length of shortest chain is: 5\n",
        NESTED,
        "Output: " + NESTED.replace('"', "'"),
        "\n".join(LADDERS).replace("dot", "d\x1b[1;36mo\x1b[0mt"),
        "\n".join(reversed(LADDERS)).upper(),
        "\n".join(f"{n}. {ladder.replace(' ', ' -> ')}" for n, ladder in enumerate(LADDERS, 1)),
        "\n\n".join(ladder.replace(" ", "\n") for ladder in LADDERS),
    ],
)
def test_right_answers_pass(write, answer):
    assert graded(write, answer, 0).startswith("right")


@pytest.mark.parametrize("mode", ["--all", "--length"])
def test_our_own_answers_pass(write, mode):
    for form in ("text", "json", "csv") if mode == "--all" else ("text", "json"):
        answer = run("solve", "--problem", "-", mode, "--format", form, stdin=EXERCISE).out
        graded(write, answer, 0)


def test_wrong_answers_are_told_why(write):
    assert "not the steps" in graded(write, "4", 1)
    answer = f"{LADDERS[0]}\n{LADDERS[0]}\nhit hot dot lot log cog\nhit hot cog\nhot dot\n"
    grade = json.loads(graded(write, answer, 1, EXERCISE, "--format", "json"))
    faults = [(fault["number"], fault["kind"]) for fault in grade["faults"]]
    assert faults == [(2, "repeated"), (3, "too long"), (4, "invalid"), (5, "invalid")]
    assert (grade["missing"], grade["missing_count"]) == ([LADDERS[1].split()], "1")
    assert f"missing: {LADDERS[1]}\n" in graded(write, answer, 1)


def test_no_ladder_is_answered_with_zero_or_an_empty_set(write):
    unlisted = EXERCISE.replace(',"cog"', "")
    for answer, code in {"0": 0, "[]": 0, "": 1, "5": 1, "-1": 1, NESTED: 1}.items():
        graded(write, answer, code, unlisted)


def test_gene_exercise_takes_its_judges_count_of_steps(write):
    assert "its answer is 2" in run("solve", "--problem", "-", "--length", stdin=GENES).err
    for answer, code in {"1": 1, "2": 0, "3": 0, "4": 1}.items():
        graded(write, answer, code, GENES)
    graded(write, "2", 0, "\n".join(re.findall(r'= ("\w+"|\[.*)', GENES)))
    graded(write, "-1", 0, GENES.replace(',"AAACGGTA"', ""))


SHORT = '["hot","dot"]'
# In each form, the first case has a ladder of 5 words and the second has none.
SEVERAL = {
    "page": FORMS["page"] + f'\nExample 2:\n\nInput: beginWord = "hit", endWord = "cog", '
    f"wordList = {SHORT}\nOutput: 0\n",
    "empty list": f'{EXERCISE}\nbeginWord = "hit", endWord = "cog", wordList = []',
    "list first": f'wordList = {WORDS}, start = "hit", end = "cog"\n'
    f'wordList = {SHORT}, start = "hit", end = "cog"',
    "test box": FORMS["bare"] + f'"hit"\n"cog"\n{SHORT}\n',
    "three lines": FORMS["bare, unquoted"] + "hit\ncog\nhot\n",
    "counted": "2\n" + FORMS["bare, unquoted"] + "\n# No ladder.\nhit\ncog\nhot dot\n",
    "arrays": f'[["hit", "cog", {WORDS}], ["hit", "cog", {SHORT}]]',
    "headed": "Case 1:\n" + FORMS["bare, unquoted"] + "Case 2:\nhit\ncog\nhot\n",
    "unquoted lists": "hit cog [hot, dot, dog, cog]\nhit cog [hot]",
    "calls": f'assert {FORMS["call"]} == {NESTED}\n'
    f'assert ladderLength("hit", "cog", {SHORT}) == 0',
    "JSON": f'[{FORMS["JSON"]}, {{"from": "hit", "to": "cog", "words": {SHORT}}}]',
    "YAML": FORMS["YAML"] + "---\nbeginWord: hit\nendWord: cog\nwordList:\n- hot\n- dot\n",
}


@pytest.mark.parametrize("form", SEVERAL)
def test_file_of_several_cases_is_graded_case_by_case(write, form):
    first, second, total = graded(write, "5\n4\n", 1, SEVERAL[form]).splitlines()
    assert first.startswith("case 1: right: the shortest ladder has 5 words")
    assert second.startswith("case 2: wrong: the answer is not 4: there is no ladder")
    assert total == "1 of 2 cases right."


@pytest.mark.parametrize(
    "answers",
    [
        "5 0",
        "[5, 0]",
        "1. 5\n2. 0 # No ladder.",
        "Case #1: 5\r\nCase #2: 0\r\n",
        f"{NESTED}\n[]",
        f"[{NESTED}, []]",
        f"Output: {json.dumps(json.loads(NESTED), indent=2)}\nOutput: []",
        "\n".join([*LADDERS, "0"]),
        "\n".join(["Case 1:", *LADDERS, "Case 2:", "[]"]),
    ],
)
def test_several_answers_are_read_as_they_were_printed(write, answers):
    grades = graded(write, answers, 0, SEVERAL["page"], "--format", "json").splitlines()
    assert [json.loads(grade)["length"] for grade in grades] == [5, 0]


def test_sets_of_ladders_end_at_a_blank_line_or_where_the_ends_change(write):
    cases = f'{EXERCISE}\nstart = "hit", end = "dot", dict = ["hot"]'
    graded(write, "\n".join([*LADDERS, "hit hot dot"]), 0, cases)
    wrong = graded(write, "\n".join([*LADDERS, "hit hot", "", "hit hot dot"]), 1, cases)
    assert "invalid: ladder 3" in wrong and "case 2: right" in wrong


def test_added_list_serves_every_case(write):
    arguments = ("--problem", write(SEVERAL["page"]), "--answer", write("4\n4", "answers"))
    run("check", *arguments, "--add", "-", stdin="cot\ncog\n")


@pytest.mark.parametrize(
    "cases, answers, cause",
    [
        (SEVERAL["page"], "5\n\n", "standard input has 1 answer for 2 cases"),
        (SEVERAL["page"], NESTED, "has 1 answer for 2 cases"),
        (SEVERAL["page"], "[5, 0, 0]", "has 3 answers for 2 cases"),
        (SEVERAL["page"], '5\n[["hit"], 7]', "line 2: "),
        (SEVERAL["empty list"] + '\nbeginWord = "a"', "5\n0", "line 3: this is not a whole"),
        (SEVERAL["test box"] + '"a"\n"c"', "5\n0", "line 7: this is not an exercise"),
        (SEVERAL["three lines"] + "a\nb c\n", "5\n0", "line 7: this case is not three lines"),
        (f'{EXERCISE}\nendWord = "a", wordList = []\nendWord = "b"\n{EXERCISE}', "", "not whole"),
        ("hot\ndot\ndog\nlot\nlog\ncog\n", "0\n0", "is not an exercise"),
    ],
    ids=lambda value: value[-20:],
)
def test_cases_and_answers_that_do_not_pair_off_are_refused(write, cases, answers, cause):
    done = run("check", "--problem", write(cases), "--answer", "-", stdin=answers, code=2)
    assert cause in done.err and done.out == ""


@pytest.mark.parametrize("form", FORMS)
def test_one_exercise_is_never_cut_in_two(write, form):
    assert graded(write, "5", 0, FORMS[form]).startswith("right")


def test_missing_ladders_are_counted_where_they_cannot_be_listed(write):
    words = json.dumps([format(n, "012b") for n in range(4096)])
    exercise = f'start = "{"0" * 12}", end = "{"1" * 12}", dict = {words}'
    grade = json.loads(graded(write, "[]", 1, exercise, "--format", "json"))
    assert (len(grade["missing"]), grade["missing_count"]) == (100, "479001600")


@pytest.mark.parametrize(
    "text, verdicts",
    [
        ("cold cord card\ncold cxrd card\n", [True, False]),
        ('[["cold","cord"],["cold","bold"]]', [True, True]),
        ("Ladder 1: cold cord\nLadder 2:\ncat\ncot\n", [True, True]),
        ("cold,cord,word,ward\ncold,cord,card,ward\ncold,wold,word,ward\n", [True, True, True]),
        ("cold cord\ncard ward warm\n", [True]),
        ("cold -> cord ->\nward -> warm\n", [False]),
        ("step,word\n1,cold\n2,cord\n", [True]),
    ],
)
def test_plain_check_takes_several_ladders_and_still_joins_a_wrapped_one(text, verdicts):
    out = run("check", "-", "--format", "json", stdin=text, code=0 if all(verdicts) else 1).out
    assert [json.loads(line)["valid"] for line in out.splitlines()] == verdicts


def test_trace_is_an_answer_with_the_search_added():
    answer = run_json("solve", "--problem", "-", "--trace", stdin=EXERCISE)
    trace = answer.pop("trace")
    assert answer == run_json("solve", "--problem", "-", stdin=EXERCISE)
    grown = [(level["side"], level["depth"], *level["words"]) for level in trace["levels"]]
    assert grown == [
        ("from", 1, "hot"),
        ("to", 1, "dog", "log"),
        ("from", 2, "dot", "lot"),
        ("from", 3, "dog", "log"),
    ]
    assert trace["met"] == ["dog", "log"]
    assert trace["kept"] == [["hot"], ["dot", "lot"], ["dog", "log"]]


def test_slide_keeps_words_as_text_and_accounts_for_every_one(write):
    words = write("\n".join("<&" + letter for letter in "abcdefghijklmnopqrstuvwxyz") + "\n<a>")
    flags = ("-d", words, "--keep-punctuation", "--read-as", "lines", "--trace", "--format", "svg")
    slide = ElementTree.fromstring(run("solve", "<&a", "<>z", *flags).out)
    assert (slide.get("width"), slide.get("height")) == ("1280", "720")
    shown = [group.get("data-word") for group in slide.iter() if group.get("data-word")]
    (left_out,) = [int(text) for text in slide.itertext() if text.startswith("+")]
    assert {"<&a", "<&z", "<>z"} <= set(shown)
    assert len(shown) + left_out == 27


def test_trace_refuses_what_the_classic_search_does_not_do():
    assert "classic search" in run("solve", "cold", "warm", "--trace", "--steps", 6, code=2).err
    assert "json" in run("solve", "cold", "warm", "--trace", "--format", "csv", code=2).err
