import gzip
import io
import json
import re
import subprocess
import zipfile
import zlib

import pytest
from conftest import PROGRAM, large, passages, posix, run, run_json

WORDS = ["card", "cold", "cord", "ward"]
TITLE = "Club Word List (2019). 4 words. Printed with the permission of the club."
LINES = "cold\ncord\ncard\nward\n"

SAME_WORDS = {
    "crlf": LINES.replace("\n", "\r\n"),
    "cr": LINES.replace("\n", "\r"),
    "bom": "\ufeff" + LINES,
    "utf-16": LINES.encode("utf-16"),
    "utf-16be": ("\ufeff" + LINES).encode("utf-16-be"),
    "utf-32": LINES.encode("utf-32"),
    "untidy": "# my list\n\n  cold \ncord # rope\n\n\tcard\nCOLD\nward",
    "blank after first": "cold\n\ncord\ncard\nward\n",
    "spaces": "cold cord\ncard ward\n",
    "ragged spaces": "cold cord card\nward\n",
    "one line of commas": "cold, cord, card, ward\n",
    "rows of commas": "cold,cord\ncard,ward\n",
    "quoted lines": '"cold",\n"cord",\n"card",\n"ward"\n',
    "title": f"{TITLE}\n\n" + LINES.upper(),
    "title without a gap": f"{TITLE}\n" + LINES.upper(),
    "short title without a gap": "Word list\n" + LINES.upper(),
    "lower-case title without a gap": "word list\n" + LINES,
    "parts of speech": "cold,adj.\ncord,n.\ncard,n.\nward,v.\n",
    "one-word title": "Animals\n\n" + LINES,
    "upper-case title": "CLUB WORD LIST\n\n" + LINES.upper(),
    "title of same-length words": "Club Word List\n\n" + LINES.upper(),
    "long preamble": "My list, second edition.\nVersion 2\n\nFree to copy.\n---\n" + LINES,
    "definitions": f"{TITLE}\n\nCOLD\thaving a low temperature [adj COLDER, COLDEST]\n"
    "CORD\tto fasten with a thin rope [v -ED, -ING, -S]\nCARD\nWARD\tguard [v]\n",
    "spaced definitions": "NWL Word List 2023\n\nCARD stiff paper [n -S]\nCOLD not warm\n"
    "CORD thin rope\nWARD to guard\n",
    "few definitions": "COLD\nCORD\nCARD\nWARD\tkeep, mind, tend\n",
    "dashed definitions": "cold - not warm\ncord - thin rope\ncard = some paper\nward - to guard\n",
    "tabbed definitions": "cold\tnot warm\ncord\tthin rope\ncard\nward\tto guard\n",
    "frequencies": "cold 23135851162\ncord 13\ncard 1,200\nward 1\n",
    "tabbed frequencies": "word\tcount\ncold\t4\ncord\t3\ncard\t2\nward\t1\n",
    "headed frequencies": "Top words of 2020\n\nword count\ncold 4\ncord 3\ncard 2\nward 1\n",
    "counts first": "    4 cold\n    3 cord\n    2 card\n    1 ward\n",
    "numbered": "My words\n1. cold\n2. cord\n3) card\n10.ward\n",
    "bullets": "- cold\n- cord\n* card\n• ward\n",
    "count on top": "4\n" + LINES,
    "lone header": "word\n" + LINES,
    "csv": 'id,word,note\n1,cold,"low, as in\nice"\n2,"cord",rope\n,,\n3,card,\n4,ward,x\n',
    "semicolons": "Our words;;\n;;\nWort;Zahl;Teil\ncold;4;0,5\ncord;3;0,2\ncard;2;1\nward;1;1\n",
    "excel hint": "sep=;\nterm;score\ncold;4\ncord;3\ncard;2\nward;1\n",
    "header over lone cells": "word,notes\n" + LINES,
    "total row": "word,count\ncold,4\ncord,3\ncard,2\nward,1\nTotal,10\n",
    "fenced header": "```csv\nword\n" + LINES + "```\n",
    "fenced json": f"```json\n{json.dumps(WORDS)}\n```\n",
    "json strings": json.dumps(WORDS, indent=1),
    "json objects": json.dumps([{"n": 1, "word": word, "pos": "noun"} for word in WORDS]),
    "json keys": json.dumps({word: 1 for word in WORDS}),
    "json keyed meanings": json.dumps({word: ["a thing"] for word in WORDS}),
    "json wrapper": json.dumps({"title": "Some words", "words": WORDS}),
    "json by length": json.dumps({"4": WORDS, "5": []}),
    "json rows": json.dumps([[word, 1] for word in WORDS]),
    "json lines": "".join(json.dumps({"text": word}) + "\n" for word in WORDS),
    "single quotes": "['cold', 'cord', 'card', 'ward',]",
    "no quotes": "[cold, cord,card, ward]\n",
    "typographic quotes": "[“cold”, “cord”, “card”, “ward”]",
    "exercise": 'beginWord = "hit", endWord = "cog", wordList = ["cold","cord","card","ward"]',
    "program": "const words = [\n  'cold', 'cord', // rope\n  'card', 'ward',\n];\n",
}


