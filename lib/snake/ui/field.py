"""Draws a game's arena, whole or just the cells that a step or a slide changed."""

from snake import const
from snake.core.arena import FREE, LUMP, NOWHERE, WALL
from snake.core.game import Game
from snake.core.modes import GRID, RINGED
from snake.ui import OFF, Canvas
from snake.ui.sprites import EYE, EYE_AND_MOUTH, HEAD, TAIL, TAPER, Sprites

_CORNER_DOT = const(0x0001)
_ACROSS_DOTS = const(0x0101)
_DOWN_DOTS = const(0x0005)


class Field:
    """Every cell's picture comes from `_paint`, so steps and a fresh drawing cannot disagree."""

    def __init__(self, canvas: Canvas, game: Game) -> None:
        self._canvas = canvas
        self._game = game
        self._cells = game.arena.cells
        self._columns, rows = game.mode.arena
        self._grid = game.mode.traits & GRID
        self.size = game.mode.cell_px
        self.sprites = Sprites(self.size)
        # With these tops, no cell of 4 or 2 pixels straddles two of the panel's pages.
        self.left, self.top = (3, 8) if self.size == 4 else (1, 2)
        self.width = self._columns * self.size
        self.height = rows * self.size

        self.lag = 0  # pixels that head and tail have yet to slide
        self._neck = self._vacated = NOWHERE  # the cells that they are sliding out of
        self._food_changes = game.food.changes
        self._look_at_game()

    def x(self, cell: int) -> int:
        return self.left + cell % self._columns * self.size

    def y(self, cell: int) -> int:
        return self.top + cell // self._columns * self.size

    def draw(self) -> None:
        """Draw everything on a clear canvas."""
        if not self._game.mode.traits & RINGED:
            self._draw_frame()
        for cell in range(self._game.arena.size):
            if self._cells[cell] or self._grid:
                self._paint(cell)
        if self.lag:
            self._paint(self._neck)
            self._paint(self._vacated)

    def follow(self, sliding: bool) -> None:
        """Catch up with one step, forward or back. A sliding step shows its first pixel."""
        head, tail = self._head, self._tail
        first, second = self._first_food, self._second_food
        neck, vacated = self._neck, self._vacated
        unfinished = self.lag
        self._look_at_game()
        self.lag = self.size - 1 if sliding else 0
        self._neck = head if head != self._head else NOWHERE
        self._vacated = tail if tail != self._tail and self._game.length > 1 else NOWHERE

        self._paint(self._head)
        self._paint(head)
        self._paint(tail)
        self._paint(self._tail)
        if unfinished:
            self._paint(neck)
            self._paint(vacated)
        if self._food_changes != self._game.food.changes:
            self._food_changes = self._game.food.changes
            self._paint(first)
            self._paint(second)
            self._paint(self._first_food)
            self._paint(self._second_food)

    def slide(self, lag: int) -> None:
        """Move head and tail on, until they are `lag` pixels short of their cells."""
        if lag >= self.lag or not self.lag:
            return
        self.lag = lag if lag > 0 else 0
        if self._neck != NOWHERE:
            self._paint(self._head)
            self._paint(self._neck)
        if self._vacated != NOWHERE:
            self._paint(self._vacated)
            if lag < 2:  # until then the tail's own cell is whole
                self._paint(self._tail)

    def _look_at_game(self) -> None:
        game = self._game
        self._head = game.head
        self._tail = game.tail
        self._first_food = game.food.first
        self._second_food = game.food.second
        self._facing = game.heading * 4
        ahead = self._cells[game.arena.neighbour(game.head, game.heading)]
        self._face = self._facing + (EYE_AND_MOUTH if FREE < ahead < WALL else EYE)

    def _paint(self, cell: int) -> None:
        if cell != NOWHERE:
            size = self.size
            self._canvas.tile(
                self.left + cell % self._columns * size,
                self.top + cell // self._columns * size,
                size,
                self._look(cell),
            )

    def _look(self, cell: int) -> int:
        sprites = self.sprites
        lag = self.lag
        value = self._cells[cell]
        if cell == self._head:
            if self._neck == NOWHERE:
                lag = 0
            bits = sprites.near[HEAD + self._facing + lag] & ~sprites.near[self._face + lag]
        elif cell != self._tail:
            bits = sprites.cells[value]
            if self._grid and not value:
                bits = self._grid_dots(cell)
        elif lag and self._vacated != NOWHERE:
            bits = sprites.cells[value & ~LUMP] & ~sprites.near[TAPER + (value & 12) + lag]
        else:
            bits = sprites.near[TAIL + (value & 3) * 4]

        lag = self.lag
        if lag:
            if cell == self._vacated:
                bits |= sprites.far[TAIL + (self._cells[self._tail] & 12) + lag]
            if cell == self._neck:
                bits |= sprites.far[HEAD + self._facing + lag]
                bits &= ~sprites.far[self._face + lag]
        return bits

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
