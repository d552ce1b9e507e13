"""A round between two people. It begins, and goes on after any stop, with a count."""

from micropython import const

from snake.core.game import RUNNING
from snake.pilots.buttons import QUEUED
from snake.screens.ending import Ending
from snake.shell.input import BACK, CHOOSE
from snake.shell.match import Match
from snake.shell.moving import Moving
from snake.shell.stack import Stack
from snake.shell.steering import in_play
from snake.ui.canvas import OFF
from snake.ui.large import large_centred
from snake.ui.text import text_width

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_BEAT_MS = const(700)
_BEAT = (1047, 40)


class Versus(Moving):
    def __init__(self, stack: Stack, match: Match) -> None:
        super().__init__(stack, match.view, [match.player, match.other])
        self._match = match
        self.shared = match.shared
        self._steering: Any = in_play(self.shell, self.act, match.player)
        self._hints = self._steering.hints_in_play(False)
        if match.shared:
            from snake.shell.two_seats import TwoSeats

            self._steering = TwoSeats(self.shell, self.act, match.other)  # type: ignore[arg-type]
        self.input = self._steering
        self._count_ms = 3 * _BEAT_MS
        self._beats = 3
        match.was_stopped()

    def enter(self) -> None:
        self.shell.idle.wake()
        self.view.field.slide(0)
        self.view.hud.say(self._hints)
        self._beat()

    def draw(self) -> None:
        super().draw()
        if not self.playing:
            centre = 20 if 40 < self.view.layout.x(self.game.snake.head) < 84 else 64
            self.canvas.fill(centre - 7, 17, 14, 14, OFF)
            large_centred(self.canvas, 19, str(self._beats), centre)
            for side in range(1 + self.shared):
                self._label(side)

    def advance(self, elapsed: int) -> None:
        match = self._match
        if not match.tend(elapsed):
            return
        if match.hindrance() or match.was_stopped():
            self.stack.switch("versus paused", match)
        elif not self.playing:
            self._count(elapsed)
        elif not self._steering.holding_up:
            # Time stands still for a board that waits, which brings the two clocks together.
            self.loop.advance(0 if self.loop.held_up_ms else elapsed)

    def act(self, event: int) -> bool:
        if event == BACK:
            self._match.paused = True
            self.stack.switch("versus paused", self._match)
        return event < CHOOSE and self._match.player.press(event) == QUEUED

    def animate(self) -> int:
        wait = self._match.longest_wait
        if not self.playing:
            return min(wait, self._count_ms - (self._beats - 1) * _BEAT_MS)
        if self._steering.holding_up:
            return wait
        wait = min(wait, self._match.other.prepare(self.loop.wait_for(1, 1)))
        return min(wait, self.view.slide(self.loop))

    def after_step(self) -> None:
        Moving.after_step(self)
        if self.game.state != RUNNING:
            self.stack.switch("versus ending", self._match)

    def interrupt(self) -> None:
        self.shell.ignore_steering()
        self.act(BACK)

    def _count(self, elapsed: int) -> None:
        if not self._match.begun:  # one board may take longer than the other to set a round up
            self._match.begun = self._match.both_are_ready()
            return
        self._count_ms -= elapsed
        if self._count_ms <= 0:
            self.playing = True
            self.view.hud.say((), playing=True)
            self.redraw()
        elif self._count_ms <= (self._beats - 1) * _BEAT_MS:
            self._beats = -(-self._count_ms // _BEAT_MS)
            self._beat()

    def _beat(self) -> None:
        self.redraw()
        self.shell.after_drawing(lambda: self.shell.sound(_BEAT))

    def _label(self, side: int) -> None:
        """Name a snake's player, on the side of its head that has more room."""
        layout, head, name = self.view.layout, self.game.snakes[side].head, self._match.names[side]
        width, y = text_width(name) + 4, layout.y(head)
        left = max(4, min(123 - width, layout.x(head) + 2 - width // 2))
        top = y + 6 if y < 33 else y - 10
        self.canvas.fill(left, top, width, 8)
        self.canvas.text(left + 2, top + 1, name, OFF)


class VersusEnding(Ending):
    """The other board may still be waiting for the last move."""

    session: "Any"

    def advance(self, elapsed: int) -> None:
        if self.session.tend(elapsed):
            super().advance(elapsed)

    def animate(self) -> int:
        return min(super().animate(), int(self.session.longest_wait))

    def act(self, event: int) -> None:
        """It cannot be cut short, since the other player may still be steering."""
        self.shell.ignore_steering()

    def interrupt(self) -> None:
        pass

    def conclude(self, may_restart: bool) -> None:
        self.stack.switch("versus result", self.session)
