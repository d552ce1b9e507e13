"""Input for two people who steer at once, on one keyboard or two gamepads."""

from micropython import const

from snake.pilots.buttons import ButtonPilot
from snake.shell.input import BACK, NO_HURRY, A, B, Input
from snake.shell.shell import Shell

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

_BUTTONS = const(6)


class TwoSeats(Input):
    """The screen gets the first one's directions, and either one's B."""

    holding_up = False

    def __init__(self, shell: Shell, act: "Callable[[int], object]", second: ButtonPilot) -> None:
        super().__init__(shell, act)
        self._second = second

    def read(self, pressed: int, buttons: int, elapsed: int) -> None:
        for button in range(A):
            if pressed >> button & 1:
                self.act(button)
            if pressed >> _BUTTONS + button & 1:
                self._second.press(button)
        self.shell.ignore_steering()
        if (pressed | pressed >> _BUTTONS) >> B & 1:
            self.act(BACK)

    def wait(self) -> int:
        return NO_HURRY
