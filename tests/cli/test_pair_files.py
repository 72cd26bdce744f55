"""Pair files and pasted ladders, which share the word lists' decoder and rows."""

import csv
import io
import random

import pytest
from conftest import puzzles, run
from test_kinds_of_file import made_up, suggestions

ANSWERS = "cold\twarm\t5\ncat\tdog\t4\n"
SAME_PAIRS = {
    "hint": "sep=:\nfrom:to\ncold:warm\ncat:dog\n",
    "hashes": "id,from,to,note\n#1,cold,warm,a #b\n# gone, for now\nNo #2,cat,dog,\n",
    "hashes without a header": "#1,cold,warm\n#2,cat,dog\n#bat,rat\n",
    "quoted breaks": '"a\r\n\r\nb, c";from;to\r\n"x ""y""\r\nz";cold;warm\r\n;cat;dog\r\n',
    "joined files": "from,to\ncold,warm\nfrom,to\ncat,dog\n",
    "short title": "Ladder report\n\nstart\tend\ncold\twarm\ncat\tdog\n",
    "typed with capitals": "Cold warm\nCat dog\n",
    "markdown": "| From | To |\n|---|---|\n| cold | warm |\n| cat | dog |\n",
    "from pandas": ",0,1\n0,cold,warm\n1,cat,dog\n",
    "from R": '"","V1","V2"\n"1","cold","warm"\n"2","cat","dog"\n',
    "worksheet": "1. COLD to WARM\n2. CAT to DOG\n",
    "title without a gap": "Word Ladders\ncold ... warm\nTurn CAT into DOG (3 steps)\n",
    "two header rows": "Details,,Values\nfrom,to,n\ncold,warm,1\ncat,dog,2\n",
    "empty column": "from,,to\ncold,,warm\ncat,,dog\n",
    "json records": '[\n{"id": 1, "startWord": "cold", "endWord": "warm"},\n'
    '{"endWord": "dog", "startWord": "cat", "hints": ["cot"]}]',
    "json levels": '{"name": "x", "easy": [{"from": "cold", "to": "warm"}],'
    ' "hard": [{"from": "cat", "to": "dog"}]}',
    "json lines": '{"start": "cold", "end": "warm"}\n{"start": "cat", "end": "dog"}\n',
    "json rows": '[["cold", "warm"], ["cat", "dog"]]',
    "json strings": '["cold warm", "cat -> dog"]',
    "tuples": '(cold, warm),\n("cat", "dog")\n',
    "sentences": "Turn COLD into WARM.\ncat, dog.\n",
    "numbered names": "word1,word2\ncold,warm\ncat,dog\n",
    "fenced": "```\ncold warm\n'cat' 'dog'\n```\n",
}


def answers(content, *options, **more):
    return run("solve", "--length", "--pairs", "-", *options, stdin=content, **more)


@pytest.mark.parametrize("kind", SAME_PAIRS)
def test_every_kind_of_pair_file_gives_the_same_pairs(kind):
    assert answers(SAME_PAIRS[kind]).out == ANSWERS


@pytest.mark.parametrize(
    "content, options",
    [
        ("x,warm,cold\ny,dog,cat\n", "--column 3,2"),
        ("bas;haut;n\ncold;warm;x\ncat;dog;y\n", "--column bas,haut"),
        ('[{"a": "cold", "b": "warm", "c": "x"}, {"a": "cat", "b": "dog"}]', "--column a,b"),
        ("- {from: cold, to: warm}\n- from: cat\n  to: dog\n", "--read-as yaml"),
        ('<a><p from="cold" to="warm"/><p from="cat" to="dog"/></a>', "--read-as xml"),
        ("cold/warm\ncat/dog\n", "--separator /"),
        ("mine\nand yours\ncold warm\ncat dog\n", "--skip 2"),
        ("de à\ncold warm\ncat dog\n", "--for - --header"),
    ],
)
def test_pair_file_takes_options(content, options):
    assert answers(content, *options.split()).out == ANSWERS


@pytest.mark.parametrize(
    "content, code",
    [("first last\n", 0), ("Cat dogs\nfrom,to\n", 0), ("cold,warm,easy\n", 2), ("hit-cog\n", 2)],
)
def test_options_that_pair_messages_name_work(founding, content, code):
    told = answers(content, "-d", founding, code=code)
    (option,) = suggestions(told.err)
    assert told.out == "" and answers(content, "-d", founding, *option).out != ""


