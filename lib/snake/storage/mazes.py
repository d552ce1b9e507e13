"""The built-in mazes and the player's own files, by name."""

from binascii import crc32

from micropython import const

from snake.core.maze_file import MAX_FILE_BYTES, MazeError, maze_name, parse_maze
from snake.core.setup import BOX, BUILT_IN, MAZE_WIDTH, Maze
from snake.storage import settings
from snake.storage.files import NOT_SAVED, Files
from snake.ui.art import read_art

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_FOLDER = "mazes"
_last: dict[tuple[str, bytes], Maze] = {}  # the last file that was read


def built_in_mazes() -> tuple[Maze, ...]:
    drawn = [Maze(label.decode(), b"".join(rows)) for label, rows in read_art("storage/mazes.txt")]
    return tuple([BOX, Maze("open")] + drawn)


def own_files(files: Files) -> list[str]:
    # A Pico sorts a list that is in order already very slowly, and a set shuffles it.
    return sorted({name for name in files.store.names(_FOLDER) if name[0] != "."})


def read(files: Files, file_name: str) -> Maze:
    """Raise MazeError if it has a mistake, or OSError if it cannot be read."""
    with files.store.open(f"{_FOLDER}/{file_name}") as file:
        size = file.seek(0, 2)  # asking for more would take that much of the heap
        file.seek(0)
        key = (file_name, file.read(min(size, MAX_FILE_BYTES + 1)))
    if key not in _last:
        checksum = crc32(key[1]) >> 2  # which then needs no room of its own
        _last.clear()
        _last[key] = parse_maze(file_name, key[1], checked=checksum in files.checked_mazes)
        files.checked_mazes.add(checksum)
    return _last[key]


def store(files: Files, name: str, drawing: bytes) -> bool:
    """Write a maze's file, in place of any of that name. Return whether there was room."""
    taken = [each for each in own_files(files) if maze_name(each) == name]
    file_name = taken[0] if taken and name + ".txt" not in taken else name + ".txt"
    lines = [drawing[at : at + MAZE_WIDTH] + b"\n" for at in range(0, len(drawing), MAZE_WIDTH)]
    try:
        files.store.write(f"{_FOLDER}/{file_name}", lines)
    except OSError:
        files.report(NOT_SAVED)
        return False
    return True


def remove(files: Files, file_name: str) -> bool:
    """Return whether it has gone. Where it was chosen, the box takes its place."""
    if not files.remove(f"{_FOLDER}/{file_name}"):
        return False
    for setting in naming_no_maze(files, settings.load(files), maze_name(file_name)):
        settings.change(files, setting, BOX.name)
    return True


def naming_no_maze(files: Files, chosen: "dict[str, Any]", name: str) -> list[str]:
    """Return the settings that choose a maze of this name, if there is none."""
    naming = [setting for setting in chosen if setting.endswith("maze") and chosen[setting] == name]
    return [] if naming and find(files, name) else naming


def find(files: Files, name: str) -> "Maze | None":
    if name in BUILT_IN:
        return built_in_mazes()[BUILT_IN.index(name)]
    for file_name in _files_called(files, name):
        try:
            return read(files, file_name)
        except (MazeError, OSError):
            pass
    return None


def _files_called(files: Files, name: str) -> "Iterator[str]":
    yield name + ".txt"  # as the tools name it, which saves listing them all
    for file_name in own_files(files):
        if maze_name(file_name) == name:
            yield file_name
