"""The same panel on four-wire SPI, which cannot be read and so is never seen to be lost."""

from machine import SPI, Pin
from ssd1306 import SSD1306_SPI

from handheld.panel import Panel, kept_dark
from snake import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from handheld import Wiring


class _NoReset:
    """The driver insists on a reset pin. Where there is one, `Panel.connect` pulses it."""

    OUT = 0

    def init(self, mode: int, value: int) -> None:
        pass

    def __call__(self, value: int = 0) -> None:
        pass

    high = low = __call__


class SPIPanel(Panel):
    def __init__(self, wiring: "Wiring") -> None:
        super().__init__(wiring)
        sck, mosi = wiring["sck"], wiring["mosi"]
        self._bus = SPI(sck >> 3 & 1, sck=Pin(sck), mosi=Pin(mosi), miso=None)
        self._dc, self._cs = Pin(wiring["dc"]), Pin(wiring["cs"])
        self._commands = bytearray(3)
        self.views = [view[7:] for view in self.views]  # the I2C header stays behind

    def open_driver(self) -> "Any":
        driver = kept_dark(SSD1306_SPI)(128, 64, self._bus, self._dc, _NoReset(), self._cs)
        driver.rate = self.wiring["frequency"]
        return driver

    def transmit(self, columns: int) -> None:
        for index in range(3):
            self._commands[index] = self.packet[1 + 2 * index]
        self._dc(0)
        self._cs(0)
        self._bus.write(self._commands)
        self._dc(1)
        self._bus.write(self.views[columns])
        self._cs(1)
