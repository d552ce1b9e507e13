"""What is kept between sittings. docs/formats.md describes every file."""

import json
from binascii import crc32

from snake import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from snake.board import Store

SAVE = "game"
NOT_SAVED = "COULD NOT SAVE: NO SPACE"

_VERSION = const(1)


def _header(checksum: int) -> bytes:
    return f"pico-snake {_VERSION} {checksum:08x}\n".encode()


def set_aside(store: "Store", name: str) -> None:
    number = 1
    while f"{name}.aside{number}" in store.names(""):
        number += 1
    store.rename(name, f"{name}.aside{number}")


class Files:
    """Puts a version and a checksum on each file, and turns failures into words for the player."""

    def __init__(self, store: "Store", report: "Callable[[str], None]") -> None:
        self.store = store
        self.report = report

    def exists(self, name: str) -> bool:
        return name in self.store.names("")

    def read(self, name: str, *blobs: "bytearray | memoryview") -> "Any":
        """Return a file's fields, or None, and fill `blobs` with the bytes that follow them."""
        if not self._sound_header(name):
            return None
        with self.store.open(name) as file:
            file.readline()
            fields = json.loads(file.readline())
            for blob in blobs:
                file.readinto(blob)  # type: ignore[attr-defined]
        return fields

    def write(self, name: str, fields: "Any", *blobs: "bytearray | memoryview") -> bool:
        """Return whether the file now holds this. One that already does is not written."""
        line = json.dumps(fields).encode() + b"\n"
        checksum = crc32(line)
        for blob in blobs:
            checksum = crc32(blob, checksum)
        header = _header(checksum)
        try:
            old = self._sound_header(name)
            if old != header:
                if not old and self.exists(name):
                    raise OSError  # it could not be set aside, so it must not be replaced
                self.store.write(name, (header, line) + blobs)
        except OSError:
            self.report(NOT_SAVED)
            return False
        return True

    def remove(self, name: str) -> bool:
        try:
            if self._sound_header(name):
                self.store.remove(name)
        except OSError:
            self.report(NOT_SAVED)
            return False
        return True

    def _sound_header(self, name: str) -> bytes:
        """Return the first line of a sound file. Set any other file aside, and return nothing."""
        if not self.exists(name):
            return b""
        try:
            with self.store.open(name) as file:
                header = file.read(len(_header(0)))
                checksum = 0
                while chunk := file.read(512):
                    checksum = crc32(chunk, checksum)
            if header == _header(checksum):
                return header
        except OSError:
            pass
        try:
            set_aside(self.store, name)
            self.report(f"BAD {name.upper()} FILE SET ASIDE")
        except OSError:
            self.report(f"CANNOT READ {name.upper()}")
        return b""
