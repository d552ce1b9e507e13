"""The panels that only a wiring.json can name: those on SPI, and the SH1107."""

from framebuf import MONO_HMSB, MONO_VLSB, FrameBuffer
from machine import SPI, Pin
from micropython import const

from handheld.panel import SHORT_RUN, Panel, kept_dark
from handheld.ssd1306 import SSD1306_SPI

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from handheld.wiring import Wiring

_WIDTH = const(128)
_HEIGHT = const(64)
_SET_UP = (
    b"\xae"  # dark
    b"\x21"  # each byte moves on a page, which is eight pixels along a row
    b"\xa0\xc0\xdc\x00"  # no mirrors, and no scrolling
    b"\xa8\x3f\xd3\x60"  # 64 lines, on the outputs that the glass is joined to
    b"\xd5\x41\xd9\x22\xdb\x35"  # clock, pre-charge and VCOM, at Waveshare's values
    b"\xad\x8a"  # the module has a supply of its own
    b"\xa4\xa6"  # show the RAM, as it is
)


class SidewaysPanel(Panel):
    """An SH1107 has 64x128 glass on its side: a row of the picture is a column of its RAM."""

    _upside_down = b"\xa1"  # mirrors each row; `_send` reverses their order

    def _set_up(self) -> None:
        self.driver = self._bus.open(_SET_UP)
        self._picture = FrameBuffer(self.driver.buffer, _WIDTH, _HEIGHT, MONO_VLSB)
        # One of each length in bytes, so that a blit copies no more than is sent.
        self._rows = [FrameBuffer(self._data, 8 * n, 1, MONO_HMSB) for n in range(1, 17)]

    def _send(self, start: int, end: int) -> None:
        """Send the rows that changed, each widened to whole bytes."""
        first = start % _WIDTH // 8
        count = (end - 1) % _WIDTH // 8 + 1 - first
        y = start // _WIDTH * 8
        rows = self._take(start, end)
        bus, row = self._bus, self._rows[count - 1]
        while rows:
            if rows & 1:
                row.blit(self._picture, -8 * first, -y)
                bus.page = -1  # every write moves it
                if not bus.send(first, y if self.rotated else _HEIGHT - 1 - y, count):
                    self.lost = True
                    return
            rows >>= 1
            y += 1

    def _take(self, start: int, end: int) -> int:
        """Note a run as shown. Return a bit for each of its eight rows that must be sent."""
        shown, pixels = self._shown, self._pixels
        if end - start > SHORT_RUN:  # a slice is quicker, but it allocates
            shown[start:end] = pixels[start:end]
            return 0xFF
        rows = 0
        while start < end:
            rows |= shown[start] ^ pixels[start]
            shown[start] = pixels[start]
            start += 1
        return rows


class _NoPin:
    """This stands in for a CS or reset pin, on which the driver insists."""

    OUT = 0

    def init(self, mode: int, value: int) -> None:
        pass

    def __call__(self, value: int = 0) -> None:
        pass

    high = low = __call__


class SPIBus:
    """This bus has four wires. It cannot be read, so its panel is never seen to be lost."""

    page = -1

    def __init__(self, wiring: "Wiring") -> None:
        sck, mosi = wiring["sck"], wiring["mosi"]
        self._spi = SPI(sck >> 3 & 1, sck=Pin(sck), mosi=Pin(mosi), miso=None)
        self._dc = Pin(wiring["dc"])
        self._cs = _NoPin() if wiring.get("cs") is None else Pin(wiring["cs"])
        self._frequency = wiring["frequency"]
        self._commands = bytearray(3)
        self.data = memoryview(bytearray(128))
        # Slicing allocates, so each short run gets its view beforehand.
        self._views = [self.data[:count] for count in range(SHORT_RUN + 1)]

    def open(self, set_up: bytes) -> "Any":
        driver = kept_dark(SSD1306_SPI, set_up)(128, 64, self._spi, self._dc, _NoPin(), self._cs)
        driver.rate = self._frequency
        driver.init_display()  # again, as its constructor always sends at 10 MHz
        return driver

    def close(self) -> None:
        pass

    def reads_back(self) -> bool:
        return False

    def check(self, lit: bool) -> None:
        pass

    def send(self, page: int, column: int, count: int) -> bool:
        self._commands[0] = 0xB0 | page
        self._commands[1] = column & 15
        self._commands[2] = 0x10 | column >> 4
        self._dc(0)
        self._cs(0)
        self._spi.write(self._commands)
        self._dc(1)
        self._spi.write(self._views[count] if count < len(self._views) else self.data[:count])
        self._cs(1)
        return True
