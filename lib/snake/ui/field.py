"""Draws a game's arena, whole or just the cells that a step or a slide changed."""

from array import array

from snake import const
from snake.core.arena import FREE, NOWHERE, WALL
from snake.core.game import Game
from snake.core.modes import GRID, RINGED
from snake.ui import OFF, Canvas
from snake.ui.sprites import MOUTH_OPEN, Sprites

_CORNER_DOT = const(0x0001)
_ACROSS_DOTS = const(0x0101)
_DOWN_DOTS = const(0x0005)


class Field:
    """Remembers how each cell is drawn, and flips only the pixels that should differ."""

    def __init__(self, canvas: Canvas, game: Game) -> None:
        self._canvas = canvas
        self._game = game
        self._columns, rows = game.mode.arena
        self._drawn = array("H", bytes(2 * game.arena.size))
        self.size = game.mode.cell_px
        self.sprites = Sprites(self.size)
        # With these tops, no cell of 4 or 2 pixels straddles two of the panel's pages.
        self.left, self.top = (3, 8) if self.size == 4 else (1, 2)
        self.width = self._columns * self.size
        self.height = rows * self.size

        self.lag = 0  # pixels that head and tail have yet to slide
        self._head, self._tail = game.head, game.tail
        self._find_ends()
        self._note_food()

    def x(self, cell: int) -> int:
        return self.left + cell % self._columns * self.size

    def y(self, cell: int) -> int:
        return self.top + cell // self._columns * self.size

    def draw(self) -> None:
        """Draw everything on a clear canvas."""
        game = self._game
        if not game.mode.traits & RINGED:
            self._draw_frame()
        for cell in range(game.arena.size):
            self._drawn[cell] = 0
            if game.arena.cells[cell] or game.mode.traits & GRID:
                self._show_still(cell)
        self._show_ends()

    def follow(self, sliding: bool) -> None:
        """Catch up with one step, forward or back. A sliding step shows its first pixel."""
        if self.lag:  # the step came early
            self._show_still(self._neck)
            self._show_still(self._vacated)
        if self._food_changes != self._game.food.changes:
            self._show_food()
            self._note_food()
            self._show_food()
        self.lag = self.size - 1 if sliding else 0
        self._find_ends()
        self._show_ends()

    def slide(self, lag: int) -> None:
        """Move head and tail on, until they are `lag` pixels short of their cells."""
        if self.lag and lag < self.lag:
            self.lag = lag if lag > 0 else 0
            self._show_ends()

    def _find_ends(self) -> None:
        """Work out the cells that head and tail are leaving, and what lies under them there."""
        game = self._game
        cells = game.arena.cells
        self._neck = NOWHERE if self._head == game.head else self._head
        self._vacated = self._tail
        if self._tail == game.tail or self._tail == game.head or game.length == 1:
            self._vacated = NOWHERE
        self._head, self._tail = game.head, game.tail
        self._under_neck = self._still(self._neck)
        self._under_vacated = self._still(self._vacated)
        self._tail_way = cells[game.tail] & 12
        self._face = game.heading * 4
        if FREE < cells[game.arena.neighbour(game.head, game.heading)] < WALL:
            self._face += MOUTH_OPEN

    def _show_ends(self) -> None:
        sprites = self.sprites
        face = self._face
        if self._neck != NOWHERE:
            face += self.lag
            bits = self._under_neck | sprites.neck[face]
            self._show(self._neck, bits & ~sprites.neck_holes[face])
        self._show(self._head, sprites.head[face])
        if self._vacated != NOWHERE:
            bits = sprites.vacated[self._tail_way + self.lag]
            self._show(self._vacated, self._under_vacated | bits)
            if self.lag:
                return
        if self._tail != self._head and not (self.lag and self._tail == self._neck):
            self._show(self._tail, sprites.tail(self._game.arena.cells[self._tail] & 3))

    def _note_food(self) -> None:
        food = self._game.food
        self._food_changes = food.changes
        self._first_food, self._second_food = food.first, food.second

    def _show_food(self) -> None:
        self._show_still(self._first_food)
        self._show_still(self._second_food)

    def _show_still(self, cell: int) -> None:
        if cell != NOWHERE:
            self._show(cell, self._still(cell))

    def _still(self, cell: int) -> int:
        value = self._game.arena.cells[cell]
        if not value and self._game.mode.traits & GRID:
            return self._grid_dots(cell)
        return self.sprites.still[value]

    def _show(self, cell: int, bits: int) -> None:
        bits ^= self._drawn[cell]
        if bits:
            self._drawn[cell] ^= bits
            self._canvas.flip(
                self.left + cell % self._columns * self.size,
                self.top + cell // self._columns * self.size,
                bits,
            )

    def _grid_dots(self, cell: int) -> int:
        """The axes cross at the start cell's lower left corner, and dots count from there."""
        x = cell % self._columns - self._game.mode.head[0]
        y = cell // self._columns - self._game.mode.head[1] - 1
        bits = 0 if x % 3 or y % 3 else _CORNER_DOT
        return bits | (0 if y else _ACROSS_DOTS) | (0 if x else _DOWN_DOTS)

    def _draw_frame(self) -> None:
        """A solid line kills, and a dashed one lets the snake through."""
        canvas = self._canvas
        left, top, width, height = self.left - 1, self.top - 1, self.width + 3, self.height + 3
        canvas.outline(left, top, width, height)
        if self._game.arena.wraps:
            gap = self.size - 1
            for x in range(left + 2, left + width - 2, self.size):
                canvas.fill(x, top, gap, 1, OFF)
                canvas.fill(x, top + height - 1, gap, 1, OFF)
            for y in range(top + 2, top + height - 2, self.size):
                canvas.fill(left, y, 1, gap, OFF)
                canvas.fill(left + width - 1, y, 1, gap, OFF)
