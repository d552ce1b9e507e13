"""Drawings that are not saved as mazes yet. They need not keep the rules.

There is one, unless two windows have drawn at once.
"""

from micropython import const

from snake.core.mazes import Maze
from snake.core.stage import MAZE_HEIGHT, MAZE_WIDTH
from snake.storage.files import Files, Kind

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from snake.storage.files import Fill

_FIRST = "draft"  # the others have a number after that
_KIND = Kind("DRAWING")


class Draft:
    """One window's draft. It replaces or removes its file only as it last saw it."""

    def __init__(self, files: Files, name: str = _FIRST) -> None:
        self._files = files
        self._name = name
        self.maze: Maze | None = None
        self._exits = 0  # how often it has been left as it stood, which other windows must respect

    def label(self) -> str:
        return "my draft" if self._name == _FIRST else "draft " + self._name[len(_FIRST) :]

    def load(self) -> bool:
        """Return whether its file holds a drawing."""
        self.maze, self._exits = self._files.read(_KIND, self._name, _parse) or (None, 0)
        return self.maze is not None

    def keep(self, maze: Maze, exiting: bool = False) -> bool:
        """Return whether the drawing is stored."""
        if not self._is_still_ours():
            self._name, self.maze = _free_name(self._files), None
        fields = {"from": maze.name, "exits": self._exits + exiting}
        if not self._files.write(_KIND, self._name, fields, bytearray(maze.drawing())):
            return False
        self.maze, self._exits = maze, self._exits + exiting
        return True

    def drop(self) -> None:
        if self._is_still_ours():
            self._files.remove(self._name)
        self.maze = None

    def _is_still_ours(self) -> bool:
        maze, exits = self._files.read(_KIND, self._name, _parse) or (None, 0)
        if not (maze and self.maze):
            return False
        return (maze.drawing(), exits) == (self.maze.drawing(), self._exits)


def load_all(files: Files) -> list[Draft]:
    drafts = [Draft(files, name) for name in sorted(files.names("")) if name.startswith(_FIRST)]
    return [draft for draft in drafts if draft.load()]


def _free_name(files: Files) -> str:
    name, number, taken = _FIRST, 1, files.names("")
    while name in taken:
        number += 1
        name = f"{_FIRST}{number}"
    return name


def _parse(fields: "Any", fill: "Fill") -> tuple[Maze, int]:
    cells = bytearray(MAZE_WIDTH * MAZE_HEIGHT)
    fill(cells)
    if bytes(cells).strip(b".#0123456789") or "/" in fields["from"]:
        raise ValueError
    return Maze(fields["from"].lower(), bytes(cells)), int(fields.get("exits", 0))
