"""The player's own files, checked on the PC before they go anywhere."""

from pathlib import Path

from handheld import FILE, wiring_file
from pico_snake import UserError
from snake.core import maze_file
from snake.core.mazes import Maze


def read_maze(path: Path) -> Maze:
    return _checked_maze(path)[0]


def maze_files(paths: list[Path]) -> dict[str, bytes]:
    """Return the mazes under the names that they take in a store."""
    files: dict[str, bytes] = {}
    for path in paths:
        maze, data = _checked_maze(path)
        if files.setdefault(f"mazes/{maze.name}.txt", data) != data:
            raise UserError(f"{path}: another maze is called {maze.name}; rename one")
    return files


def wiring_files(path: Path | None) -> dict[str, bytes]:
    if path is None:
        return {}
    try:
        wiring = wiring_file.parse_wiring(_read(path, wiring_file.MAX_BYTES))
    except wiring_file.WiringError as error:
        raise UserError(f"{path}: {error}") from None
    return {FILE: wiring_file.format_wiring(wiring)}


def _checked_maze(path: Path) -> tuple[Maze, bytes]:
    data = _read(path, maze_file.MAX_BYTES)
    try:
        return maze_file.parse_maze(path.name, data), data
    except maze_file.MazeError as error:
        raise UserError(f"{path}: {error}") from None


def _read(path: Path, limit: int) -> bytes:
    """Read just enough to tell that a file is over its limit."""
    with path.open("rb") as file:
        return file.read(limit + 1)
