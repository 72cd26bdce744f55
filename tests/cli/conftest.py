import csv
import html
import io
import json
import os
import re
import resource
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("WORDLADDER", str(ROOT / "build/release/wordladder"))
SANITIZED = "WORDLADDER_SANITIZED" in os.environ
# scripts/test-windows sets this to the unzipped folder. PROGRAM then runs Wine.
WINDOWS = os.environ.get("WORDLADDER_WINDOWS")
# Looking for leaks takes half of a short run. The library's tests and the fuzzers look for them.
os.environ["LSAN_OPTIONS"] = "detect_leaks=0"


def run(*arguments, stdin=b"", code=0, memory=None, **more):
    """Runs the program, checks its exit code, and returns what it wrote as `out` and `err`."""
    if memory and not SANITIZED and not WINDOWS:
        more["preexec_fn"] = lambda: resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    done = subprocess.run(
        [PROGRAM, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        timeout=120,
        **more,
    )
    done.out, done.err = done.stdout.decode(), done.stderr.decode()
    assert done.returncode in ((0, 2) if code is None else (code,)), done.err
    return done


def run_json(*arguments, **more):
    return json.loads(run(*arguments, "--format", "json", **more).out)


def existing(path, remedy):
    if not Path(path).exists():
        pytest.skip(f"{path} is absent: {remedy}")
    return Path(path)


large = pytest.mark.skipif(SANITIZED, reason="too large to run under sanitizers")
posix = pytest.mark.skipif(bool(WINDOWS), reason="needs POSIX")


def has_tool(name):
    """Wine has only the tools that its user has put on WINEPATH."""
    folders = os.environ.get("WINEPATH", "").split(";")
    return not WINDOWS or any(Path(folder, f"{name}.exe").exists() for folder in folders)


with_python = pytest.mark.skipif(not has_tool("python"), reason="WINEPATH has no python.exe")


@pytest.fixture
def write(tmp_path):
    def write_file(content, name="list.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file


@pytest.fixture
def founding(write):
    return write("hot\ndot\ndog\nlot\nlog\n", "founding.txt")


def puzzles(*arguments, **more):
    return run_json("generate", *arguments, **more)["puzzles"]


def passages(page, role):
    """The texts of one kind on a worksheet in HTML, such as each "clue" or each "given" word."""
    found = re.findall(f'<g class="{role}">(.*)</g>', page)
    return [html.unescape(re.sub("<.*?>", "", each)) for each in found]


def details(*options):
    rows = csv.DictReader(io.StringIO(run("words", "--details", "--format", "csv", *options).out))
    return {row["word"]: row for row in rows}


@pytest.fixture(scope="session")
def everyday():
    return details("--vocabulary", "everyday")


@pytest.fixture(scope="session")
def knuth():
    default = ROOT.parent / "shared/lists/words.dat"
    return existing(os.environ.get("WORDS_DAT", default), "set WORDS_DAT to Knuth's words.dat")


@pytest.fixture(scope="session")
def english(tmp_path_factory):
    source = existing("/usr/share/dict/american-english-insane", "install wamerican-insane")
    path = tmp_path_factory.mktemp("lists") / "english.txt"
    path.write_bytes(b"".join(re.findall(rb"^[a-z]+\n", source.read_bytes(), re.MULTILINE)))
    return path
