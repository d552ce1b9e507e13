"""Enough of a Pico for the firmware and a real ssd1306 driver to run under CPython.

Time passes only while the firmware sleeps or uses the bus. A test is a generator: each number
that it yields lets that many milliseconds go by, and its end is a Ctrl-C.
"""

import importlib
import os
import sys
import time
import traceback
from types import SimpleNamespace

TICKS = 1 << 30
DEFAULT_PINS = {"up": 2, "down": 3, "left": 4, "right": 5, "a": 6, "b": 7}
_ARGUMENTS = {0x20, 0x81, 0x8D, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB}


class Restarted(BaseException):
    pass


class Oled:
    """Decodes page addressing, the one mode that both chips have."""

    def __init__(self, sh1106=False, pins=(14, 15), address=0x3C):
        self.sh1106, self.pins, self.address = sh1106, pins, address
        self.connected = True
        self.bytes = 0
        self.lit_with = []  # the picture each time that it was switched on
        self.power_up()

    def power_up(self):
        self.ram = [bytearray(b"\x5a" * 132) for _ in range(8)]
        self.on, self.paged = False, self.sh1106
        self.page = self.column = self.pending = self.reading_ram = 0

    @property
    def picture(self):
        offset = 2 * self.sh1106
        return b"".join(page[offset : offset + 128] for page in self.ram)

    def write(self, data):
        self.bytes += 1 + len(data)
        while data:
            control, count = data[0], 2 if data[0] & 0x80 else len(data)
            self.reading_ram = self.sh1106 and control & 0x40
            for byte in data[1:count]:
                (self._store if control & 0x40 else self._command)(byte)
            data = data[count:]

    def read(self, count):
        if self.reading_ram:
            return b"\0" + self.ram[self.page][self.column : self.column + count - 1]
        return bytes([0 if self.on else 0x40] * count)

    def _store(self, byte):
        assert self.paged
        self.ram[self.page][self.column] = byte
        self.column += 1

    def _command(self, code):
        if self.pending:
            self.paged |= (self.pending, code) == (0x20, 2)
            self.pending = 0
        elif code in _ARGUMENTS:
            self.pending = code
        elif code < 0x20:
            shift = code >> 4 << 2
            self.column = self.column & ~(15 << shift) | (code & 15) << shift
        elif code & 0xF8 == 0xB0:
            self.page = code & 7
        elif code & 0xFE == 0xAE:
            if code & 1 and not self.on:
                self.lit_with.append(self.picture)
            self.on = bool(code & 1)


