"""Steering with only left and right, which turn the snake to its own left and right."""

from micropython import const

from snake.core import DOWN, LEFT, RIGHT, UP
from snake.shell.input import BACK, NEXT, NO_HURRY, PREVIOUS, A, B, Input
from snake.shell.shell import Shell
from snake.shell.taps_and_holds import TapsAndHolds

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

# By the way that the snake faces.
_ITS_LEFT = (LEFT, RIGHT, DOWN, UP)
_ITS_RIGHT = (RIGHT, LEFT, UP, DOWN)
_BOTH = const(12)
_BOTH_MS = const(100)  # longer than two quick turns overlap


class StartingTurn(TapsAndHolds):
    """For a snake that stands still. A tap starts it with a turn."""

    def __init__(self, shell: Shell, act: "Callable[[int], object]", heading: int) -> None:
        turns = {PREVIOUS: _ITS_LEFT[heading], NEXT: _ITS_RIGHT[heading]}
        super().__init__(shell, lambda event: act(turns.get(event, event)))

    def hints_to_start(self, boosts: bool) -> list[tuple[str, str]]:
        names = self.shell.controls
        return [
            (names[LEFT] + names[RIGHT] + " TURN", "AND GO"),
            (names[A] or "HOLD " + names[RIGHT], "STRAIGHT"),
            (names[B] or "HOLD " + names[LEFT], "TO LEAVE"),
            _hints_in_play(names),
        ]


class Turning(Input):
    """While both are down the game waits, since they may be a pause and not two turns."""

    def __init__(
        self, shell: Shell, act: "Callable[[int], object]", facing: "Callable[[], int]"
    ) -> None:
        super().__init__(shell, act)
        self._facing = facing
        self._waiting = 0  # the buttons whose turns are not made yet
        self.boosting = self.holding_up = False

    def read(self, pressed: int, buttons: int, elapsed: int) -> None:
        self.held = self.held & buttons | pressed
        self.boosting = self.held & 1 << A > 0
        self.repeat_in -= elapsed
        if pressed & _BOTH:
            self.shell.ignore_steering()
            self._waiting |= pressed
            self.repeat_in = _BOTH_MS
        self.holding_up = self.held & _BOTH == _BOTH
        if pressed & 1 << B or self.wait() <= 0:
            self.act(BACK)
        elif not self.holding_up:
            if self._waiting & 1 << LEFT:
                self.act(_ITS_LEFT[self._facing()])
            if self._waiting & 1 << RIGHT:
                self.act(_ITS_RIGHT[self._facing()])
            self._waiting = 0

    def let_go(self) -> None:
        self.held = self._waiting = 0

    def wait(self) -> int:
        return self.repeat_in if self.holding_up else NO_HURRY

    def hints_in_play(self, boosts: bool) -> tuple[str, str]:
        return _hints_in_play(self.shell.controls)


def _hints_in_play(names: tuple[str, ...]) -> tuple[str, str]:
    return f"HOLD {names[LEFT]}+{names[RIGHT]}", "TO PAUSE"
