"""Reads pins through their pull resistors, to notice a press that the wiring does not explain."""

import sys
from time import sleep_ms, sleep_us, ticks_add, ticks_diff, ticks_ms

from machine import ADC, Pin, mem32
from micropython import const

from handheld.wiring import BUTTONS, cable_pins, free_pins

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from handheld.buttons import Buttons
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

_WAITS_US = const((10, 1000, 2000, 2000, 3000))
_INPUT_ENABLE = const(0x40)
_PULL_TO = (Pin.PULL_DOWN, Pin.PULL_UP)
_CALM_MS = const(1100)  # so that a pulse each second is never calm
# Bits written here are cleared in GP0's pad register, and the other pins' follow it.
_PAD_CLEAR = 0x4003B004 if "RP2350" in repr(sys.implementation) else 0x4001F004

# The pins that have not yet kept still for long enough to be buttons, and when each will have.
calm_at: "dict[Pin, Any]" = {}


class Strays:
    """This watches the spare pins. One that goes to ground interrupts; the rest is polled."""

    def __init__(self, wiring: "Wiring", buttons: "Buttons", ignored: list[Pin]) -> None:
        """`ignored` gathers the pins that turn out not to have a button on them."""
        self._buttons = buttons
        self._ignored = ignored
        self._spare = free_pins(wiring)
        self._not_seen_high = list(self._spare)
        self._released: list[int] = []  # those that stayed low, and are pulled down instead
        self._began = ticks_ms()
        rx = cable_pins(wiring)[1]
        if rx in self._spare:  # another board may be talking on it
            self._spare.remove(rx)
            Pin(rx, Pin.IN, Pin.PULL_UP)
        self._rails = dict.fromkeys(self._spare, 1)  # where each pin is usually pulled
        for name in BUTTONS:
            if wiring[name] is not None:
                self._rails[wiring[name]] = int(name not in wiring["to_3v3"])
        for number in self._spare:
            pin = Pin(number, Pin.IN, Pin.PULL_UP)
            if pin not in calm_at:
                by_hand(pin, True)
        self._passed_over: list[int] | None = None  # at the other rail last time
        self._axes = {number: 255 for number in self._spare if number >= _FIRST_ADC_PIN}
        self._pulses = {Pin(number): 0 for number in self._spare}  # that were no press
        self.fallen: Pin | None = None
        self._doubted: Pin | None = None  # one that was pressed before it had been seen to be calm
        self._glances_down = 0  # how often the fallen pin was seen down while code was loading
        self.listen(self._spare)

    def wait_until_calm(self) -> None:
        """Before then no press can be told from a pulse, so it is too soon to ask for one."""
        sleep_ms(max(0, _CALM_MS + _BOUNCE_MS - ticks_diff(ticks_ms(), self._began)))

    def release_low_pins(self, at_once: bool = False) -> None:
        """A pin that never rose may feed a transistor, which its pull-up would keep switched on."""
        if at_once or ticks_diff(ticks_ms(), self._began) >= _RISE_MS:
            while self._not_seen_high:
                number = self._not_seen_high.pop()
                pin = Pin(number)
                if not (pin() or self._pulses.get(pin)):
                    pin.init(Pin.IN, Pin.PULL_DOWN)
                    self._released.append(number)

    def close(self) -> None:
        self.release_low_pins(at_once=True)
        for number in self._spare:
            pin = Pin(number)
            pin.irq(None)
            if self._pulses[pin] > _MOST_FALLS:  # it seems calm only because nobody listens
                by_hand(pin, True)
            if self._pulses[pin] and not by_hand(pin):  # one missed pulse must not make it calm
                calm_at[pin] = ticks_add(ticks_ms(), 2 * _CALM_MS)

    def ignore(self, pin: Pin) -> None:
        self._ignored.append(pin)
        if pin in self._pulses:
            pin.irq(None)

    def glance(self) -> None:
        """Follow a press, for a time in which nobody can call `to_ground`."""
        if self.fallen and not self.fallen():
            self._glances_down += 1

    def forget_presses(self) -> None:
        self.fallen = self._doubted = None
        self._glances_down = 0

    def to_ground(self) -> "Pin | None":
        """Return the spare pin that fell, if it went down and came up as a button would.

        Just after power-on that may be the first of another device's pulses. So it counts only
        once a second has gone by without the next.
        """
        pin = self.fallen
        if pin:
            sleep_ms(_BOUNCE_MS)
            pressed = self._is_press(lambda: not pin(), self._glances_down > 1)
            self.fallen, self._glances_down = None, 0
            if pressed and calm_at[pin] is None:
                self._pulses[pin] = 0
                self.forget_presses()
                return pin
            if pressed:
                self._doubted, self._doubted_at = pin, ticks_ms()
        return self._no_longer_doubted()

    def _no_longer_doubted(self) -> "Pin | None":
        pin = self._doubted
        if pin and ticks_diff(ticks_ms(), self._doubted_at) > _CALM_MS + _BOUNCE_MS:
            self._doubted = None
            if self._pulses[pin] < _MOST_FALLS and by_hand(pin):
                return pin
        return None

    def leant(self) -> "Pin | None":
        """Return an ADC pin that rested part of the way up, was leant and came back."""
        for number, rest in self._axes.items():
            now = _lean(number)
            if number in self._spare:
                self._axes[number] = now
                if abs(now) < _AT_REST and abs(now - rest) < 4:  # a capacitor moves on
                    Pin(number).irq(None)
                    self._spare.remove(number)
                    del self._rails[number]
            elif abs(now - rest) >= _LEANT and Pin(number) not in self._ignored:
                if self._is_press(lambda: abs(_lean(number) - rest) > _LET_GO):  # noqa: B023
                    return Pin(number)
                self._axes[number] = _lean(number)  # it has not come back, so it rests there now
        return None

    def to_other_rail(self) -> "Pin | None":
        """Return a pin that has just been joined to the rail that it is usually pulled to."""
        # A pin that is being pulsed keeps its interrupt: one missed pulse and it would seem calm.
        rails = {
            number: rail
            for number, rail in self._rails.items()
            if not (self._pulses.get(Pin(number)) and calm_at[Pin(number)])
        }
        spare = [number for number in self._spare if number in rails]
        for number in spare:
            Pin(number).irq(None)
        self._buttons.ignore()
        before, found = self._passed_over, None
        charging = [number for number in spare if before is None and not Pin(number)()]
        crossed = _crossed(rails, self._released)
        self._passed_over = crossed + charging
        for number in crossed:
            if before is not None and number not in before and Pin(number) not in self._ignored:
                if number in spare:
                    self._buttons.listen()  # it may be a capacitor, and they must not wait for it
                one = {number: rails[number]}
                if self._is_press(lambda: _crossed(one, self._released, 20)):  # noqa: B023
                    found = Pin(number)
                break
        self._buttons.listen()
        self.listen(spare)
        return found

    def _is_press(self, is_down: "Callable[[], object]", seen_down: bool = False) -> bool:
        """Wait for the release, unless a known button is pressed first."""
        began, held, queued = ticks_ms(), 0, self._buttons.queued
        while is_down():
            sleep_ms(1)
            held = ticks_diff(ticks_ms(), began)
            if held >= _LONGEST_PRESS_MS or queued != self._buttons.queued:
                return False
        return seen_down or held >= _BOUNCE_MS

    def listen(self, numbers: list[int]) -> None:
        handler = self._on_fall
        for number in numbers:
            if Pin(number) not in self._ignored:
                Pin(number).irq(handler, Pin.IRQ_FALLING, hard=True)

    def _on_fall(self, pin: Pin) -> None:
        self._pulses[pin] += 1
        if self._pulses[pin] > _MOST_FALLS:
            pin.irq(None)
        elif by_hand(pin) or self._pulses[pin] == 1:
            self.fallen = pin
            self._buttons.stirred = True


