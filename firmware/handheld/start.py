"""From power-on to the loop, and what happens if the loop ever ends."""

import json
from random import getrandbits

from machine import Pin

from handheld import FILE, USABLE_PINS, default_wiring, stamp
from handheld.buttons import Buttons
from handheld.buzzer import Buzzer
from handheld.store import FlashStore
from snake import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld import Wiring
    from handheld.panel import Panel

_UP_AND_DOWN = const(0x03)
_A_AND_B = const(0x30)
_READ_BYTES = const(4097)  # enough to tell that a wiring file is over its limit


def start() -> None:
    wiring, file_ok = read_wiring()
    buzzer = Buzzer()
    panel = None
    try:
        buttons = Buttons(wiring)
        # No thumb holds up and down at once: those pins are not wired the way they are listed.
        miswired = buttons.held & _UP_AND_DOWN == _UP_AND_DOWN
        escape = buttons.held & _A_AND_B == _A_AND_B
        panel = new_panel(wiring)
        if not panel.connect():
            from handheld.search import search

            buttons.ignore()
            panel, moved = search(panel, once=escape)
            buttons = Buttons(panel.wiring)
            miswired = miswired or moved
        if escape and not miswired:
            print("A and B were held at power-on, so the game has not started.")
        else:
            _play(panel, buttons, buzzer, miswired, file_ok)
    except Exception as error:  # not KeyboardInterrupt, which is how tools get in
        buzzer.attach(None)
        from handheld.crash import show_crash

        show_crash(error, panel)
    finally:
        buzzer.attach(None)
        for number in USABLE_PINS:
            Pin(number).irq(None)


def _play(panel: "Panel", buttons: Buttons, buzzer: Buzzer, miswired: bool, file_ok: bool) -> None:
    """Each import takes about 15 ms, so all that the title can do without comes after it."""
    from snake.app import App

    app = App(panel, buzzer, FlashStore(), lambda: getrandbits(30))
    if not file_ok:
        app.notify("WIRING.JSON IS WRONG")
    if not miswired:
        app.update(buttons.held, 0)

    from handheld.loop import Handheld

    handheld = Handheld(app, panel, buttons, buzzer)
    if miswired:
        handheld.set_up_buttons(may_give_up=False)
    else:
        import snake.screens.session  # noqa: F401  (now, so that the first A is answered at once)
    handheld.run()


def new_panel(wiring: "Wiring") -> "Panel":
    if "sck" in wiring:
        from handheld.spi_panel import SPIPanel

        return SPIPanel(wiring)
    from handheld.panel import I2CPanel

    return I2CPanel(wiring)


def read_wiring() -> "tuple[Wiring, bool]":
    """Return the wiring to try first, and False if a file had to be passed over."""
    try:
        with FlashStore("").open(FILE) as file:
            data = file.read(_READ_BYTES)
        body = data[data.find(b"\n") + 1 :]
        if data == stamp(body) + body:  # importing the checks would take 30 ms
            return json.loads(b"{" + body), True
        from handheld.wiring_file import parse_wiring

        return parse_wiring(data), True
    except OSError:
        return default_wiring(), True
    except ValueError as error:
        print(f"{FILE}: {error}. Looking for the panel instead.")
        return default_wiring(), False
