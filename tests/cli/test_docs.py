import os
import re
import subprocess
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT, large, run, with_python

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


CONSOLES = [
    [example.split("\n", 1) for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]]
    for page in PAGES
    for block in blocks(page, "console")
]


def named(console):
    is_large = re.search(r"--number \d{3}|wordladder judge", str(console))
    marks = [large] if is_large else []
    marks += [with_python] if "wordladder judge" in str(console) else []
    return pytest.param(console, id=console[0][0], marks=marks)


@pytest.mark.parametrize("console", map(named, CONSOLES))
def test_console_examples_are_real_output(console, tmp_path):
    path = f"{Path(PROGRAM).parent}:/usr/bin:{os.environ['PATH']}"
    (tmp_path / "mine.py").write_text(blocks(ROOT / "docs/exercises.md", "python")[0])
    for command, shown in console:
        printed = subprocess.run(
            ["bash", "-c", f"exec 2>&1; {command}"],
            cwd=tmp_path,
            env={**os.environ, "PATH": path},
            capture_output=True,
        )
        assert printed.stdout.decode() == shown, command


@pytest.mark.parametrize("name, flags", [("cold-warm", []), ("cold-warm-trace", ["--trace"])])
def test_pictures_are_real_output(name, flags):
    drawn = run("solve", "cold", "warm", "--format", "svg", *flags).out
    assert (ROOT / f"docs/{name}.svg").read_text() == drawn


def test_library_examples_are_the_program_that_the_package_tests_run():
    program = (ROOT / "tests/package/example.cpp").read_text()
    assert blocks(ROOT / "docs/library.md", "cpp") == [program]
    (call,) = re.findall(r"wordladder::.*\)", blocks(ROOT / "README.md", "cpp")[0])
    assert call in program


def test_c_example_is_the_program_that_the_package_tests_run():
    assert blocks(ROOT / "docs/c.md", "c") == [(ROOT / "tests/package/example.c").read_text()]


def test_c_manual_has_every_request():
    known = re.findall(r'{"([a-z-]+)", ".*", answer_', (ROOT / "src/api/answer.cpp").read_text())
    table = (ROOT / "docs/c.md").read_text().split("## Requests")[1].split("### Games")[0]
    first_cells = "".join(re.findall(r"^\|(.*?)\|", table, re.MULTILINE))
    assert known and sorted(re.findall("`(.*?)`", first_cells)) == sorted(known)


def test_recipe_is_the_one_that_is_built():
    recipe = (ROOT / "data/es/recipe.cmake").read_text()
    assert blocks(ROOT / "docs/languages.md", "cmake") == [recipe]


def test_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
