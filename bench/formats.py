"""Lists that are more than one word a line."""

import json
import shutil
from pathlib import Path

from harness import WORDLADDER, Command, check, heading, memory, output_of, relative, time_processes
from inputs import POLISH, saved

# Debian's name for each, and two of its five-letter words.
DICTIONARIES = {
    "it_IT": "cassa pasta",
    "hu_HU": "kerek teret",
    "ar": "مدرسة مكتبة",
    "ko": "학교에서는 학원에서도",
}


def formats() -> None:
    heading("Hunspell and JSON")
    for name, pair in DICTIONARIES.items():
        stem = Path("/usr/share/hunspell", name)
        load: Command = [shutil.which("hunspell"), "-i", "utf-8", "-G", "-d", stem]
        query: Command = [WORDLADDER, "solve", *pair.split(), "-d", f"{stem}.dic"]
        ladder = output_of(query).split()
        accepted = output_of(["env", "LC_ALL=C.UTF-8", *load], "\n".join(ladder)).split()
        check(f"the ladder on {name}", len(ladder) > 1 and accepted == ladder, True)
        # An earlier commit may expand every form, with no bound on time or memory.
        rounds = 1 if name == "ko" else 7
        rival, ours = time_processes(rounds, [*load, "/dev/null"], query, compare=False)
        relative(f"five letters on `{name}`", ours.seconds, "`hunspell` loading", rival.seconds)

    array = saved("polish.json", [json.dumps(POLISH.read_text().split(), ensure_ascii=False)])
    commands: list[Command] = [[WORDLADDER, "words", "--report", "-d", p] for p in (POLISH, array)]
    check("polish as JSON", *(output_of(command).splitlines()[-1] for command in commands))
    plain, as_json = time_processes(3, *commands)
    relative("all of `polish` as a JSON array", as_json.seconds, "plain", plain.seconds)
    memory("its peak memory", as_json.peak_bytes, array)
