"""The top five of each mode, and in Classic of each drawing. A table is a file."""

from binascii import crc32

from micropython import const

from snake.core.mazes import MAZES, Maze
from snake.storage import GHOSTS
from snake.storage.files import Files, Kind

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from snake.core.setup import Setup

    Row = tuple[int, str, int, int, int]  # score, initials, code, level, the game's id

KIND = Kind("SCORE TABLE")
PLACES = const(5)

_FOLDER = "tables"


class Table:
    """`maze` is the name to show, or empty in a mode that has no mazes."""

    def __init__(self, mode: str, maze: str, rows: "list[Row]") -> None:
        self.mode = mode
        self.maze = maze
        self.rows = rows

    def best(self) -> int:
        return self.rows[0][0] if self.rows else 0

    def place_of(self, game_id: int) -> int:
        """Count from 1. Return 0 for a game that has no row."""
        for place, row in enumerate(self.rows, 1):
            if row[4] == game_id:
                return place
        return 0

    def score_of(self, game_id: int) -> int:
        """Return 0 for a game that has no row."""
        place = self.place_of(game_id)
        return self.rows[place - 1][0] if place else 0

    def add(self, row: "Row") -> int:
        """Return the place earned, or 0. A tie goes below, and a game keeps only its best row."""
        place = self.place_of(row[4])
        if place:
            old_score = self.rows[place - 1][0]
            if old_score >= row[0]:
                return place if old_score == row[0] else 0
            del self.rows[place - 1]
        place = 1 + sum(other[0] >= row[0] for other in self.rows)
        self.rows.insert(place - 1, row)
        del self.rows[PLACES:]
        return place if place <= PLACES else 0


def key_of(setup: "Setup") -> str:
    return maze_key(setup.mode.name, setup.maze) if setup.mode.mazes else setup.mode.name


def maze_key(mode: str, maze: Maze) -> str:
    """A player's maze goes by its drawing, so a new one under an old name starts a new table."""
    if any(maze.name == built_in.name for built_in in MAZES):
        return f"{mode}-{maze.name}"
    numbers = maze.rows() + [cell for pair in maze.portals() for cell in pair]
    drawing = " ".join(str(number) for number in numbers) or maze.name
    # The ~ sorts last. A Pico searches a folder in order, so these slow no other table down.
    return f"~{mode}-{crc32(drawing.encode()):08x}"


def keys(files: Files) -> list[str]:
    return files.names(_FOLDER)


def load(files: Files, key: str) -> "Table | None":
    return files.read(KIND, f"{_FOLDER}/{key}", _parse)


def table_for(files: Files, setup: "Setup") -> Table:
    table = load(files, key_of(setup))
    maze = setup.maze.name if setup.mode.mazes else ""
    return Table(setup.mode.name, maze, table.rows if table else [])


def store(files: Files, key: str, table: Table) -> bool:
    fields = {"mode": table.mode, "maze": table.maze, "rows": table.rows}
    return files.write(KIND, f"{_FOLDER}/{key}", fields)


def sign_all(files: Files, unsigned: str, initials: str) -> bool:
    """Put initials on every row that has none yet. Return whether all were stored."""
    stored = True
    for key in keys(files):
        table = load(files, key)
        if table:
            rows = table.rows
            table.rows = [(r[0], initials) + r[2:] if r[1] == unsigned else r for r in rows]
            if table.rows != rows and not store(files, key, table):
                stored = False
    return stored


def erase(files: Files) -> bool:
    """The first release's file is still there if it could not be upgraded."""
    names = [folder + key for key in keys(files) for folder in (GHOSTS, _FOLDER + "/")]
    names.append("scores")
    return all(files.remove(name) for name in names)


def row_from(values: "Any") -> "Row":
    score, initials, code, level, game_id = values
    return int(score), str(initials)[:3], int(code), int(level), int(game_id)


def _parse(fields: "Any", _: object) -> Table:
    rows = [row_from(values) for values in fields["rows"][:PLACES]]
    return Table(str(fields["mode"]), str(fields["maze"]), rows)
