"""Many small files as one, which on_board/unpack.py reads. docs/formats.md gives the layout."""

import struct
from pathlib import PurePosixPath
from zlib import crc32

_ENTRY_BYTES = 9


def pack(files: dict[str, bytes]) -> bytes:
    """The names start with a slash."""
    folders = sorted({str(folder) for name in files for folder in PurePosixPath(name).parents})
    length = _ENTRY_BYTES * (len(folders) + len(files))
    index, start = [_entry(folder, 0, 0) for folder in folders], 2 + length
    for name, content in files.items():
        index.append(_entry(name, start, len(content)))
        start += len(content)
    return b"".join([struct.pack(">H", length), *index, *files.values()])


def _entry(name: str, start: int, size: int) -> bytes:
    return crc32(name.encode()).to_bytes(4) + start.to_bytes(3) + size.to_bytes(2)
