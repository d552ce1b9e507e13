"""The score line above a wide arena, or the side panel beside a square one."""

from framebuf import FrameBuffer
from micropython import const

from snake.core.cells import FREE
from snake.core.game import Game
from snake.ui.art import from_columns
from snake.ui.canvas import OFF, Canvas
from snake.ui.layout import Layout
from snake.ui.sprites import sprites_for
from snake.ui.text import HEIGHT, text_columns
from snake.ui.tunes import NEW_BEST

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_DIGITS = const(5)
_NOTE_X = const(35)
_TIMER_X = const(37)
_TIMER_WIDTH = const(19)
_BEST_Y = const(30)  # on the side panel
_CHEER_STEPS = const(13)


def sign(text: str) -> FrameBuffer:
    """Text made ahead of time, since nothing may allocate in play."""
    return from_columns(text_columns(text), HEIGHT)


class Hud:
    """A note is two short phrases. On the score line it takes the place of timers and best.

    Other games have their own `_draw_score`, which always shows, and `_draw_best`.
    """

    may_cheer = True  # a game that is only watched sets no record

    def __init__(self, canvas: Canvas, game: Game, layout: Layout, ghost: "Any") -> None:
        self._canvas = canvas
        self._game = game
        self._icons = sprites_for(layout.cell_px).tiles
        self._wide = layout.wide
        self._x = 2 if layout.wide else layout.width + 6
        self._y = 5 if layout.top > 16 else 0  # the whole yellow band has room for a large score
        if self._y or not self._wide:
            from snake.ui.large import large_number

            self._large_number = large_number
        self._best = -1  # until it is known
        self._new_best = sign("NEW BEST!")
        self._cheers = 0  # steps for which that has yet to flash
        self._note: tuple[str, ...] = ()
        self._playing = False
        self._score = 0
        self._counts = [0, 0]  # of the two timers, as shown
        self._kinds = [FREE, FREE]

    def draw(self) -> None:
        """Draw everything on a clear canvas."""
        canvas = self._canvas
        if not self._wide:
            canvas.text(self._x, 0, self._game.mode.name)
            canvas.fill(self._x, 7, 128 - self._x, 1)
            canvas.text(self._x, 10, "SCORE")
        if self._game.rewound:
            canvas.text_right(
                _NOTE_X - 1 if self._wide else 128, self._y if self._wide else 10, "<<"
            )
        self._draw_score()
        self._draw_note()

    def say(self, note: tuple[str, ...], playing: bool = False) -> None:
        """While `playing`, the score line has no room for a note."""
        if note != self._note or playing != self._playing:
            self._note, self._playing = note, playing
            self._redraw_note()

    def show_best(self, best: int) -> None:
        self._best = best
        self._redraw_note()

    def follow(self) -> tuple[int, ...]:
        """Catch up with the game, without allocating. Return the tune for any news."""
        game = self._game
        tune: tuple[int, ...] = ()
        if self._score != game.score:
            was_beaten = self._is_beaten()
            self._draw_score()
            if self._is_beaten() > was_beaten:
                self._cheers, tune = _CHEER_STEPS, NEW_BEST
            elif self._is_beaten() < was_beaten:  # by a rewind
                self._redraw_note()
        if self._cheers:
            self._cheers -= 1
            self._draw_best()
        if (game.food.expiry or self._counts[0] or self._counts[1]) and self._playing:
            self._draw_timers()
        return tune

    def _is_beaten(self) -> bool:
        return 0 < self._best < self._score and self.may_cheer and not self._game.rewound

    def _draw_score(self) -> None:
        self._score = self._game.score
        if not self._wide:
            self._large_number(self._canvas, self._x, 18, self._score, _DIGITS)
        elif self._y:
            self._large_number(self._canvas, self._x, 3, self._score, 3)
        else:
            self._canvas.number(self._x, 0, self._score, _DIGITS)

    def _draw_best(self) -> None:
        """This allocates only for a best that still stands."""
        if self._wide and not self._playing:
            return
        if self._is_beaten():
            self._cheer(86 if self._wide else self._x, self._y if self._wide else _BEST_Y)
        elif self._wide:
            self._canvas.text_right(125, self._y, f"BEST {self._best}")
        else:
            self._canvas.text(self._x, _BEST_Y, "BEST")
            if self._best >= 0:
                self._canvas.number(self._x, _BEST_Y + 7, self._best, _DIGITS)

    def _cheer(self, x: int, y: int) -> None:
        self._canvas.fill(x - 8 * self._wide, y, 128, HEIGHT if self._wide else 13, OFF)
        if not self._cheers & 2:
            self._canvas.frame.blit(self._new_best, x, y)

    def _redraw_note(self) -> None:
        self._cheers = 0
        if self._wide:
            self._canvas.fill(_NOTE_X, self._y, 128 - _NOTE_X, HEIGHT, OFF)
        else:
            self._canvas.fill(self._x, _BEST_Y, 128 - self._x, 64 - _BEST_Y, OFF)
        self._draw_note()

    def _draw_note(self) -> None:
        self._draw_best()
        if not self._wide:
            for line, phrase in enumerate(self._note):
                self._canvas.text(self._x, 49 + line * 8, phrase)
        elif self._playing:
            self._counts, self._kinds = [0, 0], [FREE, FREE]
            self._draw_timers()
        else:
            self._canvas.text_right(125, self._y, "  ".join(self._note))

    def _draw_timers(self) -> None:
        self._draw_timer(0, self._game.food.first)
        self._draw_timer(1, self._game.food.second)

    def _draw_timer(self, slot: int, cell: int) -> None:
        food = self._game.food
        count = food.countdown(cell) if food.life(cell) else 0
        kind = self._game.arena.cells[cell] if count else FREE
        if count != self._counts[slot] or kind != self._kinds[slot]:
            self._counts[slot], self._kinds[slot] = count, kind
            self._replace_timer(_TIMER_X + slot * _TIMER_WIDTH, kind, count)

    def _replace_timer(self, x: int, kind: int, count: int) -> None:
        if count:
            self._canvas.frame.blit(self._icons[kind], x, 1)
            self._canvas.touch(x, 1, 4, 4)
            self._canvas.number(x + 6, 0, count, 2)
        else:
            self._canvas.fill(x, 0, 15, 6, OFF)
