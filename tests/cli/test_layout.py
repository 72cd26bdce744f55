"""The folders of src/ show the design."""

import re

import pytest
from conftest import ROOT

SOURCE = ROOT / "src"
# A folder may include the public headers, its own, and those of the folders before it.
ORDER = """
    base text words language markup read graph dictionary search analysis exercise judge puzzle
    game store page render api
""".split()


def includes_in(folder):
    """Each of the project's headers that a file in `folder` includes, with that file."""
    for path in sorted(folder.rglob("*.[ch]pp")):
        for header in re.findall(r'^\s*#\s*include "(.+)"', path.read_text("utf-8"), re.MULTILINE):
            yield str(path.relative_to(ROOT)), header


def test_every_source_file_is_in_a_folder_of_the_design():
    assert {path.name for path in SOURCE.iterdir()} == {"CMakeLists.txt", *ORDER}


@pytest.mark.parametrize("name", ORDER)
def test_folder_includes_only_those_before_it(name):
    allowed = {"wordladder", *ORDER[: ORDER.index(name) + 1]}
    includes = list(includes_in(SOURCE / name))
    assert includes
    assert [(file, path) for file, path in includes if path.split("/")[0] not in allowed] == []


def test_only_one_folder_knows_the_operating_system():
    # MinGW has getopt.h, and each build has an iconv.h.
    marks = re.compile(
        r"#\s*include <(sys/.*|unistd|fcntl|poll|dlfcn|dirent|pthread|sched|malloc|windows)\.h>"
        r"|<csignal>|_WIN32|__linux__|__APPLE__|__EMSCRIPTEN__"
    )
    folders = {
        "/".join(path.relative_to(ROOT).parts[:3])
        for top in ("src", "cli", "c", "include")
        for path in (ROOT / top).rglob("*.[ch]*")
        if path.suffix != ".pyc" and marks.search(path.read_text("utf-8"))
    }
    assert folders == {"src/base/system"}


def test_public_headers_include_only_each_other():
    assert {header.split("/")[0] for _, header in includes_in(ROOT / "include")} == {"wordladder"}
