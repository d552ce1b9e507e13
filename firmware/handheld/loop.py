"""The loop: read the clock and the buttons, make one pass of the App, sleep."""

from time import ticks_diff, ticks_ms

from machine import Pin, lightsleep

from handheld.buttons import Buttons
from handheld.strays import Strays
from snake import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.buzzer import Buzzer
    from handheld.panel import Panel
    from snake.app import App

_CHORES_MS = const(600)
_NAP_MS = const(500)  # a press just before a nap begins waits this long


class Handheld:
    def __init__(self, app: "App", panel: "Panel", buttons: Buttons, buzzer: "Buzzer") -> None:
        self.app = app
        self.panel = panel
        self._wiring = panel.wiring
        self._buttons = buttons
        self._buzzer = buzzer
        self._not_buttons: list[Pin] = []
        self._setup_wanted = False
        self._chores_in = 0
        self._last = ticks_ms()
        self._attach()
        app.extra_settings = [
            ("SET UP BUTTONS", self._ask_for_setup),
            ("BUZZER PIN", self._choose_buzzer),
        ]

    def run(self) -> None:
        while True:
            self.one_pass()

    def one_pass(self) -> None:
        now = ticks_ms()
        elapsed = ticks_diff(now, self._last)
        self._last = now
        self._chores_in -= elapsed
        wait = self.app.update(self._buttons.read_mask(), elapsed)
        if self.app.asleep:
            if self._strays.to_ground():  # it may be the only kind of button that there is
                self.app.wake()
                return
            if self._buttons.resting():
                lightsleep(_NAP_MS)
                return
        elif self._chores_in <= 0 or self.panel.lost or not self.app.screen.playing:
            wait = self._do_chores(wait)
        self._buttons.sleep(wait - ticks_diff(ticks_ms(), now))

    def set_up_buttons(self, may_give_up: bool) -> bool:
        from handheld.setup import ask_for_buttons

        self.app.pause()
        self.app.wake()
        self._strays.close()
        self._buttons.ignore()
        self._buzzer.attach(None)
        done = ask_for_buttons(self.app, self.panel, may_give_up)
        self._buttons = Buttons(self._wiring)
        self._attach()
        self._last = ticks_ms()  # the time spent here is not the App's
        if done:
            self.app.title()
        else:
            self.app.redraw()
        return done

    def _attach(self) -> None:
        self._buzzer.attach(self._wiring["buzzer"])
        self._strays: Strays = Strays(self._wiring, self._buttons, self._not_buttons)

    def _do_chores(self, wait: int) -> int:
        """Look after the hardware. Return the wait, shortened if that is needed."""
        due = self._chores_in <= 0
        if due:
            self._chores_in = _CHORES_MS
            self.panel.check()
        if self.panel.lost:
            self.app.pause()
            if due:
                led = Pin("LED", Pin.OUT)
                led(not self.panel.connect() and not led())
        if self.app.screen.playing:
            self._strays.fallen = None  # a slip of the thumb must not end a game
            return wait
        self._look_for_buttons(due)
        return 0 if self.app.canvas.spans else min(wait, self._chores_in)

    def _look_for_buttons(self, due: bool) -> None:
        if self._strays.fallen:
            self.app.stand_by()  # following a press takes as long as the press
        stray = self._strays.to_ground()
        if due and not (stray or self._buttons.ever_pressed):
            stray = self._strays.to_other_rail()
        if stray or (self._setup_wanted and not self.app.held):
            self._setup_wanted = False
            if not self.set_up_buttons(may_give_up=True) and stray:
                self._strays.ignore(stray)

    def _ask_for_setup(self) -> None:
        self._setup_wanted = True

    def _choose_buzzer(self) -> None:
        from handheld.setup import show_buzzer_menu

        def attach() -> None:
            self._strays.close()
            self._attach()

        show_buzzer_menu(self.app, self._wiring, attach)
