"""Opens the UART for a duel, or says what has its pins. Nothing else opens it."""

from machine import UART, Pin
from micropython import const

from handheld.hardware import Hardware
from handheld.wiring import PIN_KEYS, cable_pins, free_pins, uart_of
from snake.pilots.link import Link
from snake.shell.input import BACK, CHOOSE
from snake.shell.stack import Screen, Stack

_BAUD = const(115_200)


def open_cable(stack: Stack) -> Screen:
    wiring = stack.shell.hardware.wiring
    for pin in cable_pins(wiring):
        if "cable_tx" not in wiring and pin not in free_pins(wiring):
            users = [key for key in PIN_KEYS if wiring.get(key) == pin]
            users.append("leave_alone" if pin in wiring.get("leave_alone", ()) else "boot.py")
            return _PinTaken(stack, f"GP{pin} IS USED BY {users[0]}")
    link = Link(_Port(stack.shell.hardware), stack.shell.entropy())
    screen: Screen = stack.run("pairing", link)
    return screen


class _Port:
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


class _PinTaken(Screen):
    def __init__(self, stack: Stack, words: str) -> None:
        super().__init__(stack)
        self._words = words

    def draw(self) -> None:
        self.draw_frame("PINS TAKEN", "{back} BACK")
        self.canvas.text_centred(20, self._words)
        self.canvas.text_centred(34, "NAME OTHERS IN WIRING.JSON:")
        self.canvas.text_centred(42, "CABLE_TX AND CABLE_RX")

    def act(self, event: int) -> None:
        if event in (BACK, CHOOSE):
            self.stack.back()
