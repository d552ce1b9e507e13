"""What a board hands to the App. Types only: this file is never put on a Pico."""

from collections.abc import Sequence
from typing import BinaryIO, Protocol

class Display(Protocol):
    def show(self, pixels: bytearray, start: int, end: int) -> None:
        """Bring part of one page up to date, or all 1,024 bytes. Many may not have changed."""

    def adjust(self, contrast: int, rotated: bool) -> None:
        """Contrast runs from 1 to 255, and 0 is off."""

class Speaker(Protocol):
    def tone(self, hertz: int) -> None:
        """Sound until the next call. 0 is silence."""

class Port(Protocol):
    """A serial line to another board. Only a board that has a cable needs one."""

    wires: str  # how to join two of them, in a line of the screen

    def any(self) -> int:
        """Return how many bytes have come."""

    def readinto(self, buffer: memoryview, /) -> object: ...
    def write(self, frame: bytearray, /) -> object: ...
    def deinit(self) -> None: ...

class Store(Protocol):
    """Named files, at the top or in one folder. A missing one raises OSError with errno 2."""

    def names(self, folder: str) -> list[str]:
        """List the files in a folder, "" for the top. One that does not exist is empty."""

    def open(self, name: str) -> BinaryIO:
        """A replay keeps its file open, and leaves closing it to the garbage collector."""

    def write(self, name: str, parts: Sequence[bytes | bytearray | memoryview]) -> None:
        """Replace a file all at once: after a failure or a power cut it is old or new."""

    def rename(self, name: str, new_name: str) -> None:
        """Rename within one folder, replacing any file of the new name."""

    def remove(self, name: str) -> None: ...