@pytest.mark.parametrize("kind", SAME_WORDS)
def test_every_kind_of_file_gives_the_same_words(write, kind):
    content = SAME_WORDS[kind]
    content = content.encode() if isinstance(content, str) else content
    assert run("words", "-d", write(content, "list")).out.split() == WORDS
    packed = gzip.compress(content)
    assert run("words", "-d", "-", "--letters", 4, stdin=packed).out.split() == WORDS


def words(content, *options):
    return run("words", "-d", "-", *options, stdin=content).out.splitlines()


def test_first_line_or_column_is_an_entry_only_where_it_belongs(write):
    assert words("word\nwork\nworm\n") == ["word", "work", "worm"]
    assert "--header" in run("words", "-d", "-", stdin="Animals\ncat\ndog\n").err
    assert words("New York\nrome\n", "--keep-punctuation") == ["rome", "new york"]
    assert "--column 2" in error("1\t1033\n2\t1733\n")
    assert words("1\t1033\n2\t1733\n", "--column", 2) == ["1033", "1733"]
    assert words("word\ncold\n", "--no-header") == ["cold", "word"]
    assert run("words", "-d", write("word\nwork\n", "list.csv")).out == "work\n"
    assert "--no-header" in run("words", "-d", "-", stdin="word\nward\ncold\n").err


def test_ambiguous_files_name_the_flag_that_settles_them():
    table = "name,latin\ncat,felis\ndog,canis\n"
    assert '"name" and "latin".\nChoose one with --column name' in error(table)
    assert words(table, "--column", "latin") == words(table, "--column", 2) == ["canis", "felis"]
    assert 'Its columns are "name" and "latin"' in error(table, "--column", "greek")
    prose = "cold having a low temperature\ncord a thin rope\n"
    assert "--column 1" in error(prose)
    assert words(prose, "--column", 1) == ["cold", "cord"]
    lists = '{"answers": ["cold"], "guesses": ["cord"]}'
    assert "--column answers" in error(lists)
    assert words(lists, "--column", "all") == ["cold", "cord"]


@pytest.mark.parametrize(
    "word, encoding",
    [("cœur", "cp1252"), ("řeka", "cp1250"), ("kız", "cp1254"), ("ręka", "iso-8859-2")]
    + [("кот", "cp1251"), ("été", "utf-16be")],
)
def test_no_encoding_is_guessed(word, encoding):
    content = f"cat\n{word}\n".encode(encoding)
    line = "line 1" if encoding == "utf-16be" else "line 2"
    for options in ([], ["--letters", 3]):
        assert line in (message := error(content, *options)) and "--encoding" in message
    assert set(words(content, "--encoding", encoding)) == {"cat", word}
    assert "unknown" in error("cold\n", "--encoding", "klingon")


def test_named_encoding_describes_the_list_and_not_the_files_beside_it(write):
    listed = ["-d", write("café\ncafe\ncaré\n".encode("cp1252")), "--encoding", "cp1252"]
    assert run("words", *listed, "--exclude", write("café\n", "out")).out == "cafe\ncaré\n"
    assert run("solve", *listed, "--pairs", "-", "--length", stdin="café caré").out[-2] == "2"
    refused = run("words", *listed, "--exclude", write(b"caf\xe9\n", "out"), code=2)
    assert re.search(r"--for \S+out --encoding", refused.err)
    assert words("\ufeffcafé\n", "--encoding", "cp1252") == ["café"]


@pytest.mark.parametrize(
    "encoding, first, second", [("cp1255", "שלום", "חלום"), ("cp1258", "ban", "bat")]
)
def test_last_letter_of_a_combining_encoding_is_kept(write, encoding, first, second):
    options = ["--encoding", encoding]
    assert set(words(f"{first}\n{second}".encode(encoding), *options)) == {first, second}
    pairs = f"{first}\xa0 {second}\n{second}\xa0 {first}".encode(encoding)
    done = run("solve", "--pairs", "-", "--length", *options, stdin=pairs)
    assert done.out == f"{first}\t{second}\t2\n{second}\t{first}\t2\n"


