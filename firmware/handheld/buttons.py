"""Debounced buttons that lose no tap, and a sleep that a press ends."""

import io
import select
from time import sleep_ms, ticks_diff, ticks_ms

from machine import Pin, disable_irq, enable_irq
from micropython import const

from handheld.wiring import BUTTONS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.stick import Stick
    from handheld.wiring import Wiring

_SETTLE_MS = const(20)
_CHARGE_MS = const(30)  # for a pull resistor and a debouncing capacitor
_STICK_POLL_MS = const(11)
_QUEUE = const(16)
_STREAM_POLL = const(3)
_A_AND_B = const(0x30)


class _Button:
    """One button is a pin whose interrupt puts each press in the queue."""

    def __init__(self, buttons: "Buttons", bit: int, pin: int, active: int) -> None:
        self._buttons = buttons
        self._active = active
        self.bit = bit
        self.pin = Pin(pin, Pin.IN, Pin.PULL_DOWN if active else Pin.PULL_UP)
        self.edge_at = ticks_ms()
        self.open = False

    def look(self) -> bool:
        self.open = self.pin() != self._active
        return self.open

    def listen(self) -> None:
        """Take interrupts, and catch up with an edge that came while they were off."""
        state = disable_irq()
        try:
            self.pin.irq(self._on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)
            if self.open == (self.pin() == self._active):
                self._on_edge(self.pin)
        finally:
            enable_irq(state)

    def released(self) -> bool:
        # After six days without an edge, the difference can come out negative.
        return self.open and not 0 <= ticks_diff(ticks_ms(), self.edge_at) < _SETTLE_MS

    def _on_edge(self, pin: Pin) -> None:
        """A hard interrupt: it runs even during a bus transfer, and must not allocate."""
        buttons = self._buttons
        is_open = pin() != self._active
        if self.released():
            if is_open:  # over already, so no finger made it
                return
            buttons.add_press(self.bit)
        self.edge_at = ticks_ms()
        self.open = is_open
        buttons.stirred = True


class Buttons(io.IOBase):
    """These are the board's controls, a stick included, as a mask of what is held.

    Being a stream lets `select` sleep until an interrupt, which `sleep_ms` cannot do.
    """

    def __init__(self, wiring: "Wiring") -> None:
        self._queue = bytearray(_QUEUE)  # presses, in order
        self.queued = self._taken = 0
        self.stirred = self._settling = self.ever_pressed = False
        self._buttons = [
            _Button(self, 1 << index, wiring[name], name in wiring["to_3v3"])
            for index, name in enumerate(BUTTONS)
            if wiring[name] is not None
        ]
        for _ in range(_CHARGE_MS):
            if sum(button.look() for button in self._buttons) == len(self._buttons):
                break
            sleep_ms(1)
        self._stick = None
        if wiring.get("stick_x") is not None:
            from handheld.stick import Stick  # few boards need it

            self._stick = Stick(wiring)
        # A press just before a nap begins waits this long, and a stick is seen only between naps.
        self.nap_ms = 80 if self._stick else 500
        self.names = tuple(  # as hints show them
            symbol * (wiring[name] is not None or (bool(self._stick) and symbol not in "AB"))
            for symbol, name in zip("^~<>AB", BUTTONS)
        )
        self._poller = select.poll()
        self._poller.register(self, select.POLLIN)
        self.held = sum(button.bit for button in self._buttons if not button.open)
        self.listen()

    def listen(self) -> None:
        for button in self._buttons:
            button.listen()

    def ignore(self) -> None:
        for button in self._buttons:
            button.pin.irq(None)

    def add_press(self, bit: int) -> None:
        self._queue[self.queued] = bit
        self.queued = (self.queued + 1) % _QUEUE
        self.stirred = self.ever_pressed = True

    def glance(self) -> None:
        """Queue a new lean of the stick, for a time in which nobody can call `read_mask`."""
        if self._stick:
            before = self._stick.bit
            if self._stick.poll() and self._stick.bit != before:
                state = disable_irq()
                try:
                    self.add_press(self._stick.bit)
                finally:
                    enable_irq(state)

    def read_mask(self) -> int:
        """Return the buttons that are down. Each press gets a call of its own, in order."""
        if self.stirred or self._settling:
            self.stirred = self._settling = False
            before = self.held
            self._release()
            if self._taken != self.queued:
                self.stirred = True
                if self.held == before:  # a release gets its own call, or it would go unseen
                    bit = self._queue[self._taken]
                    self.held ^= bit
                    if self.held & bit:
                        self._taken = (self._taken + 1) % _QUEUE
        if self._stick and not self.stirred:  # what is in the queue came first
            self.held = self.held & _A_AND_B | self._stick.poll()
            if self._stick.bit:
                self.ever_pressed = True
        return self.held

    def resting(self) -> bool:
        """Return whether every edge has been dealt with."""
        return not (self.stirred or self._settling)

    def sleep(self, ms: int) -> None:
        """Halt the CPU for this long, or until a button moves."""
        if self._settling and ms > _SETTLE_MS:
            ms = _SETTLE_MS
        if self._stick:
            self._sleep_and_poll(self._stick, ms)
        elif ms > 0:
            for _ in self._poller.ipoll(ms):
                pass

    def ioctl(self, request: int, flags: int) -> int:
        return flags & self.stirred if request == _STREAM_POLL else -1

    def _sleep_and_poll(self, stick: "Stick", ms: int) -> None:
        """A and B wait for the next poll too: `select` at this rate would keep the CPU awake."""
        began, total, bit = ticks_ms(), ms, stick.bit
        while ms > 0 and not self.stirred:
            sleep_ms(ms if ms < _STICK_POLL_MS else _STICK_POLL_MS)
            ms = total - ticks_diff(ticks_ms(), began)
            if ms > 0 and stick.poll() != bit:
                return

    def _release(self) -> None:
        for button in self._buttons:
            if self.held & button.bit and button.open:
                if button.released():
                    self.held ^= button.bit
                else:
                    self._settling = True
