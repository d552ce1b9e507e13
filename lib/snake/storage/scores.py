"""The top five of each mode, and of each maze in Classic."""

from snake import const
from snake.core.modes import OPTIONS, Mode

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.core.game import Game
    from snake.storage import Files

    Entry = tuple[int, str, int, int]  # score, initials, code, level

_FILE = "scores"
_PLACES = const(5)


def table_name(mode: Mode, maze_name: str) -> str:
    return f"{mode.name}/{maze_name}" if mode.traits & OPTIONS else mode.name


def tables(files: "Files") -> "dict[str, list[Entry]]":
    """Read every table afresh: kept in memory they would cost several kilobytes."""
    return files.read(_FILE) or {}


def best(files: "Files", game: "Game") -> int:
    table = tables(files).get(table_name(game.mode, game.maze.name))
    return table[0][0] if table else 0


def place_for(files: "Files", game: "Game") -> int:
    """Return the place that a game earns, from 1, or 0 for none. A tie goes below."""
    table = tables(files).get(table_name(game.mode, game.maze.name), [])
    place = 1 + sum(entry[0] >= game.score for entry in table)
    return place if game.score and not game.rewound and place <= _PLACES else 0


def enter(files: "Files", game: "Game", place: int, initials: str, replace: bool) -> bool:
    """Put a game in its place, or with `replace` change the entry that it already has."""
    everything = tables(files)
    table = everything.setdefault(table_name(game.mode, game.maze.name), [])
    table[place - 1 : place - 1 + replace] = [(game.score, initials, game.code, game.level)]
    del table[_PLACES:]
    return files.write(_FILE, everything)


def erase(files: "Files") -> bool:
    return files.remove(_FILE)
