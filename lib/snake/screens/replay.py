"""Watching the moves that are on the tape."""

from snake.core.game import RUNNING
from snake.core.games import new_game
from snake.core.setup import Setup
from snake.pilots.loop import NORMAL_RATE
from snake.pilots.tape import TapePilot
from snake.shell.input import BACK, CHOOSE, NO_HURRY, PREVIOUS
from snake.shell.moving import Moving
from snake.shell.session import look_up_best
from snake.shell.shell import ROOM_FOR_A_GAME
from snake.shell.stack import Stack
from snake.ui.view import View

_SPEEDS = (("1/4X", NORMAL_RATE // 4), ("1X", NORMAL_RATE), ("4X", NORMAL_RATE * 4))


class Replay(Moving):
    def __init__(self, stack: Stack, setup: Setup, steps: int) -> None:
        stack.shell.make_room(ROOM_FOR_A_GAME)
        shell, game = stack.shell, new_game(setup)
        super().__init__(stack, View(shell.canvas, game), [TapePilot(game, shell.tape, steps)])
        self.view.hud.may_cheer = False
        self._steps = steps
        self._speed = 1
        self.watched = steps > 0

    def enter(self) -> None:
        self.redraw()
        self._say()
        look_up_best(self.shell, self.view)

    def act(self, event: int) -> None:
        if event == BACK:
            self.stack.back()
        elif event == CHOOSE:
            setup = self.game.setup
            del self.game, self.view, self.loop  # there may be no room for two
            self.stack.replace("replay", setup, self._steps)
        else:
            self._speed = max(0, min(2, self._speed + (1 if event == PREVIOUS else -1)))
            self.loop.rate = _SPEEDS[self._speed][1]
            self._say()

    def animate(self) -> int:
        return self.view.slide(self.loop) if self.watched else NO_HURRY

    def after_step(self) -> None:
        Moving.after_step(self)
        if self.game.steps == self._steps or self.game.state != RUNNING:
            self.watched = False
            self.view.field.slide(0)
            self._say()

    def _say(self) -> None:
        first = "{move} " + _SPEEDS[self._speed][0] if self.watched else "{choose} AGAIN"
        self.view.hud.say((self.input.hint(first, 42), self.input.hint("{back} EXIT", 42)))
