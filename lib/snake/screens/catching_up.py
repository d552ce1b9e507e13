"""Going on with a race. Its ghost has to make all its moves again, which may take a while."""

from micropython import const

from snake.core.game import Game
from snake.screens import flow
from snake.shell.input import BACK
from snake.shell.session import Session
from snake.shell.stack import Screen, Stack
from snake.storage.saves import Save

_FEWEST_STEPS = const(40)  # in one pass
_PASS_MS = const(30)  # so long may a press have to wait
_BAR = const(104)


class CatchingUp(Screen):
    def __init__(self, stack: Stack, game: Game, save: Save) -> None:
        super().__init__(stack)
        self.game = game
        self.watched = True
        self._save = save
        self._stride = _FEWEST_STEPS
        self._reached = 0
        self.shell.after_drawing(self._load_the_ghost)

    def draw(self) -> None:
        self.draw_frame("RACE", "{back} BACK")
        self.canvas.text_centred(23, "THE GHOST IS CATCHING UP")
        self.canvas.outline(10, 34, _BAR + 4, 10)
        self._draw_bar()

    def advance(self, elapsed: int) -> None:
        """Each pass does as much as fits its time, which is far more on a PC than on a Pico."""
        self._stride = max(_FEWEST_STEPS, self._stride * _PASS_MS // max(elapsed, _PASS_MS // 2))
        self._go_further()

    def act(self, event: int) -> None:
        if event == BACK:
            self.stack.home()

    def animate(self) -> int:
        return 0

    def _load_the_ghost(self) -> None:
        self._ghost = flow.ghost_for(self.stack, self.game.setup)
        self._go_further()

    def _go_further(self) -> None:
        ghost, game = self._ghost, self.game
        self._reached = min(self._reached + self._stride, game.steps)
        if ghost:
            ghost.keep_up(self._reached)
        if ghost and ghost.is_short_of(game.steps):
            self._draw_bar()
        else:
            flow.stand_ready(self.stack, Session(self.shell, game, self._save, ghost))

    def _draw_bar(self) -> None:
        self.canvas.fill(12, 36, 1 + (_BAR - 1) * self._reached // max(1, self.game.steps), 6)
