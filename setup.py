"""Builds the compiled half of the Python module with CMake."""

import os
import re
import subprocess
import sys
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent
VERSION = re.findall(r"wordladder VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0]


class BuildWithCMake(build_ext):  # type: ignore[misc]
    def build_extension(self, extension: Extension) -> None:
        folder = Path(self.build_temp).resolve()
        package = Path(self.get_ext_fullpath(extension.name)).resolve().parent
        settings = ["-DWORDLADDER_PYTHON=ON", "-DWORDLADDER_CLI=OFF", "-DWORDLADDER_INSTALL=OFF"]
        settings += ["-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_UNITY_BUILD_BATCH_SIZE=36"]
        settings += [f"-DPython_EXECUTABLE={sys.executable}"]
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or os.cpu_count() or 1
        for arguments in (
            ["-S", ROOT, "-B", folder, *settings],
            ["--build", folder, "--parallel", jobs],
            ["--install", folder, "--component", "python", "--prefix", package, "--strip"],
        ):
            subprocess.run(["cmake", *map(str, arguments)], check=True)


class WithNotices(Distribution):  # type: ignore[misc]
    # No form of license-files in pyproject.toml suits both setuptools 66 and 77. Without one, 66
    # replaces setup()'s license_files with a default that misses NOTICE.
    def parse_config_files(self, *arguments: object, **options: object) -> None:
        super().parse_config_files(*arguments, **options)
        self.metadata.license_files = ["LICENSE", "NOTICE"]


setup(
    version=VERSION,
    license="MIT",
    distclass=WithNotices,
    ext_modules=[Extension("wordladder._core", sources=[])],
    cmdclass={"build_ext": BuildWithCMake},
)
