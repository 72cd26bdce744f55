"""What Windows does in its own way. scripts/test-windows runs these under Wine."""

import json
import os
import re
import subprocess
import time
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT, WINDOWS, existing, run, with_python
from test_terminal import finish, terminal

pytestmark = pytest.mark.skipif(not WINDOWS, reason="needs the build for Windows")
NATIVE = ROOT / "build/release/wordladder"
STOPPED = 0xC000013A % 256  # Linux sees only the last byte of the code for Ctrl-C.


@pytest.fixture(scope="module")
def misbehave(tmp_path_factory):
    path = tmp_path_factory.mktemp("Σχολείο 7") / "misbehave.exe"
    source = ROOT / "tests/windows/misbehave.cpp"
    subprocess.run(["x86_64-w64-mingw32-g++-posix", "-static", source, "-o", path], check=True)
    return path


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_zip_needs_only_what_windows_has():
    for name in ("wordladder.exe", "wordladder_c.dll"):
        told = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", Path(WINDOWS, name)])
        assert re.findall(rb"DLL Name: (.*)", told) == [b"KERNEL32.dll", b"msvcrt.dll"]
    declared = re.findall(r"(wordladder_\w+)\(", Path(WINDOWS, "include/wordladder.h").read_text())
    assert re.findall(r"^\t\[ *\d+\] (\w+)$", told.decode(), re.MULTILINE) == sorted(declared)


@pytest.mark.parametrize(
    "command",
    [
        "generate --number 30 --letters 3-5 --clues --seed 1 --book --format pdf",
        "generate --number 9 --language de --clues --seed 1 --format json",
        "generate --date 2027-01-01 --days 60 --format csv",
        "stats --letters 4 --histogram --format svg",
        "solve cold warm --random 20 --seed 1",
    ],
)
def test_result_is_byte_for_byte_that_of_linux(command):
    def output(program):
        return subprocess.check_output([existing(program, "build it"), *command.split()])

    assert output(PROGRAM) == output(NATIVE)


def test_arguments_and_paths_may_be_in_any_alphabet(write, tmp_path):
    (tmp_path / "课 🙂").mkdir()
    write("кот\nкит\n".encode("cp1251"), "课 🙂/слова.txt")
    options = ["-d", "课 🙂\\слова.txt", "--encoding", "windows-1251", "-o", "课 🙂\\λύση.txt"]
    run("solve", "КОТ", "кис", *options, cwd=tmp_path)
    assert (tmp_path / "课 🙂/λύση.txt").read_bytes() == "кот кит кис\n".encode()
    assert "cannot read δεν.txt: No such file" in run("words", "-d", "δεν.txt", code=2).err
    run("cases", "--number", 1, "-o", "课 🙂\\δοκιμές", cwd=tmp_path)
    assert len(os.listdir(tmp_path / "课 🙂/δοκιμές")) == 2


def test_languages_are_found_in_a_folder_of_any_name(tmp_path):
    (tmp_path / "语言").mkdir()
    (tmp_path / "语言/es.language").symlink_to(Path(WINDOWS, "share/wordladder/es.language"))
    environment = {**os.environ, "WORDLADDER_DATA": str(tmp_path / "语言")}
    assert "There are en, es" in run("words", "--language", "fr", code=2, env=environment).err
    assert run("solve", "gato", "pato", "--language", "es", env=environment).out == "gato pato\n"


def test_console_shows_and_takes_any_letter(write):
    game = terminal("play", "niño", "пiñд", "-d", write("niño\nniñд\nпiñд\n"), NO_COLOR="1")
    game.expect_exact("[n][i][ñ][o]")
    game.expect_exact(">")
    game.send("niñд\r")
    game.expect_exact("1  [n][i][ñ][д]")
    game.send("пiñд\r")
    game.expect_exact("Solved in 2 steps")
    assert finish(game) == 0


def test_console_gets_arrows_and_colour():
    assert "cold → co\x1b[1;4;36mr\x1b[0md → " in terminal("solve", "cold", "warm").read()
    assert "cold → cord → card" in terminal("solve", "cold", "warm", NO_COLOR="1").read()


def test_long_work_shows_progress_and_ctrl_c_leaves_no_file(tmp_path):
    graph = ["--vocabulary", "large", "--moves", "change,add,remove,anagram"]
    child = terminal("stats", "--histogram", *graph, "-o", tmp_path / "out.txt")
    child.expect("measuring distances…")
    child.sendintr()
    assert finish(child) == STOPPED
    wait_for(lambda: os.listdir(tmp_path) == [])


def test_file_is_replaced_whole_through_a_link(write, tmp_path):
    target = write("a longer text than the result", "target.txt")
    (tmp_path / "link.txt").symlink_to(target.name)
    run("solve", "cold", "warm", "--length", "-o", "link.txt", cwd=tmp_path)
    assert sorted(os.listdir(tmp_path)) == ["link.txt", "target.txt"]
    assert target.read_text() == "5\n"


