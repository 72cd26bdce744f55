"""PDFs and pictures, as another program reads them."""

import re
import subprocess
from xml.etree import ElementTree

import pexpect
import pytest
from conftest import PROGRAM, large, passages, puzzles, run

BOOK = "--number 200 --letters 3-5 --steps 3-7 --rising --clues --seed 1".split()


def poppler(*arguments):
    done = subprocess.run(list(map(str, arguments)), capture_output=True, text=True, check=True)
    assert done.stderr == ""
    return done.stdout


def pages_of(path):
    """Each page's width and height, and its words with their boxes."""
    pages = []
    for page in ElementTree.fromstring(poppler("pdftotext", "-bbox", path, "-")).iter():
        if page.tag.endswith("page"):
            words = [(word.text, {k: float(v) for k, v in word.items()}) for word in page]
            pages.append((round(float(page.get("width"))), round(float(page.get("height"))), words))
    return pages


def text_of(path):
    return [" ".join(page.split()) for page in poppler("pdftotext", "-raw", path, "-").split("\f")]


@pytest.fixture
def pdf(tmp_path):
    def make(*options, **more):
        run("generate", *options, "-o", tmp_path / "sheet.pdf", **more)
        return tmp_path / "sheet.pdf"

    return make


@pytest.mark.parametrize(
    "paper, size, count",
    [
        ((), (595, 842), 3),
        (("--paper", "Letter"), (612, 792), 3),
        (("--paper", "5,5 × 8.5"), (396, 612), 7),
    ],
)
def test_sheet_has_its_paper_its_pages_and_its_font(pdf, paper, size, count):
    options = ["--number", 12, "--seed", 1, *paper]
    path = pdf(*options)
    assert [page[:2] for page in pages_of(path)] == [size] * count
    assert run("generate", *options, "--format", "html").out.count("<svg") == count
    fonts = poppler("pdffonts", path).splitlines()[2:]
    assert len(fonts) == 2 and all(re.search(r"Andika.* yes yes yes", font) for font in fonts)
    assert " → ".join(puzzles("--seed", 1)[0]["solution"]) in text_of(path)[count - 1]


def test_long_title_and_long_clues_stay_whole_and_inside_the_margins(pdf, write):
    title = "Ünïcode & (brackets) \\ Привет, " + "a very long title " * 8 + "ends here"
    clue = "An uncommonly long-winded, internationally incomprehensible characterisation"
    defined = write(f"word,definition\ncord,\"{clue}\"\n", "defined.csv")
    path = pdf("--from", "cold", "--to", "warm", "--clues", "--add", defined, "--title", title)
    pupils, key, _ = text_of(path)
    assert title in pupils and clue in pupils and key.startswith("Answers") and title in key
    for width, _, words in pages_of(path):
        assert all(42 <= box["xMin"] and box["xMax"] <= width - 42 for _, box in words)
    assert title in poppler("pdfinfo", path)


@large
def test_book_has_its_parts_in_order_with_true_contents_and_mirrored_margins(pdf):
    path = pdf(*BOOK, "--book", "--paper", "6x9", "--title", "Big Book")
    text, made = text_of(path)[:-1], puzzles(*BOOK)
    assert text[0] == "Big Book 200 puzzles" and text[1].startswith("How to play")
    assert all(page.endswith(f" {number}") for number, page in enumerate(text[1:], 2))
    heads = [page.split()[0] for page in text]
    assert list(dict.fromkeys(heads[2:])) == ["Easy", "Medium", "Hard", "Answers"]
    assert heads.count("Answers") <= 4 and len(text) < 110
    for name in ("Easy", "Medium", "Hard", "Answers"):
        assert re.search(rf"{name}( \d+–\d+)? {heads.index(name) + 1}\b", text[1])
    captions = [
        (page.split()[0].lower(), int(number))
        for page in text[2:]
        for number in re.findall(r"(\d+)\. \d steps", page)
    ]
    assert captions == [(each["difficulty"], number) for number, each in enumerate(made, 1)]
    key = " ".join(text[heads.index("Answers"):])
    assert all(f"{n}. {', '.join(each['solution'])}" in key for n, each in enumerate(made, 1))
    for number, (width, _, words) in enumerate(pages_of(path)[1:], 2):
        left, right = min(b["xMin"] for _, b in words), width - max(b["xMax"] for _, b in words)
        inner, outer = (left, right) if number % 2 else (right, left)
        assert 54 <= inner < 56 and 35 <= outer < 38


def test_script_that_the_font_lacks_is_sent_to_html(write, tmp_path):
    options = ["generate", "-d", write("שלום\nחלום\nחלון\n"), "--steps", 2]
    refused = run(*options, "-o", tmp_path / "sheet.pdf", code=2).err
    assert "the PDF's font has no" in refused and "HTML" in refused
    assert not (tmp_path / "sheet.pdf").exists()
    page = run(*options, "--format", "html").out
    assert sorted(passages(page, "given")) == ["חלון", "שלום"]
    places = [int(x) for x in re.findall(r'x="(\d+)"', page.split('"given"')[1].split("\n")[0])]
    assert places == sorted(places, reverse=True)


def test_what_cannot_be_printed_is_refused(tmp_path):
    for paper in ("a9", "6x", "1x9", "6x99", "6x9x2", "-6x9"):
        assert "as in 6x9" in run("generate", f"--paper={paper}", "--format=html", code=2).err
    assert "goes with --format pdf" in run("generate", "--book", code=2).err
    assert "too long" in run("generate", "--title", "word " * 3000, "--format=html", code=2).err
    assert b"Name a file" in pexpect.run(f"{PROGRAM} generate --format pdf")


def test_picture_shows_one_puzzle_without_its_answer():
    options = ["generate", "--number", 3, "--seed", 1, "--clues", "--title", "<Friday>"]
    assert "--puzzle N" in run(*options, "--format", "svg", code=2).err
    assert "the set has 3" in run(*options, "--format", "svg", "--puzzle", 4, code=2).err
    picture = run(*options, "--format", "svg", "--puzzle", 2).out
    second = puzzles(*options[1:])[1]
    assert ElementTree.fromstring(picture).tag.endswith("svg")
    assert passages(picture, "given") == [second["from"], second["to"]]
    assert passages(picture, "clue") == second["clues"]
    assert passages(picture, "heading") == ["<Friday>"] and not passages(picture, "answer")


def test_book_of_a_calendar_keeps_its_dates_in_order():
    page = run("generate", "--date", "2027-03-01", "--days", 7, "--book", "--format", "html").out
    captions = [caption.split(" · ")[0] for caption in passages(page, "caption")]
    assert captions == [f"{day}. 2027-03-0{day}" for day in range(1, 8)]


def test_long_ladder_is_split_evenly_and_starts_on_its_first_page():
    options = "--chain --steps 21 --clues --bottom-up --paper 6x9 --seed 1 --format html"
    first, second, _ = run("generate", *options.split()).out.split("<svg")[1:]
    assert passages(first, "instruction")[-1] == "Start here"
    assert len(passages(second, "clue")) >= 9
