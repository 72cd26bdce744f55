"""Types a line and a tab into zsh, with completions from a folder, and prints what it becomes."""

import sys

import pexpect

folder, typed = sys.argv[1:]
shell = pexpect.spawn("zsh", ["-f"], encoding="utf-8", timeout=30)
shell.sendline(f"fpath=($PWD/{folder} $fpath); autoload compinit; compinit -uD; echo RE''ADY")
shell.expect("READY")
shell.sendline("wordladder() { echo \"RAN $*.\" }")
shell.sendline(typed + "\t")
shell.expect(r"RAN (solve[^.]*)\.")
print(shell.match[1])
