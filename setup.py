"""Builds the compiled half of the Python module with CMake."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent
VERSION = re.findall(r"wordladder VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0]
TOPS = [Path("/"), ROOT / "build/unpacked"]


def has_sources(recipe: Path) -> bool:
    """Whether cmake/Languages.cmake will find every file that a language's recipe names."""
    return all(
        any((top / f"{name}{ending}").exists() for top in TOPS for ending in ("", ".dic"))
        for name in re.findall(r"\s/([^\s)]+)", recipe.read_text("utf-8"))
    )


# pip asks for the licence before anything is built, so the lists that will be carried are foreseen.
NOTICES = [
    notice
    for notice in sorted(ROOT.glob("data/*/NOTICE"))
    if has_sources(notice.with_name("recipe.cmake"))
]


def licence() -> str:
    texts = "".join(notice.read_text("utf-8") for notice in NOTICES)
    stated = " AND ".join(re.findall(r"SPDX-License-Identifier: (.+)", texts))
    return " AND ".join(["MIT", *sorted(set(stated.split()) - {"AND"})])


class BuildWithCMake(build_ext):  # type: ignore[misc]
    def build_extension(self, extension: Extension) -> None:
        folder = Path(self.build_temp).resolve()
        package = Path(self.get_ext_fullpath(extension.name)).resolve().parent
        settings = ["-DWORDLADDER_PYTHON=ON", "-DWORDLADDER_CLI=OFF", "-DWORDLADDER_INSTALL=OFF"]
        settings += ["-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_UNITY_BUILD_BATCH_SIZE=36"]
        settings += [f"-DPython_EXECUTABLE={sys.executable}"]
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or os.cpu_count() or 1
        # An earlier build may have had other languages.
        for earlier in (folder, package):
            shutil.rmtree(earlier / "share", ignore_errors=True)
        for arguments in (
            ["-S", ROOT, "-B", folder, *settings],
            ["--build", folder, "--parallel", jobs],
            ["--install", folder, "--component", "python", "--prefix", package, "--strip"],
        ):
            subprocess.run(["cmake", *map(str, arguments)], check=True)

        lists = package / "share/wordladder"
        carried = sorted(file.stem for file in lists.glob("*.language"))
        if carried != [notice.parent.name for notice in NOTICES]:
            sys.exit(f"The licence in setup.py is not that of the lists that were built: {carried}")
        subprocess.run(["bash", str(ROOT / "tools/language/pack-source"), str(lists)], check=True)


class WithNotices(Distribution):  # type: ignore[misc]
    # No form of license-files in pyproject.toml suits both setuptools 66 and 77. Without one, 66
    # replaces setup()'s license_files with a default that misses NOTICE.
    def parse_config_files(self, *arguments: object, **options: object) -> None:
        super().parse_config_files(*arguments, **options)
        self.metadata.license_files = ["LICENSE", "NOTICE"]


setup(
    version=VERSION,
    license=licence(),
    distclass=WithNotices,
    ext_modules=[Extension("wordladder._core", sources=[])],
    cmdclass={"build_ext": BuildWithCMake},
)
