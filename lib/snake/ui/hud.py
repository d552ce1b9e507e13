"""The score line above a wide arena, or the side panel beside a square one."""

from snake import const
from snake.core.game import Game
from snake.core.modes import BONUSES
from snake.ui import OFF, Canvas
from snake.ui.field import Field

_DIGITS = const(5)
_NOTE_X = const(35)
_TIMER_X = const(37)
_TIMER_WIDTH = const(19)


class Hud:
    """A note is two short phrases. On the score line it takes the place of timers and best."""

    def __init__(self, canvas: Canvas, game: Game, field: Field, best: int) -> None:
        self._canvas = canvas
        self._game = game
        self._icons = field.sprites.still
        self._wide = field.size == 4
        self._x = 2 if self._wide else field.width + 6
        self.best = best
        self._note: tuple[str, ...] = ()
        self._score = 0
        self._timers = [0, 0]  # as shown: the count, times 8, plus the kind of food

    def draw(self) -> None:
        """Draw everything on a clear canvas."""
        canvas = self._canvas
        if not self._wide:
            canvas.text(self._x, 0, self._game.mode.name.upper())
            canvas.fill(self._x, 7, 128 - self._x, 1)
            canvas.text(self._x, 10, "SCORE")
            canvas.text(self._x, 26, "BEST")
        if self._game.rewound:
            canvas.text_right(_NOTE_X - 1 if self._wide else 128, 0 if self._wide else 17, "<<")
        self._draw_score()
        self._draw_note()

    def say(self, note: tuple[str, ...]) -> None:
        """Show a note. With none, show what a player needs while the snake moves."""
        if note != self._note:
            self._note = note
            if self._wide:
                self._canvas.fill(_NOTE_X, 0, 128 - _NOTE_X, 6, OFF)
            else:
                self._canvas.fill(self._x, 48, 128 - self._x, 16, OFF)
            self._draw_note()

    def follow(self) -> None:
        """Catch up with the game, without allocating."""
        if self._score != self._game.score:
            self._draw_score()
        if (self._game.food.expiry or self._timers[0] or self._timers[1]) and not self._note:
            self._draw_timer(0, self._game.food.first)
            self._draw_timer(1, self._game.food.second)

    def _draw_score(self) -> None:
        self._score = self._game.score
        self._canvas.number(self._x, 0 if self._wide else 17, self._score, _DIGITS)

    def _draw_note(self) -> None:
        canvas = self._canvas
        if not self._wide:
            first, second = self._note or ("A FAST", "B PAUSE")
            canvas.number(self._x, 33, self.best, _DIGITS)
            canvas.text(self._x, 49, first)
            canvas.text(self._x, 57, second)
        elif self._note:
            canvas.text_right(125, 0, "  ".join(self._note))
        else:
            canvas.text_right(125, 0, f"BEST {self.best}")
            self._timers = [0, 0]
            self.follow()

    def _draw_timer(self, slot: int, cell: int) -> None:
        """Count a bonus down in steps, which are its points, and other food in seconds."""
        game = self._game
        life = game.food.life(cell)
        timer = 0
        if life:
            unit = game.period if game.mode.traits & BONUSES else 1000
            timer = (life - game.food.age + unit - 1) // unit << 3 | game.arena.cells[cell]
        if timer != self._timers[slot]:
            self._replace_timer(_TIMER_X + slot * _TIMER_WIDTH, self._timers[slot], timer)
            self._timers[slot] = timer

    def _replace_timer(self, x: int, old: int, new: int) -> None:
        self._canvas.flip(x, 1, self._icons[old & 7] ^ self._icons[new & 7])
        if new:
            self._canvas.number(x + 6, 0, new >> 3, 2)
        else:
            self._canvas.fill(x + 6, 0, 9, 6, OFF)
