"""Enough of a Pico for the firmware and a real ssd1306 driver to run under CPython.

Time passes only while the firmware sleeps or uses the bus. A test is a generator: each number
that it yields lets that many milliseconds go by, and its end is a Ctrl-C.
"""

import gc
import importlib
import random
import sys
import time
import traceback
from types import SimpleNamespace

import framebuf

from host_tests.firmware.fake_flash import mount
from host_tests.firmware.fake_machine import Restarted, fake_machine
from host_tests.firmware.fake_oled import Oled
from rig.reading import read

TICKS = 1 << 30
LOADING_MS = 700  # passes on the board's clock, but not on the script's
DEFAULT_PINS = {"up": 2, "down": 3, "left": 4, "right": 5, "a": 6, "b": 7}


class FakePico:
    def __init__(self, monkeypatch, folder):
        self.folder, self.oled, self.buttons = folder, Oled(), DEFAULT_PINS
        self.now = self.uptime = self.naps = 0
        self.pwm, self.stick = None, {}  # the stick is each ADC pin's share of 3V3
        self.collections = 0
        self.closed, self.pins = set(), {}
        self._edges, self._resume_at = [], 0
        random.seed(2)  # the board deals its codes from this
        self._install(monkeypatch)

    def run(self, script):
        self._script = script
        try:
            importlib.import_module("handheld").run()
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
    def hertz(self):
        return self.pwm.hertz if self.pwm and self.pwm.pin.mode == self.pwm.pin.ALT else 0

    @property
    def screen(self):
        return type(self.app.stack.top).__name__

    def words(self):
        return " ".join(phrase.text for phrase in read(self.oled.picture))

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

    def _collect(self):
        self.collections += 1

    def _install(self, monkeypatch):
        for name in [name for name in sys.modules if name.startswith(("handheld", "ssd1306"))]:
            monkeypatch.delitem(sys.modules, name)
        for name, module in list(sys.modules.items()):  # so that those it drops come back
            if name.startswith("snake."):
                monkeypatch.setitem(sys.modules, name, module)
                monkeypatch.setattr(name, module, raising=False)
        monkeypatch.setitem(sys.modules, "machine", fake_machine(self))
        for method in _ONLY_THE_DRIVERS_METHODS:
            monkeypatch.setattr(framebuf.FrameBuffer, method, None, raising=False)
        monkeypatch.setattr(framebuf, "MONO_HMSB", 4, raising=False)  # only an SH1107 uses it
        monkeypatch.setattr(gc, "threshold", lambda size: None, raising=False)
        monkeypatch.setattr(gc, "mem_free", lambda: 100_000, raising=False)
        monkeypatch.setattr(gc, "collect", self._collect)
        for name, function in {
            "ticks_ms": lambda: int(self.uptime + self.now) % TICKS,
            "ticks_add": lambda ticks, ms: (ticks + ms) % TICKS,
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
        monkeypatch.setitem(sys.modules, "handheld.ssd1306", importlib.import_module("ssd1306"))
        self._patch_modules(monkeypatch)
        app_class = importlib.import_module("snake.app").App
        make_app = app_class.__init__

        def load(app, *parts):
            self.app = app
            self.uptime += LOADING_MS
            make_app(app, *parts)

        monkeypatch.setattr(app_class, "__init__", load)

    def _patch_modules(self, monkeypatch):
        pico = self

        class Poller:
            def register(self, stream, flags):
                self.ready = lambda: stream.ioctl(3, flags)

            def ipoll(self, ms):
                pico.sleep(ms, self.ready)
                return ()

        importlib.import_module("handheld.buttons").select = SimpleNamespace(poll=Poller, POLLIN=1)
        for name in ("handheld.store", "handheld.power_on"):
            mount(monkeypatch, importlib.import_module(name), self.folder)


_ONLY_THE_DRIVERS_METHODS = ("pixel", "hline", "vline", "line", "text", "scroll")
