"""Every file ends in the right words, perhaps with a note, or in an error whose option works."""

import json
import random
import re
import shlex

import pytest
from conftest import ROOT, run

WORDS = ["card", "cold", "cord", "ward"]
FIXTURES = ROOT / "tests/fixtures/lists"
CASES = json.loads((FIXTURES / "cases.json").read_text())
VALUE = r"""(?:'[^']*'|"[^"]*"|[^\s,]*[^\s,.](?:,\d)?)"""
VALUED = "column|read-as|separator|skip|encoding"
OPTION = rf"--(?:(?:no-)?header|keep-punctuation|ranked|(?:{VALUED}) {VALUE})"


def suggestions(message):
    return [shlex.split(found) for found in re.findall(rf"(?:--for {VALUE} )?{OPTION}", message)]


def settled(*command, asks=None, **more):
    """Runs a command. If it `asks`, it must first fail with a message that names that option."""
    option = shlex.split(asks or "")
    if asks:
        assert option in suggestions(run(*command, code=2, **more).err)
    return run(*command, *option, **more)


@pytest.mark.parametrize("case", CASES, ids=[" ".join(case["run"]) for case in CASES])
def test_sample_file_is_read_rightly(case):
    done = settled(*case["run"], asks=case.get("asks"), cwd=FIXTURES)
    assert sorted(done.out.splitlines()) == sorted(case["output"])


