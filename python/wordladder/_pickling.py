"""A pickle holds words, not the names of files, and starts with the version of its form."""

from . import _core

VERSION = 2


def check_version(version: int) -> None:
    if not 1 <= version <= VERSION:
        raise _core.Error(
            f"the pickle has version {version}, which this release does not know. "
            "Upgrade wordladder."
        )