def pad(number: int) -> int:
    """`mem32[pad(n)] = 0x40` turns an input off until `Pin.init`, and with it erratum E9's leak."""
    return _PAD_CLEAR + 4 * number


def by_hand(pin: Pin, new: bool = False) -> bool:
    """Note that a pin moved, or is `new`. Return False while it may be another device's.

    A hard interrupt calls this, so it must not allocate.
    """
    due, now = calm_at.get(pin), ticks_ms()
    if new or due is not None:
        wary = new or 0 < ticks_diff(due or 0, now) <= 2 * _CALM_MS
        calm_at[pin] = due = ticks_add(now, _CALM_MS) if wary else None
    return due is None


def resisting(levels: dict[int, int]) -> list[int]:
    """Pull each pin to its level. Return those that take longer to get there than 100 nF does."""
    left = [number for number in levels if _resists(number, levels[number])]
    # Counted, not timed: a collection of garbage could use the time up before the last look.
    for us in _WAITS_US:
        if not left:
            break
        sleep_us(us)
        left = [number for number in left if _resists(number, levels[number])]
    for number in left:
        Pin(number, Pin.IN, _PULL_TO[levels[number]])
    return left


def _resists(number: int, level: int) -> bool:
    """An input that is on its way down is on only for this one reading."""
    address = pad(number)
    pin = Pin(number, Pin.IN, _PULL_TO[level])
    if pin() == level:
        return False
    if not level:
        mem32[address] = _INPUT_ENABLE
    return True


def _crossed(rails: dict[int, int], released: list[int], then_ms: int = 0) -> list[int]:
    crossed = resisting({number: 1 - rail for number, rail in rails.items()})
    # Back again, or a capacitor that is still on its way would pass for a press.
    resisting({number: rail for number, rail in rails.items() if number not in released})
    sleep_ms(then_ms)  # and a large one would drain, and pass for a release
    return crossed


def _lean(number: int) -> int:
    return (ADC(number - _FIRST_ADC_PIN).read_u16() >> 8) - 128  # by channel, to keep the pull
