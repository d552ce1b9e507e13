"""A duel's score line: each snake's look, foods and rounds, with the rival's name between."""

from micropython import const

from snake.core import RIGHT
from snake.core.cells import snake_cell
from snake.core.duel import FOODS_TO_WIN, ROUNDS_TO_WIN, START_LENGTH, Duel
from snake.core.game import RUNNING
from snake.ui.art import SEE_THROUGH
from snake.ui.canvas import OFF, Canvas
from snake.ui.hud import Hud, sign
from snake.ui.layout import Layout
from snake.ui.sprites import HEAD, NECK, sprites_for
from snake.ui.text import fit
from snake.ui.tunes import RIVAL_TUNE

_FOODS_X = (0, 95)  # by side
_PIPS_X = (35, 82)
_NAME_WIDTH = const(30)


class DuelHud(Hud):
    """A note takes the place of all but the player's foods."""

    _game: Duel

    def __init__(self, canvas: Canvas, game: Duel, layout: Layout, ghost: None) -> None:
        super().__init__(canvas, game, layout, ghost)
        self._of_all = sign(f"/{FOODS_TO_WIN}")
        self._skins = sprites_for(layout.cell_px).skins
        self._lengths = [snake.length for snake in game.snakes]

    def follow(self) -> tuple[int, ...]:
        game = self._game
        rival_ate = self._lengths[1] != game.rival.length
        if self._lengths[0] != game.snake.length:
            self._draw_score()
        if self._playing and rival_ate:
            self._draw_foods(1)
        if self._playing and game.state != RUNNING:
            self._draw_pips()
        self._lengths[1] = game.rival.length
        return RIVAL_TUNE if rival_ate else ()

    def _draw_score(self) -> None:
        self._lengths[0] = self._game.snake.length
        self._draw_foods(0)

    def _draw_best(self) -> None:
        if self._playing:
            self._canvas.text_centred(0, fit(self._game.setup.rival, _NAME_WIDTH))
            self._draw_foods(1)
            self._draw_pips()

    def _draw_foods(self, side: int) -> None:
        canvas, x = self._canvas, _FOODS_X[side]
        foods = self._game.snakes[side].length - START_LENGTH
        canvas.fill(x, 0, 32, 6, OFF)
        self._draw_sample(x, side)
        canvas.number(x + (10 if foods > 9 else 12), 0, foods, 2)
        canvas.frame.blit(self._of_all, x + (19 if foods > 9 else 17), 0)

    def _draw_sample(self, x: int, side: int) -> None:
        self._canvas.frame.blit(self._icons[snake_cell(RIGHT, RIGHT, side)], x, 1)
        self._canvas.frame.blit(self._skins[side][RIGHT][NECK], x + 4, 1)
        self._canvas.frame.blit(self._skins[side][RIGHT][HEAD], x + 4, 1, SEE_THROUGH)

    def _draw_pips(self) -> None:
        for left, wins in zip(_PIPS_X, self._game.wins()):
            for pip in range(ROUNDS_TO_WIN):
                height = 6 if pip < wins else 1
                self._canvas.fill(left + 4 * pip, 6 - height, 3, height)
