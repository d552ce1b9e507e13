"""The faint snake of a ghost."""

from snake.core import DOWN, LEFT, RIGHT, UP
from snake.core.cells import VALUES, WITH_LUMP, snake_cell
from snake.pilots.ghost import Ghost
from snake.ui.field import Field
from snake.ui.sprites import AROUND, GHOST


class Shadow:
    """A layer of the field. The ghost is marks on the floor, so everything real covers it."""

    def __init__(self, field: Field, ghost: Ghost) -> None:
        self._field = field
        self._ghost = ghost
        self._snake = ghost.game.snake
        self._ground = bytes(mark if mark < AROUND else 0 for mark in field.floor)
        self._marks = bytearray(VALUES)  # by a cell's value in the ghost's own arena
        for way_in in range(4):
            for way_out in range(4):
                value = snake_cell(way_in, way_out)
                left, up = way_in == RIGHT or way_out == LEFT, way_in == DOWN or way_out == UP
                self._marks[value] = self._marks[WITH_LUMP[value]] = GHOST + left + 2 * up
        from snake.ui.ghost_art import ART

        field.sprites.add(range(GHOST, GHOST + 8), ART[field.sprites.size])
        field.mark_under = self.mark_at
        self.find()

    def find(self) -> None:
        self._ghost.keep_up(self._field.game.steps)
        marked = [cell for cell, mark in enumerate(self._field.floor) if mark >= GHOST]
        for cell in marked + self._snake.body():
            self._lay(cell)

    def follow(self) -> None:
        snake, field = self._snake, self._field
        head, tail = snake.head, snake.tail
        self._ghost.keep_up(field.game.steps)
        self._show(head)
        self._show(tail)
        self._show(snake.head)
        self._show(snake.tail)
        if field.game.snake.length == 1:
            self._mend_the_head()

    def mark_at(self, cell: int) -> int:
        snake = self._snake
        if cell == snake.head:
            return GHOST + 4 + snake.heading
        return self._marks[snake.arena.cells[cell]] or self._ground[cell]

    def _lay(self, cell: int) -> None:
        if self._field.floor[cell] < AROUND:
            self._field.floor[cell] = self.mark_at(cell)

    def _show(self, cell: int) -> None:
        self._lay(cell)
        if not self._field.game.arena.cells[cell]:
            self._field.show_still(cell)

    def _mend_the_head(self) -> None:
        """With no body, it slides out of a free cell, which may just have been drawn on."""
        head = self._field.ends[0].head
        head.under_old = self._field.tile(head.old_cell)
        head.show(self._field.lag)
