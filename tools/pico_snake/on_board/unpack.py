"""Stands in for `snake/__init__.py` on a board, and serves the package from one file.

As files of their own, its modules would take a flash block each, and 10 ms each to look up.
pico/pack.py writes that file.
"""

import vfs
from micropython import const
from ubinascii import crc32  # with the u, no folder is searched for a namesake
from uio import IOBase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

# Short, because the heap keeps the path of every module that was ever loaded.
__path__ = "/.s"
FOLDER = __path__ + "/"

_BUFFER_SIZE_REQUEST = const(11)


class _Pack:
    """As much of a filesystem as `import` and `open` need, for one open file at a time."""

    def mount(self, read_only: bool, make: bool) -> None:
        self._file = open("/lib/snake/snake.pack", "rb")  # noqa: SIM115
        self._index: bytes = self._file.read(int.from_bytes(self._file.read(2), "big"))

    def stat(self, path: str) -> tuple[int, ...]:
        return (0x8000 if self._start_and_size(path)[0] else 0x4000,) + (0,) * 9

    def ilistdir(self, path: str) -> object:
        """For a tool that looks round after Ctrl-C."""
        return iter(())

    def open(self, path: str, mode: str) -> "_Part":
        start, size = self._start_and_size(path)
        self._file.seek(start)
        return _Part(self._file, size)

    def _start_and_size(self, path: str) -> tuple[int, int]:
        at = self._index.find(crc32(path).to_bytes(4, "big"))
        if at < 0:
            raise OSError(2)
        entry = self._index[at + 4 : at + 9]
        return int.from_bytes(entry[:3], "big"), int.from_bytes(entry[3:], "big")


class _Part(IOBase):
    """Reading a module whole would need a large gap in the heap, and leave one behind."""

    def __init__(self, file: "Any", size: int) -> None:
        self._file = file
        self._left = size

    def __enter__(self) -> "_Part":
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def read(self) -> "Any":
        return self._file.read(self._left)

    def readinto(self, buffer: bytearray) -> "Any":
        count = self._file.readinto(buffer, self._left)
        self._left -= count
        return count

    def ioctl(self, request: int, argument: int) -> int:
        return 255 if request == _BUFFER_SIZE_REQUEST else 0


vfs.mount(_Pack(), __path__)
