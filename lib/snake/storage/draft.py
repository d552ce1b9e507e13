"""The drawing that is not saved as a maze yet. It need not keep the rules."""

from micropython import const

from snake.core.mazes import Maze
from snake.core.stage import MAZE_HEIGHT, MAZE_WIDTH
from snake.storage.files import Files, Kind

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from snake.storage.files import Fill

_NAME = "draft"
_KIND = Kind("DRAWING")


def load(files: Files) -> "Maze | None":
    return files.read(_KIND, _NAME, _parse)


def keep(files: Files, maze: Maze) -> bool:
    return files.write(_KIND, _NAME, {"from": maze.name}, bytearray(maze.drawing()))


def drop(files: Files) -> None:
    files.remove(_NAME)


def _parse(fields: "Any", fill: "Fill") -> Maze:
    cells = bytearray(MAZE_WIDTH * MAZE_HEIGHT)
    fill(cells)
    if bytes(cells).strip(b".#0123456789") or "/" in fields["from"]:
        raise ValueError
    return Maze(fields["from"].lower(), bytes(cells))
