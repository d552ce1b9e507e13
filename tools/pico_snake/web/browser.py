"""The browser as a board. Runs on MicroPython in the page; `host` is the object in host.js."""

import io
import json

from snake.core import MAX_CODE
from snake.core.mazes import MAZES
from snake.core.modes import DEFAULT_LEVEL, LEVEL_PERIODS, MODES
from snake.core.setup import Setup
from snake.screens import SCREENS
from snake.screens.summary import Summary
from snake.shell.app import App
from snake.shell.shell import Shell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, BinaryIO


class _Display:
    def __init__(self, host: "Any") -> None:
        self._host = host

    def show(self, pixels: bytearray, start: int, end: int) -> None:
        self._host.show(start, pixels[start:end].hex())

    def adjust(self, contrast: int, rotated: bool) -> None:
        self._host.adjust(contrast, rotated)


class BrowserStore:
    def __init__(self, host: "Any") -> None:
        self._host = host

    def names(self, folder: str) -> "list[str]":
        parts = [name.rpartition("/") for name in json.loads(self._host.names())]
        return [name for parent, _, name in parts if parent == folder]

    def open(self, name: str) -> "BinaryIO":
        try:
            return io.BytesIO(bytes.fromhex(self._get(name)))
        except ValueError:
            raise OSError from None

    def write(self, name: str, parts: "Sequence[bytes | bytearray | memoryview]") -> None:
        self._put(name, "".join(part.hex() for part in parts))

    def rename(self, name: str, new_name: str) -> None:
        self._put(new_name, self._get(name))
        self.remove(name)

    def remove(self, name: str) -> None:
        self._get(name)
        self._host.remove(name)

    def _get(self, name: str) -> str:
        text = self._host.read(name)
        if not isinstance(text, str):
            raise OSError(2, name)
        return text

    def _put(self, name: str, text: str) -> None:
        if not self._host.write(name, text):
            raise OSError


class Browser:
    def __init__(self, host: "Any") -> None:
        shell = Shell(_Display(host), host, BrowserStore(host), lambda: int(host.entropy()))
        self.app = App(shell, SCREENS)

    def link(self) -> str:
        """Return what a link to the game on the end screen holds, or nothing on other screens."""
        if not isinstance(self.app.stack.top, Summary):
            return ""
        game = self.app.stack.top.game.setup
        level = f"&level={game.level}" if game.mode.levels else ""
        maze = f"&maze={game.maze.name}" if game.mode.mazes else ""
        return f"mode={game.mode.name}{level}{maze}&code={game.code:06d}"

    def follow_link(self, mode: str, level: str, maze: str, code: str) -> str:
        """Make a link's game ready. If the link is bad, show the title and return why."""
        self.app.pause()
        self.app.shell.idle.wake()
        self.app.stack.home()
        modes = {each.name: each for each in MODES}
        mazes = {each.name: each for each in MAZES}
        mode, maze, level = (
            mode.lower() or "classic",
            maze.lower() or "box",
            level or str(DEFAULT_LEVEL),
        )
        if mode not in modes:
            return "its mode is not one of " + ", ".join(sorted(modes))
        if maze not in mazes:
            return "its maze is not one of " + ", ".join(sorted(mazes))
        if not _counts_to(level, len(LEVEL_PERIODS)):
            return "its level is not from 1 to 9"
        if not _counts_to(code, MAX_CODE):
            return "its code is not from 1 to 999999"
        self.app.stack.run("play", Setup(modes[mode], int(code), int(level), mazes[maze]))
        return ""


def _counts_to(text: str, most: int) -> bool:
    return len(text) <= 6 and text.isdigit() and 1 <= int(text) <= most