PROGRAMS = {
    "comments": "// ['not', 'this']\n/* nor\n ['that'] */\nexport const words = [\n"
    "  'cold', // it's \"chilly\"\n  /* 'gone', */ \"cord\",\n  `card`,\n  'w\\u0061rd',\n];\n",
    "set": "'use strict';\nmodule.exports = new Set(['cold', 'cord', 'card', 'ward']);\n",
    "typed set": "import x from './x';\nexport const W: ReadonlySet<string> = new Set<string>([\n"
    "'cold', 'cord', 'card', 'ward']);\n",
    "frozen": "export default Object.freeze(['cold', 'cord', 'card', 'ward'] as const);\n",
    "as const": "export const w = ['cold', 'cord', 'card', 'ward'] as const;\n"
    "export type Word = (typeof w)[number];\ntype Pair = { from: string, to: string };\n",
    "next line": "const words =\n  ['cold', 'cord', 'card', 'ward']\n",
    "code around": "const quote = /['\"]/g, half = n / 2, empty = [];\n"
    "function pick(list) { if (!list[0]) { throw new Error('none'); } return list[half]; }\n"
    "const words = ['cold', 'cord', 'card', 'ward'];\nconst sizes = [4, 5];\n"
    "const vowels = ['a', 'e'];\nconst [first, second] = words;\n"
    "module.exports = { words, pick };\n",
    "settings beside": "const config = { tries: 6, language: 'en' };\n"
    "const words = ['cold', 'cord', 'card', 'ward'];\nconsole.log(['loaded', 'now']);\n",
    "spread": "const words = [...more, 'cold', 'cord', pick('x'), 'card', LAST, 'ward'];\n",
    "bare keys": "export default { cold: 1, 'cord': 2, \"card\": 3, ward: 4, ...others, }\n",
    "meanings": "const d = {\n cold: 'not warm',\n cord: 'rope',\n card: 'slip',\n ward: 'x',\n}\n",
    "records": "const d = [{word: 'cold', n: 1}, {word: 'cord', n: 2},\n"
    "{n: 3, word: 'card'}, {word: 'ward', n: N},];\n",
    "wrapped": "export default { name: 'mine', words: ['cold', 'cord', 'card', 'ward'] };\n",
    "by length": "const byLength = { 4: ['cold', 'cord'], 5: [], 3: ['card', 'ward'] };\n",
    "template": "const words = `\ncold\ncord\ncard\nward\n`.trim().split('\\n');\n",
    "docstring": '#!/usr/bin/env python\n"""Words = ["not", "these"].\n\nIt\'s a list.\n"""\n'
    'import random\n\n__all__ = ["WORDS"]\nWORDS: list[str] = [\n    "cold",  # "x"\n    u"cord",\n'
    "    'card',\n    r'ward',\n]\n\n\ndef pick(n):\n    half = (n // 2)\n"
    '    if n in ("one", "two"):\n        print(f"{n}")\n    return [w for w in WORDS if w[0]]\n',
    "added to": "W = ['cold', 'cord']\nW += ['card', 'ward']\n",
    "tuple": "WORDS = ('cold', 'cord', 'card', 'ward')\n",
    "bare tuple": "WORDS = 'cold', 'cord', 'card', 'ward',\n",
    "unpacked ends": "start, end = 'hit', 'cog'\nWORDS = ['cold', 'cord', 'card', 'ward']\n",
    "python set": "WORDS = frozenset({'cold', 'cord', 'card', 'ward'})\n",
    "python pairs": "COUNTS = [('cold', 4), ('cord', 3), ('card', 2), ('ward', 1)]\n",
    "python dict": "WORDS = {'cold': True, 'cord': None, 'card': True, 'ward': False}\n",
    "split": 'WORDS = "cold cord card ward".split()\n',
    "split block": 'WORDS = set("""\ncold cord\ncard ward\n""".split())\n',
    "class": "class Game:\n    def __init__(self):\n"
    "        self.words = ['cold', 'cord', 'card', 'ward']\n",
    "java": 'class W { static final String[] WORDS = {"cold", "cord", "card", "ward"}; }\n',
    "judged exercise": 'Input: beginWord = "hit", endWord = "cog", wordList = ["cold","cord",'
    '"card","ward"]\nOutput: [["hit","hot"],["hit","hut"]]\nExplanation: It\'s "hit" -> "hot".\n',
    "exercise in lines": 'Input:\nbeginWord = "hit",\nendWord = "cog",\n'
    'wordList = ["cold","cord","card","ward"]\n\nOutput: 5\n',
    "exercise with colons": 'start: "hit"\nend: "cog"\ndict: ["cold", "cord", "card", "ward"]\n',
    "exercise from a page": "start\u00a0= “hit”\nend = “cog”\n"
    "dict =\u00a0[“cold”,\u00a0“cord”, “card”, “ward”]\n",
    "unquoted exercise": "start = hit\nend = cog\ndict = [cold, cord, card, ward]\n",
    "braced exercise": "Dictionary = {COLD, CORD, CARD, WARD}\n",
    "list first": "Input: Dictionary = {COLD, CORD, CARD, WARD}, start = TOON, target = PLEA\n"
    "Output: 7\n",
    "unquoted and judged": "Input: beginWord = hit, wordList = [cold,cord,card,ward]\nOutput: 5\n",
    "pushed": "const w = ['cold'];\nw.push('cord', 'card');\nw.push(last);\nw.push('ward');\n"
    "log.push('done');\n",
    "extended": "W = ['cold', 'cord']\nW.append('card')\nW.extend(['ward'])\n",
    "filled": "W = []\nW.extend(['cold', 'cord'])\nN = [1]\nW.extend(['card', 'ward'])\n",
    "filled at once": "const w = [];\nw.push('cold', 'cord', 'card', 'ward');\n",
    "split later": 'TITLE = "my game"\nRAW = """cold cord\ncard ward"""\nWORDS = RAW.split()\n',
    "joined strings": "WORDS = ('cold cord '\n  'card ward').split()\n",
    "added strings": "const words = ('cold cord ' +\n  'card ward').split(' ');\n",
    "constructed": "var words = new Array('cold', 'cord', 'card', 'ward');\n",
    "java list": 'List<String> w = Arrays.asList("cold", "cord", "card", "ward");\n',
    "c": '#include <stdio.h>\nconst char *words[MAX] = {"cold", "cord", "card", "ward", NULL};\n'
    'int main(void) { FILE *f = fopen("out", "w"); return 0; }\n',
    "c++": 'std::vector<std::string> words{"cold", "cord",\n  "card", "ward"};\n',
    "c structs": 'struct entry all[] = {{"cold", 4}, {"cord", 3}, {"card", 2}, {"ward", 1}};\n',
    "go": 'package main\n\nimport (\n\t"fmt"\n\t"os"\n)\n\n'
    'func main() {\n\tw := []string{"cold", "cord", "card", "ward"}\n\tfmt.Println(w)\n}\n',
    "rust": 'pub static WORDS: [&\'static str; 4] = [\n  "cold", "cord", "card", "ward",\n];\n',
    "kotlin": 'object Words {\n  val all = listOf(\n    "cold", "cord",\n"card", "ward"\n  )\n}\n',
    "swift": 'import Foundation\nlet words: [String] = ["cold", "cord", "card", "ward"]\n',
    "php": "<?php\n$words = array('cold', 'cord', 'card', 'ward');\necho count($words);\n",
    "php keys": "<?php\n$words = ['cold' => 1, 'cord' => 2, 'card' => 3, 'ward' => 4];\n",
    "lua": 'local words = {\n  -- Don\'t edit.\n  "cold", "cord", "card", "ward",\n}\n'
    "return words\n",
    "r": 'words <- c("cold", "cord", "card", "ward")\nprint(words)\n',
    "elm": 'module W exposing (w)\nw =\n  [ "cold"\n  , "cord"\n  , "card"\n  , "ward"\n  ]\n',
}

