"""The parts of the handheld, as its wiring connects them."""

import gc

from machine import PWM, UART, Pin, Timer, mem32
from micropython import const

from handheld.buttons import Buttons
from handheld.spare_pins import Strays, pad
from handheld.wiring import BUTTONS, PIN_KEYS, cable_pins, free_pins, uart_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.panel import Panel

_BAUD = const(115_200)
_GLANCE_MS = const(10)


class Hardware:
    """This holds the panel, the controls and the buzzer, and says who may use which pin."""

    def __init__(self, panel: "Panel", buttons: Buttons) -> None:
        self.panel = panel
        self.wiring = panel.wiring
        self.buttons = buttons
        self.buzzer = Buzzer()
        self.strays: Strays | None = None  # none while a screen has the pins to itself
        self._not_buttons: list[Pin] = []
        self._timer = Timer(-1)
        self._interrupted = False
        self._connect_the_rest()

    def let_go(self) -> list[int]:
        """Free every pin but the panel's. Return those of the buttons that a thumb is on."""
        if self.strays:
            self.strays.close()
        self.strays = None
        self.buttons.ignore()
        self.buzzer.attach(None)
        thumbs = self.buttons.held & ~self._stuck
        return [self.wiring[name] for bit, name in enumerate(BUTTONS) if thumbs >> bit & 1]

    def take_up(self) -> None:
        """Take the pins again, as the wiring now has them."""
        gc.collect()  # what follows lasts, so it belongs low in the heap
        self.buttons = Buttons(self.wiring)
        self._connect_the_rest()
        self.buttons.held = 0  # one that is still down from its last answer is not a press

    def _connect_the_rest(self) -> None:
        self._stuck: int = self.buttons.held
        self.buzzer.attach(self.wiring["buzzer"])
        self.watch_spare_pins(True)

    def watch_spare_pins(self, watching: bool) -> None:
        if self.strays:
            self.strays.close()
        wiring = self.wiring if watching else dict(self.wiring, leave_alone=list(range(30)))
        self.strays = Strays(wiring, self.buttons, self._not_buttons)

    def ignore(self, pin: Pin) -> None:
        """Take it that a pin has no button on it, whatever it does."""
        if self.strays:
            self.strays.ignore(pin)

    def open_port(self) -> "Port":
        """Open the cable's port, or raise ValueError with the lines that say what has its pins."""
        wiring = self.wiring
        for pin in cable_pins(wiring):
            if "cable_tx" not in wiring and pin not in free_pins(wiring):
                users = [key for key in PIN_KEYS if wiring.get(key) == pin]
                users.append("leave_alone" if pin in wiring.get("leave_alone", ()) else "boot.py")
                cause = f"GP{pin} IS USED BY {users[0]}"
                raise ValueError(cause, "NAME OTHERS IN WIRING.JSON:", "CABLE_TX AND CABLE_RX")
        return Port(self)

    def while_loading(self, loading: bool) -> None:
        """An import stops the loop, but not a timer, which then follows what has to be polled."""
        self._timer.deinit()
        if self._interrupted:
            self._interrupted = False
            raise KeyboardInterrupt
        if loading:
            self._timer.init(period=_GLANCE_MS, callback=self._glance)

    def _glance(self, timer: Timer) -> None:
        try:
            self.buttons.glance()
            if self.strays:
                self.strays.glance()
        except RuntimeError:  # imports inside imports have filled the stack for a moment
            pass
        except KeyboardInterrupt:  # MicroPython would only print it, and go on with the game
            self._interrupted = True
            timer.deinit()


class Buzzer:
    """This is a passive buzzer on a PWM pin, or none.

    In silence its pin is released: an active-low module draws current from one held low.
    """

    def __init__(self) -> None:
        self._pwm: PWM | None = None

    def attach(self, number: "int | None") -> None:
        """Move to another pin, or to none."""
        if self._pwm:
            self.tone(0)
            self._pwm.deinit()
            self._pwm = None
        if number is not None:
            self._pin: Pin = Pin(number)
            self._pad: int = pad(number)
            self._pwm = PWM(self._pin, freq=1000, duty_u16=32768)
            self.tone(0)

    def tone(self, hertz: int) -> None:
        if self._pwm:
            if hertz:
                self._pwm.freq(hertz)
                self._pin.init(Pin.ALT, alt=Pin.ALT_PWM)
            else:
                self._pin.init(Pin.IN)
                mem32[self._pad] = 0x40


class Port:
    """This is the UART that joins two boards for a duel."""

    def __init__(self, hardware: Hardware) -> None:
        self._hardware = hardware
        self._pins = tx, rx = cable_pins(hardware.wiring)
        self.wires = f"CROSS GP{tx} AND GP{rx} OVER"
        hardware.watch_spare_pins(False)
        pulled_up = Pin(rx, Pin.IN, Pin.PULL_UP)  # or a pulled cable would be an endless break
        self._uart = uart = UART(uart_of(tx), _BAUD, tx=Pin(tx), rx=pulled_up, txbuf=32)
        self.any, self.readinto, self.write = uart.any, uart.readinto, uart.write

    def deinit(self) -> None:
        self._uart.flush()
        for pin in self._pins:
            Pin(pin, Pin.IN, Pin.PULL_UP)
        self._uart.deinit()
        self._hardware.watch_spare_pins(True)
