"""Draws a maze in the editor.

What a move calls is small enough to take nothing from the heap, so no collection holds it up.
"""

from framebuf import GS8, MONO_VLSB, FrameBuffer
from micropython import const

from snake.core import NO_MOVE, arena
from snake.core.maze_file import START
from snake.core.setup import MAZE_HEIGHT, MAZE_WIDTH
from snake.games.editor.sketch import FLOOR, SIDE_TO_SIDE, TOP_TO_BOTTOM, WALL, Sketch
from snake.ui.art import SEE_THROUGH, from_columns
from snake.ui.canvas import OFF, ON, Canvas
from snake.ui.field import sprites_for

_CELL = const(4)
_LEFT = const(3)
_TOP = const(8)
_WIDTH = MAZE_WIDTH * _CELL
_HEIGHT = MAZE_HEIGHT * _CELL
_REACH = const(4)  # of the cursor, beyond its cell
_SPAN = const(12)
_NOSES = ((5, 0), (5, 10), (0, 5), (10, 5))  # by direction
_SNAKE = from_columns(b"\6\6\6\6", _CELL)
_AHEAD = from_columns(b"\0\6\0\0", _CELL)  # floor that the snake needs


class SketchView:
    """The picture of a sketch, as large as it plays, with the cursor on top.

    Draw on its canvas only between `hide_cursor` and `show_cursor`.
    """

    def __init__(self, canvas: Canvas, sketch: Sketch) -> None:
        self._canvas = canvas
        self._sketch = sketch
        # Putting back what the cursor covered is quicker than drawing nine cells again.
        self._covered = FrameBuffer(bytearray(2 * _SPAN), _SPAN, _SPAN, MONO_VLSB)
        self._cursor = FrameBuffer(bytearray(_SPAN * _SPAN), _SPAN, _SPAN, GS8)
        self._x = self._y = 0  # the corner of both
        self._sprites = sprites_for(canvas, _CELL, scenery=True)

    def draw(self) -> None:
        """Draw all but the cursor on a clear canvas."""
        frame, sketch = self._canvas.frame, self._sketch
        frame.rect(_LEFT - 1, _TOP - 1, _WIDTH + 2, _HEIGHT + 2, ON)
        for x in range(_LEFT, _LEFT + _WIDTH, _CELL):  # dotted, since the edges wrap
            frame.fill_rect(x + 1, _TOP - 1, _CELL - 1, _HEIGHT + 2, OFF)
        for y in range(_TOP, _TOP + _HEIGHT, _CELL):
            frame.fill_rect(_LEFT - 1, y + 1, _WIDTH + 2, _CELL - 1, OFF)
        if sketch.mirror & SIDE_TO_SIDE:
            for y in (_TOP - 2, _TOP + _HEIGHT):
                frame.fill_rect(_LEFT + _WIDTH // 2 - 2, y, 4, 2, ON)
        if sketch.mirror & TOP_TO_BOTTOM:
            for x in (_LEFT - 2, _LEFT + _WIDTH):
                frame.fill_rect(x, _TOP + _HEIGHT // 2 - 2, 2, 4, ON)
        for cell, mark in enumerate(sketch.cells):
            if mark != FLOOR:
                frame.blit(self._tile(cell), _x(cell), _y(cell))
        for cell in START:
            self.paint(cell)

    def paint(self, cell: int) -> None:
        self._canvas.frame.blit(self._tile(cell), _x(cell), _y(cell))
        self._canvas.touch_bytes(_y(cell) // 8 * 128 + _x(cell), _CELL, 1)

    def point_at_cursor(self) -> None:
        """With lines from all four edges, which stop short of the cells beside it."""
        canvas, x, y = self._canvas, _x(self._sketch.cursor), _y(self._sketch.cursor)
        canvas.fill(0, y + 1, x - 5, 2)
        canvas.fill(x + 9, y + 1, 128, 2)
        canvas.fill(x + 1, _TOP, 2, y - 5 - _TOP)
        canvas.fill(x + 1, y + 9, 2, 64)

    def shape_cursor(self, heading: int) -> None:
        """A ring, which is bold while the pen is down, and has a nose if it has a heading."""
        self._cursor.fill(SEE_THROUGH)
        self._cursor.rect(2, 2, 8, 8, ON)
        self._cursor.rect(3, 3, 6, 6, ON if self._sketch.ink else OFF)
        if heading != NO_MOVE:
            x, y = _NOSES[heading]
            self._cursor.fill_rect(x, y, 2, 2, ON)

    def show_cursor(self) -> None:
        self._x = _x(self._sketch.cursor) - _REACH
        self._y = _y(self._sketch.cursor) - _REACH
        self._covered.blit(self._canvas.frame, -self._x, -self._y)
        self._canvas.frame.blit(self._cursor, self._x, self._y, SEE_THROUGH)
        self._touch_cursor()

    def hide_cursor(self) -> None:
        self._canvas.frame.blit(self._covered, self._x, self._y)
        self._touch_cursor()

    def _touch_cursor(self) -> None:
        """It always lies in two pages."""
        self._canvas.touch_bytes(self._y // 8 * 128 + max(self._x, 0), _SPAN, 2)

    def _tile(self, cell: int) -> FrameBuffer:
        mark = self._sketch.cells[cell]
        if mark == WALL:
            return self._sprites.tiles[arena.WALL]
        if mark != FLOOR:
            return self._sprites.tiles[arena.PORTAL + mark - ord("0")]
        if cell in START:
            return _AHEAD if cell > START[2] else _SNAKE
        return self._sprites.blank


def _x(cell: int) -> int:
    return _LEFT + cell % MAZE_WIDTH * _CELL


def _y(cell: int) -> int:
    return _TOP + cell // MAZE_WIDTH * _CELL
