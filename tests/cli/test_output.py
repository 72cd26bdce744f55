"""Where results go: closed pipes and streams, and the file that `-o` names."""

import os
import resource
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
from conftest import PROGRAM, posix, run

NOBODY = 65534
as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can act for another user")


def shell(command, folder):
    """Runs `command` with the program as `wordladder`, and returns its exit code."""
    path = f"{Path(PROGRAM).parent}:{os.environ['PATH']}"
    environment = {**os.environ, "PATH": path}
    return subprocess.run(["bash", "-c", command], cwd=folder, env=environment).returncode


@pytest.mark.parametrize(
    "arguments, stdin, code",
    [
        ("check cold cord warm", "", 1),
        ("check cold cord card --format json", "", 0),
        ("solve cold xqzj --length", "", 1),
        ("solve cold xqzj --format json", "", 1),
        ("solve cold warm --steps 14 --count --effort 1", "", 2),
        ("solve cold warm --steps 14 --all --effort 1 --format json", "", 2),
        ("solve cold warm --steps 30 --all", "", 0),
        ("solve cold warm --random 99999999999", "", 0),
        ("solve --pairs - --length", "lone\ncold warm\n", 2),
        ("solve --pairs - --length", "cold warm\n", 0),
        ("neighbors xqzj --format json", "", 1),
        ("hint cold xqzj --format json", "", 1),
        ("generate --steps 200 --format json", "", 1),
        ("play cold warm", ":give up\n", 1),
        ("export --letters 5", "", 0),
    ],
)
def test_reader_that_has_gone_does_not_change_the_exit_code(arguments, stdin, code):
    reader, writer = os.pipe()
    os.close(reader)
    command = [PROGRAM, *arguments.split()]
    done = subprocess.run(command, input=stdin.encode(), stdout=writer, timeout=120)
    os.close(writer)
    assert done.returncode == code


@posix
def test_output_file_is_whole_or_untouched(tmp_path):
    target = tmp_path / "out.txt"
    target.write_text("precious")
    link = tmp_path / "link"
    link.symlink_to(target.name)

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    assert "cannot write" in run("words", "-o", link, code=2, preexec_fn=small_disk).err
    assert target.read_text() == "precious"
    assert sorted(os.listdir(tmp_path)) == ["link", "out.txt"]
    run("solve", "cold", "warm", "--length", "-o", link)
    assert link.is_symlink() and target.read_text() == "5\n"


@posix
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_run_that_is_stopped_leaves_the_file_and_no_draft(write, tmp_path, stop):
    old = write("precious", "old.txt")
    command = [PROGRAM, "solve", "--pairs", "-", "--length", "-o", old]

    def heed():  # A job that a script starts in the background ignores Ctrl-C.
        signal.signal(stop, signal.SIG_DFL)

    with subprocess.Popen(command, stdin=subprocess.PIPE, preexec_fn=heed) as process:
        while len(os.listdir(tmp_path)) == 1 and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(stop)
        assert process.wait(timeout=60) == -stop
    assert old.read_text() == "precious" and os.listdir(tmp_path) == ["old.txt"]


@posix
def test_new_file_is_made_where_a_link_leads_with_the_usual_permissions(tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "folder/link").symlink_to("../new")
    assert shell("umask 027; wordladder solve cold warm --length -o folder/link", tmp_path) == 0
    new = tmp_path / "new"
    assert (new.read_text(), new.stat().st_mode & 0o777) == ("5\n", 0o640)


@pytest.mark.parametrize(
    "name, cause",
    [
        pytest.param("loop", "symbolic links", marks=posix),
        (".", "Is a directory"),
        ("no/out", "No such file"),
    ],
)
def test_place_that_cannot_be_written_is_named_with_the_cause(tmp_path, name, cause):
    (tmp_path / "loop").symlink_to("loop")
    refusal = run("solve", "cold", "warm", "-o", name, code=2, cwd=tmp_path).err
    assert f"cannot write {name}: " in refusal and cause in refusal


@posix
@pytest.mark.parametrize("closing", ["2>&-", ">&-", "<&-", "<&- >&- 2>&-"])
def test_closed_streams_do_not_reach_the_file(tmp_path, closing):
    assert shell(f"wordladder solve xold warm --length -o out {closing}", tmp_path) == 0
    assert (tmp_path / "out").read_text() == "5\n"


