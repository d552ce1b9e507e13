"""Stands in for `snake/__init__.py` on a board, and serves the game's code from one file.

As files of their own, its modules would take a flash block each, and 10 ms each to look up.
pico/pack.py writes that file.
"""

import builtins
from sys import modules

import vfs
from micropython import const, stack_use
from ubinascii import crc32  # with the u, no folder is searched for a namesake
from uio import IOBase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

__path__ = "/.s"
FOLDER = __path__ + "/"
# The heap keeps for ever the path of each module that is loaded, so all are loaded by this one.
_ANY_MODULE = "snake._"
_ITS_PATH = "/_.mpy"
_BUFFER_SIZE_REQUEST = const(11)
_DEEPEST_STACK = const(5500)  # of 7,936 bytes; a load takes 900, and running the module more


class _Pack:
    """As much of a filesystem as `import` and `open` need, for one open file at a time."""

    loading = ""

    def mount(self, read_only: bool, make: bool) -> None:
        self._file = open("/lib/snake/snake.pack", "rb")  # noqa: SIM115
        self._index: bytes = self._file.read(int.from_bytes(self._file.read(2), "big"))

    def stat(self, path: str) -> tuple[int, ...]:
        if path not in (_ITS_PATH, "/"):
            raise OSError(2)
        return (0x4000 if path == "/" else 0x8000,) + (0,) * 9

    def ilistdir(self, path: str) -> object:
        """For a tool that looks round after Ctrl-C."""
        return iter(())

    def open(self, path: str, mode: str) -> "_Part":
        if path == _ITS_PATH:  # the module is made but not yet run, so it can take its own name
            path = self.loading
            modules[path] = modules.pop(_ANY_MODULE)
            modules[path].__name__ = path
        at = self.find(path.lstrip("/"))
        if at < 0:
            raise OSError(2)
        self._file.seek(int.from_bytes(self._index[at + 4 : at + 7], "big"))
        return _Part(self._file, int.from_bytes(self._index[at + 7 : at + 9], "big"))

    def find(self, name: str) -> int:
        return self._index.find(crc32(name).to_bytes(4, "big"))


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


class _NeededFirst(BaseException):
    """Imports within imports would overflow the stack, so the outer one must begin again later."""


def _import(
    name: str, scope: object = None, inner: object = None, members: object = None, level: int = 0
) -> "Any":
    if name not in modules and "." in name and _pack.find(name) >= 0:
        outer = len(_waiting)
        if outer and stack_use() > _DEEPEST_STACK and name not in _waiting:  # as in a circle
            raise _NeededFirst(name)
        _waiting.append(name)
        while len(_waiting) > outer:  # as a function of its own, this would take more of the stack
            _pack.loading = first = _waiting[-1]
            package, _, leaf = first.rpartition(".")
            try:
                if first in modules:  # perhaps by way of its package
                    _waiting.pop()
                elif package not in modules and "." in package:
                    _waiting.append(package)
                else:
                    _usual_import(_ANY_MODULE)
                    del modules["snake"]._
                    setattr(_import(package, None, None, True), leaf, modules[first])
            except BaseException as error:
                modules.pop(first, None)
                if not isinstance(error, _NeededFirst):
                    del _waiting[outer:]
                    raise
                _waiting.append(error.args[0])
    if members and name in modules:  # the usual way would search all names for each part of it
        return modules[name]
    return _usual_import(name, scope, inner, members, level)


_waiting: list[str] = []  # modules that are loading or have been put off, the innermost last
_pack = _Pack()
vfs.mount(_pack, __path__)
_usual_import: "Any" = builtins.__import__
builtins.__import__ = _import  # type: ignore[assignment]
