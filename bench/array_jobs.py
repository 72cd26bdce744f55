"""One job with arrays, in a process of its own, so that it finds no memory ready for it.

    array_jobs.py JOB LIST    prints the seconds, the bytes that the peak grew by, and a digest
"""

import json
import sys
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy
import scipy.sparse
import scipy.sparse.csgraph
import wordladder
from harness import time_call


def dna_codes(path: str) -> tuple[Any, int]:
    """Each word as a number of two bits a letter, and the letters in a word."""
    text = numpy.fromfile(path, numpy.uint8)
    letters = int(numpy.argmax(text[:64] == ord("\n")))
    digits = numpy.zeros(256, numpy.uint8)
    digits[list(b"acgt")] = range(4)
    codes = numpy.zeros(len(text) // (letters + 1), numpy.int32)
    for place in range(letters):
        codes = codes << 2 | digits[text[place::letters + 1]]
    return codes, letters


def graph_by(find: Callable[[Any], tuple[Any, Any]], codes: Any, letters: int) -> tuple[Any, Any]:
    """`find` gives the places of the codes that are words, and those words' numbers."""
    changes = [change << 2 * place for place in range(letters) for change in (1, 2, 3)]
    rows, columns = map(numpy.concatenate, zip(*(find(codes ^ change) for change in changes)))
    shape = (len(codes),) * 2
    edges = scipy.sparse.csr_array((numpy.ones(len(rows)), (rows, columns)), shape=shape)
    # The matrix is symmetric, and SciPy finds strong components sooner than undirected ones.
    return edges, scipy.sparse.csgraph.connected_components(edges, connection="strong")[1]


def by_search(path: str) -> tuple[Any, Any]:
    """The usual few lines, which suit any number of letters."""
    codes, letters = dna_codes(path)
    codes = numpy.unique(codes)

    def find(wanted: Any) -> tuple[Any, Any]:
        numbers = numpy.searchsorted(codes, wanted)
        found = numpy.flatnonzero(codes.take(numbers, mode="clip") == wanted)
        return found, numbers[found]

    return graph_by(find, codes, letters)


def by_table(path: str) -> tuple[Any, Any]:
    """The fastest way found. It needs five bytes for every word that there could be."""
    codes, letters = dna_codes(path)
    is_word = numpy.zeros(4**letters, bool)
    is_word[codes] = True
    codes = numpy.flatnonzero(is_word)
    numbers = numpy.empty(4**letters, numpy.int32)
    numbers[codes] = numpy.arange(len(codes), dtype=numpy.int32)

    def find(wanted: Any) -> tuple[Any, Any]:
        found = numpy.flatnonzero(is_word.take(wanted))
        return found, numbers.take(wanted[found])

    return graph_by(find, codes, letters)


def by_wordladder(path: str) -> tuple[Any, Any]:
    dictionary = wordladder.Dictionary(path)
    return dictionary.to_scipy(), dictionary.component_labels()


def distances(path: str) -> tuple[list[str], Any]:
    return wordladder.Dictionary(path, letters=4).distances(threads=1)


def peak_bytes() -> int:
    # Unlike `getrusage`, this does not inherit the peak of the parent.
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024


def digest(first: Any, second: Any) -> list[int]:
    if isinstance(first, list):
        return [zlib.crc32(second), second.nbytes]
    first.sort_indices()
    parts = (first.indptr, first.indices, numpy.sort(numpy.bincount(second)))
    return [first.nnz // 2, *(zlib.crc32(part.astype(numpy.int64)) for part in parts)]


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (by_search, by_table, by_wordladder, distances)}
    before = peak_bytes()
    seconds, result = time_call(lambda: jobs[sys.argv[1]](sys.argv[2]))
    print(json.dumps([seconds, peak_bytes() - before, digest(*result)]))
