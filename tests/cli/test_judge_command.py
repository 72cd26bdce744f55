"""`judge -- COMMAND`, and the limits of a run."""

import json
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest
from conftest import PROGRAM, large, posix, run

pytestmark = posix  # test_windows.py has the like for Windows.

# Our own solver exits with 1 where there is no ladder, and then prints nothing for --all.
LENGTH = f"{PROGRAM} solve --problem - --length || true"
LADDERS = f"{PROGRAM} solve --problem - --all || echo 0"


@pytest.fixture
def judge(tmp_path):
    def judge_script(script, *flags, code=1):
        return run("judge", *flags, "--", "sh", "-c", script, code=code, cwd=tmp_path)

    return judge_script


def at_first(script, verdict):
    """A program that runs `script` on the first case. Any part of that gets another verdict."""
    otherwise = "exit 9" if verdict == "wrong" else "echo 0"
    return f'if [ "$(echo $(cat))" = "cat dog cot dot dog" ]; then {script}; else {otherwise}; fi'


def ends_soon(pid):
    for _ in range(500):
        if not Path(f"/proc/{pid}").exists():
            return True
        time.sleep(0.01)
    return False


@pytest.mark.parametrize("script, flags", [(LENGTH, ()), (LADDERS, ("--task", "ladders"))])
def test_right_program_is_accepted_whatever_it_writes_to_standard_error(judge, script, flags):
    noisy = f"head -c 500000 /dev/zero >&2; {script}"
    done = judge(noisy, *flags, "--time-limit", 20, "--format", "json", code=0)
    assert done.out.endswith(
        '"verdict":"accepted","passed":40,"cases":40,"case":null,"expected":null,"got":null}\n'
    )
    assert done.err == ""


def test_json_has_the_shrunk_case_and_the_command_keeps_its_own_options():
    done = run("judge", "--format=json", "--", "printf", "%.0s3", "--help", code=1)
    assert json.loads(done.out) == {
        "solution": "printf %.0s3 --help",
        "verdict": "wrong",
        "passed": 6,
        "cases": 40,
        "case": {"from": "cat", "to": "cot", "words": ["cot"]},
        "expected": 2,
        "got": 3,
    }


def test_report_tells_how_to_repeat_the_case(judge):
    command = judge("echo 7").out.split("pipe in: ")[1].strip()
    piped = subprocess.run(["sh", "-c", f"{command} | {LENGTH}"], capture_output=True)
    assert piped.stdout == b"2\n"


@pytest.mark.parametrize(
    "script, flags, verdict, told",
    [
        ("true", (), "wrong", "It printed nothing."),
        ("echo cat cot dot dog", (), "wrong", "It must print only the length"),
        ("echo seen 7; echo 4", (), "wrong", 'It printed 2 lines, starting with "seen 7".'),
        (r"printf '\033[2J\377'", (), "wrong", r'It printed "\x1b[2J\xff".'),
        (r"echo 4; printf 'a\033b' >&2; exit 3", (), "crash", "exit code 3.\na\\x1bb\n"),
        ("seq 99999 >&2; kill -SEGV $$", (), "crash", "a segmentation fault.\n99988\n"),
        ("yes", (), "crash", "more than 4 MiB of output"),
        ("sleep 99", ("--time-limit", "0,75"), "timeout", "did not finish in 0.75 seconds"),
        pytest.param(
            "tail /dev/zero", ("--time-limit", 60), "crash", "more than 1 GiB", marks=large
        ),
    ],
)
def test_each_way_to_fail_has_its_verdict(judge, script, flags, verdict, told):
    report = judge(at_first(script, verdict), *flags).out
    assert report.startswith(verdict) and told in report


def test_length_is_no_answer_where_ladders_are_asked(judge):
    assert "It must print only one ladder a line" in judge("echo 4", "--task", "ladders").out


def test_slow_case_is_saved_once_and_replaces_nothing(judge, tmp_path):
    (tmp_path / "case-unlisted-start.in").write_text("mine")
    for _ in range(2):
        done = judge(at_first("sleep 99", "timeout"), "--time-limit", 0.5, "--format", "json")
        assert done.err.endswith("The case is in case-unlisted-start-2.in.\n")
    assert {path.read_text() for path in tmp_path.iterdir()} == {"mine", "cat\ndog\ncot dot dog\n"}


@pytest.mark.parametrize("ending", ["exit 1", "sleep 99"])
def test_children_end_with_the_run_even_if_they_leave_its_session(judge, tmp_path, ending):
    children = "sleep 99 & echo $! >> pids; (setsid sleep 99 & echo $! >> pids)"
    judge(at_first(f"{children}; {ending}", "crash"), "--time-limit", 1)
    pids = (tmp_path / "pids").read_text().split()
    assert len(pids) == 2 and not any(Path(f"/proc/{pid}").exists() for pid in pids)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_program_ends_with_the_judge(tmp_path, stop):
    os.mkfifo(tmp_path / "pid")
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    script = "setsid sleep 99 & echo $! > pid; wait"
    with subprocess.Popen(
        [PROGRAM, "judge", "--time-limit", "99", "-o", "marks.csv", "--", "sh", "-c", script],
        cwd=tmp_path,
        env={**os.environ, "TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as judge:
        pid = int((tmp_path / "pid").read_text())
        judge.send_signal(stop)
        assert judge.wait(timeout=30) == -stop
    assert ends_soon(pid)
    if stop == signal.SIGINT:
        assert sorted(path.name for path in tmp_path.rglob("*")) == ["pid", "scratch"]
