"""The App's display: it sends only the bytes that changed, and recovers from a loose wire."""

from time import sleep_ms

from machine import Pin
from micropython import const

from handheld.display.chips import CHIPS, PAGE_ADDRESSING, UPSIDE_DOWN

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Protocol

    from handheld.wiring import Wiring

    class Bus(Protocol):
        """`open`, `reads_back` and `check` may raise OSError."""

        data: memoryview  # room for a page of columns
        page: int  # the one that the panel is known to be on, or -1

        def open(self, set_up: bytes) -> Any:
            """Return a driver that has set the panel up, with these commands or else its own."""

        def close(self) -> None: ...
        def reads_back(self) -> bool: ...
        def send(self, page: int, column: int, count: int) -> bool:
            """Return whether the first columns in `data` went. A short run allocates nothing."""

        def check(self, lit: bool) -> None:
            """Raise if the panel has gone, or has lost power and come back blank."""


SHORT_RUN = const(32)
_WIDTH = const(128)


class Panel:
    """It never raises: after a bus error it is `lost` until `connect`."""

    _upside_down = UPSIDE_DOWN

    def __init__(self, wiring: "Wiring", bus: "Bus") -> None:
        self.wiring = wiring
        self.chip = wiring["chip"]
        self.lost = True
        self.rotated = False
        self._bus = bus
        self._data = bus.data
        self._pixels = bytearray()  # the picture, once there has been one
        self._contrast = 0
        self._stale = True  # the panel is dark, and what its RAM holds is unknown

    def connect(self) -> bool:
        """Set the panel up from nothing, and put the picture back."""
        if self.wiring.get("reset") is not None:
            reset = Pin(self.wiring["reset"], Pin.OUT, value=0)
            sleep_ms(1)
            reset(1)
            sleep_ms(1)
        try:
            self._set_up()
            self._shown = self.driver.buffer
            self.driver.may_light = True
            self.lost = False
            self._stale = True
            self._send_all()
        except OSError:
            self.lost = True
            self._bus.close()
        return not self.lost

    def show(self, pixels: bytearray, start: int, end: int) -> None:
        """Comparing a byte takes less than half the time that sending it does."""
        self._pixels = pixels
        if self._stale or self.lost:
            self._send_all()
        elif end - start > _WIDTH:
            self._show_each_page(start, end)
        else:
            shown = self._shown
            while pixels[start] == shown[start]:
                start += 1
                if start == end:
                    return
            while pixels[end - 1] == shown[end - 1]:
                end -= 1
            self._send(start, end)

    def adjust(self, contrast: int, rotated: bool) -> None:
        waking = contrast and not self._contrast
        rotated = rotated != self.wiring.get("upside_down", False)
        turned = rotated != self.rotated
        self._contrast, self.rotated = contrast, rotated
        if self.lost or self._stale:
            return
        if waking or turned:  # a wire may have come loose in sleep; a turn needs the RAM rewritten
            self.connect()
            return
        try:
            self._light()
        except OSError:
            self.lost = True

    def check(self) -> None:
        try:
            self._bus.check(self._contrast > 0 and not (self.lost or self._stale))
        except OSError:
            self.lost = True

    def command(self, codes: bytes) -> None:
        for code in codes:
            self.driver.write_cmd(code)

    def _set_up(self) -> None:
        self.driver = self._bus.open(b"")
        self.command(PAGE_ADDRESSING)
        if self.wiring["chip"] == "auto":
            self.chip = "sh1106" if self._bus.reads_back() else "ssd1306"
        self._offset, commands = CHIPS[self.chip]
        self.command(commands)

    def _light(self) -> None:
        if self._contrast:
            self.driver.contrast(self._contrast)
            self.driver.poweron()
        else:
            self.driver.poweroff()

    def _send_all(self) -> None:
        if self.lost or not self._pixels:
            return
        try:
            if self.rotated:
                self.command(self._upside_down)
            for start in range(0, len(self._pixels), _WIDTH):
                self._send(start, start + _WIDTH)
            self._light()
        except OSError:
            self.lost = True
        self._stale = False
        self.check()

    def _show_each_page(self, start: int, end: int) -> None:
        pixels, shown = memoryview(self._pixels), memoryview(self._shown)
        for page in range(start, end, _WIDTH):
            if pixels[page : page + _WIDTH] != shown[page : page + _WIDTH]:
                self.show(self._pixels, page, page + _WIDTH)

    def _send(self, start: int, end: int) -> None:
        if end - start > SHORT_RUN:  # slices are quicker, but they allocate
            self._data[: end - start] = self._shown[start:end] = memoryview(self._pixels)[start:end]
        else:
            data, at = self._data, start
            while at < end:
                data[at - start] = self._shown[at] = self._pixels[at]
                at += 1
        if not self._bus.send(start // _WIDTH, start % _WIDTH + self._offset, end - start):
            self.lost = True
