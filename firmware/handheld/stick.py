"""A thumb stick, read as one of the four directions. It raises no interrupt, so it is polled."""

from time import ticks_diff, ticks_ms

from machine import ADC, Pin
from micropython import const

from snake.core import DOWN, LEFT, OPPOSITE, RIGHT, UP

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.wiring import Wiring

# In hundredths of the whole range, from the rest position.
_LEAST_LEAN = const(12)
_NOISE = const(2)
_SKEW = const(5)  # between the two axes, when their supply has changed
_NEARBY = const(24)  # as far as it may rest from where a preset says
_POLLS_BETWEEN_RESTS = const(50)
_SIGNS = (-1, 1, -1, 1)  # by direction
_SPRING_MS = const(80)  # it swings past the middle for less than this


class Stick:
    """A stick is two potentiometers. Its `bit` is the direction in which it is leant, or 0."""

    def __init__(self, wiring: "Wiring") -> None:
        self._across, self._along = ADC(Pin(wiring["stick_x"])), ADC(Pin(wiring["stick_y"]))
        self._usual_rest = x, y = wiring.get("stick_rest", (50, 50))
        self._travel = wiring.get("stick_travel", 50)
        self._rest_at(x, y)
        self._was_x = self._across.read_u16() * 100 >> 16
        self._was_y = self._along.read_u16() * 100 >> 16
        self._follow_the_supply(self._was_x, self._was_y)
        reversed_axes = wiring.get("stick_reversed", ())
        self._sign_x = -1 if "x" in reversed_axes else 1
        self._sign_y = -1 if "y" in reversed_axes else 1
        self._x = self._y = 0
        self._last = -1  # the direction last held,
        self._last_at = ticks_ms()  # and when
        self.bit = 0  # of the App's mask

    def poll(self) -> int:
        x = (self._across.read_u16() * 100 >> 16) - self._rest_x
        y = (self._along.read_u16() * 100 >> 16) - self._rest_y
        self._polls_left -= 1
        if not self._polls_left:
            self._follow_the_supply(x + self._rest_x, y + self._rest_y)
        if self.bit or x * x + y * y >= self._leant_squared:
            self._follow(x * self._sign_x, y * self._sign_y)
        else:
            self._x = self._y = 0
        return self.bit

    def _follow_the_supply(self, x: int, y: int) -> None:
        """A supply that changes moves both axes in proportion, and then they keep still.

        A thumb can do so only on a diagonal, which is no direction, and nor is its opposite.
        """
        still = abs(x - self._was_x) <= _NOISE and abs(y - self._was_y) <= _NOISE
        usual_x, usual_y = self._usual_rest
        in_proportion = abs(x * usual_y // usual_x - y) <= _SKEW
        if still and in_proportion and 20 <= x <= 80 and 20 <= y <= 80:
            self._rest_at(x, y)
        elif still and abs(x - usual_x) + abs(y - usual_y) < _NEARBY:
            self._rest_at(usual_x, usual_y)
        self._was_x, self._was_y = x, y
        self._polls_left = _POLLS_BETWEEN_RESTS

    def _rest_at(self, x: int, y: int) -> None:
        """A lean is just under half of its travel, or less where the ADC's range ends sooner."""
        self._rest_x, self._rest_y = x, y
        room = min(x, y, 99 - x, 99 - y)
        self._leant = max(_LEAST_LEAN, min(self._travel * 12 // 25, room * 3 // 4))
        self._leant_squared = self._leant * self._leant

    def _follow(self, x: int, y: int) -> None:
        if self._clearly(abs(x), abs(y), abs(self._x)):
            self._lean(RIGHT if x > 0 else LEFT)
        elif self._clearly(abs(y), abs(x), abs(self._y)):
            self._lean(DOWN if y > 0 else UP)
        self._x, self._y = x, y
        if self.bit:
            lean = x if self._last >= LEFT else y
            if lean * _SIGNS[self._last] < self._leant * 5 // 8:
                self.bit = 0
            self._last_at = ticks_ms()

    def _lean(self, direction: int) -> None:
        springing = self._last == OPPOSITE[direction]
        if not (springing and 0 <= ticks_diff(ticks_ms(), self._last_at) < _SPRING_MS):
            self._last = direction
            self.bit = 1 << direction

    def _clearly(self, lean: int, other: int, before: int) -> bool:
        """A diagonal is neither direction, and an axis on its way back to the middle is none."""
        return lean >= self._leant and 2 * lean >= 3 * other and lean >= before - _NOISE