def test_named_letters_reach_lists_queries_and_worksheets():
    spanish = ["--ignore-accents", "--keep-letters", "ñ"]
    assert words("año\nano\ncafé\n", *spanish) == ["ano", "año", "cafe"]
    assert "--ignore-accents" in error("año\n", "--keep-letters", "ñ")
    assert words("ISIK\nİKİZ\nisim\n", "--turkish-case", "--letters", 4) == ["ikiz", "isim", "ısık"]
    welsh = ["-d", "-", "--digraphs", "ll,dd"]
    listed = "llan\nlladd\nmadd\nladd\n"
    assert run("solve", "LLAN", "madd", *welsh, stdin=listed).out == "llan lladd madd\n"
    sheet = run("generate", "--from=llan", "--to=ladd", "--format", "html", *welsh, stdin=listed)
    assert ">ll</tspan></text>" in sheet.out and 'la<tspan font-weight="bold">dd<' in sheet.out
    assert passages(sheet.out, "given") == ["llan", "ladd"]
    drawn = run("solve", "llan", "lladd", "--format", "svg", *welsh, stdin=listed).out
    assert ">dd</tspan>" in drawn
    assert run("solve", "ship", "tip", "--digraphs", "sh", "--length").out == "2\n"
    assert "ship" in run("words", "--letters", 3, "--digraphs", "sh").out.split()


def test_word_options():
    mixed = "Paris\nparis\nRome\nice cream\nit's\nx-ray\ncafé\ncold\ncord\n"
    assert words(mixed) == ["café", "cold", "cord", "rome", "paris"]
    assert words(mixed, "--no-names") == ["café", "cold", "cord", "paris"]
    assert words("COLD\nROME\n", "--no-names") == ["cold", "rome"]
    assert {"Paris", "paris"} < set(words(mixed, "--keep-case"))
    assert {"ice cream", "it's", "x-ray"} < set(words(mixed, "--keep-punctuation"))
    assert "cafe" in words(mixed, "--ignore-accents", "--letters", 4)
    assert run("solve", "cafe\u0301", "CAFÉ", "-d", "-", stdin=mixed).out == "café\n"


def test_familiarity_is_given_and_never_guessed():
    table = "word;count\nhot;9.000\nlot;1.200\nlog;1.100\ndot;999\ndog;12\n"

    def middle(*options):
        return run("solve", "hit", "cog", "-d", "-", *options, stdin=table).out.split()[2]

    assert middle() == "dot"
    assert middle("--frequency", "count") == middle("--frequency", 2) == middle("--ranked") == "lot"
    assert "line 7" in error(table + "cat;many\n", "--frequency", "count")
    assert "--ranked" in error(LINES, "--frequency", "count")


def test_lists_add_up_and_exclude(write):
    first, second = write("cold\ncord\n", "a"), write('["card", "ward", "warm"]', "b")
    lists = ["-d", first, "-d", second, "--exclude", write("WARM\n", "c")]
    assert run("words", *lists).out.split() == WORDS
    assert "zqzq" in run("words", "--letters", 4, "--add", write("zqzq\n")).out
    assert "cord" not in run("solve", "cold", "warm", "--exclude", write("cord\n")).out


def test_report_gives_each_reason_with_its_line():
    content = f"{TITLE}\n\ncold\nit's\ncold\nbe\x1b[2Jll\n{'a' * 256}\nwe'd\n"
    report = run_json("words", "--report", "-d", "-", stdin=content)
    assert (report["words"], report["lists"][0]["accepted"]) == (1, 2)
    assert [(s["reason"], s["count"], s["line"]) for s in report["lists"][0]["skipped"]] == [
        ("a title", 1, 1),
        ("has an apostrophe", 2, 4),
        ("has a control character", 1, 6),
        ("longer than 255 letters", 1, 7),
    ]
    text = run("words", "--report", "-d", "-", "--keep-punctuation", stdin=content).out
    assert "be\\x1b[2Jll" in text and "\x1b" not in text


def test_knuths_words_keep_their_marks(knuth):
    assert len(run("words", "-d", knuth).out.split()) == 5757
    common = [line[:5] for line in knuth.read_text().splitlines() if line[5:6] == "*"]
    assert run("words", "-d", knuth, "--vocabulary", "everyday").out.split() == sorted(common)


def error(content, *options, **more):
    return run("words", "-d", "-", *options, stdin=content, code=2, **more).err