class FakePico:
    def __init__(self, monkeypatch, folder):
        self.folder, self.oled, self.buttons = folder, Oled(), DEFAULT_PINS
        self.now = self.uptime = self.naps = self.hertz = 0
        self.closed, self.pins = set(), {}
        self._edges, self._resume_at = [], 0
        self._install(monkeypatch)

    def run(self, script):
        self._script = script
        try:
            importlib.import_module("handheld.start").start()
        except KeyboardInterrupt:
            return "interrupted"
        except Restarted:
            return "restarted"
        return "returned"

    def press(self, button, hold_ms=60, in_ms=0, bounce_ms=0):
        for start, closed in ((in_ms, True), (in_ms + hold_ms, False)):
            for edge in range(5 if bounce_ms else 1):
                at = self.now + start + edge * bounce_ms / 4
                self._edges.append((at, self.buttons[button], closed ^ edge & 1))
        self._edges.sort()

    def tap(self, *buttons):
        for button in buttons:
            self.press(button)
            yield 300

    @property
    def screen(self):
        return type(self.app.screen).__name__

    def spend(self, ms, until=lambda: False):
        """Pin interrupts run meanwhile, as hard ones do. The script runs only between sleeps."""
        end = self.now + ms
        while self._edges and self._edges[0][0] <= end and not until():
            at, number, closed = self._edges.pop(0)
            self.now = max(self.now, at)
            (self.closed.add if closed else self.closed.discard)(number)
            if (
                (pin := self.pins.get(number))
                and pin.handler
                and pin.trigger & (4 if closed else 8)
            ):
                pin.handler(pin)
        if not until():
            self.now = end

    def sleep(self, ms, until=lambda: False):
        end = self.now + ms
        while self.now < end and not until():
            if self.now >= self._resume_at:
                try:
                    self._resume_at = self.now + next(self._script)
                except StopIteration:
                    raise KeyboardInterrupt from None
                except Exception as failure:  # the firmware would take it for a crash of its own
                    raise BaseException(repr(failure)) from failure
            self.spend(min(end, self._resume_at) - self.now, until)

    def _install(self, monkeypatch):
        for name in [name for name in sys.modules if name.startswith(("handheld.", "ssd1306"))]:
            monkeypatch.delitem(sys.modules, name)
        canvas = SimpleNamespace(**dict.fromkeys(_FRAMEBUF_METHODS, lambda *_: None))
        modules = {
            "machine": _machine(self),
            "micropython": SimpleNamespace(const=int),
            "framebuf": SimpleNamespace(FrameBuffer=lambda *_: canvas, MONO_VLSB=0),
        }
        for name, module in modules.items():
            monkeypatch.setitem(sys.modules, name, module)
        for name, function in {
            "ticks_ms": lambda: int(self.uptime + self.now) % TICKS,
            "ticks_diff": lambda new, old: (new - old + TICKS // 2) % TICKS - TICKS // 2,
            "sleep_ms": self.sleep,
            "sleep_us": lambda us: self.spend(us / 1000),
        }.items():
            monkeypatch.setattr(time, name, function, raising=False)
        monkeypatch.setattr(
            sys,
            "print_exception",
            lambda error, file: traceback.print_exception(error, file=file),
            raising=False,
        )
        self._patch_modules()
        app_class = importlib.import_module("snake.app").App
        make_app = app_class.__init__
        monkeypatch.setattr(
            app_class,
            "__init__",
            lambda app, *parts: setattr(self, "app", app) or make_app(app, *parts),
        )

    def _patch_modules(self):
        pico = self

        class Poller:
            def register(self, stream, flags):
                self.ready = lambda: stream.ioctl(3, flags)

            def ipoll(self, ms):
                pico.sleep(ms, self.ready)
                return ()

        def on_flash(function, paths=1):
            return lambda *given: function(
                *(f"{self.folder}{path}" for path in given[:paths]), *given[paths:]
            )

        importlib.import_module("handheld.buttons").select = SimpleNamespace(poll=Poller, POLLIN=1)
        store = importlib.import_module("handheld.store")
        store.open = on_flash(open)
        store.os = SimpleNamespace(
            rename=on_flash(os.replace, 2),
            **{
                name: on_flash(getattr(os, name)) for name in ("listdir", "stat", "mkdir", "remove")
            },
        )


_FRAMEBUF_METHODS = (
    "fill",
    "pixel",
    "hline",
    "vline",
    "line",
    "rect",
    "fill_rect",
    "text",
    "scroll",
    "blit",
)


def _machine(pico):
    class Pin:
        IN, OUT, OPEN_DRAIN, PULL_UP, PULL_DOWN, IRQ_FALLING, IRQ_RISING = 0, 1, 2, 1, 2, 4, 8
        handler = pull = None
        mode = level = 0

        def __new__(cls, number, *_, **__):
            return pico.pins.setdefault(number, super().__new__(cls))

        def __init__(self, number, *setup, **value):
            self.number = number
            if setup:
                self.init(*setup, **value)

        def init(self, mode, pull=None, value=None):
            self.mode, self.pull = mode, pull
            self(value)

        def __call__(self, value=None):
            if value is not None:
                self.level = int(value)
            if self.mode == Pin.OUT:
                return self.level
            return int(self.pull == Pin.PULL_UP and self.number not in pico.closed)

        def irq(self, handler, trigger=0, hard=False):
            self.handler, self.trigger = handler, trigger

        def toggle(self):
            self.level ^= 1

        def off(self):
            self.level = 0

    class I2C:
        def __init__(self, bus=None, *, sda, scl, freq, timeout=None):
            self.pins, self.byte_ms = (sda.number, scl.number), 9000 / freq

        def _reach(self, address, count):
            pico.spend((1 + count) * self.byte_ms)
            oled = pico.oled
            if not oled.connected or (self.pins, address) != (oled.pins, oled.address):
                raise OSError(5)
            return oled

        def writeto(self, address, data):
            self._reach(address, len(data)).write(bytes(data))
            return len(data)

        def writeto_mem(self, address, first, data):
            self.writeto(address, bytes([first]) + data)

        def readfrom(self, address, count):
            return self._reach(address, count).read(count)

        def readfrom_into(self, address, buffer):
            buffer[:] = self.readfrom(address, len(buffer))

    class PWM:
        def __init__(self, pin, freq, duty_u16):
            self.freq(freq)
            self.duty_u16(duty_u16)

        def freq(self, hertz):
            self.hertz = hertz

        def duty_u16(self, duty):
            pico.hertz = duty and self.hertz

        def deinit(self):
            pass

    def lightsleep(ms):
        pico.naps += 1
        closed = set(pico.closed)
        pico.sleep(ms, lambda: pico.closed != closed)

    def reset():
        raise Restarted

    return SimpleNamespace(
        Pin=Pin, I2C=I2C, SoftI2C=I2C, PWM=PWM, lightsleep=lightsleep, reset=reset
    )
