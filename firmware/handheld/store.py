"""The App's files, on the board's flash."""

import os

from snake import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import BinaryIO

DATA = "/snake-data"


class FlashStore:
    def __init__(self, root: str = DATA) -> None:
        self._folder = root or "/"
        self._root = root + "/"

    def names(self, folder: str) -> list[str]:
        try:
            return os.listdir(self._root + folder)
        except OSError:
            return []

    def open(self, name: str) -> "BinaryIO":
        file: BinaryIO = open(self._root + name, "rb")  # noqa: SIM115
        return file

    def write(self, name: str, parts: "Sequence[bytes | bytearray | memoryview]") -> None:
        """Write aside and rename, which littlefs does all at once."""
        try:
            os.stat(self._folder)
        except OSError:
            os.mkdir(self._folder)
        aside = ".writing"
        try:
            with open(self._root + aside, "wb") as file:
                for part in parts:
                    file.write(part)
        except OSError:
            self.remove(aside)
            raise
        self.rename(aside, name)

    def rename(self, name: str, new_name: str) -> None:
        os.rename(self._root + name, self._root + new_name)

    def remove(self, name: str) -> None:
        os.remove(self._root + name)