# Two lists need a choice, and names without quotes are taken only from a list that is named.
PROGRAM_ASKS = {
    "docstring": "--column WORDS",
    "unquoted exercise": "--column dict",
    "braced exercise": "--column Dictionary",
    "list first": "--column Input",
    "unquoted and judged": "--column wordList",
}
# Only an extension shows that these are programs.
TOLD_BY_NAME = {"bare keys", "bare tuple", "split later", "r"}
TOLD_BY_NAME |= {"joined strings", "added strings"}

# With a note at most.
PLAIN = {
    "capital phonemes": "COLD  K OW1 L D\nCORD  K AO1 R D\nCARD  K AA1 R D\nWARD  W AO1 R D\n",
    "phonetics": "cold /kəʊld/\ncord /kɔːd/\ncard /kɑːd/\nward /wɔːd/\n",
    "bare phonetics": "cold kəʊld\ncord kɔːd\ncard kɑːd\nward wɔːd\n",
    "tabbed phonetics": "cold\t/kəʊld/\ncord\t/kɔːd/\ncard\t/kɑːd/\nward\t/wɔːd/\n",
    "phonemes": ";;; A dictionary\ncold K OW1 L D\ncold(2) K OW1 L\ncord K AO1 R D\n"
    "card K AA1 R D # paper\nward W AO1 R D\n",
    "russian": "cold холодный\ncord шнур\ncard карта\nward палата больницы\n",
    "chinese": "cold\u3000冷的\ncord：绳子\ncard 卡片\nward n.病房\n",
    "parts of speech": "cold adj. not warm\ncord n. rope, string\ncard n. paper\nward v. guard\n",
    "phrase defined": "cold - x\nice cream - y\ncord - z\ncard - w\nUnit two\nward - v\n",
    "a stray tab": "cold = not warm\ncord = \tthin rope\ncard = stiff paper\nward = to guard\n",
    "an unnamed column": ",meaning,example\ncold,icy,A cold day\ncord,,\ncard,,\nward,,\n",
    "properties": "cold=not warm\ncord=rope\ncard=paper\nward=guard\n",
    "quoted glosses": 'cold = "icy", "cool"\ncord = "rope"\ncard = "slip"\nward = "room"\n',
    "word then fields": "cold f=1 pos=a\ncord f=2 pos=n\ncard f=3 pos=n\nward f=4 pos=v\n",
    "one field": "word=cold\nword=cord\nword=card\nword=ward\n",
    "spaced fields": "id=1 word=cold\nid=2 word=cord\nid=3 word=card\nid=4 word=ward\n",
    "keyboard": "dictionary=main:en,locale=en\n word=cold,f=1\n  bigram=snap,f=1\n word=cord,f=2\n"
    " word=card,f=3\n word=ward,f=4\n",
    "markdown": "# Words\n\nSome prose, first.\n\n| # | Word | Use |\n|--:|:--|---|\n"
    '| 1 | **cold** | a "b |\n| 2 | `cord` | c d |\n\nMore prose here.\n\n'
    "Word | Note\n--- | ---\ncard | e\nward | f\n",
    "a table of other things": "| Word | n |\n|--|--|\n| cold | 1 |\n| cord | 2 |\n| card | 3 |\n"
    "| ward | 4 |\n\n| Week | Topic |\n|--|--|\n| 1 | weather |\n",
    "letters": "C\ncard\ncold\ncord\n\nW\nward\n",
    "spaced letters": "C\n\nCARD\nCOLD\nCORD\n\nW\n\nWARD\n",
    "capitals under letters": "C\nCARD\nCOLD\nCORD\n\nW\nWARD\n",
    "two cases of a letter": "Cc\ncard\ncold\ncord\n\nWw\nward\n",
    "ranges of letters": "A-C\ncard\ncold\ncord\n\nWXYZ\nward\n",
    "sections": "WEATHER\ncold\n\nThings\ncord\ncard\nward\n",
    "underlined sections": "Easy\n----\ncold\ncord\n\nHard\n----\ncard\nward\n",
    "bullets": "◦ cold\n☐ cord\n\uf0b7\tcard\n- [x] ward\n",
    "links and footnotes": "- [cold](cold.md)\n- cord[1]\n- card\n- ward\n",
    "from pandas": ",0\n0,cold\n1,cord\n2,card\n3,ward\n",
    "from R": '"","x"\n"1","cold"\n"2","cord"\n"3","card"\n"4","ward"\n',
    "total at the left": "id,word,n\n1,cold,1\n2,cord,1\n3,card,1\n4,ward,1\nTotal,4,\n",
    "letters over rows": "C\ncard cold cord\nW\nward\n",
    "letters before rows": "C: card cold\nC: cord\nW: ward\n",
    "marks": "cold\n*cord\ncard%\nward+\nc++\n100%\n",
    "marked definitions": "*cold [a] x\ncord* [n] y\n†card [n] z\nward [v] w\n",
    "marked cells": "word,n\ncold*,1\ncord,2\n*card,3\nward,4\n",
    "quoted separators": 'note,word\n"a, b; c",cold\n"say ""x""",cord\n"d\te",card\n,ward\n',
    "quoted line breaks": '"a\r\n\r\nhead\r\n# b",cold\r\n"c d",cord\r\n'
    '"e,\r\ntail",card\r\n"f g",ward\r\n',
    "hashes in cells": "No #1,cold\nNo #2,cord\nNo #3,card\nNo #4,ward\n",
    "hash first": "#1;cold\n#2;cord\n# a comment; this\n#3;card\n#4;ward\n",
    "quoted hint": '"sep=|"\nword|note\ncold|a, b\ncord|c; d\ncard|e\nward|f\n',
    "hint with no header": "sep=:\r\n1:cold\r\n2:cord\r\n3:card\r\n4:ward\r\n",
    "semicolons in prose": "cold,chilly; low\ncord,rope; line\ncard,paper; board\nward,a; b\n",
    "stray quote in tabs": 'cold\t"not warm\ncord\tthin rope\ncard\ta b\nward\tc d\n',
    "above a header": "Exported by me,2020\nword,count\ncold,1\ncord,2\ncard,3\nward,4\n",
    "two header rows": "Details,Values,\nword,count,note\ncold,1,a b\ncord,2,\ncard,3,\nward,4,\n",
    "single quotes": "'cold'\n'cord'\n'card'\n'ward'\n",
    "bracketed title": "[Animals]\ncold\ncord\ncard\nward\n",
    "phrases": "ice cream\nhot dog\nnew york\nrush hour\nby far\ncold\ncord\ncard\nward\n",
    "count that is a word": "4\ncold\nkm/h\ncord\ncard\nward\nand/or\n",
}

