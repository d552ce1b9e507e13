"""Notices a press, or a stick's lean, that the wiring does not explain."""

from time import sleep_ms, ticks_diff, ticks_ms

from machine import ADC, Pin
from micropython import const

from handheld.pulls import by_hand, calm_at, look_away
from handheld.wiring import BUTTONS, cable_pins, free_pins

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.input.buttons import Buttons
    from handheld.wiring import Wiring

_BOUNCE_MS = const(8)
_LONGEST_PRESS_MS = const(3000)
_RISE_MS = const(500)  # longer than a debouncing capacitor takes, or another device's pulse
_MOST_FALLS = const(100)  # then it is no button, and might starve the game
_FIRST_ADC_PIN = const(26)
# In 256ths of 3V3, from the middle.
_AT_REST = const(78)
# And from where it rests.
_LEANT = const(46)
_LET_GO = const(30)


class Strays:
    """A spare pin that goes to ground interrupts. Other presses have to be looked for."""

    def __init__(self, wiring: "Wiring", buttons: "Buttons", ignored: list[Pin]) -> None:
        """`ignored` gathers the pins that turn out not to have a button on them."""
        self.buttons = buttons
        self.ignored = ignored
        self.spare = free_pins(wiring)
        self._not_seen_high = list(self.spare)
        self.released: list[int] = []  # those that stayed low, and are pulled down instead
        self._began = ticks_ms()
        rx = cable_pins(wiring)[1]
        if rx in self.spare:  # another board may be talking on it
            self.spare.remove(rx)
            Pin(rx, Pin.IN, Pin.PULL_UP)
        self.rails = dict.fromkeys(self.spare, 1)  # where each pin is usually pulled
        for name in BUTTONS:
            if wiring[name] is not None:
                self.rails[wiring[name]] = int(name not in wiring["to_3v3"])
        for number in self.spare:
            pin = Pin(number, Pin.IN, Pin.PULL_UP)
            if pin not in calm_at:
                by_hand(pin, True)
        self.passed_over: list[int] | None = None  # at the other rail last time
        self._axes = {number: 255 for number in self.spare if number >= _FIRST_ADC_PIN}
        self.pulses = {Pin(number): 0 for number in self.spare}  # that were no press
        self.fallen: Pin | None = None
        self.listen(self.spare)

    def release_low_pins(self, at_once: bool = False) -> None:
        """A pin that never rose may feed a transistor, which its pull-up would keep switched on."""
        if at_once or ticks_diff(ticks_ms(), self._began) >= _RISE_MS:
            while self._not_seen_high:
                number = self._not_seen_high.pop()
                pin = Pin(number)
                if not (pin() or self.pulses.get(pin)):
                    pin.init(Pin.IN, Pin.PULL_DOWN)
                    self.released.append(number)

    def close(self) -> None:
        self.release_low_pins(at_once=True)
        for number in self.spare:
            pin = Pin(number)
            pin.irq(None)
            if self.pulses[pin] > _MOST_FALLS:  # it seems calm only because nobody listens
                by_hand(pin, True)
            if self.pulses[pin]:
                look_away(pin)

    def ignore(self, pin: Pin) -> None:
        self.ignored.append(pin)
        if pin in self.pulses:
            pin.irq(None)

    def to_ground(self) -> "Pin | None":
        """Return the spare pin that fell, if it went down and came up as a button would."""
        pin = self.fallen
        if pin is None:
            return None
        sleep_ms(_BOUNCE_MS)
        pressed = self.is_press(lambda: not pin())
        self.fallen = None
        if pressed:
            self.pulses[pin] = 0
        return pin if pressed else None

    def leant(self) -> "Pin | None":
        """Return an ADC pin that rested part of the way up, was leant and came back."""
        for number, rest in self._axes.items():
            now = _lean(number)
            if number in self.spare:
                self._axes[number] = now
                if abs(now) < _AT_REST and abs(now - rest) < 4:  # a capacitor moves on
                    Pin(number).irq(None)
                    self.spare.remove(number)
                    del self.rails[number]
            elif abs(now - rest) >= _LEANT and Pin(number) not in self.ignored:
                if self.is_press(lambda: abs(_lean(number) - rest) > _LET_GO):  # noqa: B023
                    return Pin(number)
                self._axes[number] = _lean(number)  # it has not come back, so it rests there now
        return None

    def is_press(self, is_down: "Callable[[], object]") -> bool:
        """Wait for the release, unless a known button is pressed first."""
        began, held, queued = ticks_ms(), 0, self.buttons.queued
        while is_down():
            sleep_ms(1)
            held = ticks_diff(ticks_ms(), began)
            if held >= _LONGEST_PRESS_MS or queued != self.buttons.queued:
                return False
        return held >= _BOUNCE_MS

    def listen(self, numbers: list[int]) -> None:
        handler = self._on_fall
        for number in numbers:
            if Pin(number) not in self.ignored:
                Pin(number).irq(handler, Pin.IRQ_FALLING, hard=True)

    def _on_fall(self, pin: Pin) -> None:
        self.pulses[pin] += 1
        if self.pulses[pin] > _MOST_FALLS:
            pin.irq(None)
        elif by_hand(pin):
            self.fallen = pin
            self.buttons.stirred = True


def _lean(number: int) -> int:
    return (ADC(number - _FIRST_ADC_PIN).read_u16() >> 8) - 128  # by channel, to keep the pull
