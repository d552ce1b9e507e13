"""The parts of the handheld, as its wiring connects them."""

import gc

from machine import Pin

from handheld.buzzer import Buzzer
from handheld.discovery.strays import Strays
from handheld.display.panel import Panel
from handheld.input.buttons import Buttons
from handheld.pulls import held
from handheld.wiring import BUTTONS


class Hardware:
    def __init__(self, panel: Panel, buttons: Buttons, buzzer: Buzzer) -> None:
        self.panel = panel
        self.wiring = panel.wiring
        self.buttons = buttons
        self.buzzer = buzzer
        self.strays: Strays | None = None  # none while a screen has the pins to itself
        self._not_buttons: list[Pin] = []
        self._connect_the_rest()

    def let_go(self) -> None:
        """Free every pin but the panel's."""
        if self.strays:
            self.strays.close()
        self.strays = None
        self.buttons.ignore()
        thumbs = self.buttons.held & ~self._stuck
        held[:] = [self.wiring[name] for bit, name in enumerate(BUTTONS) if thumbs >> bit & 1]
        self.buzzer.attach(None)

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