PLAIN_ASKS = {
    "quoted glosses": "--column 1",
    "links and footnotes": "--read-as markdown",
    "marks": "--column 1",
    "phrases": "--read-as lines",
    "count that is a word": "--read-as lines",
}

AMBIGUOUS = {
    "spanish": "cold frío\ncord cuerda\ncard tarjeta\nward sala\n",
    "colons": "cold: not warm\ncord: thin rope\ncard: stiff paper\nward: to guard\n",
    "labels": "odd ones: cold\nthings: cord card\n2 places: ward\n",
    "glosses with commas": "cold icy, cool\ncord rope, line\ncard paper, board\nward room, hall\n",
    "categories": "cold,adjective,easy\ncord,noun,easy\ncard,noun,hard\nward,noun,easy\n",
    "tags and counts": "cold adj 4\ncord n 3\ncard n 2\nward v 1\n",
    "two members": '{"words": ["cold", "cord"], "guesses": ["card", "ward"]}',
    "two arrays": "const answers = ['cold', 'cord'];\nconst guesses = ['card', 'ward'];\n",
    "a third array": "A = ['red', 'blue']\nB = ['up']\nC = ['cold', 'cord', 'card', 'ward']\n",
    "arrays in an object": "x = {colours: ['red'], mine: ['cold', 'cord', 'card', 'ward']}\n",
    "strings in an object": "w = {'Colours': 'red blue'.split(),\n"
    "  'Mine': 'cold cord card ward'.split()}\n",
    "a heading with a space": "the word,its kind\ncold,a\ncord,b\ncard,c\nward,d\n".title(),
}


