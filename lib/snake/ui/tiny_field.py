"""The arena at 2 pixels a cell, where one cell is too small to tell food, head and wall apart."""

from snake.core.arena import NOWHERE
from snake.core.game import Game
from snake.core.stage import ring
from snake.ui.canvas import OFF, Canvas
from snake.ui.field import Field
from snake.ui.layout import Layout
from snake.ui.sprites import AROUND

# fmt: off
_BULGES = b"""
.. ## .# #.
## .. .# #.
"""
# fmt: on


class TinyField(Field):
    """Food bulges into the free cells around it, and the outer wall is a line that stands back."""

    def __init__(self, canvas: Canvas, game: Game, layout: Layout) -> None:
        super().__init__(canvas, game, layout)
        self.sprites.add(range(AROUND, AROUND + 4), _BULGES)
        self.layers.append(_Ball(self))

    def draw(self) -> None:
        super().draw()
        stage, layout = self.game.mode.stage, self.layout
        if stage.drawing and stage.drawing == ring(stage.width, stage.height):
            left, top, width, height = layout.left, layout.top, layout.width, layout.height
            self.canvas.frame.rect(left + 1, top + 1, width - 2, height - 2, OFF)
            self.canvas.outline(left, top, width, height)

    def _draw_frame(self) -> None:
        layout = self.layout
        if self.game.arena.wraps:
            super()._draw_frame()
        else:
            self.canvas.outline(
                layout.left - 2, layout.top - 2, layout.width + 4, layout.height + 4
            )


class _Ball:
    def __init__(self, field: Field) -> None:
        self._field = field
        self._cell = NOWHERE
        self.find()

    def find(self) -> None:
        self._move(False)

    def follow(self) -> None:
        if self._cell != self._field.game.food.first:
            self._move(True)

    def _move(self, show: bool) -> None:
        self._mark(False, show)
        self._cell = self._field.game.food.first
        self._mark(True, show)

    def _mark(self, bulging: bool, show: bool) -> None:
        field = self._field
        for way in range(4 if self._cell != NOWHERE else 0):
            cell = field.game.arena.neighbour(self._cell, way)
            field.floor[cell] = AROUND + way if bulging else field.mark_under(cell)
            if show and not field.game.arena.cells[cell]:
                field.show_still(cell)