def test_bad_row_or_record_is_named_by_its_line():
    done = answers('[{"from": "cold", "to": "warm"},\n{"from": "hit"},\n["cat", "dog"]]', code=2)
    assert done.out == ANSWERS and "line 2: a row needs two words" in done.err
    done = answers("from,to,n\ncold,warm,1\ncat,dog,1\nTotal,,2\n", code=2)
    assert done.out == ANSWERS and 'line 4: a row needs two words, but "Total,,2" has 1' in done.err


def test_games_levels_become_puzzles(write):
    levels = '{"levels": [{"from": "cat", "to": "dog", "path": '
    levels += '["cat", "bat", "bag", "bog", "dog"]},{"from": "cold", "to": "warm", "steps": 5}]}'
    made = puzzles("--pairs", write(levels, "levels.json"))
    assert made[0]["solution"] == ["cat", "bat", "bag", "bog", "dog"]
    assert len(made[1]["solution"]) == 6


def test_pairs_above_a_fault_are_answered():
    done = answers("cold warm\ncat dog\n" + "a" * (2**20 + 1) + "\nhit cog\n", code=2)
    assert done.out == ANSWERS and "line 3: the line is past" in done.err
    done = answers('cold,warm\n"hit,cog\ncat,dog\n', code=2)
    assert done.out == ANSWERS and "line 2: a quotation mark is never closed" in done.err


@pytest.mark.parametrize("seed", range(30))
def test_what_pythons_csv_module_writes_is_read_back(seed):
    rng = random.Random(seed)
    scraps = [*",;|\t\"'#= ", "\n", "\r\n", "head tail", "é", "12"]
    rows = [
        {"from": made_up(rng, 4), "word": made_up(rng, 0), "to": made_up(rng, 4)}
        | {"notes": "x" + "".join(rng.choices(scraps, k=rng.randint(0, 6)))}
        for _ in range(rng.choice([2, 30, 300]))
    ]
    text = io.StringIO()
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    names = rng.sample(list(rows[0]), 4)
    writer = csv.DictWriter(text, names, delimiter=rng.choice(",;|"), quoting=quoting)
    writer.writeheader()
    writer.writerows(rows)
    listed = run("words", "-d", "-", stdin=text.getvalue()).out.split()
    assert set(listed) == {row["word"] for row in rows}
    ends = [line.split("\t")[:2] for line in answers(text.getvalue()).out.splitlines()]
    assert ends == [[row["from"], row["to"]] for row in rows]


@pytest.mark.parametrize(
    "content, options",
    [
        ("step,word\n1,word\n2,ward\n3,warm\n", ""),
        ("Step 1: word\nStep 2: ward\nStep 3: warm\n", ""),
        ("| Step | Word |\n|---|---|\n| 1 | word |\n| 2 | ward |\n| 3 | warm |\n", ""),
        ("1 word\n2 ward\n3 warm\n", ""),
        ('word;clue\nword;"a\nterm"\nward;to guard\nwarm;not cold\n', ""),
        ("word\nward\nwarm\n", ""),
        ("Word\n\nward\nwarm\n", ""),
        ("word,ward,warm\n", ""),
        ("My ladder\n\nstep,word\n1,word\n2,ward\n3,warm\n", ""),
        ("Ladder report\nStep;Word\n1;word\n2;ward\n3;warm\n", ""),
        ("Mine\n\nstep\tword\n1\tword\n2\tward\n3\twarm\n", ""),
        ("WORD to WARM\n1. word\n2. ward\n3. warm\n", ""),
        ("Name: Sam\nword\nward\nwarm\n", ""),
        ("Homework, week 3\n\n1. word\n2. ward\n3. warm\n", ""),
        ("My go\nword\nward\nwarm\n", "--for - --skip 1"),
        ("x,word\ny,ward\nz,warm\n", "--for - --column 2 --no-header"),
    ],
)
def test_pasted_ladder_may_be_a_table(content, options):
    assert run("check", "-", *options.split(), stdin=content).out.startswith("valid: 2 steps")


@pytest.mark.parametrize(
    "content",
    ["cold → cord → card (2 steps)", "cold\ncord (L to R)\ncard (O to A)",
     "Start: cold\ncord\nEnd: card"],
)  # fmt: skip
def test_remarks_in_a_pasted_ladder_are_no_rungs(content):
    assert run("check", "-", stdin=content).out.startswith("valid: 2 steps")