@pytest.mark.parametrize("kind", PROGRAMS)
@pytest.mark.parametrize("name", ["list.txt", "list.js"])
def test_list_in_a_program_gives_no_identifier_or_comment(write, kind, name):
    asks = "--read-as code" if kind in TOLD_BY_NAME and name == "list.txt" else None
    done = settled("words", "-d", write(PROGRAMS[kind], name), asks=PROGRAM_ASKS.get(kind, asks))
    assert done.out.split() == WORDS


@pytest.mark.parametrize("kind", PLAIN)
def test_other_things_beside_the_words_are_not_words(write, kind):
    command = ["words", "-d", write(PLAIN[kind])]
    done = settled(*command, asks=PLAIN_ASKS.get(kind))
    command += shlex.split(PLAIN_ASKS.get(kind, ""))
    assert done.out.split() == WORDS == run(*command, "--letters", 4).out.split()
    for option in suggestions(done.err):
        assert run(*command, *option).out != done.out, option


@pytest.mark.parametrize("kind", AMBIGUOUS)
@pytest.mark.parametrize("beside_others", [False, True])
def test_every_option_that_an_error_names_works(write, kind, beside_others):
    command = ["words", "-d", write(AMBIGUOUS[kind], "my list")]
    if beside_others:
        command += ["-d", write("n,latin,english\n1,x,cold\n", "other"), "--column", "english"]
    results = [run(*command, *option).out for option in suggestions(run(*command, code=2).err)]
    assert WORDS in map(str.split, results) and len(set(results)) == len(results) > 1


@pytest.mark.parametrize(
    "content, dropped",
    [
        ("Animals\n\ncold\ncord\n", "Animals"),
        ("word\nward\ncold\n", "word"),
        ("1080\ncold\ncord\n", "1080"),
        ("Cat,Pet Animal\ncold,not warm\ncord,thin rope\n", "Cat"),
        ("word,n\ncold,1\ncord,1\nTotal,2\n", "Total"),
        ("A\nant\nB\nbee\n", "A"),
        ("PETS\ncat\ndog\n\nCOLOURS\nred\nblue\n", "PETS"),
        ("cold\ncord\ncard\nward\nwarm\nice cream\n", "ice cream"),
        ("w = ['cold', 'cord']\nprint(['ward', 'warm'])\n", "ward"),
    ],
)
def test_what_is_dropped_on_a_guess_is_told_and_can_be_kept(content, dropped):
    done = run("words", "-d", "-", stdin=content)
    assert dropped in done.err and dropped.lower() not in done.out.split()
    for option in suggestions(done.err):
        more = run("words", "-d", "-", *option, stdin=content).out
        assert set(more.split()) > set(done.out.split()), option


@pytest.mark.parametrize("program", ['start = "hit", bank = []', "const all = [easy, hard];"])
def test_program_without_a_list_has_no_words(program):
    assert "has no words" in run("words", "-d", "-", stdin=program, code=2).err


def test_what_is_certain_is_not_told():
    for content in ("word,count\ncold,1\n", "My list (2020).\n\ncold\n", "# x\n2\ncold\ncord\n"):
        assert run("words", "-d", "-", stdin=content).err == ""


