"""What a stage of the adventure adds to the picture: its scenery, and its own score line."""

from micropython import const

from snake.core.adventure import Adventure
from snake.core.arena import Arena
from snake.core.cells import NORMAL, OPEN_EXIT
from snake.ui.art import columns, pictures
from snake.ui.canvas import OFF, Canvas
from snake.ui.field import Field
from snake.ui.hud import Hud, sign
from snake.ui.layout import Layout
from snake.ui.sprites import AROUND, EXIT_DIM, EXIT_LIT, SPROUT
from snake.ui.tunes import EXIT_TUNE, KEY_TUNE, RIVAL_TUNE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.pilots.ghost import Ghost

_STEPS_X = const(67)
_STEPS_X_IN_A_RACE = const(107)
_GHOST = b"""
.#####.
#.#.###
#.#.###
#######
#######
#.#.#.#
"""


class Scenery:
    """A layer of the field. The open exit pulses, and arrows point at it."""

    def __init__(self, field: Field, game: Adventure) -> None:
        self._field = field
        self._game = game
        self._cells = game.arena.cells
        for cell in game.sprouts:
            field.floor[cell] = SPROUT
        self.find()

    def find(self) -> None:
        self._changes = self._game.scenery_changes
        self._shown = bytearray(self._cells)
        self._open = False
        self._tend_the_exit(False)

    def follow(self) -> None:
        game = self._game
        self._tend_the_exit(True)
        if self._changes != game.scenery_changes:
            self._changes = game.scenery_changes
            self._show_changes(self._shown, self._cells)

    def _show_changes(self, shown: bytearray, cells: bytearray) -> None:
        """A stage may have hundreds of sprouts, and only one grows in a step."""
        for group in self._game.scenery:
            for cell in group:
                if shown[cell] != cells[cell]:
                    shown[cell] = cells[cell]
                    self._field.show_still(cell)

    def _tend_the_exit(self, show: bool) -> None:
        game = self._game
        if game.eaten == game.setup.foods:
            self._field.sprites.show_as(OPEN_EXIT, EXIT_DIM if game.steps & 1 else EXIT_LIT)
            if show:
                self._field.show_still(game.exit)
            if not self._open:
                self._open = True
                self._point_at_the_exit(show)

    def _point_at_the_exit(self, show: bool) -> None:
        for way in range(4):
            cell = Arena.neighbour(self._game.arena, self._game.exit, way)
            self._field.floor[cell] = AROUND + way
            if show:
                self._field.show_still(cell)


class StageHud(Hud):
    """Foods eaten, or a sign once the exit is open; then the steps, and par or a ghost's foods."""

    _game: Adventure

    def __init__(
        self, canvas: Canvas, game: Adventure, layout: Layout, ghost: "Ghost | None"
    ) -> None:
        super().__init__(canvas, game, layout, ghost)
        self._ghost = ghost
        self._steps_x = _STEPS_X_IN_A_RACE if ghost else _STEPS_X
        self._of_all = sign(f"/{game.setup.foods}")
        self._exit = sign("EXIT!")
        self._keys = game.keys_left()
        self._changes = game.scenery_changes
        self._food = game.food.first

    def follow(self) -> tuple[int, ...]:
        game = self._game
        tune = self._news()
        self._food = game.food.first
        if self._score != game.eaten or game.eaten == game.setup.foods:
            self._draw_score()
        if self._playing:
            self._draw_counts()
        return tune

    def _news(self) -> tuple[int, ...]:
        game = self._game
        if self._score < game.eaten == game.setup.foods:
            return EXIT_TUNE
        if self._changes != game.scenery_changes:
            self._changes = game.scenery_changes
            keys, self._keys = self._keys, game.keys_left()
            if self._keys < keys:
                return KEY_TUNE
        return RIVAL_TUNE if game.rival and game.rival.head == self._food else ()

    def _draw_score(self) -> None:
        canvas, game = self._canvas, self._game
        self._score = game.eaten
        canvas.fill(2, 0, 33, 6, OFF)
        if game.eaten < game.setup.foods:
            canvas.frame.blit(self._icons[NORMAL], 1, 0)
            self._draw_foods(8, game.eaten)
        else:
            canvas.frame.blit(self._icons[OPEN_EXIT], 2, 1)
            canvas.frame.blit(self._exit, 9, 0)

    def _draw_best(self) -> None:
        if self._playing:
            if self._ghost:
                self._canvas.picture(42, 0, columns(pictures(_GHOST)[0], 7), 6)
            else:
                self._canvas.text_right(125, 0, f"PAR {self._game.setup.par}")
            self._canvas.text_right(self._steps_x - 3, 0, "STEP")
            self._draw_counts()

    def _draw_counts(self) -> None:
        """The panel is sent only the digits that change."""
        self._canvas.number(self._steps_x, 0, min(self._game.steps, 9999), 4)
        if self._ghost:
            self._canvas.fill(52, 0, 26, 6, OFF)
            self._draw_foods(52, self._ghost.game.eaten)

    def _draw_foods(self, x: int, eaten: int) -> None:
        self._canvas.number(x, 0, eaten, 2)
        self._canvas.frame.blit(self._of_all, x + (5 if eaten < 10 else 10), 0)