def workbook():
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as book:
        book.writestr("xl/workbook.xml", "<workbook/>")
    return archive.getvalue()


DAMAGED = {
    "truncated gzip": gzip.compress(LINES.encode())[:-5],
    "damaged gzip": gzip.compress(LINES.encode())[:-8] + bytes(8),
    "JSON ends too soon": '["cold", "cord", "ca',
    "line 2: the JSON": "['cold',\n 'cord'".replace("'", '"', 2),
    "limit of 64": "[" * 65 + "]" * 65,
    "line 2: a quotation mark is never closed": 'word,n\n"cold,1\ncord,2\n',
    "line 2: the line is past the limit of 1 MiB": "cold\n" + "a" * (2**20 + 1) + "\n",
    'line 3: "c\\xffld" is not UTF-8': "été\ncafé\n".encode() + b"c\xffld\n",
    "line 2001: a zero byte": b"cold\n" * 2000 + b"co\0d\n",
    "line 1: a zero byte": b"cold\0\ncord\ncard\n",
    "line 2: a zero byte": "word,meaning\ncafé,a place\0\ncold,not hot\ncord,string\n",
    "middle of a UTF-16LE character": LINES.encode("utf-16")[:-1],
    "has no words": "# nothing\n",
    "Skipped 1 (a header)": "word,count,meaning\n",
    "no word in its row": "word,count\n,4\n,3\n",
    "PDF document": b"%PDF-1.7\n",
    "save the sheet as CSV": workbook(),
    "PNG image": b"\x89PNG\r\n\x1a\n",
    "web page": "<!DOCTYPE html>\n<p>cold</p>\n",
}


@pytest.mark.parametrize("message", DAMAGED)
@pytest.mark.parametrize("options", [[], ["--letters", 4]])
def test_damaged_and_foreign_files_are_named(message, options):
    assert message in error(DAMAGED[message], *options, memory=256 << 20)


def repeated_gzip(piece, times):
    packer = zlib.compressobj(wbits=31)
    return (packer.compress(piece) + packer.flush()) * times


@posix
@large
def test_limits_hold_under_a_memory_cap(tmp_path):
    bomb = repeated_gzip(b"cold\n" * (1 << 22), 110)
    assert "limit of 2 GiB" in error(bomb, memory=256 << 20)
    crowd = repeated_gzip(b"a\n" * 1_000_000, 101)
    assert "limit of 100 million entries" in error(crowd, memory=512 << 20)
    assert "not enough memory" in error(repeated_gzip(b"cold\n" * (1 << 22), 20), memory=256 << 20)
    with open(tmp_path / "huge", "wb") as sparse:
        sparse.truncate((2 << 30) + 1)
    assert "limit of 2 GiB" in run("words", "-d", tmp_path / "huge", code=2, memory=64 << 20).err
    assert words("[" * 64 + '"cold"' + "]" * 64) == ["cold"]


def test_junk_after_a_whole_gzip_stream_is_a_note():
    packed = gzip.compress(b"cold warm\n") + b"\0\0junk"
    for command in (["words", "-d", "-"], ["solve", "--pairs", "-"]):
        done = run(*command, stdin=packed)
        assert "warm" in done.out and "junk after its gzip data" in done.err


@pytest.mark.parametrize("through", ["cat", "gzip -1"])
@pytest.mark.parametrize("command", ["words -d -", "solve --pairs -", "check -"])
def test_endless_line_is_refused_at_the_line_limit(command, through):
    endless = f"(echo cold warm; yes ab, | tr -d '\\n') | {through} | '{PROGRAM}' {command}"
    done = subprocess.run(endless, shell=True, capture_output=True, text=True, timeout=20)
    assert done.returncode == 2 and "the line is past the limit of 1 MiB" in done.stderr


def peak_memory(*arguments):
    timed = ["/usr/bin/time", "-f", "%M", PROGRAM, *arguments]
    return int(subprocess.run(timed, capture_output=True, check=True).stderr) * 1024


@large
def test_json_needs_little_more_memory_than_a_plain_list(write, english):
    listed = [word + ending for word in english.read_text().split() for ending in "ab"]
    plain = peak_memory("words", "-d", write("\n".join(listed)))
    for shape in (listed, dict.fromkeys(listed, 1), [{"word": word} for word in listed]):
        path = write(json.dumps(shape), "list.json")
        assert peak_memory("words", "-d", path) <= path.stat().st_size + 2 * plain
    assert len(words(json.dumps(listed), "--letters", 2)) == 26 * 2
