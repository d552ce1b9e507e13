"""Many small files as one, which on_board/unpack.py reads. docs/formats.md gives the layout."""

import struct
from zlib import crc32

_ENTRY_BYTES = 9


def pack(files: dict[str, bytes]) -> bytes:
    length = _ENTRY_BYTES * len(files)
    index, start = [], 2 + length
    for name, content in files.items():
        index += [crc32(name.encode()).to_bytes(4), start.to_bytes(3), len(content).to_bytes(2)]
        start += len(content)
    return b"".join([struct.pack(">H", length), *index, *files.values()])
