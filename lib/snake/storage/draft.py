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
    """One window's draft. It replaces or removes only the drawing that it last saw in its file."""

    def __init__(self, files: Files, name: str = _FIRST, maze: "Maze | None" = None) -> None:
        self._files = files
        self._name = name
        self.maze = maze  # as it was last read or written

    def label(self) -> str:
        return "my draft" if self._name == _FIRST else "draft " + self._name[len(_FIRST) :]

    def keep(self, maze: Maze) -> bool:
        """Return whether the drawing is stored."""
        if not self._is_still_ours():
            self._name, self.maze = _free_name(self._files), None
        if not self._files.write(_KIND, self._name, {"from": maze.name}, bytearray(maze.drawing())):
            return False
        self.maze = maze
        return True

    def drop(self) -> None:
        if self._is_still_ours():
            self._files.remove(self._name)
        self.maze = None

    def _is_still_ours(self) -> bool:
        ours, stored = self.maze, self._files.read(_KIND, self._name, _parse)
        return bool(ours and stored and ours.drawing() == stored.drawing())


def load_all(files: Files) -> list[Draft]:
    names = sorted(name for name in files.names("") if name.startswith(_FIRST))
    drafts = [Draft(files, name, files.read(_KIND, name, _parse)) for name in names]
    return [draft for draft in drafts if draft.maze]


def _free_name(files: Files) -> str:
    name, number, taken = _FIRST, 1, files.names("")
    while name in taken:
        number += 1
        name = f"{_FIRST}{number}"
    return name


def _parse(fields: "Any", fill: "Fill") -> Maze:
    cells = bytearray(MAZE_WIDTH * MAZE_HEIGHT)
    fill(cells)
    if bytes(cells).strip(b".#0123456789") or "/" in fields["from"]:
        raise ValueError
    return Maze(fields["from"].lower(), bytes(cells))