@pytest.mark.parametrize(
    "content, options, expected",
    [
        ("cold cord\ncard ward\n", "--read-as lines --keep-punctuation", "card ward|cold cord"),
        ("cold cord\ncard ward\n", "--read-as definitions", "card|cold"),
        ("cold cord\ncard ward\n", "--read-as table --column 2", "cord|ward"),
        ("cold - cord\ncard - ward\n", "--read-as words", "card|cold|cord|ward"),
        ("[cold\ncord\n", "--read-as lines", "cord"),
        ("2\ncold/A\ncord\n", "--read-as lines --no-header", "2|cord"),
        ("cold/a\ncord/b\n", "--read-as hunspell", "cold|cord"),
        ('f(["cold", "cord"])', "--read-as code", "cold|cord"),
        ("a~cold\nb~cord\n", "--separator ~ --column 2", "cold|cord"),
        ("a,b;cold\nc,d;cord\n", "--separator semicolon --column 2", "cold|cord"),
        ("a,b;cold\nc,d;cord\n", "--separator , --column 1", "a|c"),
        ("mine\nyours\ncold\n", "--skip 2", "cold"),
        ("mine\nyours\nx\ncold\n", "--skip 2 --header", "cold"),
        ("Animals\n\ncold\n", "--skip 0 --no-header", "cold|animals"),
        ("cold: 1\ncord: 9\nward: 5\n", "--frequency 2 --vocabulary everyday", "cord"),
    ],
)
def test_every_guess_can_be_overruled(content, options, expected):
    done = run("words", "-d", "-", *options.split(), stdin=content)
    assert done.out.splitlines() == expected.split("|")


def test_unknown_format_separator_or_file_is_named():
    for options in ("--read-as pdf", "--separator dash", "--for other --header"):
        message = run("words", "-d", "-", *options.split(), stdin="cold\n", code=2).err
        assert f'"{options.split()[1]}" is not a' in message


def test_options_belong_to_a_source(write):
    listed, table = write("word\nwork\nworm\nname\n", "a"), write("word\nworm\n", "b.csv")

    def left(*options):
        return run("words", "-d", listed, "--exclude", table, *options).out.split()

    assert left("--for", listed, "--no-header") == ["name", "word", "work"]
    assert left("--no-header") == ["name", "work"]
    table.write_text("worm\nname\n")
    assert left("--header") == ["work"]
    assert left("--no-header", "--for", table, "--header") == ["word", "work", "worm"]
    assert "worm" in run("words", "--letters", 4, "--exclude", table, "--header").out.split()
    one, two = write("cold,x\ncord,yy\n", "one"), write("x,card\nyy,ward\n", "two")
    both = ["-d", one, "-d", two, "--for", one, "--column", 1, "--for", two, "--column", 2]
    assert run("words", *both).out.split() == WORDS


def made_up(rng, letters):
    return "".join(rng.choices("bcdfghklmnprstaeiou", k=letters or rng.randint(3, 8)))


ROWS = ["{0}", "{0} {1}", "{0} {1} {2}", "{0},{1}", "{0} - {1} {2}", "{0}\t{3}", "{0} {3}", "*{0}"]
ROWS += ['{0},"{1}\n{2}"', "{3}. {0}", "'{0}'", "{0}|{3}", "{0}={1}", "w={0},n={3}", "# {0}"]


@pytest.mark.parametrize("seed", range(60))
def test_order_of_the_rows_changes_nothing(seed):
    rng = random.Random(seed)
    letters = rng.choice([0, 0, 4])
    forms = ["{0}", "{0} {1}"] if seed < 8 else rng.sample(ROWS, rng.randint(1, 3))
    rows = [
        form.format(*(made_up(rng, letters) for _ in range(3)), rng.randint(1, 999))
        for form in forms
        for _ in range(rng.choice([3, 100, 100, 700]))
    ]
    shuffled = rng.sample(rows, len(rows))
    options = rng.choice([[], ["--letters", 4], ["--keep-punctuation"]])
    outcomes = [
        run("words", "-d", "-", *options, stdin="\n".join(order), code=None)
        for order in (rows, rows[::-1], shuffled)
    ]
    # A first row may look just like a header. That guess is told, and can be overruled.
    results = {(done.returncode, done.out) for done in outcomes if "--no-header" not in done.err}
    assert len(results) == 1
