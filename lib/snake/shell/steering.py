"""Input for a screen on which a snake is steered. With four buttons, gestures stand in for B."""

from micropython import const

from snake.core import NO_MOVE, OPPOSITE, UP
from snake.core.snake import Snake
from snake.pilots.buttons import ButtonPilot
from snake.shell.input import BACK, CHOOSE, NO_HURRY, A, B, Input
from snake.shell.shell import Shell

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from snake.shell.turning import StartingTurn, Turning

_REVERSE_MS = const(500)
_OPPOSITES_MS = const(100)  # longer than a rolling thumb overlaps


def to_start(
    shell: Shell, act: "Callable[[int], object]", snake: Snake
) -> "Steering | StartingTurn":
    if shell.controls[UP]:
        return Steering(shell, act, snake, moving=False)
    from snake.shell.turning import StartingTurn  # few boards need it

    return StartingTurn(shell, act, snake.heading)


def in_play(
    shell: Shell, act: "Callable[[int], object]", pilot: ButtonPilot
) -> "Steering | Turning":
    if shell.controls[UP]:
        return Steering(shell, act, pilot.snake, moving=True)
    from snake.shell.turning import Turning

    return Turning(shell, act, pilot.facing)


class Steering(Input):
    """The screen returns True for a direction that it takes as a turn, which is then no gesture."""

    def __init__(
        self, shell: Shell, act: "Callable[[int], object]", snake: Snake, moving: bool
    ) -> None:
        super().__init__(shell, act)
        self._snake = snake
        self._moving = moving
        self._gesture = NO_MOVE  # the last direction pressed, while it is held and was no turn
        self._gesture_ms = 0
        self._reversal_waits = False
        self.boosting = self.holding_up = False

    def read(self, pressed: int, buttons: int, elapsed: int) -> None:
        self.held = self.held & buttons | pressed
        self._gesture_ms += elapsed
        button = 0
        while pressed:
            if pressed & 1 and self.held >> button & 1:  # an earlier one may have closed the screen
                self._press(button)
            pressed >>= 1
            button += 1
        self.boosting = self.held & 1 << A > 0
        if self._gesture != NO_MOVE:
            self._follow_gesture()

    def wait(self) -> int:
        if self._gesture == NO_MOVE:
            return NO_HURRY
        if self.held & 1 << OPPOSITE[self._gesture]:
            return _OPPOSITES_MS - self._gesture_ms
        if self._gesture == OPPOSITE[self._snake.heading]:
            return _REVERSE_MS - self._gesture_ms
        return NO_HURRY

    def hints_to_start(self, boosts: bool) -> list[tuple[str, str]]:
        """Pairs of phrases, for a snake that stands still."""
        names = self.shell.controls
        go = "".join(names[:4]) + " GO"
        hold = ("HOLD " + names[OPPOSITE[self._snake.heading]], "TO LEAVE")
        return [(go, f"{names[B]} BACK" if names[B] else ""), hold, self.hints_in_play(boosts)]

    def hints_in_play(self, boosts: bool) -> tuple[str, str]:
        names = self.shell.controls
        if names[B]:
            return f"{names[A]} FAST" if names[A] and boosts else "", f"{names[B]} PAUSE"
        return "HOLD REV.", "TO PAUSE"

    def _press(self, button: int) -> None:
        if button >= A:
            self._reversal_waits = False
            self.act(CHOOSE if button == A else BACK)
            return
        if self._moving:
            self.shell.ignore_steering()
        self._gesture = button
        self._gesture_ms = 0
        self._reversal_waits = self._snake.length == 1 and self._may_become_a_gesture()
        if not self._reversal_waits:
            self._steer()

    def _steer(self) -> None:
        if self.act(self._gesture):
            self._gesture = NO_MOVE

    def _may_become_a_gesture(self) -> bool:
        """A snake of one cell may reverse, so that press has to be waited out."""
        heading = self._snake.heading
        if self._gesture != OPPOSITE[heading] or not self.held & 1 << self._gesture:
            return False
        return not self._moving or self.held & 1 << heading > 0

    def _follow_gesture(self) -> None:
        if self._reversal_waits and not self._may_become_a_gesture():
            self._reversal_waits = False
            self._steer()
        elif not self.held & 1 << self._gesture:
            self._gesture = NO_MOVE
        elif self.wait() <= 0:
            if self._moving:
                self.shell.ignore_steering()
            self.act(BACK)
