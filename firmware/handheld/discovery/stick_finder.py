"""Finds the two axes of a thumb stick among the ADC pins."""

from time import sleep_ms

from machine import ADC, Pin
from micropython import const

_FIRST_ADC_PIN = const(26)
_LEANT = const(16)  # in hundredths of the whole range, as are the others
_CENTRED = const(8)
_OFF_CENTRE = const(10)  # as far as a stick on 3V3 may rest from the middle
_LOWEST_REST = const(20)
_HIGHEST_REST = const(80)
_STEADY_POLLS = const(4)  # more than it takes to swing past the middle and back


class StickFinder:
    def __init__(self, pins: list[int]) -> None:
        self._inputs = {pin: ADC(Pin(pin)) for pin in pins if pin >= _FIRST_ADC_PIN}
        self.axes: dict[int, ADC] = {}
        self.rest: dict[int, int] = {}
        self.reach: dict[tuple[int, bool], int] = {}  # how far each lean has gone
        self._seen: dict[int, bytearray] = {}  # how often each axis has given each reading
        self._polls = 0
        self.look_for_axes()

    def look_for_axes(self) -> bool:
        """Return whether there are new ones. An axis that is leant on looks like a button."""
        found = [pin for pin in self._inputs if pin not in self.axes and self._is_axis(pin)]
        for pin in found:
            self.axes[pin] = ADC(Pin(pin))  # anew, which takes the pull off
            self._seen[pin] = bytearray(100)
            self.rest[pin] = min(max(self._read(pin), _LOWEST_REST), _HIGHEST_REST)
        return bool(found)

    def leant(self) -> "list[tuple[int, bool]]":
        """Return the axis that is leant on, if one is, and whether it reads high."""
        leans = sorted([(self._lean(pin), pin) for pin in self.axes], key=lambda at: -abs(at[0]))
        if not leans or abs(leans[0][0]) < (_CENTRED if self._polls >= _STEADY_POLLS else _LEANT):
            self._polls = 0
            return []
        self._polls += 1
        if self._polls < _STEADY_POLLS:
            return []
        lean, pin = leans[0]
        press = (pin, lean > 0)
        self.reach[press] = max(abs(lean), self.reach.get(press, _LEANT))
        return [press]

    def _lean(self, pin: int) -> int:
        """An axis rests where it has most often been seen, other than in a lean."""
        reading, rest, seen = self._read(pin), self.rest[pin], self._seen[pin]
        middle = self._middle(pin)
        lean = reading - rest
        if abs(lean) >= _LEANT:
            if abs(reading - middle) >= abs(rest - middle):
                return lean
            # Nearer the middle: it seems that a thumb was on it when it was found.
            seen[rest], lean = max(0, seen[rest] - 2), 0
        if _LOWEST_REST <= reading <= _HIGHEST_REST and seen[reading] < 255:
            seen[reading] += 1
            if seen[reading] > seen[rest]:
                self.rest[pin] = reading
        return lean

    def _middle(self, pin: int) -> int:
        """Both axes rest at half the stick's supply, which need not be 3V3."""
        others = [rest for other, rest in self.rest.items() if other != pin] or [50]
        twin = min(others, key=lambda rest: abs(rest - self.rest[pin]))
        return twin if abs(twin - 50) > _OFF_CENTRE else 50

    def _read(self, pin: int) -> int:
        return self._inputs[pin].read_u16() * 100 >> 16

    def _is_axis(self, pin: int) -> bool:
        """A potentiometer stays near the middle against either pull, where an open pin follows."""
        readings = []
        for pull in (Pin.PULL_UP, Pin.PULL_DOWN):
            Pin(pin, Pin.IN, pull)
            sleep_ms(1)
            readings.append(self._read(pin))
            if not _LOWEST_REST <= readings[-1] <= _HIGHEST_REST:
                return False
        return abs(readings[0] - readings[1]) < 12
