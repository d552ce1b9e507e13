"""Classic in the maze that is being drawn. With no keeper and no tape, it leaves nothing behind."""

from micropython import const

from snake.core.game import RUNNING, WON, Game
from snake.core.mazes import Maze
from snake.core.modes import mode_named
from snake.core.setup import Setup
from snake.pilots.buttons import AT_ONCE, DROPPED, ButtonPilot
from snake.shell.input import BACK, CHOOSE, NO_HURRY
from snake.shell.moving import Moving
from snake.shell.stack import Stack
from snake.shell.steering import in_play, to_start
from snake.ui import tunes
from snake.ui.view import View

_HINT_MS = const(2000)
_END_MS = const(1000)


class EditorTry(Moving):
    """It waits for a press, plays, shows its end for a moment, and goes back to the drawing."""

    def __init__(self, stack: Stack, maze: Maze) -> None:
        shell = stack.shell
        game = Game(Setup(mode_named("classic"), shell.fresh_code(), shell.settings["level"], maze))
        self._pilot = ButtonPilot(game)
        super().__init__(stack, View(shell.canvas, game), [self._pilot])
        self.input = starting = to_start(shell, self.act, game.snake)
        self._steering = in_play(shell, self.act, self._pilot)
        hints = starting.hints_to_start(boosts=False)
        self._hints = [(first, second.replace("PAUSE", "EDIT")) for first, second in hints]
        self._age = 0

    def advance(self, elapsed: int) -> None:
        if not self.playing:
            self._age += elapsed
            if self.game.state != RUNNING and self._age >= _END_MS:
                self.interrupt()
        elif not self._steering.holding_up:
            self.loop.advance(elapsed)

    def act(self, event: int) -> bool:
        if event == BACK:
            self.interrupt()
        elif self.game.state != RUNNING:
            pass
        elif self.playing:
            return event != CHOOSE and self._steer(event)
        elif event == CHOOSE or self.game.snake.allows(event):
            self.view.hud.say(self._hints[-1])
            self.input.let_go()
            self.input, self.playing = self._steering, True
            self.act(event)
            return True
        return False

    def animate(self) -> int:
        if self.playing:
            return NO_HURRY if self._steering.holding_up else self.view.slide(self.loop)
        if self.game.state != RUNNING:
            return _END_MS - self._age
        self.view.hud.say(self._hints[self._age // _HINT_MS % len(self._hints)])
        return _HINT_MS - self._age % _HINT_MS

    def after_step(self) -> None:
        Moving.after_step(self)
        if self.game.state != RUNNING:
            won = self.game.state == WON
            self.playing, self._age = False, 0
            self.view.hud.say(("YOU FILLED IT!" if won else "CRASH!",))
            self.shell.sound(tunes.CLEARED if won else tunes.CRASH)

    def interrupt(self) -> None:
        self.shell.ignore_steering()
        self.stack.back()

    def _steer(self, direction: int) -> bool:
        outcome = self._pilot.press(direction)
        if outcome == AT_ONCE:
            self.loop.step_now()
        return outcome != DROPPED
