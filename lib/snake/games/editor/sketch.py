"""A maze that is not finished: the sketch in the editor, and its draft on flash."""

from array import array

from micropython import const

from snake.core import STEP_X, STEP_Y
from snake.core.maze_file import START
from snake.core.setup import MAZE_HEIGHT as HEIGHT
from snake.core.setup import MAZE_WIDTH as WIDTH
from snake.core.setup import Maze
from snake.storage.files import Files, Kind

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from snake.storage.files import Fill

FLOOR = ord(".")
WALL = ord("#")

# Bits of `mirror`.
SIDE_TO_SIDE = const(1)
TOP_TO_BOTTOM = const(2)

_MAX_STROKES = const(40)
_MAX_CHANGES = const(800)  # in all of them, at two bytes each
_FIRST = "draft"  # the others have a number after that
_KIND = Kind("DRAWING")


class Sketch:
    """A maze while it is being drawn: its cells, the cursor, the pen, the mirror and undo."""

    def __init__(self, maze: Maze, on_ink: "Callable[[int], None]") -> None:
        """`on_ink` is told of each cell that the pen changes."""
        self._on_ink = on_ink
        self.name = maze.name  # of the player's maze that it began as, if it did
        self.cells = bytearray(maze.drawing)
        self.cursor = HEIGHT // 2 * WIDTH + WIDTH // 2
        self.ink = 0  # while the pen is down, what it leaves
        self.mirror = 0
        self._strokes: list[array[int]] = []  # a change is 64 x its cell, plus its old mark

    def maze(self) -> Maze:
        return Maze(self.name, bytes(self.cells))

    def move(self, direction: int) -> None:
        row = (self.cursor // WIDTH + STEP_Y[direction]) % HEIGHT
        self.cursor = row * WIDTH + (self.cursor + STEP_X[direction]) % WIDTH
        if self.ink:
            self._ink_all()

    def lower_pen(self) -> None:
        """On floor it draws walls, and on anything else it erases."""
        self.ink = WALL if self.cells[self.cursor] == FLOOR else FLOOR
        self._begin_stroke()
        if self.cells[self.cursor] > FLOOR:  # a portal goes only if the pen comes down on it
            self._put(self.cursor, FLOOR)
            self._on_ink(self.cursor)
        else:
            self._ink_all()

    def lift_pen(self) -> None:
        self.ink = 0
        if self._strokes and not self._strokes[-1]:
            self._strokes.pop()

    def add_portal(self) -> bool:
        """Put a portal at the cursor: the twin of a lone one, or the first of a new pair."""
        drawing = bytes(self.cells)
        counts = [drawing.count(b"%d" % digit) for digit in range(10)]
        in_order = (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)
        digits = [digit for digit in in_order if counts[digit] == 1]
        digits += [digit for digit in in_order if counts[digit] == 0]
        if not digits or self.cursor in START or drawing[self.cursor] > FLOOR:
            return False
        self._begin_stroke()
        self._put(self.cursor, ord("0") + digits[0])
        return True

    def undo(self) -> bool:
        """Take back a stroke, and put the cursor where it began. The pen must be up."""
        if not self._strokes:
            return False
        stroke = self._strokes.pop()
        for change in stroke:
            self.cells[change >> 6] = change & 63
        self.cursor = stroke[0] >> 6
        return True

    def _begin_stroke(self) -> None:
        strokes = self._strokes
        while len(strokes) >= _MAX_STROKES or sum(map(len, strokes)) > _MAX_CHANGES:
            strokes.pop(0)
        strokes.append(array("H"))

    def _ink_all(self) -> None:
        self._ink_row(self.cursor // WIDTH)
        if self.mirror & TOP_TO_BOTTOM:
            self._ink_row(HEIGHT - 1 - self.cursor // WIDTH)

    def _ink_row(self, row: int) -> None:
        self._ink(row * WIDTH + self.cursor % WIDTH)
        if self.mirror & SIDE_TO_SIDE:
            self._ink(row * WIDTH + WIDTH - 1 - self.cursor % WIDTH)

    def _ink(self, cell: int) -> None:
        old = self.cells[cell]
        spared = old > FLOOR or (old == FLOOR and cell in START)  # portals, and the snake's floor
        if old != self.ink and not spared:
            self._put(cell, self.ink)
            self._on_ink(cell)

    def _put(self, cell: int, mark: int) -> None:
        self._strokes[-1].append(cell << 6 | self.cells[cell])
        self.cells[cell] = mark


class Draft:
    """A drawing on flash that is not a maze yet, and need not keep the rules.

    There is one, unless two windows have drawn at once. A window replaces or removes its file only
    as it last saw it.
    """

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
        if not self._files.write(_KIND, self._name, fields, bytearray(maze.drawing)):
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
        return (maze.drawing, exits) == (self.maze.drawing, self._exits)


def load_drafts(files: Files) -> list[Draft]:
    drafts = [Draft(files, name) for name in sorted(files.names("")) if name.startswith(_FIRST)]
    return [draft for draft in drafts if draft.load()]


def _free_name(files: Files) -> str:
    name, number, taken = _FIRST, 1, files.names("")
    while name in taken:
        number += 1
        name = f"{_FIRST}{number}"
    return name


def _parse(fields: "Any", fill: "Fill") -> tuple[Maze, int]:
    cells = bytearray(WIDTH * HEIGHT)
    fill(cells)
    if bytes(cells).strip(b".#0123456789") or "/" in fields["from"]:
        raise ValueError
    return Maze(fields["from"].lower(), bytes(cells)), int(fields.get("exits", 0))