def test_ctrl_c_at_a_prompt_is_not_the_end_of_the_input(write, tmp_path):
    old = write("precious", "old.txt")
    child = terminal("solve", "--pairs", "-", "--length", "-o", old)
    wait_for(lambda: len(os.listdir(tmp_path)) == 2)
    child.send("cold warm\r")
    child.expect_exact("cold warm")
    child.sendintr()
    assert finish(child) == STOPPED
    wait_for(lambda: os.listdir(tmp_path) == ["old.txt"])
    assert old.read_text() == "precious"


def test_output_may_be_a_device_but_not_the_list_under_another_name(write, tmp_path):
    write("cat\ncot\n")
    assert run("words", "-d", "list.txt", "-o", "NUL", cwd=tmp_path).out == ""
    refusal = run("words", "-d", "list.txt", "-o", ".\\LIST.TXT", cwd=tmp_path, code=2).err
    assert "which this command reads" in refusal and os.listdir(tmp_path) == ["list.txt"]


DRIVER = r"""
import _winapi, msvcrt, subprocess, sys
program = sys.argv[1]
command = [program, "solve", "--pairs", "-", "--length"]
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as child:
    for pair in (b"cold warm\r\n", b"cat dog\r\n"):
        _winapi.WriteFile(msvcrt.get_osfhandle(child.stdin.fileno()), b"")
        child.stdin.write(pair)
        print(child.stdout.readline().split()[-1].decode())
command = [program, "solve", "cold", "warm", "--steps", "30", "--all"]
with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
    child.stdout.read(1)
print(child.returncode)
with open("open.csv"):
    done = subprocess.run([program, "words", "-o", "open.csv"], capture_output=True, text=True)
print(done.returncode, done.stderr)
"""


@with_python
def test_pipes_of_windows_and_a_file_that_another_program_has_open(write, tmp_path):
    write("precious", "open.csv")
    command = ["wine", "python.exe", "-c", DRIVER, f"{WINDOWS}/wordladder.exe"]
    done = subprocess.run(command, input=b"", capture_output=True, cwd=tmp_path, timeout=60)
    assert done.stdout.decode().split()[:4] == ["5", "4", "0", "2"], done.stderr
    assert b"cannot write open.csv: " in done.stdout
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]


def test_right_command_is_accepted():
    # Our own solver exits with 1 where there is no ladder.
    script = "wordladder solve --problem - --length & exit 0"
    done = run("judge", "--time-limit", 20, "--", "cmd", "/c", script, cwd=WINDOWS)
    assert done.out.endswith("passes all 40 cases.\n")


@pytest.mark.parametrize(
    "words, limit, verdict, told",
    [
        (["echo", 'a "b" \\"', "", "c d\\"], 20, "crash", 'exit code 3.\n<a "b" \\"><><c d\\>\n'),
        (["fault"], 20, "crash", "stopped by an access violation"),
        (["flood"], 20, "crash", "more than 4 MiB of output"),
        (["hoard"], 20, "crash", "more than 1 GiB"),
        (["sleep"], 1, "timeout", "did not finish in 1 second"),
    ],
)
def test_each_way_to_fail_has_its_verdict(misbehave, tmp_path, words, limit, verdict, told):
    done = run("judge", "--time-limit", limit, "--", misbehave, *words, cwd=tmp_path, code=1)
    assert done.out.startswith(verdict) and told in done.out


def test_report_tells_how_to_repeat_the_case():
    command = run("judge", "--", "cmd", "/c", "echo 7", code=1).out.split("pipe in: ")[1]
    assert command == 'cmd /c "echo cat&echo cot&echo cot"\n'


@pytest.mark.parametrize("ending", ["time limit", "Ctrl-C"])
def test_children_end_with_the_run(misbehave, tmp_path, monkeypatch, ending):
    monkeypatch.chdir(tmp_path)
    limit = 1.5 if ending == "time limit" else 99
    child = terminal("judge", "--time-limit", limit, "--", misbehave, "spawn")
    wait_for((tmp_path / "started").exists)
    case = Path((tmp_path / "started").read_text("utf-16le").split("Z:")[1].replace("\\", "/"))
    if ending == "Ctrl-C":
        assert case.exists()
        child.sendintr()
    assert finish(child) == (STOPPED if ending == "Ctrl-C" else 1)
    time.sleep(3.5)
    assert not (tmp_path / "survived").exists() and not case.parent.exists()


@with_python
def test_judge_expands_a_pattern_as_cmd_does_not(write, tmp_path):
    (tmp_path / "class").mkdir()
    right = (ROOT / "tests/solutions/length.py").read_text()
    for name in ("Ζωή.py", "abe.py", "notes.txt"):
        write(right, f"class/{name}")
    done = run("judge", "class\\*.py", "--format", "json", cwd=tmp_path)
    judged = [json.loads(line)["solution"] for line in done.out.splitlines()]
    assert judged == ["class\\abe.py", "class\\Ζωή.py"]
