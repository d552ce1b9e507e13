"""Input for drawing: moves that repeat, CHOOSE for the pen, and BACK for the tools.

With only left and right the cursor has a heading: PREVIOUS turns it, and NEXT moves it on.
"""

from micropython import const

from snake.core import DOWN, LEFT, RIGHT, UP
from snake.shell.input import BACK, CHOOSE, NEXT, NO_HURRY, PREVIOUS, A, B, Input
from snake.shell.shell import Shell

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

_HOLD_MS = const(400)
_FIRST_REPEAT_MS = const(280)
_REPEAT_MS = const(80)
_BOTH = const(12)  # left and right


class PenInput(Input):
    """A held direction stands in for a missing A or B. Its tap is then known only when it ends."""

    def __init__(self, shell: Shell, act: "Callable[[int], object]") -> None:
        names = shell.controls
        moves = (UP, DOWN, LEFT, RIGHT) if names[UP] else (UP, DOWN, PREVIOUS, NEXT)
        super().__init__(shell, act, moves + (CHOOSE, BACK))
        missing = [event for event in (BACK, CHOOSE) if not names[self._keys.index(event)]]
        spare = {BACK: UP, CHOOSE: DOWN} if names[UP] else {BACK: LEFT, CHOOSE: LEFT}
        self._holds = {spare[event]: event for event in missing}
        self._both_go_back = len(self._holds) < len(missing)  # two buttons have no hold to spare
        self._undecided = False  # the last button is down, and has made no event yet

    def read(self, pressed: int, buttons: int, elapsed: int) -> None:
        pressed = self.unless_steering(pressed)
        self.held = self.held & buttons | pressed
        self.repeat_in -= elapsed
        self._follow_the_last(pressed)
        button = 0
        while pressed >> button:
            if pressed & self.held & 1 << button:  # an earlier one may have closed the screen
                self._press(button)
            button += 1

    def wait(self) -> int:
        last = self._last
        repeats = last < A and last not in self._holds and self._keys[last] != PREVIOUS
        due = self.held >> last & 1 and (repeats or self._undecided)
        return self.repeat_in if due else NO_HURRY

    def let_go(self) -> None:
        self.held, self._undecided = 0, False

    def fill_in(self, words: str, room: int) -> str:
        names = self.shell.controls
        holds = {event: "HOLD " + names[button] for button, event in self._holds.items()}
        return words.format(
            previous=names[LEFT],
            next=names[RIGHT],
            choose=names[A] or holds[CHOOSE],
            back=names[B] or holds.get(BACK, f"{names[LEFT]}+{names[RIGHT]}"),
        )

    def _follow_the_last(self, pressed: int) -> None:
        if self._both_go_back and self.held & _BOTH == _BOTH:
            self.act(BACK)
        elif self._undecided and (pressed or not self.held >> self._last & 1):
            self._undecided = False
            self.act(self._keys[self._last])
        elif not pressed and self.wait() <= 0:
            self._undecided, self.repeat_in = False, _REPEAT_MS
            self.act(self._holds.get(self._last, self._keys[self._last]))

    def _press(self, button: int) -> None:
        self._last = button
        self._undecided = button in self._holds or self._both_go_back
        self.repeat_in = _HOLD_MS if self._undecided else _FIRST_REPEAT_MS
        if not self._undecided:
            self.act(self._keys[button])
