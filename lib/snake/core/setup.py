"""All that decides a game before its first move."""

from micropython import const

from snake.core import MAX_CODE
from snake.core.mazes import BOX, Maze, maze_from_rows
from snake.core.modes import DEFAULT_LEVEL, LEVEL_PERIODS, Mode, mode_named
from snake.core.stage import Stage

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any


class Setup:
    """One value for saves, replays, links and retries."""

    def __init__(self, mode: Mode, code: int, level: int = DEFAULT_LEVEL, maze: Maze = BOX) -> None:
        """Level and maze count only in a mode that has them."""
        self.mode = mode
        self.code = code
        self.level = level if mode.levels else DEFAULT_LEVEL
        self.maze = maze if mode.mazes else BOX

    def stage(self) -> Stage:
        plain, maze = self.mode.stage, self.maze
        if not self.mode.mazes:
            return plain
        return Stage(
            plain.width, plain.height, *plain.starts, wraps=maze.wraps, drawing=maze.drawing()
        )

    def with_code(self, code: int) -> "Setup":
        return Setup(self.mode, code, self.level, self.maze)

    def fields(self) -> "dict[str, Any]":
        maze = (self.maze.name, self.maze.rows(), self.maze.wraps, self.maze.portals())
        return {"mode": self.mode.name, "code": self.code, "level": self.level, "maze": maze}


def setup_from(fields: "dict[str, Any]") -> Setup:
    """Raise KeyError, TypeError or ValueError for a game that this release cannot play."""
    name, rows, wraps, portals = fields["maze"]
    code, level = int(fields["code"]), int(fields["level"])
    if not (1 <= code <= MAX_CODE and 1 <= level <= len(LEVEL_PERIODS)):
        raise ValueError
    maze = maze_from_rows(str(name), rows, wraps, portals)
    return Setup(mode_named(fields["mode"]), code, level, maze)
