"""A maze while it is being drawn: its cells, the cursor, the pen, the mirror and undo."""

from array import array

from micropython import const

from snake.core import STEP_X, STEP_Y
from snake.core.mazes import START, Maze
from snake.core.stage import MAZE_HEIGHT as HEIGHT
from snake.core.stage import MAZE_WIDTH as WIDTH

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

FLOOR = const(46)
WALL = const(35)

# Bits of `mirror`.
SIDE_TO_SIDE = const(1)
TOP_TO_BOTTOM = const(2)

_MAX_STROKES = const(40)
_MAX_CHANGES = const(800)  # in all of them, at two bytes each


class Sketch:
    def __init__(self, maze: Maze, on_ink: "Callable[[int], None]") -> None:
        """`on_ink` is told of each cell that the pen changes."""
        self._on_ink = on_ink
        self.name = maze.name  # of the player's maze that it began as, if it did
        self.cells = bytearray(maze.drawing())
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
        """At the cursor: the twin of a lone one, or else the first of a new pair."""
        drawing = bytes(self.cells)
        counts = [drawing.count(b"%d" % digit) for digit in range(10)]
        digits = [
            digit % 10 for had in (1, 0) for digit in range(1, 11) if counts[digit % 10] == had
        ]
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
