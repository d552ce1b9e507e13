"""A race's score line, with the ghost's score in place of the best."""

from snake.core.game import Game
from snake.pilots.ghost import Ghost
from snake.ui.canvas import OFF, Canvas
from snake.ui.hud import Hud, sign
from snake.ui.layout import Layout


class RaceHud(Hud):
    """An arrow says whether the player is ahead."""

    def __init__(self, canvas: Canvas, game: Game, layout: Layout, ghost: Ghost) -> None:
        super().__init__(canvas, game, layout, ghost)
        self._theirs = ghost.game
        self._label = sign("GHOST")
        self._arrows = (sign("~"), sign("="), sign("^"))
        self._shown = -1
        # Where the label, the ghost's score and the arrow go.
        self._xs = (74, 102, 28) if self._wide else (self._x, self._x, 122)
        self._ys = (self._y,) * 3 if self._wide else (30, 37, 10)

    def show_best(self, best: int) -> None:
        pass

    def follow(self) -> tuple[int, ...]:
        if self._shown != self._theirs.score:
            self._draw_best()
            self._draw_arrow()
        return Hud.follow(self)

    def _draw_best(self) -> None:
        self._shown = self._theirs.score
        if self._playing or not self._wide:
            self._canvas.frame.blit(self._label, self._xs[0], self._ys[0])
            self._canvas.number(self._xs[1], self._ys[1], self._shown, 5)

    def _draw_score(self) -> None:
        Hud._draw_score(self)
        self._draw_arrow()

    def _draw_arrow(self) -> None:
        lead = self._game.score - self._theirs.score
        if not self._game.rewound:  # which has its sign in the same place
            x, y = self._xs[2], self._ys[2]
            self._canvas.fill(x, y, 6, 6, OFF)
            self._canvas.frame.blit(self._arrows[(lead >= 0) + (lead > 0)], x, y)
