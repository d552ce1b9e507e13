"""The loop: read the clock and the buttons, make one pass of the App, sleep."""

from time import ticks_diff, ticks_ms

from machine import freq, lightsleep
from micropython import const

from handheld.hardware import Hardware
from handheld.led import light
from handheld.memory import Memory
from snake.shell.app import App

_CHORES_MS = const(600)


class Handheld:
    def __init__(self, app: App, hardware: Hardware, memory: Memory) -> None:
        self.app = app
        self._stack = app.stack
        self._idle = app.shell.idle
        self._hardware = hardware
        self._panel = hardware.panel
        self._memory = memory
        self._chores_in = self._down = 0
        self._lit = False
        self._still = True  # at the last chores, so that they are done once more as play begins
        self._last = ticks_ms()

    def run(self) -> None:
        while True:
            self.one_pass()

    def one_pass(self) -> None:
        now = ticks_ms()
        elapsed = ticks_diff(now, self._last)
        self._last = now
        self._chores_in -= elapsed
        buttons = self._hardware.buttons.read_mask()
        wait = self.app.update(buttons, elapsed)
        if self._idle.asleep:
            wait = self._nap(wait)
        elif self._chores_in <= 0 or self._panel.lost or self._still or not self._stack.top.playing:
            wait = self._do_chores(wait, buttons)
        self._hardware.buttons.sleep(wait - ticks_diff(ticks_ms(), now))

    def _nap(self, wait: int) -> int:
        strays = self._hardware.strays
        if strays and strays.to_ground():  # it may be the only kind of button that there is
            self._idle.wake()
        elif self._hardware.buttons.resting():
            hertz = freq()
            lightsleep(self._hardware.buttons.nap_ms)
            freq(hertz)  # lightsleep leaves the clock of the UARTs and SPI 2.6 times too fast
        else:
            return wait
        return 0

    def _do_chores(self, wait: int, buttons: int) -> int:
        """Look after the hardware and the heap. Return the wait, shortened if that is needed."""
        due = self._chores_in <= 0
        if due:
            self._chores_in = _CHORES_MS
            self._panel.check()
        if self._panel.lost:
            if self._stack.top.playing:
                self.app.pause()
            if due:
                self._lit = not self._panel.connect() and not self._lit
                light(self._lit)
        self._still = not self._stack.top.playing
        self._memory.collect_often(self._still and self._hardware.strays is not None)
        if not self._still:
            if self._hardware.strays:
                self._hardware.strays.fallen = None  # a slip of the thumb must not end a game
            return wait
        self._look_for_buttons(due)
        self._memory.litter += buttons > self._down
        self._down = buttons
        if self.app.shell.canvas.spans:
            return 0
        in_set_up = self._hardware.strays is None
        if wait and not self._hardware.buttons.stirred and self._memory.tidy(in_set_up):
            return 0
        return min(wait, self._chores_in)

    def _look_for_buttons(self, due: bool) -> None:
        hardware, strays = self._hardware, self._hardware.strays
        if not strays:
            return
        if strays.fallen:
            self.app.shell.hush()  # following a press takes as long as the press
        stray = strays.to_ground()
        if due and not stray:
            strays.release_low_pins()
            stray = strays.leant()
        if due and not (stray or hardware.buttons.ever_pressed):
            from handheld.discovery.rails import to_other_rail  # so that it can be dropped

            stray = to_other_rail(strays)
        if stray:
            self.app.pause()
            self._idle.wake()
            self._stack.open("set up", True, lambda: hardware.ignore(stray))
