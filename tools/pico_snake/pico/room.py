"""How many of littlefs's blocks a set of files takes.

A folder's entries live in pairs of blocks. A small file lives inside its entry, and any other takes
whole blocks of its own.
"""

from collections import Counter
from math import ceil
from pathlib import PurePosixPath
from posixpath import basename, dirname

BLOCK = 4096
_LARGEST_INLINE = 512
_POINTERS = 8  # bytes at most, on average, by which a file's block leads to its earlier ones
_ENTRY = 28  # bytes of an entry, besides its name and any content
_PAIR = 2
_IN_A_PAIR = BLOCK // 2  # littlefs splits a pair that holds more, if it has the blocks to

Sizes = dict[str, int]  # in bytes, by each file's path


def file_blocks(size: int) -> int:
    return 0 if size <= _LARGEST_INLINE else ceil((size - _POINTERS) / (BLOCK - _POINTERS))


def in_writing_order(files: dict[str, bytes]) -> list[str]:
    """Return the small files last. They make folders split, which littlefs can often do without."""
    return sorted(files, key=lambda name: not file_blocks(len(files[name])))


def blocks(files: Sizes) -> int:
    """Return what the files take, with the folders that lead to them."""
    pairs = sum(ceil(size / _IN_A_PAIR) for size in _entry_bytes(files).values())
    return sum(map(file_blocks, files.values())) + _PAIR * pairs


def _entry_bytes(files: Sizes) -> Counter[str]:
    """Return how many bytes of entries each folder has."""
    folders: Counter[str] = Counter()
    for path, size in files.items():
        folders[dirname(path)] += _ENTRY + len(basename(path)) + (0 if file_blocks(size) else size)
    for folder in {str(folder) for path in files for folder in PurePosixPath(path).parents} - {"."}:
        folders[dirname(folder)] += _ENTRY + len(basename(folder))
    return folders
