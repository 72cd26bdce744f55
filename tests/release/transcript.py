"""Runs the commands of transcript.txt. To add some, write their `$` lines there, then record
them with a build of the release: python3 transcript.py PATH/TO/wordladder"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from lists import write_lists

HERE = Path(__file__).resolve().parent
TRANSCRIPT = HERE / "transcript.txt"


def entries():
    """Each command, with what it printed."""
    parts = re.split(r"^\$ ", TRANSCRIPT.read_text(encoding="utf-8"), flags=re.MULTILINE)
    return [tuple(part.split("\n", 1)) for part in parts[1:]]


def printed_by(command, program, folder):
    """Standard output, then standard error behind `! `, then any exit code but 0."""
    path = f"{Path(program).resolve().parent}:{os.environ['PATH']}"
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", command],
        cwd=folder,
        env={**os.environ, "PATH": path, "FIXTURES": str(HERE.parent / "fixtures")},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    errors = "".join(f"! {line}\n" for line in done.stderr.splitlines())
    return done.stdout + errors + (f"[exit {done.returncode}]\n" if done.returncode else "")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        write_lists(Path(scratch))
        text = "".join(f"$ {c}\n{printed_by(c, sys.argv[1], scratch)}" for c, _ in entries())
    TRANSCRIPT.write_text(text, encoding="utf-8")