@posix
@pytest.mark.parametrize("command", ["words >&-", "words -o /dev/fd/1 >&-", "words -d - -o x <&-"])
def test_closed_stream_is_still_an_error_to_use(tmp_path, command):
    assert shell(f"wordladder {command}", tmp_path) == 2 and os.listdir(tmp_path) == []


@pytest.mark.parametrize(
    "arguments", ["solve --pairs - --length", "solve cold warm --steps 14 --count --effort 1"]
)
def test_run_that_exits_2_leaves_the_file_alone(write, tmp_path, arguments):
    old = write("precious", "old.txt")
    for path in (old, tmp_path / "new.txt"):
        done = run(*arguments.split(), "-o", path, stdin="cold warm\nlone\n", code=2)
        assert f"{path} was not written" in done.err
    assert old.read_text() == "precious" and os.listdir(tmp_path) == ["old.txt"]


@posix
@pytest.mark.parametrize(
    "name, number",
    [
        ("/dev/stdout", 1),
        ("/dev/stderr", 2),
        ("/dev/fd/1", 1),
        ("/dev/fd/7", 7),
        ("/proc/self/fd/1", 1),
        ("link", 2),
    ],
)
@pytest.mark.parametrize("redirection", [">>", ">"])
def test_named_stream_is_written_where_it_stands(tmp_path, name, number, redirection):
    (tmp_path / "link").symlink_to("/dev/stderr")
    (tmp_path / "log").write_text("old\n")
    solve = f"wordladder solve cold warm --length -o {name}"
    script = f"{{ echo a >&{number}; {solve}; echo b >&{number}; }} {number}{redirection}log"
    assert shell(script, tmp_path) == 0
    assert (tmp_path / "log").read_text() == "old\n" * (redirection == ">>") + "a\n5\nb\n"


@posix
def test_file_keeps_its_other_names_and_permissions(write, tmp_path):
    first = write("a longer text than the result", "first")
    first.chmod(0o640)
    run("solve", "cold", "warm", "--count", "-o", first)
    os.link(first, tmp_path / "second")
    first.write_text("a longer text than the result")
    run("solve", "cold", "warm", "--length", "-o", first)
    assert (tmp_path / "second").read_text() == "5\n" and first.stat().st_mode & 0o777 == 0o640
    assert sorted(os.listdir(tmp_path)) == ["first", "second"]


@posix
def test_file_keeps_its_attributes(write):
    path = write("old")
    try:
        os.setxattr(path, "user.note", b"mine")
    except OSError:
        pytest.skip("this file system has no extended attributes")
    run("solve", "cold", "warm", "--length", "-o", path)
    assert (path.read_text(), os.getxattr(path, "user.note")) == ("5\n", b"mine")


@posix
@as_root
@pytest.mark.parametrize("writer, owner", [(0, NOBODY), (NOBODY, 0)])
def test_another_users_file_stays_theirs(writer, owner):
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o777)
        path = Path(folder, "theirs")
        path.write_text("old text")
        path.chmod(0o666)
        os.chown(path, owner, owner)
        command = [shutil.copy(PROGRAM, folder), "solve", "cold", "warm", "--length", "-o", path]
        subprocess.run(command, user=writer, group=writer, extra_groups=[], check=True)
        assert (path.read_text(), path.stat().st_uid, path.stat().st_gid) == ("5\n", owner, owner)


@pytest.mark.parametrize(
    "command, name, start",
    [
        ("solve cold warm", "X.SVG", "<svg"),
        ("solve cold warm", "x.Json", '{"from"'),
        ("solve cold warm", "x.gv", "digraph"),
        ("generate", "x.HTM", "<!doctype"),
        ("solve cold warm", "svg", "cold cord"),
        ("solve cold warm --format text", "x.svg", "cold cord"),
    ],
)
def test_ending_chooses_the_format_in_any_case(tmp_path, command, name, start):
    assert run(*command.split(), "-o", tmp_path / name).err == ""
    assert (tmp_path / name).read_text().startswith(start)
