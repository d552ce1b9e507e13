"""Someone holding a board made of memory: the rig's quick twin, on CPython."""

import itertools
from collections.abc import Sequence

from handheld.wiring import BUTTONS
from pico_snake.pc.headless import MemoryDisplay, MemoryStore
from rig.hands import Hands
from snake.app import App
from snake.shell.shell import Shell


class MemoryPlayer(Hands):
    def __init__(self, store: MemoryStore, controls: Sequence[str] = BUTTONS) -> None:
        self.display = MemoryDisplay()
        self.store = store
        self.tones: list[int] = []
        self.buttons = 0
        shell = Shell(self.display, self, store, itertools.count(6).__next__)
        names = zip(shell.controls, BUTTONS)
        shell.controls = tuple(name * (button in controls) for name, button in names)
        self.app = App(shell)
        self.due = self.app.update(0, 0)

    def tone(self, hertz: int) -> None:
        self.tones.append(hertz)

    def pages(self) -> bytes:
        return bytes(self.display.pixels if self.display.contrast else 1024)

    def hold(self, *buttons: str) -> None:
        for button in buttons:
            self.buttons |= 1 << BUTTONS.index(button)
            self.jump(0)

    def release(self, *buttons: str) -> None:
        for button in buttons:
            self.buttons &= ~(1 << BUTTONS.index(button))
            self.jump(0)

    def tap(self, *buttons: str) -> None:
        for button in buttons:
            self.hold(button)
            self.release(button)

    def jump(self, ms: int) -> None:
        """Make a single pass, however late."""
        self.due = self.app.update(self.buttons, ms)

    def wait(self, ms: int) -> None:
        """Make passes only when the App asks for them, as a sleeping board would."""
        while ms > 0:
            elapsed = min(ms, self.due)
            self.jump(elapsed)
            ms -= elapsed
